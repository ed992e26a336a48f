from collections.abc import Iterator

import click

from frogmill import turtles
from frogmill.cli.common.options import json_option
from frogmill.cli.common.output import Exit, interruptible, report_each, show
from frogmill.cli.turtles.options import BOARD_HELP, budget_options, mode_option, rule_options, rules_for
from frogmill.cli.turtles.searching import prepare_search
from solver.errors import InputError
from solver.limits import Budget
from solver.messages import Message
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
        raise InputError(Message("command.check_deck"))

    def boards() -> Iterator[tuple[turtles.Board | turtles.Layout, turtles.Rules] | InputError]:
        for source in sources:
            own, _ = rules_for(source, rules)
            yield from (each if isinstance(each, InputError) else (each, own) for each in turtles.load_boards(source))

    def report(board: tuple[turtles.Board | turtles.Layout, turtles.Rules]) -> Exit:
        found, rules = board
        on_foot = None if is_shared(found) else reach_on_foot(one_turtle(found))
        if found.crates and not (on_foot and on_foot.solvable):
            prepare_search()
        verdict: turtles.TableCheck | turtles.Verdict
        with interruptible(budget) as limited:
            if is_shared(found):
                verdict, view = (
                    turtles.check_table(found, rules, mode=mode, budget=limited),
                    "table_check:table_check_view",
                )
            else:
                verdict, view = turtles.check(found, budget=limited), "check:verdict_view"
            show(verdict, as_json, f"turtles.views.{view}")
        return _EXITS[verdict.solvable]

    report_each(boards(), report, as_json)
