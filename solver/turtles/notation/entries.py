"""Gathering a text's lines into one entry for each puzzle, with the words above it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise

from solver.errors import InputError
from solver.messages import Message
from solver.turtles.notation.frame import Frame, frames
from solver.turtles.notation.grid import SYMBOLS, Row, board_from_rows
from solver.turtles.notation.lines import Kind, Line, is_board_like
from solver.turtles.rules.board import ARROWS, JEWEL, MAX_SIDE, Tile

_ON_ONE_LINE = (Kind.BOARD, Kind.ID, Kind.OTHER_RECORD, Kind.TOO_LONG)
# A text that goes on for this many lines without ending a board is no list of boards, so reading stops.
# A long line counts as one for each 100 characters.
LONGEST_ENTRY = 1000


@dataclass
class Entry:
    """A puzzle on one `line`, or in a grid of `rows`. With neither, it is the words at the end of the text."""

    heading: list[Line]
    line: Line | None = None
    rows: Sequence[Row] = ()
    name: str = ""
    notes: list[tuple[Message, int]] = field(default_factory=list)  # what was assumed, and on which line
    ruled_off: bool = False
    blank_floor: bool = False

    def numbers(self) -> list[int]:
        """The lines that it is on."""
        return [self.line.number] if self.line else [row.line for row in self.rows] or [self.heading[-1].number]


def entries(lines: Iterable[Line]) -> Iterator[Entry]:
    """The entries, joined if they are only the pieces of one board with blank lines between its rows.

    Dashes between the pieces could be a row of empty cells, and so could a blank line in a board of one column.
    """
    found = _gathered(lines)
    first = list(islice(found, MAX_SIDE + 2))
    pieces = [entry for entry in first if entry.rows]
    rows = [row for entry in pieces for row in entry.rows]
    in_pieces = (
        1 < len(pieces) <= len(rows) <= MAX_SIDE
        and not any(entry.line for entry in first)
        and all(len(row.symbols) > 1 for row in rows)
        and not any(entry.heading or entry.ruled_off for entry in pieces[1:])
    )
    if in_pieces and _is_good(rows) and not all(_is_good(entry.rows) for entry in pieces):
        notes = [note for entry in pieces for note in entry.notes]
        return iter([Entry(first[0].heading, rows=rows, notes=notes[:1]), *first[len(pieces) :]])
    return chain(first, found)


def _is_good(rows: Sequence[Row]) -> bool:
    try:
        return bool(board_from_rows(rows))
    except InputError:
        return False


def _gathered(lines: Iterable[Line]) -> Iterator[Entry]:
    entry, run, size = Entry([]), list[Line](), 0
    end = Line(Kind.GAP, 0)
    for line, following in pairwise(chain(lines, [end, end])):
        size = (
            size + (line.kind is not Kind.GAP) + (len(line.text) + len(line.cells)) // 100
            if entry.heading or run
            else 0
        )
        if size > LONGEST_ENTRY and not _is_list([each.rows[0] for each in run[-MAX_SIDE:]]):
            yield Entry(entry.heading[-1:], rows=[Row(each.rows[0], each.number) for each in run[: MAX_SIDE + 1]])
            return
        if (line.kind is Kind.ROW and not _ends_long_run(line, run, size)) or _is_mistyped_row(line, run, following):
            run.append(line)
            continue
        above = entry.heading[-1] if entry.heading and entry.heading[-1].kind is Kind.RULER else None
        if grids := run and _grids(entry, run, above or (line if line.kind is Kind.RULER else None)):
            yield from grids
            entry = Entry([])
        run = []
        if line.kind in _ON_ONE_LINE:
            yield Entry(entry.heading, line)
            entry = Entry([])
        elif line.kind is Kind.RULE:
            entry.ruled_off = True
        elif line.kind in (Kind.NAME, Kind.WORDS) or (line.kind is Kind.RULER and (above or not grids)):
            entry.heading.append(line)
    if words := [line for line in entry.heading if line.kind is not Kind.RULER]:
        yield Entry(words)


def _ends_long_run(line: Line, run: Sequence[Line], size: int) -> bool:
    """A sheet of many boards may have nothing but margins between them."""
    return size > LONGEST_ENTRY // 2 and line.is_blank() and any(Tile.EMPTY in each.rows[0] for each in run[-1:])


def _is_mistyped_row(line: Line, run: Sequence[Line], following: Line) -> bool:
    """Whether words are really a row, such as `xxxxxx.x`. Taken for a title, they would change the board unnoticed."""
    if line.kind not in (Kind.WORDS, Kind.ID):
        return False
    above = [each for each in run[-MAX_SIDE:] if not each.is_blank()] if run and not run[-1].is_blank() else []
    below = [following] if following.kind is Kind.ROW and not following.is_blank() else []
    beside = above[-1:] or below
    if len(above) == MAX_SIDE or not beside or beside[0].cells or len(line.rows[0]) != len(beside[0].rows[0]):
        return False
    return bool(above and below) or len(set(line.rows[0]) - SYMBOLS) <= 1 or is_board_like(line.text)


def _is_list(rows: Sequence[Sequence[str]]) -> bool:
    """Whether every row has a turtle and a jewel: those are boards of one row, written one a line."""
    return bool(rows) and all(JEWEL in row and not set(ARROWS).isdisjoint(row) for row in rows)


def _grids(entry: Entry, run: Sequence[Line], ruler: Line | None) -> list[Entry]:
    found, grids = frames(run, ruler), []
    blank_floor = bool(run[0].cells) and not any(Tile.EMPTY in line.rows[0] for line in run)
    abreast = [frame for frame in found if frame.rows[0].line <= found[0].rows[-1].line]
    for frame in found:
        heading = _above(frame, abreast, entry.heading) if entry.heading and frame in abreast else []
        notes = [(frame.note, frame.rows[0].line)] if frame.note and (heading or not frame.usual) else []
        is_list = _is_list([row.symbols for row in frame.rows])
        for rows in [[row] for row in frame.rows] if is_list else [frame.rows]:
            grids.append(Entry(heading, None, rows, "", list(notes), entry.ruled_off, blank_floor))
    return grids


def _above(frame: Frame, abreast: Sequence[Frame], heading: list[Line]) -> list[Line]:
    """Its share of the heading. Of boards side by side, each has the cells of the last line that are over it."""
    if len(abreast) == 1 or not heading[-1].cells or heading[-1].kind is not Kind.WORDS:
        return heading if frame is abreast[0] else []
    right = min((other.left for other in abreast if other.left > frame.left), default=None)
    words = " ".join(filter(None, heading[-1].cells[frame.left if frame is not abreast[0] else 0 : right]))
    return [heading[-1]._replace(text=words)] if words else []
