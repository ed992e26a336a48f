"""Playing a board: its par, the referee's trace of a program, and hints."""

from typing import Literal

from frogmill import ImpossibleError, InputError, turtles
from frogmill.turtles import Answer, Board, Puzzle, Rules
from frogmill.web.api.boards import board_record
from frogmill.web.api.body import Body, Grade, PuzzleText, RuledBody, Seed
from frogmill.web.job import Job, Record

_PAR_SECONDS = 5.0
_MARKING_SECONDS = 2.0
_SIDES = {1: 5, 2: 6}  # the first grades get smaller boards, and so larger pictures


class Choice(Body, frozen=True):
    board: PuzzleText | None = None
    grade: Grade | None = None
    seed: Seed | None = None
    laser: Literal["beam", "adjacent"] = "beam"


class Attempt(RuledBody, frozen=True):
    board: PuzzleText
    main: str = ""
    function: str = ""

    @property
    def program(self) -> turtles.Program:
        return turtles.read_program(self.main, self.function)


def _one_turtle(text: str) -> Board:
    board = turtles.read_board(text)
    if isinstance(board, Board):
        return board
    if len(board.players) > 1:
        raise InputError("only a board with one turtle can be played here; open this one in Design")
    return board.alone(board.players[0])


def puzzle(choice: Choice, job: Job) -> Record:
    if choice.grade and choice.board is None:
        job.wait_for_kernels()
        (found,) = turtles.generate(
            choice.grade, seed=choice.seed, size=_SIDES.get(choice.grade), jobs=1, stop=job.stop
        )
        answer = found.answer
    elif choice.board is not None and not choice.grade:
        found = _graded(_one_turtle(choice.board), job)
        answer = _at_par(found, choice.laser, job)
    else:
        raise InputError("give either a board or a grade")
    return board_record(found.board) | {"grade": found.grade, "par": answer.cards, "answer": answer.to_json()}


def _graded(board: Board, job: Job) -> Puzzle:
    job.wait_for_kernels()
    try:
        return turtles.grade_board(board, budget=job.budget(_PAR_SECONDS))
    except ImpossibleError:
        raise ImpossibleError("no program can win on this board; Design shows why") from None


def _at_par(graded: Puzzle, laser: str, job: Job) -> Answer:
    """A grade's answer wins at any table. On a board of one's own, the laser in play may allow a shorter one."""
    budget = job.budget(_PAR_SECONDS)
    best = turtles.solve(graded.board, Rules(laser, "bug"), frog=graded.frog is not None, budget=budget).best
    return best if best and best.cards < graded.par else graded.answer


def run(attempt: Attempt, job: Job) -> Record:
    board, program, rules = _one_turtle(attempt.board), attempt.program, attempt.rules
    job.wait_for_kernels()
    return turtles.run(board, program, rules, compare=False, budget=job.budget(_MARKING_SECONDS)).to_json()


def hint(attempt: Attempt, job: Job) -> Record:
    board, program, rules = _one_turtle(attempt.board), attempt.program, attempt.rules
    job.wait_for_kernels()
    return turtles.hint(board, program, rules, budget=job.budget(_PAR_SECONDS)).to_json()
