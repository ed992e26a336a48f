"""Rotations and mirror images of a board. They all have the same optima."""

import functools
from collections.abc import Iterable
from typing import NamedTuple

from solver.turtles.geometry.bitboards import cells_of, mask
from solver.turtles.rules.board import MAX_SIDE, Board, Cell, Heading, Layout, Pose
from solver.turtles.rules.program import Program

_SWAP_TURNS = str.maketrans("LR", "RL")
_TILES = ("stone", "ice", "crates", "puddles")
Size = tuple[int, int]  # height and width
_WHOLE = (MAX_SIDE, MAX_SIDE)


class Image(NamedTuple):
    """Mirror left to right or not, then make so many quarter turns clockwise. `size` is the board's before that."""

    quarters: int
    mirrored: bool = False

    @functools.cache  # noqa: B019, since there are only eight images
    def cell(self, cell: Cell, size: Size = _WHOLE) -> Cell:
        height, width = size
        row, column = cell[0], width - 1 - cell[1] if self.mirrored else cell[1]
        for _ in range(self.quarters):
            row, column, height, width = column, height - 1 - row, width, height
        return row, column

    def cells(self, cells: Iterable[Cell], size: Size = _WHOLE) -> frozenset[Cell]:
        return frozenset([self.cell(cell, size) for cell in cells])

    def pose(self, pose: Pose, size: Size = _WHOLE) -> Pose:
        heading = Heading(-pose.heading % 4) if self.mirrored else pose.heading
        return Pose(self.cell(pose.cell, size), heading.turned(self.quarters))

    def size(self, size: Size) -> Size:
        return size[::-1] if self.quarters % 2 else size

    def board(self, board: Board) -> Board:
        size = board.height, board.width
        height, width = self.size(size)
        tiles = {name: self.cells(getattr(board, name), size) for name in _TILES}
        start, jewel = self.pose(board.start, size), self.cell(board.jewel, size)
        more = self.cells(board.more_jewels, size)
        return Board(height=height, width=width, name=board.name, start=start, jewel=jewel, more_jewels=more, **tiles)

    def program(self, program: Program) -> Program:
        swap = _SWAP_TURNS if self.mirrored else {}
        return Program(program.main.translate(swap), program.function.translate(swap))


Symmetry = tuple[Image, ...]  # a group of images, beginning with the one that changes nothing

EVERY_IMAGE = tuple(Image(quarters, mirrored) for mirrored in (False, True) for quarters in range(4))
ROTATIONS = EVERY_IMAGE[:4]
SAME, HALF_TURN = Image(0), Image(2)
MIRROR, UPSIDE_DOWN, TRANSPOSE = Image(0, True), Image(2, True), Image(3, True)


def with_images(cells: Iterable[Cell], symmetry: Symmetry, size: Size = _WHOLE) -> set[Cell]:
    return {image.cell(cell, size) for cell in cells for image in symmetry}


@functools.lru_cache(maxsize=4096)
def repeated(cells: int, symmetry: Symmetry) -> int:
    """A bitboard together with its images."""
    return mask(with_images(cells_of(cells), symmetry))


def is_symmetric(cells: frozenset[Cell]) -> bool:
    """Whether a shape is its own mirror image, either way, or its own half turn."""
    if not cells:
        return False
    rows, columns = (min(axis) + max(axis) + 1 for axis in zip(*cells, strict=True))
    return any(cells == image.cells(cells, (rows, columns)) for image in (MIRROR, UPSIDE_DOWN, HALF_TURN))


def canonical(board: Board | Layout) -> tuple[object, ...]:
    """The same for boards that differ only by turning, mirroring or which turtle sits where."""
    size = board.height, board.width
    if isinstance(board, Board):
        players = [(board.start, jewel) for jewel in board.jewels]
    else:
        players = [player[1:] for player in board.players]
    return min(
        (
            image.size(size),
            tuple(sorted((image.pose(start, size), image.cell(jewel, size)) for start, jewel in players)),
            *(mask(image.cells(getattr(board, name), size)) for name in _TILES),
        )
        for image in EVERY_IMAGE
    )
