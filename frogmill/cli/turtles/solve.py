import math
from dataclasses import replace
from itertools import chain, groupby

import click

from frogmill import turtles
from frogmill.cli.common.options import jobs_option, json_option
from frogmill.cli.common.output import Exit, emit, interruptible, report_each
from frogmill.cli.common.printed import note_answer
from frogmill.cli.turtles.options import BOARD_HELP, budget_options, rule_options, rules_for
from frogmill.cli.turtles.searching import prepared
from frogmill.turtles.appraisal import Appraising
from solver.limits import Budget
from solver.turtles.search.report import MAX_OPTIMA, TableReport

_Result = turtles.Report | TableReport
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
@click.option("--function", metavar="CARDS", help="Find the shortest main row for this function, such as FLFR.")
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
    function: str | None,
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
    optima = cap if list_all else 0 if count else None
    grade_seconds = math.inf if grade else 0 if as_json or no_frog else _GRADING_SECONDS
    asked = Appraising(rules, not no_frog, playable, optima, function=function, grade_seconds=grade_seconds)
    runs = groupby(sources, lambda source: rules_for(source, rules))
    batches = [(settings, prepared(turtles.load_boards(*alike))) for settings, alike in runs]
    for source in sources:
        note_answer(source)
    spinner = None
    if not as_json:
        from frogmill.cli.common.console import print_page
        from frogmill.cli.turtles.views.appraisal import result_views
        from frogmill.cli.turtles.views.report import Spinner

        spinner = Spinner()
        asked = replace(asked, playable=True, explain=True, on_progress=spinner.show_best)

    def report(found: _Result) -> Exit:
        if as_json:
            emit(found.to_json(statistics=stats))
        else:
            for view in result_views(found, stats):
                print_page(view)
        return _exit_code(found)

    with interruptible(budget) as budget:
        reports = chain.from_iterable(
            replace(asked, rules=own, frog=asked.frog and (frog or function is not None)).of_many(boards, budget, jobs)
            for (own, frog), boards in batches
        )
        report_each(spinner.awaiting(reports) if spinner else reports, report, as_json)


def _exit_code(report: _Result) -> Exit:
    if isinstance(report, TableReport):
        return max(map(_exit_code, report.reports.values()))
    return Exit.LIMIT if report.optima and not report.optima.complete else Exit.of(report.status)
