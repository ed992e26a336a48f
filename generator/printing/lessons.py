"""The worked examples on the how-to-play pages. The referees play them like any other answer."""

from generator.printing.art.board import board_svg
from generator.printing.content import NumberEntry, Rivals
from generator.printing.style import PackStyle
from generator.printing.views.base import Data
from generator.printing.views.numbers import BLANK, NumberView, face
from generator.printing.words import words_in
from solver.babbage.chain import Chain, Line
from solver.babbage.referee import replay
from solver.babbage.round import Round
from solver.babbage.tiles import Move, Operation, Tile
from solver.turtles.board import Board
from solver.turtles.program import Program
from solver.turtles.rules import DEFAULT_RULES
from solver.turtles.solution import Answer

_BOARD = "..*./..../^..."
_STEPS = ["FF", "R", "FF"]
_TILES = {"add": "+-5", "multiply": "*/2", "swap": "swap", "become": "=22", "copy": "copy"}


def sample_tiles(style: PackStyle) -> Data:
    return {name: face(Tile.parse(tile), words_in(style.lang)) for name, tile in _TILES.items()} | {"blank": BLANK}


def _turtle_example(style: PackStyle) -> Data:
    board = Board.from_line(_BOARD)
    answer = Answer.refereed(board, Program("".join(_STEPS)), DEFAULT_RULES, 0)
    return {"board": board_svg(board, {None: answer.run}, save_ink=style.save_ink), "steps": _STEPS}


def _number_example(style: PackStyle) -> Data:
    round = Round(start=55, lines=3, patrons=(60, 29))
    lines = (
        Line("A3", Move(Operation.ADD, 5), 60, round.cards[0]),
        Line("B4", Move(Operation.DIVIDE, 2), 30),
        Line("A1", Move(Operation.SUBTRACT, 1), 29, round.cards[1]),
    )
    entry = NumberEntry(id="", grade=None, round=round, chain=replay(round, Chain(55, lines)), rivals=Rivals(0))
    view = NumberView(entry, 0, style)
    example = view.puzzle()
    return example | {"written": view.lines(), "cards": [card | {"ticked": True} for card in example["cards"]]}


def how_to_play(game: str, style: PackStyle) -> Data:
    examples = {"turtles": _turtle_example, "babbage": _number_example}
    return {"example": examples[game](style) if game in examples else None, "tiles": sample_tiles(style)}
