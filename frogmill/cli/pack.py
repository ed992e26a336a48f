import re
from collections.abc import Callable
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any

import click

import frogmill
from frogmill.cli.common.options import jobs_option, json_option, practise_option, seed_option
from frogmill.cli.common.output import Exit, emit, printable, say, stop_on_interrupt
from frogmill.cli.common.saving import save_or_keep
from frogmill.reading import is_manifest
from frogmill.sources import pack_puzzle, split_number
from generator.kinds.registry import tasks
from generator.packs.files import choose_files, game_file_of, teacher_file_of
from generator.packs.request import GAMES, MISSING_TILES
from generator.printing.style import PAGE_SHAPES, PAPERS, PackStyle
from solver.errors import InputError
from solver.messages import Message, languages, listed
from solver.text import fold

_HELP = """Make a booklet of puzzles to print, with hints and answers.

With no options it has 24 puzzles of both games, in rising grades and with mixed tasks. Beside NAME.pdf goes the
manifest NAME.json: give that as FILE to print the same puzzles again. Any other FILE holds your own boards or rounds,
or is a puzzle's ID or name, one puzzle of a pack such as 3b.json:5, or a whole number game.
These are printed alone, unless --count, --game, --grades, --tasks or --players asks for more.

\b
Examples:
  frogmill pack --game turtles --grades 1-3 --count 12 --title "Class 3B" -o 3b.pdf
  frogmill pack --weeks 8 --tiers --teacher-file --save-ink -o club.pdf
  frogmill pack 3b.json --lang zh-TW --paper letter
"""
_STYLE_OPTIONS = [field.name for field in fields(PackStyle)]
_DASH = re.compile(r"\s*(?:[-‐‑–—−~]|\.\.)\s*")
_RANGE = re.compile(r"([1-6])(?:-([1-6]))?")


def _grades(_: click.Context, __: click.Parameter, text: str | None) -> list[int] | None:
    if text is None:
        return None
    parts = [_RANGE.fullmatch(part) for part in re.split(r"[\s,、]+", _DASH.sub("-", fold(text).strip(" ,")))]
    ranges = [range(int(part[1]), int(part[2] or part[1]) + 1) if part else range(0) for part in parts]
    if not all(ranges):
        raise click.BadParameter(f"write grades from 1 to 6 as 3, 1-4 or 1,3,5, not {text[:40]!r}.")
    return [grade for grades in ranges for grade in grades]


