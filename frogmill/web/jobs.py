"""Running requests as jobs: so many at once, each answered as lines of JSON and stopped when the page hangs up."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from frogmill.web.job import Job, Line, Record
from frogmill.web.kernels import Kernels

MAX_SEARCHES = 4
MAX_QUICK_JOBS = 8
PATIENCE_SECONDS = 2.0  # long enough for a cancelled search to give up its place
_WINDING_DOWN_SECONDS = 20


class Jobs:
    """The work under way in one server. Searches and quick work have separate places, so neither starves the other."""

    def __init__(self) -> None:
        self.kernels = Kernels()
        self._running: set[Job] = set()
        self._abandoned: list[Job] = []
        self._places = {True: asyncio.Semaphore(MAX_SEARCHES), False: asyncio.Semaphore(MAX_QUICK_JOBS)}

    def stop_all(self) -> None:
        self._abandoned += self._running
        for job in self._running:
            job.abandon()

    def wait_for_abandoned(self) -> None:
        """A pack's worker processes must be let go before the interpreter shuts down, or they end in tracebacks."""
        for job in self._abandoned:
            job.thread.join(_WINDING_DOWN_SECONDS)

    async def run(self, job: Job, work: Callable[[Job], Record], searches: bool) -> AsyncIterator[Line]:
        place = self._places[searches]
        try:
            await asyncio.wait_for(place.acquire(), PATIENCE_SECONDS)
        except TimeoutError:
            yield Line({"error": "too many searches are running; try again when one has finished"}, 429)
            return
        self._running.add(job)
        try:
            async for line in job.lines(work):
                yield line
        finally:
            self._running.remove(job)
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
