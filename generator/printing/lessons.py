"""The worked examples on the how-to-play pages. The referees play them like any other answer."""

from collections.abc import Sequence

from generator.printing.art.board import board_svg
from generator.printing.content import Entry, NumberEntry, Rivals
from generator.printing.style import PackStyle
from generator.printing.views.base import Data
from generator.printing.views.numbers import BLANK, NumberView, face
from generator.printing.words import words_in
from solver.babbage.chain import Chain, Line
from solver.babbage.grid import PRINTED_GRID
from solver.babbage.referee import replay
from solver.babbage.round import Round
from solver.babbage.tiles import Move, Operation, Tile
from solver.turtles.board import Board
from solver.turtles.program import Program
from solver.turtles.rules import DEFAULT_RULES
from solver.turtles.solution import Answer

_BOARD = "..*./..../^..."
_STEPS = ["FF", "R", "FF"]
_OPTIONAL = {"B4": ("multiply", {Operation.MULTIPLY, Operation.DIVIDE}), "A4": ("swap", {Operation.SWAP})}
_TILES = {"add": "+-5", "multiply": "*/2", "swap": "swap", "become": "=22", "copy": "copy"}


def sample_tiles(style: PackStyle) -> Data:
    return {name: face(Tile.parse(tile), words_in(style.lang)) for name, tile in _TILES.items()} | {"blank": BLANK}


def _turtle_example(style: PackStyle) -> Data:
    board = Board.from_line(_BOARD)
    answer = Answer.refereed(board, Program("".join(_STEPS)), DEFAULT_RULES, 0)
    return {"board": board_svg(board, {None: answer.run}, save_ink=style.save_ink), "steps": _STEPS}


def _number_example(style: PackStyle, entries: Sequence[Entry]) -> Data:
    """The printed tiles, less any kind that the pack never uses: easy sums get an easy lesson."""
    rounds = [entry.round for entry in entries if isinstance(entry, NumberEntry)]
    used = {move.operation for round in rounds for _, tile in round.grid.items() for move in tile.moves}
    unused = [slot for slot, (_, operations) in _OPTIONAL.items() if not used & operations]
    round = Round(start=12, lines=3, patrons=(17, 25), grid=PRINTED_GRID.without(*unused))
    lines = (
        Line("A3", Move(Operation.ADD, 5), 17, round.cards[0]),
        Line("B1", Move(Operation.ADD, 10), 27),
        Line("A2", Move(Operation.SUBTRACT, 2), 25, round.cards[1]),
    )
    entry = NumberEntry(id="", grade=None, round=round, chain=replay(round, Chain(12, lines)), rivals=Rivals(0))
    view = NumberView(entry, 0, style)
    example = view.puzzle()
    return example | {
        "written": view.lines(),
        "cards": [card | {"ticked": True} for card in example["cards"]],
        "kinds": ["add", *(kind for slot, (kind, _) in _OPTIONAL.items() if slot not in unused)],
    }


def how_to_play(game: str, style: PackStyle, entries: Sequence[Entry]) -> Data:
    if game == "babbage":
        return {"example": _number_example(style, entries), "tiles": sample_tiles(style)}
    return {"example": _turtle_example(style)} if game == "turtles" else {}
