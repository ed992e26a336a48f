"""Answering the page from a worker that has one thread, and hears nothing while it works."""

import json
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from frogmill.web.handlers import Reply, answer, refusal
from frogmill.web.worker import parts, typst_ts
from solver.errors import InputError, message_of
from solver.limits import Budget, Deadline
from solver.messages import Message
from solver.turtles.search.kernels.toolchain import wasm

SEARCH_MEMORY_MIB = 500
_ASKING_SECONDS = 0.1


class _Ticket(threading.Event):
    """Set once the page has withdrawn its question. Finding that out is slow, so it is done only now and then."""

    def __init__(self, is_withdrawn: Callable[[], bool]) -> None:
        super().__init__()
        self._is_withdrawn, self._is_set, self._next = is_withdrawn, False, 0.0

    def is_set(self) -> bool:
        if time.monotonic() > self._next:
            self._is_set = self._is_set or self._is_withdrawn()
            self._next = time.monotonic() + _ASKING_SECONDS
        return self._is_set


def start(printer: Any) -> None:
    """`printer` is `static/site/printer.js`."""
    sys.meta_path.insert(0, parts.Finder)
    typst_ts.stand_in(printer)
    wasm.link(parts.FOLDER / parts.KERNELS)


def _pack_file(body: str) -> Reply | bytes:
    from frogmill.web.handlers import packs

    try:
        return packs.file(**json.loads(body))
    except InputError as error:
        return refusal(404, message_of(error))


def _reply(route: str, body: str, ticket: _Ticket, report: Callable[[str], object]) -> Reply | bytes:
    if route == "file":
        return _pack_file(body)
    if route == "packs":  # asked for now, so that the puzzles are not made twice
        parts.need("numbers", "print", *["chinese"] * ('"lang":"zh' in body))
    deadline = Deadline(Budget(seconds=None, memory_mib=SEARCH_MEMORY_MIB, stop=ticket))
    return answer(route, body.encode(), deadline, lambda progress: report(json.dumps(progress)))


def ask(route: str, body: str, is_withdrawn: Callable[[], bool], report: Callable[[str], object]) -> str | bytes:
    """A pack's file, or else JSON with the last `record`, or the parts that are `wanted` first, or `withdrawn`."""
    ticket = _Ticket(is_withdrawn)
    try:
        reply = _reply(route, body, ticket, report)
    except parts.Wanted as wanted:
        return json.dumps({"wanted": wanted.args})
    except MemoryError:
        reply = refusal(507, Message("page.site.memory"))
    if isinstance(reply, bytes):
        return reply
    return json.dumps({"withdrawn": True} if reply.status != 200 and ticket.is_set() else {"record": reply.record})
