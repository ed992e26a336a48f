"""The functions that could be part of a program within a limit, as the kernels find them."""

import functools
import struct
from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from solver.limits import Limit
from solver.turtles.rules.program import Program
from solver.turtles.search.kernels.calls import take_function
from solver.turtles.search.kernels.function import JUNCTIONS, Function
from solver.turtles.search.kernels.rows import SHORTEST
from solver.turtles.search.kernels.scan import ENDLESS, LAST, Scan, begin_scan, next_function
from solver.turtles.search.kernels.store import EXHAUSTED, FOUND, FULL, HALTED, PAUSED
from solver.turtles.search.kernels.toolchain.marks import Span
from solver.turtles.search.problem import Problem
from solver.turtles.search.spelling import (
    Junction,
    junctions_of,
    shortest_spelling,
    thrifty_spellings,
    turn_cards,
    turn_letters,
)
from solver.turtles.search.workspace import FIRST_ROOM, WORD_BYTES, Workspace, copied, hand_of, zeros

_SKIM_SHOTS = 2
_NO_ROOT = Span(array("q"))
_MOST_CARDS_A_TOKEN = 4  # three rights for a left, and a forward


@dataclass(order=True, unsafe_hash=True, slots=True)
class Task:
    """The skeletons of `length` cards that begin with the tokens `root`. Tasks sort in the order that a scan goes."""

    length: int
    root: tuple[int, ...] = ()
    patience: int = field(default=ENDLESS, compare=False)  # the steps that each skeleton may take
    room: int = field(default=FIRST_ROOM, compare=False)  # the nodes that each search of main rows may store

    def parts(self, tokens: int) -> list["Task"]:
        """The same skeletons as tasks with so many more tokens fixed."""
        if not tokens or any(token >= LAST for token in self.root):
            return [self]
        could_close = self.length < _MOST_CARDS_A_TOKEN * (len(self.root) + 1)
        choices = range(2 * LAST if could_close else LAST)
        longer = (Task(self.length, (*self.root, token), self.patience, self.room) for token in choices)
        return [part for task in longer for part in task.parts(tokens - 1)]


class Candidate(NamedTuple):
    """A function, and the length of its shortest main row if the deck has the right turn cards for both."""

    skeleton: Task
    junctions: list[Junction]
    main_cards: int


class Find(NamedTuple):
    skeleton: Task
    program: Program

    @property
    def cards(self) -> int:
        return self.program.cards

    @property
    def rank(self) -> tuple[int, Task]:
        """Of equally short programs the one with the first skeleton wins, whichever thread finds it."""
        return self.cards, self.skeleton


@functools.cache
def _blank_scan(letters: str) -> Scan:
    scan = Scan.blank()
    scan.turn_cards[:] = turn_cards(letters)
    return scan


class Scanner:
    """Runs tasks for one problem in one workspace, for programs of at most `limit` cards."""

    def __init__(self, space: Workspace, problem: Problem, limit: int) -> None:
        self.space, self.problem = space, problem
        self._hand = hand_of(problem.deck)
        self._scan = copied(_blank_scan(turn_letters(problem.deck)))
        space.relaxed = problem.relaxed
        lanes = 4 * space.relaxed.arrangements
        tiers = problem.tiers(limit)
        space.winning = zeros((limit + 1) * (lanes * tiers + 4 * JUNCTIONS) * WORD_BYTES)

    def candidates(
        self, task: Task, limit: Callable[[Task], int], put_off: Callable[[Task], None]
    ) -> Iterator[Candidate]:
        """The task's functions with a program within the limit, which may fall as they come.

        While one is being looked at, it is the workspace's function. A skeleton that needs more patience or room
        than the task has is given to `put_off`.
        """
        space, problem = self.space, self.problem
        if not (moves := problem.moves(task.length, cards := limit(task))):
            return
        space.resize(task.room)
        space.relaxed.tiers = problem.tiers(moves)
        shots = _SKIM_SHOTS + (task.patience >> 10).bit_length() // 3  # one more for each eightfold patience
        root = Span(array("q", task.root)) if task.root else _NO_ROOT
        begin_scan(self._scan, self._hand, task.length, root, task.patience, shots)
        while moves:
            store, game = (space.tally, space.nodes, space.slots), (space.function, space.relaxed, space.winning)
            onward = functools.partial(next_function, problem.maze, *store, *game, self._scan, cards, moves)
            outcome, main_cards = space.run(onward)
            if outcome == PAUSED:
                continue
            if outcome == EXHAUSTED:
                return
            if outcome == HALTED:
                raise space.deadline.end(Limit.STEPS)
            turns = space.function.turns[: space.function.forwards + 1]
            room = space.larger(space.room) if outcome == FULL else space.room
            skeleton = Task(task.length, (*turns[:-1], turns[-1] + LAST), task.patience, room)
            if outcome == FOUND:
                fired = struct.iter_unpack("4B", space.function.shots)
                yield Candidate(skeleton, list(map(Junction, turns, fired)), main_cards)
            else:
                put_off(skeleton)
            moves = problem.moves(task.length, cards := limit(skeleton))

    def programs(self, task: Task, limit: Callable[[Task], int], put_off: Callable[[Task], None]) -> Iterator[Find]:
        """The same, with each function spelt in every way that could matter and given its shortest main row."""
        maze, deck = self.problem.maze, self.problem.deck
        for skeleton, junctions, main_cards in self.candidates(task, limit, put_off):
            most = limit(skeleton) - main_cards
            for function in thrifty_spellings(junctions, deck, most) if deck else [shortest_spelling(junctions)]:
                main = self.space.shortest_row(maze, hand_of(deck, function), limit(skeleton) - len(function), SHORTEST)
                if main:
                    yield Find(skeleton, Program(main, function))

    def first_program(self, task: Task, limit: int) -> Find | None:
        """The first program within the limit, in the order of a scan, however much room it takes."""
        while True:
            skipped: list[Task] = []
            find = next(self.programs(task, lambda _: limit, skipped.append), None)
            if not skipped:
                return find
            task = Task(task.length, task.root, room=skipped[0].room)

    def main_row(self, function: str, limit: int) -> str | None:
        """The shortest main row of at most `limit` cards for a function that is given."""
        space, problem, facing = self.space, self.problem, 0
        space.function = given = Function.blank()
        for place, (turn, shots) in enumerate(junctions_of(function)):
            given.forwards, given.turns[place], given.facing[place] = place, turn, (facing := facing + turn & 3)
            given.shots[4 * place : 4 * place + 4], given.aims[place] = shots, any(shots)
        space.relaxed.cards, space.relaxed.tiers = limit, problem.tiers(limit)
        take_function(problem.maze, space.relaxed, given, space.winning)
        return space.shortest_row(problem.maze, hand_of(problem.deck, function), limit, SHORTEST)
