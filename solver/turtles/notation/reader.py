"""Finding the boards in a text, however people have laid it out."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from solver.batches import the_only
from solver.errors import InputError, LimitError
from solver.messages import Message
from solver.turtles.notation.grid import SYMBOLS, Row, board_from_rows
from solver.turtles.notation.ids import board_from_id
from solver.turtles.notation.lines import Kind, Line, classified
from solver.turtles.rules.board import ARROWS, JEWEL, MAX_SIDE, Board, Layout

_ID_AS_PRINTED = re.compile(r"\w(\W\w{4})+\W\w{1,5}")
# A text that goes on for this many lines without ending a board is no list of boards, so reading stops.
_LONGEST_ENTRY = 1000


@dataclass
class _Entry:
    """The lines of one board, and the names and titles above it."""

    heading: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)
    ruled_off: bool = False

    def name(self) -> str:
        names = [line.text for line in self.heading if line.kind is Kind.NAME]
        names += [line.text for line in self.body if line.kind is Kind.BOARD]
        return next(filter(None, names + [line.text for line in self.heading]), "")

    def board(self) -> Board | Layout:
        if not self.body:
            last = self.heading[-1]
            if last.kind is Kind.ID:
                return board_from_id(last.text)
            raise InputError(Message("board.stray_line", text=repr(last.text[:40])), line=last.number)
        if self.body[0].kind is Kind.TOO_LONG:
            raise LimitError(Message("board.long_line", most=MAX_SIDE))
        if self.body[0].kind is Kind.OTHER_RECORD:
            raise InputError(Message("board.not_in_record"))
        if self.body[0].kind is Kind.ID and len(self.body) == 1:
            return board_from_id(self.body[0].text, self.name())
        return board_from_rows([Row(row, line.number) for line in self.body for row in line.rows], self.name())

    def is_good(self) -> bool:
        try:
            self.board()
        except InputError:
            return False
        return True


def read_boards(text: str, *, source: str | None = None) -> Iterator[Board | Layout | InputError]:
    """Each board or ID in a text, with an error in the place of each bad one. No file is ever opened.

    `source` names the text in errors. If it ends in `.csv` or `.tsv`, the text is read as a spreadsheet.
    """
    entry = None
    lines = classified(text, sheet=(source or "").lower().endswith((".csv", ".tsv")))
    for entry in _rejoined(_entries(lines)):
        try:
            yield entry.board()
        except InputError as error:
            line = error.line or (entry.body or entry.heading)[-1].number
            yield type(error)(error.cause, source or error.source, line)
    if entry is None:
        yield InputError(Message("board.none_in_it" if source else "board.none"), source)


def read_board(text: str, *, source: str | None = None) -> Board | Layout:
    """The one board or ID in a text. No file is ever opened."""
    return the_only(read_boards(text, source=source), "board", source)


def _entries(lines: Iterable[Line]) -> Iterator[_Entry]:
    entry, after_grid = _Entry(), False
    for line, following in _with_next(lines):
        if len(entry.heading) + len(entry.body) > _LONGEST_ENTRY and not _is_list(entry.body[-MAX_SIDE:]):
            yield _Entry(entry.heading[-1:], entry.body[: MAX_SIDE + 1])
            return
        if line.kind is Kind.ROW or _is_mistyped_row(line, entry.body, following):
            entry.body.append(line)
            continue
        if entry.body:
            yield from _grids(entry)
            entry, after_grid = _Entry(), True
        if line.kind in (Kind.BOARD, Kind.OTHER_RECORD, Kind.TOO_LONG) or _is_id(line, following):
            yield _Entry(entry.heading, [line])
            entry, after_grid = _Entry(), False
        elif line.kind is Kind.RULE:
            entry.ruled_off = True
        elif line.kind is not Kind.GAP:
            entry.heading.append(line)
    if entry.body:
        yield from _grids(entry)
    elif entry.heading and not (after_grid and all(line.kind is Kind.WORDS for line in entry.heading)):
        yield entry  # words under the last grid are only a caption


def _rejoined(entries: Iterator[_Entry]) -> Iterable[_Entry]:
    """The same entries, unless they are only the pieces of one board with blank lines between its rows.

    Dashes between the pieces could be a row of empty cells, and so could a blank line in a board of one column.
    """
    first = list(islice(entries, MAX_SIDE + 1))
    whole = _Entry(first[0].heading if first else [], [line for entry in first for line in entry.body])
    in_pieces = (
        1 < len(first) <= len(whole.body) <= MAX_SIDE
        and all(line.kind is Kind.ROW and len(line.rows[0]) > 1 for line in whole.body)
        and not any(entry.heading or entry.ruled_off for entry in first[1:])
    )
    if in_pieces and whole.is_good() and not all(entry.is_good() for entry in first):
        return [whole]
    return chain(first, entries)


def _with_next(lines: Iterable[Line]) -> Iterator[tuple[Line, Line | None]]:
    line = None
    for following in lines:
        if line:
            yield line, following
        line = following
    if line:
        yield line, None


def _is_mistyped_row(line: Line, above: list[Line], following: Line | None) -> bool:
    """Whether words are really a row, such as `xxxxxx.x`. Taken for a title, they would change the board unnoticed."""
    if line.kind not in (Kind.WORDS, Kind.ID) or len(above) >= MAX_SIDE:
        return False
    row_below = following if following and following.kind is Kind.ROW else None
    beside = above[-1] if above else row_below
    if beside is None or len(line.rows[0]) != len(beside.rows[0]):
        return False
    return bool(above and row_below) or len(set(line.rows[0]) - SYMBOLS) <= 1


def _is_id(line: Line, following: Line | None) -> bool:
    """Whether it stands for a board. `T rex` is shaped like an ID too, and an ID just above a grid is its title."""
    if line.kind is not Kind.ID or (following and following.kind is Kind.ROW):
        return False
    return bool(_ID_AS_PRINTED.fullmatch(line.text)) or _Entry(body=[line]).is_good()


def _is_list(rows: list[Line]) -> bool:
    """Whether every row has a turtle and a jewel: those are boards of one row, written one a line."""
    return bool(rows) and all(JEWEL in line.rows[0] and not set(ARROWS).isdisjoint(line.rows[0]) for line in rows)


def _grids(entry: _Entry) -> Iterator[_Entry]:
    if _is_list(entry.body):
        yield from (_Entry(entry.heading, [line]) for line in entry.body)
    else:
        yield entry
