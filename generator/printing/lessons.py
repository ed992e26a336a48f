"""The worked examples on the how-to-play pages. The referees play them like any other answer."""

import itertools
from collections.abc import Sequence

from generator.printing.art.board import board_svg
from generator.printing.content import Entry, NumberEntry, Rivals
from generator.printing.style import PackStyle, words_in
from generator.printing.views.base import Data
from generator.printing.views.numbers import BLANK, NumberView, face
from solver.babbage.rules.chain import Chain, Line
from solver.babbage.rules.grid import PRINTED_GRID
from solver.babbage.rules.referee import replay
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Move, Operation, Tile
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Program
from solver.turtles.rules.settings import DEFAULT_RULES
from solver.turtles.search.solution import Answer

_BOARD = "..*./..../^..."
_STEPS = ["FF", "R", "FF"]
_SUMS = 12, (("A3", 5), ("B1", 10), ("A2", -2))  # the start, and each line's tile and step
_SUMS_REACH = 27
_SMALL_SUMS = 1, (("A3", 5), ("A2", 2), ("A1", 1))
_ALWAYS_SHOWN = ("+-1", "+-2", "+-5")  # so that the examples' tiles keep their slots
_OPTIONAL = {"multiply": {Operation.MULTIPLY, Operation.DIVIDE}, "swap": {Operation.SWAP}}
_TILES = {"add": "+-5", "multiply": "*/2", "swap": "swap", "become": "=22", "copy": "copy"}


def sample_tiles(style: PackStyle) -> Data:
    return {name: face(Tile.parse(tile), words_in(style.lang)) for name, tile in _TILES.items()} | {"blank": BLANK}


def _turtle_example(style: PackStyle) -> Data:
    board = Board.from_line(_BOARD)
    answer = Answer.refereed(board, Program("".join(_STEPS)), DEFAULT_RULES, 0)
    return {"board": board_svg(board, {None: answer.run}, save_ink=style.save_ink), "steps": _STEPS}


def _example_round(rounds: Sequence[Round], largest: int) -> tuple[Round, Chain]:
    """A round and its chain, on those printed tiles that the pack has: easy sums get an easy lesson."""
    start, sums = _SUMS if largest >= _SUMS_REACH else _SMALL_SUMS
    moves = [Move(Operation.ADD if step > 0 else Operation.SUBTRACT, abs(step)) for _, step in sums]
    results = list(itertools.accumulate((step for _, step in sums), initial=start))[1:]
    shown = {tile for round in rounds for _, tile in round.grid.items()} | {PRINTED_GRID[slot] for slot, _ in sums}
    shown |= {Tile.parse(tile) for tile in _ALWAYS_SHOWN}
    columns = {name: [tile for tile in column if tile in shown] for name, column in PRINTED_GRID.columns.items()}
    round = Round(start=start, lines=3, patrons=(results[0], results[-1]), grid=PRINTED_GRID.with_columns(columns))
    cards = (round.cards[0], None, round.cards[1])
    lines = tuple(map(Line, (slot for slot, _ in sums), moves, results, cards))
    return round, replay(round, Chain(start, lines))


def _number_lesson(style: PackStyle, entries: Sequence[Entry]) -> Data:
    """It teaches the pack's own limits, and no kind of tile that the pack never uses."""
    words = words_in(style.lang)
    rounds = [entry.round for entry in entries if isinstance(entry, NumberEntry)]
    largest = max(round.largest for round in rounds)
    round, chain = _example_round(rounds, largest)
    view = NumberView(NumberEntry(id="", grade=None, round=round, chain=chain, rivals=Rivals(0)), 0, style)
    example = view.puzzle()
    used = {move.operation for round in rounds for _, tile in round.grid.items() for move in tile.moves}
    kinds = ["add", *(kind for kind, operations in _OPTIONAL.items() if used & operations)]
    phrases = {"multiply": "multiply_exactly"} if all(round.exact_division for round in rounds) else {}
    tiles = sample_tiles(style)
    return {
        "example": example | {"written": view.lines(), "cards": [card | {"ticked": True} for card in example["cards"]]},
        "kinds": [
            {"tile": tiles[kind], "text": words(f"paper.how_to.babbage.{phrases.get(kind, kind)}")} for kind in kinds
        ],
        "range": [f"0–{largest}", words("paper.how_to.babbage.range", n=largest)],
    }


def how_to_play(game: str, style: PackStyle, entries: Sequence[Entry]) -> Data:
    if game == "babbage":
        return _number_lesson(style, entries)
    return {"example": _turtle_example(style)} if game == "turtles" else {}
