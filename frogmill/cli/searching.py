"""What surrounds a turtle search on the command line: the one-time compile and Ctrl-C."""

import contextlib
import functools
import gc
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import TypeVar

import click

from frogmill import turtles
from frogmill.cli.reporting import Exit, say, stop_on_interrupt
from solver.budget import Budget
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


@contextlib.contextmanager
def interruptible(budget: Budget) -> Iterator[Budget]:
    """The budget, ended by Ctrl-C. The command then exits as having reached a limit, since work may be left undone."""
    with stop_on_interrupt() as stop:
        try:
            yield replace(budget, stop=stop)
        except click.exceptions.Exit:
            if not stop.is_set():
                raise
    if stop.is_set():
        say("frogmill: interrupted")
        raise click.exceptions.Exit(Exit.LIMIT)
