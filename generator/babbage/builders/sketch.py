"""Sketching an answer: a chain is written first, drawing new tiles as it needs them, and the cards go on its results.

The grades with planning need a trap for the player who takes the nearest card:

    start ... fork ==(two lines)==> far card ... --(one way)--> bait ... last card
                `------------------(one line)------------------^

Whoever takes the bait must come back for the far card. On a full grid nearly any two numbers are within two lines, and
coming back would cost no more than the answer's own two. So the chain is written from the far card on, until its end
is three lines from that card, and only then backwards to the start.
"""

import functools
import itertools
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from generator.babbage.builders.stock import Arithmetic, Tiles, clashes, stock_for
from generator.babbage.difficulty import leaves_remainder
from generator.babbage.grades import Grade, Shape
from generator.babbage.skills import Skill, sums_of
from generator.chance import Chance
from solver.babbage.rules.grid import BONUS
from solver.babbage.rules.referee import result_of
from solver.babbage.rules.round import Ability, Round
from solver.babbage.rules.tiles import Move, Tile, TileKind
from solver.babbage.search.reach import Reach

_DRAWS = 12  # of a tile for one line
_TAILS = 30  # written in search of one that ends far away
_HEADS = 12  # written in search of one that takes a trap


class Brief(NamedTuple):
    """What is to be built. The lines are drawn so as to use the `skill`."""

    grade: Grade
    arithmetic: Arithmetic
    shape: Shape
    ability: Ability | None
    skill: Skill | None


class Sketch(NamedTuple):
    """A round whose own grid means nothing yet, and the tiles with which it can be solved."""

    round: Round
    tiles: Tiles


class _Plan(NamedTuple):
    """What one line is to do."""

    column: str
    completes: bool
    ability: Ability | None
    bait: bool
    skill: Skill | None


def is_pleasant(number: int, move: Move, result: int, remainders: bool) -> bool:
    """Whether a line is a sum worth doing: it keeps clear of 00 and leads somewhere new."""
    return number > 0 < result != number and (remainders or not leaves_remainder(number, move))


@functools.lru_cache(maxsize=64)
def _linker(
    arithmetic: Arithmetic, sigma: bool, remainders: bool, backwards: bool, skill: Skill | None
) -> Callable[[Tile], dict[int, list[int]]]:
    """For any tile, the numbers to which it pleasantly leads from each number, or from which it leads there."""
    rules = arithmetic.rules

    @functools.cache
    def links_of(tile: Tile) -> dict[int, list[int]]:
        links: dict[int, list[int]] = {}
        for move, number in itertools.product(tile.moves, range(rules.largest + 1)):
            result = result_of(rules, number, move, sigma)
            if result is None or not is_pleasant(number, move, result, remainders):
                continue
            if skill is None or skill.used_by(sums_of(number, move, sigma)):
                links.setdefault(result if backwards else number, []).append(number if backwards else result)
        return links

    return links_of


