"""A document being written, and the pages that any of its parts may need."""

from collections.abc import Sequence
from typing import TypeVar

from generator.kinds.base import Kind, Puzzles, grouped
from generator.printing.art.board import board_svg
from generator.printing.document import Document
from generator.printing.style import Data, PackStyle, code_for, width_of
from solver.babbage.rules.numbers import LARGEST
from solver.messages import Message, say
from solver.turtles.rules.board import Terrain

_FIRST_SENIOR_GRADE = 4
_Item = TypeVar("_Item")


def batches(items: Sequence[_Item], size: int) -> list[Sequence[_Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def games(puzzles: Puzzles) -> str:
    """The name of their game, or `both`. A pack with no puzzles is a whole number game."""
    game, *others = grouped(puzzles, "game") or ["babbage"]
    return "both" if others else str(game)


def _grades(puzzles: Puzzles) -> list[int]:
    return sorted({grade for puzzle in puzzles for grade in puzzle.grades()})


def owner(puzzle: Kind) -> Data:
    """For the template's `booklet-mark`."""
    return {"tier": puzzle.tier, "name": puzzle.set or ""}


def look(puzzles: Puzzles) -> Data:
    """The fact that gives a document or a page the senior look. Puzzles with no level have no say."""
    return {"senior": grades[0] >= _FIRST_SENIOR_GRADE} if (grades := _grades(puzzles)) else {}


class Writer:
    """Each part of a pack is a function that adds pages to a writer's `document`."""

    def __init__(self, everything: Puzzles, style: PackStyle, *, handed_out: bool = True) -> None:
        self.style, self.handed_out = style, handed_out
        self.senior = look(everything).get("senior", not everything)
        largest = max((puzzle.largest() for puzzle in everything), default=LARGEST)
        par = any(puzzle.has_par() for puzzle in everything)
        facts = {"par": par, "games": list(grouped(everything, "game")), "largest": largest, "senior": self.senior}
        title = style.title or self.say(f"paper.titles.{games(everything) if everything else 'game'}")
        self.document = Document(title, style, facts)
        self.covers: list[tuple[tuple[str, ...], Data]] = []
        self._noted: dict[tuple[str, int | None], list[int]] = {}

    def say(self, code: str, /, **params: object) -> str:
        return say(self.style.lang, code_for(code, self.senior), **params)

    def note(self, part: str, week: int | None = None, *, ahead: int = 0) -> None:
        """The last page, or one so far `ahead`, holds this part: `hints`, `answers`, `strips`, or a booklet by name."""
        self._noted.setdefault((part, week), []).append(len(self.document.pages) + ahead)

    def pages(self, part: str, week: int | None = None) -> str:
        """From the first to the last that were noted, such as `7–8`. Empty if there are none."""
        noted = self._noted.get((part, week), [])
        return "–".join(map(str, sorted({*noted[:1], *noted[-1:]})))

    def label(self, puzzles: Puzzles, *, for_child: bool = False) -> tuple[str, ...]:
        """What the booklet that holds them is called, if the pack has several. A child sees only a tier's shape."""
        name, *others = grouped(puzzles, "booklet")
        if others or not name:
            return ()
        if not puzzles[0].tier:
            return (self.say("paper.set", name=name),)
        shape, word = (self.say(f"paper.tiers.{part}.{name}") for part in ("shapes", "names"))
        return (shape if for_child else self.say("paper.tiers.both", name=word, shape=shape.lower()),)

    def empty_board(self) -> str:
        return board_svg(Terrain(), save_ink=self.style.save_ink)

    def filler(self, puzzles: Puzzles) -> Data:
        """Something to do in space that is left over, as a page's data."""
        if games(puzzles) == "babbage":
            return {"layout": "squared-paper"}
        return {"layout": "invent-board", "board": self.empty_board()}

    def start_sheet(self, puzzles: Puzzles) -> None:
        """Make the next page the front of a sheet when printing on both sides, by filling the back of this one."""
        if self.handed_out and len(self.document.pages) % 2:
            filler = self.filler(puzzles)
            self.document.add(filler["layout"], **filler, senior=self.document.pages[-1]["senior"])

    def cover(self, puzzles: Puzzles, *, for_teacher: bool = False) -> None:
        label, grades = self.label(puzzles, for_child=True), _grades(puzzles)
        facts = [self.say("paper.cover.teacher")] * for_teacher + [
            *(() if puzzles[0].tier else label),
            self.say("paper.cover.puzzles", n=len(puzzles)),
        ]
        if len(grades) > 1:
            facts.append(self.say("paper.cover.levels", low=grades[0], high=grades[-1]))
        facts += [self.say("level.number", n=grade) for grade in grades if len(grades) == 1]
        title = self.document.title
        page = self.document.add(
            "cover",
            label,
            title=title,
            title_width=width_of(title),
            subtitle="  ·  ".join(facts),
            small_print=self.say("paper.cover.small_print", owners=Message(f"paper.cover.owners.{games(puzzles)}")),
            name_line=not for_teacher,
            sections=[self._levels(section) for section in grouped(puzzles, "section").values() if _grades(section)],
        )
        self.covers.append((label, page))

    def _levels(self, puzzles: Puzzles) -> Data:
        section, game = puzzles[0].section, puzzles[0].game
        levels = [(self.say("level.number", n=n), self.say(f"skill.{game}.{n}")) for n in _grades(puzzles)]
        return {"section": section, "title": self.say(f"paper.sections.{section}"), "levels": levels}

    def finish(self) -> Document:
        """Fill in each cover's table of contents: the parts of its own set, and those that all sets share."""
        labels = {label for label, _ in self.covers if label}
        kits = self.say("paper.sections.kit"), self.say("paper.sections.game")
        for label, cover in self.covers:
            cover["contents"] = [
                (path[-1] if path[:1] == label else path[0], page)
                for path, page in self.document.bookmarks.items()
                if (len(path) == 2 and label and label[0] in path)
                or (len(path) == 1 and path not in labels and (not label or path[0] in kits))
            ]
        return self.document
