"""What the Mark screen shows of each kind of puzzle: what the child was given, the `key` as a cell, and a `pad`.

A pad is rows of keys. Each adds its `text` to the cell or, with `at`, puts it in the place of that word.
"""

from collections.abc import Iterable
from functools import singledispatch

from frogmill.web.handlers.requests import Record
from generator.kinds.base import Kind
from generator.kinds.chain import WriteChain
from generator.kinds.missing_tile import FindTile
from generator.kinds.program import WriteProgram, rows
from generator.kinds.question import AskAboutProgram
from generator.kinds.sheet import AskAboutSheet
from generator.kinds.table import PlayTogether
from solver.babbage.notation.sheet_question import BACK, FILL
from solver.babbage.rules.tiles import Move
from solver.messages import Message
from solver.turtles.questions.phrases import CHOICES
from solver.turtles.questions.question import BETWEEN, Task, spelling
from solver.turtles.questions.records import rows_of
from solver.turtles.rules.board import Heading, Pose
from solver.turtles.rules.program import Card, Program

_TICK, _FUNCTION = "✓", f"; {Card.FROG} = "
_ARROWS = dict(zip((Heading.UP, Heading.RIGHT, Heading.DOWN, Heading.LEFT), "↑→↓←", strict=True))
_DIGITS: list[list[Record]] = [[{"text": digit} for digit in row] for row in ("12345", "67890")]
_NUMBERS = [_DIGITS[0], [*_DIGITS[1], {"text": " ", "label": Message("page.mark.space").to_json()}]]


def _cards(frog: bool, **settings: int) -> list[Record]:
    return [{"text": card, "card": card, **settings} for card in Card if frog or card != Card.FROG]


def _writing(frog: bool) -> list[Record]:
    return _cards(frog) + [{"text": _FUNCTION, "label": Message("page.function_row").to_json()}] * frog


def _typed(program: Program) -> str:
    return program.main + (_FUNCTION + program.function if program.function else "")


def _move(slot: str, move: Move) -> str:
    return f"{slot} {move if move.operand is None else move.label}"


def _spaced(parts: Iterable[object]) -> str:
    return " ".join(f"{part:02}" if isinstance(part, int) else str(part) for part in parts)


@singledispatch
def desk_of(puzzle: Kind) -> Record:
    """A kind that is not named below is ticked by hand, or typed."""
    return {"key": _TICK, "pad": []}


@desk_of.register
def _program(puzzle: WriteProgram) -> Record:
    """A child who knows the frog may use it where the key does not."""
    program = puzzle.answer.program
    return {"board": str(puzzle.board), "key": _typed(program), "answer": rows(program), "pad": [_writing(frog=True)]}


@desk_of.register
def _question(puzzle: AskAboutProgram) -> Record:
    asked = puzzle.asked
    desk = {"board": str(puzzle.board), "programs": [*map(rows_of, asked.shown)]}
    answer, right = asked.answer, spelling(asked.program)
    if isinstance(answer, Pose):
        ways = [{"text": arrow, "heading": way.name.lower(), "at": 1} for way, arrow in _ARROWS.items()]
        key = f"{puzzle.board.cell_name(answer.cell)} {_ARROWS[answer.heading]}"
        return desk | {"key": key, "pad": [ways], "squares": True}
    if isinstance(answer, int):
        choices = [{"text": letter, "at": 0} for letter in CHOICES[: len(asked.shown)]]
        return desk | {"key": CHOICES[answer], "pad": [choices]}
    if asked.task is Task.FILL:
        return desk | {"key": "".join(right[spot] for spot in asked.spots), "pad": [_cards(puzzle.frog)]}
    if asked.task is Task.SHORTEN:
        return _program(puzzle) | desk
    main, function = (
        [{"text": f"{row}{n}", "card": card, "note": f"{row}{n}", "at": 0} for n, card in enumerate(cards, 1)]
        for row, cards in zip(("", Card.FROG), asked.shown[0].split(BETWEEN), strict=True)
    )
    spot = asked.spots[0]
    key = f"{(main[spot] if spot < len(main) else function[spot - len(main) - 1])['text']} {right[spot]}"
    return {"board": desk["board"], "key": key, "pad": [main + function, _cards(puzzle.frog, at=1)]}


@desk_of.register
def _table(puzzle: PlayTogether) -> Record:
    names = [{"text": f" {seat.name}: ", "label": seat.name.to_json()} for seat in puzzle.seats]
    programs = [f"{seat.name}: {_typed(seat.answer.program)}" for seat in puzzle.seats if seat.answer]
    key = _spaced(programs) if len(programs) == len(names) else _TICK
    return {"board": str(puzzle.layout), "key": key, "pad": [names, _writing(frog=True)]}


@desk_of.register
def _chain(puzzle: WriteChain) -> Record:
    targets = [{"kind": card.kind.value, "number": card.number} for card in puzzle.round.cards]
    key = _spaced(line.result for line in puzzle.chain.lines)
    return {"start": puzzle.round.start, "targets": targets, "key": key, "pad": _NUMBERS}


@desk_of.register
def _missing_tile(puzzle: FindTile) -> Record:
    tiles = [{"text": tile.label, "move": str(tile), "at": 0} for tile in puzzle.gap.choices]
    return _chain(puzzle) | {"key": puzzle.tile.label, "pad": [tiles]}


@desk_of.register
def _sheet(puzzle: AskAboutSheet) -> Record:
    asked, chain, wrong = puzzle.asked, puzzle.solved.chain, puzzle.solved.wrong
    desk: Record = puzzle.solved.to_json()["sheet"]
    if wrong:
        lines = [
            {"text": str(n), "label": Message("page.mark.line", n=n).to_json(), "at": 0}
            for n in range(1, len(asked.lines) + 1)
        ]
        return desk | {"key": f"{wrong.line} {wrong.result:02}", "pad": [lines, *_DIGITS]}
    if puzzle.task == FILL:
        columns: dict[str, list[Record]] = {}
        for slot, tile in puzzle.round.grid.items():
            keys = ({"text": f"{_move(slot, move)} ", "move": str(move), "note": slot} for move in tile.moves)
            columns.setdefault(slot[0], []).extend(keys)
        missing = (line for line, shown in zip(chain.lines, asked.lines, strict=True) if shown.move is None)
        return desk | {"key": _spaced(_move(line.tile, line.move) for line in missing), "pad": [*columns.values()]}
    if puzzle.task == BACK:
        return desk | {"key": f"{chain.start:02}", "pad": _DIGITS}
    return desk | {"key": _spaced(line.result for line in chain.lines), "pad": _NUMBERS}
