"""Everything about a board that is being designed, sent as it is found."""

from typing import Literal

from frogmill import BudgetError, turtles
from frogmill.turtles import Answer, Board, Layout, Report, Rules
from frogmill.web.api.boards import board_record
from frogmill.web.api.body import PuzzleText, RuledBody
from frogmill.web.job import Job, Record

_SOLVE_SECONDS = 30.0
_FURTHER_SECONDS = 10.0


class Question(RuledBody, frozen=True):
    board: PuzzleText
    mode: Literal["one-card", "three-cards", "program", "frog"] = "one-card"


def study(question: Question, job: Job) -> Record:
    board, rules = turtles.read_board(question.board), question.rules
    findings = _Findings(board, rules, job)
    job.wait_for_kernels()
    job.report("checking")
    budget = job.budget(_FURTHER_SECONDS)
    if isinstance(board, Layout):
        findings.check = turtles.check_table(board, rules, mode=question.mode, budget=budget).to_json()
        findings.solve_each({player.turtle.label: board.alone(player) for player in board.players})
    else:
        findings.check = turtles.check(board, budget=budget).to_json()
        if findings.check["solvable"] is not False:
            findings.solve_each({None: board})
    return findings.record()


class _Findings:
    """Each line of progress holds all that is known so far, so the page only ever draws the latest."""

    def __init__(self, board: Board | Layout, rules: Rules, job: Job) -> None:
        self.check: Record | None = None
        self._board, self._rules, self._job = board, rules, job
        self._turtles: dict[str | None, Record] = {}

    def record(self) -> Record:
        return board_record(self._board) | {"check": self.check, "turtles": list(self._turtles.values())}

    def solve_each(self, boards: dict[str | None, Board]) -> None:
        """The boards are by turtle, and a one-turtle board's is under None."""
        self._turtles = {name: {"turtle": name} for name in boards}
        self._job.report("solving", self.record())
        best = {name: self._solve(name, board, _SOLVE_SECONDS / len(boards)) for name, board in boards.items()}
        for name, board in boards.items():
            if answer := best[name]:
                self._grade(name, board, _FURTHER_SECONDS / len(boards))
                if name is None and (answer.bumps or not answer.fits_deck):
                    self._find_playable(board)

    def _tell(self, stage: str, name: str | None, **news: object) -> None:
        self._turtles[name] = self._turtles[name] | news
        self._job.report(stage, self.record())

    def _solve(self, name: str | None, board: Board, seconds: float) -> Answer | None:
        def tell(found: Report) -> None:
            self._tell("solving", name, status=found.status.value, plain=_record(found.plain), frog=_record(found.frog))

        report = turtles.solve(board, self._rules, budget=self._job.budget(seconds), on_progress=tell)
        tell(report)
        return report.best

    def _grade(self, name: str | None, board: Board, seconds: float) -> None:
        self._tell("grading", name)
        budget = self._job.budget(seconds)
        try:
            puzzle = turtles.grade_board(board, budget=budget)
            self._tell("grading", name, grade=puzzle.grade, caveats=puzzle.caveats)
        except BudgetError:
            self._tell("grading", name, grade=None, caveats=())

    def _find_playable(self, board: Board) -> None:
        at_the_table = Rules(self._rules.laser, "bug", turtles.BOX_DECK)
        report = turtles.solve(board, at_the_table, budget=self._job.budget(_FURTHER_SECONDS))
        self._tell("grading", None, playable=_record(report.best))


def _record(answer: Answer | None) -> Record | None:
    return answer.to_json() | {"route": answer.run.route} if answer else None
