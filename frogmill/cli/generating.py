"""What surrounds a run of generated puzzles on the command line: the seed, progress and Ctrl-C."""

import threading
from collections.abc import Callable
from typing import TypeVar

import click

from frogmill.cli.reporting import say, stop_on_interrupt
from generator.batch import MOST_PUZZLES
from generator.chance import fresh_seed
from solver.errors import BudgetError

_Puzzle = TypeVar("_Puzzle")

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
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from frogmill.cli.views.console import make_console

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
