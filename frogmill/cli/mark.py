from pathlib import Path
from typing import Any

import click

import frogmill
from frogmill.cli.common.options import json_option
from frogmill.cli.common.output import Exit, emit, show
from frogmill.cli.common.printed import mark_answer
from frogmill.cli.common.saving import check_new, save_and_say
from frogmill.sources import name_of, pack_puzzle, text_of
from solver.errors import InputError
from solver.messages import Message, languages
from solver.text import write_whole

_HELP = """Mark a class's answers to a pack, by the booklet's rules.

ANSWERS.csv has a row for each pupil and a column for each puzzle, headed Q1, Q2 and so on. With sets or tiers, one more
column gives each pupil's. --blank writes such a sheet, with a reminder of what to type for each puzzle.

For one answer, put the puzzle's number after PACK.json, and the answer in place of the sheet.

\b
Examples:
  frogmill mark club.json --blank --week 3 --names class.txt -o week-3.csv
  frogmill mark club.json week-3.csv -o week-3-marks.csv
  frogmill mark club.json:3 "B2 up"
"""
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


@click.command("mark", help=_HELP)
@click.argument("manifest", metavar="PACK.json")
@click.argument("answers", metavar="[ANSWERS.csv]", required=False)
@click.option("-o", "--output", type=Path, metavar="NAME.csv", help="Also write the marks, or the empty sheet, here.")
@click.option("--force", is_flag=True, help="Replace an existing file.")
@click.option("--blank", is_flag=True, help="Write the empty sheet to fill in.  [default file: PACK-answers.csv]")
@click.option("--names", metavar="FILE", help="With --blank: a list of pupils, or an earlier sheet of theirs.")
@click.option("--week", type=int, metavar="N", help="Only this week of a course.")
@click.option("--tier", "--set", "booklet", default="", metavar="NAME", help="The booklet of each pupil who has none.")
@click.option("--slips", is_flag=True, help="Show every wrong answer, however many there are.")
@click.option("--lang", type=click.Choice(languages(), case_sensitive=False), help="[default: the pack's]")
@json_option
def command(
    manifest: str,
    answers: str | None,
    output: Path | None,
    force: bool,
    blank: bool,
    names: str | None,
    slips: bool,
    as_json: bool,
    **options: Any,
) -> None:
    if blank == (answers is not None):
        raise click.UsageError("Give ANSWERS.csv to mark it, or --blank for an empty sheet.")
    if names and not blank:
        raise click.UsageError("--names is for --blank.")
    if answers is not None and (puzzle := pack_puzzle(manifest)):
        if output or slips or any(options.values()):
            raise click.UsageError("For one answer, the only option is --json.")
        mark_answer(puzzle, manifest, answers, as_json)
    if Path(manifest).suffix.lower() in (".csv", ".tsv", *_WORKBOOKS):
        raise click.UsageError("Give the pack's manifest first: frogmill mark PACK.json ANSWERS.csv")
    pack = frogmill.load_pack(manifest)
    if blank and not output:
        week = "" if options["week"] is None else f"-week-{options['week']}"
        output = Path(f"{Path(manifest).stem}{week}-answers.csv")
    if output:
        _check_output(output, force, [manifest, answers, names])
    if answers is None:
        assert output
        _save(_blank(pack, names, **options), output)
        return emit({"files": [str(output)]}) if as_json else None
    marks = _marked(pack, answers, options)
    if output:
        _save(frogmill.marks_csv(marks), output)
    show(marks, as_json, "views.marks:report", slips)
    raise click.exceptions.Exit(Exit.BAD_INPUT if marks.tally.counts()["unread"] else 0)


def _check_output(output: Path, force: bool, inputs: list[str | None]) -> None:
    if output.suffix.lower() != ".csv":
        raise InputError(Message("mark.sheet.not_csv"), str(output))
    check_new(output, force=True)
    if output.exists() and any(name and Path(name).exists() and output.samefile(name) for name in inputs):
        raise InputError(Message("mark.sheet.own_input"), str(output))
    check_new(output, force)


def _save(text: str, output: Path) -> None:
    save_and_say(lambda path: write_whole({path: text.encode()}), output)


def _blank(pack: "frogmill.Pack", names: str | None, **options: Any) -> str:
    pupils = frogmill.read_pupils(pack, _sheet(names), source=name_of(names)) if names else []
    return frogmill.answers_csv(pack, pupils, **options)


def _sheet(name: str) -> str:
    if Path(name).suffix.lower() in _WORKBOOKS:
        raise InputError(Message("mark.sheet.not_text"), name)
    return text_of(name)


def _marked(pack: "frogmill.Pack", answers: str, options: dict[str, Any]) -> "frogmill.Marks":
    from frogmill.cli.turtles.searching import prepare_search

    text = _sheet(answers)
    if any(puzzle["game"] == "turtles" for puzzle in pack.puzzles):
        prepare_search()
    return frogmill.mark_pack(pack, text, source=name_of(answers), **options)
