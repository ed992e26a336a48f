"""What a manifest claims of a board, and the searches that prove it again."""

from dataclasses import replace

import msgspec

from generator.kinds.base import Text
from generator.turtles.grades import grade_numbered
from generator.turtles.grading import Puzzle, grade_board, grade_of
from solver.errors import BudgetError, InputError, RefereeError
from solver.limits import Deadline
from solver.messages import Message
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Program
from solver.turtles.rules.settings import BOOKLET
from solver.turtles.search.solution import Answer, Solution

PROOF_STEPS = 60_000_000  # some seconds, which only a user's own very long board can use up
GRADING_STEPS = 10_000_000


class Claim(msgspec.Struct, kw_only=True):
    """A stored program. Without a `lower_bound` it claims to be optimal."""

    main: Text
    function: Text = ""
    lower_bound: int | None = None

    def replayed(self, board: Board, cards: int) -> Answer:
        try:
            answer = Answer.refereed(board, Program(self.main, self.function), BOOKLET, self.lower_bound or cards)
        except RefereeError:
            raise InputError(Message("pack.record.loses", program=f"{self.main} {self.function}".strip())) from None
        if answer.cards != cards:
            raise InputError(Message("pack.record.cards", cards=answer.cards, claimed=cards))
        return answer


def graded(board: Board, deadline: Deadline) -> Puzzle:
    try:
        return grade_board(board, deadline.part(steps=PROOF_STEPS), GRADING_STEPS)
    except BudgetError:
        raise BudgetError(Message("pack.own.no_program")) from None


def regraded(board: Board, grade: int | None, tier: str | None, deadline: Deadline) -> int | None:
    """A stored grade, proved again in its tier or put right."""
    return grade and grade_of(board, deadline.part(steps=GRADING_STEPS), grade_numbered(grade, tier))


def proved(board: Board, answer: Answer, deadline: Deadline) -> tuple[Answer, Solution]:
    """The same answer with the bound that a search proves for it."""
    from solver.turtles.search.solver import solve

    solution = solve(board, BOOKLET, deadline.part(steps=PROOF_STEPS), frog=bool(answer.program.function))
    deadline.check("stopped.pack")
    if solution.best and solution.best.cards < answer.lower_bound:
        raise InputError(Message("pack.record.too_long", cards=answer.cards, enough=solution.best.cards))
    return replace(answer, lower_bound=solution.best.lower_bound if solution.best else 1), solution


class Fewest:
    """A board's true par, whatever a manifest claims. It is searched for once, when an answer first needs it."""

    def __init__(self, board: Board, frog: bool) -> None:
        self._board, self._frog = board, frog
        self._solution: Solution | None = None

    def cards(self, deadline: Deadline) -> int | None:
        """None if it cannot be proved."""
        from solver.turtles.search.solver import solve

        solution = self._solution or solve(self._board, BOOKLET, deadline.part(steps=PROOF_STEPS), frog=self._frog)
        deadline.check()
        self._solution = solution
        return solution.best.cards if solution.best and solution.best.proved else None
