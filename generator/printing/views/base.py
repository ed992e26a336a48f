"""What the booklet needs from every kind of puzzle."""

import unicodedata
from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from generator.printing.content import Entry, Rivals
from generator.printing.style import PackStyle, one_line, words_in
from solver.messages import joined

Data = dict[str, Any]
_Entry = TypeVar("_Entry", bound=Entry)


def width_of(text: str) -> int:
    """Roughly how many Latin letters' room the text takes."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def shortened(text: str, width: int) -> str:
    if width_of(text) <= width:
        return text
    return next(text[:end].rstrip() + "…" for end in range(width, 0, -1) if width_of(text[:end]) < width)


class View(ABC, Generic[_Entry]):
    """A numbered puzzle, which appears as a puzzle, a hint, an answer and a row of the marking sheet."""

    def __init__(self, entry: _Entry, number: int, style: PackStyle) -> None:
        self.entry = entry
        self.number = number
        self.style = style
        self.words = words_in(style.lang)

    @abstractmethod
    def puzzle(self) -> Data: ...

    @abstractmethod
    def hint(self) -> Data: ...

    @abstractmethod
    def answer(self) -> Data: ...

    @abstractmethod
    def summary(self) -> list[Data]: ...

    @abstractmethod
    def ideas(self) -> list[str]:
        """What a child has to know for this puzzle beyond how to play, as keys of `paper.ideas`."""

    @abstractmethod
    def most_per_page(self) -> int:
        """How many puzzles of this size fit on a page and leave room to write."""

    @abstractmethod
    def name(self) -> str:
        """The name that the user gave the puzzle, or nothing."""

    def has_par(self) -> bool:
        """Whether the puzzle shows a par, and so has a star to earn."""
        return self.style.par

    def grades(self) -> set[int]:
        return {self.entry.grade} if self.entry.grade else set()

    def caption(self) -> str:
        """The puzzle's name if it has one, and otherwise the skill of its level."""
        if name := one_line(self.name()):
            return shortened(name, 60)
        grade, game = self.entry.grade, self.entry.game
        return self.words(f"skill.{game}.{grade}") if grade and game != "table" else ""

    def joined(self, parts: list[str], between: str = "comma") -> str:
        return joined(parts, between).said_in(self.style.lang)

    def level_label(self, grade: int | None) -> str:
        return self.words("level.number", n=grade) if grade else self.words("level.ungraded")

    def head(self) -> Data:
        entry = self.entry
        level = {"level": entry.grade, "level_label": self.level_label(entry.grade)}
        return {"game": entry.game, "id": entry.id, "number": self.number, "caption": self.caption(), **level}

    def summary_row(self, grade: int | None, answer: str, par: str) -> Data:
        return {"game": self.entry.game, "number": self.number, "level": str(grade or ""), "answer": answer, "par": par}

    def rivals_note(self, rivals: Rivals) -> str:
        if rivals.complete:
            return self.words("paper.answers.others" if rivals.number else "paper.answers.only", n=rivals.number)
        return self.words(
            "paper.answers.others_at_least" if rivals.number else "paper.answers.uncounted", n=rivals.number
        )
