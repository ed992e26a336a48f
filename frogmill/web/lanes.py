"""Running the handlers on threads: so many at once, each answered as lines of JSON and stopped by a hang-up."""

import asyncio
import contextlib
import json
import logging
import threading
from collections import deque
from concurrent.futures import ThreadPoolExecutor

from starlette.types import Receive, Scope, Send

from frogmill import turtles
from frogmill.web.handlers import ROUTES, Load, Reply, answer, refusal
from frogmill.web.handlers.requests import Record, Report
from solver.batches import POLL_SECONDS
from solver.limits import Deadline
from solver.messages import Message

MAX_SEARCHES = 4
MAX_QUICK = 8
PATIENCE_SECONDS = 2.0  # long enough for a cancelled search to give up its place
QUIET_SECONDS = 0.25  # work that ends sooner sends no progress, so the page does not flicker
_CTRL_C_SECONDS = 0.5


class Lanes:
    """The work under way in one server. Searches and quick work have separate threads, so neither starves the other."""

    def __init__(self) -> None:
        self.loaded = threading.Event()  # set once a turtle search would start at once
        self.compiling = False  # tells the one-time compile from a quick load
        self.closing = threading.Event()  # ends every answer at once, without waiting for its work to notice
        self._quick, self._searches = ThreadPoolExecutor(MAX_QUICK), ThreadPoolExecutor(MAX_SEARCHES)
        self._memory = threading.Lock()

    def open(self) -> None:
        """Load the kernels in the background, so that the page opens at once."""
        threading.Thread(target=self._load, daemon=True).start()

    def close(self) -> None:
        """A pack's worker processes must be let go before the interpreter shuts down, or they end in tracebacks."""
        self._searches.shutdown()
        self._quick.shutdown()

    def _load(self) -> None:
        try:
            self.compiling = not turtles.is_compiled()
            turtles.compile_search()
        finally:
            self.loaded.set()  # after a failure too: the next search then reports it

    async def respond(self, route: str, body: bytes, scope: Scope, receive: Receive, send: Send) -> None:
        """The status waits for the first line, so an error before any progress is a plain 4xx."""
        started = False

        async def write(record: Record, status: int = 200) -> None:
            nonlocal started
            if not started:
                kind = b"application/x-ndjson" if "stage" in record else b"application/json"
                headers = [(b"content-type", kind), (b"cache-control", b"no-store")]
                await send({"type": "http.response.start", "status": status, "headers": headers})
                started = True
            line = json.dumps(record).encode() + b"\n"
            await send({"type": "http.response.body", "body": line, "more_body": "stage" in record})

        newest, deadline = deque[Record](maxlen=1), Deadline.until(stop := threading.Event())
        lane = self._quick if ROUTES[route].load is Load.QUICK else self._searches
        work = lane.submit(self._work, route, body, deadline, newest.append)
        reply = asyncio.wrap_future(work)
        hang_up = asyncio.ensure_future(receive())  # the body has been read, so only a disconnect can follow
        try:
            while not hang_up.done():
                await asyncio.wait([reply], timeout=POLL_SECONDS)
                if self.closing.is_set():
                    return await write(*refusal(503, Message("page.refusal.stopped")))
                if reply.done():
                    return await write(*reply.result())
                if deadline.elapsed > PATIENCE_SECONDS and work.cancel():  # which fails once the work has begun
                    return await write(*refusal(429, Message("page.refusal.busy")))
                if deadline.elapsed > QUIET_SECONDS and newest:
                    await write(newest.pop())
        finally:
            stop.set()
            hang_up.cancel()

    def _work(self, route: str, body: bytes, deadline: Deadline, report: Report) -> Reply:
        load = ROUTES[route].load
        announced = False
        while load is Load.KERNELS and not (self.loaded.wait(POLL_SECONDS) or deadline.limit):
            if self.compiling and not announced:
                report({"stage": "compiling"})
                announced = True
        try:
            with self._memory if load is Load.MEMORY else contextlib.nullcontext():
                return answer(route, body, deadline, report)
        except Exception:
            # Ctrl-C also kills any of a pack's processes that is still starting, a moment before the server hears it.
            if not self.closing.wait(_CTRL_C_SECONDS):
                logging.getLogger("uvicorn.error").exception("a fault in frogmill")
            return refusal(500, Message("page.refusal.fault"))
