"""Pictures to colour in, for a board that has no tiles. They lie under the grid, away from the route."""

import itertools

from generator.chance import Chance
from generator.printing.art.pen import CELL, DETAIL, WHITE, Pen, mirrored, moved, oval, turned
from solver.turtles.rules.board import Board, Cell

_SIDES = (3, 3, 2, 2, 2, 1, 1)  # of the pictures, in cells
_PETAL = "M50 40C36 26 40 8 50 8S64 26 50 40Z"
_WINGS = ["M48 46C40 14 10 8 8 26S22 54 48 52Z", "M48 54C22 52 12 68 20 82S46 80 48 58Z"]

# Each picture is the parts to colour, from the back to the front, and then its lines.
_PICTURES: dict[str, tuple[list[str], str]] = {
    "tulip": (
        [
            "M50 92C30 90 18 76 18 60C36 62 48 74 50 92ZM50 92C70 90 82 76 82 60C64 62 52 74 50 92Z",
            "M38 26 50 8 62 26 50 50Z",
            "M28 14C46 20 56 36 50 54C32 54 24 36 28 14Z",
            "M72 14C54 20 44 36 50 54C68 54 76 36 72 14Z",
        ],
        "M50 54V93",
    ),
    "snail": (
        ["M6 82C20 72 56 74 68 68V48A11 11 0 0 1 90 48C92 70 86 84 68 84Z", oval(40, 50, 28)],
        "M40 50a4 4 0 0 1 8 0a9 9 0 0 1-18 0a14.5 14.5 0 0 1 29 0a20 20 0 0 1-32 16"
        "M75 38 71 24M84 38 89 25M75 48v1M84 48v1M76 56q4 4 8 0",
    ),
    "toadstool": (
        [
            "M38 54C38 70 34 80 32 90Q50 95 68 90C66 80 62 70 62 54Z",
            "M8 52C10 24 30 10 50 10S90 24 92 52Q50 64 8 52Z",
            oval(28, 38, 8) + oval(52, 24, 7) + oval(73, 40, 8) + oval(50, 46, 5),
        ],
        "M44 71v1M56 71v1M45 79q5 5 10 0",
    ),
    "ladybird": (
        [oval(50, 28, 16), oval(50, 58, 34), "".join(oval(x, y, 7) for x in (34, 66) for y in (48, 70))],
        "M50 24V92M43 14 36 6M57 14 64 6M44 19v1M56 19v1",
    ),
    "bird": (
        [
            "M28 54 5 40 10 66 30 70Z",
            "M82 28 96 35 82 41Z",
            "M20 58C34 54 44 48 47 32A18 18 0 0 1 83 34C86 62 70 78 50 78C36 78 24 70 20 58Z",
            "M34 58C46 58 54 48 62 52C68 66 46 74 34 58Z",
        ],
        "M70 30v1M46 78V91h7M58 77V91h7",
    ),
}


def _drawn(pen: Pen, side: int) -> list[str]:
    """Each picture in one cell, with lines that will be thin when it is enlarged to `side` cells."""
    width = DETAIL / side

    def outlined(*parts: str) -> str:
        return "".join(pen.shape(part, WHITE, width) for part in parts)

    wings = outlined(*_WINGS, oval(26, 32, 8), oval(32, 70, 6)) + pen.line("M48 28Q46 14 38 10", width)
    return [
        "".join(turned(outlined(_PETAL), 45 * index) for index in range(8)) + outlined(oval(50, 50, 13)),
        wings + mirrored(wings) + outlined(oval(50, 56, 5, 24), oval(50, 32, 6.5)),
        *(outlined(*parts) + pen.line(lines, width) for parts, lines in _PICTURES.values()),
    ]


def _square(corner: Cell, side: int) -> set[Cell]:
    row, column = corner
    return set(itertools.product(range(row, row + side), range(column, column + side)))


def garden_art(pen: Pen, board: Board) -> str:
    """The same for a board every time. Pictures keep off the direct ways if they can, not to look like obstacles."""
    chance, art, pieces = Chance(board), "", {cell for cell, _ in board.pieces()}
    between = set(itertools.product(*(range(min(axis), max(axis) + 1) for axis in zip(*pieces, strict=True))))
    free = set(board.cells()) - pieces
    for side, picture in zip(_SIDES, chance.shuffled(range(len(_SIDES))), strict=True):
        corners = [corner for corner in sorted(free) if _square(corner, side) <= free]
        aside = [corner for corner in corners if not _square(corner, side) & between]
        if choices := aside or corners * (side < max(_SIDES)):
            row, column = corner = chance.pick(choices)
            free -= _square(corner, side)
            art += moved(_drawn(pen, side)[picture], column * CELL, row * CELL, side)
    return art
