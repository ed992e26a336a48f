"""What surrounds a run of generated puzzles on the command line: the seed, progress and Ctrl-C."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import click
from rich.progress import BarColumn, MofNCompleteColumn, Progress, ProgressColumn, TimeRemainingColumn

from frogmill import PackProgress
from frogmill.cli.common.console import make_console
from frogmill.cli.common.options import Option, grouped, jobs_option, json_option, seed_option
from frogmill.cli.common.output import Exit, complain, counted, say, show, stop_on_interrupt
from frogmill.cli.common.saving import save_and_say
from generator.chance import fresh_seed
from generator.recipe import MOST_PUZZLES
from generator.tiers import TIERS
from solver.errors import BudgetError

_STAGES = {"generating": "Making puzzles", "checking": "Proving answers", "printing": "Setting pages"}
tier_option = click.option(
    "--tier",
    type=click.Choice(TIERS, case_sensitive=False),
    help="A short and small form of the grade, the usual one, or a harder one.",
)


def announced_seed(seed: int | None) -> int:
    """The seed that was given, or a fresh one, which is printed so that the run can be repeated."""
    if seed is None:
        seed = fresh_seed()
        say(f"Seed {seed}")
    return seed


@dataclass(frozen=True)
class Run:
    """The options that both games' `generate` have."""

    count: int
    seed: int | None
    no_answers: bool
    output: Path | None
    jobs: int | None
    as_json: bool

    def generate(self, make: Callable[..., list[Any]], noun: str, save: Callable[..., object], view: str) -> NoReturn:
        """Make the puzzles under a progress bar, then save or show them. A run that ends early gives those so far."""
        seed, puzzles, shortfall = announced_seed(self.seed), [], None
        bar = _bar("Generating", TimeRemainingColumn())
        task = bar.add_task("", total=self.count)

        def keep(puzzle: Any) -> None:
            puzzles.append(puzzle)
            bar.advance(task)

        with stop_on_interrupt() as stop, bar:
            try:
                puzzles = make(self.count, seed=seed, jobs=self.jobs, on_progress=keep, stop=stop)
            except BudgetError as error:
                shortfall = error
        puzzles.sort(key=lambda puzzle: puzzle.difficulty)
        saved = False
        try:
            if self.output and puzzles:
                save_and_say(partial(save, puzzles), self.output, f"Saved {counted(len(puzzles), noun)} in")
                saved = True
        finally:  # a full disk may have left the screen as the only place for them
            for puzzle in puzzles if self.as_json or not saved else ():
                show(puzzle, self.as_json, view, not self.no_answers)
        raise click.exceptions.Exit(complain(shortfall, self.as_json) if shortfall else Exit.PROVED)


def run_options(metavar: str, saving: str) -> Option:
    """They reach the command as `run`. The arguments describe its `--output`."""
    counts = click.IntRange(1, MOST_PUZZLES)
    return grouped(
        "run",
        Run,
        count=click.option("--count", type=counts, default=1, show_default=True, metavar="N", help="How many to make."),
        seed=seed_option,
        no_answers=click.option("--no-answers", is_flag=True, help="Show the puzzles without their answers."),
        output=click.option("-o", "--output", type=click.Path(path_type=Path), metavar=metavar, help=saving),
        jobs=jobs_option,
        as_json=json_option,
    )


def _bar(label: str, *more: ProgressColumn) -> Progress:
    return progress_bar(label, BarColumn(), MofNCompleteColumn(), *more)


def progress_bar(*columns: str | ProgressColumn) -> Progress:
    """On standard error, if that is a terminal."""
    console = make_console(stderr=True)
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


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
