"""Everything that `solve` can say about a board: the optimum, and the further searches that people ask for."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import Any

from solver.allowance import Allowance
from solver.budget import Budget, Status
from solver.turtles.board import Board
from solver.turtles.records import board_record
from solver.turtles.rules import BOX_DECK, Bump, Rules
from solver.turtles.solution import Optima, Solution

# The first search may use the whole time limit. The further ones then still get this long, which is too short to be
# felt and enough for most boards.
_GRACE_SECONDS = 0.2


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


def report_on(
    board: Board,
    rules: Rules,
    *,
    frog: bool,
    playable: bool,
    optima: int | None,
    budget: Budget,
    jobs: int,
    on_progress: Callable[[Report], object] | None = None,
) -> Report:
    from solver.turtles import search

    def progress(solution: Solution) -> None:
        if on_progress:
            on_progress(Report(**vars(solution)))

    def best_under(stricter: Rules, known: Solution, share: float) -> Solution:
        if _also_answers(known, stricter):
            return replace(known, rules=stricter)
        return search.solve(board, stricter, frog=frog, budget=allowance.left(share), jobs=jobs)

    found = search.solve(board, rules, frog=frog, budget=budget, jobs=jobs, on_progress=on_progress and progress)
    if found.best and (playable or optima is not None):
        progress(found)
    allowance = Allowance(budget, min(found.seconds, max((budget.seconds or 0) - _GRACE_SECONDS, 0)))
    further: dict[str, Any] = {}
    if playable:
        best = further["playable"] = best_under(Rules(rules.laser, Bump.BUG, rules.deck or BOX_DECK), found, 0.7)
        no_longer = rules.deck or (found.status is Status.OPTIMAL and _counts(best) == _counts(found))
        no_bumps = Rules(rules.laser, Bump.BUG, rules.deck)
        further["bump_free"] = replace(best, rules=no_bumps) if no_longer else best_under(no_bumps, found, 1.0)
    if optima is not None:
        further["optima"] = Optima(0, (), complete=found.status.proved)
        if found.status is Status.OPTIMAL:
            further["optima"] = search.optimal_programs(board, rules, frog=frog, cap=optima, budget=allowance.left())
    return Report(**vars(found), **further)


def _also_answers(solution: Solution, stricter: Rules) -> bool:
    """Whether its programs obey stricter rules too. Those allow no new programs, so its proofs carry over."""
    answers = [answer for answer in (solution.plain, solution.frog) if answer]
    obeys = all(not answer.bumps and (not stricter.deck or stricter.deck.fits(answer.program)) for answer in answers)
    return obeys and solution.status is not Status.UNKNOWN


def _counts(solution: Solution) -> list[int | None]:
    return [answer.cards if answer else None for answer in (solution.plain, solution.frog)]
