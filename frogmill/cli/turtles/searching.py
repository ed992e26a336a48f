"""What surrounds a turtle search on the command line: the one-time compile and Ctrl-C."""

import functools
import gc
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TypeVar

from frogmill import turtles
from frogmill.cli.common.output import say
from solver.errors import InputError

_Item = TypeVar("_Item")


def prepare_search() -> None:
    """Load the kernels, announcing the compile if there is one. Call it first, so that it uses none of a time limit."""
    if not turtles.is_compiled():
        say("Compiling the search for this computer. This happens once, and takes about half a minute.")
    turtles.compile_search()
    _keep_loaded_objects()


@functools.cache
def _keep_loaded_objects() -> None:
    """Sifting numba's objects again at each garbage collection, and on the way out, would delay a Ctrl-C."""
    gc.freeze()


def prepared(boards: Iterable[_Item]) -> Iterator[_Item]:
    """The same boards, with the search loaded if any is good. Bad input alone is refused without that wait."""
    rest, read = iter(boards), []
    for board in rest:
        read.append(board)
        if not isinstance(board, InputError):
            prepare_search()
            break
    return chain(read, rest)
