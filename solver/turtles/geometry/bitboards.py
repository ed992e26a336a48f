"""Sets of cells as integers. Each row has a spare bit, so a step off the side lands on no cell."""

import functools
from collections.abc import Callable, Iterable, Iterator

from solver.turtles.rules.board import MAX_SIDE, Cell, Terrain

ROW = MAX_SIDE + 1
Spread = Callable[[int], int]  # from cells to their neighbours


def bit(cell: Cell) -> int:
    return 1 << cell[0] * ROW + cell[1]


def mask(cells: Iterable[Cell]) -> int:
    return sum(map(bit, cells))


def cell_of(single: int) -> Cell:
    return divmod(single.bit_length() - 1, ROW)


def bits(cells: int) -> Iterator[int]:
    """Each cell of a set, as a set of one."""
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest


def shifted(cells: int, heading: int) -> int:
    """The cells one step along a `Heading`."""
    distance = 1 if heading & 1 else ROW
    return cells << distance if heading in (1, 2) else cells >> distance


def around(cells: int) -> int:
    """The neighbours of the cells."""
    return cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


@functools.cache
def block(top: int, left: int, bottom: int, right: int) -> int:
    """A filled rectangle, its last row and column included."""
    return mask((row, column) for row in range(top, bottom + 1) for column in range(left, right + 1))


def cells_of(cells: int) -> frozenset[Cell]:
    return frozenset(map(cell_of, bits(cells)))


def near(cells: int) -> int:
    """The cells and all that touch them, corners included."""
    wide = cells | cells << 1 | cells >> 1
    return (wide | wide << ROW | wide >> ROW) & block(0, 0, MAX_SIDE - 1, MAX_SIDE - 1)


@functools.cache
def along(step: int) -> Spread:
    """To the next cells in a row, for a step of 1, or in a column, for `ROW`."""
    return lambda cells: cells << step | cells >> step


def rings(start: int, floor: int, spread: Spread = around) -> Iterator[int]:
    """The flood fill: `start`, and then the cells of the floor at each further distance from it."""
    while start:
        yield start
        floor &= ~start
        start = spread(start) & floor


@functools.lru_cache(maxsize=1 << 16)
def flood(cells: int, floor: int, spread: Spread = around) -> int:
    """The floor that can be walked to from any of `cells`."""
    return sum(rings(cells & floor, floor, spread))


def regions(cells: int, spread: Spread = around) -> list[int]:
    """The parts that the cells fall into. With `near`, cells that touch at a corner are joined."""
    found = []
    while cells:
        found.append(flood(cells & -cells, cells, spread))
        cells &= ~found[-1]
    return found


def floor_of(terrain: Terrain, walls: Iterable[Cell] = ()) -> int:
    return block(0, 0, terrain.height - 1, terrain.width - 1) & ~mask(walls)
