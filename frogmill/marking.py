"""Marking a class's answers to a pack, from a spreadsheet's text or from rows. Nothing here reads or writes a file."""

import threading
from collections.abc import Iterable
from dataclasses import replace

from generator.packs.manifest import Pack, booklets, puzzles_of
from generator.packs.marking.labels import booklet_named
from generator.packs.marking.marks import Marks, Pupil, mark_pupils
from generator.packs.marking.spreadsheet import read_sheet
from generator.packs.marking.writing import answers_text, marks_text
from generator.printing.style import PackStyle
from solver.errors import InputError
from solver.limits import Deadline
from solver.messages import Message


def _language(pack: Pack, lang: str | None) -> str:
    return PackStyle(lang=lang).lang if lang else pack.style.lang


def mark_pack(
    pack: Pack,
    answers: str | Iterable[Pupil],
    *,
    booklet: str = "",
    lang: str | None = None,
    stop: threading.Event | None = None,
) -> Marks:
    """Mark the text of a CSV file, or rows, by the booklet's rules and by default in the pack's language.

    `booklet` is the set or tier of each pupil who has none. An answer that cannot be read is marked `unread`, and only
    a sheet that cannot be read raises `InputError`. Setting `stop` raises `BudgetError`.
    """
    puzzles, lang = puzzles_of(pack), _language(pack, lang)
    if booklet and not booklet_named(booklet, list(booklets(puzzles))):
        raise InputError(Message("mark.sheet.one_booklet"))
    pupils, columns = read_sheet(answers, puzzles, booklet) if isinstance(answers, str) else (answers, {})
    pupils = [replace(pupil, booklet=pupil.booklet or booklet) for pupil in pupils]
    return replace(mark_pupils(puzzles, pupils, lang, Deadline.until(stop)), columns=columns)


def answers_csv(
    pack: Pack, pupils: Iterable[Pupil | str] = (), *, week: int | None = None, lang: str | None = None
) -> str:
    """A sheet for `mark_pack`, with a reminder of what to type for each puzzle. A name alone gets an empty row."""
    rows = [Pupil(pupil, {}) if isinstance(pupil, str) else pupil for pupil in pupils]
    return answers_text(puzzles_of(pack), rows, week, _language(pack, lang))


def marks_csv(marks: Marks) -> str:
    """The marks as a sheet, with a row for each pupil."""
    return marks_text(marks)
