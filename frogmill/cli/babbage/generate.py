from functools import partial
from pathlib import Path
from typing import Any

import click

from frogmill import babbage
from frogmill.cli.babbage.options import add_only_option
from frogmill.cli.common.generating import announced_seed, count_option, generate_and_show
from frogmill.cli.common.options import jobs_option, json_option, seed_option
from frogmill.reading import ROUNDS
from generator.babbage.grading import make_folder
from solver.babbage.rules.numbers import LARGEST
from solver.batches import all_good

_GRADE_LINES = "\n".join(f"  {grade.number}  {grade.idea:<19} {grade.promise}" for grade in babbage.GRADES.values())
_HELP = f"""Make puzzles of a grade, easiest first. The solver proves what each grade promises.

\b
{_GRADE_LINES}

From grade 4 the best chain is unique, and always taking the nearest card fails. The sums can be kept easy at any grade.

\b
Example:
  frogmill babbage generate --grade 4 --count 3 --add-only --largest 20 --seed 7
"""


@click.command("generate", help=_HELP)
@click.option("--grade", type=click.IntRange(1, len(babbage.GRADES)), required=True, metavar="G", help="From 1 to 6.")
@count_option
@seed_option
@click.option("--missing-tile", is_flag=True, help="Ask which of four tiles belongs in a blank.")
@add_only_option
@click.option("--largest", type=int, default=LARGEST, show_default=True, metavar="N", help="Use no number above this.")
@click.option("--exact-division", is_flag=True, help="Allow no division that leaves a remainder.")
@click.option("--exclude", multiple=True, metavar="ROUND", help="Avoid these rounds: a file, an ID or a name.")
@click.option("--no-answers", is_flag=True, help="Show the puzzles without their answers.")
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="FOLDER", help="Save them there as files.")
@jobs_option
@json_option
def command(
    grade: int,
    count: int,
    seed: int | None,
    exclude: tuple[str, ...],
    no_answers: bool,
    output: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    known, seed = list(all_good(ROUNDS.load(*exclude))), announced_seed(seed)
    if output:
        make_folder(output)  # a bad folder is refused before a long run
    make = partial(babbage.generate, grade, seed=seed, exclude=known, **options)
    save, view = babbage.save_puzzles, "babbage.views.solution:puzzle_view"
    generate_and_show(
        make, count, noun="round", save=save, output=output, view=view, answers=not no_answers, as_json=as_json
    )
