"""Finding each board's rectangle in a run of rows, among coordinates, margins, side notes and other boards.

A blank cell or a space is floor only where floor is not written as a dot. Nothing is cut away that holds a symbol of
the board, and whatever could have been floor or not is owned up to in a note.
"""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from solver.messages import Message
from solver.turtles.notation.grid import SYMBOLS, Row
from solver.turtles.notation.lines import Line, as_symbols, cells_of, is_counting
from solver.turtles.rules.board import ARROWS, JEWEL, MAX_SIDE, Tile

_MOST_SPARE = 2  # blank rows or columns that may be taken for the margin of a full-size board
_WIDEST_SHEET = 200  # columns in use; a wider one is refused as one board, without being searched
_LEFT_LABEL = re.compile(r"^\s*(\w)(?:[:)]|\.(?= \S+$))?")
_RIGHT_LABEL = re.compile(r"(\w)$")
_FENCE = re.compile(r"^\s*\||\|\s*$")


class Frame(NamedTuple):
    """A board's rows, the column of the sheet where they begin, and what was assumed."""

    rows: Sequence[Row]
    left: int = 0
    note: Message | None = None
    usual: bool = False  # the note is needed only under a title, which people like to set off with a blank row


def frames(lines: Sequence[Line], ruler: Line | None) -> list[Frame]:
    """The boards in lines that follow one another. `ruler` is a line of coordinates above or below them."""
    if all(line.cells for line in lines):
        letters = Row(ruler.rows[0], ruler.number) if ruler and ruler.cells else None
        found = _in_sheet([Row(line.rows[0], line.number) for line in lines], letters)
    else:
        found = _in_text(lines)
    return [frame._replace(rows=list(map(_with_floor, frame.rows))) for frame in found]


def _with_floor(row: Row) -> Row:
    return Row([cell or Tile.EMPTY.value for cell in row.symbols], row.line)


def _cells(rows: Sequence[Row]) -> list[str]:
    return [cell for row in rows for cell in row.symbols]


def _size(code: str, rows: Sequence[Row]) -> Message:
    return Message(code, height=len(rows), width=len(rows[0].symbols))


def _columns(rows: Sequence[Row]) -> list[bool]:
    """Whether each has anything in it."""
    filled = {x for row in rows for x, cell in enumerate(row.symbols) if cell}
    return [x in filled for x in range(max(len(row.symbols) for row in rows))]


def _stretches(filled: Sequence[bool]) -> list[slice]:
    runs = [list(run) for is_filled, run in groupby(range(len(filled)), filled.__getitem__) if is_filled]
    return [slice(run[0], run[-1] + 1) for run in runs]


def _cut(rows: Sequence[Row], columns: slice) -> list[Row]:
    return [Row(row.symbols[columns], row.line) for row in rows]


def _bands(rows: Sequence[Row]) -> list[Sequence[Row]]:
    return [rows[stretch] for stretch in _stretches([any(row.symbols) for row in rows])]


def _turtles(rows: Sequence[Row]) -> Counter[str]:
    """How often each turtle's number occurs."""
    return Counter(cell[:-1] for cell in _cells(rows) if cell in SYMBOLS and cell[-1] in ARROWS)


def _has_twins(rows: Sequence[Row]) -> bool:
    """Whether there must be several boards."""
    return max(_turtles(rows).values(), default=0) > 1


# Spreadsheets


def _in_sheet(rows: Sequence[Row], ruler: Row | None) -> list[Frame]:
    labelled = [(band, _inside_labels(band, bool(ruler))) for band in _bands(rows)]
    unlabelled = {row.line: _only(row, inside) for band, inside in labelled if inside for row in band}
    rows = [unlabelled.get(row.line, row) for row in rows]
    if not any(_cells(rows)):
        return []
    ruled = _stretches(list(map(bool, ruler.symbols)))[0] if ruler else None
    if ruler and ruled and sum(_columns(rows)[ruled]) < sum(_columns(rows)):
        if not all(ruler.symbols):
            return [Frame([ruler, *rows])]  # they count other columns than these, so may be a mistyped row
        ruled = None
    if (dotted := _dotted(rows)) is not None:
        return dotted
    if all(inside for _, inside in labelled):
        return [_blank_floored(_cut(band, ruled or inside), True, bool(ruled)) for band, inside in labelled if inside]
    rows = _cut(rows, ruled or slice(None))
    return _stacked(rows) or [_blank_floored(rows, False, bool(ruled))]


