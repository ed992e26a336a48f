"""Rows of symbols to and from a board, and the JSON fields that name a board."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from solver.errors import InputError, LimitError
from solver.messages import Message, joined, listed
from solver.turtles.notation.ids import board_id
from solver.turtles.notation.phrases import turtle_name
from solver.turtles.rules.board import (
    ARROWS,
    JEWEL,
    MAX_JEWELS,
    MAX_SIDE,
    Board,
    Cell,
    Heading,
    Layout,
    Player,
    Pose,
    Tile,
    Turtle,
)

_NUMBERS = ("", *(f"{turtle:d}" for turtle in Turtle))
_PIECES = frozenset(number + piece for number in _NUMBERS for piece in ARROWS + JEWEL)
SYMBOLS = _PIECES | {tile.value for tile in Tile}


class Row(NamedTuple):
    """The symbols of one row, and the line of the text that they are on."""

    symbols: Sequence[str]
    line: int


def board_from_rows(rows: Sequence[Row], name: str = "") -> Board | Layout:
    """A `Layout` if the turtles are numbered, and otherwise a `Board`."""
    _check_symbols(rows)
    _check_shape(rows)
    cells: defaultdict[str, list[Cell]] = defaultdict(list)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row.symbols):
            cells[symbol].append((y, x))
    pieces = sorted((cell, symbol) for symbol in _PIECES.intersection(cells) for cell in cells[symbol])
    numbers = sorted({symbol[:-1] for _, symbol in pieces}) or [""]
    if len(numbers) > 1 and not numbers[0]:
        (y, _), symbol = next(piece for piece in pieces if len(piece[1]) == 1)
        raise InputError(Message("board.unnumbered", symbol=symbol), line=rows[y].line)
    players = tuple(_player(number, pieces, rows) for number in numbers)
    height, width = len(rows), len(rows[0].symbols)
    fields = {"stone": Tile.STONE, "ice": Tile.ICE, "crates": Tile.CRATE, "puddles": Tile.PUDDLE}
    tiles = {field: frozenset(cells[tile]) for field, tile in fields.items()}
    if numbers[0]:
        return Layout(height=height, width=width, name=name, players=players, **tiles)
    if len(jewels := cells[JEWEL]) > MAX_JEWELS:
        cause = Message("board.many_jewels", n=len(jewels), most=MAX_JEWELS)
        raise LimitError(cause, line=rows[jewels[MAX_JEWELS][0]].line)
    (_, start, jewel), more = players[0], frozenset(jewels[1:])
    return Board(height=height, width=width, name=name, start=start, jewel=jewel, more_jewels=more, **tiles)


def _check_symbols(rows: Sequence[Row]) -> None:
    for y, (symbols, line) in enumerate(rows):
        if SYMBOLS.issuperset(symbols):
            continue
        x, symbol = next((x, symbol) for x, symbol in enumerate(symbols) if symbol not in SYMBOLS)
        may_be_title = y == 0 and len(rows) > 1 and len(symbols) != len(rows[1].symbols)
        advice = Message(f"board.advice.{'number' if symbol.isdigit() else 'title' if may_be_title else 'legend'}")
        raise InputError(Message("board.symbol", symbol=repr(symbol[:20]), at=_at((y, x)), advice=advice), line=line)


def _at(cell: Cell) -> Message:
    return Message("board.at", row=cell[0] + 1, column=cell[1] + 1)


def _check_shape(rows: Sequence[Row]) -> None:
    widths = [len(row.symbols) for row in rows]
    width = max(widths[: MAX_SIDE + 1], key=widths.count)
    if width > MAX_SIDE:
        raise LimitError(Message("board.too_wide", width=width, most=MAX_SIDE), line=rows[0].line)
    for y, row in enumerate(rows):
        if widths[y] != width:
            cause = Message("board.ragged", row=y + 1, n=widths[y], other=widths.index(width) + 1, width=width)
            raise InputError(cause, line=row.line)
    if len(rows) > MAX_SIDE:
        raise LimitError(Message("board.too_high", most=MAX_SIDE), line=rows[MAX_SIDE].line)


def _player(number: str, pieces: list[tuple[Cell, str]], rows: Sequence[Row]) -> Player:
    turtle = Turtle(int(number or 1))
    own = [(cell, symbol[-1]) for cell, symbol in pieces if symbol[:-1] == number]

    def first(piece: str, symbols: str, several: bool = False) -> tuple[Cell, str]:
        found = [(cell, symbol) for cell, symbol in own if symbol in symbols]
        if len(found) == 1 or (found and several):
            return found[0]
        what = Message(f"word.{piece}")
        what = Message("board.whose", piece=what, turtle=turtle_name(turtle)) if number else what
        if not found:
            marks = joined((number + symbol for symbol in symbols), "or")
            raise InputError(Message("board.no_piece", piece=what, marks=marks), line=rows[0].line)
        cause = Message("board.two_pieces", piece=what, places=listed(_at(cell) for cell, _ in found[:2]))
        cause = cause if number else Message("board.advice.players", cause=cause)
        raise InputError(cause, line=rows[found[1][0][0]].line)

    cell, arrow = first("turtle", ARROWS)
    return Player(turtle, Pose(cell, Heading(ARROWS.index(arrow))), first("jewel", JEWEL, several=not number)[0])


def board_text(board: Board | Layout) -> str:
    """The board as it is saved in a file, with its name. `str(board)` is the one-line form."""
    name = " ".join(board.name.split())
    if isinstance(board, Layout):
        rows = [" ".join(symbol.rjust(2) for symbol in row) for row in board.symbols()]
    else:
        rows = ["".join(row) for row in board.symbols()]
    return "".join(f"{line}\n" for line in ([f"name: {name}"] if name else []) + rows)


def board_record(board: Board | Layout) -> dict[str, Any]:
    return {
        "board": str(board),
        "name": board.name or None,
        "id": board_id(board),
        "tiles_over_box": {tile.name.lower(): count for tile, count in board.tiles_over_box().items()},
    }


def pose_record(pose: Pose) -> dict[str, Any]:
    return {"cell": list(pose.cell), "heading": pose.heading.name.lower()}
