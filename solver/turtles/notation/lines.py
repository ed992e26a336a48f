"""What each line of a text is: a row, a whole board, an ID, a name, other words or a gap."""

import csv
import functools
import json
import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from solver.text import fold
from solver.turtles.notation.grid import SYMBOLS
from solver.turtles.notation.lists import listed_ids, with_names
from solver.turtles.notation.phrases import typed_as
from solver.turtles.rules.board import JEWEL, MAX_SIDE, Tile

_LOOKALIKES = {
    "^": "↑⇧⬆▲△ˆ",
    ">": "→⇨➡⮕▶►▷〉›",
    "v": "↓⇩⬇▼▽V",
    "<": "←⇦⬅◀◄◁〈‹",
    ".": "。·・‧•",
    "~": "˜〜∼",
    "*": "∗★",
    "I": "i",
    "C": "c",
    "|": "│┃║",
}
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\x1a]")
_AS_SYMBOLS = str.maketrans({typed: symbol for symbol, others in _LOOKALIKES.items() for typed in others})
_CELL = re.compile(r"[1-4][\^>v<*]|\S")
_CLEAN_BOARD = re.compile(r"[.#I~C*^>v<]+(/[.#I~C*^>v<]+)+")
_BESIDE_BOARD = re.compile(r"([:：,，;\t]|\s[-–—=]\s|^\d+[.)]\s|^[-•*]\s)")
_NAME = re.compile(r"(?:name|ｎａｍｅ)\s*[:：](.*)", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)[/／]{2}")
_RULED = re.compile(r"[-=]{3,}|```\w*|sep=.?")
_BORDER = re.compile(r"(?=.*[-─━═])(?=.*[+|┌└├┏┗╔╚╭╰])[-+|:\s─-╿]+")
_SHORT_TITLE = re.compile(r"(?!\d [ICv\s]+$)#?[^\W_][\w\s]*[:!?)]?|\d+\.|#+ \w{3,}")
_LABELLED = re.compile(r"(\w\s*)?\|.*\|(\s*\w)?")
_DOT_CELL = re.compile(r'(^|[,;\t|])[ "]*\.[ "]*($|[,;\t|])')
_OPEN_CELL = re.compile(r'(^|[,;\t])"[^"]*$')
_BROKEN_RECORD = re.compile(r'\{(\s*"\w+"\s*:|[^}]+$)')  # a title in braces has no key, and is closed
_SEPARATORS = ",;\t"
_LONGEST_LINE = 10_000  # far more than any board takes, so that a line of megabytes is refused without being split up


class Kind(Enum):
    GAP = auto()
    RULE = auto()  # a line drawn between things, such as ----
    RULER = auto()  # the letters or numbers of the columns
    NAME = auto()
    WORDS = auto()
    ID = auto()  # of either game, mistyped or not
    ROW = auto()
    BOARD = auto()  # rows joined by slashes
    OTHER_RECORD = auto()  # JSON with no board, such as a round, an error or a record cut short
    TOO_LONG = auto()


class Line(NamedTuple):
    """`text` is the line as words, and `rows` the line as symbols, with an empty one for a blank cell."""

    kind: Kind
    number: int
    text: str = ""
    rows: Sequence[Sequence[str]] = ()
    cells: Sequence[str] = ()  # as typed, if it is a line of a spreadsheet or a table
    id: str = ""
    names: Sequence[str] = ()  # the words beside an ID or a whole board, likeliest name first

    def is_blank(self) -> bool:
        return self.kind is Kind.ROW and not any(self.rows[0])


def classified(text: str, sheet: bool) -> Iterator[Line]:
    """The lines of a text, without its comments. A `sheet` is known to come from a spreadsheet."""
    lines = _INVISIBLE.sub("", text).replace("\r\r\n", "\n").splitlines()
    separator, has_bars = _separator(lines, sheet), any(bar in text for bar in "|" + _LOOKALIKES["|"])
    dotted = any(_DOT_CELL.search(as_symbols(line[:200])) for line in lines[:100]) if separator else False
    if separator:
        _join_broken_cells(lines)
    for line, same in groupby(enumerate(lines, 1), itemgetter(1)):
        # Past a few, more blank rows change nothing, and a spreadsheet may save a million.
        for number, _ in same if line.strip(f' "{_SEPARATORS}') else islice(same, 2 * MAX_SIDE):
            if line.lstrip().startswith("{") and (record := _json_line(line.strip(), number)):
                yield record
            elif len(line) > _LONGEST_LINE:
                yield Line(Kind.TOO_LONG, number)
            elif has_bars and _BORDER.fullmatch(line):
                continue
            elif separator and (separator in fold(line) or line.startswith('"')):
                yield from _sheet_line(_fields(line, separator), separator, dotted, number)
            elif line.isspace() and not separator:
                yield Line(Kind.ROW, number, line, [[]])  # a row, if spaces turn out to be floor
            else:
                yield from _text_line(line, number)


