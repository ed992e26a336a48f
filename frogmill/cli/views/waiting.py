"""A sign of life during a long search."""

from collections.abc import Iterator
from typing import TypeVar

from frogmill.cli.views.console import make_console
from frogmill.cli.views.report import counts
from solver.turtles.solution import Solution

_Result = TypeVar("_Result")
_SEARCHING = "Searching. Ctrl-C gives the best so far."


class Spinner:
    """A line on standard error, if that is a terminal, while a result is awaited."""

    def __init__(self) -> None:
        self._status = make_console(stderr=True).status(_SEARCHING)

    def show_best(self, best: Solution) -> None:
        self._status.update(f"So far {counts(best)}. Ctrl-C stops here.")

    def awaiting(self, results: Iterator[_Result]) -> Iterator[_Result]:
        if not self._status.console.is_terminal:
            yield from results
            return
        while True:
            with self._status:
                result = next(results, None)
            if result is None:
                return
            self._status.update(_SEARCHING)
            yield result
