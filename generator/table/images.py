"""Turning and mirroring the full board. Players whose puzzles are images of each other have the same par."""

import functools
from typing import NamedTuple

from solver.turtles.board import MAX_SIDE, Cell, Heading, Layout, Pose
from solver.turtles.program import Program
from solver.turtles.table.bitboards import bits, cell_of, mask

_LAST = MAX_SIDE - 1
_SWAP_TURNS = str.maketrans("LR", "RL")


class Image(NamedTuple):
    """Mirror left to right or not, then make so many quarter turns clockwise."""

    quarters: int
    mirrored: bool = False

    def cell(self, cell: Cell) -> Cell:
        row, column = cell[0], _LAST - cell[1] if self.mirrored else cell[1]
        for _ in range(self.quarters):
            row, column = column, _LAST - row
        return row, column

    def pose(self, pose: Pose) -> Pose:
        heading = Heading(-pose.heading % 4) if self.mirrored else pose.heading
        return Pose(self.cell(pose.cell), heading.turned(self.quarters))

    def program(self, program: Program) -> Program:
        swap = _SWAP_TURNS if self.mirrored else {}
        return Program(program.main.translate(swap), program.function.translate(swap))


Symmetry = tuple[Image, ...]  # a group of images, beginning with the one that changes nothing

EVERY_IMAGE = tuple(Image(quarters, mirrored) for mirrored in (False, True) for quarters in range(4))
TWOFOLD: dict[Symmetry, float] = {  # each with how often to choose it
    (Image(0), Image(2)): 4,
    (Image(0), Image(0, True)): 2,
    (Image(0), Image(1, True)): 1,
}
FOURFOLD: dict[Symmetry, float] = {
    (Image(0), Image(2), Image(1), Image(3)): 4,
    (Image(0), Image(2), Image(0, True), Image(2, True)): 2,
    (Image(0), Image(2), Image(1, True), Image(3, True)): 1,
}


@functools.lru_cache(maxsize=4096)
def repeated(cells: int, symmetry: Symmetry) -> int:
    """A bitboard together with its images."""
    return mask({image.cell(cell_of(cell)) for cell in bits(cells) for image in symmetry})


def canonical_layout(layout: Layout) -> tuple[object, ...]:
    """The same for layouts that differ only by turning, mirroring or which turtle sits where."""
    tiles = (layout.stone, layout.ice, layout.crates, layout.puddles)
    return min(
        (
            *(tuple(sorted(map(image.cell, cells))) for cells in tiles),
            tuple(sorted((image.pose(start), image.cell(jewel)) for _, start, jewel in layout.players)),
        )
        for image in EVERY_IMAGE
    )
