"""What one round of a solo game can give, for each way of playing it.

Alone, one mark wins an influence's majority, so the marks matter only as a set: five bits, called `held`.
"""

import functools
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.babbage.game.rules.actions import Pick
from solver.babbage.game.rules.deal import INFLUENCES, Deal
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.scoring import Marks, offers, usable_at
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.round import Ability, CardKind, Round
from solver.babbage.search.layers import Layers

Points = NDArray[np.int16]
IMPOSSIBLE = -1000
SETS = np.arange(1 << len(INFLUENCES))
CONTAINS = SETS[:, None] & SETS == SETS  # [set, subset]


class Option(NamedTuple):
    """A round's number and the pick made for it, with the drawn patron if there is one."""

    round: int
    pick: Pick


def held_by(deal: Deal, marks: Marks) -> int:
    return sum(1 << deal.influences.index(name) for name in set(marks))


class SoloTables:
    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self.gains = functools.cache(self._gains)
        self.covers = functools.cache(self._covers)
        self._position = functools.cache(self._set_up)

    def _set_up(self, option: Option) -> Game:
        """A game at the moment of writing, from which the referee tells the round and its patrons."""
        game = Game.start(self._deal)
        return replace(game, round=option.round, sheets=(replace(game.sheets[0], pick=option.pick),))

    def round(self, option: Option, start: int) -> Round:
        return replace(self._position(option).round_of(option.pick.player), start=start)

    def bonuses(self, option: Option, start: int | None) -> NDArray[np.int8]:
        """The most bonus by `[last number, cards]`, from the start or, with None, from the best of all starts."""
        round = self.round(option, start or 0)
        most: NDArray[np.int8] = Layers(round, Chain(round.start), anywhere=start is None).table().max(axis=0)
        return most

    def _covers(self, option: Option) -> NDArray[np.bool_]:
        """`[cards, finishes, wanted]`: whether these cards finish the subroutine or not, and can give those marks."""
        cards, game = self.round(option, 0).cards, self._position(option)
        # Each way of taking is the marks held, the abilities left and the visits to the private patron.
        ways: list[set[tuple[int, frozenset[Ability], tuple[Marks, ...]]]] = [{(0, option.pick.abilities, ())}]
        for card in cards:
            patron, private = game.patron_of(option.pick.player, card), card.kind is CardKind.PRIVATE
            ways += [
                {
                    (held | held_by(self._deal, marks), left - used, (*visits, marks) if private else visits)
                    for held, left, visits in each
                    for marks, used in offers(patron, visits if private else (), usable_at(card, left))
                }
                if patron
                else each
                for each in ways
            ]
        subroutine = sum(1 << bit for bit, card in enumerate(cards) if card.kind is CardKind.SUBROUTINE)
        covers = np.zeros((len(ways), 2, len(SETS)), bool)
        for mask, each in enumerate(ways):
            covers[mask, int(mask & subroutine > 0)] = CONTAINS[[held for held, _, _ in each]].any(axis=0)
        return covers

    def _gains(self, option: Option, start: int | None) -> Points:
        """The most bonus by `[last number, finishes, wanted]`. With no start, one row stands for every last number."""
        bonuses = self.bonuses(option, start)
        bonuses = bonuses if start is not None else bonuses.max(axis=0, keepdims=True)
        live = np.flatnonzero(bonuses.max(axis=0) >= 0)
        covers = self.covers(option._replace(pick=_alike(option.pick)))[live]
        most = ((bonuses[:, live].clip(-1) + 1)[:, :, None, None] * covers).max(axis=1).astype(np.int16)
        return np.where(most > 0, most - 1, IMPOSSIBLE).astype(np.int16)


def _alike(pick: Pick) -> Pick:
    """The pick without what makes no difference to the marks, so that such picks share one table."""
    abilities = pick.abilities - {Ability.NEAR, Ability.SIGMA, Ability.EXTRA_LINES}
    return replace(pick, subroutine=None if pick.subroutine is None else 0, abilities=abilities)
