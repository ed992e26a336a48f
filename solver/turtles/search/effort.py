"""Keeping a search within its budget of time, steps and memory."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

import numpy as np

from solver.budget import Budget
from solver.turtles.solution import Limit

_Result = TypeVar("_Result")
POLL_SECONDS = 0.02
_UNBOUNDED = 1 << 62
_RESERVED_MIB = 370  # Python, numba and the compiler


class Halted(Exception):
    """Unwinds a search whose budget has run out. `Effort.limit` says which part."""


class _Ledger:
    """The bytes that the large tables of every search in this process hold."""

    held = 0
    changed = threading.Condition()


class Effort:
    """One search's budget. Its kernels read `allowance`, the number of steps after which they halt."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.started = time.perf_counter()
        self.limit: Limit | None = None
        self.allowance = np.array([min(budget.steps or _UNBOUNDED, _UNBOUNDED)], np.int64)
        self.table_bytes = (budget.memory_mib - _RESERVED_MIB) << 20
        self._lock = threading.Lock()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self.started

    def halt(self, limit: Limit) -> Halted:
        """Stop every kernel of this search. The first reason given stands."""
        with self._lock:
            self.limit = self.limit or limit
            self.allowance[0] = -1
        return Halted()

    def poll(self) -> Limit | None:
        """Look at the clock and the stop event, and return the limit that has been reached, if any."""
        if self.budget.stopped:
            self.halt(Limit.STOPPED)
        elif self.budget.seconds is not None and self.seconds >= self.budget.seconds:
            self.halt(Limit.TIME)
        return self.limit

    def check(self) -> None:
        if self.poll():
            raise Halted

    def allow_at_most(self, steps: int) -> None:
        with self._lock:
            self.allowance[0] = min(self.allowance[0], steps)

    def claim(self, size: int) -> None:
        """Wait until other searches leave room for a table of this size."""
        with _Ledger.changed:
            while _Ledger.held and _Ledger.held + size > self.table_bytes:
                self.check()
                _Ledger.changed.wait(POLL_SECONDS)
            _Ledger.held += size

    def release(self, size: int) -> None:
        with _Ledger.changed:
            _Ledger.held -= size
            _Ledger.changed.notify_all()

    def supervise(self, kernel: Callable[[], _Result]) -> _Result:
        """Run a long kernel on a thread of its own, since it sees neither the clock nor Ctrl-C."""
        with ThreadPoolExecutor(1) as pool, self.halting_on_error():
            outcome = pool.submit(kernel)
            while not wait([outcome], POLL_SECONDS).done:
                self.poll()
            return outcome.result()

    @contextlib.contextmanager
    def halting_on_error(self) -> Iterator[None]:
        """Stops the other threads if this one is interrupted, so that waiting for them is brief."""
        try:
            yield
        except BaseException:
            self.halt(Limit.STOPPED)
            raise
