"""The pages that one child gets: the cover, lessons and puzzles."""

import itertools
from collections.abc import Iterator
from typing import Any

from generator.kinds.base import Kind, Puzzles, grouped
from generator.packs.pages.writer import Writer, batches, look
from generator.printing.links import qr_code
from generator.printing.style import PAGE_SHAPES, Data
from solver.tasks import WRITE

_MOST_IDEAS_ABOVE_PUZZLES = 3
_MOST_IDEAS_ON_A_PAGE = 7
_SCREENS = {"turtles": "play", "table": "design", "babbage": "numbers"}  # where the page opens each section's puzzles
_WEEKS_PER_CHART = 14


def _runs(puzzles: Puzzles, field: str) -> list[tuple[Any, Puzzles]]:
    """Neighbours that share a value of the field, which keeps the manifest's order."""
    return [(value, list(run)) for value, run in itertools.groupby(puzzles, lambda puzzle: getattr(puzzle, field))]


def _fill_pages(puzzles: Puzzles, per_page: int) -> Iterator[Puzzles]:
    """Each page's puzzles. A large puzzle makes its page less crowded."""
    page: list[Kind] = []
    room = per_page
    for puzzle in puzzles:
        if len(page) >= min(room, puzzle.most_per_page()):
            yield page
            page, room = [], per_page
        page.append(puzzle)
        room = min(room, puzzle.most_per_page())
    yield page


def _link(writer: Writer, puzzle: Kind) -> Data:
    site, screen = writer.style.site, _SCREENS[puzzle.section]
    return {"qr": qr_code(site, screen, puzzle.question_id or puzzle.id)} if site else {}


def _lesson(writer: Writer, puzzles: Puzzles, where: tuple[str, ...]) -> None:
    """For puzzles that share a template."""
    if writer.style.lessons:
        facts = {
            "par": any(puzzle.has_par() for puzzle in puzzles),
            "writing": any(puzzle.task == WRITE for puzzle in puzzles),
            "several_jewels": any("jewels" in puzzle.ideas() for puzzle in puzzles),
        }
        writer.document.add("lesson", where, template=puzzles[0].template, **facts, **puzzles[0].lesson(puzzles))


def _sheets(writer: Writer, puzzles: Puzzles, where: tuple[str, ...], taught: set[str], heading: str | None) -> None:
    """Pages with a `heading`, even an empty one, are loose sheets, and have lines for a name and the date."""
    apart: list[Any] = []  # on the last page that holds only ideas, which takes later ones while it has room
    for page in _fill_pages(puzzles, writer.style.per_page):
        new = {idea: puzzle for puzzle in page for idea in puzzle.ideas() if idea not in taught}
        taught.update(new)
        ideas = [(idea, puzzle.template, puzzle.example(idea)) for idea, puzzle in new.items() if writer.style.lessons]
        facts = {"section": page[0].section} | look(page)
        examples = sum(example is not None for *_, example in ideas)  # these are tall, for a crowded page
        if len(ideas) + examples * (len(page) > 2) > _MOST_IDEAS_ABOVE_PUZZLES:
            if not apart or len(apart + ideas) > _MOST_IDEAS_ON_A_PAGE:
                apart = writer.document.add("ideas", where, ideas=[], **facts)["ideas"]
            apart += ideas
            ideas = []
        items = [puzzle.head() | puzzle.question() | _link(writer, puzzle) for puzzle in page]
        shape = PAGE_SHAPES[min(size for size in PAGE_SHAPES if size >= len(page))]
        writer.document.add("puzzles", where, items=items, shape=shape, ideas=ideas, heading=heading, **facts)
        for puzzle in page:
            writer.document.mark(*where, writer.say("paper.sections.puzzle", n=puzzle.number))


def _course(writer: Writer, puzzles: Puzzles, label: tuple[str, ...], taught: set[str]) -> None:
    weeks = [(writer.say("paper.course.week", n=week), run) for week, run in _runs(puzzles, "week")]
    for batch in batches(weeks, _WEEKS_PER_CHART):
        rows = [
            {"label": week, "puzzles": [{"number": puzzle.number, "par": puzzle.has_par()} for puzzle in run]}
            for week, run in batch
        ]
        writer.document.add("chart", (*label, writer.say("paper.course.chart")), weeks=rows)
    for template, alike in grouped(puzzles, "template").items():
        _lesson(writer, alike, (*label, writer.say(f"paper.how_to.{template}.title")))
    for week, run in weeks:
        if len(list(_fill_pages(run, writer.style.per_page))) > 1:
            writer.start_sheet(puzzles)
        first = len(writer.document.pages) + 1
        _sheets(writer, run, (*label, writer.say("paper.course.sheets"), week), taught, week)
        writer.weeks[puzzles[0].booklet, run[0].week] = range(first, len(writer.document.pages) + 1)


def booklet(writer: Writer, puzzles: Puzzles) -> None:
    label, taught = writer.label(puzzles, for_child=True), set[str]()
    writer.start_sheet(puzzles)
    if writer.style.cover:
        writer.cover(puzzles)
    if puzzles[0].week:
        _course(writer, puzzles, label, taught)
        return
    for section, run in _runs(puzzles, "section"):
        where = (*label, writer.say(f"paper.sections.{section}"))
        for alike in grouped(run, "template").values():
            _lesson(writer, alike, where)
        _sheets(writer, run, where, taught, None if writer.style.cover else "".join(label))
