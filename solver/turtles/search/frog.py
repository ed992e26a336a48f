"""The frog optimum: tasks in order of skeleton length, each trying to beat the best program so far."""

import contextlib
import functools
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from solver.turtles.board import Board
from solver.turtles.program import MAX_CARDS, Program
from solver.turtles.rules import Rules
from solver.turtles.search.effort import Halted
from solver.turtles.search.functions import Candidate, Scanner, Task
from solver.turtles.search.kernels.function import LONGEST
from solver.turtles.search.kernels.rows import SHORTEST
from solver.turtles.search.spelling import shortest_spelling, thrifty_spellings
from solver.turtles.search.workspace import Workspace, hand_of

_SPLIT_STEPS = 30_000  # after a length that took this many steps, the next is worth cutting into tasks
_SPLIT_TOKENS = 3
_SLACK = 2


class Find(NamedTuple):
    """Of equally short programs the one with the first skeleton wins, whichever thread finds it."""

    cards: int
    skeleton: Task
    program: Program


class FrogSearch:
    """Looks for the shortest program of at most `limit` cards that has a function."""

    def __init__(
        self,
        space: Workspace,
        board: Board,
        rules: Rules,
        plain_cards: int,
        limit: int,
        on_find: Callable[[Program, int], None] | None = None,
    ) -> None:
        self._new_scanner = functools.partial(Scanner, board=board, rules=rules, plain_cards=plain_cards, limit=limit)
        self._scanners = [self._new_scanner(space)]
        self._effort, self._deck, self._limit, self._on_find = space.effort, rules.deck, limit, on_find
        self._best: Find | None = None
        self._lock = threading.Lock()
        self._next_length = 0
        self._unfinished: set[Task] = set()

    @property
    def program(self) -> Program | None:
        return self._best.program if self._best else None

    @property
    def spaces(self) -> list[Workspace]:
        return [scanner.space for scanner in self._scanners]

    @property
    def lower_bound(self) -> int:
        """No program with a function is shorter. When the search is complete, this is its best or `limit` + 1."""
        needs, bound = self._scanners[0].needs, self._best.cards if self._best else self._limit + 1
        if needs.longest > LONGEST:
            bound = min(bound, LONGEST + 3)
        fresh = self._scanners[0].lengths(bound)[self._next_length :]
        for length in {*fresh, *(task.length for task in list(self._unfinished))}:
            bound = needs.fewest_cards(length, bound)
        return bound

    def run(self, jobs: int = 1, lower_bound: int = 0) -> None:
        """Search until the answer is proved or the budget runs out."""
        with contextlib.suppress(Halted):
            steps = 0
            while self._next_length in self._scanners[0].lengths(self._limit_for(Task(self._next_length))):
                heavy = steps > _SPLIT_STEPS
                while heavy and self._unfinished:
                    self._sweep(sorted(self._unfinished), jobs)
                task = Task(self._next_length, slack=MAX_CARDS if heavy else _SLACK)
                steps = self._sweep(task.parts(_SPLIT_TOKENS * heavy), jobs)
                self._next_length += 1
            while self._unfinished:
                self._sweep(sorted(self._unfinished), jobs)
            self._settle()

    def _settle(self) -> None:
        """Search the winning skeleton afresh, so that the program does not depend on what was found before it."""
        if best := self._best:
            self._best, self._limit = None, best.cards
            try:
                self._sweep([best.skeleton], 1)
                while self._unfinished:
                    self._sweep(sorted(self._unfinished), 1)
            finally:
                self._best = self._best or best
                self._unfinished.clear()

    def _sweep(self, tasks: list[Task], jobs: int) -> int:
        """Run the tasks, and return the steps that they took."""
        self._unfinished.update(tasks)
        queue, before = deque(tasks), sum(space.steps for space in self.spaces)
        threads = min(jobs, len(tasks))
        self._scanners += [self._new_scanner(Workspace(self._effort)) for _ in range(threads - len(self._scanners))]
        if threads == 1:
            self._work(self._scanners[0], queue)
        else:
            with ThreadPoolExecutor(threads) as pool:
                list(pool.map(self._work, self._scanners[:threads], [queue] * threads))
        return sum(space.steps for space in self.spaces) - before

    def _work(self, scanner: Scanner, queue: deque[Task]) -> None:
        with scanner.space, contextlib.suppress(IndexError):
            while task := queue.popleft():
                self._run_task(scanner, task)

    def _run_task(self, scanner: Scanner, task: Task) -> None:
        for candidate in scanner.candidates(task, self._limit_for):
            self._consider(scanner, candidate)
        if not scanner.finished:
            if task.slack < MAX_CARDS:
                self._unfinished.add(task._replace(slack=MAX_CARDS))
            else:
                self._unfinished.add(task._replace(room=scanner.space.larger(task.room)))
        self._unfinished.discard(task)

    def _limit_for(self, task: Task) -> int:
        """The most cards that would be an improvement, from this task on."""
        if (best := self._best) is None:
            return self._limit
        return best.cards if task[:2] < best.skeleton[:2] else best.cards - 1

    def _consider(self, scanner: Scanner, candidate: Candidate) -> None:
        """Spell the function in each way that could matter, and find its main row."""
        if self._deck is None:
            spellings = [shortest_spelling(candidate.junctions)]
        else:
            most = self._limit_for(candidate.skeleton) - candidate.main_cards
            spellings = thrifty_spellings(candidate.junctions, self._deck, most)
        for function in spellings:
            limit = self._limit_for(candidate.skeleton) - len(function)
            if main := scanner.space.shortest_row(scanner.maze, hand_of(self._deck, function), limit, SHORTEST):
                self._offer(Find(len(main) + len(function), candidate.skeleton, Program(main, function)))

    def _offer(self, find: Find) -> None:
        with self._lock:
            best = self._best
            if best is None or (find.cards, find.skeleton[:2]) < (best.cards, best.skeleton[:2]):
                self._best = find
                if self._on_find:
                    self._on_find(find.program, self.lower_bound)
