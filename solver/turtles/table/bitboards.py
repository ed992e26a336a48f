"""Sets of cells as integers. Each row has a spare bit, so a step off the side lands on no cell."""

import functools
from collections.abc import Iterable, Iterator

from solver.turtles.board import MAX_SIDE, Cell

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