class Sketcher:
    def __init__(self, brief: Brief, chance: Chance) -> None:
        self._brief, self._chance = brief, chance
        grade, arithmetic = brief.grade, brief.arithmetic
        self._stock = stock_for(arithmetic, grade.columns)
        self._slots = {slot[0]: [other for other in self._stock if other[0] == slot[0]] for slot in self._stock}
        thinned = arithmetic.cramped and grade.columns
        self._printed = {slot: tiles[0] for slot, tiles in self._stock.items() if not (BONUS[slot[0]] or thinned)}
        self._rules = arithmetic.rules

    def sketch(self) -> Sketch | None:
        plans = self._plan_lines()
        if self._brief.grade.planning:
            written = self._write_around_trap(plans)
        else:
            written = self._write(plans, [self._any_number()], self._printed)
        return written and self._place_cards(plans, *written)

    def _any_number(self) -> int:
        return self._chance.between(1, self._rules.largest)

    def _plan_lines(self) -> list[_Plan]:
        """A line that completes nothing leads on to one that does, and at once unless cards are too few for that.

        There are many ways to cover two lines, so a new column is most surely needed on a line from card to card.
        """
        (cards, lines), grade, chance = self._brief.shape, self._brief.grade, self._chance
        longer = (chance.shuffled(range(cards - grade.planning)) * 2)[: lines - cards]
        legs = [card for card in range(cards) for _ in range(1 + longer.count(card))]
        direct_first = sorted(chance.shuffled(range(lines)), key=lambda line: legs[line] in longer)
        names = dict(zip(direct_first, chance.shuffled(grade.columns), strict=False))
        bait = chance.between(longer[0] + 1, cards - 1) if grade.planning else None
        # Whoever takes the bait skips the line that leads to it, and would have that line's ability to spare.
        special = next(line for line in direct_first if legs[line] != bait)
        skill = self._brief.skill
        practised = chance.below(lines) if skill else None
        return [
            _Plan(
                column=names.get(line) or chance.pick(grade.columns if card == bait else list(self._slots)),
                completes=legs[line + 1 : line + 2] != [card],
                ability=self._brief.ability if line == special else None,
                bait=card == bait,
                skill=skill if skill and (skill.always or line == practised) else None,
            )
            for line, card in enumerate(legs)
        ]

    def _write(
        self, plans: Iterable[_Plan], numbers: list[int], tiles: Tiles, backwards: bool = False
    ) -> tuple[list[int], Tiles] | None:
        """The numbers and tiles once these lines are added, each after the last number or before the first."""
        for plan in plans:
            if (line := self._draw_line(plan, numbers, tiles, backwards)) is None:
                return None
            slot, tile, number = line
            numbers, tiles = [number, *numbers] if backwards else [*numbers, number], tiles | {slot: tile}
        return numbers, tiles

    def _draw_line(
        self, plan: _Plan, numbers: list[int], tiles: Tiles, backwards: bool
    ) -> tuple[str, Tile, int] | None:
        here, sigma = numbers[0 if backwards else -1], plan.ability is Ability.SIGMA
        links_of = _linker(self._brief.arithmetic, sigma, self._brief.grade.planning, backwards, plan.skill)
        for _ in range(_DRAWS):
            slot = self._chance.pick(self._slots[plan.column])
            tile = tiles.get(slot) or self._chance.pick(self._stock[slot])
            if tile.kind is TileKind.BECOME and not plan.bait:
                continue  # its card would be one line from everywhere, and so a bait
            links = links_of(tile)
            if here not in links or (number := self._chance.pick(links[here])) in numbers:
                continue
            undone = plan.bait and here in links.get(number, ())
            if not undone and (slot in tiles or not clashes(tile, tiles.values())):
                return slot, tile, number
        return None

    def _write_around_trap(self, plans: list[_Plan]) -> tuple[list[int], Tiles] | None:
        fork = next(line for line, plan in enumerate(plans) if not plan.completes)
        bait = next(line for line, plan in enumerate(plans) if plan.bait) + 1
        tails = (self._write(plans[fork + 2 :], [self._any_number()], self._printed) for _ in range(_TAILS))
        if tail := next((tail for tail in tails if tail and self._ends_far_away(*tail)), None):
            for _ in range(_HEADS):
                if head := self._write(reversed(plans[: fork + 2]), *tail, backwards=True):
                    numbers, tiles = head
                    trapped = self._with_link(tiles, numbers[fork], numbers[bait])
                    if trapped and self._ends_far_away(tail[0], trapped):
                        return numbers, trapped
        return None

    def _ends_far_away(self, numbers: list[int], tiles: Tiles) -> bool:
        return not Reach(tiles.values(), self._rules).within(numbers[-1], 2) >> numbers[0] & 1

    def _with_link(self, tiles: Tiles, number: int, result: int) -> Tiles | None:
        """The tiles, with one more if none of them leads from the number to the result."""
        if Reach(tiles.values(), self._rules).after(1 << number) >> result & 1:
            return tiles
        for slot in self._chance.shuffled(slot for slot in self._stock if slot not in tiles):
            for tile in self._stock[slot]:
                if tile.operand == abs(result - number) and tile.kind is not TileKind.BECOME:
                    leads = any(move.arithmetic(number) == result for move in tile.moves)
                    if leads and not clashes(tile, tiles.values()):
                        return tiles | {slot: tile}
        return None

    def _place_cards(self, plans: list[_Plan], numbers: list[int], tiles: Tiles) -> Sketch | None:
        grade, ability = self._brief.grade, self._brief.ability
        cards = [(plan, result) for plan, result in zip(plans, numbers[1:], strict=True) if plan.completes]
        exact = [result for plan, result in cards if plan.ability is not Ability.NEAR]
        near = [result + self._chance.pick((-1, 1)) for plan, result in cards if plan.ability is Ability.NEAR]
        if any(number in numbers or not 0 < number <= self._rules.largest for number in near):
            return None
        round = replace(
            self._rules,
            start=numbers[0],
            lines=len(plans) + grade.spare_lines,
            subroutine=exact.pop(self._chance.below(len(exact))) if grade.planning else None,
            patrons=tuple(sorted(exact + near)),
            abilities=frozenset([ability] if ability else []),
        )
        return Sketch(round, tiles)
