from pathlib import Path
from typing import Any

import click

from frogmill import babbage
from frogmill.cli.babbage.options import add_only_option
from frogmill.cli.common.generating import announced_seed, count_option, with_progress
from frogmill.cli.common.options import jobs_option, json_option, seed_option
from frogmill.cli.common.output import Exit, complain, emit, say
from frogmill.reading import ROUNDS
from generator.babbage.grading import make_folder
from solver.babbage.rules.numbers import LARGEST
from solver.batches import all_good
from solver.wording import counted

_GRADE_LINES = "\n".join(f"  {grade.number}  {grade.idea:<19} {grade.promise}" for grade in babbage.GRADES.values())
_HELP = f"""Make puzzles of a grade, easiest first. The solver proves what each grade promises.

\b
{_GRADE_LINES}

From grade 4 the best chain is unique, and always taking the nearest card fails. The sums can be kept easy at any grade.

\b
Example:
  frogmill babbage generate --grade 4 --count 3 --add-only --largest 20 --seed 7
"""


def _show(puzzles: list[babbage.Puzzle], answers: bool) -> None:
    from frogmill.cli.babbage.views.solution import puzzle_view
    from frogmill.cli.common.console import Pages

    pages = Pages()
    for puzzle in puzzles:
        pages.show(puzzle_view(puzzle, answers))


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
    puzzles, shortfall = with_progress(
        count,
        lambda on_progress, stop: babbage.generate(
            grade, count, seed=seed, exclude=known, on_progress=on_progress, stop=stop, **options
        ),
    )
    puzzles.sort(key=lambda puzzle: puzzle.difficulty)
    if output and puzzles:
        say(f"Saved {counted(len(babbage.save_puzzles(puzzles, output)), 'round')} in {output}")
    if as_json:
        for puzzle in puzzles:
            emit(puzzle.to_json())
    elif not output:
        _show(puzzles, not no_answers)
    raise click.exceptions.Exit(complain(shortfall, as_json) if shortfall else Exit.PROVED)
