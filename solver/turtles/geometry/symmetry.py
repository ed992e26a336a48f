"""Rotations and mirror images of a board. They all have the same optima."""

import functools
from typing import NamedTuple

from solver.turtles.geometry.bitboards import bits, cell_of, mask
from solver.turtles.rules.board import MAX_SIDE, Board, Cell, Heading, Layout, Pose
from solver.turtles.rules.program import Program

_QUARTER_TURN = str.maketrans("^>v<", ">v<^")
_MIRROR = str.maketrans("<>", "><")
_LAST = MAX_SIDE - 1
_SWAP_TURNS = str.maketrans("LR", "RL")


def _spellings(board: Board) -> list[str]:
    rows, found = str(board).split("/"), []
    for _ in range(4):
        found += ["/".join(rows), "/".join(row[::-1] for row in rows).translate(_MIRROR)]
        rows = ["".join(column).translate(_QUARTER_TURN) for column in zip(*reversed(rows), strict=True)]
    return found


def symmetries(board: Board) -> list[Board]:
    """All eight images, the board itself first. Those at odd positions are mirrored, which swaps left and right."""
    return [Board.from_line(line, board.name) for line in _spellings(board)]


def canonical(board: Board) -> str:
    """One spelling for all eight images."""
    return min(_spellings(board))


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
