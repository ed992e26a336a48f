"""Marking a class's answers. Every request brings the manifest, which is read only if it is new."""

import contextlib
import functools
import hashlib
from typing import Annotated, Literal

import msgspec

import frogmill
from frogmill.web.handlers.exchange import noting
from frogmill.web.handlers.pads import desk_of
from frogmill.web.handlers.requests import Record, Report, Request
from generator.kinds.base import Puzzles
from generator.packs.manifest import Pack, booklets, puzzles_of
from generator.packs.marking.labels import booklet_named
from generator.packs.marking.marks import MAX_PUPILS, Marks, Pupil
from generator.packs.marking.spreadsheet import read_names, read_sheet
from generator.packs.pages.weeks import weeks_of
from solver.errors import InputError
from solver.limits import Deadline
from solver.messages import Message

_ShortText = Annotated[str, msgspec.Meta(max_length=500)]


class Row(Request, frozen=True):
    name: str
    answers: dict[int, str]
    booklet: str = ""


class Opening(Request, frozen=True):
    manifest: str


class Filled(Opening, frozen=True):
    text: str
    names: bool = False  # whether it is a list of the class


class Answers(Opening, frozen=True):
    """The `answers` are rows, or the text of a spreadsheet."""

    answers: str | Annotated[tuple[Row, ...], msgspec.Meta(max_length=MAX_PUPILS)] = ()
    lang: _ShortText | None = None


class Saving(Answers, frozen=True):
    """The answers have a column for each puzzle of the `week`, or of the pack. The marks have those that were given."""

    sheet: Literal["answers", "marks"] = "answers"
    week: int | None = None


@functools.lru_cache(maxsize=2)
def _opened(manifest: str) -> tuple[Pack, Puzzles]:
    pack = frogmill.read_pack(manifest)
    return pack, puzzles_of(pack)


def _pupils(given: Answers) -> list[Pupil]:
    if isinstance(given.answers, str):
        return read_sheet(given.answers, _opened(given.manifest)[1]).pupils
    return [Pupil(row.name, row.answers, row.booklet) for row in given.answers]


def _marks(given: Answers, deadline: Deadline) -> Marks:
    answers = given.answers if isinstance(given.answers, str) else _pupils(given)
    return frogmill.mark_pack(_opened(given.manifest)[0], answers, lang=given.lang, stop=deadline.budget.stop)


def mark(given: Answers, deadline: Deadline, report: Report) -> Record:
    return _marks(given, deadline).to_json()


def open_pack(opening: Opening, deadline: Deadline, report: Report) -> Record:
    """Its `key` is the same for every printing of the same puzzles."""
    pack, puzzles = _opened(opening.manifest)
    ids = " ".join(f"{puzzle.booklet}:{puzzle.question_id or puzzle.id}" for puzzle in puzzles)
    desks = {
        name: [
            {"number": each.number, "week": each.week, "task": each.task, "help": each.what_to_type().to_json()}
            | desk_of(each)
            for each in booklet
        ]
        for name, booklet in booklets(puzzles).items()
    }
    weeks = [week.subject() for week in weeks_of(puzzles)]
    key = hashlib.sha256(ids.encode()).hexdigest()[:12]
    return {"key": key, "title": pack.style.title, "puzzles": len(puzzles), "weeks": weeks, "booklets": desks}


def read(filled: Filled, deadline: Deadline, report: Report) -> Record:
    """A spreadsheet as rows. A `booklet` that is not known is empty, and a row that may have slipped has no answers."""
    puzzles = _opened(filled.manifest)[1]
    with noting() as notes:
        pupils = read_names(filled.text, puzzles) if filled.names else read_sheet(filled.text, puzzles).pupils
    rows, names = [], list(booklets(puzzles))
    for pupil in pupils:
        rows.append(row := {"name": pupil.name, "booklet": "", "answers": {} if pupil.fault else pupil.answers})
        with contextlib.suppress(InputError):
            row["booklet"] = booklet_named(pupil.booklet, names)
        if pupil.fault:
            notes.append(Message("page.mark.left_out", row=pupil.row, why=pupil.fault).to_json())
    return {"pupils": rows, "notes": notes}


def save(saving: Saving, deadline: Deadline, report: Report) -> Record:
    if saving.sheet == "marks":
        return {"csv": frogmill.marks_csv(_marks(saving, deadline))}
    pack = _opened(saving.manifest)[0]
    return {"csv": frogmill.answers_csv(pack, _pupils(saving), week=saving.week, lang=saving.lang)}
