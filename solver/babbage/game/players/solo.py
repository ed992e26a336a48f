"""The proved best plan for one player who knows all four rounds, by branch and bound over the rounds.

The bound is the exact score of an easier game in which every round may start from any number.
"""

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solver.babbage.game.players.advice import SoloPlan
from solver.babbage.game.players.lookahead import endings
from solver.babbage.game.players.solo_tables import CONTAINS, IMPOSSIBLE, SETS, Option, Points, SoloTables, held_by
from solver.babbage.game.rules.actions import Pick, Write
from solver.babbage.game.rules.deal import Subroutine
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.scoring import MAJORITY_POINTS, SUBROUTINE_POINTS
from solver.babbage.game.rules.sheets import Stage
from solver.babbage.rules.grid import BONUS
from solver.babbage.rules.numbers import LARGEST
from solver.babbage.rules.round import ROUNDS, Ability
from solver.babbage.search.outcomes import Outcomes
from solver.errors import InputError, RefereeError
from solver.limits import NEVER, Deadline
from solver.messages import Message

# There is nobody to jam or to echo, and a second mark of an influence adds nothing.
_USELESS = frozenset({Ability.JAM, Ability.ECHO, Ability.DOUBLE})
_MAJORITIES = (MAJORITY_POINTS[0] * np.bitwise_count(SETS)).astype(np.int16)
_MISSING = SETS & ~SETS[:, None]  # [held, goal]: the influences still to gain


class _Hand(NamedTuple):
    """The cards at the start of a round."""

    round: int
    unfinished: tuple[Subroutine, ...]
    finished: int
    ready: frozenset[Ability]


class _Leg(NamedTuple):
    """One round of a plan, and the number, influences and points that it ends with."""

    option: Option
    finishes: int
    number: int
    held: int
    points: int


def is_solo_puzzle(game: Game) -> bool:
    """Whether `plan_solo` can take the game on from here."""
    return len(game.sheets) == 1 and len(game.deal.rounds) == ROUNDS and game.stage in (Stage.PICK, Stage.WRITE)


def plan_solo(game: Game, deadline: Deadline = NEVER) -> SoloPlan:
    """The best way to play the rest of a solo game. A step of the budget is one round tried from one number."""
    if not is_solo_puzzle(game):
        raise InputError(Message("game.advice.not_solo"))
    search = _Search(game, deadline)
    legs, upper_bound = search.run()
    for leg in legs:
        game = _play(game, leg, search.tables)
    plan = SoloPlan(game, upper_bound)
    if not game.over or plan.score > upper_bound:
        raise RefereeError(f"the referee scores the solo plan {plan.score}, past its bound of {upper_bound}")
    return plan


