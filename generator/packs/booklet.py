"""The order of a pack's pages: each set's cover, lessons and puzzles, then hints, answers and the paper kit."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from generator.printing.art.board import GUTTER, RIM, board_svg
from generator.printing.art.pen import CELL
from generator.printing.art.sprites import piece_name
from generator.printing.content import Entry
from generator.printing.document import Document
from generator.printing.lessons import how_to_play, sample_tiles
from generator.printing.style import PAGE_SHAPES, PackStyle, words_in
from generator.printing.views import view_of
from generator.printing.views.base import Data, View, width_of
from solver.turtles.rules.board import BOX_TILES, MAX_SIDE, Terrain, Tile, Turtle
from solver.turtles.rules.settings import BOX_DECK

Views = Sequence[View[Any]]
_Item = TypeVar("_Item")
_ANSWER_SHAPES = {"turtles": (2, 3), "table": (1, 3), "babbage": (2, 3)}
_HINTS_PER_PAGE = 12
_MOST_IDEAS_ABOVE_PUZZLES = 3
_SUMMARY_ROWS = 64
_WEEKS_PER_CHART = 14


def _batches(items: Sequence[_Item], size: int) -> list[Sequence[_Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _runs(views: Views, field: str) -> list[tuple[Any, Views]]:
    """The neighbouring puzzles that share a set, a week or a game."""
    return [(key, list(run)) for key, run in itertools.groupby(views, lambda view: getattr(view.entry, field))]


def _games(views: Views) -> list[str]:
    return list(dict.fromkeys(view.entry.game for view in views))


def _fill_pages(views: Views, per_page: int) -> Iterator[Views]:
    """Each page's puzzles. A large puzzle makes its page less crowded."""
    page: list[View[Any]] = []
    room = per_page
    for view in views:
        if len(page) >= min(room, view.most_per_page()):
            yield page
            page, room = [], per_page
        page.append(view)
        room = min(room, view.most_per_page())
    yield page


