"""Where one line can lead, as sets of bits: bit n stands for the number n.

Choosing tiles means asking hundreds of times what they can reach. This answers in a small part of the time that the
full search takes, because it ignores bonuses and does not say how.
"""

import functools
import operator
from collections.abc import Iterable, Iterator

from solver.babbage.rules.referee import result_of
from solver.babbage.rules.round import Ability, Round
from solver.babbage.rules.tiles import Tile

_ROW = 100
_WHOLE_ROW = (1 << _ROW) - 1


def members(numbers: int) -> Iterator[int]:
    while numbers:
        lowest = numbers & -numbers
        numbers ^= lowest
        yield lowest.bit_length() - 1


def bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


def beside(numbers: int) -> int:
    """The numbers that are 1 away from these."""
    return numbers << 1 | numbers >> 1


@functools.lru_cache(maxsize=2048)
def _table(tile: Tile, largest: int, exact_division: bool, sigma: bool) -> int:
    """A tile's results as one integer, with a row of bits for each number."""
    rules = Round(start=0, largest=largest, exact_division=exact_division)
    steps = ((number, result_of(rules, number, move, sigma)) for move in tile.moves for number in range(largest + 1))
    return bits(number * _ROW + result for number, result in steps if result is not None)


class Reach:
    """The lines that some tiles allow under a round's limits. The round's own grid plays no part."""

    def __init__(self, tiles: Iterable[Tile], round: Round) -> None:
        tiles, limits = list(tiles), (round.largest, round.exact_division)
        self._tables = [
            functools.reduce(operator.or_, (_table(tile, *limits, sigma) for tile in tiles), 0)
            for sigma in ((False, True) if Ability.SIGMA in round.abilities else (False,))
        ]
        self._known: list[dict[int, int]] = [{} for _ in self._tables]

    def after(self, numbers: int, sigma: bool = False) -> int:
        """The results of one line from any of these numbers, made twice with `sigma`."""
        if (results := self._known[sigma].get(numbers)) is None:
            table, known, results, left = self._tables[sigma], self._known[sigma], 0, numbers
            while left:  # `members` would take as long again
                left ^= (lowest := left & -left)
                if lowest not in known:
                    known[lowest] = table >> (lowest.bit_length() - 1) * _ROW & _WHOLE_ROW
                results |= known[lowest]
            known[numbers] = results
        return results

    def rings(self, number: int, lines: int) -> Iterator[int]:
        """The numbers that are just 0, 1, 2 ... `lines` plain lines from this one."""
        reached = newest = 1 << number
        yield newest
        for _ in range(lines):
            newest = self.after(newest) & ~reached
            reached |= newest
            yield newest

    def within(self, number: int, lines: int) -> int:
        return sum(self.rings(number, lines))

    def choices(self, numbers: int, sigma: bool) -> list[tuple[int, bool]]:
        """The results of a line that keeps sigma and of one that spends it, each with whether sigma is left."""
        return [(self.after(numbers), sigma), *([(self.after(numbers, True), False)] if sigma else [])]

    def completes_all(self, round: Round, lines: int, *, abilities: bool = True, hasty: bool = False) -> bool:
        """Whether one chain of so many lines completes every card, where no two cards share a number.

        A `hasty` chain never spends a line on nothing while a card is one plain line away. Any other may pass over a
        card here, which the rules forbid, but completing the card there would do it no harm.
        """
        patrons = bits(round.patrons)

        def finishes(here: int, waiting: int, spare: int, near: bool, sigma: bool) -> bool:
            if not waiting:
                return True
            choices = self.choices(here, sigma)
            may_wander = spare and not (hasty and choices[0][0] & waiting)
            for results, sigma_left in choices:
                for card in members(results & waiting):
                    if finishes(1 << card, waiting ^ 1 << card, spare, near, sigma_left):
                        return True
                for card in members(beside(results) & waiting & patrons if near else 0):
                    if finishes(results & beside(1 << card), waiting ^ 1 << card, spare, False, sigma_left):
                        return True
                if may_wander and finishes(results, waiting, spare - 1, near, sigma_left):
                    return True
            return False

        near, sigma = (abilities and ability in round.abilities for ability in (Ability.NEAR, Ability.SIGMA))
        spare = lines - len(round.cards)
        return spare >= 0 and finishes(1 << round.start, bits(card.number for card in round.cards), spare, near, sigma)
