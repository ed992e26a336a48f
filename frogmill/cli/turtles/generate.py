import re
from collections.abc import Callable
from functools import partial
from typing import Any

import click

from frogmill import turtles
from frogmill.cli.common.generating import Run, run_options, tier_option
from frogmill.cli.common.saving import check_new
from frogmill.cli.turtles.searching import prepare_search
from generator.turtles.fair.layouts import seat_grades
from generator.turtles.grades import span
from generator.turtles.request import make_request
from solver.batches import all_good
from solver.errors import InputError
from solver.messages import Message
from solver.text import fold

_GRADE_LINES = "\n".join(
    f"  {grade.number}  {grade.idea:<18} par {span(grade.par):<9} {grade.promise}" for grade in turtles.GRADES.values()
)
_HELP = f"""Make puzzles of a grade, easiest first. Par is proved under every laser and bump setting.

\b
{_GRADE_LINES}

\b
Examples:
  frogmill turtles generate --grade 4 --count 3 --par 15-20 --seed 7
  frogmill turtles generate --grade 2 --task debug
  frogmill turtles generate --grade 4 --tier support
  frogmill turtles generate --players 3 --grade 1,4,4
"""
_PAIR = r"\s*(\d{{1,4}})\s*(?:(?:{})\s*(\d{{1,4}})\s*)?"


def _pair(text: str, joints: str, wanted: str) -> tuple[int, int]:
    """Two numbers with a joint between, or one that stands for both. `wanted` is the code of the refusal."""
    if not (match := re.fullmatch(_PAIR.format(joints), text, re.IGNORECASE)):
        raise InputError(Message(wanted, text=repr(text[:40])))
    return int(match[1]), int(match[2] or match[1])


def _design(
    task: str,
    tier: str | None,
    jewels: int,
    par: str | None,
    saving: int | None,
    size: str | None,
    tiles: str | None,
    unique: bool,
    function: str | None,
) -> dict[str, Any]:
    """The designers' options as `generate` takes them."""
    design: dict[str, Any] = {"saving": saving, "unique": unique, "function": function, "tier": tier}
    if task != "write":
        design["task"] = task
    if jewels != 1:
        design["jewels"] = jewels
    if par is not None:
        low, high = _pair(par, r"-|–|to|\.\.", "command.par")
        design["par"] = range(low, high + 1)
    if size is not None:
        design["size"] = _pair(size, "x|×|by", "command.size")
    if tiles is not None:
        design["tiles"] = [name for name in re.split(r"[\s,]+", tiles) if name.lower() not in ("", "none")]
    return design


def _grades(text: str) -> list[int]:
    if not re.fullmatch(r"\s*\d{1,4}([\s,]+\d{1,4})*[\s,]*", fold(text)):
        raise InputError(Message("command.grade", text=repr(text[:40])))
    return [int(number) for number in re.findall(r"\d+", fold(text))]


def _maker(
    grades: list[int], players: int | None, design: dict[str, Any], known: list[turtles.Board | turtles.Layout]
) -> Callable[..., list[Any]]:
    """The generator for so many players. Bad options are refused here, before the search loads."""
    players = players or len(grades)
    if players == 1:
        if len(grades) > 1:
            raise InputError(Message("command.one_grade", n=len(grades)))
        make_request(grades[0], **design)
        boards = [board for board in known if isinstance(board, turtles.Board)]
        return partial(turtles.generate, grades[0], exclude=boards, **design)
    tier = design.pop("tier")
    if given := [name for name, value in design.items() if value is not None and value is not False]:
        raise InputError(Message("command.one_turtle_only", option=f"--{given[0]}"))
    seat_grades(players, grades)
    layouts = [layout for layout in known if isinstance(layout, turtles.Layout)]
    return partial(turtles.generate_layouts, players, grades, tier=tier, exclude=layouts)


@click.command("generate", help=_HELP)
@click.option("--grade", "grade_list", metavar="G", help="From 1 to 6, or one for each player, such as 1,4.")
@tier_option
@click.option(
    "--players",
    type=click.IntRange(1, 4),
    metavar="N",
    help="Turtles that share the board. Players of one grade get one par.",
)
@click.option(
    "--task",
    type=click.Choice([*map(str, turtles.Task), "write"], case_sensitive=False),
    default="write",
    help="What the child does. shorten is for grades 5 and 6.  [default: write]",
)
@click.option(
    "--jewels",
    type=int,
    default=1,
    metavar="N",
    help="Up to 4 to collect, with a higher par. From grade 3 the order matters.",
)
@click.option("--par", metavar="N|N-M", help="A par, or a range, within the grade's.")
@click.option("--saving", type=click.IntRange(0), metavar="N", help="The frog saves at least so many cards.")
@click.option("--size", metavar="N|WxH", help="A smaller board.  [default: 8, or 4 to 5 for support]")
@click.option("--tiles", metavar="LIST", help="Use only these, from stone,ice,crate; or none.")
@click.option("--unique", is_flag=True, help="Only one program makes par, under every laser and bump setting.")
@click.option(
    "--function", metavar="CARDS", help="This function, such as FLFR, makes par. The grade is 5 unless given."
)
@click.option("--exclude", multiple=True, metavar="BOARD", help="Avoid these boards: a file, an ID or a name.")
@run_options("FILE", "Save the boards as text instead of drawing.")
@click.option("--force", is_flag=True, help="Replace the output file if it exists.")
def command(
    grade_list: str | None, players: int | None, exclude: tuple[str, ...], force: bool, run: Run, **options: Any
) -> None:
    if grade_list is None and options["function"] is None:
        raise click.MissingParameter(param_hint="'--grade'", param_type="option")
    design, known = _design(**options), list(all_good(turtles.load_boards(*exclude)))
    make, output = _maker(_grades("5" if grade_list is None else grade_list), players, design, known), run.output
    if output:
        check_new(output, force)
    prepare_search()
    run.generate(make, "board", turtles.save_puzzles, "turtles.views.puzzle:puzzle_view")
