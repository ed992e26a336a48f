from functools import partial
from pathlib import Path

import click

from frogmill import babbage
from frogmill.cli.babbage.options import Fields, chosen_round, round_options
from frogmill.cli.common.options import json_option
from frogmill.cli.common.output import Exit, show
from frogmill.cli.common.saving import save_and_say
from generator.printing.typeset import check_picture_name
from solver.babbage.rules.numbers import MAX_LISTED, check_number, parse_number
from solver.text import check_writable

_HELP = """Find the shortest chains between two numbers.

Without TO, show a map of how many lines each number is from FROM.

\b
Example:
  frogmill babbage reach 55 13
  frogmill babbage reach 55 --column "C: +-17 */4 =22 copy" -o map.png
"""


@click.command("reach", help=_HELP)
@click.argument("first", metavar="FROM")
@click.argument("last", metavar="[TO]", required=False)
@click.option("--round", "source", metavar="ROUND", help="Use the grid of this file, ID or shipped puzzle.")
@round_options("grid", "largest", "exact_division")
@click.option(
    "--top",
    type=click.IntRange(1, MAX_LISTED),
    default=10,
    show_default=True,
    metavar="N",
    help="The most chains to list.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Save the map as .svg or .png. It replaces a file of that name.",
)
@json_option
def command(
    first: str, last: str | None, source: str | None, fields: Fields, top: int, output: Path | None, as_json: bool
) -> None:
    if output:
        check_picture_name(output)
        check_writable(output)
    rules = chosen_round(source, fields | {"start": _number("FROM", first)})
    grid, start, largest, exact = rules.grid, rules.start, rules.largest, rules.exact_division
    reach = babbage.reach_map(grid, start, largest=largest, exact_division=exact)
    answer: babbage.ReachMap | babbage.ShortestChains = reach
    if last is not None:
        answer = babbage.shortest_chains(
            grid, start, _number("TO", last), top=top, largest=largest, exact_division=exact
        )
    if output:
        save_and_say(partial(babbage.save_drawing, reach), output)
    show(answer, as_json, "babbage.views.grids:reach_view")
    if isinstance(answer, babbage.ShortestChains) and not answer.count:
        raise click.exceptions.Exit(Exit.IMPOSSIBLE)


def _number(name: str, text: str) -> int:
    number = parse_number(name, text)
    check_number(name, number)
    return number
