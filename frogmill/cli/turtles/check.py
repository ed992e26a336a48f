import click

from frogmill import turtles
from frogmill.cli.common.options import json_option
from frogmill.cli.common.output import Exit, emit, interruptible, report_each
from frogmill.cli.turtles.options import BOARD_HELP, budget_options, mode_option, rule_options
from frogmill.cli.turtles.searching import prepare_search
from solver.errors import InputError
from solver.limits import Budget
from solver.turtles.search.reach import reach_on_foot
from solver.turtles.table.layouts import is_shared, one_turtle

_HELP = f"""Say whether each board is solvable and, if not, why and which tile to take away.

With several turtles, say whether everyone can get home in a --mode, and show how. The laser and bump settings change
only that schedule, never the verdict.

{BOARD_HELP}

\b
Examples:
  frogmill turtles check ">.#*/..#."
  frogmill turtles check lay-by --mode program
"""
_EXITS = {True: Exit.PROVED, False: Exit.IMPOSSIBLE, None: Exit.LIMIT}


@click.command("check", help=_HELP)
@click.argument("sources", metavar="BOARD...", nargs=-1, required=True)
@mode_option
@rule_options
@budget_options
@json_option
def command(sources: tuple[str, ...], mode: str, rules: turtles.Rules, budget: Budget, as_json: bool) -> None:
    if rules.deck:
        raise InputError("check assumes unlimited cards; `turtles solve --deck` says whether a deck is enough")
    if not as_json:
        from frogmill.cli.common.console import Pages
        from frogmill.cli.turtles.views.check import table_check_view, verdict_view

        pages = Pages()

    def report_table(layout: turtles.Layout) -> Exit:
        if layout.crates:
            prepare_search()
        with interruptible(budget) as limited:
            check = turtles.check_table(layout, rules, mode=mode, budget=limited)
            if as_json:
                emit(check.to_json())
            else:
                pages.show(table_check_view(check))
        return _EXITS[check.solvable]

    def report(found: turtles.Board | turtles.Layout) -> Exit:
        if is_shared(found):
            return report_table(found)
        board = one_turtle(found)
        on_foot = reach_on_foot(board)
        if board.crates and not (on_foot and on_foot.solvable):
            prepare_search()
        with interruptible(budget) as limited:
            verdict = turtles.check(board, budget=limited)
            if as_json:
                emit(verdict.to_json())
            else:
                pages.show(verdict_view(verdict))
        return _EXITS[verdict.solvable]

    report_each(turtles.load_boards(*sources), report, as_json)  # type: ignore[arg-type]
