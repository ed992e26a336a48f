import click

from frogmill import babbage
from frogmill.cli.common.options import json_option
from frogmill.cli.common.output import Exit, report_each, show
from frogmill.reading import GAME

_HELP = """Score a recorded game, finished or in progress, explaining every point.

GAME is a file, or - for standard input. The order of the writes lines is the order of finishing, and the word after
a line is the influence taken. Later rounds add a column, and may have "Ada activates near" and "Ada debugs ...".

\b
  player Ada: 26 near, 41 double, 07 sigma
  player Charles: 35 jam, 72 both, 18 echo
  round 1
  patrons: 60 art/science, 13 n/p, 88 a/i, 44 i/s, 09 n/s
  Ada picks 26
  Charles picks 35
  Charles writes B2 - 35, A3 + 40, B2 + 60 art
  Ada writes A3 + 60 science, A2 + 62, A4 swap 26

\b
Example:
  frogmill babbage score game.txt
"""


@click.command("score", help=_HELP)
@click.argument("sources", metavar="GAME...", nargs=-1, required=True)
@json_option
def command(sources: tuple[str, ...], as_json: bool) -> None:
    def report(game: babbage.Game) -> Exit:
        show(game, as_json, "babbage.views.game:game_view")
        return Exit.PROVED

    report_each(GAME.load(*sources, box=babbage.load_box()), report, as_json)
