"""Several pieces of work, on threads where there are any.

Every batch keeps one contract, whatever the game and the number of jobs. Results come in the order of the input, with
an error in the place of each bad item, and each item has the whole budget. Once `stop` is set no item is begun, and
those under way give what they have.
"""

import contextlib
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice, takewhile
from typing import TypeVar

from solver.errors import InputError
from solver.limits import Budget, Deadline
from solver.messages import Message

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
HAS_THREADS = sys.platform not in ("emscripten", "wasi")
POLL_SECONDS = 0.02
_QUEUED_PER_THREAD = 64  # enough that one slow board does not leave the other cores idle
_QUICK_SECONDS = 0.005


def all_good(items: Iterable[_Item | InputError]) -> Iterator[_Item]:
    """The items, raising the first error among them."""
    for item in items:
        if isinstance(item, InputError):
            raise item
        yield item


def the_only(items: Iterable[_Item | InputError], noun: str, source: str | None) -> _Item:
    """The item, where exactly one is wanted. `noun` is `board` or `round`."""
    first, *others = islice(all_good(items), 2)
    if others:
        raise InputError(Message(f"batch.several.{noun}"), source)
    return first


def job_count(jobs: int | None) -> int:
    """None means every core that this process may use."""
    if jobs is not None and jobs < 1:
        raise InputError(Message("batch.jobs", jobs=jobs))
    if not HAS_THREADS:
        return 1
    return jobs or (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def on_threads(
    tasks: Iterable[Callable[[], _Result]], threads: int, deadline: Deadline, halt: Callable[[], object] = bool
) -> Iterator[_Result]:
    """Each task's result in order. This thread only waits, so it hears Ctrl-C even while a task runs machine code.

    `halt` is for a task that cannot look at the deadline, and is called from when that ends until the task does.
    Leaving early ends the deadline. Where there are no threads, the tasks run here in turn and nothing can halt one.
    """
    if not HAS_THREADS:
        yield from (task() for task in tasks)
        return
    from concurrent.futures import Future, ThreadPoolExecutor, wait

    def wait_for_first() -> None:
        while wait([queue[0]], POLL_SECONDS).not_done:  # a wait with no end cannot be interrupted on Windows
            if deadline.limit:
                halt()

    rest, queue = iter(tasks), deque[Future[_Result]]()
    with ThreadPoolExecutor(threads) as pool:
        try:
            while True:
                queue.extend(map(pool.submit, islice(rest, _QUEUED_PER_THREAD * threads - len(queue))))
                if not queue:
                    return
                wait_for_first()
                yield queue.popleft().result()
        except BaseException:
            deadline.end()
            while queue:
                wait_for_first()
                queue.popleft()
            raise


class _QuickLane:
    """Quick items are mostly Python, and side by side they only fight for the interpreter. So they take turns."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._slow_from = 0.0  # when the item in the lane will have shown that it is not quick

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


def in_order(
    work: Callable[[_Item, Deadline, int], _Result], items: Iterable[_Item | InputError], budget: Budget, jobs: int
) -> Iterator[_Result | InputError]:
    """`work(item, deadline, jobs)` for each item. A lone item gets all the jobs, and otherwise each has one."""
    whole, lane = Deadline.until(budget.stop), _QuickLane()

    def attempt(item: _Item | InputError) -> list[_Result | InputError]:
        with lane.turn():
            if whole.limit:
                return []
            try:
                return [item if isinstance(item, InputError) else work(item, Deadline(budget, whole), jobs // threads)]
            except InputError as error:
                return [error]

    rest = iter(items)
    first = list(islice(rest, 2 if jobs > 1 else 0))
    threads, tasks = jobs if len(first) > 1 else 1, (partial(attempt, item) for item in chain(first, rest))
    results = on_threads(tasks, threads, whole) if threads > 1 else (task() for task in tasks)
    yield from chain.from_iterable(takewhile(bool, results))
