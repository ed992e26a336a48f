"""A round as a CP-SAT model, for the conditions that tie one line to another. This module loads ortools.

Each line has a true-or-false variable for each move, result and card. A solution fixes all of them, so solutions and
chains match one to one and can be counted. The moves come from the referee, not from the dynamic program.
"""

import itertools
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from ortools.sat.python import cp_model

from solver.babbage.rules.chain import DEFAULT_WEIGHT, RANK_SCALE, Chain, Demands, Line, Weights, are_twins
from solver.babbage.rules.grid import BONUS
from solver.babbage.rules.referee import claims, next_lines, replay
from solver.babbage.rules.round import Ability, Card, Round
from solver.babbage.rules.tiles import Move
from solver.babbage.search import sat
from solver.limits import NEVER, Deadline, Status

_Flag = cp_model.IntVar
_Play = tuple[str, Move, bool]  # slot, move and sigma
_Sum = cp_model.LinearExpr.sum
# The clauses propagate well as they are, and their linear relaxation is weak, so these stages only cost time.
_SETTINGS: dict[str, Any] = {"linearization_level": 0, "cp_model_probing_level": 0, "cp_model_presolve": False}


@dataclass(frozen=True)
class _Row:
    """The variables of one line."""

    written: _Flag
    plays: dict[_Play, _Flag]
    results: dict[int, _Flag]
    claims: dict[tuple[Card, bool], _Flag]  # by card, and whether `near` completes it

    def completing(self, card: Card) -> list[_Flag]:
        return [flag for (claimed, _), flag in self.claims.items() if claimed == card]


def _plays_from(round: Round, number: int) -> dict[_Play, int]:
    """The result of each play. A tile offers each result once, and without sigma if it can."""
    bare = replace(round, patrons=(), subroutine=None, private_patron=None, abilities=round.abilities & {Ability.SIGMA})
    first: dict[tuple[str, int], Line] = {}
    for line in next_lines(replace(bare, jammed=0), Chain(number)):
        first.setdefault((line.tile, line.result), line)
    return {(line.tile, line.move, line.sigma): line.result for line in first.values()}


class _Counter(cp_model.CpSolverSolutionCallback):
    solutions = 0

    def on_solution_callback(self) -> None:
        self.solutions += 1


