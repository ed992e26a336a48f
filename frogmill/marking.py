"""Marking a class's answers to a pack, from a spreadsheet's text or from rows. Nothing here reads or writes a file."""

import threading
from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from generator.kinds.base import Puzzles
from generator.packs.manifest import Pack, booklets, puzzles_of
from generator.packs.marking.labels import booklet_choices, booklet_named
from generator.packs.marking.marks import Marks, Pupil, mark_pupils, of_week
from generator.packs.marking.spreadsheet import read_names, read_sheet
from generator.packs.marking.writing import answers_text, marks_text
from generator.printing.style import PackStyle
from solver.errors import InputError
from solver.limits import Deadline
from solver.messages import Message

_recent = deque[tuple[Pack, Puzzles]](maxlen=2)


def _puzzles(pack: Pack) -> Puzzles:
    """They keep each par that they have proved, so marking the same pack again is quick."""
    if not pack.puzzles:
        raise InputError(Message("mark.sheet.only_a_game"))
    if not (puzzles := next((puzzles for known, puzzles in _recent.copy() if known is pack), None)):
        _recent.append((pack, puzzles := puzzles_of(pack)))
    return puzzles


def _language(pack: Pack, lang: str | None) -> str:
    return PackStyle(lang=lang).lang if lang else pack.style.lang


def _given(pupils: Iterable[Pupil], booklet: str, puzzles: Puzzles) -> list[Pupil]:
    """With this booklet for those who have none."""
    if booklet and not booklet_named(booklet, list(booklets(puzzles))):
        raise InputError(Message("mark.sheet.one_booklet"))
    return [replace(pupil, booklet=pupil.booklet or booklet) for pupil in pupils]


def _check_booklets(pupils: list[Pupil], puzzles: Puzzles, source: str | None) -> None:
    if len(names := list(booklets(puzzles))) > 1 and pupils and not any(pupil.booklet for pupil in pupils):
        option = "tier" if puzzles[0].tier else "set"
        words = {"header": Message(f"mark.sheet.{option}"), "choices": booklet_choices(names)}
        raise InputError(Message("mark.sheet.no_booklets", option=option, **words), source)


def mark_pack(
    pack: Pack,
    answers: str | Iterable[Pupil],
    *,
    booklet: str = "",
    week: int | None = None,
    lang: str | None = None,
    source: str | None = None,
    stop: threading.Event | None = None,
) -> Marks:
    """Mark the text of a CSV file, or rows, by the booklet's rules and by default in the pack's language.

    `booklet` is the set or tier of each pupil who has none. An answer that cannot be read is marked `unread`, and only
    a sheet that cannot be read raises `InputError`, which names the `source`. Setting `stop` raises `BudgetError`.
    """
    puzzles, lang = _puzzles(pack), _language(pack, lang)
    try:
        pupils, columns = read_sheet(answers, puzzles) if isinstance(answers, str) else (answers, {})
    except InputError as error:
        raise error.at(source) from None
    pupils = _given(pupils, booklet, puzzles)
    if columns:
        _check_booklets(pupils, puzzles, source)
    if week is not None:
        numbers = {puzzle.number for puzzle in of_week(puzzles, week)}
        if columns and numbers.isdisjoint(columns):
            raise InputError(Message("mark.sheet.not_in_week", n=week), source)
        pupils = [replace(each, answers={n: each.answers.get(n, "") for n in numbers}) for each in pupils]
    return replace(mark_pupils(puzzles, pupils, lang, Deadline.until(stop)), columns=columns)


def read_pupils(pack: Pack, text: str, *, source: str | None = None) -> list[Pupil]:
    """The names and booklets, with no answers, in a list with one on each line or in a sheet with a header."""
    try:
        return read_names(text, _puzzles(pack))
    except InputError as error:
        raise error.at(source) from None


def answers_csv(
    pack: Pack,
    pupils: Iterable[Pupil | str] = (),
    *,
    booklet: str = "",
    week: int | None = None,
    lang: str | None = None,
) -> str:
    """A sheet for `mark_pack`, with a reminder of what to type for each puzzle. A name alone gets an empty row."""
    puzzles, rows = _puzzles(pack), [Pupil(pupil, {}) if isinstance(pupil, str) else pupil for pupil in pupils]
    return answers_text(puzzles, _given(rows, booklet, puzzles), week, _language(pack, lang))


def marks_csv(marks: Marks) -> str:
    """The marks as a sheet, with a row for each pupil."""
    return marks_text(marks)
