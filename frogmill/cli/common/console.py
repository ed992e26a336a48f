"""The terminal that views are drawn on."""

import click
from rich.console import Console, RenderableType
from rich.text import Text

from frogmill.cli.common.output import printable
from solver.errors import InputError
from solver.messages import Message


def make_console(*, stderr: bool = False) -> Console:
    """A console that takes every string as plain text, never as markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def words(text: str, style: str = "") -> Text:
    """Text that may hold a user's own words."""
    return Text(printable(text), style)


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def typed_at(console: Console, prompt: Text) -> str:
    try:
        return console.input(prompt)
    except UnicodeDecodeError:
        raise InputError(Message("command.not_utf8")) from None


def print_page(view: RenderableType) -> None:
    """Print a view, below a line if the command has printed one before."""
    console, shown = make_console(), click.get_current_context().meta
    if __name__ in shown:
        console.line()
        console.rule(style="dim")
    console.print(view)
    shown[__name__] = True
