import click

from frogmill import turtles
from frogmill.cli.turtles.options import BOARD_HELP, mode_option, rule_options, rules_for, turtle_option
from solver.errors import ImpossibleError
from solver.messages import Message, joined
from solver.turtles.table.planning import is_lost

_HELP = f"""Play a game at the keyboard, with frogmill as the Turtle Mover.

With no BOARD it is the standard set-up. {BOARD_HELP}

\b
Examples:
  frogmill turtles play --players 3
  frogmill turtles play rulebook --mode frog
"""


@click.command("play", help=_HELP)
@click.argument("source", metavar="[BOARD]", required=False)
@click.option("--players", type=click.IntRange(1, 4), metavar="N", help="Turtles in the standard set-up.  [default: 2]")
@mode_option
@turtle_option("--first", "The youngest player's turtle, which starts.")
@rule_options
@click.option(
    "--pace",
    type=click.FloatRange(0, 5),
    default=0.3,
    show_default=True,
    metavar="SECONDS",
    help="The pause after each card.",
)
def command(
    source: str | None, players: int | None, mode: str, first: turtles.Turtle | None, rules: turtles.Rules, pace: float
) -> None:
    from frogmill.cli.turtles.mover import TurtleMover

    if source is not None and players:
        raise click.UsageError("--players is for the standard set-up; a BOARD brings its own turtles.")
    if source == "-":
        raise click.UsageError("The players type on standard input, so the BOARD cannot come from there.")
    layout = turtles.standard_layout(players or 2) if source is None else turtles.as_layout(turtles.load_board(source))
    rules, _ = rules_for(source, rules)
    game = turtles.TableGame.start(layout, mode=mode, rules=rules, first=first)
    if is_lost(game):
        reasons = joined(
            (fact.sentence(layout) for fact in turtles.check_table(layout, rules, mode=mode).facts), "sentences"
        )
        raise ImpossibleError(Message("command.never_ends", reasons=reasons))
    TurtleMover(game, pace).host()
