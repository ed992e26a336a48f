import click

from frogmill import turtles
from frogmill.cli.options import json_option
from frogmill.cli.reporting import Exit, emit
from frogmill.cli.searching import interruptible, prepare_search
from frogmill.cli.turtle_options import BOARD_HELP, budget_options, rule_options
from frogmill.turtles.loading import one_turtle
from solver.budget import Budget

_HELP = f"""Try a program step by step, and find the first card that goes wrong.

{BOARD_HELP}

MAIN and FUNCTION are letters (F forward, L left, R right, Z laser, X frog) or those words in quotes.

\b
Example:
  frogmill turtles run rulebook XZXXF "forward left forward right"
"""


@click.command("run", help=_HELP)
@click.argument("source", metavar="BOARD")
@click.argument("main")
@click.argument("function", default="", required=False)
@rule_options
@click.option("--no-compare", is_flag=True, help="Do not search for the shortest program to compare with.")
@budget_options
@json_option
def command(
    source: str, main: str, function: str, rules: turtles.Rules, no_compare: bool, budget: Budget, as_json: bool
) -> None:
    board, program = one_turtle(turtles.load_board(source)), turtles.read_program(main, function)
    prepare_search()
    with interruptible(budget) as budget:
        trial = turtles.run(board, program, rules, compare=not no_compare, budget=budget)
        if as_json:
            emit(trial.to_json())
        else:
            from frogmill.cli.views.console import make_console
            from frogmill.cli.views.trial import trial_view

            make_console().print(trial_view(trial))
    if not trial.won:
        raise click.exceptions.Exit(Exit.IMPOSSIBLE)
    raise click.exceptions.Exit(Exit.of(trial.solution.status) if trial.solution else Exit.PROVED)