def _inside_labels(rows: Sequence[Row], ruled: bool) -> slice | None:
    """The columns beside the rows' coordinates, if there are any on the left or the right."""
    used = _stretches(_columns(rows))
    first, last = used[0].start, used[-1].stop - 1
    left, right = (is_counting(["".join(row.symbols[x : x + 1]) for row in rows]) for x in (first, last))
    is_labelled = (left or right) and first < last and (len(rows) > 1 or ruled)
    return slice(first + 1 if left else 0, last if right else None) if is_labelled else None


def _only(row: Row, columns: slice) -> Row:
    return Row([""] * columns.start + list(row.symbols[columns]), row.line)


def _pieces(rows: Sequence[Row], left: int = 0, depth: int = 3) -> Iterator[Frame]:
    """What blank rows and columns part from the rest."""
    for band in _bands(rows):
        for columns in _stretches(_columns(band)):
            part, start = _cut(band, columns), left + columns.start
            yield from (
                _pieces(part, start, depth - 1) if depth and len(_bands(part)[0]) < len(part) else [Frame(part, start)]
            )


def _is_aside(rows: Sequence[Row]) -> bool:
    """Whether it is a key or a remark: every row has a word, and no two symbols."""
    return all(
        any(len(cell) > 1 or not cell.isascii() for cell in row.symbols if cell not in SYMBOLS)
        and sum(cell in SYMBOLS for cell in row.symbols) < 2
        for row in rows
    )


def _dotted(rows: Sequence[Row]) -> list[Frame] | None:
    """The boards, if floor is written as dots. Blank rows and columns are then never a part of one."""
    if Tile.EMPTY not in _cells(rows) or sum(_columns(rows)) > _WIDEST_SHEET:
        return None
    pieces = [piece for piece in _pieces(rows) if not _is_aside(piece.rows)]
    counted = [row for piece in pieces for row in piece.rows]
    if len(pieces) > 1 and not _has_twins(counted):
        lines = {row.line for row in counted}
        columns = {piece.left + x for piece in pieces for x in range(len(_columns(piece.rows)))}
        kept = [row for row in rows if row.line in lines]
        counted = _cut(kept, slice(min(columns), max(columns) + 1))
        closed = [Row([cell for x, cell in enumerate(row.symbols) if x in columns], row.line) for row in kept]
        pieces = [Frame(closed, min(columns), _size("assumed.gaps_closed", closed))]
    cells = _cells(counted)
    return pieces if not pieces or cells.count(Tile.EMPTY) > cells.count("") else None


def _stacked(rows: Sequence[Row]) -> list[Frame] | None:
    """Several boards with blank floor, if each has a turtle and just one blank row stands between each two."""
    step, bands = MAX_SIDE + 1, _bands(rows)
    if len(rows) % step == MAX_SIDE and not any(_cells(rows[MAX_SIDE::step])):
        bands = [rows[top : top + MAX_SIDE] for top in range(0, len(rows), step)]
    if not (_has_twins(rows) and all(map(_turtles, bands)) and 1 < len(bands) == len(rows) + 1 - sum(map(len, bands))):
        return None
    return [Frame(band, note=_size("assumed.parted", band)) for band in bands]


def _blank_floored(rows: Sequence[Row], rows_counted: bool, columns_counted: bool) -> Frame:
    """Every blank cell is floor, except the margin of a full-size board. Coordinates leave no doubt about an edge."""
    board = _cut(rows[_within_limit([any(row.symbols) for row in rows])], _within_limit(_columns(rows)))
    used = _columns(board)
    top, bottom = (not rows_counted and not any(board[y].symbols) for y in (0, -1))
    left, right = (not columns_counted and not used[x] for x in (0, -1))
    is_full, is_whole = len(board) == len(used) == MAX_SIDE, board == list(rows)
    if not (top or bottom or left or right):
        return Frame(board)
    if not (is_full or is_whole):
        return Frame(rows)
    return Frame(board, note=_size("assumed.blank_floor", board), usual=is_full and is_whole and not (top and left))


