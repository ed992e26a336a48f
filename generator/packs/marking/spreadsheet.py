"""Reading a teacher's spreadsheet: a row for each pupil, and a column for each puzzle."""

import contextlib
import csv
import functools
import io
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from generator.kinds.base import Puzzles
from generator.packs.manifest import booklets
from generator.packs.marking.labels import booklet_named
from generator.packs.marking.marks import MAX_COLUMNS, MAX_PUPILS, Pupil, numbers_in, too_large
from solver.assumptions import assume
from solver.errors import InputError, LimitError
from solver.marks import Verdict, tidied, words_for
from solver.messages import Message, languages, say
from solver.text import PDF_MARK

Cells = Sequence[str]
_DELIMITERS = ",;\t|，"
_ROWS_ABOVE = 30  # the header is among so many rows that hold anything
_MOST_LINES = 100_000
_LONGEST_HEADER = 200
_RULED = re.compile(r"[-=_:+ ]*|(```|~~~)\w*")
_DIGITS = "〇一二三四五六七八九"
_NUMERAL = re.compile(f"(?<=第)(?:[{_DIGITS}]?十[{_DIGITS}]?|[{_DIGITS}])")
_GUARDED = re.compile(r'="((?:[^"]|"")*)"|\'([=+\-@＝＋－＠\d\'].*)', re.DOTALL)


class Sheet(NamedTuple):
    """`columns` has the letter of each puzzle's column."""

    pupils: list[Pupil]
    columns: dict[int, str]


def column_name(index: int) -> str:
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _unguarded(cell: str) -> str:
    """Without what `writing.py` or a teacher put round it to keep it as text."""
    found = _GUARDED.fullmatch(cell := cell.strip())
    return cell if not found else found[2] or found[1].replace('""', '"')


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, Cells]]:
    """Those that hold anything, with their numbers. A ruled line and a Markdown fence hold nothing."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if number > _MOST_LINES or any(cells[MAX_COLUMNS:]):
                raise too_large()
            if any(cells) and not _RULED.fullmatch("".join(cells := [*map(_unguarded, cells[:MAX_COLUMNS])])):
                yield number, cells
    except csv.Error:
        raise InputError(Message("mark.sheet.broken"), line=number + 1) from None


@functools.lru_cache(MAX_COLUMNS)
def _label(cell: str) -> str:
    """A header without its punctuation, or a remark in brackets."""
    return re.sub(r"\(.*\)$|[_:.*]", " ", tidied(cell[:_LONGEST_HEADER]).replace("’", "'")).strip()


def _in_digits(numeral: re.Match[str]) -> str:
    tens, ten, ones = numeral[0].rpartition("十")
    return str(10 * _DIGITS.index(tens or "一") * bool(ten) + _DIGITS.index(ones or "〇"))


def _number(cell: str) -> int | None:
    """Of the puzzle that a header names. After a word such as `Puzzle`, anything may follow the number."""
    word, label = words_for("puzzle"), _NUMERAL.sub(_in_digits, _label(cell))
    label = re.sub(rf"^(?:{words_for('week')} ?\d+|第? ?\d+ ?{words_for('week')})\W*", "", label)
    found = re.fullmatch(
        rf"(?:{word}\W{{0,3}}){{1,3}}(\d{{1,4}})(?: ?{word})?(?:\W+[^\W\d].*)?|(\d{{1,4}})(?: 0+| ?{word}|\))?", label
    )
    return int(found[1] or found[2]) if found else None


def _column(header: Cells, thing: str) -> int | None:
    return next((index for index, cell in enumerate(header) if re.fullmatch(words_for(thing), _label(cell))), None)


def _has_names(header: Cells) -> bool:
    """Further along, `No` is more likely to be a remark than a seat's number."""
    named = (_column(header, thing) for thing in ("name", "first_name", "last_name"))
    return any(index is not None for index in (*named, _column(header[:2], "seat")))


def _likeness(cells: Cells, last: int) -> tuple[bool, int]:
    """How like the header a row is. Answers and titles have numbers too, but no word for a name beside them."""
    found, named = [_number(cell) for cell in cells], _has_names(cells)
    numbers = {number for number in found if number is not None}
    is_sideways = found[0] is not None and None in found  # a puzzle's row, in a sheet with a column for each pupil
    is_header = numbers and len(cells) > 1 and (named or (max(numbers) <= last and not is_sideways))
    return (named, len(numbers)) if is_header else (False, 0)


def _table(
    text: str, likeness: Callable[[Cells], tuple[bool, int]]
) -> tuple[int, Cells, Iterator[tuple[int, Cells]]] | None:
    """The header's number, its cells and the rows below it, with whichever delimiter gives the likeliest header."""
    found, errors = [], []
    for delimiter in _DELIMITERS:
        try:
            for place, (_, cells) in enumerate(itertools.islice(_rows(text, delimiter), _ROWS_ABOVE)):
                if (score := likeness(cells))[1]:
                    found.append((score, -place, delimiter))
        except LimitError:
            raise
        except InputError as error:
            errors.append(error)
    if not found:
        if len(errors) == len(_DELIMITERS):
            raise errors[0]
        return None
    _, place, delimiter = max(found, key=lambda each: each[:2])
    rows = itertools.islice(_rows(text, delimiter), -place, None)
    return *next(rows), rows


def _puzzle_columns(header: Cells) -> dict[int, int]:
    columns: dict[int, int] = {}
    for index, cell in enumerate(header):
        if (number := _number(cell)) is None or re.search(words_for("notes"), _label(cell)):
            if re.search(r"\d", cell):
                assume(Message("mark.sheet.ignored", column=column_name(index), text=repr(cell[:40])))
        elif (first := columns.setdefault(number, index)) != index:
            raise InputError(Message("mark.sheet.twice", first=column_name(first), last=column_name(index), n=number))
    return columns


