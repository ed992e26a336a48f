"""The player who always goes for the nearest card, by a shortest route.

Children mean two things by nearest: the fewest lines away, or the closest in value. Both are played, with every way of
breaking ties between cards and between routes, and with abilities either counted in the distance or left out of it.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from solver.babbage.rules.referee import claims
from solver.babbage.rules.round import MAX_LINES, Ability, Card, CardKind, Round
from solver.babbage.search.reach import Reach, beside, bits, members
from solver.limits import NEVER, Deadline

_FAR = MAX_LINES + 1


class _Place(NamedTuple):
    number: int
    completed: frozenset[Card]
    near: bool
    sigma: bool


class _Aim(NamedTuple):
    """The card being made for, and whether its distance counts on abilities."""

    card: Card
    with_abilities: bool


class _Player:
    def __init__(self, round: Round, by_value: bool) -> None:
        self._round, self._by_value = round, by_value
        self._reach = Reach(filter(None, round.grid.tiles), round)
        self._lines_to = functools.cache(self._count_lines)
        numbers = bits(card.number for card in round.cards)
        self._around_cards = numbers | beside(numbers)

    def _count_lines(self, number: int, goal: int, sigma: bool) -> int:
        kept, spent = 1 << number, 0
        for lines in range(1, _FAR):
            spent = self._reach.after(spent) | (self._reach.after(kept, True) if sigma else 0)
            kept = self._reach.after(kept)
            if (kept | spent) & goal:
                return lines
        return _FAR

    def _distance(self, place: _Place, aim: _Aim) -> int:
        goal = 1 << aim.card.number
        if aim.with_abilities and place.near and aim.card.kind is not CardKind.SUBROUTINE:
            goal |= beside(goal)
        return self._lines_to(place.number, goal, aim.with_abilities and place.sigma)

    def _aims(self, place: _Place) -> Iterator[_Aim]:
        for with_abilities in {False, place.near or place.sigma}:
            aims = [_Aim(card, with_abilities) for card in self._round.cards if card not in place.completed]
            gaps = [abs(a.card.number - place.number) if self._by_value else self._distance(place, a) for a in aims]
            yield from (aim for aim, gap in zip(aims, gaps, strict=True) if gap == min(gaps))

    def _lines_towards(self, place: _Place, aim: _Aim, spare: int) -> Iterator[tuple[_Place, _Aim | None]]:
        """The places one line on, each with the aim unless it is met. Only a `spare` line may complete nothing."""
        before = self._distance(place, aim)
        for results, sigma in self._reach.choices(1 << place.number, place.sigma):
            for result in members(results if spare and before > 1 else results & self._around_cards):
                for card in claims(self._round, result, place.completed, place.near):
                    near = place.near and (card is None or card.number == result)
                    after = _Place(result, place.completed | {card} if card else place.completed, near, sigma)
                    if card == aim.card:
                        yield after, None
                    elif (card or spare) and self._distance(after, aim) < before:
                        yield after, aim

    def completes(self, cards: int, deadline: Deadline) -> bool:
        abilities = self._round.abilities
        start = _Place(self._round.start, frozenset(), Ability.NEAR in abilities, Ability.SIGMA in abilities)

        @functools.cache
        def succeeds(place: _Place, held: _Aim | None, lines: int) -> bool:
            spare = len(place.completed) + lines - cards
            if len(place.completed) >= cards or spare < 0:
                return spare >= 0
            deadline.check("stopped.grading")
            aims = [held] if held else self._aims(place)
            return any(succeeds(*step, lines - 1) for aim in aims for step in self._lines_towards(place, aim, spare))

        return succeeds(start, None, self._round.allowed_lines)


def nearest_first_completes(round: Round, cards: int, deadline: Deadline = NEVER) -> bool:
    """Whether a player who always takes the nearest card can, with any luck, complete so many cards."""
    return any(_Player(round, by_value).completes(cards, deadline) for by_value in (True, False))
