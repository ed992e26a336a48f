"""Whole boards: the grid with its coordinates, the sprites on it and any routes over them."""

from collections.abc import Mapping
from dataclasses import replace

from generator.printing.art.creatures import LOOKS
from generator.printing.art.garden import garden_art
from generator.printing.art.lettering import caption, letter
from generator.printing.art.pen import CELL, DETAIL, WHITE, Pen, box, document, moved, oval, turned
from generator.printing.art.route import route_art
from generator.printing.art.sprites import piece_name, sprite_art
from solver.turtles.rules.board import Board, Cell, Layout, Pose, Terrain, Tile, Turtle
from solver.turtles.rules.referee import Run

GUTTER = 46  # room for the coordinates, to the left and below
RIM = 6  # room for the frame, above and to the right
_NAME_HEIGHT = 66
_SURROUND = 12  # of a close-up


def _grid(pen: Pen, height: int, width: int, mat: str) -> str:
    across, down = width * CELL, height * CELL
    cells = [(x, y) for y in range(height) for x in range(width) if (x + height - y) % 2]
    shaded = "".join(f"M{x * CELL} {y * CELL}h{CELL}v{CELL}h-{CELL}Z" for x, y in cells)
    lines = [f"M{x * CELL} 0V{down}" for x in range(1, width)] + [f"M0 {y * CELL}H{across}" for y in range(1, height)]
    columns = (letter(pen, "ABCDEFGH"[x], (x + 0.5) * CELL, down + 27, 1.25) for x in range(width))
    rows = (letter(pen, str(height - y), -26, (y + 0.5) * CELL, 1.25) for y in range(height))
    return (
        pen.patch(box(0, 0, across, down), "#fffdf5")
        + pen.patch(shaded, "#f3f6e4")
        + mat
        + (pen.line("".join(lines), DETAIL, "#66756b") if lines else "")
        + pen.line(box(0, 0, across, down, 3), 7)
        + "".join((*columns, *rows))
    )


def _pieces(board: Terrain, art: dict[str, str]) -> list[tuple[Cell, str]]:
    tiles = (Tile.PUDDLE, Tile.STONE, Tile.ICE, Tile.CRATE)
    pieces = [(cell, art[tile.name.lower()]) for tile in tiles for cell in sorted(board.cells_of(tile))]
    players = [(who, start, [jewel]) for who, start, jewel in board.players] if isinstance(board, Layout) else []
    for who, start, jewels in [(None, board.start, sorted(board.jewels))] if isinstance(board, Board) else players:
        pieces += ((jewel, art[piece_name("jewel", who)]) for jewel in jewels)
        pieces.append((start.cell, turned(art[piece_name("turtle", who)], 90 * start.heading)))
    return pieces


def board_svg(
    board: Terrain,
    routes: Mapping[Turtle | None, Run] | None = None,
    *,
    save_ink: bool = False,
    named: bool = False,
    stop: Pose | None = None,
    garden: bool = False,
) -> str:
    """A whole SVG file. `routes` are by turtle, and a one-turtle board's is under None. `named` shows its name.

    At `stop` the turtle is drawn again, in a ring. A `garden` is pictures to colour in.
    """
    pen = Pen(save_ink)
    mat = garden_art(pen, board) if garden and isinstance(board, Board) else ""
    scene = [_grid(pen, board.height, board.width, mat)]
    scene += (moved(art, column * CELL, row * CELL) for (row, column), art in _pieces(board, sprite_art(save_ink)))
    scene += (route_art(pen, run, LOOKS[who].line) for who, run in (routes or {}).items())
    if stop:
        turtle = moved(turned(sprite_art(save_ink)["turtle"], 90 * stop.heading), 10, 10, 0.8)
        ring = pen.patch(oval(50, 50, 54), WHITE) + pen.line(oval(50, 50, 54), 8, "#d6336c")
        scene.append(moved(ring + turtle, stop.cell[1] * CELL, stop.cell[0] * CELL))
    top = RIM
    if named and board.name:
        scene.append(caption(board.name, board.width * CELL / 2, -24, board.width * CELL))
        top += _NAME_HEIGHT
    size = GUTTER + board.width * CELL + RIM, top + board.height * CELL + GUTTER
    return document(pen.patch(box(0, 0, *size), WHITE) + moved("".join(scene), GUTTER, top), *size, title=board.name)


def close_up(board: Board, run: Run, steps: int, save_ink: bool) -> str:
    """The part of a board that a run is about, with its first steps and the turtle where they leave it."""
    begun = replace(run, steps=run.steps[:steps])
    stop = begun.steps[-1].state.pose if steps else board.start
    whole = board_svg(board, {None: begun}, save_ink=save_ink, stop=stop)
    rows, columns = zip(*begun.route, *(cell for cell, _ in board.pieces()), strict=True)
    left, top = GUTTER + min(columns) * CELL - _SURROUND, RIM + min(rows) * CELL - _SURROUND
    width, height = ((max(axis) - min(axis) + 1) * CELL + 2 * _SURROUND for axis in (columns, rows))
    return document(moved(whole, -left, -top), width, height)