def _cell(cells: Cells, index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""


def _booklet_column(header: Cells, rows: Sequence[Cells], free: list[int], names: list[str]) -> int | None:
    """One that is headed as such, or else any that mostly names booklets. A column of classes may look like sets."""

    def naming(index: int) -> int:
        count = 0
        for cells in rows:
            with contextlib.suppress(InputError):
                count += bool(booklet_named(_cell(cells, index)[:_LONGEST_HEADER], names))
        return count

    headed = [index for index in free if _column([header[index]], "booklet") is not None]
    likely = [index for index in free if len(names[0]) > 1 or _column([header[index]], "group") is not None]
    return max(
        headed[:20] + [index for index in likely[:20] if 2 * naming(index) > len(rows)], key=naming, default=None
    )


def _name(cells: Cells, columns: Sequence[int | None]) -> str:
    """A first and a last name are joined as their script has them."""
    parts = [" ".join(part.split()) for index in columns if (part := _cell(cells, index))]
    return "".join(reversed(parts)) if re.fullmatch("[㐀-鿿]+", "".join(parts)) else " ".join(parts)


def _body(header: Cells, below: Iterator[tuple[int, Cells]]) -> dict[int, Cells]:
    """The pupils' rows, without the reminder of what to type or a header that is repeated."""
    rows = dict(itertools.islice(below, 2 * MAX_PUPILS))
    rows = {row: cells for row, cells in rows.items() if cells != header and _column(cells[:8], "reminder") is None}
    if len(rows) > MAX_PUPILS or next(below, None):
        raise too_large()
    return rows


def _pupils(header: Cells, rows: dict[int, Cells], columns: dict[int, int], puzzles: Puzzles) -> list[Pupil]:
    names, free = list(booklets(puzzles)), [index for index in range(len(header)) if index not in columns.values()]
    booklet = _booklet_column(header, list(rows.values()), free, names) if len(names) > 1 else None
    whole, first, last, seat = (_column(header, thing) for thing in ("name", "first_name", "last_name", "seat"))
    named = [whole if first is None or (last is None and whole is not None) else first, last]
    if named == [None, None]:
        named = [next((index for index in free if index not in (booklet, seat)), None)]

    def pupil(row: int, cells: Cells) -> Pupil:
        answers = {number: _cell(cells, index) for number, index in columns.items()}
        fault = Message("mark.sheet.stray") if any(cells[len(header) :]) else None
        return Pupil(_name(cells, named) or _cell(cells, seat), answers, _cell(cells, booklet), row, fault=fault)

    return list(filter(_is_pupil, itertools.starmap(pupil, rows.items())))


def _is_pupil(row: Pupil) -> bool:
    """A teacher may keep totals or the key in a row."""
    if other := re.fullmatch(words_for("totals"), _label(row.name)):
        assume(Message("mark.sheet.no_pupil", n=row.row, text=repr(row.name)))
    return not other


def _checked(text: str) -> str:
    if text.startswith((PDF_MARK, "PK\x03\x04", "{")):
        raise InputError(Message("mark.sheet.not_text"))
    return text.removeprefix("\N{BYTE ORDER MARK}")


def read_sheet(text: str, puzzles: Puzzles) -> Sheet:
    last = max(puzzle.number for puzzle in puzzles)
    if not (table := _table(_checked(text), lambda cells: _likeness(cells, last))):
        raise InputError(Message("mark.sheet.no_header"))
    line, header, below = table
    if any(all(say(lang, f"mark.verdict.{verdict}") in header for verdict in Verdict) for lang in languages()):
        raise InputError(Message("mark.sheet.is_marks"))
    try:
        columns = _puzzle_columns(header)
        numbers_in([Pupil("", dict.fromkeys(columns, ""))], puzzles)
    except InputError as error:
        raise error.at(None, line) from None
    if not (pupils := _pupils(header, _body(header, below), columns, puzzles)):
        raise InputError(Message("mark.sheet.no_pupils"))
    return Sheet(pupils, {n: column_name(index) for n, index in columns.items()})


def read_names(text: str, puzzles: Puzzles) -> list[Pupil]:
    """From any sheet with a column of names, or a list with a name, and perhaps a booklet, on each line."""
    text = _checked(text)
    try:
        table = _table(text, lambda cells: (True, len(cells) * _has_names(cells)))
    except LimitError:
        raise
    except InputError:  # a list may have quotation marks anywhere
        table = None
    if table:
        _, header, below = table
    else:
        lines = enumerate((line[:_LONGEST_HEADER].strip(",; \t") for line in text.splitlines()), 1)
        below = ((row, _listed(line, puzzles)) for row, line in lines if not _RULED.fullmatch(line))
        header = ("name", "set")
    return [Pupil(each.name, {}, each.booklet, each.row) for each in _pupils(header, _body(header, below), {}, puzzles)]


def _listed(line: str, puzzles: Puzzles) -> Cells:
    """A comma may be part of a name."""
    *name, booklet = re.split(r"[,;\t，、]", line)
    with contextlib.suppress(InputError):
        if name and booklet_named(booklet, list(booklets(puzzles))):
            return [_unquoted(line[: -len(booklet) - 1]), booklet.strip()]
    return [_unquoted(line)]


def _unquoted(name: str) -> str:
    """Quotation marks within a name stay."""
    found = re.fullmatch(r'"((?:[^"]|"")*)"', name.strip())
    return _unguarded(found[1].replace('""', '"') if found else name)
