"""Everything about a board that is being designed, sent as it is found."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from frogmill.web.handlers.exchange import board_record
from frogmill.web.handlers.requests import PuzzleText, Record, Report, RuledRequest, Seed
from generator.turtles.grading import grade_board
from solver.errors import BudgetError
from solver.limits import Deadline
from solver.turtles.coaching.diagnosis import diagnose
from solver.turtles.notation.reader import read_board
from solver.turtles.rules.board import Board, Layout
from solver.turtles.rules.settings import Rules, playable
from solver.turtles.search.report import Inquiry
from solver.turtles.search.solution import Answer, Solution
from solver.turtles.table.check import check_layout

_SOLVE_SECONDS = 30.0
_FURTHER_SECONDS = 10.0
_ALLOWED_FOR_HARDER = 3, 15_000_000  # changes and steps
_ALLOWED = {"unique": (4, 50_000_000), "tidy": (None, 200_000_000)}  # these end as soon as they succeed


class Question(RuledRequest, frozen=True):
    board: PuzzleText
    mode: Literal["one-card", "three-cards", "program", "frog"] = "one-card"


class Wish(RuledRequest, frozen=True):
    board: PuzzleText
    goal: Literal["plain", "frog", "saving", "unique", "tidy"]
    frog: bool = True
    seed: Seed | None = None


def improve(wish: Wish, deadline: Deadline, report: Report) -> Record:
    """A moment's search that leaves the board recognisable. It may be asked for again, to go further."""
    from generator.turtles.improving.improvement import make_brief  # the first answer on the site need not load it

    changes, steps = _ALLOWED.get(wish.goal, _ALLOWED_FOR_HARDER)
    board, fixed = read_board(wish.board), "turtle jewels"
    brief = make_brief(
        board, wish.goal, wish.rules, fixed=fixed, changes=changes, frog=wish.frog, steps=steps, seed=wish.seed
    )
    report({"stage": "improving"})
    return brief.carry_out(deadline, jobs=1).to_json()


def study(question: Question, deadline: Deadline, report: Report) -> Record:
    """Each record of progress holds all that is known so far, so the page only ever draws the latest."""
    board, rules = read_board(question.board), question.rules
    report({"stage": "checking"})
    check, boards = _checked(board, question, deadline.lasting(_FURTHER_SECONDS))
    known = board_record(board) | {"check": check}
    turtles: dict[str | None, Record] = {name: {"turtle": name} for name in boards}

    def tell(stage: str, name: str | None, **news: object) -> None:
        turtles[name] = turtles[name] | news
        report(known | {"turtles": list(turtles.values()), "stage": stage})

    best = {
        name: _solve(alone, rules, deadline.lasting(_SOLVE_SECONDS / len(boards)), partial(tell, "solving", name))
        for name, alone in boards.items()
    }
    for name, alone in boards.items():
        if answer := best[name]:
            tell("grading", name)
            tell("grading", name, **_grade(alone, deadline.lasting(_FURTHER_SECONDS / len(boards))))
            if name is None and (answer.bumps or not answer.fits_deck):
                found = Inquiry(playable(rules)).of_board(alone, deadline.lasting(_FURTHER_SECONDS), jobs=1)
                tell("grading", name, playable=_record(found.best))
    return known | {"turtles": list(turtles.values())}


def _checked(board: Board | Layout, question: Question, deadline: Deadline) -> tuple[Record, dict[str | None, Board]]:
    """The check, and the boards to solve by their turtle's name. A one-turtle board's is None."""
    if isinstance(board, Layout):
        check = check_layout(board, question.mode, question.rules, deadline)
        return check.to_json(), {player.turtle.label: board.alone(player) for player in board.players}
    verdict = diagnose(board, deadline)
    return verdict.to_json(), {} if verdict.solvable is False else {None: board}


def _solve(board: Board, rules: Rules, deadline: Deadline, tell: Callable[..., None]) -> Answer | None:
    def progress(found: Solution) -> None:
        tell(status=found.status.value, plain=_record(found.plain), frog=_record(found.frog))

    tell()
    progress(found := Inquiry(rules, on_progress=progress).of_board(board, deadline, jobs=1))
    return found.best


def _grade(board: Board, deadline: Deadline) -> Record:
    try:
        puzzle = grade_board(board, deadline)
    except BudgetError:
        return {"grade": None, "caveats": ()}
    return {"grade": puzzle.grade, "caveats": puzzle.caveats}


def _record(answer: Answer | None) -> Record | None:
    return answer.to_json() | {"route": answer.run.route} if answer else None
