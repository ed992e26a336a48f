import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from frogmill import turtles
from frogmill.cli.options import jobs_option, json_option
from frogmill.cli.reporting import Exit, emit, report_each
from frogmill.cli.searching import interruptible, prepared
from frogmill.cli.turtle_options import BOARD_HELP, budget_options, rule_options
from frogmill.turtles.solving import MAX_OPTIMA
from solver.allowance import Allowance
from solver.budget import Budget, Status
from solver.errors import BudgetError, ImpossibleError
from solver.turtles.table.alone import TableReport, table_record

if TYPE_CHECKING:
    from frogmill.cli.views.console import Pages

_Result = turtles.Report | TableReport
_Grading = Callable[[turtles.Report], "turtles.Puzzle | None"]  # in quotes, so as not to load the generator
_GRADING_SECONDS = 2.0  # for a grade that nobody asked for
_HELP = f"""Find the shortest program for each board, plain and with the frog.

With several turtles, each player is solved as if alone on the board.

{BOARD_HELP}

\b
Example:
  frogmill turtles solve rulebook --deck box
"""


@click.command("solve", help=_HELP)
@click.argument("sources", metavar="BOARD...", nargs=-1, required=True)
@rule_options
@click.option("--no-frog", is_flag=True, help="Find only the plain program.")
@click.option("--playable", is_flag=True, help="With --json, add the best programs that never bump and fit one deck.")
@click.option("--count", is_flag=True, help="Count the optimal programs.")
@click.option("--all", "list_all", is_flag=True, help="List the optimal programs, up to --cap of them.")
@click.option(
    "--cap", type=click.IntRange(1, MAX_OPTIMA), default=100, show_default=True, metavar="N", help="The most to list."
)
@click.option("--grade", is_flag=True, help="With --json, add the board's grade. It gets all the time that is left.")
@click.option("--stats", is_flag=True, help="Show how much work the search did.")
@budget_options
@jobs_option
@json_option
def command(
    sources: tuple[str, ...],
    rules: turtles.Rules,
    no_frog: bool,
    playable: bool,
    count: bool,
    list_all: bool,
    cap: int,
    grade: bool,
    stats: bool,
    budget: Budget,
    jobs: int | None,
    as_json: bool,
) -> None:
    boards = prepared(turtles.load_boards(*sources))
    optima = cap if list_all else 0 if count else None
    with interruptible(budget) as budget:
        solve_all = partial(turtles.solve_many, rules=rules, frog=not no_frog, optima=optima, budget=budget, jobs=jobs)
        brief = None if as_json or no_frog else partial(_graded, budget=budget, most_seconds=_GRADING_SECONDS)
        grading = partial(_graded, budget=budget) if grade else brief
        if as_json:
            results = solve_all(boards, playable=playable)
            report_each(results, partial(_write_record, stats=stats, grading=grading), as_json)

        from frogmill.cli.views.console import Pages
        from frogmill.cli.views.waiting import Spinner

        spinner = Spinner()
        reports = spinner.awaiting(solve_all(boards, playable=True, on_progress=spinner.show_best))
        report_each(reports, partial(_show, pages=Pages(), stats=stats, budget=budget, grading=grading), as_json)


def _graded(report: turtles.Report, budget: Budget, most_seconds: float = math.inf) -> "turtles.Puzzle | None":
    """The board as a puzzle, within what is left of its time limit. None if it has no program, or none in time."""
    used = sum(search.seconds for search in (report, report.playable, report.bump_free) if search)
    left = Allowance(budget, used).left()
    try:
        return turtles.grade_board(
            report.board, budget=replace(left, seconds=min(left.seconds or most_seconds, most_seconds))
        )
    except (BudgetError, ImpossibleError):
        return None


def _record(report: turtles.Report, stats: bool, grading: _Grading | None) -> dict[str, Any]:
    record = report.to_json(statistics=stats)
    if grading:
        graded = puzzle.to_json() if (puzzle := grading(report)) else {}
        record |= {field: graded.get(field) for field in ("grade", "par", "difficulty", "features", "caveats")}
    return record


def _write_record(report: _Result, stats: bool, grading: _Grading | None) -> Exit:
    record_of = partial(_record, stats=stats, grading=grading)
    emit(table_record(report, record_of) if isinstance(report, TableReport) else record_of(report))
    return _exit_code(report)


def _show(report: _Result, pages: "Pages", stats: bool, budget: Budget, grading: _Grading | None) -> Exit:
    from frogmill.cli.views.cards import rules_view
    from frogmill.cli.views.puzzle import grade_view
    from frogmill.cli.views.report import report_view, statistics_view
    from frogmill.cli.views.table_players import table_report_view
    from frogmill.cli.views.verdict import verdict_view

    if isinstance(report, TableReport):
        pages.show(table_report_view(report))
        return max(_show(each, pages, stats, budget, grading) for each in report.reports.values())
    notes = [grade_view(grading(report))] if grading and report.best else []
    notes += [statistics_view(report)] if stats else []
    impossible = report.status is Status.UNSOLVABLE and not report.short_of_cards
    verdict = turtles.check(report.board, budget=Allowance(budget, report.seconds).left()) if impossible else None
    if verdict and verdict.reason:
        pages.show(verdict_view(verdict, [*notes, rules_view(report.rules)]))
    else:
        pages.show(report_view(report, notes))
    return _exit_code(report)


def _exit_code(report: _Result) -> Exit:
    if isinstance(report, TableReport):
        return max(map(_exit_code, report.reports.values()))
    return Exit.LIMIT if report.optima and not report.optima.complete else Exit.of(report.status)
