"""Playing a board: its par, the referee's trace of a program, and hints."""

from dataclasses import replace
from typing import Annotated, Literal

import msgspec

from frogmill.web.handlers.exchange import board_record
from frogmill.web.handlers.questions import desk_record
from frogmill.web.handlers.requests import Grade, PuzzleText, Record, Report, Request, RuledRequest, Seed
from generator.turtles.boards import generate
from generator.turtles.grading import Puzzle, grade_board
from generator.turtles.posing import check_question
from generator.turtles.request import SCREEN_SIDES
from solver.errors import BudgetError, ImpossibleError, InputError
from solver.limits import Deadline
from solver.messages import Message
from solver.turtles.coaching.hint import next_card
from solver.turtles.coaching.trial import mark
from solver.turtles.notation.cards import read_program
from solver.turtles.notation.reader import no_board, read_board, read_list
from solver.turtles.questions.question import Question
from solver.turtles.rules import referee
from solver.turtles.rules.board import Board
from solver.turtles.rules.settings import Rules, bump_free
from solver.turtles.search.report import Inquiry
from solver.turtles.search.solution import Answer
from solver.turtles.table.layouts import is_shared, one_turtle

_PAR_SECONDS = 5.0
_MARKING_SECONDS = 2.0


class Choice(Request, frozen=True):
    board: PuzzleText | None = None
    grade: Grade | None = None
    seed: Seed | None = None
    laser: Literal["beam", "adjacent"] = "beam"
    task: Annotated[str, msgspec.Meta(max_length=40)] = "write"
    jewels: int = 1


class Attempt(RuledRequest, frozen=True):
    board: PuzzleText
    main: str = ""
    function: str = ""


def _board(text: str) -> Board:
    if is_shared(found := read_board(text)):
        raise InputError(Message("page.refusal.several_turtles"))
    return one_turtle(found)


def puzzle(choice: Choice, deadline: Deadline, report: Report) -> Record:
    if grade := choice.board is None and choice.grade:
        run: Record = {"seed": choice.seed, "jobs": 1, "stop": deadline.budget.stop}
        (found,) = generate(grade, task=choice.task, jewels=choice.jewels, size=SCREEN_SIDES.get(grade), **run)
    elif choice.board is not None and not choice.grade:
        try:
            found = grade_board(_board(choice.board), deadline.lasting(_PAR_SECONDS))
        except ImpossibleError:
            raise ImpossibleError(Message("page.refusal.impossible")) from None
        question = next(read_list(choice.board, None, no_board, asked=lambda asked: asked))
        if isinstance(question, Question):
            check_question(question, deadline.lasting(_PAR_SECONDS))
            found = replace(found, question=question)
    else:
        raise InputError(Message("page.refusal.board_or_grade"))
    answer = _answer_under(bump_free(Rules(choice.laser)), found, deadline.lasting(_PAR_SECONDS))
    record = board_record(found.board) | {"grade": found.grade, "par": answer.cards, "answer": answer.to_json()}
    return record | desk_record(found.question) if found.question else record


def _answer_under(rules: Rules, found: Puzzle, deadline: Deadline) -> Answer:
    """The booklet's answer, unless it needs a longer laser than the player has."""
    if referee.run(found.board, found.answer.program, rules).won:
        return found.answer
    if best := Inquiry(rules, frog=found.frog is not None).of_board(found.board, deadline, jobs=1).best:
        return best
    raise BudgetError(Message("grading.no_program"))


def run(attempt: Attempt, deadline: Deadline, report: Report) -> Record:
    board, program = _board(attempt.board), read_program(attempt.main, attempt.function)
    return mark(board, program, attempt.rules, deadline.lasting(_MARKING_SECONDS), compare=False).to_json()


def hint(attempt: Attempt, deadline: Deadline, report: Report) -> Record:
    board, program = _board(attempt.board), read_program(attempt.main, attempt.function)
    return next_card(board, program, attempt.rules, deadline.lasting(_PAR_SECONDS)).to_json()
