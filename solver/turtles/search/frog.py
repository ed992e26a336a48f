"""The frog optimum: which tasks to run, in what order and on which thread."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from solver.batches import on_threads
from solver.limits import Halted
from solver.turtles.rules.program import Program
from solver.turtles.search.kernels.scan import ENDLESS
from solver.turtles.search.problem import Problem
from solver.turtles.search.scanner import Find, Scanner, Task
from solver.turtles.search.workspace import Workspace

_PATIENCE = 1000  # steps for a skeleton's first try
_MORE_PATIENCE = 8
_MANY_PUT_OFF = 12
_CLIMB_STEPS = 800_000
_LONGEST_CLIMB = 38  # plain cards; on longer boards those steps run out well short of the optimum
_SHARED_STEPS = 30_000  # after a length that took this many steps, the next is worth sharing among threads
_FINELY_SHARED_STEPS = 500_000  # and after this many, as 64 tasks in place of 16


class FrogSearch:
    """Looks for the shortest program of at most `limit` cards that has a function.

    Skeletons are taken by length, and each tries to beat the best program so far. While that is still long, one
    skeleton can take longer than the whole proof will. So each gets a little patience at first, and one that needs
    more is put off until a better program has made it cheap.
    """

    def __init__(
        self, space: Workspace, problem: Problem, limit: int, on_find: Callable[[Program, int], None] | None = None
    ) -> None:
        self._problem, self._limit, self._on_find = problem, limit, on_find
        self._scanners = [Scanner(space, problem, limit)]
        self._best: Find | None = None
        self._lock = threading.Lock()
        self._floor = 0  # no program has fewer cards
        self._next_length = 0
        self._put_off: dict[Task, Task] = {}  # by skeleton: the patience that it last had, and the room that it needs

    @property
    def program(self) -> Program | None:
        return self._best.program if self._best else None

    @property
    def spaces(self) -> list[Workspace]:
        return [scanner.space for scanner in self._scanners]

    @property
    def lower_bound(self) -> int:
        """No program with a function is shorter. When the search is complete, this is its best or `limit` + 1."""
        bound = self._best.cards if self._best else self._limit + 1
        lengths = {*self._problem.lengths(bound)[self._next_length :], *(task.length for task in list(self._put_off))}
        return self._problem.fewest_cards(lengths, self._floor, bound)

    def run(self, jobs: int = 1) -> None:
        """Search until the answer is proved or the budget runs out."""
        with contextlib.suppress(Halted):
            threads, steps = 1, 0
            while self._has_fresh_length():
                fresh = Task(self._next_length, patience=_PATIENCE)
                tokens = 0 if threads == 1 else 2 if steps < _FINELY_SHARED_STEPS else 3
                steps = self._sweep(fresh.parts(tokens), threads)
                self._next_length += 1
                if self._should_climb() and self._climb():
                    return
                threads = jobs if steps > _SHARED_STEPS else 1
                self._sweep(self._retries(steps), threads)
            while self._put_off:
                self._sweep(self._retries(ENDLESS), jobs)
            self._settle()

    def _has_fresh_length(self) -> bool:
        return self._next_length in self._problem.lengths(self._limit_for(Task(self._next_length)))

    def _limit_for(self, task: Task) -> int:
        """The most cards that would be an improvement from this task on, or 0."""
        best = self._best
        limit = self._limit if best is None else best.cards if task < best.skeleton else best.cards - 1
        return limit if limit >= self._floor else 0

    def _should_climb(self) -> bool:
        """Where many skeletons are put off, the optimum is usually far below the best so far."""
        return len(self._put_off) > _MANY_PUT_OFF and not self._floor and self._problem.unrolled <= _LONGEST_CLIMB

    def _climb(self) -> bool:
        """Raise the floor a card at a time while that is cheap, and return whether that ended the search."""
        scanner = self._scanners[0]
        give_up_at = scanner.space.steps + _CLIMB_STEPS
        self._floor = self.lower_bound
        while self._floor <= (self._best.cards if self._best else self._limit):
            for length in self._problem.lengths(self._floor):
                if scanner.space.steps > give_up_at:
                    return False
                if find := scanner.first_program(Task(length), self._floor):
                    self._offer(find)
                    self._best = find
                    return True
            self._floor += 1
        return True

    def _retries(self, steps: int) -> list[Task]:
        """Skeletons that were put off, with more patience, up to about so many steps. Short ones come first."""
        tasks = []
        for task in sorted(self._put_off.values(), key=lambda task: (task.patience << task.length, task.root)):
            patience = min(task.patience * _MORE_PATIENCE, ENDLESS >> 20)
            if (steps := steps - patience) < 0:
                break
            tasks.append(replace(task, patience=patience))
        return tasks

    def _settle(self) -> None:
        """Search the winning skeleton afresh, so that the program does not depend on what was found before it."""
        if best := self._best:
            skeleton = Task(best.skeleton.length, best.skeleton.root)
            self._best = self._scanners[0].first_program(skeleton, best.cards) or best

    def _sweep(self, tasks: list[Task], jobs: int) -> int:
        """Run the tasks, and return the steps that they took."""
        queue, before = iter(tasks), sum(space.steps for space in self.spaces)
        threads, deadline = min(jobs, len(tasks)), self.spaces[0].deadline
        while len(self._scanners) < threads:
            self._scanners.append(Scanner(Workspace(deadline), self._problem, self._limit))
        if threads > 1:
            work = (partial(self._work, scanner, queue) for scanner in self._scanners[:threads])
            list(on_threads(work, threads, deadline))
        elif threads:
            self._work(self._scanners[0], queue)
        return sum(space.steps for space in self.spaces) - before

    def _work(self, scanner: Scanner, queue: Iterator[Task]) -> None:
        with scanner.space:
            for task in queue:
                again: list[Task] = []
                for find in scanner.programs(task, self._limit_for, again.append):
                    self._offer(find)
                with self._lock:
                    self._put_off.pop(task, None)
                    self._put_off.update(zip(again, again, strict=True))

    def _offer(self, find: Find) -> None:
        with self._lock:
            if self._best is None or find.rank < self._best.rank:
                self._best = find
                if self._on_find:
                    self._on_find(find.program, self.lower_bound)
