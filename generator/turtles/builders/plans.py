"""Floor plans: walls that form a shape. Each plan is drawn one way up, and `floor_plan` turns it."""

import functools
from collections.abc import Callable, Iterable, Iterator
from importlib import resources

from generator.chance import Chance
from solver.turtles.geometry.bitboards import mask
from solver.turtles.geometry.symmetry import HALF_TURN, MIRROR, ROTATIONS, SAME, TRANSPOSE, UPSIDE_DOWN, with_images
from solver.turtles.rules.board import Cell, Heading

Plan = Callable[[Chance, int, int], Iterable[Cell]]  # the cells of a plan may lie off the board


def outline(top: int, left: int, bottom: int, right: int) -> set[Cell]:
    across = {(row, column) for row in (top, bottom) for column in range(left, right + 1)}
    return across | {(row, column) for row in range(top, bottom + 1) for column in (left, right)}


def diamond(row: int, column: int, radius: int) -> set[Cell]:
    return {
        (row + down, column + side * (radius - abs(down))) for down in range(-radius, radius + 1) for side in (-1, 1)
    }


def _line(start: Cell, heading: Heading, length: int) -> list[Cell]:
    cells = [start]
    for _ in range(length):
        cells.append(heading.next_to(cells[-1]))
    return cells


def _river(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    """A wall from side to side: straight, or with a step, a bay or ripples."""
    row, bend = chance.between(1, height - 2), chance.between(1, width - 2)
    course: Callable[[int], int] = chance.pick(
        (
            lambda column: 0,
            lambda column: int(column >= bend),
            lambda column: int(width // 4 <= column < width - width // 4),
            lambda column: column % 2,
            lambda column: column // 2 % 2,
            lambda column: min(column, width - 1 - column) - 1,
            lambda column: (0, 1, 0, -1)[column % 4],
        )
    )
    return [(row + course(column), column) for column in range(width)]


def _stairs(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    tread, first = chance.between(1, 3), chance.between(-3, 2)
    rise = chance.pick((1, tread))
    cells = [(first, 0)]
    while cells[-1][0] < height and cells[-1][1] < width:
        cells += _line(cells[-1], Heading.RIGHT, tread)
        cells += _line(cells[-1], Heading.DOWN, rise)
    return cells


def _slopes(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    """One diagonal wall, or two."""
    first = chance.between(2, height + width - 4)
    sums = (first, chance.pick((first, first + 3, first + 4, height + width - 2 - first)))
    return [(total - column, column) for total in sums for column in range(width)]


def _room(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    """A room that stands free, or uses the edge of the board for a wall or two. Some have round corners."""
    down, across = chance.between(2, 5), chance.between(2, 5)
    top = chance.pick((-1, (height - 1 - down) // 2, chance.between(1, max(1, height - 2 - down))))
    left = chance.pick((-1, (width - 1 - across) // 2, chance.between(1, max(1, width - 2 - across))))
    corners = {(top + y, left + x) for y in (0, down) for x in (0, across)} if chance.happens(0.25) else set()
    return outline(top, left, top + down, left + across) - corners


def _gem(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    return diamond(chance.between(0, height // 2), chance.between(2, width - 3), chance.between(1, 3))


def _twins(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    """Two small rooms that face each other."""
    left = chance.pick((-1, -1, 0, 1, 2))
    room = chance.pick(
        (
            outline(-1, left, chance.between(1, 3), left + chance.between(2, 4)),
            diamond(chance.between(0, 2), max(left, 0), chance.between(1, 3)),
        )
    )
    return with_images(room, (SAME, HALF_TURN if chance.happens(0.7) else MIRROR), (height, width))


def _nest(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    """A room within a room."""
    down, across, left = chance.between(1, 3), chance.between(2, 3), chance.pick((-1, -1, 2))
    gap = chance.between(2, 3)
    return outline(-1, left, down, left + across) | outline(-1, left - gap, down + gap, left + across + gap)


def _flats(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    """A wall across the board, with a partition on one side or both."""
    row, column = chance.between(2, height - 3), chance.between(2, width - 3)
    below = chance.pick((column, width - 1 - column, -1))
    return [*_line((row, 0), Heading.RIGHT, width), *((y, column if y < row else below) for y in range(height))]


def _lanes(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    """Two walls from side to side."""
    first = chance.between(1, 2)
    rows = (first, chance.pick((height - 1 - first, first + 2, first + 3)))
    return [(row, column) for row in rows for column in range(width)]


def _slalom(chance: Chance, height: int, width: int) -> Iterator[Cell]:
    """Walls that come from each side in turn."""
    length, gap = chance.between(width // 2, width - 1), chance.between(2, 3)
    for index, row in enumerate(range(chance.between(1, 2), height - 1, gap)):
        yield from ((row, width - 1 - column if index % 2 else column) for column in range(length))


def _spiral(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    cells = [(height // 2 - chance.below(2), width // 2 - chance.below(2))]
    first, second = chance.between(1, 3), 2
    lengths = (first, second, first + 2, second + 2, first + 4)
    for turn, length in enumerate(lengths[: chance.between(4, 5)]):
        cells += _line(cells[-1], Heading.RIGHT.turned(turn), length)
    return cells


def _hook(chance: Chance, height: int, width: int) -> list[Cell]:
    """A line with a bend, from somewhere in the top left."""
    heading = Heading(chance.below(4))
    cells = _line((chance.below(height // 2), chance.below(width // 2)), heading, chance.between(1, 4))
    return cells + _line(cells[-1], heading.turned(chance.pick((-1, 1))), chance.between(1, 4))


def _pinwheel(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    side = min(height, width)
    return with_images(_hook(chance, side, side), ROTATIONS, (side, side))


def _ink_blot(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    half = [*_hook(chance, height, width), *_hook(chance, 2 * height, width)][: chance.between(6, 14)]
    return with_images(half, (SAME, MIRROR if chance.happens(0.6) else HALF_TURN), (height, width))


@functools.cache
def pictures() -> list[list[str]]:
    text = resources.files(__package__).joinpath("pictures.txt").read_text(encoding="utf-8")
    return [paragraph.splitlines()[1:] for paragraph in text.split("\n\n")[1:]]


def _picture(chance: Chance, height: int, width: int) -> Iterable[Cell]:
    rows = chance.pick(pictures())
    spare_rows, spare_columns = height - len(rows), width - len(rows[0])
    if min(spare_rows, spare_columns) < 0:
        return []
    top, left = ((spare + chance.below(2)) // 2 for spare in (spare_rows, spare_columns))
    return [(top + y, left + x) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "#"]


_PLANS: dict[Plan, float] = {
    _picture: 6,
    _room: 2,
    _twins: 2,
    _flats: 1.5,
    _river: 1,
    _stairs: 1,
    _slopes: 0.7,
    _gem: 0.7,
    _nest: 1,
    _lanes: 0.7,
    _slalom: 0.7,
    _spiral: 1,
    _pinwheel: 2,
    _ink_blot: 2,
}


def floor_plan(chance: Chance, height: int, width: int) -> int:
    """The walls of a plan, which may close off rooms and may have more tiles than the box."""
    plan = chance.weighted(_PLANS)
    sideways, flipped = (plan is not _picture and chance.happens(0.5) for _ in range(2))
    turn, size = TRANSPOSE if sideways else SAME, (height, width)
    cells = turn.cells(plan(chance, *turn.size(size)), turn.size(size))
    for image, wanted in ((UPSIDE_DOWN, flipped), (MIRROR, plan is not _picture and chance.happens(0.5))):
        cells = image.cells(cells, size) if wanted else cells
    return mask((row, column) for row, column in cells if 0 <= row < height and 0 <= column < width)
