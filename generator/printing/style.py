"""How a pack looks on paper. None of this changes which puzzles it holds."""

import functools
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from generator.printing.fonts import check_printable
from solver.errors import InputError, LimitError
from solver.messages import languages, say

PAPERS = {"a4": "a4", "letter": "us-letter"}  # with Typst's name for each
PAGE_SHAPES = {1: (1, 1), 2: (1, 2), 3: (1, 3), 4: (2, 2), 6: (2, 3), 8: (2, 4)}  # columns and rows
MAX_TITLE = 500
Words = Callable[..., str]


def words_in(lang: str) -> Words:
    return functools.partial(say, lang)


def one_line(text: str) -> str:
    """A user's text as it is printed: accents composed, and each line break or tab made a space."""
    return unicodedata.normalize("NFC", " ".join(text.replace("\t", " ").splitlines())).strip()


@dataclass(frozen=True, kw_only=True)
class PackStyle:
    """The look of a pack. `per_page` is the most on a page: puzzles that need more room get it."""

    title: str = ""
    paper: str = "a4"
    lang: str = "en"
    per_page: int = 2
    cover: bool = True
    lessons: bool = True
    par: bool = True
    hints: bool = True
    answers: bool = True
    teacher_file: bool = False
    kit: bool = False
    save_ink: bool = False

    def __post_init__(self) -> None:
        for name, choices in (("paper", PAPERS), ("lang", languages()), ("per_page", PAGE_SHAPES)):
            if getattr(self, name) not in choices:
                raise InputError(f"{name} must be one of {', '.join(map(str, choices))}, not {getattr(self, name)!r}")
        if len(self.title) > MAX_TITLE:
            raise LimitError(f"the title has {len(self.title)} characters, and the limit is {MAX_TITLE}")
        if self.teacher_file and not (self.hints or self.answers):
            raise InputError("a teacher's file needs the hints or the answers")
        object.__setattr__(self, "title", one_line(self.title))
        check_printable(self.title, "the title")
