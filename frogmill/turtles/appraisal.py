"""A report that goes on to grade the board, or to say why it is impossible."""

import contextlib
import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from solver.errors import BudgetError, ImpossibleError
from solver.limits import Deadline, Status
from solver.turtles.rules.board import Board
from solver.turtles.search.report import Inquiry, Report

if TYPE_CHECKING:  # a plain solve loads neither
    from generator.turtles.grading import Puzzle
    from solver.turtles.coaching.diagnosis import Verdict


@dataclass(frozen=True)
class Appraisal(Report):
    """If it was `graded`, `puzzle` is None only for a board with no program, or none in time."""

    graded: bool = False
    puzzle: "Puzzle | None" = None
    verdict: "Verdict | None" = None

    def to_json(self, *, statistics: bool = False) -> dict[str, Any]:
        found = self.puzzle.to_json() if self.puzzle else {}
        fields = ("grade", "par", "difficulty", "features", "caveats", *{"tier"} & found.keys()) if self.graded else ()
        return super().to_json(statistics=statistics) | {field: found.get(field) for field in fields}


@dataclass(frozen=True)
class Appraising(Inquiry):
    """Both use what the searches leave of the time limit, and grading at most `grade_seconds` of that."""

    grade_seconds: float = 0
    explain: bool = False

    def of_board(self, board: Board, deadline: Deadline, jobs: int) -> Appraisal:
        report, puzzle, verdict = super().of_board(board, deadline, jobs), None, None
        impossible = report.status is Status.UNSOLVABLE and not report.short_of_cards
        if self.explain and impossible:
            from solver.turtles.coaching.diagnosis import diagnose

            verdict = diagnose(board, deadline.part())
        if self.grade_seconds and not impossible:
            from generator.turtles.grading import grade_board

            left = math.inf if deadline.seconds_left is None else deadline.seconds_left
            with contextlib.suppress(BudgetError, ImpossibleError):
                puzzle = grade_board(board, deadline.lasting(min(left, self.grade_seconds)))
        return Appraisal(**vars(report), graded=bool(self.grade_seconds), puzzle=puzzle, verdict=verdict)
