"""The mark for one answer on paper, as a teacher types it. Each game's `coaching/answers.py` gives them."""

import functools
import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from solver.assumptions import listening
from solver.errors import InputError, cause_of
from solver.messages import Message, catalogue, joined, languages
from solver.text import fold

MAX_ANSWER = 400  # characters
_TICKS, _CROSSES = set("✓✔☑✅√"), set("✗✘☒❌×✕✖")
# What a spreadsheet makes of an answer that it takes for a formula, a date, a time or one long number.
_SPOILT = re.compile(
    r"#[a-z/0]+[!?]?|err:\d+|true|false|\d{4,}([.,]\d+)?|[\d.,]+e\+\d+|\d{1,3}([,.]\d{3})+"
    r"|.*\d月\d+日|\d+:\d\d:00( [ap]m)?"
    r"|(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})( .*)?"
    r"|(\d\d?[- ])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)([- ]\d+)?"
)


class Verdict(StrEnum):
    """From best to worst."""

    PAR = "par"
    RIGHT = "right"
    WRONG = "wrong"
    BLANK = "blank"
    UNREAD = "unread"

    @property
    def solved(self) -> bool:
        return self in (Verdict.PAR, Verdict.RIGHT)


class Mark(NamedTuple):
    """`why` is the first slip, why the answer was not read, or what a right one lacks.

    `slip` is the kind of slip, in words that are the same for every pupil and puzzle, so that it can be counted.
    `guess` is what the reader assumed where the text could mean two things, and `why` ends with it.
    """

    verdict: Verdict
    why: Message | None = None
    slip: Message | None = None
    guess: Message | None = None


RIGHT = Mark(Verdict.RIGHT)


def wrong(why: Message, slip: str | Message) -> Mark:
    """A slip is given in words, or by its name in `mark.slip`."""
    return Mark(Verdict.WRONG, why, slip if isinstance(slip, Message) else Message(f"mark.slip.{slip}"))


def standing(mark: Mark) -> int:
    return list(Verdict).index(mark.verdict)


def kindest(marks: Iterable[Mark]) -> Mark:
    """The mark of an answer that can be read in several ways. The likeliest reading comes first."""
    return min(marks, key=standing)


@functools.cache
def words_for(thing: str) -> str:
    """A pattern for the whole words that are typed for it, in any language and in lower case."""
    lists = (fold(catalogue(each, "mark")[f"mark.typed.{thing}"]).lower() for each in languages())
    words = sorted({word.strip() for each in lists for word in each.split(",")}, key=lambda word: (-len(word), word))
    whole = ("(?<![a-z])" + re.escape(word) + "(?![a-z])" if word.isascii() else re.escape(word) for word in words)
    return f"(?:{'|'.join(whole)})"


def tidied(text: str) -> str:
    """In lower case on one line, without the apostrophe that keeps a cell as text."""
    return " ".join(fold(text).lower().replace("\ufe0f", "").split()).lstrip("'’")


def bare(text: str) -> str:
    """Without the words that only make an answer a sentence."""
    return " ".join(re.sub(words_for("filler"), " ", text).split()).strip(":.。 ")


def marked(text: str, judge: Callable[[str], Mark]) -> Mark:
    """The mark for any cell. `judge` gets tidied text, and raises `InputError` if it cannot read it."""
    if len(text.strip()) > MAX_ANSWER:
        return Mark(Verdict.UNREAD, Message("mark.unread.long", most=MAX_ANSWER))
    text = tidied(text)
    if re.fullmatch(rf"[-–—_/. ]*|\(?{words_for('blank')}[.。)]?", text):
        return Mark(Verdict.BLANK)
    if text in _TICKS | _CROSSES:
        return Mark(Verdict.RIGHT if text in _TICKS else Verdict.WRONG, Message("mark.by_hand"))
    if _SPOILT.fullmatch(text):
        return Mark(Verdict.UNREAD, Message("mark.unread.spoilt"))
    assumed: list[Message] = []
    try:
        with listening(lambda what, *_: assumed.append(Message("mark.sentence", what=what))):
            mark = judge(text)
    except InputError as error:
        return Mark(Verdict.UNREAD, cause_of(error))
    if not assumed:
        return mark
    return mark._replace(why=joined(filter(None, (mark.why, assumed[0])), "sentences"), guess=assumed[0])
