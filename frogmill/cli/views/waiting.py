"""A sign of life during a long search."""

from collections.abc import Iterator
from typing import TypeVar

from rich.console import Group, RenderableType

from frogmill.cli.views.console import make_console, words
from frogmill.cli.views.report import answer_view, counts
from solver.turtles.solution import Solution

_Result = TypeVar("_Result")
_SEARCHING = "Searching. Ctrl-C gives the best so far."


def progress_view(solution: Solution) -> RenderableType:
    """What is known so far. A proved optimum is laid out at once, as the searches after it can take far longer."""
    name = f"{solution.board.name}: " if solution.board.name else ""
    if not (solution.best and solution.status.proved):
        return words(f"{name}So far {counts(solution)}. Ctrl-C stops here.")
    return Group(
        words(f"{name}{counts(solution)}. Proved shortest.", "bold"),
        *answer_view("Shortest", solution.best),
        words("Still looking for the best playable program, or counting. Ctrl-C shows what is known.", "dim"),
    )


class Spinner:
    """Progress on standard error, if that is a terminal, while a result is awaited."""

    def __init__(self) -> None:
        self._status = make_console(stderr=True).status(_SEARCHING)

    def show_best(self, best: Solution) -> None:
        self._status.update(progress_view(best))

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
