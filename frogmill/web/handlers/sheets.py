"""Questions about a number sheet: what their desk shows, and marking a reply."""

from typing import Annotated

import msgspec

from frogmill import InputError
from frogmill.web.handlers.requests import PuzzleText, Record, Report, Request
from solver.babbage.coaching import wording
from solver.babbage.notation.sheet_question import SheetLine, SheetQuestion
from solver.babbage.rules.numbers import LARGEST
from solver.babbage.search.sheets import SheetAnswer, solve_sheet
from solver.limits import Deadline
from solver.messages import Message

_Number = Annotated[int, msgspec.Meta(ge=0, le=LARGEST)]


class FilledLine(Request, frozen=True):
    tile: str
    move: str
    result: _Number
    sigma: bool = False


class Filled(Request, frozen=True):
    start: _Number
    lines: tuple[FilledLine, ...]


class Replying(Request, frozen=True):
    """The `reply` is the question's sheet with its blanks filled in or, in `debug`, with one result changed."""

    question: PuzzleText
    reply: Filled


def desk_record(answer: SheetAnswer) -> Record:
    """To add to its round's record."""
    said = {"rules": wording.rules(answer.question), "hints": wording.hints(answer)}
    messages = {name: [message.to_json() for message in each] for name, each in said.items()}
    return answer.to_json() | messages | {"shows_cards": wording.shows_cards(answer.question)}


def mark(replying: Replying, deadline: Deadline, report: Report) -> Record:
    question, reply = SheetQuestion.from_id(replying.question), replying.reply
    moves = {(slot, str(move)): move for slot, tile in question.round.grid.items() for move in tile.moves}
    if len(reply.lines) != len(question.lines) or any((line.tile, line.move) not in moves for line in reply.lines):
        raise InputError(Message("page.refusal.field", field="reply"))
    lines = [SheetLine(line.tile, moves[line.tile, line.move], line.result, line.sigma) for line in reply.lines]
    right, line, verdict = wording.judge(solve_sheet(question), reply.start, lines)
    return {"right": right, "line": line, "verdict": verdict.to_json()}
