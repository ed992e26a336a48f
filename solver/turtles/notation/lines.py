"""What each line of a text is: a row, a whole board, a name, other words or a gap."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from solver import ids
from solver.text import fold
from solver.turtles.notation.grid import SYMBOLS
from solver.turtles.notation.ids import KINDS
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
}
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\x1a]")
_AS_SYMBOLS = str.maketrans({typed: symbol for symbol, others in _LOOKALIKES.items() for typed in others})
_CELL = re.compile(r"[1-4][\^>v<*]|\S")
_CLEAN_BOARD = re.compile(r"[.#I~C*^>v<]+(/[.#I~C*^>v<]+)+")
_NAME = re.compile(r"(?:name|ｎａｍｅ)\s*[:：](.*)", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)[/／]{2}")
_RULED = re.compile(r"[-=]{3,}|```\w*|sep=.?")
_SEPARATORS = ",;\t"
_LONGEST_LINE = 10_000  # far more than any board takes, so that a line of megabytes is refused without being split up


class Kind(Enum):
    GAP = auto()
    RULE = auto()  # a line drawn between things, such as ----
    NAME = auto()
    WORDS = auto()
    ID = auto()  # words that are shaped like a puzzle ID
    ROW = auto()
    BOARD = auto()  # rows joined by slashes
    OTHER_RECORD = auto()  # JSON with no board, such as an error record
    TOO_LONG = auto()


class Line(NamedTuple):
    """`rows` holds the line read as symbols. `text` holds its words, or for a whole board its name."""

    kind: Kind
    number: int
    text: str = ""
    rows: Sequence[Sequence[str]] = ()


def classified(text: str, sheet: bool) -> Iterator[Line]:
    """The lines of a text, without its comments. A `sheet` is known to come from a spreadsheet."""
    lines = _INVISIBLE.sub("", text).replace("\r\r\n", "\n").splitlines()
    separator = _separator(lines, sheet)
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            found: Line | None = Line(Kind.TOO_LONG, number)
        elif separator and (separator in fold(line) or line.startswith('"')):
            found = _sheet_line(line, separator, number)
        else:
            found = _text_line(line.strip(), number)
        if found:
            yield found


def is_board_like(text: str) -> bool:
    """Whether at least half of its characters are board symbols."""
    return _mostly_symbols(_cells(_as_symbols(text).replace("/", "")))


def _as_symbols(text: str) -> str:
    return fold(text.translate(_AS_SYMBOLS)).translate(_AS_SYMBOLS)


def _cells(symbols: str) -> list[str]:
    return _CELL.findall(symbols)


def _mostly_symbols(cells: Sequence[str]) -> bool:
    return 2 * sum(map(SYMBOLS.__contains__, cells)) >= len(cells) > 0


def _text_line(line: str, number: int) -> Line | None:
    if not line or _RULED.fullmatch(line):
        return Line(Kind.RULE if line else Kind.GAP, number)
    if _CLEAN_BOARD.fullmatch(line):  # as programs write it; a large batch is all of these
        return Line(Kind.BOARD, number, "", line.split("/"))
    if name := _NAME.match(line):
        return Line(Kind.NAME, number, name[1].strip())
    if line.startswith("{") and (record := _json_line(line, number)):
        return record
    line = _COMMENT.split(line, maxsplit=1)[0].strip()
    if not line:
        return None
    rows = [_cells(row) for row in _as_symbols(line).strip("\"'`“”‘’/").split("/")]
    cells = [cell for row in rows for cell in row]
    if ids.kind_of(line) in KINDS:
        return Line(Kind.ID, number, line, [cells])
    if not _mostly_symbols(cells) and not (len(rows) > 1 and JEWEL in cells):  # no title has both a slash and a jewel
        return Line(Kind.WORDS, number, line, [cells])
    return Line(Kind.BOARD if len(rows) > 1 else Kind.ROW, number, "", rows)


def _json_line(line: str, number: int) -> Line | None:
    """The board in a record that `--json` printed, so that one command can be piped into another."""
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return None
    if not isinstance(record.get("board"), str):
        return Line(Kind.OTHER_RECORD, number)
    rows = [_cells(row) for row in record["board"].split("/")]
    return Line(Kind.BOARD, number, str(record.get("name") or ""), rows)


def _separator(lines: list[str], sheet: bool) -> str | None:
    """What separates the cells, if this is a spreadsheet's file or cells pasted from one."""
    sample = [fold(line[:_LONGEST_LINE]) for line in lines[:100]]
    if sheet:
        return max(_SEPARATORS, key=lambda separator: sum(separator in line for line in sample))
    for separator in filter("".join(sample).__contains__, _SEPARATORS):
        split = [[_as_symbols(cell).strip(' "') for cell in line.split(separator)] for line in sample]
        rows = [cells for cells in split if len(cells) > 1 and all(not cell or cell in SYMBOLS for cell in cells)]
        used = {cell for cells in rows for cell in cells}
        # Tabs are only spacing where the empty cells have dots.
        if any(cell.endswith("*") for cell in used) and not (separator == "\t" and Tile.EMPTY in used):
            return separator
    return None


def _sheet_line(line: str, separator: str, number: int) -> Line | None:
    if separator not in line:
        line = fold(line)
    fields = [field.strip() for field in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
    filled = [field for field in fields if field]
    if filled and (_COMMENT.match(filled[0]) or _NAME.match(filled[0]) or _RULED.fullmatch(line)):
        return _text_line(f"{separator} ".join(filled).replace(f":{separator}", ":", 1), number)
    for before, field in zip(["", *filled], filled, strict=False):
        whole = _text_line(field, number) if len(field) > 2 else None
        if whole and whole.kind is Kind.BOARD:
            return whole._replace(text=before)
    cells = [_as_symbols(field) or Tile.EMPTY.value for field in fields]
    has_words = any(len(field) > 2 for field in filled) and not any(_as_symbols(field) in SYMBOLS for field in filled)
    if (has_words and fields[0]) or len(fields) == 1:
        return _text_line(" ".join(filled), number)
    if "".join(cells).upper() == "ABCDEFGH"[: min(len(cells), MAX_SIDE)]:
        return None
    return Line(Kind.ROW, number, "", [cells])