class _Writer:
    """Adds the parts of a pack to one document."""

    def __init__(self, title: str, style: PackStyle) -> None:
        self.document = Document(title, style)
        self.style = style
        self.words = words_in(style.lang)
        self.covers: list[tuple[tuple[str, ...], Data]] = []

    def _set_label(self, views: Views) -> tuple[str, ...]:
        names = {view.entry.set for view in views}
        return (self.words("paper.set", name=min(names)),) if len(names) == 1 and None not in names else ()

    def _empty_board(self) -> str:
        return board_svg(Terrain(), save_ink=self.style.save_ink)

    def start_sheet(self, views: Views) -> None:
        """Make the next page the front of a sheet when printing on both sides, by filling the back of this one."""
        if len(self.document.pages) % 2:
            if _games(views) == ["babbage"]:
                self.document.add("squared-paper")
            else:
                self.document.add("invent-board", board=self._empty_board())

    def cover(self, views: Views, *, for_teacher: bool = False) -> None:
        words, label = self.words, self._set_label(views)
        grades = sorted({grade for view in views for grade in view.grades()})
        facts = [words("paper.cover.teacher")] * for_teacher + [*label, words("paper.cover.puzzles", n=len(views))]
        if len(grades) > 1:
            facts.append(words("paper.cover.levels", low=grades[0], high=grades[-1]))
        facts += [words("level.number", n=grade) for grade in grades if len(grades) == 1]
        title = self.document.title
        page = self.document.add(
            "cover",
            label,
            title=title,
            title_width=width_of(title),
            subtitle="  ·  ".join(facts),
            scene=_games(views),
            name_line=not for_teacher,
            games=[levels for game in _games(views) if (levels := self._levels(game, views))["levels"]],
        )
        self.covers.append((label, page))

    def _levels(self, game: str, views: Views) -> Data:
        grades = sorted({grade for view in views if view.entry.game == game for grade in view.grades()})
        skills = f"skill.{'babbage' if game == 'babbage' else 'turtles'}"
        levels = [
            {"label": self.words("level.number", n=grade), "skill": self.words(f"{skills}.{grade}")} for grade in grades
        ]
        return {"game": game, "title": self.words(f"paper.sections.{game}"), "levels": levels}

    def lesson(self, game: str, views: Views, where: tuple[str, ...]) -> None:
        if self.style.lessons:
            self.document.add(f"how-to-{game}", where, **how_to_play(game, self.style, [view.entry for view in views]))

    def puzzles(self, views: Views, where: tuple[str, ...], taught: set[str], heading: str | None) -> None:
        """Pages with a `heading`, even an empty one, are loose sheets, and have lines for a name and the date."""
        for page in _fill_pages(views, self.style.per_page):
            ideas = list(dict.fromkeys(idea for view in page for idea in view.ideas() if idea not in taught))
            taught.update(ideas)
            ideas *= self.style.lessons
            if len(ideas) > _MOST_IDEAS_ABOVE_PUZZLES:
                self.document.add("ideas", where, ideas=ideas, game=page[0].entry.game, tiles=sample_tiles(self.style))
                ideas = []
            self.document.add(
                "puzzles",
                where,
                items=[view.puzzle() for view in page],
                shape=PAGE_SHAPES[min(size for size in PAGE_SHAPES if size >= len(page))],
                ideas=ideas,
                tiles=sample_tiles(self.style),
                heading=heading,
            )
            for view in page:
                self.document.mark(*where, self.words("paper.sections.puzzle", n=view.number))

    def booklet(self, views: Views) -> None:
        """The pages that one child gets."""
        label, taught = self._set_label(views), set[str]()
        self.start_sheet(views)
        if self.style.cover:
            self.cover(views)
        if views[0].entry.week:
            self._course(views, label, taught)
            return
        for game, section in _runs(views, "game"):
            where = (*label, self.words(f"paper.sections.{game}"))
            self.lesson(game, views, where)
            self.puzzles(section, where, taught, None if self.style.cover else "".join(label))

    def _course(self, views: Views, label: tuple[str, ...], taught: set[str]) -> None:
        weeks = [(self.words("paper.course.week", n=week), run) for week, run in _runs(views, "week")]
        for batch in _batches(weeks, _WEEKS_PER_CHART):
            rows = [
                {"label": week, "puzzles": [{"number": view.number, "par": view.has_par()} for view in run]}
                for week, run in batch
            ]
            self.document.add("chart", (*label, self.words("paper.course.chart")), weeks=rows)
        for game in _games(views):
            self.lesson(game, views, (*label, self.words(f"paper.how_to.{game}.title")))
        for week, run in weeks:
            if len(list(_fill_pages(run, self.style.per_page))) > 1:
                self.start_sheet(views)
            self.puzzles(run, (*label, self.words("paper.course.sheets"), week), taught, week)

    def _key_title(self, section: str, views: Views) -> tuple[tuple[str, ...], str]:
        where = (self.words(f"paper.sections.{section}"), *self._set_label(views))
        return where, " · ".join(where)

    def hints(self, sets: list[Views]) -> None:
        self.start_sheet(sets[0])
        for views in sets:
            where, title = self._key_title("hints", views)
            for batch in _batches(views, _HINTS_PER_PAGE // (2 if "table" in _games(views) else 1)):
                self.document.add("hints", where, title=title, items=[view.hint() for view in batch])

    def answers(self, sets: list[Views]) -> None:
        self.start_sheet(sets[0])
        for views in sets:
            where, title = self._key_title("answers", views)
            for game in _games(views):
                columns, rows = shape = _ANSWER_SHAPES[game]
                for batch in _batches([view for view in views if view.entry.game == game], columns * rows):
                    items, note = [view.answer() for view in batch], self.words(f"paper.answers.{game}")
                    self.document.add("answers", where, title=title, note=note, game=game, items=items, shape=shape)
        for views in sets:
            where, title = self._key_title("summary", views)
            for lines in _batches([row for view in views for row in view.summary()], _SUMMARY_ROWS):
                self.document.add("summary", where, title=title, items=lines)

    def key(self, sets: list[Views]) -> None:
        if self.style.hints:
            self.hints(sets)
        if self.style.answers:
            self.answers(sets)

    def kit(self, views: Views) -> None:
        self.start_sheet(views)
        tiles = [
            tile.name.lower()
            for tile, count in (BOX_TILES | {Tile.PUDDLE: BOX_TILES[Tile.ICE]}).items()
            for _ in range(count)
        ]
        pieces = [piece_name(piece, who) for piece in ("turtle", "jewel") for who in (None, *Turtle)]
        parts: dict[str, Data] = {
            "board": {"board": self._empty_board(), "cells_across": MAX_SIDE + (GUTTER + RIM) / CELL},
            "pieces": {"sprites": tiles + pieces},
            "cards": {"cards": "".join(card * count for card, count in BOX_DECK.counts().items())},
        }
        for part, content in parts.items():
            texts = {"title": self.words(f"paper.kit.{part}"), "note": self.words(f"paper.kit.{part}_note")}
            self.document.add(f"kit-{part}", (self.words("paper.sections.kit"),), **texts, **content)

    def finish(self) -> Document:
        """Fill in each cover's table of contents: the parts of its own set, and those that all sets share."""
        labels = {label for label, _ in self.covers if label}
        for label, cover in self.covers:
            cover["contents"] = [
                (path[-1] if path[:1] == label else path[0], page)
                for path, page in self.document.bookmarks
                if (len(path) == 2 and label and label[0] in path)
                or (
                    len(path) == 1 and path not in labels and (not label or path[0] == self.words("paper.sections.kit"))
                )
            ]
        return self.document


def _title(views: Views, style: PackStyle) -> str:
    games = {"babbage" if game == "babbage" else "turtles" for game in _games(views)}
    return style.title or words_in(style.lang)(f"paper.titles.{games.pop() if len(games) == 1 else 'both'}")


def lay_out(entries: Sequence[Entry], style: PackStyle) -> tuple[Document, Document | None]:
    """The pack, and the teacher's file if the style asks for one."""
    sets: list[Views] = [
        [view_of(entry, number, style) for number, entry in enumerate(run, 1)]
        for _, run in itertools.groupby(entries, lambda entry: entry.set)
    ]
    everything = [view for views in sets for view in views]
    pupil = _Writer(_title(everything, style), style)
    teacher = _Writer(pupil.document.title, style) if style.teacher_file else None
    for views in sets:
        pupil.booklet(views)
    if teacher and style.cover:
        teacher.cover(everything, for_teacher=True)
    (teacher or pupil).key(sets)
    if style.kit:
        pupil.kit(everything)
    return pupil.finish(), teacher.finish() if teacher else None
