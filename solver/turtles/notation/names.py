"""Which words name which puzzle."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, pairwise

from solver import ids
from solver.messages import Message
from solver.turtles.notation.entries import LONGEST_ENTRY, Entry
from solver.turtles.notation.lines import Kind, Line
from solver.turtles.notation.lists import is_word, may_be_id
from solver.turtles.notation.phrases import typed_as
from solver.turtles.rules.board import MAX_SIDE

_LABEL = re.compile(r"([^:：]{1,20})[:：](.+)")


def named(entries: Iterator[Entry]) -> Iterator[Entry]:
    """The entries with their names. Words that name nothing are noted, or come as an entry of their own if wrong."""
    header: Sequence[str] = ()
    before = None
    for entry, after in pairwise(chain(_titles_below(_ids_as_titles(entries)), [None])):
        assert entry
        if entry.line:
            if found := [at for at, line in enumerate(entry.heading) if _is_header(line)]:
                header, entry.heading = entry.heading[found[-1]].cells, entry.heading[found[-1] + 1 :]
            yield from _in_list(entry, entry.line, header, before, _is_bare(before) or _is_bare(after))
        elif entry.rows:
            if after and _is_caption(after, entry):
                _note(entry, "assumed.caption", after.heading[0])
            yield _titled(entry)
        elif not (before and _is_caption(entry, before)):
            yield entry
        before = entry


def _note(entry: Entry, code: str, line: Line) -> None:
    entry.notes.append((Message(code, text=repr(line.text.strip()[:40])), line.number))


def _title(entry: Entry) -> Line | None:
    """Its `name:` line, or else its first title. `123` is one too, unless it numbers the columns."""
    width = len(entry.rows[0].symbols) if entry.rows else 0
    titles = [
        line
        for line in entry.heading
        if line.text and (line.kind is not Kind.RULER or (line.text.isalnum() and len(line.text) != width))
    ]
    return min(titles, key=lambda line: line.kind is not Kind.NAME, default=None)


def _titled(entry: Entry) -> Entry:
    if title := _title(entry):
        entry.name, last = title.text, entry.heading[-1]
        # Where floor is blank, a lone word over a small board may be a mistyped cell of its top row.
        in_doubt = last.kind is Kind.WORDS and last.cells and (len(last.cells[0]) < 3 or _is_tile(last.text))
        if in_doubt and entry.blank_floor and len(entry.rows) < MAX_SIDE:
            _note(entry, "assumed.title", last)
    return entry


def _is_tile(word: str) -> bool:
    return word.lower() in typed_as("tile")


def _is_caption(words: Entry, above: Entry) -> bool:
    """Whether the last words of a text can be passed over. In a list they may be a puzzle that went wrong."""
    return (
        bool(above.rows) and not (words.line or words.rows) and all(line.kind is Kind.WORDS for line in words.heading)
    )


# Lists


def _is_header(line: Line) -> bool:
    """Whether it names the columns of a list, as `Name,ID` does."""
    words = [word.strip(" :：").lower() for word in line.cells or re.split(r"[,，;、]|\s\s", line.text) if word]
    labels = typed_as("id") + (typed_as("name") + typed_as("board") if len(words) > 1 else ())
    return line.kind is Kind.WORDS and any(word in labels for word in words)


def _is_bare(entry: Entry | None) -> bool:
    return bool(entry and entry.line and not entry.heading and not entry.line.names)


def _in_list(entry: Entry, line: Line, header: Sequence[str], before: Entry | None, bare: bool) -> Iterator[Entry]:
    """A puzzle on one line, after any mistyped ID above it. `bare` says that a neighbour has no name."""
    own = _own_name(entry, line, header)
    for words in [each for each in entry.heading if each.kind is Kind.WORDS]:
        if may_be_id(words.text) and (bare or own or len(entry.heading) > 1):
            entry.heading.remove(words)
            yield Entry([], words._replace(kind=Kind.ID, id=words.text))
    title = _title(entry)
    if title and (title.kind is Kind.NAME or not own):
        own = title.text
        if title.kind is Kind.WORDS and (bare or may_be_id(own)):
            _note(entry, "assumed.name", title)
    for words in entry.heading:
        if words.text != own and (before or any(words.cells[1:])):
            _note(entry, "assumed.heading", words)
    entry.name = own
    yield entry


def _own_name(entry: Entry, line: Line, header: Sequence[str]) -> str:
    """The name on the puzzle's own line. A header says which cell that is in."""
    if line.text.startswith("{") or not line.names:
        return "".join(line.names)
    names = [name for name in line.names if name.lower() not in typed_as("id")]
    columns = [x for x, label in enumerate(header) if label.lower() in typed_as("name")]
    if columns and line.cells and not ids.is_id(cell := "".join(line.cells[columns[0] : columns[0] + 1])):
        return cell if cell != line.text.strip() else "".join(names[:1])
    if sum(not name.isdigit() for name in names) > 1:
        _note(entry, "assumed.name", line._replace(text=names[0]))
    return "".join(names[:1])