def _within_limit(filled: Sequence[bool]) -> slice:
    """The rows or columns to keep. Too many are cut only where there is one way to do it."""
    used, spare = _stretches(filled), len(filled) - MAX_SIDE
    if spare > 0 and used:
        starts = range(max(used[-1].stop - MAX_SIDE, 0), min(used[0].start, spare) + 1)
        if len(starts) == 1 and (spare <= _MOST_SPARE or used[-1].stop - used[0].start == MAX_SIDE):
            return slice(starts[0], starts[0] + MAX_SIDE)
    return slice(None)


# Plain text


def _in_text(lines: Sequence[Line]) -> list[Frame]:
    """Lines of nothing but spaces part boards, unless they are rows of a board whose floor is spaces."""
    parts = [list(part) for is_blank, part in groupby(lines, Line.is_blank) if not is_blank]
    if all(_is_plain(part) for part in parts):
        return list(map(_plain, parts))
    widest = max(len(line.text.rstrip()) for line in lines)
    whole = all(len(line.text) >= widest for line in lines if line.is_blank()) and _spaces_as_floor(lines)
    if whole and not _has_twins(whole.rows):
        return [whole]
    return [_plain(part) if _is_plain(part) else _tidied(part) for part in parts]


def _is_plain(lines: Sequence[Line]) -> bool:
    """Whether they are a rectangle of symbols, or else boards of one row, once spaces are left out."""
    rows = [line.rows[0] for line in lines]
    return all(map(SYMBOLS.issuperset, rows)) and (len(set(map(len, rows))) == 1 or all(JEWEL in row for row in rows))


def _plain(lines: Sequence[Line]) -> Frame:
    rows = [Row(line.rows[0], line.number) for line in lines]
    texts, cells = [as_symbols(line.text).rstrip() for line in lines if not line.cells], _cells(rows)
    if Tile.EMPTY in cells:
        in_doubt = any(re.search(r"\S\s", text) and re.search(r"[^\s\d]\S", text) for text in texts)
    else:
        in_doubt = any(" " in text for text in textwrap.dedent("\n".join(texts)).split("\n"))
    return Frame(
        rows, note=_size("assumed.spaces_ignored", rows) if in_doubt and len("".join(cells)) == len(cells) else None
    )


def _tidied(lines: Sequence[Line]) -> Frame:
    """Without coordinates and fences. If they are wrong in another way, they stay as they are for the error."""
    texts = _bare(lines)
    if frame := _spaces_as_floor(lines):
        return frame
    if texts == [as_symbols(line.text).rstrip() for line in lines]:
        return Frame([Row(line.rows[0], line.number) for line in lines])
    return _plain([line._replace(text=text, rows=[cells_of(text)]) for line, text in zip(lines, texts, strict=True)])


def _bare(lines: Sequence[Line]) -> list[str]:
    texts = [as_symbols(line.text).rstrip() for line in lines]
    if (
        len(lines) < 2
        or any(line.cells for line in lines)
        or all(SYMBOLS.issuperset([*line.rows[0][:1], *line.rows[0][-1:]]) for line in lines)
    ):
        return texts
    for label in (_LEFT_LABEL, _RIGHT_LABEL):
        labels = [found[1] if (found := label.search(text)) else "" for text in texts]
        # The dots of `1.` and `2.` could be floor, or the numbering of a list.
        numbered = labels[0] == "1" and all(re.match(r"\s*\d\.(?! \S+$)", text) for text in texts)
        if is_counting(labels) and not numbered:
            texts = [label.sub("", text).rstrip() for text in texts]
    return [_FENCE.sub("", text).rstrip() for text in texts]


def _spaces_as_floor(lines: Sequence[Line]) -> Frame | None:
    """One character to a cell, if there are no dots. Symbols in every other place may be only spaced out."""
    texts = textwrap.dedent("\n".join(_bare(lines))).split("\n")
    whole, width = "".join(texts), max(map(len, texts))
    if " " not in whole or not (SYMBOLS - {Tile.EMPTY}).issuperset(whole.replace(" ", "")):
        return None
    if any(line.cells for line in lines) or not any(text[1::2].strip() for text in texts):
        return None
    rows = [
        Row([cell.strip() for cell in text.ljust(width)], line.number) for text, line in zip(texts, lines, strict=True)
    ]
    return Frame(rows, note=_size("assumed.spaces_as_floor", rows))
