"""Sets of cells as integers. Each row has a spare bit, so a step off the side lands on no cell."""

import functools
from collections.abc import Iterable, Iterator

from solver.turtles.rules.board import MAX_SIDE, Cell

ROW = MAX_SIDE + 1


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


@functools.lru_cache(maxsize=1 << 16)
def flood(cells: int, free: int) -> int:
    """The free cells that can be walked to from any of `cells`."""
    cells &= free
    while (wider := (cells | cells << 1 | cells >> 1 | cells << ROW | cells >> ROW) & free) != cells:
        cells = wider
    return cells


def nearest_first(start: int, cells: int) -> Iterator[int]:
    """The cells that can be walked to from `start`, in order of distance."""
    ring = start & cells
    while ring:
        yield from bits(ring)
        cells &= ~ring
        ring = around(ring) & cells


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


def regions(floor: int) -> list[int]:
    """The parts of the floor that can be walked about in."""
    found = []
    while floor:
        found.append(flood(floor & -floor, floor))
        floor &= ~found[-1]
    return found


def pieces(walls: int) -> list[int]:
    """The groups of walls that touch, at a side or a corner."""
    found = []
    while walls:
        piece = walls & -walls
        while (wider := near(piece) & walls) != piece:
            piece = wider
        found.append(piece)
        walls &= ~piece
    return found


def rings(start: int, floor: int) -> list[int]:
    """The cells at each walking distance from `start`."""
    found = []
    while start:
        found.append(start)
        floor &= ~start
        start = around(start) & floor
    return found