def is_board_like(text: str) -> bool:
    """Whether at least half of its characters are board symbols."""
    return _mostly_symbols(cells_of(as_symbols(text).replace("/", "")))


def is_counting(labels: Sequence[str]) -> bool:
    """Whether they are coordinates, such as A B C or 3 2 1."""
    text = "".join(labels).upper()
    runs = ("".join(map(str, range(first, first + len(labels)))) for first in (0, 1))
    counts = (*runs, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: len(labels)])
    return all(labels) and (text in counts or "".join(reversed(labels)).upper() in counts)


@functools.lru_cache(1000)
def as_symbols(text: str) -> str:
    return fold(text.translate(_AS_SYMBOLS)).translate(_AS_SYMBOLS)


def cells_of(symbols: str) -> list[str]:
    return _CELL.findall(symbols)


def _mostly_symbols(cells: Sequence[str]) -> bool:
    return 2 * sum(map(SYMBOLS.__contains__, cells)) >= len(cells) > 0


def _text_line(typed: str, number: int) -> list[Line]:
    line = typed.strip()
    if not line or _RULED.fullmatch(line):
        return [Line(Kind.RULE if line else Kind.GAP, number)]
    if _CLEAN_BOARD.fullmatch(line):  # as programs write it; a large batch is all of these
        return [Line(Kind.BOARD, number, line, line.split("/"))]
    if name := _NAME.match(line):
        return [Line(Kind.NAME, number, name[1].strip())]
    typed = _COMMENT.split(typed, maxsplit=1)[0]
    if not (line := typed.strip()):
        return []
    found = _plain_line(line, number)
    if found.rows and SYMBOLS.issuperset(cell for row in found.rows for cell in row):
        return [found._replace(text=typed)]
    table = [cell.strip() for cell in re.split("[\t|]", line.strip("|"))]
    listed = _boards_among(_BESIDE_BOARD.split(line), number) or _ids_among(table, found)
    found = found._replace(text=typed) if found.kind is Kind.ROW else found
    return [each._replace(cells=table if len(table) > 1 else ()) for each in listed] or [found]


def _plain_line(line: str, number: int) -> Line:
    """A line that holds one thing. Even a row with a typo must be a row, so it takes little to be one."""
    symbols = as_symbols(line).strip("\"'`“”‘’/")
    rows = [cells_of(row) for row in symbols.split("/")]
    cells = [cell for row in rows for cell in row]
    if len(labels := [cell for cell in cells if cell != "|"]) > 2 - (len(line) > 2) and is_counting(labels):
        return Line(Kind.RULER, number, line, [labels])
    if len(rows) > 1 and (_mostly_symbols(cells) or JEWEL in cells):  # no title has both a slash and a jewel
        return Line(Kind.BOARD, number, line, rows)
    is_title = _SHORT_TITLE.fullmatch(symbols) and not SYMBOLS.issuperset(cells)
    is_row = (_mostly_symbols(cells) and not is_title) or _is_fenced_row(symbols)
    return Line(Kind.ROW if is_row else Kind.WORDS, number, line, [cells])


def _is_fenced_row(symbols: str) -> bool:
    return bool(_LABELLED.fullmatch(symbols)) and not re.search(r"\w{2}", re.sub("[ICv]", ".", symbols))


def _boards_among(cells: Sequence[str], number: int) -> list[Line]:
    """The one-line boards, if any cell is one. What is beside them must not look like a part of a board."""
    found = {cell: _plain_line(cell.strip(), number) for cell in cells if "/" in fold(cell) and len(cell) > 2}
    boards = {cell: line for cell, line in found.items() if line.kind is Kind.BOARD}
    listed = with_names([(cell, cell in boards) for cell in cells]) if boards else []
    return [boards[each.puzzle]._replace(names=each.names) for each in listed]


def _ids_among(cells: Sequence[str], line: Line) -> list[Line]:
    return [line._replace(kind=Kind.ID, id=each.puzzle, names=each.names) for each in listed_ids(cells)]


