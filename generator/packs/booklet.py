"""The order of a pack's pages: each set's cover, lessons and puzzles, then hints, answers and the paper kit."""

import functools
import itertools
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from generator.kinds.base import Kind
from generator.printing.art.board import GUTTER, RIM, board_svg
from generator.printing.art.pen import CELL
from generator.printing.art.sprites import piece_name
from generator.printing.document import Document
from generator.printing.links import qr_code
from generator.printing.style import PAGE_SHAPES, Data, PackStyle, width_of
from solver.messages import Message, say
from solver.tasks import WRITE
from solver.turtles.rules.board import BOX_TILES, MAX_JEWELS, MAX_SIDE, Terrain, Tile, Turtle
from solver.turtles.rules.settings import BOX_DECK

Puzzles = Sequence[Kind]
_Item = TypeVar("_Item")
_MOST_IDEAS_ABOVE_PUZZLES = 3
_MOST_IDEAS_ON_A_PAGE = 7
_SCREENS = {"turtles": "play", "table": "design", "babbage": "numbers"}  # where the page opens each section's puzzles
_SKETCHES_PER_PAGE = 10
_SUMMARY_ROWS = 64
_WEEKS_PER_CHART = 14


def _batches(items: Sequence[_Item], size: int) -> list[Sequence[_Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _by(puzzles: Puzzles, field: str) -> dict[Any, Puzzles]:
    """The puzzles that share each value of a field, such as the week or the section."""
    values = dict.fromkeys(getattr(puzzle, field) for puzzle in puzzles)
    return {value: [puzzle for puzzle in puzzles if getattr(puzzle, field) == value] for value in values}


def _runs(puzzles: Puzzles, field: str) -> list[tuple[Any, Puzzles]]:
    """The same for neighbours only, which keeps the manifest's order."""
    return [(value, list(run)) for value, run in itertools.groupby(puzzles, lambda puzzle: getattr(puzzle, field))]


def _games(puzzles: Puzzles) -> str:
    """The name of their game, or `both`."""
    game, *others = dict.fromkeys(puzzle.game for puzzle in puzzles)
    return "both" if others else game


def _grades(puzzles: Puzzles) -> list[int]:
    return sorted({grade for puzzle in puzzles for grade in puzzle.grades()})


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


class _Writer:
    """Adds the parts of a pack to one document."""

    def __init__(self, everything: Puzzles, style: PackStyle) -> None:
        self.style = style
        self.say = functools.partial(say, style.lang)
        largest = max(puzzle.largest() for puzzle in everything)
        par = any(puzzle.has_par() for puzzle in everything)
        facts = {"par": par, "games": list(_by(everything, "game")), "largest": largest}
        self.document = Document(style.title or self.say(f"paper.titles.{_games(everything)}"), style, facts)
        self.covers: list[tuple[tuple[str, ...], Data]] = []

    def _set_label(self, puzzles: Puzzles) -> tuple[str, ...]:
        name, *others = _by(puzzles, "set")
        return (self.say("paper.set", name=name),) if name and not others else ()

    def _empty_board(self) -> str:
        return board_svg(Terrain(), save_ink=self.style.save_ink)

    def _link(self, puzzle: Kind) -> Data:
        site, screen = self.style.site, _SCREENS[puzzle.section]
        return {"qr": qr_code(site, screen, puzzle.question_id or puzzle.id)} if site else {}

    def start_sheet(self, puzzles: Puzzles) -> None:
        """Make the next page the front of a sheet when printing on both sides, by filling the back of this one."""
        if len(self.document.pages) % 2:
            if _games(puzzles) == "babbage":
                self.document.add("squared-paper")
            else:
                self.document.add("invent-board", board=self._empty_board())

    def cover(self, puzzles: Puzzles, *, for_teacher: bool = False) -> None:
        label, grades = self._set_label(puzzles), _grades(puzzles)
        facts = [self.say("paper.cover.teacher")] * for_teacher + [
            *label,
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
            small_print=self.say("paper.cover.small_print", owners=Message(f"paper.cover.owners.{_games(puzzles)}")),
            name_line=not for_teacher,
            sections=[self._levels(section) for section in _by(puzzles, "section").values() if _grades(section)],
        )
        self.covers.append((label, page))

    def _levels(self, puzzles: Puzzles) -> Data:
        section, game = puzzles[0].section, puzzles[0].game
        levels = [(self.say("level.number", n=n), self.say(f"skill.{game}.{n}")) for n in _grades(puzzles)]
        return {"section": section, "title": self.say(f"paper.sections.{section}"), "levels": levels}

    def lesson(self, puzzles: Puzzles, where: tuple[str, ...]) -> None:
        """For puzzles that share a template."""
        if self.style.lessons:
            facts = {
                "par": any(puzzle.has_par() for puzzle in puzzles),
                "writing": any(puzzle.task == WRITE for puzzle in puzzles),
                "several_jewels": any("jewels" in puzzle.ideas() for puzzle in puzzles),
            }
            self.document.add("lesson", where, template=puzzles[0].template, **facts, **puzzles[0].lesson(puzzles))

    def sheets(self, puzzles: Puzzles, where: tuple[str, ...], taught: set[str], heading: str | None) -> None:
        """Pages with a `heading`, even an empty one, are loose sheets, and have lines for a name and the date."""
        apart: list[Any] = []  # on the last page that holds only ideas, which takes later ones while it has room
        for page in _fill_pages(puzzles, self.style.per_page):
            new = {idea: puzzle for puzzle in page for idea in puzzle.ideas() if idea not in taught}
            taught.update(new)
            ideas = [
                (idea, puzzle.template, puzzle.example(idea)) for idea, puzzle in new.items() if self.style.lessons
            ]
            section = page[0].section
            examples = sum(example is not None for *_, example in ideas)  # these are tall, for a crowded page
            if len(ideas) + examples * (len(page) > 2) > _MOST_IDEAS_ABOVE_PUZZLES:
                if not apart or len(apart + ideas) > _MOST_IDEAS_ON_A_PAGE:
                    apart = self.document.add("ideas", where, ideas=[], section=section)["ideas"]
                apart += ideas
                ideas = []
            items = [puzzle.head() | puzzle.question() | self._link(puzzle) for puzzle in page]
            shape = PAGE_SHAPES[min(size for size in PAGE_SHAPES if size >= len(page))]
            self.document.add("puzzles", where, items=items, shape=shape, ideas=ideas, section=section, heading=heading)
            for puzzle in page:
                self.document.mark(*where, self.say("paper.sections.puzzle", n=puzzle.number))

    def booklet(self, puzzles: Puzzles) -> None:
        """The pages that one child gets."""
        label, taught = self._set_label(puzzles), set[str]()
        self.start_sheet(puzzles)
        if self.style.cover:
            self.cover(puzzles)
        if puzzles[0].week:
            self._course(puzzles, label, taught)
            return
        for section, run in _runs(puzzles, "section"):
            where = (*label, self.say(f"paper.sections.{section}"))
            for alike in _by(run, "template").values():
                self.lesson(alike, where)
            self.sheets(run, where, taught, None if self.style.cover else "".join(label))

    def _course(self, puzzles: Puzzles, label: tuple[str, ...], taught: set[str]) -> None:
        weeks = [(self.say("paper.course.week", n=week), run) for week, run in _runs(puzzles, "week")]
        for batch in _batches(weeks, _WEEKS_PER_CHART):
            rows = [
                {"label": week, "puzzles": [{"number": puzzle.number, "par": puzzle.has_par()} for puzzle in run]}
                for week, run in batch
            ]
            self.document.add("chart", (*label, self.say("paper.course.chart")), weeks=rows)
        for template, alike in _by(puzzles, "template").items():
            self.lesson(alike, (*label, self.say(f"paper.how_to.{template}.title")))
        for week, run in weeks:
            if len(list(_fill_pages(run, self.style.per_page))) > 1:
                self.start_sheet(puzzles)
            self.sheets(run, (*label, self.say("paper.course.sheets"), week), taught, week)

    def _key_title(self, section: str, puzzles: Puzzles) -> tuple[tuple[str, ...], str]:
        where = (self.say(f"paper.sections.{section}"), *self._set_label(puzzles))
        return where, " · ".join(where)

    def hints(self, sets: list[Puzzles]) -> None:
        self.start_sheet(sets[0])
        for puzzles in sets:
            where, title = self._key_title("hints", puzzles)
            for items in _hint_pages(puzzles):
                self.document.add("hints", where, title=title, items=items)

    def answers(self, sets: list[Puzzles]) -> None:
        self.start_sheet(sets[0])
        for puzzles in sets:
            where, title = self._key_title("answers", puzzles)
            for template, alike in _by(puzzles, "template").items():
                columns, rows = shape = alike[0].answer_shape
                top = {"title": title, "note": self.say(f"paper.answers.{template}"), "section": alike[0].section}
                for batch in _batches(alike, columns * rows):
                    items = [puzzle.head() | puzzle.key() for puzzle in batch]
                    self.document.add("answers", where, items=items, shape=shape, **top)
        for puzzles in sets:
            where, title = self._key_title("summary", puzzles)
            lines = [puzzle.head() | row._asdict() for puzzle in puzzles for row in puzzle.summary()]
            for sheet in _batches(lines, _SUMMARY_ROWS):
                note = self.say(f"paper.summary.note.{_games(puzzles)}")
                self.document.add("summary", where, title=title, note=note, items=sheet)

    def key(self, sets: list[Puzzles]) -> None:
        if self.style.hints:
            self.hints(sets)
        if self.style.answers:
            self.answers(sets)

    def kit(self, puzzles: Puzzles) -> None:
        self.start_sheet(puzzles)
        tiles = [
            tile.name.lower()
            for tile, count in (BOX_TILES | {Tile.PUDDLE: BOX_TILES[Tile.ICE]}).items()
            for _ in range(count)
        ]
        pieces = [piece_name(piece, who) for piece in ("turtle", "jewel") for who in (None, *Turtle)]
        pieces += [piece_name("jewel", None)] * (MAX_JEWELS - 1)
        parts: dict[str, Data] = {
            "board": {"board": self._empty_board(), "cells_across": MAX_SIDE + (GUTTER + RIM) / CELL},
            "pieces": {"sprites": tiles + pieces},
            "cards": {"cards": "".join(card * count for card, count in BOX_DECK.counts().items())},
        }
        for part, content in parts.items():
            texts = {"title": self.say(f"paper.kit.{part}"), "note": self.say(f"paper.kit.{part}_note")}
            self.document.add(f"kit-{part}", (self.say("paper.sections.kit"),), **texts, **content)

    def finish(self) -> Document:
        """Fill in each cover's table of contents: the parts of its own set, and those that all sets share."""
        labels, kit = {label for label, _ in self.covers if label}, self.say("paper.sections.kit")
        for label, cover in self.covers:
            cover["contents"] = [
                (path[-1] if path[:1] == label else path[0], page)
                for path, page in self.document.bookmarks.items()
                if (len(path) == 2 and label and label[0] in path)
                or (len(path) == 1 and path not in labels and (not label or path[0] == kit))
            ]
        return self.document


def lay_out(everything: Puzzles, style: PackStyle) -> tuple[Document, Document | None]:
    """The pack, and the teacher's file if the style asks for one. This numbers the puzzles of each set."""
    sets = [run for _, run in _runs(everything, "set")]
    for puzzles in sets:
        for number, puzzle in enumerate(puzzles, 1):
            puzzle.number = number
    pupil = _Writer(everything, style)
    teacher = _Writer(everything, style) if style.teacher_file else None
    for puzzles in sets:
        pupil.booklet(puzzles)
    if teacher and style.cover:
        teacher.cover(everything, for_teacher=True)
    (teacher or pupil).key(sets)
    if style.kit:
        pupil.kit(everything)
    return pupil.finish(), teacher.finish() if teacher else None
