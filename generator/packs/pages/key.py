"""Hints, answers and the marking sheet."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.kinds.base import Puzzles, grouped
from generator.packs.pages.writer import Writer, batches, games
from generator.printing.style import Data

_SKETCHES_PER_PAGE = 10
_SUMMARY_ROWS = 64


def _hint_pages(puzzles: Puzzles) -> Iterator[list[Data]]:
    """Each page's hints. One with a sketch takes more of the page."""
    page: list[Data] = []
    used = Fraction()
    for puzzle in puzzles:
        hints = puzzle.hints()
        share = Fraction(1, _SKETCHES_PER_PAGE if hints.sketch else puzzle.hints_per_page)
        if (used := used + share) > 1:
            yield page
            page, used = [], share
        page.append(puzzle.head() | hints._asdict())
    yield page


def _key_title(writer: Writer, section: str, puzzles: Puzzles) -> tuple[tuple[str, ...], str]:
    where = (writer.say(f"paper.sections.{section}"), *writer.label(puzzles))
    return where, " · ".join(where)


def _hints(writer: Writer, sets: Sequence[Puzzles]) -> None:
    writer.start_sheet(sets[0])
    for puzzles in sets:
        where, title = _key_title(writer, "hints", puzzles)
        for items in _hint_pages(puzzles):
            writer.document.add("hints", where, title=title, items=items)


def _answers(writer: Writer, sets: Sequence[Puzzles]) -> None:
    writer.start_sheet(sets[0])
    for puzzles in sets:
        where, title = _key_title(writer, "answers", puzzles)
        for template, alike in grouped(puzzles, "template").items():
            columns, rows = shape = alike[0].answer_shape
            top = {"title": title, "note": writer.say(f"paper.answers.{template}"), "section": alike[0].section}
            for batch in batches(alike, columns * rows):
                items = [puzzle.head() | puzzle.key() for puzzle in batch]
                writer.document.add("answers", where, items=items, shape=shape, **top)
    for puzzles in sets:
        where, title = _key_title(writer, "summary", puzzles)
        lines = [puzzle.head() | row._asdict() for puzzle in puzzles for row in puzzle.summary()]
        for sheet in batches(lines, _SUMMARY_ROWS):
            note = writer.say(f"paper.summary.note.{games(puzzles)}")
            writer.document.add("summary", where, title=title, note=note, items=sheet)


def key(writer: Writer, sets: Sequence[Puzzles]) -> None:
    if writer.style.hints:
        _hints(writer, sets)
    if writer.style.answers:
        _answers(writer, sets)