class ChainModel:
    """The chains of a round that meet some demands, as `Outcomes` defines a chain. Building may be `Halted`."""

    def __init__(
        self, round: Round, demands: Demands, weights: Weights | None = None, deadline: Deadline = NEVER
    ) -> None:
        self._round, self._weights = round, weights
        self._model = cp_model.CpModel()
        self._plays = [_plays_from(round, number) for number in range(round.largest + 1)]
        always = self._model.new_constant(1)
        self._start = _Row(always, {}, {round.start: always}, {})
        self._rows: list[_Row] = []
        for _ in range(round.allowed_lines):
            deadline.check()
            self._rows.append(self._add_row(self._rows[-1] if self._rows else self._start))
            self._add_claims(self._rows[-1])
        self._spend_once()
        self._earned = [self._add_earnings(row) for row in self._rows]
        self._add_demands(demands)
        self._rank = _Sum([self._rank_of(row, earned) for row, earned in zip(self._rows, self._earned, strict=True)])

    def best(self, deadline: Deadline) -> tuple[Status, Chain | None]:
        """The best chain that is not excluded."""
        self._model.maximize(self._rank)
        status, solver = sat.run(self._model, deadline, **_SETTINGS)
        return status, self._chain(solver) if status in (Status.OPTIMAL, Status.UNPROVED) else None

    def count(self, like: Chain, deadline: Deadline) -> int | None:
        """How many chains rank the same as this one, or None if the budget runs out."""
        model, counter = self._model.clone(), _Counter()
        model.clear_objective()  # type: ignore[no-untyped-call]
        model.add(self._rank == self._packed(like))
        status, _ = sat.run(model, deadline, counter, enumerate_all_solutions=True, **_SETTINGS)
        return counter.solutions if status.proved else None

    def limit(self, bound: Chain) -> None:
        """Drop the chains that rank above this one."""
        self._model.add(self._rank <= self._packed(bound))

    def exclude(self, chain: Chain) -> None:
        differences: list[cp_model.LiteralT] = [row.written for row in self._rows[len(chain.lines) :]]
        for row, line in zip(self._rows, chain.lines, strict=False):
            differences.append(~row.plays[line.tile, line.move, line.sigma])
            differences += [~row.claims[line.completes, line.near]] if line.completes else row.claims.values()
        self._model.add_bool_or(differences)

    def _packed(self, chain: Chain) -> int:
        first, second, lines = chain.rank(self._weights)
        return (first * RANK_SCALE + second) * RANK_SCALE + lines

    def _flag(self) -> _Flag:
        return self._model.new_bool_var("")

    def _add_row(self, before: _Row) -> _Row:
        model = self._model
        sources = defaultdict(set)
        for number in before.results:
            for result in self._plays[number].values():
                sources[result].add(number)
        plays = dict.fromkeys(play for number in before.results for play in self._plays[number])
        row = _Row(self._flag(), {play: self._flag() for play in plays}, {n: self._flag() for n in sorted(sources)}, {})
        model.add_implication(row.written, before.written)
        model.add_exactly_one([*row.plays.values(), ~row.written])
        model.add_exactly_one([*row.results.values(), ~row.written])
        for number, here in before.results.items():
            outcomes = self._plays[number]
            for play, chosen in row.plays.items():
                model.add_bool_or([~here, ~chosen, *([row.results[outcomes[play]]] if play in outcomes else [])])
            model.add_bool_or([~here, ~row.written, *(row.results[n] for n in sorted(set(outcomes.values())))])
        for result, flag in row.results.items():
            model.add_bool_or([~flag, *(before.results[number] for number in sorted(sources[result]))])
        return row

    def _add_claims(self, row: _Row) -> None:
        results: dict[tuple[Card, bool], list[_Flag]] = defaultdict(list)
        for number, flag in row.results.items():
            for card in claims(self._round, number, (), Ability.NEAR in self._round.abilities):
                if card:
                    results[card, card.number != number].append(flag)
        row.claims.update({claim: self._flag() for claim in results})
        self._model.add_at_most_one(row.claims.values())
        for (card, near), flags in results.items():
            self._model.add_bool_or([~row.claims[card, near], *flags])
            if not near:  # an exact match cannot be declined
                done = [flag for earlier in self._rows[:-1] for flag in earlier.completing(card)]
                self._model.add_bool_or([~flags[0], *done, *row.claims.values()])

    def _completing(self, card: Card, lines: int | None = None) -> list[_Flag]:
        return [flag for row in self._rows[:lines] for flag in row.completing(card)]

    def _playing(self, slots: tuple[str, ...]) -> list[_Flag]:
        return [flag for row in self._rows for (slot, _, _), flag in row.plays.items() if slot in slots]

    def _add_precedence(self, first: Card, second: Card) -> None:
        for lines, row in enumerate(self._rows):
            for flag in row.completing(second):
                self._model.add_bool_or([~flag, *self._completing(first, lines)])

    def _spend_once(self) -> None:
        self._model.add_at_most_one(f for row in self._rows for (_, _, sigma), f in row.plays.items() if sigma)
        self._model.add_at_most_one(f for row in self._rows for (_, near), f in row.claims.items() if near)
        for card in self._round.cards:
            self._model.add_at_most_one(self._completing(card))
        for first, second in itertools.combinations(self._round.cards, 2):
            if are_twins(first, second, self._weights):
                self._add_precedence(first, second)

    def _add_demands(self, demands: Demands) -> None:
        model = self._model
        for slot, _ in self._round.grid.items() if demands.each_once else ():
            model.add_at_most_one(self._playing((slot,)))
        for column, tiles in self._round.grid.columns.items() if demands.each_once else ():
            # This follows from the above, but CP-SAT is slow to see it.
            model.add(_Sum([earned[column] for earned in self._earned]) <= sum(map(bool, tiles)))
        for slots in demands.use:
            model.add_bool_or(self._playing(slots))
        model.add_bool_and([~flag for flag in self._playing(demands.avoid)])
        for card in demands.order:
            model.add_bool_or(self._completing(card))
        for first, second in itertools.pairwise(demands.order):
            self._add_precedence(first, second)
        for lines, row in enumerate([self._start, *self._rows]):
            not_last = [~row.written, *(later.written for later in self._rows[lines:])]
            if demands.end is not None:
                model.add_bool_or([*not_last, *(flag for n, flag in row.results.items() if n == demands.end)])
            elif lines and not demands.allow_trailing:
                model.add_bool_or([*not_last, *row.claims.values()])

    def _add_earnings(self, row: _Row) -> dict[str, _Flag]:
        """For each column, whether the line completes a card with one of its tiles."""
        earned = {column: self._flag() for column in BONUS}
        self._model.add(_Sum(list(earned.values())) == _Sum(list(row.claims.values())))
        for column, flag in earned.items():
            self._model.add_bool_or([~flag, *(f for (slot, _, _), f in row.plays.items() if slot[0] == column)])
        return earned

    def _rank_of(self, row: _Row, earned: dict[str, _Flag]) -> cp_model.LinearExprT:
        cards = _Sum(list(row.claims.values()))
        bonus = _Sum([BONUS[column] * flag for column, flag in earned.items()])
        if self._weights is None:
            return (cards * RANK_SCALE + bonus) * RANK_SCALE - row.written
        points = _Sum([self._weights.get(card, DEFAULT_WEIGHT) * flag for (card, _), flag in row.claims.items()])
        return ((points + bonus) * RANK_SCALE + cards) * RANK_SCALE - row.written

    def _chain(self, solver: cp_model.CpSolver) -> Chain:
        chain = Chain(self._round.start)
        for row in itertools.takewhile(lambda row: solver.value(row.written), self._rows):
            slot, move, sigma = next(play for play, flag in row.plays.items() if solver.value(flag))
            result = next(number for number, flag in row.results.items() if solver.value(flag))
            card = next((card for (card, _), flag in row.claims.items() if solver.value(flag)), None)
            chain = chain.then(Line(slot, move, result, card, sigma))
        return replay(self._round, chain)
