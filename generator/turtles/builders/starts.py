"""Where the turtle must stand for a par, worked out backwards from the jewels for every pose at once.

A set of poses is four bitboards side by side, one for each heading. A *table* lists the poses that are 0, 1, 2...
plain cards from a goal. Crates that can move count as floor, and ice freezes again, so the solver has the last word.
"""

import functools
from collections.abc import Iterable, Iterator
from itertools import accumulate, zip_longest
from operator import and_, or_

from generator.chance import Chance
from generator.turtles.builders.canvas import Sketch
from generator.turtles.request import Request
from generator.turtles.wishes import faces_up, order_matters, sets_off_at_once
from solver.turtles.geometry.bitboards import ROW, bits, rings, shifted
from solver.turtles.rules.board import Heading

Table = list[int]
Start = tuple[int, Heading]
_LANE = ROW * ROW  # bits for each heading, with a spare row
_UP, _RIGHT, _DOWN, _LEFT = _LANES = [(1 << _LANE) - 1 << _LANE * way for way in Heading]
_ANY_WAY = sum(1 << _LANE * way for way in Heading)  # times some cells gives all the poses on them


def _step_back(poses: int) -> int:
    return (poses & _UP) << ROW | (poses & _RIGHT) >> 1 | (poses & _DOWN) >> ROW | (poses & _LEFT) << 1


def _turned(poses: int) -> int:
    return poses << _LANE | poses >> 3 * _LANE | poses >> _LANE | (poses & _UP) << 3 * _LANE


def _table(sketch: Sketch, goals: Table, most: int) -> Table:
    """Up to `most` cards. Each goal has a cost of its own, which is its place in the list."""
    left, ice = (sketch.area & ~sketch.stone) * _ANY_WAY, sketch.ice * _ANY_WAY
    quick = sketch.floor * _ANY_WAY | sketch.crates * _ANY_WAY & _step_back((sketch.floor | sketch.ice) * _ANY_WAY)
    table, poses, before = [], 0, 0
    for _, goal in zip_longest(range(most + 1), goals[: most + 1], fillvalue=0):
        poses, before = (goal | _step_back(poses & quick | before & ice) | _turned(poses)) & left, poses
        left &= ~poses
        table.append(poses)
    return table


def _winners(tables: Iterable[Table]) -> list[Table]:
    """Of each table, the poses for which no other is cheaper."""
    if len(tables := list(tables)) == 1:
        return tables
    layers = list(zip_longest(*tables, fillvalue=0))
    seen = accumulate(map(_union, layers), or_, initial=0)
    unseen = [~poses for poses in seen]
    return [list(map(and_, table, unseen)) for table in zip(*layers, strict=True)]


def _union(sets: Iterable[int]) -> int:
    return functools.reduce(or_, sets, 0)


def starts_by_cards(sketch: Sketch, jewels: int, most: int, against_greed: bool = False) -> Table:
    """The table for collecting every jewel, and `against_greed` only the poses for which a nearest is not the first."""

    @functools.cache
    def by_first(left: int) -> list[Table]:
        ends = ([poses & first * _ANY_WAY for poses in tour(left ^ first)] for first in bits(left))
        return _winners(_table(sketch, goals, most) for goals in ends)

    @functools.cache
    def tour(left: int) -> Table:
        return list(map(_union, zip(*by_first(left), strict=True))) if left else [sketch.area * _ANY_WAY]

    def distances() -> Iterator[list[Table]]:
        """To each jewel, by each measure of nearness."""
        yield [tour(jewel) for jewel in bits(jewels)]
        for floor in (sketch.area, sketch.area & ~sketch.stone):
            yield [list(map(poses_on, rings(jewel, floor))) for jewel in bits(jewels)]

    table = tour(jewels)
    for tables in distances() if against_greed else ():
        pairs = zip(_winners(tables), by_first(jewels), strict=True)
        greedy = _union(sum(nearest) & sum(first) for nearest, first in pairs)
        if not any(table := [poses & ~greedy for poses in table]):
            break
    return table


def any_pose(chance: Chance, sketch: Sketch, poses: int) -> Start:
    """Most often one that faces up the page, as the child does, and seldom one that faces a wall."""
    walkable = sketch.area & ~sketch.stone
    weights = {
        (start, way): (1 + (way is Heading.UP)) * (bool(shifted(start, way) & walkable) or 0.15)
        for way in Heading
        for start in bits((poses & _LANES[way]) >> _LANE * way)
    }
    return chance.weighted(weights)


def poses_on(cells: int) -> int:
    return cells * _ANY_WAY


def any_start(chance: Chance, request: Request, sketch: Sketch, jewels: int, cards: int, room: int) -> Start | None:
    """One in a room that is as wished, and takes so many cards. With several jewels, the nearest par will do."""
    choices = sorted(request.par, key=lambda par: abs(par - cards)) if request.jewels > 1 else [max(cards, 1)]
    table = starts_by_cards(sketch, jewels, max(choices), order_matters in request.wishes)
    allowed = poses_on(room & ~jewels) & (_UP if faces_up in request.wishes else -1)
    for wanted in choices:
        onward = _step_back(table[wanted - 1]) if sets_off_at_once in request.wishes else -1
        if poses := table[wanted] & allowed & onward:
            return any_pose(chance, sketch, poses)
    return None
