"""Rounds and boxes from their fields, whether those come from a file, from flags or from JSON."""

import dataclasses
import difflib
import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, TypeVar

from solver import ids
from solver.babbage.notation.missing_tile import MissingTile, Question, question_from_id
from solver.babbage.notation.sheet_question import SheetQuestion
from solver.babbage.notation.toml import parse_toml, quote, to_toml, unix_lines
from solver.babbage.rules.grid import Grid, in_column, parse_tiles
from solver.babbage.rules.numbers import in_field, parse_number, parse_numbers
from solver.babbage.rules.round import DEFAULT_BOX, Box, Round, parse_abilities
from solver.errors import InputError, LimitError, cause_of
from solver.messages import Message, joined
from solver.text import fold

MAX_NAME = 200
MAX_CHARACTERS = 100_000  # a round takes a few hundred, and a game a few thousand
_Read = TypeVar("_Read")
_KEYS = [field.name for field in dataclasses.fields(Round)]
# `patrons = 60 13` and `C = [+-17, */4]` are not TOML, but they can mean only one thing.
_BARE_LIST = re.compile(
    r"""^([^\S\n]*+(?:patrons|abilities|choices|[a-e])[^\S\n]*+[=＝])[^\S\n]*+"""
    r"""(?:\[([^][\n#"'“”＂‘’]*+)\]|([^][［\n#"'“”＂‘’]++)(?=#|$))""",
    re.IGNORECASE | re.MULTILINE,
)
_COLUMN = re.compile(r"\s*([A-Za-z])(?:\s*[:=]|\s)(.*)", re.DOTALL)


def _key(text: object) -> str:
    return re.sub(r"[- ]", "_", fold(str(text)).strip().lower())


def unknown_key(written: str, keys: Collection[str], otherwise: Message) -> InputError:
    """The error that suggests the closest of the keys, or gives the other hint where none is close."""
    guesses = difflib.get_close_matches(_key(written[:40]), keys, n=1)
    hint = Message("round.file.guess", guess=guesses[0]) if guesses else otherwise
    return InputError(Message("round.file.unknown_key", key=written[:40], hint=hint))


def _known_fields(record: object, keys: Collection[str]) -> dict[str, Any]:
    """The record's fields under their proper keys, without the null ones."""
    if not isinstance(record, Mapping):
        raise InputError(Message("round.file.not_object", keys=joined(keys)))
    fields: dict[str, Any] = {}
    for written, value in record.items():
        if (key := _key(written)) not in keys:
            hint = Message("round.file.under_grid" if key in tuple("abcde") else "round.file.keys", keys=joined(keys))
            raise unknown_key(str(written), keys, hint)
        if key in fields:
            raise InputError(Message("round.file.key_twice", key=written))
        fields[key] = value
    return {key: value for key, value in fields.items() if value is not None}


def _parse_grid(value: object, base: Grid) -> Grid:
    """The base grid with the columns of a `[grid]` table put in."""
    if not isinstance(value, Mapping):
        raise InputError(in_field("grid", Message("grid.not_columns")))
    for name, column in value.items():
        if _key(name) in _KEYS:
            raise InputError(Message("round.file.above_grid", key=name))
        if not isinstance(column, str | list | tuple):
            raise InputError(in_column(str(name), Message("grid.not_a_list")))
    return base.with_columns({str(name): column for name, column in value.items()})


def parse_columns(texts: Collection[str]) -> dict[str, str]:
    """Columns written as `C: +-17 */4 =22 copy`, in the form of a `[grid]` table."""
    columns: dict[str, str] = {}
    for text in texts:
        found = _COLUMN.fullmatch(fold(text))
        if not found:
            raise InputError(in_field("column", Message("grid.no_letter", text=repr(text[:40]))))
        if found[1].upper() in columns:
            raise InputError(in_column(found[1].upper(), Message("grid.column_twice")))
        columns[found[1].upper()] = found[2]
    return columns


def _parse_field(key: str, value: object, grid: Grid) -> Any:
    match key:
        case "grid":
            return _parse_grid(value, grid)
        case "patrons":
            return parse_numbers(key, value)
        case "abilities":
            return parse_abilities(value)
        case "exact_division" if not isinstance(value, bool):
            raise InputError(in_field(key, Message("round.file.not_bool")))
        case "name" if not isinstance(value, str) or len(value) > MAX_NAME:
            raise InputError(in_field(key, Message("round.file.bad_name", most=MAX_NAME)))
        case "exact_division" | "name":
            return value
    return parse_number(key, value)


