"""What surrounds a run of generated puzzles on the command line: the seed, progress and Ctrl-C."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NoReturn

import click
from rich.progress import BarColumn, MofNCompleteColumn, Progress, ProgressColumn, TimeRemainingColumn

from frogmill import PackProgress
from frogmill.cli.common.console import make_console
from frogmill.cli.common.output import Exit, complain, counted, say, show, stop_on_interrupt
from generator.chance import fresh_seed
from generator.recipe import MOST_PUZZLES
from solver.errors import BudgetError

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


def generate_and_show(
    make: Callable[..., list[Any]],
    count: int,
    *,
    noun: str,
    save: Callable[[list[Any], Path], object],
    output: Path | None,
    view: str,
    answers: bool,
    as_json: bool,
) -> NoReturn:
    """Run a generator under a progress bar, then save or show its puzzles. One that ends early gives those so far."""
    bar, puzzles, shortfall = _bar("Generating", TimeRemainingColumn()), [], None
    task = bar.add_task("", total=count)

    def keep(puzzle: Any) -> None:
        puzzles.append(puzzle)
        bar.advance(task)

    with stop_on_interrupt() as stop, bar:
        try:
            puzzles = make(count, on_progress=keep, stop=stop)
        except BudgetError as error:
            shortfall = error
    puzzles.sort(key=lambda puzzle: puzzle.difficulty)
    if output and puzzles:
        save(puzzles, output)
        say(f"Saved {counted(len(puzzles), noun)} in {output}")
    for puzzle in puzzles if as_json or not output else ():
        show(puzzle, as_json, view, answers)
    raise click.exceptions.Exit(complain(shortfall, as_json) if shortfall else Exit.PROVED)


def _bar(label: str, *more: ProgressColumn) -> Progress:
    console = make_console(stderr=True)
    return Progress(
        label,
        BarColumn(),
        MofNCompleteColumn(),
        *more,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )


@contextlib.contextmanager
def pack_progress(prepare: Callable[[], None] | None) -> Iterator[Callable[[PackProgress], None]]:
    """A bar on standard error, if that is a terminal. `prepare` runs when work begins, so bad input never waits."""
    bar = _bar("{task.description}")
    task = bar.add_task("")
    with contextlib.ExitStack() as stack:
        begun = False

        def advance(progress: PackProgress) -> None:
            nonlocal begun
            bar.update(task, description=_STAGES[progress.stage], completed=progress.done, total=progress.total)
            if not begun:
                begun = True
                if prepare:
                    prepare()
                stack.enter_context(bar)

        yield advance
