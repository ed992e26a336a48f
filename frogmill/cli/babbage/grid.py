from functools import partial
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from frogmill import babbage
from frogmill.babbage.games import RatedDeal
from frogmill.cli.babbage.options import ROUND_HELP, Fields, ListCommand, add_only_option, chosen_round, round_options
from frogmill.cli.common.generating import announced_seed
from frogmill.cli.common.options import json_option, seed_option, time_limit_option
from frogmill.cli.common.output import Exit, show, stop_on_interrupt
from frogmill.cli.common.saving import save_and_say
from solver.babbage.game.rules.deal import MAX_PLAYERS
from solver.errors import InputError
from solver.limits import Budget
from solver.messages import Message
from solver.text import check_writable

_HELP = f"""Rate an operator grid, design one, or deal a fair game.

The rating gives the numbers that the grid cannot reach, the mean and longest distance between two numbers, and what
each tile adds. With --reach, tiles are added so that each of those numbers is within --lines of the start, or it is
proved that none do. With --deal, four rounds are dealt in which every player's subroutines are equally hard.

{ROUND_HELP}

\b
Examples:
  frogmill babbage grid --column "C: +-17 */4 =22 copy"
  frogmill babbage grid --reach 13,26,80-89 --lines 2
  frogmill babbage grid --deal 3 -o game.txt
"""
_OPTIONS_OF = {
    "reach": ("most", "pool", "fewest", "from_scratch", "add_only", "time_limit"),
    "deal": ("seed", "output"),
}


def _check_options(given: dict[str, Any]) -> None:
    context = click.get_current_context()
    if given["reach"] and given["deal"]:
        raise InputError(Message("command.reach_or_deal"))
    for job, names in _OPTIONS_OF.items():
        for option in context.command.params:
            asked = option.name in names and context.get_parameter_source(option.name) is not ParameterSource.DEFAULT
            if asked and not given[job]:
                raise InputError(Message("command.goes_with", option=option.opts[-1], other=f"--{job}"))


def _design(round: babbage.Round, given: dict[str, Any], as_json: bool) -> Exit:
    with stop_on_interrupt() as stop:
        design = babbage.design_grid(
            " ".join(given["reach"]),
            round.allowed_lines,
            start=round.start,
            grid=round.grid,
            largest=round.largest,
            exact_division=round.exact_division,
            budget=Budget(given["time_limit"], stop=stop),
            **{name: given[name] for name in ("most", "pool", "fewest", "add_only")},
        )
    show(design, as_json, "babbage.views.grids:design_view")
    return Exit.PROVED if design.grid and not given["fewest"] else Exit.of(design.status)


def _box(source: str | None, fields: Fields) -> babbage.Box:
    """What a deal is played with. A ROUND gives its one number of lines to all four rounds."""
    round = chosen_round(source, {key: value for key, value in fields.items() if key != "lines"})
    if round != babbage.Round(lines=round.lines, grid=round.grid):
        raise InputError(Message("command.deal_options"))
    lines = fields.get("lines", round.lines if source else babbage.load_box().lines_by_round)
    return babbage.Box(grid=round.grid).with_lines(lines)


def _deal(box: babbage.Box, players: int, seed: int | None, output: Path | None, as_json: bool) -> None:
    if output:
        check_writable(output)
    deal = babbage.deal(players, seed=announced_seed(seed), box=box)
    if output:
        save_and_say(partial(babbage.save_game, deal), output, "Saved the set-up in")
    show(RatedDeal(deal, babbage.rate_hands(deal)), as_json, "babbage.views.grids:deal_view")


@click.command("grid", cls=ListCommand, help=_HELP)
@click.argument("source", metavar="[ROUND]", required=False)
@round_options("grid", "start", "lines", "largest", "exact_division", by_round=True)
@click.option("--reach", multiple=True, metavar="LIST", help="Design a grid that reaches these: 13,20-29, or all.")
@click.option("--tiles", "most", type=int, metavar="N", help="Add at most so many.  [default: one for each blank]")
@click.option("--from", "pool", metavar="TILES", help='Choose only among these, such as "+-7 +-9 */3 copy".')
@click.option("--fewest", is_flag=True, help="Go on until the tiles are proved to be the fewest.")
@click.option("--from-scratch", is_flag=True, help="Begin without the printed columns.")
@add_only_option
@time_limit_option
@click.option("--deal", type=click.IntRange(1, MAX_PLAYERS), metavar="PLAYERS", help="Deal a game for 1 to 4.")
@seed_option
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Save the deal as a game file.")
@json_option
def command(source: str | None, fields: Fields, as_json: bool, **given: Any) -> None:
    _check_options(given)
    if given["from_scratch"]:
        fields["grid"] = {"A": "", "B": ""} | fields.get("grid", {})
    if given["reach"]:
        raise click.exceptions.Exit(_design(chosen_round(source, fields), given, as_json))
    if given["deal"]:
        _deal(_box(source, fields), given["deal"], given["seed"], given["output"], as_json)
    else:
        round = chosen_round(source, fields)
        rating = babbage.rate_grid(
            round.grid, start=round.start, largest=round.largest, exact_division=round.exact_division
        )
        show(rating, as_json, "babbage.views.grids:rating_view")