def _tasks(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> list[str] | None:
    return re.findall(r"[^\s,、]+", fold(",".join(texts)).lower()) if texts else None


def _switch(name: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """A style option that can be turned on or off, and otherwise stays as the manifest has it."""
    return click.option(f"--{name}/--no-{name}", default=None, help=help)


@click.command("pack", help=_HELP)
@click.argument("files", metavar="[FILE]...", nargs=-1)
@click.option("-o", "--output", metavar="NAME.pdf", help="The PDF, or a folder.  [default: the next free pack.pdf]")
@click.option("--force", is_flag=True, help="Replace an existing pack.")
@click.option("--game", type=click.Choice(GAMES, case_sensitive=False), help="[default: both]")
@click.option("--grades", callback=_grades, metavar="1-6", help="The levels, such as 3, 1-4 or 1,3,5.  [default: 1-6]")
@click.option(
    "--tasks",
    "--task",
    multiple=True,
    callback=_tasks,
    metavar="TASK,...",
    help=f"What the child does: any of {', '.join(tasks())}.  [default: all]",
)
@click.option("--count", type=int, metavar="N", help="Puzzles in each booklet, your own included.  [default: 24]")
@seed_option
@click.option("--exclude", multiple=True, metavar="OLD.json", help="Avoid the puzzles of this pack. Repeatable.")
@click.option("--sets", type=int, metavar="N", help="For a class: N different booklets of equal difficulty.")
@click.option("--tiers", is_flag=True, default=None, help="For a mixed class: support, core and stretch booklets.")
@click.option(
    "--weeks", type=int, metavar="N", help="A course: a topic, a sheet and a lesson plan for each of N weeks."
)
@click.option(
    "--players", type=int, metavar="N", help="Set-up cards for 2 to 4 turtles, and the seats of the kit's game."
)
@click.option("--player-grades", callback=_grades, metavar="1,4", help="Set-up cards with a grade for each player.")
@click.option("--jewels", type=int, metavar="N", help="Jewels to collect on each turtle board, up to 4.  [default: 1]")
@click.option("--size", type=int, metavar="N", help="Turtle boards of N by N.  [default: 8]")
@click.option(
    "--missing-tiles",
    type=click.Choice(MISSING_TILES, case_sensitive=False),
    help="How many number puzzles ask for a missing tile.  [default: none]",
)
@click.option("--add-only", is_flag=True, default=None, help="Number puzzles only add and subtract.")
@click.option("--largest", type=int, metavar="N", help="No number above N.  [default: 99]")
@click.option("--exact-division", is_flag=True, default=None, help="No division leaves a remainder.")
@practise_option
@click.option("--lines", metavar="N", help="Lines in the kit's number game, such as 6, 5,6,7,7 or 5-7.")
@click.option("--title", metavar="TEXT", help="For the cover and the foot of each page.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="[default: a4]")
@click.option("--lang", type=click.Choice(languages(), case_sensitive=False), help="[default: en]")
@click.option("--per-page", type=click.Choice(list(PAGE_SHAPES)), help="The most puzzles on a page.  [default: 2]")
@_switch("cover", "The cover.  [default: on]")
@_switch("lessons", "How to play, and each new idea.  [default: on]")
@_switch("par", "Par beside each puzzle.  [default: on]")
@_switch("hints", "The hints.  [default: on]")
@_switch("answers", "The answer key and marking sheet.  [default: on]")
@_switch("teacher-file", "Put hints and answers in NAME-teacher.pdf.")
@_switch("kit", "Boards, tiles and cards to cut out, with a whole number game.")
@_switch("save-ink", "Black outlines only.")
@click.option("--site", metavar="URL", help="Give each puzzle a QR code that opens it on the site at this address.")
@click.option("--no-site", is_flag=True, default=None, help="Print a manifest again without its QR codes.")
@jobs_option
@json_option
def command(
    files: tuple[str, ...], output: str | None, force: bool, jobs: int | None, as_json: bool, **options: Any
) -> None:
    from frogmill.cli.common.generating import pack_progress
    from frogmill.cli.turtles.searching import prepare_search
    from generator.packs.game import restyled

    choices = {name: value for name, value in options.items() if value not in (None, ())}
    looks = {name: choices.pop(name) for name in _STYLE_OPTIONS if name in choices}
    if choices.pop("no_site", False):
        if "site" in looks:
            raise click.UsageError("Give --site or --no-site, not both.")
        looks["site"] = ""
    pack = _reprinted(files, choices)
    style = replace(pack.style if pack else PackStyle(), **looks)
    _check_output(output, force, pack, files)
    exclude = [
        one.id if (one := pack_puzzle(path)) else frogmill.load_pack(path) for path in choices.pop("exclude", ())
    ]
    if pack:
        has_turtles = any(puzzle["game"] == "turtles" for puzzle in pack.puzzles)
    else:
        has_turtles = options["game"] != "babbage" or bool(files)
    with stop_on_interrupt() as stop, pack_progress(partial(prepare_search, stop) if has_turtles else None) as show:
        watch: dict[str, Any] = {"on_progress": show, "stop": stop}
        if pack is None:
            box = frogmill.babbage.load_box()
            pack = frogmill.make_pack(files, exclude=exclude, kit=style.kit, box=box, jobs=jobs, **choices, **watch)
        elif style.kit and not pack.deal:
            pack = restyled(pack, style, frogmill.babbage.load_box())
        printed = frogmill.print_pack(pack, style, **watch)
    _report(printed, save_or_keep(partial(printed.save, force=force), Path(output or "")), as_json)


def _reprinted(files: tuple[str, ...], choices: dict[str, Any]) -> "frogmill.Pack | None":
    """The pack to print again, if the files are a manifest."""
    manifests = [file for file in files if is_manifest(file)]
    if not manifests:
        return None
    if len(files) > 1:
        raise InputError(Message("pack.reprint.alone"), manifests[0])
    if choices:
        flag = "--" + next(iter(choices)).replace("_", "-")
        raise InputError(Message("pack.reprint.option", flag=flag), manifests[0])
    return frogmill.load_pack(manifests[0])


def _check_output(output: str | None, force: bool, pack: "frogmill.Pack | None", files: tuple[str, ...]) -> None:
    """Refuse a bad place before the slow work."""
    files = tuple((split_number(file) or [file])[0] for file in files)
    for path in choose_files(output, force=force, reprinting=pack.source if pack else None).taken():
        if any(path.resolve() == Path(file).resolve() for file in files if file.lower().endswith(".json")):
            raise InputError(Message("pack.files.yours"), str(path))


def _week_line(week: int, game: str, grades: list[int], review: bool) -> str:
    levels = f", level{'s' * (len(grades) > 1)} {listed(grades)}" if grades else ""
    about = "Review" if review else Message(f"skill.{game}.{grades[0]}")
    return f"Week {week}: {about} ({Message(f'paper.sections.{game}').lower()}{levels})"


def _report(printed: "frogmill.PrintedPack", written: list[Path], as_json: bool) -> None:
    from frogmill.packs import summary_of

    summary = summary_of(printed)
    puzzles, pages = Message("paper.cover.puzzles", n=summary["puzzles"]), Message("pack.print.pages", n=printed.pages)
    game = f"a game for {len(deal.players)}" if (deal := printed.pack.deal) else ""
    held = " and ".join(filter(None, (puzzles if summary["puzzles"] else "", game)))
    say(f"{held[0].upper()}{held[1:]} on {pages}, seed {summary['seed']}.")
    for week in summary["weeks"]:
        say(_week_line(**week))
    if deal:
        say(f"Print the game on one side, once for each table. Its file is {game_file_of(written[0], deal)}.")
    if site := printed.pack.style.site:
        say(f"The QR codes lead to {site}")
    if as_json:
        emit({"files": list(map(str, written)), **summary})
    else:
        click.echo(printable("\n".join(map(str, written))))
    stale = teacher_file_of(written[0])
    if stale not in written and stale.exists():
        say(f"{stale} is from an earlier printing, and may not match.")
    for puzzle in printed.unproved:
        say(f"The answer to {puzzle} is not proved to be the shortest, so it is printed as the best known.")
    if printed.unproved:
        raise click.exceptions.Exit(Exit.LIMIT)
