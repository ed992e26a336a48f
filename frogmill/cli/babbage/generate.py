from functools import partial
from typing import Any

import click

from frogmill import babbage
from frogmill.cli.babbage.options import add_only_option
from frogmill.cli.common.generating import Run, run_options, tier_option
from frogmill.cli.common.options import practise_option
from frogmill.reading import ROUNDS
from generator.babbage.grading import make_folder
from solver.babbage.notation.sheet_question import TASKS
from solver.babbage.rules.numbers import LARGEST
from solver.batches import all_good
from solver.tasks import WRITE

_GRADE_LINES = "\n".join(f"  {grade.number}  {grade.idea:<19} {grade.promise}" for grade in babbage.GRADES.values())
_HELP = f"""Make puzzles of a grade, easiest first. The solver proves what each grade promises.

\b
{_GRADE_LINES}

From grade 4 the best chain is unique, and always taking the nearest card fails. The sums can be kept easy at any grade.

\b
Examples:
  frogmill babbage generate --grade 4 --count 3 --add-only --largest 20 --seed 7
  frogmill babbage generate --grade 2 --task debug --practise carrying
"""


@click.command("generate", help=_HELP)
@click.option("--grade", type=click.IntRange(1, len(babbage.GRADES)), required=True, metavar="G", help="From 1 to 6.")
@click.option(
    "--task",
    type=click.Choice([*TASKS, WRITE], case_sensitive=False),
    default=WRITE,
    help="Work out the results, find the wrong line, fill in the moves, work back to the start, or write the chain.  "
    "[default: write]",
)
@tier_option
@practise_option
@click.option("--missing-tile", is_flag=True, help="Ask which of four tiles belongs in a blank.")
@add_only_option
@click.option("--largest", type=int, default=LARGEST, show_default=True, metavar="N", help="Use no number above this.")
@click.option("--exact-division", is_flag=True, help="Allow no division that leaves a remainder.")
@click.option("--exclude", multiple=True, metavar="ROUND", help="Avoid these rounds: a file, an ID or a name.")
@run_options("FOLDER", "Save them there as files.")
def command(grade: int, exclude: tuple[str, ...], run: Run, **options: Any) -> None:
    make = partial(babbage.generate, grade, exclude=list(all_good(ROUNDS.load(*exclude))), **options)
    if run.output:
        make_folder(run.output)  # a bad folder is refused before a long run
    run.generate(make, "round", babbage.save_puzzles, "babbage.views.solution:puzzle_view")
