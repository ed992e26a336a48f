import click

from frogmill import babbage
from frogmill.cli.options import json_option
from frogmill.cli.reporting import emit
from frogmill.cli.round_options import ROUND_HELP, Fields, chosen_round, round_options

_HELP = f"""Rate an operator grid.

Gives the numbers that it cannot reach, the mean and longest distance between two numbers, and what each tile adds.

{ROUND_HELP}

\b
Example:
  frogmill babbage grid --column "C: +-17 */4 =22 copy"
"""


@click.command("grid", help=_HELP)
@click.argument("source", metavar="[ROUND]", required=False)
@round_options("grid", "start", "largest", "exact_division")
@json_option
def command(source: str | None, fields: Fields, as_json: bool) -> None:
    round = chosen_round(source, fields)
    rating = babbage.rate_grid(
        round.grid, start=round.start, largest=round.largest, exact_division=round.exact_division
    )
    if as_json:
        emit(rating.to_json())
    else:
        from frogmill.cli.views.console import make_console
        from frogmill.cli.views.distances import rating_view

        make_console().print(rating_view(rating))
