"""Whole boards: the grid with its coordinates, the sprites on it and any routes over them."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.printing.art.creatures import LOOKS
from generator.printing.art.lettering import letter
from generator.printing.art.pen import CELL, DETAIL, WHITE, Pen, box, document, moved, turned
from generator.printing.art.route import route_art
from generator.printing.art.sprites import piece_name, sprite_art
from solver.turtles.board import Board, Layout, Tile, Turtle
from solver.turtles.referee import Run

GUTTER = 46  # room for the coordinates, to the left and below
RIM = 6  # room for the frame, above and to the right
Routes = Mapping[Turtle | None, Run]


class Placed(NamedTuple):
    sprite: str
    row: int
    column: int
    degrees: int = 0


def placed_sprites(board: Board | Layout) -> list[Placed]:
    tiles = (Tile.PUDDLE, Tile.STONE, Tile.ICE, Tile.CRATE)
    placed = [Placed(tile.name.lower(), *cell) for tile in tiles for cell in sorted(board.cells_of(tile))]
    for who, start, jewel in board.players if isinstance(board, Layout) else [(None, board.start, board.jewel)]:
        placed.append(Placed(piece_name("jewel", who), *jewel))
        placed.append(Placed(piece_name("turtle", who), *start.cell, 90 * start.heading))
    return placed


def picture_size(height: int, width: int) -> tuple[int, int]:
    """The width and height of the picture of a board with so many rows and columns."""
    return GUTTER + width * CELL + RIM, RIM + height * CELL + GUTTER


def grid_art(pen: Pen, height: int, width: int) -> str:
    """The empty board, with its top left corner at the origin."""
    across, down = width * CELL, height * CELL
    cells = [(x, y) for y in range(height) for x in range(width) if (x + height - y) % 2]
    shaded = "".join(f"M{x * CELL} {y * CELL}h{CELL}v{CELL}h-{CELL}Z" for x, y in cells)
    lines = [f"M{x * CELL} 0V{down}" for x in range(1, width)] + [f"M0 {y * CELL}H{across}" for y in range(1, height)]
    columns = (letter(pen, "ABCDEFGH"[x], (x + 0.5) * CELL, down + 27, 1.25) for x in range(width))
    rows = (letter(pen, str(height - y), -26, (y + 0.5) * CELL, 1.25) for y in range(height))
    return (
        pen.patch(box(0, 0, across, down), "#fffdf5")
        + pen.patch(shaded, "#f3f6e4")
        + pen.line("".join(lines), DETAIL, "#66756b")
        + pen.line(box(0, 0, across, down, 3), 7)
        + "".join((*columns, *rows))
    )


def routes_art(pen: Pen, routes: Routes) -> str:
    return "".join(route_art(pen, run, LOOKS[who].line) for who, run in routes.items())


def framed(art: str, height: int, width: int) -> str:
    """Art in a board's coordinates, as a whole SVG file the size of that board's picture."""
    return document(moved(art, GUTTER, RIM), *picture_size(height, width))


def board_svg(board: Board | Layout, routes: Routes | None = None, *, save_ink: bool = False) -> str:
    """A whole SVG file. `routes` are by turtle, and a one-turtle board's is under None."""
    pen, art = Pen(save_ink), sprite_art(save_ink)
    pieces = (
        moved(turned(art[sprite], degrees), column * CELL, row * CELL)
        for sprite, row, column, degrees in placed_sprites(board)
    )
    scene = grid_art(pen, board.height, board.width) + "".join(pieces) + routes_art(pen, routes or {})
    size = picture_size(board.height, board.width)
    return document(pen.patch(box(0, 0, *size), WHITE) + moved(scene, GUTTER, RIM), *size, title=board.name)