def amend(round: Round, record: Mapping[str, Any]) -> Round:
    """The round with the record's fields in place of its own. A `grid` replaces only the columns that it names."""
    fields = _known_fields(record, _KEYS)
    return dataclasses.replace(round, **{key: _parse_field(key, value, round.grid) for key, value in fields.items()})


def round_from_json(record: Mapping[str, Any], *, box: Box = DEFAULT_BOX) -> Round:
    """The round with these fields, which are those of a round file."""
    return amend(Round(lines=box.lines, grid=box.grid), record)


def with_missing(round: Round, missing: object) -> Question:
    """The round as a missing-tile puzzle, where `missing` has a `slot` and `choices`. Its `tile` is ignored."""
    if missing is None:
        return round
    if not isinstance(missing, Mapping):
        raise InputError(in_field("missing", Message("round.missing.not_table")))
    fields = _known_fields(missing, ["slot", "choices", "tile"])
    if absent := [key for key in ("slot", "choices") if key not in fields]:
        raise InputError(in_field("missing", Message("round.missing.needs", absent=absent[0])))
    return MissingTile(round, str(fields["slot"]), parse_tiles(fields["choices"]))


def amend_question(question: Question, record: Mapping[str, Any]) -> Question:
    """The same as `amend`. A sheet belongs to its round, so only its name may change."""
    if isinstance(question, Round):
        return amend(question, record)
    if isinstance(question, SheetQuestion) and (others := [key for key in record if key != "name"]):
        raise InputError(Message("sheet.fixed", key=others[0]))
    return dataclasses.replace(question, round=amend(question.round, record))


def question_from_json(record: Mapping[str, Any], *, box: Box = DEFAULT_BOX) -> Question:
    """The round or, if the fields include `missing`, the missing-tile puzzle. A `question_id` says it all."""
    fields = _known_fields(record, [*_KEYS, "missing", "question_id"])
    if "question_id" in fields:
        question = SheetQuestion.from_id(str(fields.pop("question_id"))[:300])
        return amend_question(question, fields)
    missing = fields.pop("missing", None)
    return with_missing(round_from_json(fields, box=box), missing)


def box_from_json(record: Mapping[str, Any], *, box: Box = DEFAULT_BOX) -> Box:
    """The box with the record's `lines` and `grid` in place of its own."""
    fields = _known_fields(record, ["lines", "grid"])
    box = dataclasses.replace(box, grid=_parse_grid(fields.get("grid", {}), box.grid))
    return box.with_lines(fields.get("lines", box.lines_by_round))


def _line_of(error: InputError, text: str) -> int | None:
    """The line that sets the field which the error is about."""
    key = cause_of(error).params.get("key")
    keys = (_key(line.partition("=")[0].strip().strip("[]\"'")) for line in fold(text).split("\n"))
    return next((number for number, found in enumerate(keys, 1) if key and found == _key(key)), None)


def _parse_file(text: str, source: str | None, read: Callable[[dict[str, Any]], _Read]) -> _Read:
    if len(text) > MAX_CHARACTERS:
        raise LimitError(Message("round.file.too_long", most=f"{MAX_CHARACTERS:,}"), source)
    text = unix_lines(text)
    record = parse_toml(_BARE_LIST.sub(lambda found: f"{found[1]} {quote(found[2] or found[3] or '')} ", text), source)
    if not record:
        raise InputError(Message("round.file.empty"), source)
    try:
        return read(record)
    except InputError as error:
        raise error.at(source, _line_of(error, text)) from None


def parse_question(text: str, source: str | None = None, *, box: Box = DEFAULT_BOX) -> Question:
    """The round or missing-tile puzzle in the text of a round file. `source` names the file in messages."""
    return _parse_file(text, source, lambda record: question_from_json(record, box=box))


def parse_box(text: str, source: str | None = None) -> Box:
    return _parse_file(text, source, box_from_json)


def box_text(box: Box) -> str:
    return to_toml({"lines": box.lines_by_round if box.later_lines else box.lines, "grid": box.grid.to_json()})


def round_text(round: Question) -> str:
    """The text of a round file, which means the same whatever box is saved."""
    if isinstance(round, Round):
        return to_toml(round.to_json())
    if isinstance(round, SheetQuestion):
        return to_toml(({"name": round.round.name} if round.round.name else {}) | {"question_id": round.id})
    missing = {"slot": round.slot, "choices": [str(tile) for tile in round.choices]}
    return to_toml(round.round.to_json() | {"missing": missing})


def _from_json(text: str, box: Box) -> Question:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(Message("round.file.not_json")) from None
    if isinstance(record, dict) and "round" in record:
        if record.get("question_id"):
            name = round_from_json(record["round"], box=box).name
            return question_from_json({"question_id": record["question_id"], "name": name})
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
