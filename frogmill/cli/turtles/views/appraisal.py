"""All that `solve` shows of a board."""

from collections.abc import Iterator

from rich.console import Group

from frogmill.cli.turtles.views.cards import rules_view
from frogmill.cli.turtles.views.check import verdict_view
from frogmill.cli.turtles.views.puzzle import grade_view
from frogmill.cli.turtles.views.report import report_view, statistics_view, table_report_view
from frogmill.turtles.appraisal import Appraisal
from solver.turtles.search.report import Report, TableReport


def result_views(result: Report | TableReport, stats: bool) -> Iterator[Group]:
    """A page for a board, or for a layout and then each of its players."""
    if isinstance(result, TableReport):
        yield table_report_view(result)
        for each in result.reports.values():
            yield from result_views(each, stats)
        return
    assert isinstance(result, Appraisal)
    notes = [grade_view(result.puzzle)] if result.graded and result.best else []
    notes += [statistics_view(result)] if stats else []
    if result.verdict and result.verdict.reason:
        yield verdict_view(result.verdict, [*notes, rules_view(result.rules)])
    else:
        yield report_view(result, notes)
