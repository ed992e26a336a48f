"""Pieces to cut out and move on the printed boards, whose squares must then all be of one size."""

import functools
import operator

from generator.kinds.base import Puzzles
from generator.packs.manifest import booklets
from generator.packs.pages.writer import Writer
from generator.printing.art.board import GUTTER, RIM
from generator.printing.art.pen import CELL
from generator.printing.style import Data, PackStyle

# The mm that a board can count on under a heading and ideas, by the puzzles on a page. On fuller ones it is too small.
_ROOM = {"a4": {1: 112, 2: 86}, "letter": {1: 103, 2: 77}}
_LARGEST_SQUARE = 18


def square_of(booklet: Puzzles, style: PackStyle) -> int | None:
    """The side of its boards' squares in mm, if it comes with pieces: a course does, and a pack with the kit."""
    room, side = _ROOM[style.paper].get(style.per_page), max(puzzle.side for puzzle in booklet)
    if not (room and side and (style.kit or booklet[0].week)):
        return None
    return min(int(room / (side + (GUTTER + RIM) / CELL)), _LARGEST_SQUARE)


def strips(everything: Puzzles, style: PackStyle) -> list[Data]:
    """One for each size of square, with the tiers that have it and enough pieces to play out any one answer."""
    sizes: dict[int, list[Puzzles]] = {}
    for booklet in booklets(everything).values():
        if square := square_of(booklet, style):
            sizes.setdefault(square, []).append(booklet)
    found = []
    for square, alike in sizes.items():
        pieces = functools.reduce(operator.or_, (puzzle.pieces() for booklet in alike for puzzle in booklet))
        tiers = [booklet[0].tier for booklet in alike if len(sizes) > 1 and booklet[0].tier]
        found.append({"square": square, "tiers": tiers, "pieces": list(pieces.elements())})
    return found


def class_strips(writer: Writer, everything: Puzzles) -> None:
    """For a course, a page full of each."""
    for strip in strips(everything, writer.style) if everything[0].week else ():
        writer.start_sheet(everything)
        note = writer.say("paper.strips.note", n=strip["square"])
        writer.document.add("strips", (writer.say("paper.strips.title"),), strip=strip, note=note)
        writer.note("strips")
