from functools import partial
from pathlib import Path
from typing import Any

import click
from rich.progress import BarColumn, TaskProgressColumn, TimeRemainingColumn

from frogmill import turtles
from frogmill.cli.common.generating import announced_seed, progress_bar
from frogmill.cli.common.options import jobs_option, json_option, seed_option
from frogmill.cli.common.output import Exit, interruptible, show
from frogmill.cli.common.saving import check_new, save_and_say
from frogmill.cli.turtles.options import BOARD_HELP, rule_options, rules_for
from frogmill.cli.turtles.searching import prepare_search
from generator.turtles.improving.improvement import DEFAULT_STEPS, make_brief
from solver.limits import Budget

_HELP = f"""Search for a better board within one box. Without a BOARD, start from nothing.

\b
  plain   a longer shortest program without the frog
  frog    a longer shortest program with the frog
  saving  more cards saved by the frog
  unique  only one shortest program, of the same length
  tidy    no tile that changes nothing

Every figure is proved, but a longer search may find a better board. Ctrl-C gives the best so far.

{BOARD_HELP}

\b
Examples:
  frogmill turtles improve rulebook --for frog --fix turtle,jewel --changes 3
  frogmill turtles improve --for saving --bump bug --deck box --seed 7
"""


@click.command("improve", help=_HELP)
@click.argument("source", metavar="[BOARD]", required=False)
@click.option(
    "--for",
    "goal",
    required=True,
    type=click.Choice([goal.value for goal in turtles.Goal], case_sensitive=False),
    help="What to make better.",
)
@click.option("--fix", "fixed", multiple=True, metavar="CELLS", help="Keep these, such as A1,C3-E5,turtle,jewels.")
@click.option("--changes", type=click.IntRange(1), metavar="N", help="Change at most N cells.")
@click.option("--no-frog", is_flag=True, help="For unique and tidy, look only at plain programs.")
@rule_options
@click.option(
    "--steps",
    type=click.IntRange(1),
    default=DEFAULT_STEPS,
    metavar="N",
    help=f"How long to search. The default takes one core 10 to 20 seconds.  [default: {DEFAULT_STEPS:_}]",
)
@seed_option
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Also save the board as text.")
@click.option("--force", is_flag=True, help="Replace the output file if it exists.")
@jobs_option
@json_option
def command(
    source: str | None,
    no_frog: bool,
    seed: int | None,
    output: Path | None,
    force: bool,
    jobs: int | None,
    as_json: bool,
    **asked: Any,
) -> None:
    asked |= {"board": None if source is None else turtles.load_board(source), "frog": not no_frog}
    asked["rules"], _ = rules_for(source, asked["rules"])
    make_brief(**asked)  # bad options are refused before the search loads
    if output:
        check_new(output, force)
    prepare_search()
    if asked["goal"] != turtles.Goal.TIDY:
        seed = announced_seed(seed)
    bar = progress_bar(BarColumn(20), TaskProgressColumn(), TimeRemainingColumn(), "{task.description}")
    task = bar.add_task("", total=asked["steps"])

    def advance(best: turtles.Improvement) -> None:
        bar.update(task, completed=best.steps, description=best.summary if best.changes else "")

    with interruptible(Budget()) as budget:
        with bar:
            found = turtles.improve(**asked, seed=seed, jobs=jobs, on_progress=advance, stop=budget.stop)
        try:
            if output:
                save_and_say(partial(turtles.save_puzzles, [found]), output)
        finally:
            show(found, as_json, "turtles.views.improvement:improvement_view")
        raise click.exceptions.Exit(Exit.PROVED if found.reached else Exit.LIMIT)
