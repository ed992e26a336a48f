"""The functions that could be part of a program within a limit, as the kernels find them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solver.turtles.board import Board
from solver.turtles.program import MAX_CARDS
from solver.turtles.rules import Rules
from solver.turtles.search.kernels.function import LONGEST
from solver.turtles.search.kernels.relaxed import relax
from solver.turtles.search.kernels.scan import LAST, Scan, begin_scan, next_function
from solver.turtles.search.kernels.table import EXHAUSTED, FOUND, HALTED
from solver.turtles.search.spelling import Junction, turn_cards, turn_letters
from solver.turtles.search.workspace import FIRST_ROOM, Workspace, hand_of, maze_of
from solver.turtles.solution import Limit

_LEAST_CALLS = 2  # a function that runs once is better laid out in the main row
_MOST_TURNS_AT_JUNCTION = 7


class Task(NamedTuple):
    """The skeletons of `length` cards that begin with the tokens `root`, with a table of `room` nodes.

    Tasks sort in the order that one thread would meet their skeletons.
    """

    length: int
    root: tuple[int, ...] = ()
    room: int = FIRST_ROOM
    slack: int = MAX_CARDS

    def parts(self, tokens: int) -> list["Task"]:
        """The same skeletons as tasks with so many more tokens fixed."""
        if not tokens or any(token >= LAST for token in self.root):
            return [self]
        longer = (self._replace(root=(*self.root, token)) for token in range(2 * LAST))
        return [part for task in longer for part in task.parts(tokens - 1)]


class Candidate(NamedTuple):
    """A function, and its shortest main row if the deck has the right turn cards for both."""

    skeleton: Task
    junctions: list[Junction]
    main_cards: int


@dataclass(frozen=True)
class Needs:
    """What any winning run takes, once its frogs are unrolled, and what there is to do it with."""

    cards: int
    shots: int
    has_ice: bool
    frogs: int
    longest: int  # the most cards that a function of any use could have

    def moves(self, length: int, limit: int) -> int:
        """The most main cards, shots aside, in a program of `limit` cards with a skeleton of `length`, or 0."""
        for extra in range(limit - length - _LEAST_CALLS + 1 if self.has_ice else 1):
            moves = limit - length - extra
            calls = min(moves, self.frogs)
            # Of the extra cards a shot does most in the function, where each call repeats it.
            unrolled = calls * (length + extra) + moves - calls
            if calls >= _LEAST_CALLS and calls * extra >= self.shots and unrolled >= self.cards:
                return moves
        return 0

    def fewest_cards(self, length: int, limit: int) -> int:
        """A lower bound, up to `limit`, on programs with a skeleton of this length."""
        return next((cards for cards in range(length + _LEAST_CALLS, limit) if self.moves(length, cards)), limit)


class Scanner:
    """Runs tasks for one board in one workspace. No winning run is shorter than `plain_cards`."""

    def __init__(self, space: Workspace, board: Board, rules: Rules, plain_cards: int, limit: int) -> None:
        self.space, self.maze, self.hand = space, maze_of(board, rules), hand_of(rules.deck)
        self.finished = True
        self._scan = Scan.blank()
        self._scan["turn_cards"] = turn_cards(turn_letters(rules.deck))
        frogs, longest = MAX_CARDS, MAX_CARDS
        if deck := rules.deck:
            turns = min(deck.left + deck.right, _MOST_TURNS_AT_JUNCTION * (deck.forward + 1))
            frogs, longest = deck.frog, deck.forward + turns + min(deck.laser, len(board.ice))
        self.needs = Needs(plain_cards, relax(self.maze, space.relaxed), bool(board.ice), frogs, longest)
        space.winning = np.empty(4 * (limit + 1) * (frogs + 1 if frogs < limit else 1), np.int64)

    def lengths(self, limit: int) -> range:
        return range(min(limit - _LEAST_CALLS, self.needs.longest, LONGEST) + 1)

    def candidates(self, task: Task, limit: Callable[[Task], int]) -> Iterator[Candidate]:
        """The task's functions with a program within the limit, which may fall as they come.

        While one is being looked at, it is the workspace's function. Afterwards `finished` says if none was skipped.
        """
        space, scan, needs = self.space, self._scan, self.needs
        self.finished = True
        if not (moves := needs.moves(task.length, cards := limit(task))):
            return
        space.resize(task.room)
        space.relaxed["layers"] = needs.frogs + 1 if needs.frogs < moves else 1
        begin_scan(scan, space.function, self.hand, task.length, np.array(task.root, np.int64))
        while moves:
            table, game = (space.tally, space.nodes, space.slots), (space.function, space.relaxed, space.winning)
            slack = task.slack + cards - task.length - moves
            outcome, main_cards = next_function(self.maze, *table, *game, scan, cards, moves, slack)
            if outcome == HALTED:
                raise space.effort.halt(Limit.STEPS)
            if outcome != FOUND:
                self.finished = outcome == EXHAUSTED
                return
            yield (candidate := self._candidate(task, main_cards))
            moves = needs.moves(task.length, cards := limit(candidate.skeleton))
        self.finished = not scan["skimmed"]

    def _candidate(self, task: Task, main_cards: int) -> Candidate:
        function = self.space.function
        count = int(function["forwards"]) + 1
        turns, shots = function["turns"][:count].tolist(), function["shots"][: 4 * count].reshape(-1, 4).tolist()
        skeleton = Task(task.length, (*turns[:-1], turns[-1] + LAST), self.space.room)
        return Candidate(skeleton, list(map(Junction, turns, map(tuple, shots))), main_cards)
