"""One piece of slow work on a thread of its own: its progress, its answer and the means to stop it."""

import asyncio
import contextlib
import logging
import threading
from collections.abc import AsyncIterator, Callable
from typing import Any, NamedTuple

from frogmill import Budget, BudgetError, ImpossibleError, InputError
from frogmill.web.kernels import Kernels

Record = dict[str, Any]
QUIET_SECONDS = 0.25  # work that ends sooner sends no progress, so the page does not flicker
_POLL_SECONDS = 0.05
_CTRL_C_SECONDS = 0.5


class Line(NamedTuple):
    """A line of a response. Only the first line's status is sent."""

    record: Record
    status: int = 200
    last: bool = True


class Job:
    """What a piece of work knows of its request. Use it from any thread."""

    thread: threading.Thread

    def __init__(self, kernels: Kernels) -> None:
        self.stop = threading.Event()
        self._abandoned = threading.Event()
        self._kernels = kernels
        self._loop = asyncio.get_running_loop()
        self._newest = Line({})
        self._news, self._ended = asyncio.Event(), asyncio.Event()

    def budget(self, seconds: float) -> Budget:
        self.raise_if_stopped()
        return Budget(seconds=seconds, stop=self.stop)

    def raise_if_stopped(self) -> None:
        if self.stop.is_set():
            raise BudgetError("the work was stopped")

    def report(self, stage: str, record: Record | None = None) -> None:
        """Send a line of progress."""
        self._post(Line({**(record or {}), "stage": stage}, last=False))

    def wait_for_kernels(self) -> None:
        """Call this before a turtle search, so that the compile is announced and uses none of a time limit."""
        announced = False
        while not self._kernels.ready.is_set():
            self.raise_if_stopped()
            if self._kernels.compiling and not announced:
                self.report("compiling")
                announced = True
            self._kernels.ready.wait(_POLL_SECONDS)

    def abandon(self) -> None:
        """End the answer at once, without waiting for the work to notice. Call it on the server's thread."""
        self._abandoned.set()
        self.stop.set()
        self._receive(Line({"error": "the server has been stopped"}, 503))

    def _post(self, line: Line) -> None:
        with contextlib.suppress(RuntimeError):  # the server has shut down
            self._loop.call_soon_threadsafe(self._receive, line)

    def _receive(self, line: Line) -> None:
        if self._ended.is_set():
            return
        self._newest = line
        self._news.set()
        if line.last:
            self._ended.set()

    async def lines(self, work: Callable[["Job"], Record]) -> AsyncIterator[Line]:
        """A line of progress replaces those before it, so only the newest is sent."""
        self.thread = threading.Thread(target=lambda: self._post(self._outcome(work)), daemon=True)
        self.thread.start()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._ended.wait(), QUIET_SECONDS)
        while True:
            await self._news.wait()
            self._news.clear()
            yield (line := self._newest)
            if line.last:
                return

    def _outcome(self, work: Callable[["Job"], Record]) -> Line:
        try:
            self.raise_if_stopped()
            return Line(work(self))
        except InputError as error:
            return Line({"error": str(error), "cause": error.cause, "line": error.line}, 400)
        except (ImpossibleError, BudgetError) as error:
            return Line({"error": str(error)}, 422)
        except Exception:
            # Ctrl-C also kills any of a pack's processes that is still starting, a moment before the server hears it.
            if not self._abandoned.wait(_CTRL_C_SECONDS):
                logging.getLogger("uvicorn.error").exception("a fault in frogmill")
            return Line({"error": "a fault in frogmill; the terminal has the details"}, 500)
