"""What surrounds a turtle search on the command line: the one-time compile and Ctrl-C."""

import threading
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TypeVar

from frogmill.cli.common.output import say
from solver.errors import InputError
from solver.limits import Deadline

_Item = TypeVar("_Item")


def prepare_search(stop: threading.Event | None = None) -> None:
    """Load the kernels, announcing the compile if there is one. Where Ctrl-C only sets `stop`, give that."""
    from solver.turtles.search.kernels.toolchain import loader

    if not loader.is_compiled():
        say("Compiling the search for this computer. This happens once, and takes about 10 seconds.")
    loader.load_kernels(Deadline.until(stop))


def prepared(boards: Iterable[_Item]) -> Iterator[_Item]:
    """The same boards, with the search loaded if any is good. Bad input alone is refused without that wait."""
    rest, read = iter(boards), []
    for board in rest:
        read.append(board)
        if not isinstance(board, InputError):
            prepare_search()
            break
    return chain(read, rest)
