"""How a pack looks on paper. None of this changes which puzzles it holds."""

import unicodedata
from dataclasses import dataclass
from typing import Any

from generator.printing.fonts import check_printable
from generator.printing.links import site_address
from solver.errors import InputError, LimitError
from solver.messages import ENGLISH, Message, catalogue, joined, languages

PAPERS = {"a4": "a4", "letter": "us-letter"}  # with Typst's name for each
PAGE_SHAPES = {1: (1, 1), 2: (1, 2), 3: (1, 3), 4: (2, 2), 6: (2, 3), 8: (2, 4)}  # columns and rows
MAX_TITLE = 500
Data = dict[str, Any]  # for a template


def one_line(text: str) -> str:
    """A user's text as it is printed: accents composed, and each line break or tab made a space."""
    return unicodedata.normalize("NFC", " ".join(text.replace("\t", " ").splitlines())).strip()


def width_of(text: str) -> int:
    """Roughly how many Latin letters' room the text takes."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def shortened(text: str, width: int) -> str:
    if width_of(text) <= width:
        return text
    return next(text[:end].rstrip() + "…" for end in range(width, 0, -1) if width_of(text[:end]) < width)


def code_for(code: str, senior: bool) -> str:
    """The code of a phrase, or of the one that stands in for it in the senior look."""
    other = code.replace("paper.", "paper.senior.", 1)
    return other if senior and other in catalogue(ENGLISH) else code


@dataclass(frozen=True, kw_only=True)
class PackStyle:
    """The look of a pack. `per_page` is the most on a page: puzzles that need more room get it.

    With the address of a `site`, each puzzle has a QR code that opens it there.
    """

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
    site: str = ""

    def __post_init__(self) -> None:
        for name, choices in (("paper", PAPERS), ("lang", languages()), ("per_page", PAGE_SHAPES)):
            if (value := getattr(self, name)) not in choices:
                option = Message(f"pack.option.{name}")
                raise InputError(
                    Message("pack.style.choice", option=option, choices=joined(choices), value=repr(value))
                )
        if len(self.title) > MAX_TITLE:
            raise LimitError(Message("pack.style.long_title", length=len(self.title), most=MAX_TITLE))
        if self.teacher_file and not (self.hints or self.answers):
            raise InputError(Message("pack.style.empty_key"))
        object.__setattr__(self, "site", site_address(self.site))
        object.__setattr__(self, "title", one_line(self.title))
        check_printable(self.title, Message("pack.option.title"))
