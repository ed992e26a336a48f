"""How far a pack has got."""

import contextlib
from collections.abc import Callable, Iterator

from rich.progress import BarColumn, MofNCompleteColumn, Progress

from frogmill import PackProgress
from frogmill.cli.views.console import make_console

_STAGES = {"generating": "Making puzzles", "checking": "Proving answers", "printing": "Setting pages"}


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
