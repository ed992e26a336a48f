"""Several pieces of work, side by side where there are threads.

Every batch keeps one contract, whatever the game and the number of jobs. Results come in the order of the input, with
an error in the place of each bad item, and each item has the whole budget. Once `stop` is set no item is begun, and
those under way give what they have.
"""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, takewhile
from typing import TYPE_CHECKING, TypeVar

from solver.errors import InputError
from solver.limits import Budget, Deadline
from solver.messages import Message

if TYPE_CHECKING:
    from solver.workers import Handover

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
HAS_THREADS = sys.platform not in ("emscripten", "wasi")
POLL_SECONDS = 0.02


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
    tasks: Sequence[Callable[[], _Result]], deadline: Deadline, halt: Callable[[], object] = bool
) -> list[_Result]:
    """The results of tasks run side by side. This thread only waits, so it hears Ctrl-C even during machine code.

    `halt` is for a task that cannot look at the deadline, and is called from when that ends until the task does.
    An error ends the deadline. Where there are no threads, the tasks run here in turn and nothing can halt one.
    """
    if not HAS_THREADS:
        return [task() for task in tasks]
    from concurrent.futures import Future, ThreadPoolExecutor, wait

    def finished(future: Future[_Result]) -> Future[_Result]:
        while wait([future], POLL_SECONDS).not_done:  # a wait with no end cannot be interrupted on Windows
            if deadline.limit:
                halt()
        return future

    futures: list[Future[_Result]] = []
    with ThreadPoolExecutor(len(tasks)) as pool:
        try:
            futures.extend(map(pool.submit, tasks))
            return [finished(future).result() for future in futures]
        except BaseException:
            deadline.end()
            for future in futures:
                finished(future)
            raise


def in_order(
    work: Callable[[_Item, Deadline, int], _Result],
    items: Iterable[_Item | InputError],
    budget: Budget,
    jobs: int,
    handover: "Handover | None" = None,
) -> Iterator[_Result | InputError]:
    """`work(item, deadline, jobs)` for each item. A lone item gets all the jobs, and otherwise each has one.

    With a `handover`, a long run of quick items is shared with other processes.
    """
    rest, whole, each = iter(items), Deadline.until(budget.stop), replace(budget, stop=None)
    first = list(islice(rest, 2 if jobs > 1 else 0))
    lanes = jobs if len(first) > 1 and HAS_THREADS else 1

    def attempt(item: _Item | InputError, whole: Deadline) -> _Result | InputError:
        try:
            return item if isinstance(item, InputError) else work(item, Deadline(each, whole), jobs // lanes)
        except InputError as error:
            return error

    if lanes == 1:
        yield from (attempt(item, whole) for item in takewhile(lambda _: not whole.limit, chain(first, rest)))
    else:
        from solver.workers import Lanes

        yield from Lanes(attempt, whole, handover, searches=True).results(chain(first, rest), lanes)
