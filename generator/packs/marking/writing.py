"""The sheets that frogmill writes: answers, or room for them, and marks. Each opens in Excel as it is."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from generator.kinds.base import Puzzles, grouped
from generator.packs.manifest import booklets
from generator.packs.marking.labels import booklet_choices, booklet_label, booklet_named
from generator.packs.marking.marks import MarkedPupil, Marks, Pupil, numbers_in, of_week
from solver.errors import InputError
from solver.marks import Verdict
from solver.messages import Message, as_message, joined, say

# Text that a spreadsheet would take for a formula, or for a number, a date or a truth value.
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠']")
_VALUE = re.compile(
    r"(?i)(?=.*\d)(?:[\d\s.,:/%$£€()e+-]|[ap]m|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*|[年月日])+|true|false"
)
_LONGEST_VALUE = 40


def _as_text(cell: str | int) -> str | int:
    """A value is wrapped as `="007"`, which shows as typed and can do nothing else. A formula gets an apostrophe."""
    if isinstance(cell, int):
        return cell
    cell = re.sub(r';(?=["=+@-])', "; ", " ".join(cell.split()))  # in some countries a semicolon begins a cell
    if _FORMULA.match(cell):
        return f"'{cell}"
    return f'="{cell}"' if len(cell) <= _LONGEST_VALUE and _VALUE.fullmatch(cell) else cell


def _csv(rows: Iterable[Sequence[str | int]]) -> str:
    """With the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([_as_text(cell) for cell in row] for row in rows)
    return "\N{BYTE ORDER MARK}" + text.getvalue()


def _booklet_header(names: Iterable[str | None], lang: str) -> list[str]:
    """A set's name is one letter."""
    return [say(lang, "mark.sheet.tier" if len(name) > 1 else "mark.sheet.set") for name in names if name][:1]


def answers_text(puzzles: Puzzles, pupils: Sequence[Pupil], week: int | None, lang: str) -> str:
    """Below the header is a row that says what to type, which the reader skips."""
    numbers_in(pupils, puzzles)
    names, columns = list(booklets(puzzles)), grouped(of_week(puzzles, week), "number")
    header = _booklet_header(names, lang)

    def booklet(pupil: Pupil) -> str:
        try:
            return booklet_label(booklet_named(pupil.booklet, names)).said_in(lang)
        except InputError:
            return pupil.booklet

    reminders = [joined(dict.fromkeys(each.what_to_type() for each in same), "clauses") for same in columns.values()]
    choices = [booklet_choices(names)] * len(header)
    return _csv(
        [
            [say(lang, "mark.sheet.name"), *header, *(say(lang, "mark.sheet.puzzle", n=n) for n in columns)],
            [each.said_in(lang) for each in (Message("mark.sheet.reminder"), *choices, *reminders)],
            *([p.name, *[booklet(p)] * len(header), *(p.answers.get(n, "") for n in columns)] for p in pupils),
        ]
    )


def _answered(row: MarkedPupil) -> set[int]:
    return {answer.number for answer in row.answers if answer.text}


def _by_pupil(rows: Iterable[MarkedPupil]) -> list[list[MarkedPupil]]:
    """Neighbouring rows of one name that answer different puzzles in different booklets are one pupil's, who moved."""

    def goes_on(row: MarkedPupil, before: MarkedPupil) -> bool:
        now, then = _answered(row), _answered(before)
        return bool(now and then) and now.isdisjoint(then) and row.name == before.name and row.booklet != before.booklet

    pupils: list[list[MarkedPupil]] = []
    for row in rows:
        if pupils and all(goes_on(row, before) for before in pupils[-1]):
            pupils[-1].append(row)
        else:
            pupils.append([row])
    return [sorted(own, key=lambda row: min(_answered(row), default=0)) for own in pupils]


def marks_text(marks: Marks) -> str:
    """A row for each pupil: the totals, each verdict, and then for each puzzle what was typed and what went wrong."""
    lang = marks.lang
    header = _booklet_header((pupil.booklet for pupil in marks.pupils), lang)
    verdicts = {verdict: say(lang, f"mark.verdict.{verdict}") for verdict in Verdict}
    puzzles = [say(lang, "mark.sheet.puzzle", n=number) for number in marks.numbers]
    notes = [f"{puzzle} {say(lang, 'mark.sheet.notes')}" for puzzle in puzzles]
    rows: list[Sequence[str | int]] = [[say(lang, "mark.sheet.name"), *header, *verdicts.values(), *puzzles, *notes]]
    for own in _by_pupil(marks.pupils):
        booklet = [" → ".join(booklet_label(row.booklet or "").said_in(lang) for row in own)] * len(header)
        columns = zip(*(row.answers for row in own), strict=True)
        pupil = own[0]._replace(answers=tuple(max(column, key=lambda answer: answer.text) for column in columns))
        given = [verdicts[answer.mark.verdict] for answer in pupil.answers]
        whys = (
            Message("mark.sheet.note", text=text, why=mark.why) if mark.why else as_message("")
            for _, text, mark, _ in pupil.answers
        )
        rows.append(
            [pupil.name, *booklet, *pupil.tally.counts().values(), *given, *(why.said_in(lang) for why in whys)]
        )
    return _csv(rows)
