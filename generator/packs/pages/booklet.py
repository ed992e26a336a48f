"""The pages that one child gets: the cover, lessons and puzzles, and for a course a chart and weekly sheets."""

import itertools
from typing import Any

from generator.kinds.base import Puzzles, grouped
from generator.packs.pages.puzzles import Idea, add_page, filled, new_ideas, on_whole_sheets
from generator.packs.pages.strips import square_of
from generator.packs.pages.weeks import weeks_of
from generator.packs.pages.writer import Writer, batches, look
from solver.tasks import WRITE

_MOST_IDEAS_ABOVE_PUZZLES = 3
_MOST_IDEAS_ON_A_PAGE = 7
_WEEKS_PER_CHART = 14


def _runs(puzzles: Puzzles, field: str) -> list[tuple[Any, Puzzles]]:
    """Neighbours that share a value of the field, which keeps the manifest's order."""
    return [(value, list(run)) for value, run in itertools.groupby(puzzles, lambda puzzle: getattr(puzzle, field))]


def _lesson(writer: Writer, puzzles: Puzzles, where: tuple[str, ...]) -> None:
    """For puzzles that share a template."""
    if writer.style.lessons:
        facts = {
            "par": any(puzzle.has_par() for puzzle in puzzles),
            "writing": any(puzzle.task == WRITE for puzzle in puzzles),
            "several_jewels": any("jewels" in puzzle.ideas() for puzzle in puzzles),
        }
        writer.document.add("lesson", where, template=puzzles[0].template, **facts, **puzzles[0].lesson(puzzles))


def _sections(writer: Writer, puzzles: Puzzles, label: tuple[str, ...], square: int | None) -> None:
    taught, heading = set[str](), None if writer.style.cover else "".join(label)
    for section, run in _runs(puzzles, "section"):
        where = (*label, writer.say(f"paper.sections.{section}"))
        for alike in grouped(run, "template").values():
            _lesson(writer, alike, where)
        apart: list[Idea] = []  # on the last page that holds only ideas, which takes later ones while it has room
        for page in filled(run, writer.style.per_page):
            ideas = new_ideas(writer, page, taught)
            examples = sum(idea.example is not None for idea in ideas)  # tall, where the puzzles cannot give way
            if len(ideas) + examples * bool(len(page) > 2 or (square and page[0].side)) > _MOST_IDEAS_ABOVE_PUZZLES:
                if not apart or len(apart + ideas) > _MOST_IDEAS_ON_A_PAGE:
                    apart = writer.document.add("ideas", where, ideas=[], section=section, **look(page))["ideas"]
                apart += ideas
                ideas = []
            add_page(writer, page, ideas, where, heading, square)


def _chart(writer: Writer, puzzles: Puzzles, label: tuple[str, ...]) -> None:
    for batch in batches(weeks_of(puzzles), _WEEKS_PER_CHART):
        rows = [
            {
                "label": writer.say("paper.course.week", n=week.number),
                "title": week.title().said_in(writer.style.lang),
                "puzzles": [
                    {"number": each.number, "par": each.has_par()} for each in week.booklets[puzzles[0].booklet]
                ],
            }
            for week in batch
        ]
        writer.document.add("chart", (*label, writer.say("paper.course.chart")), weeks=rows)


def _staying(page: Puzzles, ideas: list[Idea]) -> list[Idea]:
    """Those that a weekly sheet has room for: one example, or a few short ones. The topic's own idea comes last."""
    if len(ideas) > 1:  # a task that every level has can be taught before any topic
        tasks = tuple(f"_{puzzle.task}" for puzzle in page if 1 in puzzle.levels)
        ideas = [idea for idea in ideas if not idea.name.endswith(tasks)]
    return [idea for idea in ideas if idea.example is not None][-1:] or ideas[-_MOST_IDEAS_ABOVE_PUZZLES:]


def _course(writer: Writer, puzzles: Puzzles, label: tuple[str, ...], square: int | None) -> None:
    """Nothing comes between the weekly sheets, so an idea that one has no room for follows its game's lesson."""
    weeks, taught, document = _runs(puzzles, "week"), set[str](), writer.document
    sheets = [
        [(page, new_ideas(writer, page, taught)) for page in on_whole_sheets(run, writer.style.per_page)]
        for _, run in weeks
    ]
    early = [idea for page, ideas in itertools.chain(*sheets) for idea in ideas if idea not in _staying(page, ideas)]
    _chart(writer, puzzles, label)
    for template, alike in grouped(puzzles, "template").items():
        where = (*label, writer.say(f"paper.how_to.{template}.title"))
        _lesson(writer, alike, where)
        for ideas in batches([idea for idea in early if idea.template == template], _MOST_IDEAS_ON_A_PAGE):
            document.add("ideas", where, ideas=ideas, section=alike[0].section, rest=writer.filler(alike))
    writer.start_sheet(puzzles)
    writer.note(puzzles[0].booklet)
    for (week, run), pages in zip(weeks, sheets, strict=True):
        if len(pages) > 1:
            writer.start_sheet(run)
        name = writer.say("paper.course.week", n=week)
        where = *label, writer.say("paper.course.sheets"), name
        for page, ideas in pages:
            add_page(writer, page, _staying(page, ideas), where, name, square)
            writer.note(puzzles[0].booklet, week)


def booklet(writer: Writer, puzzles: Puzzles) -> None:
    """Every page of it carries its tier's symbol."""
    writer.start_sheet(puzzles)
    writer.note(puzzles[0].booklet, ahead=1)
    first = len(writer.document.pages)
    if writer.style.cover:
        writer.cover(puzzles)
    add = _course if puzzles[0].week else _sections
    add(writer, puzzles, writer.label(puzzles, for_child=True), square_of(puzzles, writer.style))
    for page in writer.document.pages[first:]:
        page["tier"] = puzzles[0].tier
