"""A solution that goes on to grade the round."""

import contextlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from frogmill.babbage.solving import Inquiry
from solver.babbage.notation.missing_tile import Question
from solver.babbage.notation.sheet_question import SheetQuestion
from solver.babbage.rules.round import Round
from solver.babbage.search.sheets import SheetAnswer, solve_sheet
from solver.babbage.search.solution import MissingTileSolution, Solution, solve_missing
from solver.errors import BudgetError, InputError
from solver.limits import Deadline
from solver.messages import Message

if TYPE_CHECKING:  # a plain solve does not load the generator
    from generator.babbage.grading import Puzzle

_QUICK_CARDS = 10


@dataclass(frozen=True)
class Appraisal:
    """If it was `graded`, `puzzle` is None only when the time ran out, or where there is nothing to grade."""

    solution: Solution | MissingTileSolution
    graded: bool
    puzzle: "Puzzle | None"
    out_of_time: bool
    sheet: SheetAnswer | None = None  # of a question, whose `solution` is its round's

    def to_json(self) -> dict[str, Any]:
        fields = ("grade", "difficulty", *["tier"] * bool(self.puzzle and self.puzzle.tier)) if self.graded else ()
        grading = {field: getattr(self.puzzle, field, None) for field in fields}
        return self.solution.to_json() | grading | (self.sheet.to_json() if self.sheet else {})


def appraise(question: Question, asked: Inquiry, deadline: Deadline, *, grade: bool | None) -> Appraisal:
    """With `grade` None, it is graded if that is quick and apt: a grade says nothing of conditions or weights."""
    found: Solution | MissingTileSolution
    sheet = solve_sheet(question) if isinstance(question, SheetQuestion) else None
    if sheet and asked != Inquiry():
        raise InputError(Message("sheet.options"))
    if isinstance(question, Round | SheetQuestion):
        round = question if isinstance(question, Round) else question.round
        found, cards = asked.of_round(round, deadline.part()), len(round.cards)
        gradable, apt = cards > 0, found.complete and asked == Inquiry(top=asked.top, count=asked.count)
    elif asked == Inquiry():
        found, cards = solve_missing(question, deadline.part()), len(question.round.cards)
        gradable, apt = len(found.working) == 1, True
    else:
        raise InputError(Message("command.missing_tile_options"))
    graded, puzzle = apt and cards <= _QUICK_CARDS if grade is None else grade, None
    if graded and gradable:
        from generator.babbage.grading import grade_round

        with contextlib.suppress(BudgetError):
            puzzle = grade_round(question, deadline.part())
    return Appraisal(found, graded, puzzle, out_of_time=graded and gradable and not puzzle, sheet=sheet)
