"""Rounds from text of any kind that holds them: a round file, IDs, or the lines that `--json` prints."""

import json
from collections.abc import Iterable, Iterator

from solver import ids
from solver.babbage.box import DEFAULT_BOX, Box
from solver.babbage.ids import round_from_id
from solver.babbage.notation import parse_round, round_from_json
from solver.babbage.round import Round
from solver.babbage.toml_text import unix_lines
from solver.errors import InputError


def _from_json(text: str, box: Box) -> Round:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("this is not valid JSON; write one object a line") from None
    return round_from_json(record.get("round", record) if isinstance(record, dict) else record, box=box)


def read_rounds(text: str, *, source: str | None = None, box: Box = DEFAULT_BOX) -> Iterator[Round | InputError]:
    """Every round in the text, with an error in the place of each bad one. This opens no files."""
    text = unix_lines(text)
    first = text.lstrip().partition("\n")[0]
    if not (first.startswith("{") or ids.kind_of(first)):
        try:
            yield parse_round(text, source, box=box)
        except InputError as error:
            yield error
        return
    rows = [text] if first.strip() == "{" else text.split("\n")  # one indented object, or an item a line
    for number, row in enumerate(map(str.strip, rows), 1):
        try:
            if row:
                yield _from_json(row, box) if row.startswith("{") else round_from_id(row[:300])
        except InputError as error:
            yield type(error)(error.cause, source, number) if source else error


def the_only(rounds: Iterable[Round | InputError], source: str | None) -> Round:
    first, second = next(found := iter(rounds)), next(found, None)
    if isinstance(first, InputError):
        raise first
    if second is not None:
        raise InputError("expected one round, and there are several", source)
    return first


def read_round(text: str, *, source: str | None = None, box: Box = DEFAULT_BOX) -> Round:
    """The round in the text of a round file, an ID or a JSON object. This opens no files."""
    return the_only(read_rounds(text, source=source, box=box), source)
