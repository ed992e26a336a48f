"""A board being drawn. Sets of cells are bitboards, since builders try thousands of shapes."""

import functools
from typing import NamedTuple

from generator.chance import Chance
from solver.turtles.board import BOX, MAX_SIDE, Board, Cell, Heading, Pose, Tile
from solver.turtles.table.bitboards import ROW, around, bits, cell_of, flood, mask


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


def any_of(chance: Chance, cells: int) -> int:
    """One cell of a set, or none of an empty one."""
    return chance.pick(list(bits(cells))) if cells else 0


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


def heart(room: int) -> int:
    """The cells that are furthest from the room's walls."""
    while inner := room & room << 1 & room >> 1 & room << ROW & room >> ROW:
        room = inner
    return room


def rings(start: int, floor: int) -> list[int]:
    """The cells at each walking distance from `start`."""
    found = []
    while start:
        found.append(start)
        floor &= ~start
        start = around(start) & floor
    return found


def strokes(walls: int) -> int:
    """About how many straight lines it takes to draw the walls. The fewer, the quicker they are to see and set up."""
    count, left = 0, walls
    for steps in ((1, ROW), (ROW + 1, ROW - 1)):  # rows and columns, then diagonals through what is left
        lines = [left & (left << step | left >> step) for step in steps]
        count += sum((line & ~(line << step)).bit_count() for line, step in zip(lines, steps, strict=True))
        left &= ~(lines[0] | lines[1])
    return count + left.bit_count()


class Sketch(NamedTuple):
    """The tiles on a board of a given size."""

    height: int
    width: int
    stone: int = 0
    ice: int = 0
    crates: int = 0

    @property
    def area(self) -> int:
        return block(0, 0, self.height - 1, self.width - 1)

    @property
    def tiles(self) -> int:
        return self.stone | self.ice | self.crates

    @property
    def floor(self) -> int:
        return self.area & ~self.tiles

    @property
    def fits_box(self) -> bool:
        return all(self.has(tile) <= most for tile, most in BOX.items())

    def has(self, tile: Tile) -> int:
        """How many there are of a tile."""
        return {Tile.STONE: self.stone, Tile.ICE: self.ice, Tile.CRATE: self.crates}[tile].bit_count()

    def painted(self, cells: int, tile: Tile) -> "Sketch":
        """A copy with these cells changed."""
        return Sketch(
            self.height,
            self.width,
            self.stone | cells if tile is Tile.STONE else self.stone & ~cells,
            self.ice | cells if tile is Tile.ICE else self.ice & ~cells,
            self.crates | cells if tile is Tile.CRATE else self.crates & ~cells,
        )

    def board(self, start: int, heading: int, jewel: int) -> Board:
        return Board(
            height=self.height,
            width=self.width,
            stone=cells_of(self.stone),
            ice=cells_of(self.ice),
            crates=cells_of(self.crates),
            start=Pose(cell_of(start), Heading(heading)),
            jewel=cell_of(jewel),
        )
