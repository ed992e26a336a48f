"""Proving a grade's promise about any round, with the full search."""

import functools
import itertools
from dataclasses import replace

from generator.babbage.grades import CHAIN_ABILITIES, GRADES, Grade, grade_numbered
from generator.babbage.nearest_first import nearest_first_completes
from generator.babbage.skills import Skill, chain_sums
from generator.tiers import CORE, SUPPORT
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
        return Evidence(lesser, self._deadline).answer.cards < self.answer.cards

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

    def practises(self, skill: Skill | None) -> bool:
        """Whether every best chain uses the skill, if there is one."""
        best = itertools.takewhile(lambda chain: chain.rank() == self.answer.rank(), self.outcomes.chains())
        return skill is None or all(skill.used_by(chain_sums(chain)) for chain in best)

    def keeps(self, grade: Grade) -> bool:
        """Whether the round keeps every part of a grade's promise. The cheapest facts are asked first."""
        most = grade.ceiling
        return (
            grade.shapes[0].cards <= self.answer.cards <= len(self.round.cards) <= most.cards
            and grade.shapes[0].lines <= len(self.answer.lines) <= most.lines
            and (not grade.planning or self.best_chains == 1)
            and (not grade.ability or self.needs_ability)
            and (not grade.columns or len(self.needed_columns) >= len(grade.columns))
            and (not grade.planning or self.nearest_fails)
        )

    @functools.cached_property
    def kept(self) -> Grade | None:
        """The highest grade whose promise the round keeps. A stretch round keeps that of the core too."""
        rows = (grade_numbered(number, tier) for number in sorted(GRADES, reverse=True) for tier in (CORE, SUPPORT))
        return next(filter(self.keeps, rows), None)

    @property
    def grade(self) -> int | None:
        return self.kept.number if self.kept else None
