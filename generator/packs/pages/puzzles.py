"""Pages of puzzles, and the new ideas that stand above them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from generator.kinds.base import Kind, Puzzles
from generator.packs.pages.writer import Writer, look
from generator.printing.links import qr_code
from generator.printing.style import PAGE_SHAPES, Data

_SCREENS = {"turtles": "play", "table": "design", "babbage": "numbers"}  # where the page opens each section's puzzles


class Idea(NamedTuple):
    """Its picture is in the `template`, and may take a worked `example`."""

    name: str
    template: str
    example: Data | None


def new_ideas(writer: Writer, page: Puzzles, taught: set[str]) -> list[Idea]:
    """Those that are not yet `taught`, which they are then added to."""
    new = {idea: puzzle for puzzle in page for idea in puzzle.ideas() if idea not in taught}
    taught.update(new)
    return [Idea(idea, puzzle.template, puzzle.example(idea)) for idea, puzzle in new.items() if writer.style.lessons]


def filled(puzzles: Puzzles, per_page: int) -> Iterator[Puzzles]:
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


def on_whole_sheets(puzzles: Puzzles, per_page: int) -> list[Puzzles]:
    """One page, or else both sides of each sheet if there are enough. The first has fewest, to suit its ideas."""
    count = len(list(filled(puzzles, per_page)))
    count += count % 2 * (count > 1)
    pages = [page[::-1] for page in filled(puzzles[::-1], math.ceil(len(puzzles) / count))][::-1]
    while len(pages) % 2 and 1 < len(pages) < len(puzzles):
        at = next(index for index, page in enumerate(pages) if len(page) > 1)
        pages[at : at + 1] = pages[at][:1], pages[at][1:]
    return pages


def _link(writer: Writer, puzzle: Kind) -> Data:
    site, screen = writer.style.site, _SCREENS[puzzle.section]
    return {"qr": qr_code(site, screen, puzzle.question_id or puzzle.id)} if site else {}


def add_page(
    writer: Writer, page: Puzzles, ideas: list[Idea], where: tuple[str, ...], heading: str | None, square: int | None
) -> None:
    """A page with a `heading`, even an empty one, is a loose sheet, and has lines for a name and the date.

    `square` is the side of a board's squares in mm. Without it, each board is as large as will fit.
    """
    items = [
        puzzle.head() | puzzle.question() | _link(writer, puzzle) | {"square": square if puzzle.side else None}
        for puzzle in page
    ]
    shape = PAGE_SHAPES[min(size for size in PAGE_SHAPES if size >= len(page))]
    top = {"ideas": ideas, "section": page[0].section, "heading": heading}
    writer.document.add("puzzles", where, items=items, shape=shape, **top, **look(page))
    for puzzle in page:
        writer.document.mark(*where, writer.say("paper.sections.puzzle", n=puzzle.number))