def _json_line(line: str, number: int) -> Line | None:
    """The board in a record that `--json` printed, so that one command can be piped into another."""
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return Line(Kind.OTHER_RECORD, number, line) if _BROKEN_RECORD.match(line) else None
    if not isinstance(record.get("board"), str):
        return Line(Kind.OTHER_RECORD, number, line)
    rows = [cells_of(row) for row in record["board"].split("/")]
    names = [str(record["name"])] if record.get("name") else []
    return Line(Kind.BOARD, number, line, rows, id=str(record.get("question_id") or ""), names=names)


def _separator(lines: list[str], sheet: bool) -> str | None:
    """What separates the cells, if this is a spreadsheet's file, cells pasted from one or a table with bars."""
    sample = [fold(line[:_LONGEST_LINE]) for line in lines[:100]]
    if sheet:
        return max(_SEPARATORS, key=lambda separator: sum(separator in line for line in sample))
    for separator in filter("".join(sample).__contains__, _SEPARATORS + "|"):
        split = [[as_symbols(cell).strip(' "') for cell in line.split(separator)] for line in sample]
        rows = [cells for cells in split if _is_sheet_row(cells)]
        used = [cell for cells in rows for cell in cells]
        # Tabs are only spacing where the empty cells have dots, unless boards stand side by side.
        is_spacing = separator == "\t" and Tile.EMPTY in used and not any(map(_is_two_rows, rows))
        if any(cell.endswith(JEWEL) for cell in used) and not is_spacing:
            return separator
    return None


def _is_sheet_row(cells: Sequence[str]) -> bool:
    """It may have coordinates, or if it is long enough a remark."""
    symbols = sum(cell in SYMBOLS for cell in cells)
    return len(cells) > 1 and (symbols > 2 or all(len(cell) < 2 or cell in SYMBOLS for cell in cells))


def _is_two_rows(cells: Sequence[str]) -> bool:
    return sum(len(list(part)) > 1 for filled, part in groupby(cells, bool) if filled) > 1


def _join_broken_cells(lines: list[str]) -> None:
    """A quoted cell may hold a title of two or three lines. Comments take the place of the later ones."""
    for at, line in enumerate(lines):
        if line.count('"') % 2 and len(line) < _LONGEST_LINE and _OPEN_CELL.search(line):
            last = next((below for below in range(at + 1, min(at + 3, len(lines))) if '"' in lines[below]), at)
            if not is_board_like(line.rpartition('"')[2]):
                lines[at : last + 1] = [" ".join(lines[at : last + 1])] + ["//"] * (last - at)


def _fields(line: str, separator: str) -> list[str]:
    line = line if separator in line else fold(line)
    if separator == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    return [field.strip() for field in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [""])]


def _sheet_line(fields: Sequence[str], separator: str, dotted: bool, number: int) -> list[Line]:
    """In a `dotted` sheet, one that writes floor as dots, a lone letter among blank cells is a title and no typo."""
    filled, cells = [field for field in fields if field], [as_symbols(field) for field in fields]
    row = Line(Kind.ROW, number, " ".join(filled), [cells], fields)
    if len(fields) == 1:
        return _text_line(row.text, number)
    if SYMBOLS.issuperset(filter(None, cells)):
        return [row]
    if _COMMENT.match(filled[0]) or _NAME.match(filled[0]) or _RULED.fullmatch(separator.join(fields)):
        return _text_line(f"{separator} ".join(filled).replace(f":{separator}", ":", 1), number)
    if listed := _boards_among(fields, number) or _ids_among(filled, row):
        return [each._replace(cells=fields) for each in listed]
    if len(filled) > 1 and is_counting(cells[fields.index(filled[0]) :][: len(filled)]):
        return [row._replace(kind=Kind.RULER)]
    if any(cell in SYMBOLS for cell in cells) or (max(map(len, filled)) == 1 and not (dotted and "" in fields)):
        return [row]
    words = _text_line(row.text, number)
    if words and words[0].kind is Kind.ROW and not (dotted and row.text.isalpha()):
        return words if fields[0] and len(filled[0]) > 2 else [row]
    if not fields[0] and not dotted and row.text.lower() in typed_as("tile"):
        return [row]  # a tile written out, which is a mistake in a row and no title
    return [
        each._replace(cells=fields, kind=Kind.WORDS if each.kind in (Kind.RULER, Kind.ROW) else each.kind)
        for each in words
    ]
