"""The dynamic program: the most bonus with which each state can be reached, line by line.

A state is a number and a set of things spent: the cards completed, then `near`, then `sigma`, one bit each. What a
chain can still do depends on its state and length alone, and its rank on those and its bonus. So of the chains that
share a state and a length only the greatest bonus matters, and nothing else is ever dropped.
"""

import itertools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.babbage.rules.chain import Chain
from solver.babbage.rules.referee import claims, has_near, has_sigma
from solver.babbage.rules.round import Card, Round
from solver.babbage.search.arrivals import Arrivals, arrivals
from solver.limits import NEVER, Deadline

Bonuses = NDArray[np.int8]
UNREACHED = -100  # stays negative under twelve bonuses of 4
_BLOCK = 1024  # sets handled at a time, so that the rows gathered for them stay small


class Claim(NamedTuple):
    """A card that a result may complete: its own bit, and the bit of `near` if it takes that."""

    card: Card
    bit: int
    near: int


class Layers:
    """`bonuses[lines, number, spent]` for the lines after an opening, negative where no chain gets there.

    With `anywhere` the chains may start from any number, which bounds what any one start can give. After the deadline
    no more lines are added, and `finished` is false.
    """

    def __init__(self, round: Round, opening: Chain, anywhere: bool = False, deadline: Deadline = NEVER) -> None:
        self.bits = {card: 1 << i for i, card in enumerate(round.cards)}
        self.card_sets = 1 << len(round.cards)
        self.near = self.card_sets * (has_near(round, opening))
        self.sigma = (self.card_sets + self.near) * (has_sigma(round, opening))
        self.claims = self._list_claims(round)
        kinds = (0, self.sigma) if self.sigma else (0,)
        self.arrivals = {bit: arrivals(round.grid, round.largest, round.exact_division, bool(bit)) for bit in kinds}
        self._targets = np.array(list(self.claims), np.intp)
        self._scoring = {bit: ways.scoring(self._targets) for bit, ways in self.arrivals.items()}

        # The row after the last number is never reached. Padding points at it.
        lines = round.allowed_lines - len(opening.lines)
        shape = (lines + 1, round.largest + 2, self.card_sets + self.near + self.sigma)
        self.bonuses: Bonuses = np.full(shape, UNREACHED, np.int8)
        starts = slice(-1) if anywhere else opening.end
        self.bonuses[0, starts, sum(self.bits[card] for card in opening.completed)] = opening.bonus
        completion = _Completion(self.claims, shape[2])
        for done, (before, after) in enumerate(itertools.pairwise(self.bonuses), 1):
            completion.apply(after, self._move(before, after))
            if deadline.limit:
                self.bonuses = self.bonuses[: done + 1]
                break
        self.finished = len(self.bonuses) > lines

    def table(self) -> Bonuses:
        """The most bonus by `[lines, number, cards]`, whatever abilities were spent."""
        bonuses = self.bonuses[:, :-1]
        table: Bonuses = bonuses.reshape(*bonuses.shape[:2], -1, self.card_sets).max(axis=2)
        return table

    def _list_claims(self, round: Round) -> dict[int, list[Claim]]:
        steps = (0, -1, 1) if self.near else (0,)
        numbers = {card.number + step for card in self.bits for step in steps}.intersection(range(round.largest + 1))
        return {
            number: [
                Claim(card, self.bits[card], self.near * (card.number != number))
                for card in claims(round, number, (), bool(self.near))
                if card
            ]
            for number in sorted(numbers)
        }

    def _move(self, before: Bonuses, after: Bonuses) -> Bonuses:
        """Fill `after` as if no line completed a card. Returns, for the numbers that can, what they hold if it does."""
        scored = np.full((len(self._targets), before.shape[1]), UNREACHED, np.int8)
        live = np.flatnonzero(before.max(axis=0) >= 0)
        for bit, ways in self.arrivals.items():
            usable = live[live & bit == 0] if bit else live
            for first in range(0, len(usable), _BLOCK):
                sets = usable[first : first + _BLOCK]
                moved, earned = self._move_block(before.take(sets, axis=1), ways, bit)
                if bit:
                    sets = sets | bit
                    moved, earned = np.maximum(moved, after[:-1, sets]), np.maximum(earned, scored[:, sets])
                after[:-1, sets], scored[:, sets] = moved, earned
        return scored

    def _move_block(self, block: Bonuses, ways: Arrivals, bit: int) -> tuple[Bonuses, Bonuses]:
        moved = np.empty_like(block[:-1])
        for numbers, sources in ways.groups:
            moved[numbers] = block.take(sources, axis=0).max(axis=0)
        sources, bonuses = self._scoring[bit]
        return moved, np.maximum(moved[self._targets], (block.take(sources, axis=0) + bonuses).max(axis=0))


class _Completion:
    """Moves the chains that land on a card from the sets without it to the sets with it.

    Spending unspent bits adds them to the set's index, so each claim shifts a whole row along at once.
    """

    def __init__(self, claims: dict[int, list[Claim]], width: int) -> None:
        listed = [(row, number, claim) for row, number in enumerate(claims) for claim in claims[number]]
        self._rows = np.array([row for row, _, _ in listed], np.intp)
        self._numbers = np.array(list(claims), np.intp)
        self._shifts = [(number, claim.bit | claim.near) for _, number, claim in listed]
        sets = np.arange(width, dtype=np.int32)
        shifts = np.array([shift for _, shift in self._shifts], np.int32)[:, None]
        exact = np.array([sum(c.bit for c in options if not c.near) for options in claims.values()], np.int32)[:, None]
        self._may_claim = _ceiling(sets & shifts == 0)
        self._may_pass = _ceiling(sets & exact == exact)  # an exact match cannot be declined

    def apply(self, after: Bonuses, scored: Bonuses) -> None:
        after[self._numbers] = np.minimum(after[self._numbers], self._may_pass)
        for earned, (number, shift) in zip(np.minimum(scored[self._rows], self._may_claim), self._shifts, strict=True):
            done = after[number, shift:]
            np.maximum(done, earned[:-shift], out=done)


def _ceiling(allowed: NDArray[np.bool_]) -> Bonuses:
    """A bound that lets every bonus through where allowed, and none elsewhere."""
    return np.where(allowed, np.int8(-UNREACHED), np.int8(UNREACHED))
