"""Options that mean the same in every command."""

import click

from solver.budget import DEFAULT_SECONDS

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Cores to use. The answers are the same.  [default: all]"
)
seed_option = click.option(
    "--seed", type=click.IntRange(0), metavar="S", help="The same seed gives the same result.  [default: a fresh one]"
)
time_limit_option = click.option(
    "--time-limit",
    type=click.FloatRange(0, min_open=True),
    default=DEFAULT_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="Stop each search after this long, with the best answer so far.",
)
