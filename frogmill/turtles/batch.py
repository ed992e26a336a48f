"""Spreading a batch over the cores. The kernels release the interpreter's lock, so threads are enough."""

import contextlib
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import TypeVar

from solver.budget import Budget
from solver.errors import InputError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_QUEUED_PER_JOB = 64  # enough that one slow board does not leave the other cores idle
_QUICK_SECONDS = 0.005
_POLL_SECONDS = 0.1  # a wait with no end cannot be interrupted on Windows


class _StopWithParent(threading.Event):
    """An event that also counts as set when the caller's own is."""

    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self._parent = budget

    def is_set(self) -> bool:
        return super().is_set() or self._parent.stopped


class _QuickLane:
    """Quick boards are mostly Python, and side by side they only fight for the interpreter. So they take turns."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._slow_from = 0.0  # when the board in the lane will have shown that it is not quick

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        held = self._lock.acquire(blocking=False)
        while not held and (left := self._slow_from - time.monotonic()) > 0:
            held = self._lock.acquire(timeout=left)
        if held:
            self._slow_from = time.monotonic() + _QUICK_SECONDS
        try:
            yield
        finally:
            if held:
                self._lock.release()


def job_count(jobs: int | None) -> int:
    """None means every core that this process may use."""
    if jobs is None:
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if jobs < 1:
        raise InputError(f"jobs must be at least 1, not {jobs}")
    return jobs


def in_order(
    work: Callable[[_Item, Budget, int], _Result], items: Iterable[_Item], budget: Budget, jobs: int
) -> Iterator[_Result]:
    """`work(item, budget, jobs)` for each item, as the results come in. A lone item gets all the jobs.

    Once `budget.stop` is set, the items under way give their results and the rest are left out.
    """
    rest = iter(items)
    first = list(islice(rest, 2 if jobs > 1 else 1))
    if len(first) > 1:
        yield from _on_threads(work, chain(first, rest), budget, jobs)
        return
    for item in chain(first, rest):
        yield work(item, budget, jobs)
        if budget.stopped:
            return


def _on_threads(
    work: Callable[[_Item, Budget, int], _Result], items: Iterator[_Item], budget: Budget, jobs: int
) -> Iterator[_Result]:
    from concurrent.futures import Future, ThreadPoolExecutor, wait

    stop, lane = _StopWithParent(budget), _QuickLane()
    shared = replace(budget, stop=stop)
    queue: deque[Future[list[_Result]]] = deque()

    def attempt(item: _Item) -> list[_Result]:
        with lane.turn():
            return [] if stop.is_set() else [work(item, shared, 1)]

    with ThreadPoolExecutor(jobs) as pool:
        try:
            while True:
                queue.extend(pool.submit(attempt, item) for item in islice(items, _QUEUED_PER_JOB * jobs - len(queue)))
                while queue and not queue[0].done():
                    wait([queue[0]], _POLL_SECONDS)
                if not queue or not (results := queue.popleft().result()):
                    return
                yield from results
        finally:
            stop.set()
