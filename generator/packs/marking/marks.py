"""A class's answers to a pack, marked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.kinds.base import Kind, Puzzles, grouped
from generator.packs.manifest import booklets
from generator.packs.marking.hard import Tally, hard_record
from generator.packs.marking.labels import booklet_label, booklet_named
from solver.errors import InputError, LimitError, cause_of
from solver.limits import Deadline
from solver.marks import Mark, Verdict, marked
from solver.messages import Message

MAX_PUPILS, MAX_ANSWERS, MAX_COLUMNS = 500, 20_000, 2000


@dataclass(frozen=True)
class Pupil:
    """A row of answers, each by the number of its puzzle. `booklet` is a set or a tier, however it is typed.

    `row` is its place in a spreadsheet, and `fault` is why none of it can be trusted.
    """

    name: str
    answers: Mapping[int, str]
    booklet: str = ""
    row: int | None = None
    fault: Message | None = field(default=None, kw_only=True)


class MarkedAnswer(NamedTuple):
    """It has no `puzzle` if the pupil's booklet is not known."""

    number: int
    text: str
    mark: Mark
    puzzle: Kind | None


class MarkedPupil(NamedTuple):
    name: str
    booklet: str | None
    row: int | None
    answers: tuple[MarkedAnswer, ...]
    fault: Message | None  # why none of them was read

    @property
    def tally(self) -> Tally:
        return Tally(answer.mark for answer in self.answers)


@dataclass(frozen=True)
class Marks:
    """Every pupil has an answer for each of `numbers`. `columns` has their letters, if they came from a spreadsheet."""

    lang: str
    numbers: tuple[int, ...]
    pupils: tuple[MarkedPupil, ...]
    columns: Mapping[int, str] = field(default_factory=dict)

    @property
    def tally(self) -> Tally:
        return Tally(answer.mark for pupil in self.pupils for answer in pupil.answers)

    @property
    def hard(self) -> dict[str, Any]:
        answers = [(each.puzzle, each.mark) for pupil in self.pupils for each in pupil.answers if each.puzzle]
        return hard_record(answers, self.lang)

    def _answer_record(self, answer: MarkedAnswer) -> dict[str, Any]:
        verdict, why, slip, guess = answer.mark
        return {
            "number": answer.number,
            "column": self.columns.get(answer.number),
            "text": answer.text,
            "verdict": verdict.value,
            "why": why and why.said_in(self.lang),
            "message": why and why.to_json(),
            "slip": slip and slip.said_in(self.lang),
            "guess": guess and guess.said_in(self.lang),
        }

    def to_json(self) -> dict[str, Any]:
        pupils = [
            {
                "name": pupil.name,
                "row": pupil.row,
                "booklet": pupil.booklet,
                "booklet_label": booklet_label(pupil.booklet or "").said_in(self.lang),
                "counts": pupil.tally.counts(),
                "marks": [self._answer_record(answer) for answer in pupil.answers],
            }
            for pupil in self.pupils
        ]
        return {
            "lang": self.lang,
            "numbers": list(self.numbers),
            "counts": self.tally.counts(),
            "pupils": pupils,
            "hard": self.hard,
        }


def too_large() -> LimitError:
    return LimitError(
        Message("mark.sheet.too_large", pupils=MAX_PUPILS, answers=f"{MAX_ANSWERS:,}", columns=f"{MAX_COLUMNS:,}")
    )


def of_week(puzzles: Puzzles, week: int | None) -> Puzzles:
    """All of them, for no week."""
    weeks = grouped(puzzles, "week")
    if week is not None and None in weeks:
        raise InputError(Message("mark.sheet.no_weeks"))
    if week is not None and week not in weeks:
        raise InputError(Message("mark.sheet.no_week", n=week, last=max(weeks)))
    return puzzles if week is None else weeks[week]


def numbers_in(pupils: Sequence[Pupil], puzzles: Puzzles) -> list[int]:
    """Of the puzzles that any of them has a cell for. Raises `InputError` for too many, or for one not in the pack."""
    numbers, last = sorted({number for pupil in pupils for number in pupil.answers}), max(p.number for p in puzzles)
    if len(pupils) > MAX_PUPILS or len(pupils) * len(numbers) > MAX_ANSWERS:
        raise too_large()
    for number in numbers:
        if not 1 <= number <= last:
            raise InputError(Message("mark.sheet.no_puzzle", n=number, last=last))
    return numbers


def mark_pupils(puzzles: Puzzles, pupils: Iterable[Pupil], lang: str, deadline: Deadline) -> Marks:
    """An answer that cannot be read is marked as that, and the rest go on."""
    pupils, known = list(pupils), dict[tuple[Kind, str], Mark]()
    numbers, by_name = numbers_in(pupils, puzzles), booklets(puzzles)

    def answer(puzzle: Kind | None, number: int, text: str, fault: Message | None) -> MarkedAnswer:
        deadline.check()
        if fault or not puzzle:
            why = fault or Message("mark.sheet.no_puzzle", n=number, last=number - 1)
            return MarkedAnswer(number, text, marked(text, lambda _: Mark(Verdict.UNREAD, why)), puzzle)
        if (puzzle, text) not in known:
            known[puzzle, text] = puzzle.mark(text, deadline)
        return MarkedAnswer(number, text, known[puzzle, text], puzzle)

    def row(pupil: Pupil) -> MarkedPupil:
        try:
            booklet, fault = booklet_named(pupil.booklet, list(by_name)), pupil.fault
        except InputError as error:
            booklet, fault = None, cause_of(error)
        own = {} if booklet is None else {puzzle.number: puzzle for puzzle in by_name[booklet]}
        answers = (answer(own.get(number), number, pupil.answers.get(number, ""), fault) for number in numbers)
        return MarkedPupil(pupil.name, booklet, pupil.row, tuple(answers), fault)

    marks = Marks(lang, tuple(numbers), tuple(map(row, pupils)))
    deadline.check()  # a search that was stopped may have blamed the wrong card
    return marks
