"""A board being drawn. Sets of cells are bitboards, since builders try thousands of shapes."""

from typing import NamedTuple

from generator.chance import Chance
from solver.turtles.geometry.bitboards import ROW, bits, block, cell_of, cells_of
from solver.turtles.rules.board import BOX_TILES, Board, Heading, Pose, Tile


def any_of(chance: Chance, cells: int) -> int:
    """One cell of a set, or none of an empty one."""
    return chance.pick(list(bits(cells))) if cells else 0


def heart(room: int) -> int:
    """The cells that are furthest from the room's walls."""
    while inner := room & room << 1 & room >> 1 & room << ROW & room >> ROW:
        room = inner
    return room


def strokes(walls: int) -> int:
    """About how many straight lines it takes to draw the walls. The fewer, the quicker they are to see and set up."""
    count, left = 0, walls
    for one, other in ((1, ROW), (ROW + 1, ROW - 1)):  # rows and columns, then diagonals through what is left
        line, cross = left & (left << one | left >> one), left & (left << other | left >> other)
        count += (line & ~(line << one)).bit_count() + (cross & ~(cross << other)).bit_count()
        left &= ~(line | cross)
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
        return all(self.has(tile) <= most for tile, most in BOX_TILES.items())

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

    def board(self, start: int, heading: int, jewels: int) -> Board:
        return Board(
            height=self.height,
            width=self.width,
            stone=cells_of(self.stone),
            ice=cells_of(self.ice),
            crates=cells_of(self.crates),
            start=Pose(cell_of(start), Heading(heading)),
            jewel=cell_of(jewels),
            more_jewels=cells_of(jewels) - {cell_of(jewels)},
        )
