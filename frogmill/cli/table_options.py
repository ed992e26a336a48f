"""Options for a table of several turtles."""

from collections.abc import Callable
from typing import Any

import click

from solver.turtles.board import Turtle
from solver.turtles.table.game import Mode

mode_option = click.option(
    "--mode",
    type=click.Choice([mode.value for mode in Mode], case_sensitive=False),
    default=Mode.ONE_CARD.value,
    show_default=True,
    help="What a turn is, at a table of several turtles.",
)


def turtle_option(flag: str, meaning: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """An option that takes a turtle's name."""
    return click.option(flag, type=click.Choice(Turtle, case_sensitive=False), help=meaning)
