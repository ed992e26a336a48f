"""Proving a grade's promise about any round, with the full search."""

import functools
from dataclasses import replace

from generator.babbage.grades import CHAIN_ABILITIES, GRADES, Grade
from generator.babbage.nearest_first import nearest_first_completes
from solver.babbage.rules.grid import BONUS
from solver.babbage.rules.round import Round
from solver.limits import NEVER, Deadline


class Evidence:
    """What the grades ask about a round. Each fact costs a search, so it is found only when asked for."""

    def __init__(self, round: Round, deadline: Deadline = NEVER) -> None:
        from solver.babbage.search.outcomes import Outcomes

        self.round, self._deadline = round, deadline
        self.outcomes = Outcomes(round, deadline=deadline).proved()
        self.answer = next(self.outcomes.chains())

    def _suffers(self, lesser: Round) -> bool:
        from solver.babbage.search.outcomes import best_chain

        return best_chain(lesser, deadline=self._deadline).cards < self.answer.cards

    @functools.cached_property
    def best_chains(self) -> int:
        return self.outcomes.count()

    @functools.cached_property
    def needed_columns(self) -> list[str]:
        used = sorted({line.tile[0] for line in self.answer.lines if BONUS[line.tile[0]]})
        return [name for name in used if self._suffers(replace(self.round, grid=self.round.grid.without(name)))]

    @functools.cached_property
    def needs_ability(self) -> bool:
        active = self.round.abilities
        return any(self._suffers(replace(self.round, abilities=active - {a})) for a in CHAIN_ABILITIES if a in active)

    @functools.cached_property
    def nearest_fails(self) -> bool:
        return not nearest_first_completes(self.round, self.answer.cards, self._deadline)

    def shortfall(self, grade: Grade) -> str | None:
        """The first part of a grade's promise that the round breaks, or None if it keeps them all."""
        least = grade.shapes[0]
        if self.answer.cards < least.cards:
            return f"the best chain completes fewer than {least.cards} cards"
        if len(self.answer.lines) < least.lines:
            return f"the best chain takes fewer than {least.lines} lines"
        if grade.planning and self.best_chains > 1:
            return "the best chain is not unique"
        if grade.ability and not self.needs_ability:
            return "no ability is needed"
        if grade.columns and len(self.needed_columns) < len(grade.columns):
            return f"fewer than {len(grade.columns)} of the columns C, D and E are needed"
        if grade.planning and not self.nearest_fails:
            return "always taking the nearest card can work"
        return None

    @property
    def grade(self) -> int | None:
        """The highest grade whose promise the round keeps."""
        return next((number for number in sorted(GRADES, reverse=True) if not self.shortfall(GRADES[number])), None)