class _Search:
    def __init__(self, game: Game, deadline: Deadline) -> None:
        self.tables = SoloTables(game.deal)
        self._game, self._sheet = game, game.sheets[0]
        self._deadline, self._steps_left = deadline, deadline.budget.steps or float("inf")
        self._best, self._plan, self._cut_short = IMPOSSIBLE // 2, tuple[_Leg, ...](), False
        self._bound, self._options = functools.cache(self._bound_of), functools.cache(self._bounded_options)
        # The most points with which each number and set of influences, or a larger set, has been searched from.
        self._seen: dict[_Hand, Points] = defaultdict(lambda: np.full((LARGEST + 1, len(SETS)), IMPOSSIBLE, np.int16))

    def run(self) -> tuple[tuple[_Leg, ...], int]:
        sheet = self._sheet
        hand = _Hand(self._game.round, sheet.unfinished, len(sheet.finished), sheet.ready - _USELESS)
        held = held_by(self._game.deal, sheet.marks)
        self._search(hand, sheet.number, held, sheet.points, ())
        return self._plan, sheet.points + int(self._bound(hand)[held]) if self._cut_short else self._best

    def _picks(self, hand: _Hand) -> Iterator[Pick]:
        if hand.round == self._game.round and self._sheet.pick:
            yield self._sheet.pick
            return
        spares = self._game.deal.rounds[hand.round - 1].spares
        usable = sorted(hand.ready - (set() if spares else {Ability.PRIVATE}))
        # An ability only adds to what a player may do, so the last round loses nothing by activating them all.
        sizes = range(len(usable) * (hand.round == ROUNDS), len(usable) + 1)
        numbers: list[int | None] = [card.number for card in hand.unfinished]
        for number, size in itertools.product(numbers or [None], sizes):
            for abilities in itertools.combinations(usable, size):
                yield Pick(
                    self._sheet.name, number, frozenset(abilities), spares[0] if Ability.PRIVATE in abilities else None
                )

    def _sequels(self, hand: _Hand, pick: Pick) -> Iterator[tuple[int, int, _Hand]]:
        """Whether the subroutine is finished, the points for that, and the next round's hand."""
        ready = hand.ready - pick.abilities
        yield 0, 0, hand._replace(round=hand.round + 1, ready=ready)
        for card in (card for card in hand.unfinished if card.number == pick.subroutine):
            unfinished = tuple(other for other in hand.unfinished if other != card)
            sequel = _Hand(hand.round + 1, unfinished, hand.finished + 1, (ready | {card.ability}) - _USELESS)
            yield 1, SUBROUTINE_POINTS[hand.finished], sequel

    def _bound_of(self, hand: _Hand) -> Points:
        """The most points still to come, majorities included, for each set of influences held."""
        return _MAJORITIES if hand.round > ROUNDS else np.max([bound for _, bound in self._options(hand)], axis=0)

    def _bounded_options(self, hand: _Hand) -> list[tuple[Option, Points]]:
        bounded = []
        for pick in self._picks(hand):
            option = Option(hand.round, pick)
            gains = self._free_gains(option)
            bounds = [
                gains[f][_MISSING] + points + self._bound(after) for f, points, after in self._sequels(hand, pick)
            ]
            bounded.append((option, np.max(bounds, axis=(0, 2)).clip(IMPOSSIBLE)))
        return bounded

    def _free_gains(self, option: Option) -> Points:
        """Once the time is up, a bound that costs nothing stands in: every line earns the top bonus."""
        if self._deadline.limit:
            lines = self.tables.round(option, 0).allowed_lines
            return np.full((2, len(SETS)), lines * max(BONUS.values()), np.int16)
        gains: Points = self.tables.gains(option, None)[0]
        return gains

    def _out_of_budget(self) -> bool:
        """The first plan is always completed."""
        self._cut_short |= bool(self._plan and (self._steps_left <= 0 or self._deadline.limit))
        return self._cut_short

    def _search(self, hand: _Hand, number: int, held: int, points: int, legs: tuple[_Leg, ...]) -> None:
        if hand.round > ROUNDS:
            self._best, self._plan = points + int(_MAJORITIES[held]), legs
            return
        for option, bound in sorted(self._options(hand), key=lambda pair: -pair[1][held]):
            if points + bound[held] <= self._best or self._out_of_budget():
                return
            self._steps_left -= 1
            gains = self.tables.gains(option, number)[:, :, _MISSING[held]]
            for finishes, scored, after in reversed(list(self._sequels(hand, option.pick))):
                totals = np.where(CONTAINS[:, held], gains[:, finishes] + points + scored, IMPOSSIBLE)
                for end, goal, total in self._worth_trying(after, totals):
                    self._search(after, end, goal, total, (*legs, _Leg(option, finishes, end, goal, total)))

    def _worth_trying(self, hand: _Hand, totals: Points) -> Iterator[tuple[int, int, int]]:
        """Of the points by `[number, held]`, those that could still beat the best plan, most promising first."""
        promises, seen = totals + self._bound(hand), self._seen[hand]
        ends, goals = np.nonzero((promises > self._best) & (totals > seen))
        for index in np.lexsort((-_MAJORITIES[goals], -promises[ends, goals])).tolist():
            end, goal = int(ends[index]), int(goals[index])
            if promises[end, goal] <= self._best or self._cut_short:
                return
            if (total := int(totals[end, goal])) > seen[end, goal]:
                seen[end, CONTAINS[goal]] = seen[end, CONTAINS[goal]].clip(total)
                yield end, goal, total


def _play(game: Game, leg: _Leg, tables: SoloTables) -> Game:
    """The game after the referee has played one round of the plan, and found it to give what the search says."""
    sheet, deal = game.sheets[0], game.deal
    round = tables.round(leg.option, sheet.number)
    end = leg.number if game.round < ROUNDS else None  # the last number of the game leads nowhere
    bonuses = tables.bonuses(leg.option, sheet.number)
    bonuses = bonuses.max(axis=0) if end is None else bonuses[end]
    fitting = np.flatnonzero(tables.covers(leg.option)[:, leg.finishes, leg.held & ~held_by(deal, sheet.marks)])
    mask = max(fitting.tolist(), key=lambda mask: (bonuses[mask], mask.bit_count()))
    chain = Outcomes(round).best(end=end, cards=[card for bit, card in enumerate(round.cards) if mask >> bit & 1])
    if chain:
        picked = game if sheet.pick else game.play(leg.option.pick)
        for after in endings(picked.play(Write(sheet.name, str(chain)))):
            own = after.sheets[0]
            as_planned = own.points == leg.points and len(own.finished) == len(sheet.finished) + leg.finishes
            if as_planned and CONTAINS[held_by(deal, own.marks), leg.held]:
                return after
    raise RefereeError(f"the referee rejects round {game.round} of the solo plan")
