"""The terminal that views are drawn on."""

from rich.console import Console, RenderableType
from rich.text import Text

from frogmill.cli.common.output import printable


class _Console(Console):
    def on_broken_pipe(self) -> None:
        self.quiet = True
        raise BrokenPipeError


def make_console(*, stderr: bool = False) -> Console:
    """A console that takes every string as plain text, never as markup."""
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def words(text: str, style: str = "") -> Text:
    """Text that may hold a user's own words."""
    return Text(printable(text), style)


class Pages:
    """Prints one view after another, with a line between them."""

    def __init__(self) -> None:
        self._console = make_console()
        self._any_shown = False

    def show(self, view: RenderableType) -> None:
        if self._any_shown:
            self._console.line()
            self._console.rule(style="dim")
        self._console.print(view)
        self._any_shown = True
