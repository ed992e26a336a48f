"""Everything that `solve` can say about a board: the optimum, and the further searches that people ask for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from solver.batches import in_order, job_count
from solver.display import Shown
from solver.errors import InputError, LimitError
from solver.limits import Budget, Deadline, Status
from solver.messages import Message
from solver.turtles.notation.cards import read_function
from solver.turtles.notation.grid import board_record
from solver.turtles.notation.reader import read_board
from solver.turtles.rules.board import Board, Layout, Turtle
from solver.turtles.rules.settings import Rules, bump_free, playable
from solver.turtles.search.solution import Optima, Solution
from solver.turtles.table.layouts import boards_alone, is_shared, one_turtle

MAX_OPTIMA = 100_000
# The first search may use the whole time limit. The further ones then still get this long, which is too short to be
# felt and enough for most boards.
_GRACE_SECONDS = 0.2
_WORST_FIRST = (Status.UNKNOWN, Status.UNPROVED, Status.UNSOLVABLE, Status.OPTIMAL)


@dataclass(frozen=True)
class Report(Solution):
    """A solution, with the further searches that were asked for. Those that were not are None.

    `playable` holds the best programs that never bump and fit one deck, and `bump_free` the best that never bump.
    """

    playable: Solution | None = None
    bump_free: Solution | None = None
    optima: Optima | None = None

    def to_json(self, *, statistics: bool = False) -> dict[str, Any]:
        record = board_record(self.board) | solution_record(self)
        if self.function:
            record["function"] = self.function
        if self.playable and self.bump_free:
            record |= {"playable": solution_record(self.playable), "bump_free": solution_record(self.bump_free)}
        if self.optima:
            programs = [asdict(program) for program in self.optima.programs]
            record["optima"] = {"count": self.optima.count, "complete": self.optima.complete, "programs": programs}
        if statistics:
            record["statistics"] = asdict(self.statistics)
        return record


def solution_record(solution: Solution) -> dict[str, Any]:
    return {
        "rules": solution.rules.to_json(),
        "status": solution.status.value,
        "plain": solution.plain and solution.plain.to_json(),
        "frog": solution.frog and solution.frog.to_json(),
        "short_of_cards": solution.short_of_cards,
        "limit": solution.limit and solution.limit.value,
        "seconds": round(solution.seconds, 6),
    }


@dataclass(frozen=True)
class TableReport(Shown):
    """Each player's optimum as if alone."""

    layout: Layout
    reports: Mapping[Turtle, Report]

    @property
    def status(self) -> Status:
        """The least settled of the players' statuses."""
        return min((report.status for report in self.reports.values()), key=_WORST_FIRST.index)

    def _gist(self) -> str:
        counts = (f"{who.label} {each.best.cards if each.best else each.status}" for who, each in self.reports.items())
        return f"{', '.join([self.status, *counts])}, on {self.layout._gist()}"

    def to_json(self, *, statistics: bool = False) -> dict[str, Any]:
        players = [{"turtle": who.label} | each.to_json(statistics=statistics) for who, each in self.reports.items()]
        return board_record(self.layout) | {"status": self.status.value, "players": players}


@dataclass(frozen=True)
class Inquiry:
    """What is asked about each board. The fields are the arguments of `frogmill.turtles.solve`."""

    rules: Rules
    frog: bool = True
    playable: bool = False
    optima: int | None = None
    on_progress: Callable[[Report], object] | None = None
    function: str | None = None

    def __post_init__(self) -> None:
        if self.function is not None:
            object.__setattr__(self, "function", read_function(self.function))
            if not self.frog:
                raise InputError(Message("solve.function_without_frog"))

    def of_many(
        self, boards: Iterable[Board | Layout | str | InputError], budget: Budget, jobs: int | None
    ) -> Iterator[Report | TableReport | InputError]:
        from solver.turtles.search.kernels.toolchain.loader import handover

        def work(board: Board | Layout | str, deadline: Deadline, jobs: int) -> Report | TableReport:
            found = read_board(board) if isinstance(board, str) else board
            if is_shared(found):
                return self.of_table(found, deadline, jobs)
            report = self.of_board(one_turtle(found), deadline, jobs)
            return report if cores == 1 else report.lightened()  # it may have to wait its turn, or travel

        cores = job_count(jobs)
        return in_order(work, boards, budget, cores, None if self.on_progress else handover)

    def of_table(self, layout: Layout, deadline: Deadline, jobs: int) -> TableReport:
        """The players share the time."""
        reports = {
            turtle: self.of_board(board, deadline.part(1 / (len(layout.players) - seat)), jobs)
            for seat, (turtle, board) in enumerate(boards_alone(layout).items())
        }
        return TableReport(layout, reports)

    def of_board(self, board: Board, deadline: Deadline, jobs: int) -> Report:
        if self.optima is not None and not 0 <= self.optima <= MAX_OPTIMA:
            raise LimitError(Message("solve.too_many_optima", most=f"{MAX_OPTIMA:,}", optima=self.optima))
        with deadline.paused():
            from solver.turtles.search.solver import solve

        def progress(solution: Solution) -> None:
            if self.on_progress:
                self.on_progress(Report(**vars(solution)))

        def best_under(stricter: Rules, share: float) -> Solution:
            if _also_answers(found, stricter):
                return replace(found, rules=stricter)
            return solve(board, stricter, deadline.part(share), frog=frog, function=function, jobs=jobs)

        rules, frog, function = self.rules, self.frog, self.function or ""
        found = solve(
            board, rules, deadline, frog=frog, function=function, jobs=jobs, on_progress=self.on_progress and progress
        )
        if not self.playable and self.optima is None:
            return Report(**vars(found))
        if found.best:
            progress(found)
        if seconds := deadline.budget.seconds:
            deadline = deadline.lasting(max(deadline.seconds_left or 0, min(seconds, _GRACE_SECONDS)))
        further: dict[str, Any] = {}
        if self.playable:
            best = further["playable"] = best_under(playable(rules), 0.7)
            no_longer = rules.deck or (found.status is Status.OPTIMAL and _counts(best) == _counts(found))
            no_bumps = bump_free(rules)
            further["bump_free"] = replace(best, rules=no_bumps) if no_longer else best_under(no_bumps, 1.0)
        if self.optima is not None:
            with deadline.paused():
                from solver.turtles.search.optima import optimal_programs
            further["optima"] = Optima(0, (), complete=found.status.proved)
            if found.status is Status.OPTIMAL:
                further["optima"] = optimal_programs(
                    board, rules, deadline, frog=frog, function=function, cap=self.optima
                )
        return Report(**vars(found), **further)


def _also_answers(solution: Solution, stricter: Rules) -> bool:
    """Whether its programs obey stricter rules too. Those allow no new programs, so its proofs carry over."""
    answers = [answer for answer in (solution.plain, solution.frog) if answer]
    obeys = all(not answer.bumps and (not stricter.deck or stricter.deck.fits(answer.program)) for answer in answers)
    return obeys and solution.status is not Status.UNKNOWN


def _counts(solution: Solution) -> list[int | None]:
    return [answer.cards if answer else None for answer in (solution.plain, solution.frog)]
