"""A question is a board, a task and the programs shown. The referee works out its answer, at every table.

A *spelling* is a program as one string: its main row, `=`, then its function row, as in `XZXXF=FLFR` or `FF?F=`.
A *spot* is an index into that string.
"""

import contextlib
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from typing import Literal

from solver import ids
from solver.errors import InputError
from solver.messages import Message
from solver.tasks import check_task
from solver.turtles.questions.ids import packed, unpacked
from solver.turtles.rules.board import Board, Pose
from solver.turtles.rules.program import Card, Program, Slot
from solver.turtles.rules.referee import Ending, Run, run
from solver.turtles.rules.settings import BOOKLET, EVERY_TABLE

GAP, BETWEEN = "?", "="
MOST_CARDS, MOST_GAPS, MOST_CHOICES = 48, 3, 4
Reply = Pose | int | Program  # to `predict`, to `choose`, and to the rest


class Task(StrEnum):
    PREDICT = "predict"
    CHOOSE = "choose"
    FILL = "fill"
    DEBUG = "debug"
    SHORTEN = "shorten"


def spelling(program: Program) -> str:
    return program.main + BETWEEN + program.function


def program_of(spelt: str) -> Program:
    return Program(*spelt.split(BETWEEN))


def spot_of(program: Program, slot: Slot) -> int:
    """Where the card lies that the turtle obeys."""
    return slot.main if slot.function is None else len(program.main) + 1 + slot.function


def place_of(spelt: str, spot: int) -> tuple[Literal["main", "function"], int]:
    """The row, and the index in it."""
    inner = spot - spelt.index(BETWEEN) - 1
    return ("main", spot) if inner < 0 else ("function", inner)


def cards_for(spelt: str, spot: int) -> str:
    """The cards that may lie there."""
    return "FLRZ" + Card.FROG * (spot < spelt.index(BETWEEN) < len(spelt) - 1)


def _fillings(spelt: str) -> Iterator[str]:
    options = (cards_for(spelt, spot) if card == GAP else card for spot, card in enumerate(spelt))
    return map("".join, itertools.product(*options))


def folded(row: str) -> Program:
    """A program of the fewest cards that unrolls to the row. Of those, the one with most frogs, and the earliest."""
    parts = sorted({row[start:end] for start, end in itertools.combinations(range(len(row) + 1), 2)})
    programs = (Program(row.replace(part, Card.FROG), part) for part in parts)
    return min(programs, key=lambda each: (each.cards, -each.count(Card.FROG), each.main.index(Card.FROG)))


def foldings(row: str, cards: int) -> list[Program]:
    """Every program that plays the row, where none has fewer `cards`. The row may end halfway through a frog."""

    @cache
    def mains(rest: str, function: str, room: int) -> list[str]:
        if not rest or not room:
            return [] if rest else [""]
        firsts = {rest[0]: 1} | ({Card.FROG: len(function)} if function.startswith(rest[: len(function)]) else {})
        return [card + main for card, played in firsts.items() for main in mains(rest[played:], function, room - 1)]

    parts = sorted({row[start : start + length] for start in range(len(row)) for length in range(2, cards)})
    return [Program(main, part) for part in parts for main in mains(row, part, cards - len(part))]


