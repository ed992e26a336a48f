"""Slow work on threads, answered as lines of JSON, and stopped when the page hangs up."""

import asyncio
import contextlib
import json
import logging
import threading
from collections.abc import AsyncIterator, Callable
from typing import Any, NamedTuple

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from frogmill import Budget, BudgetError, ImpossibleError, InputError
from frogmill.web.kernels import Kernels

Record = dict[str, Any]
MAX_SEARCHES = 4
MAX_QUICK_JOBS = 8
PATIENCE_SECONDS = 2.0  # long enough for a cancelled search to give up its place
QUIET_SECONDS = 0.25  # work that ends sooner sends no progress, so the page does not flicker
_POLL_SECONDS = 0.05


class _Line(NamedTuple):
    record: Record
    status: int = 200
    last: bool = True


class Job:
    """What a piece of work knows of its request. Use it from any thread."""

    def __init__(self, kernels: Kernels) -> None:
        self.stop = threading.Event()
        self._kernels = kernels
        self._loop = asyncio.get_running_loop()
        self._newest = _Line({})
        self._news, self._ended = asyncio.Event(), asyncio.Event()

    def budget(self, seconds: float) -> Budget:
        self.raise_if_stopped()
        return Budget(seconds=seconds, stop=self.stop)

    def raise_if_stopped(self) -> None:
        if self.stop.is_set():
            raise BudgetError("the work was stopped")

    def report(self, stage: str, record: Record | None = None) -> None:
        """Send a line of progress."""
        self._post(_Line({**(record or {}), "stage": stage}, last=False))

    def wait_for_kernels(self) -> None:
        """Call this before a turtle search, so that the compile is announced and uses none of a time limit."""
        announced = False
        while not self._kernels.ready.is_set():
            self.raise_if_stopped()
            if self._kernels.compiling and not announced:
                self.report("compiling")
                announced = True
            self._kernels.ready.wait(_POLL_SECONDS)

    def _post(self, line: _Line) -> None:
        with contextlib.suppress(RuntimeError):  # the server has shut down
            self._loop.call_soon_threadsafe(self._receive, line)

    def _receive(self, line: _Line) -> None:
        self._newest = line
        self._news.set()
        if line.last:
            self._ended.set()

    async def lines(self, work: Callable[["Job"], Record]) -> AsyncIterator[_Line]:
        """A line of progress replaces those before it, so only the newest is sent."""
        # A daemon, so that work which cannot be stopped never delays Ctrl-C.
        threading.Thread(target=lambda: self._post(self._outcome(work)), daemon=True).start()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._ended.wait(), QUIET_SECONDS)
        while True:
            await self._news.wait()
            self._news.clear()
            yield (line := self._newest)
            if line.last:
                return

    def _outcome(self, work: Callable[["Job"], Record]) -> _Line:
        try:
            self.raise_if_stopped()
            return _Line(work(self))
        except InputError as error:
            return _Line({"error": str(error), "cause": error.cause, "line": error.line}, 400)
        except (ImpossibleError, BudgetError) as error:
            return _Line({"error": str(error)}, 422)
        except Exception:
            logging.getLogger("uvicorn.error").exception("a fault in frogmill")
            return _Line({"error": "a fault in frogmill; the terminal has the details"}, 500)


class Jobs:
    """The work under way in one server. Searches and quick work have separate places, so neither starves the other."""

    def __init__(self) -> None:
        self.kernels = Kernels()
        self.running: set[Job] = set()
        self._places = {True: asyncio.Semaphore(MAX_SEARCHES), False: asyncio.Semaphore(MAX_QUICK_JOBS)}

    def stop_all(self) -> None:
        for job in self.running:
            job.stop.set()

    async def run(self, job: Job, work: Callable[[Job], Record], searches: bool) -> AsyncIterator[_Line]:
        place = self._places[searches]
        try:
            await asyncio.wait_for(place.acquire(), PATIENCE_SECONDS)
        except TimeoutError:
            yield _Line({"error": "too many searches are running; try again when one has finished"}, 429)
            return
        self.running.add(job)
        try:
            async for line in job.lines(work):
                yield line
        finally:
            self.running.remove(job)
            place.release()


class JobResponse(Response):
    """The status waits for the first line, so an error before any progress is a plain 4xx."""

    def __init__(self, jobs: Jobs, work: Callable[[Job], Record], *, searches: bool) -> None:
        self._job = Job(jobs.kernels)
        self._lines = jobs.run(self._job, work, searches)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        hang_up = asyncio.ensure_future(receive())  # the body has been read, so only a disconnect can follow
        hang_up.add_done_callback(lambda _: self._job.stop.set())
        started = False
        try:
            async for line in self._lines:
                if not started:
                    kind = b"application/json" if line.last else b"application/x-ndjson"
                    headers = [(b"content-type", kind), (b"cache-control", b"no-store")]
                    await send({"type": "http.response.start", "status": line.status, "headers": headers})
                    started = True
                body = json.dumps(line.record).encode() + b"\n"
                await send({"type": "http.response.body", "body": body, "more_body": not line.last})
        finally:
            hang_up.cancel()
