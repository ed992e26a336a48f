"""Hints, answers and the marking sheet."""

import itertools
from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.kinds.base import Hints, Kind, Puzzles, grouped
from generator.packs.pages.writer import Writer, batches, games, owner
from generator.printing.style import Data

_SKETCHES_PER_PAGE = 8
_SUMMARY_ROWS, _PUPILS = 32, 30


def _hint_pages(puzzles: Puzzles) -> Iterator[list[tuple[Kind, Hints]]]:
    """Each page's hints. One with a sketch takes more of the page."""
    page: list[tuple[Kind, Hints]] = []
    used = Fraction()
    for puzzle in puzzles:
        hints = puzzle.hints()
        share = Fraction(1, _SKETCHES_PER_PAGE if hints.sketch else puzzle.hints_per_page)
        if (used := used + share) > 1:
            yield page
            page, used = [], share
        page.append((puzzle, hints))
    yield page


def _head(puzzle: Kind, puzzles: Puzzles) -> Data:
    """Among `puzzles` of several booklets, it says which is its own."""
    return puzzle.head() | ({"booklet": owner(puzzle)} if puzzles[0].booklet != puzzles[-1].booklet else {})


def _key_title(writer: Writer, section: str, *label: str) -> tuple[tuple[str, ...], str]:
    where = (writer.say(f"paper.sections.{section}"), *label)
    return where, " · ".join(where)


def _hints(writer: Writer, puzzles: Puzzles) -> None:
    where, title = _key_title(writer, "hints", *writer.label(puzzles))
    for page in _hint_pages(puzzles):
        items = [_head(puzzle, puzzles) | hints._asdict() for puzzle, hints in page]
        writer.document.add("hints", where, title=title, items=items)
        for puzzle, _ in page:
            writer.note("hints", puzzle.week)


def _answers(writer: Writer, puzzles: Puzzles) -> None:
    label = writer.label(puzzles)
    if len(grouped(puzzles, "booklet")) > 1:
        label = (writer.say("paper.course.week", n=puzzles[0].week),)
    where, title = _key_title(writer, "answers", *label)
    for template, alike in grouped(puzzles, "template").items():
        columns, rows = shape = alike[0].answer_shape
        top = {"title": title, "note": writer.say(f"paper.answers.{template}"), "section": alike[0].section}
        for batch in batches(alike, columns * rows):
            items = [_head(puzzle, puzzles) | puzzle.key() for puzzle in batch]
            writer.document.add("answers", where, items=items, shape=shape, **top)
            for puzzle in batch:
                writer.note("answers", puzzle.week)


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
        where, title = _key_title(writer, "summary", *writer.label(puzzles))
        note = writer.say(f"paper.summary.note.{games(puzzles)}")
        for lines in _summary_pages(writer, puzzles):
            writer.document.add("summary", where, title=title, note=note, items=lines, pupils=_PUPILS, landscape=True)


def key(writer: Writer, sets: Sequence[Puzzles]) -> None:
    """Booklet by booklet, or week by week if a course has several, since a lesson needs that week of them all."""
    by_week = len(sets) > 1 and sets[0][0].week
    parts = list(grouped(itertools.chain(*sets), "week").values()) if by_week else sets
    if writer.style.hints:
        writer.start_sheet(sets[0])
        for puzzles in [list(itertools.chain(*parts))] if by_week else parts:
            _hints(writer, puzzles)
    if writer.style.answers:
        writer.start_sheet(sets[0])
        for puzzles in parts:
            _answers(writer, puzzles)
        _marking_sheets(writer, sets)
