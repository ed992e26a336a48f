import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from frogmill import turtles
from frogmill.cli.common.generating import announced_seed, count_option, with_progress
from frogmill.cli.common.options import jobs_option, json_option, seed_option
from frogmill.cli.common.output import Exit, complain, emit, say
from frogmill.cli.turtles.searching import prepare_search
from generator.turtles.fair.layouts import seat_grades
from generator.turtles.grades import span
from generator.turtles.request import make_request
from solver.batches import all_good
from solver.errors import InputError
from solver.text import fold
from solver.wording import counted

_GRADE_LINES = "\n".join(
    f"  {grade.number}  {grade.idea:<16} par {span(grade.par):<9} {grade.promise}" for grade in turtles.GRADES.values()
)
_HELP = f"""Make puzzles of a grade, easiest first. Par is proved under every laser and bump setting.

\b
{_GRADE_LINES}

\b
Examples:
  frogmill turtles generate --grade 4 --count 3 --par 15-20 --seed 7
  frogmill turtles generate --players 3 --grade 1,4,4
"""
_PAIR = r"\s*(\d{{1,4}})\s*(?:(?:{})\s*(\d{{1,4}})\s*)?"


def _pair(text: str, joints: str, wanted: str) -> tuple[int, int]:
    """Two numbers with a joint between, or one that stands for both."""
    if not (match := re.fullmatch(_PAIR.format(joints), text, re.IGNORECASE)):
        raise InputError(f"{wanted}, not {text[:40]!r}")
    return int(match[1]), int(match[2] or match[1])


def _design(par: str | None, saving: int | None, size: str | None, tiles: str | None, unique: bool) -> dict[str, Any]:
    """The designers' options as `generate` takes them."""
    design: dict[str, Any] = {"saving": saving, "unique": unique}
    if par is not None:
        low, high = _pair(par, r"-|–|to|\.\.", "--par is a number such as 12, or a range such as 12-15")
        design["par"] = range(low, high + 1)
    if size is not None:
        design["size"] = _pair(size, "x|×|by", "--size is a side such as 6, or a width and height such as 6x4")
    if tiles is not None:
        design["tiles"] = [name for name in re.split(r"[\s,]+", tiles) if name.lower() not in ("", "none")]
    return design


def _grades(text: str) -> list[int]:
    if not re.fullmatch(r"\s*\d{1,4}([\s,]+\d{1,4})*[\s,]*", fold(text)):
        raise InputError(f"--grade is a number from 1 to 6, or one for each player such as 1,4; not {text[:40]!r}")
    return [int(number) for number in re.findall(r"\d+", fold(text))]


def _maker(
    grades: list[int], players: int | None, design: dict[str, Any], known: list[turtles.Board | turtles.Layout]
) -> Callable[..., list[Any]]:
    """The generator for so many players. Bad options are refused here, before the search loads."""
    players = players or len(grades)
    if players == 1:
        if len(grades) > 1:
            raise InputError(f"one player has one grade, not {len(grades)}")
        make_request(grades[0], **design)
        boards = [board for board in known if isinstance(board, turtles.Board)]
        return partial(turtles.generate, grades[0], exclude=boards, **design)
    if given := [name for name, value in design.items() if value is not None and value is not False]:
        raise InputError(f"--{given[0]} is for boards with one turtle")
    seat_grades(players, grades)
    layouts = [layout for layout in known if isinstance(layout, turtles.Layout)]
    return partial(turtles.generate_layouts, players, grades, exclude=layouts)


def _show(puzzles: list[turtles.Puzzle | turtles.FairLayout], answers: bool) -> None:
    from frogmill.cli.common.console import Pages
    from frogmill.cli.turtles.views.puzzle import fair_layout_view, puzzle_view

    pages = Pages()
    for puzzle in puzzles:
        pages.show(
            puzzle_view(puzzle, answers) if isinstance(puzzle, turtles.Puzzle) else fair_layout_view(puzzle, answers)
        )


@click.command("generate", help=_HELP)
@click.option(
    "--grade", "grade_list", required=True, metavar="G", help="From 1 to 6, or one for each player, such as 1,4."
)
@click.option(
    "--players",
    type=click.IntRange(1, 4),
    metavar="N",
    help="Turtles that share the board. Players of one grade get one par.",
)
@count_option
@seed_option
@click.option("--par", metavar="N|N-M", help="A par, or a range, within the grade's.")
@click.option("--saving", type=click.IntRange(0), metavar="N", help="The frog saves at least so many cards.")
@click.option("--size", metavar="N|WxH", help="A smaller board.  [default: 8]")
@click.option("--tiles", metavar="LIST", help="Use only these, from stone,ice,crate; or none.")
@click.option("--unique", is_flag=True, help="Only one program makes par, at any table.")
@click.option("--exclude", multiple=True, metavar="BOARD", help="Avoid these boards: a file, an ID or a name.")
@click.option("--no-answers", is_flag=True, help="Draw the boards without routes and programs.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Save the boards as text instead of drawing.",
)
@click.option("--force", is_flag=True, help="Replace the output file if it exists.")
@jobs_option
@json_option
def command(
    grade_list: str,
    players: int | None,
    count: int,
    seed: int | None,
    exclude: tuple[str, ...],
    no_answers: bool,
    output: Path | None,
    force: bool,
    jobs: int | None,
    as_json: bool,
    **options: Any,
) -> None:
    design, known = _design(**options), list(all_good(turtles.load_boards(*exclude)))
    make = _maker(_grades(grade_list), players, design, known)
    if output and output.exists() and not force:
        raise InputError("the file exists; --force replaces it", str(output))
    if output and (output.is_dir() or not output.parent.is_dir()):  # found out now, so that no long run is lost
        raise InputError("give the name of a file in a folder that exists", str(output))
    seed = announced_seed(seed)
    prepare_search()
    puzzles, shortfall = with_progress(
        count, lambda on_progress, stop: make(count, seed=seed, jobs=jobs, on_progress=on_progress, stop=stop)
    )
    puzzles.sort(key=lambda puzzle: puzzle.difficulty)
    if output and puzzles:
        turtles.save_puzzles(puzzles, output)
        say(f"Saved {counted(len(puzzles), 'board')} in {output}")
    if as_json:
        for puzzle in puzzles:
            emit(puzzle.to_json())
    elif not output:
        _show(puzzles, not no_answers)
    raise click.exceptions.Exit(complain(shortfall, as_json) if shortfall else Exit.PROVED)