@dataclass(frozen=True, init=False)
class Question:
    """`shown` has the spelling of each choice, or of the one program.

    What depends on the answer raises `InputError` unless there is exactly one. For `shorten` that is a number of
    cards, and whether another route takes fewer is for the search to say.
    """

    board: Board
    task: Task
    shown: tuple[str, ...]

    def __init__(self, board: Board, task: str, shown: Iterable[str]) -> None:
        check_task(task, Task)
        vars(self).update(board=board, task=Task(task), shown=tuple(shown))
        counts = range(3, MOST_CHOICES + 1) if self.task is Task.CHOOSE else [1]
        if not isinstance(board, Board) or len(self.shown) not in counts or not all(map(self._can_show, self.shown)):
            raise InputError(Message("question.shape", task=self.task.value))

    @property
    def id(self) -> str:
        """It holds the whole question, except its board's name."""
        return packed(self.board, self.task, self.shown)

    @classmethod
    def from_id(cls, text: str, name: str = "") -> "Question":
        """Whether it has one answer is not yet known."""
        tidied = ids.spell(*ids.read(text))
        with contextlib.suppress(InputError):
            if (question := cls(*unpacked(text, name))).id == tidied:
                return question
        raise InputError(Message("question.other_id"), text)

    def _can_show(self, spelt: str) -> bool:
        main, between, function = spelt.partition(BETWEEN)
        return (
            bool(main and between)
            and len(main + function) <= MOST_CARDS
            and all(card in cards_for(spelt, spot) + GAP for spot, card in enumerate(spelt) if spot != len(main))
            and spelt.count(GAP) in (range(1, MOST_GAPS + 1) if self.task is Task.FILL else [0])
            and not (function and self.task is Task.SHORTEN)
        )

    def _candidates(self) -> list[str]:
        """Everything that a child could answer. The program with a bug is among them, since it must not win."""
        first = self.shown[0]
        if self.task is Task.DEBUG:
            gapped = (first[:spot] + GAP + first[spot + 1 :] for spot, card in enumerate(first) if card != BETWEEN)
            return list(dict.fromkeys(filled for each in gapped for filled in _fillings(each)))
        if self.task is Task.SHORTEN:
            return [spelling(folded(program_of(first).main))]
        return [filled for each in self.shown for filled in _fillings(each)]

    def _runs(self, program: Program) -> Iterator[Run]:
        return (run(self.board, program, rules) for rules in EVERY_TABLE)

    def _holds(self, program: Program) -> bool:
        """Whether it does what the task says at every table."""
        runs, first = list(self._runs(program)), self.shown[0]
        if self.task is Task.PREDICT:
            ends = {(each.ending, each.steps[-1].state.pose) for each in runs}
            return len(ends) == 1 and runs[0].ending is Ending.OUT_OF_CARDS
        if self.task is Task.SHORTEN:
            row = program_of(first).main
            return program.cards < len(row) and all(each.won and len(each.steps) == len(row) for each in runs)
        return all(each.won for each in runs) and (self.task is Task.CHOOSE or spelling(program) != first)

    @cached_property
    def program(self) -> Program:
        """The one that wins, or the one to predict."""
        programs = map(program_of, self._candidates())
        winners = (program for program in programs if any(each.won for each in self._runs(program)))
        found = list(itertools.islice(programs if self.task is Task.PREDICT else winners, 2))
        if len(found) != 1 or not self._holds(found[0]):
            raise InputError(Message("question.no_one_answer"))
        return found[0]

    @cached_property
    def run(self) -> Run:
        return run(self.board, self.program, BOOKLET)

    @property
    def answer(self) -> Reply:
        if self.task is Task.PREDICT:
            return self.run.steps[-1].state.pose
        return self.shown.index(spelling(self.program)) if self.task is Task.CHOOSE else self.program

    @property
    def spots(self) -> list[int]:
        """Where the missing cards are, or the wrong one."""
        if self.task not in (Task.FILL, Task.DEBUG):
            return []
        return [spot for spot, card in enumerate(spelling(self.program)) if card != self.shown[0][spot]]

    def accepts(self, reply: Reply) -> bool:
        """A row may have several ways to fold that are as short."""
        if self.task is Task.SHORTEN and isinstance(reply, Program):
            return self.unrolls(reply) and reply.cards == self.program.cards
        return reply == self.answer

    def unrolls(self, program: Program) -> bool:
        """Whether it plays the very row that is shown."""
        return program.main.replace(Card.FROG, program.function) + BETWEEN == self.shown[0]
