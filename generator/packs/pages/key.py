"""Hints, answers and the marking sheet."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.kinds.base import Puzzles, grouped
from generator.packs.pages.writer import Writer, batches, games
from generator.printing.style import Data

_SKETCHES_PER_PAGE = 10
_SUMMARY_ROWS, _PUPILS = 32, 30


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


def _summary_pages(writer: Writer, puzzles: Puzzles) -> list[list[Data]]:
    """Each page's lines. A week is parted only if it needs more than a page."""
    pages: list[list[Data]] = [[]]
    for week, own in grouped(puzzles, "week").items():
        label = {"week": week and writer.say("paper.course.week", n=week)}
        lines = [puzzle.head() | row._asdict() | label for puzzle in own for row in puzzle.summary()]
        for batch in batches(lines, _SUMMARY_ROWS):
            pages += [[]] * (len(pages[-1]) + len(batch) > _SUMMARY_ROWS)
            pages[-1] += batch
    return pages


def _marking_sheets(writer: Writer, sets: Sequence[Puzzles]) -> None:
    for puzzles in sets:
        where, title = _key_title(writer, "summary", puzzles)
        note = writer.say(f"paper.summary.note.{games(puzzles)}")
        for lines in _summary_pages(writer, puzzles):
            writer.document.add("summary", where, title=title, note=note, items=lines, pupils=_PUPILS, landscape=True)


def key(writer: Writer, sets: Sequence[Puzzles]) -> None:
    if writer.style.hints:
        _hints(writer, sets)
    if writer.style.answers:
        _answers(writer, sets)
        _marking_sheets(writer, sets)
