from functools import partial
from pathlib import Path

import click

from frogmill import turtles
from frogmill.cli.common.output import Exit, counted, interruptible, say
from frogmill.cli.common.saving import save_and_say
from frogmill.cli.turtles.options import BOARD_HELP, budget_options, rule_options, rules_for
from frogmill.cli.turtles.searching import prepare_search
from frogmill.turtles.drawing import Route
from generator.printing.typeset import MAX_PIXELS, MIN_PIXELS, check_picture_name
from solver.limits import Budget
from solver.text import check_writable
from solver.turtles.rules.board import Board, Layout
from solver.turtles.rules.program import Program
from solver.turtles.rules.settings import Rules

_HELP = f"""Draw a board as SVG or PNG, with or without a route.

{BOARD_HELP} With several turtles, each route is the one for that turtle alone.

\b
Example:
  frogmill turtles draw rulebook --route -o rulebook.png
"""


@click.command("draw", help=_HELP)
@click.argument("source", metavar="BOARD")
@click.option(
    "-o",
    "--output",
    required=True,
    type=Path,
    metavar="FILE",
    help="The picture: NAME.svg or NAME.png. It replaces a file of that name.",
)
@click.option("--route", is_flag=True, help="Solve the board and draw the route of the shortest plain program.")
@click.option("--frog", is_flag=True, help="Draw the route of the shortest program with the frog.")
@click.option("--program", metavar="MAIN", help="Draw the route of this program, whether or not it wins.")
@click.option("--function", default="", metavar="CARDS", help="The function row for --program.")
@click.option(
    "--width", type=click.IntRange(MIN_PIXELS, MAX_PIXELS), default=1200, show_default=True, help="Pixels, for PNG."
)
@click.option("--save-ink", is_flag=True, help="Outlines only.")
@rule_options
@budget_options
def command(
    source: str,
    output: Path,
    route: bool,
    frog: bool,
    program: str | None,
    function: str,
    width: int,
    save_ink: bool,
    rules: Rules,
    budget: Budget,
) -> None:
    if program is not None and (route or frog):
        raise click.UsageError("Give --program, or --route or --frog, but not both.")
    if function and program is None:
        raise click.UsageError("--function needs --program.")
    check_picture_name(output)
    check_writable(output)
    board = turtles.load_board(source)
    rules, _ = rules_for(source, rules)
    drawn: Route = None if program is None else turtles.read_program(program, function)
    with interruptible(budget) as budget:
        code = Exit.PROVED
        if route or frog:
            drawn, code = _best_routes(board, rules, frog, budget)
        draw = partial(turtles.save_drawing, board, route=drawn, rules=rules, save_ink=save_ink, width=width)
        save_and_say(draw, output)
        raise click.exceptions.Exit(code)


def _best_routes(board: Board | Layout, rules: Rules, frog: bool, budget: Budget) -> tuple[Route, Exit]:
    prepare_search()
    if isinstance(board, Board):
        return _best_route("The turtle", board, rules, frog, budget)
    found = {
        player.turtle: _best_route(f"Alone, {player.turtle.label}", board.alone(player), rules, frog, budget)
        for player in board.players
    }
    routes = {turtle: program for turtle, (program, _) in found.items() if program}
    return routes, max(code for _, code in found.values())


def _best_route(who: str, board: Board, rules: Rules, frog: bool, budget: Budget) -> tuple[Program | None, Exit]:
    report = turtles.solve(board, rules, frog=frog, budget=budget, jobs=None)
    if report.best is None:
        cause = "cannot reach the jewel" if report.status.proved else "has no route yet, and the search reached a limit"
        say(f"{who} {cause}, so no route is drawn.")
        return None, Exit.of(report.status)
    proof = "" if report.status.proved else ", not proved to be the fewest"
    say(f"{who} takes {counted(report.best.cards, 'card')}{proof}.")
    return report.best.program, Exit.of(report.status)
