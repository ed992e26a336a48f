"""The frog optimum: which tasks to run, in what order and on which thread."""

import contextlib
import threading
from collections.abc import Callable, Iterable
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
_STEPS_A_PATIENCE = 8  # about what a try takes in all, since the skeleton is skimmed once its patience is spent
_SHARED_STEPS = 30_000  # after a length that took this many steps, the next is worth sharing among threads
_FINELY_SHARED_STEPS = 500_000  # and after this many, as 64 tasks in place of 16


class FrogSearch:
    """Looks for the shortest program of at most `limit` cards that has a function.

    Skeletons are taken by length, and each tries to beat the best program so far. While that is still long, one
    skeleton can take longer than the whole proof will. So each gets a little patience at first, and one that needs
    more is only skimmed for a good program, and put off until a better one has made it cheap.
    """

    def __init__(
        self, space: Workspace, problem: Problem, limit: int, on_find: Callable[[Program, int], None] | None = None
    ) -> None:
        self._problem, self._limit, self._on_find = problem, limit, on_find
        self.scanners = [Scanner(space, problem, limit)]
        self.best: Find | None = None
        self._lock = threading.Lock()
        self._next_length = 0
        self._put_off: dict[Task, Task] = {}  # by skeleton: the patience that it last had, and the room that it needs

    @property
    def lower_bound(self) -> int:
        """No program with a function is shorter. When the search is complete, this is its best or `limit` + 1."""
        bound = self.best.cards if self.best else self._limit + 1
        lengths = {*self._problem.lengths(bound)[self._next_length :], *(task.length for task in list(self._put_off))}
        return self._problem.fewest_cards(lengths, bound)

    def run(self, jobs: int = 1) -> None:
        """Search until the answer is proved or the budget runs out."""
        with contextlib.suppress(Halted):
            threads, steps, lengths = 1, 0, self._problem.lengths
            while (fresh := Task(self._next_length, (), _PATIENCE)).length in lengths(self._limit_for(fresh)):
                tokens = 0 if threads == 1 else 2 if steps < _FINELY_SHARED_STEPS else 3
                steps = self._sweep(fresh.parts(tokens), threads)
                self._next_length += 1
                threads = jobs if steps > _SHARED_STEPS else 1
                if self._put_off:
                    self._sweep(self._retries(steps), threads)
            while self._put_off:
                self._sweep(self._retries(ENDLESS), jobs)

    def _limit_for(self, task: Task) -> int:
        """The most cards that would be an improvement from this task on."""
        best = self.best
        return self._limit if best is None else best.cards if task < best.skeleton else best.cards - 1

    def _retries(self, steps: int) -> list[Task]:
        """Skeletons that were put off, with more patience, up to about so many steps. Short ones come first."""
        tasks = []
        for task in sorted(self._put_off.values(), key=lambda task: (task.patience << task.length, task.root)):
            patience = min(task.patience * _MORE_PATIENCE, ENDLESS >> 20)
            if (steps := steps - _STEPS_A_PATIENCE * patience) < 0:
                break
            tasks.append(replace(task, patience=patience))
        return tasks

    def _sweep(self, tasks: list[Task], jobs: int) -> int:
        """Run the tasks, and return the steps that they took."""
        if (threads := min(jobs, len(tasks))) < 2:
            return self._work(self.scanners[0], tasks)
        queue, deadline = iter(tasks), self.scanners[0].space.deadline
        while len(self.scanners) < threads:
            self.scanners.append(Scanner(Workspace(deadline), self._problem.copy(), self._limit))
        return sum(on_threads([partial(self._work, scanner, queue) for scanner in self.scanners[:threads]], deadline))

    def _work(self, scanner: Scanner, tasks: Iterable[Task]) -> int:
        with scanner.space as space:
            before = space.tally.steps
            for task in tasks:
                again: list[Task] = []
                for find in scanner.programs(task, self._limit_for, again.append):
                    self._offer(find)
                if again or self._put_off:
                    with self._lock:
                        self._put_off.pop(task, None)
                        self._put_off.update(zip(again, again, strict=True))
            return space.tally.steps - before

    def _offer(self, find: Find) -> None:
        with self._lock:
            if self.best is None or find.rank < self.best.rank:
                self.best = find
                if self._on_find:
                    self._on_find(find.program, self.lower_bound)
