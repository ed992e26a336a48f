"""What surrounds a run of generated puzzles on the command line: the seed, progress and Ctrl-C."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from typing import TypeVar

import click
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from frogmill import PackProgress
from frogmill.cli.common.console import make_console
from frogmill.cli.common.output import say, stop_on_interrupt
from generator.chance import fresh_seed
from generator.recipe import MOST_PUZZLES
from solver.errors import BudgetError

_Puzzle = TypeVar("_Puzzle")
_STAGES = {"generating": "Making puzzles", "checking": "Proving answers", "printing": "Setting pages"}

count_option = click.option(
    "--count", type=click.IntRange(1, MOST_PUZZLES), default=1, show_default=True, metavar="N", help="How many to make."
)


def announced_seed(seed: int | None) -> int:
    """The seed that was given, or a fresh one, which is printed so that the run can be repeated."""
    if seed is None:
        seed = fresh_seed()
        say(f"Seed {seed}")
    return seed


def with_progress(
    count: int, make: Callable[[Callable[[_Puzzle], None], threading.Event], list[_Puzzle]]
) -> tuple[list[_Puzzle], BudgetError | None]:
    """`make(on_progress, stop)` under a progress bar. A run that ends early gives the puzzles so far, and why."""
    console, found = make_console(stderr=True), []
    columns = ("Generating", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("", total=count)

    def keep(puzzle: _Puzzle) -> None:
        found.append(puzzle)
        bar.advance(task)

    with stop_on_interrupt() as stop, bar:
        try:
            return make(keep, stop), None
        except BudgetError as error:
            return found, error


@contextlib.contextmanager
def pack_progress(prepare: Callable[[], None] | None) -> Iterator[Callable[[PackProgress], None]]:
    """A bar on standard error, if that is a terminal. `prepare` runs when work begins, so bad input never waits."""
    console = make_console(stderr=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("")
    with contextlib.ExitStack() as stack:
        begun = False

        def show(progress: PackProgress) -> None:
            nonlocal begun
            bar.update(task, description=_STAGES[progress.stage], completed=progress.done, total=progress.total)
            if not begun:
                begun = True
                if prepare:
                    prepare()
                stack.enter_context(bar)

        yield show
