"""Keeping a search within its budget of time, steps and memory."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

import numpy as np

from solver.budget import Budget
from solver.turtles.solution import Limit

_Result = TypeVar("_Result")
_POLL_SECONDS = 0.02
_UNBOUNDED = 1 << 62
_BRIEF_STEPS = 2_000_000  # a fraction of a second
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

    def check(self) -> None:
        if self.limit:
            raise Halted

    def allow_at_most(self, steps: int) -> None:
        with self._lock:
            self.allowance[0] = min(self.allowance[0], steps)

    def claim(self, size: int) -> None:
        """Wait until other searches leave room for a table of this size."""
        with _Ledger.changed:
            while _Ledger.held and _Ledger.held + size > self.table_bytes:
                self.check()
                _Ledger.changed.wait(_POLL_SECONDS)
            _Ledger.held += size

    def release(self, size: int) -> None:
        with _Ledger.changed:
            _Ledger.held -= size
            _Ledger.changed.notify_all()

    def supervise(self, work: Callable[[], _Result]) -> _Result:
        """Do the work on a thread of its own, since a kernel sees neither the clock nor Ctrl-C."""
        budget = self.budget
        if budget.stopped:
            self.halt(Limit.STOPPED)
        if budget.seconds is None and self.allowance[0] <= _BRIEF_STEPS:
            return work()
        outcome: Future[_Result] = Future()
        threading.Thread(target=_fulfil, args=(outcome, work), daemon=True).start()
        try:
            while not wait([outcome], _POLL_SECONDS).done:
                if budget.stopped:
                    self.halt(Limit.STOPPED)
                elif budget.seconds is not None and self.seconds >= budget.seconds:
                    self.halt(Limit.TIME)
        except BaseException:
            self.halt(Limit.STOPPED)
            raise
        return outcome.result()


def _fulfil(outcome: Future[_Result], work: Callable[[], _Result]) -> None:
    try:
        outcome.set_result(work())
    except BaseException as error:
        outcome.set_exception(error)
