import click

from frogmill import turtles
from frogmill.cli.options import json_option
from frogmill.cli.reporting import Exit, emit, report_each
from frogmill.cli.searching import interruptible, prepare_search
from frogmill.cli.turtle_options import BOARD_HELP, budget_options
from frogmill.turtles.loading import one_turtle
from solver.budget import Budget
from solver.turtles.walking import reach_on_foot

_HELP = f"""Say whether each board is solvable and, if not, why and which tile to take away.

{BOARD_HELP}

\b
Example:
  frogmill turtles check ">.#*/..#."
"""
_EXITS = {True: Exit.PROVED, False: Exit.IMPOSSIBLE, None: Exit.LIMIT}


@click.command("check", help=_HELP)
@click.argument("sources", metavar="BOARD...", nargs=-1, required=True)
@budget_options
@json_option
def command(sources: tuple[str, ...], budget: Budget, as_json: bool) -> None:
    if not as_json:
        from frogmill.cli.views.console import Pages
        from frogmill.cli.views.verdict import verdict_view

        pages = Pages()

    def report(found: turtles.Board | turtles.Layout) -> Exit:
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