# Titles out of place


def _ids_as_titles(entries: Iterable[Entry]) -> Iterator[Entry]:
    """A board's ID just above a grid is its title, as `solve` prints it. So is a title that only mentions an ID."""
    before, heading = None, list[Line]()
    for entry, after in pairwise(chain(entries, [None])):
        assert entry
        entry.heading, line = heading + entry.heading, entry.line
        heading = []
        if line and after and _is_title(line, after, before):
            heading = [*entry.heading, line._replace(kind=Kind.WORDS, cells=())]
            if not is_word(line.id):
                _note(after, "assumed.id_as_title", line)
        else:
            yield entry
        before = entry


def _is_title(line: Line, after: Entry, before: Entry | None) -> bool:
    if any(each.kind is not Kind.RULER for each in after.heading):
        return False
    if line.kind is not Kind.ID or (ids.is_id(line.id) and ids.kind_of(line.id) in ids.NUMBER_KINDS):
        return False
    if after.rows and after.rows[0].line == line.number + 1 + len(after.heading):
        return True
    is_board = after.rows or (after.line and after.line.kind is Kind.BOARD and not (after.line.names or line.cells))
    return bool((line.names or line.cells or is_word(line.id)) and is_board and not (before and before.line))


def _titles_below(entries: Iterator[Entry]) -> Iterator[Entry]:
    """The same entries, with each title moved up to the board above it if that is where they all belong."""
    first = list(islice(entries, 2))
    if len(first) < 2 or first[0].heading or not first[1].heading:
        return chain(first, entries)
    first += islice(entries, LONGEST_ENTRY)
    *puzzles, last = first
    if last.line or last.rows or not all(entry.heading for entry in first[1:]) or not _sit_below(puzzles, last):
        return chain(first, entries)
    moved = [
        replace(entry, heading=[_as_name(line) for line in after.heading if line.kind is not Kind.RULER])
        for entry, after in pairwise(first)
    ]
    if not all(line.kind is Kind.NAME for entry in first for line in entry.heading) or len(moved) > 1:
        _note(moved[0], "assumed.titles_below", first[1].heading[0])
    return iter(moved)


def _sit_below(puzzles: Sequence[Entry], last: Entry) -> bool:
    """Whether each title is nearer the board above it, or as near and the last one can be nothing but a name."""
    words = [line for entry in (*puzzles, last) for line in entry.heading]
    if any(may_be_id(line.text) for line in words) or any(entry.line and entry.line.names for entry in puzzles):
        return False
    leads = [
        (entry.numbers()[0] - entry.heading[-1].number) - (entry.heading[0].number - above.numbers()[-1])
        for above, entry in pairwise(puzzles)
    ]
    if _as_name(last.heading[0]).kind is Kind.NAME or (leads and puzzles[-1].line):
        return min(leads, default=0) >= 0
    return min(leads, default=0) > 0


def _as_name(line: Line) -> Line:
    """`Title: Pond` says that it is one."""
    label = _LABEL.fullmatch(line.text)
    is_name = line.kind is Kind.WORDS and label and label[1].strip().lower() in typed_as("name")
    return line._replace(kind=Kind.NAME, text=label[2].strip()) if is_name and label else line
