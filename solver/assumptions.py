"""What a reader assumed where a text could mean two things. Whoever shows the result listens, and shows these too."""

import contextlib
from collections.abc import Callable, Iterator
from contextvars import ContextVar

from solver.messages import Message

Listener = Callable[[Message, str | None, int | None], object]  # takes what was assumed, the source and the line
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def assume(what: Message, source: str | None = None, line: int | None = None) -> None:
    if listener := _listener.get():
        listener(what, source, line)


@contextlib.contextmanager
def listening(listener: Listener | None) -> Iterator[None]:
    """Give the listener each assumption that this thread makes meanwhile. With none, they go unheard."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
