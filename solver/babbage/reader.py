"""Rounds from text of any kind that holds them: a round file, IDs, or the lines that `--json` prints."""

import json
from collections.abc import Iterator

from solver import ids
from solver.babbage.box import DEFAULT_BOX, Box
from solver.babbage.missing import MissingTile, Question, question_from_id, solve_missing
from solver.babbage.notation import parse_question, question_from_json, round_from_json, with_missing
from solver.babbage.round import Round
from solver.babbage.toml_text import unix_lines
from solver.batches import the_only
from solver.errors import InputError


def _from_json(text: str, box: Box) -> Question:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("this is not valid JSON; write one object a line") from None
    if isinstance(record, dict) and "round" in record:
        return with_missing(round_from_json(record["round"], box=box), record.get("missing"))
    return question_from_json(record, box=box)


def read_questions(text: str, *, source: str | None = None, box: Box = DEFAULT_BOX) -> Iterator[Question | InputError]:
    """Every round and missing-tile puzzle in the text, with an error in the place of each bad one."""
    text = unix_lines(text)
    first = text.lstrip().partition("\n")[0]
    if not (first.startswith("{") or ids.kind_of(first)):
        try:
            yield parse_question(text, source, box=box)
        except InputError as error:
            yield error
        return
    rows = [text] if first.strip() == "{" else text.split("\n")  # one indented object, or an item a line
    for number, row in enumerate(map(str.strip, rows), 1):
        try:
            if row:
                yield _from_json(row, box) if row.startswith("{") else question_from_id(row[:300])
        except InputError as error:
            yield type(error)(error.cause, source, number) if source else error


def as_round(question: Question | InputError) -> Round | InputError:
    """Where a plain round is wanted, a missing-tile puzzle stands for its round with the answer put in."""
    if not isinstance(question, MissingTile):
        return question
    try:
        return question.filled(solve_missing(question).only_answer())
    except InputError as error:
        return error


def read_rounds(text: str, *, source: str | None = None, box: Box = DEFAULT_BOX) -> Iterator[Round | InputError]:
    """Every round in the text, with an error in the place of each bad one. This opens no files."""
    return map(as_round, read_questions(text, source=source, box=box))


def read_round(text: str, *, source: str | None = None, box: Box = DEFAULT_BOX) -> Round:
    """The round in the text of a round file, an ID or a JSON object. This opens no files."""
    return the_only(read_rounds(text, source=source, box=box), "round", source)
