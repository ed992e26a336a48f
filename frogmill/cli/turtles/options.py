"""Options that the turtle commands share. Each group reaches its command as one value."""

import functools
from collections.abc import Callable
from typing import Any

import click

from frogmill.cli.common.options import time_limit_option
from solver.limits import DEFAULT_MEMORY_MIB, LEAST_MEMORY_MIB, Budget
from solver.turtles.notation.cards import read_deck
from solver.turtles.rules.board import Turtle
from solver.turtles.rules.settings import Bump, Laser, Rules
from solver.turtles.table.game import Mode

_Command = Callable[..., None]
BOARD_HELP = (
    "BOARD is a file, - for standard input, a board on one line with its rows joined by /, "
    "a puzzle ID, or the name of a shipped puzzle such as rulebook."
)
mode_option = click.option(
    "--mode",
    type=click.Choice([mode.value for mode in Mode], case_sensitive=False),
    default=Mode.ONE_CARD.value,
    show_default=True,
    help="What a turn is, at a table of several turtles.",
)


def rule_options(command: _Command) -> _Command:
    """`--laser`, `--bump` and `--deck`, passed on as `rules`."""

    @click.option(
        "--laser",
        type=click.Choice([laser.value for laser in Laser], case_sensitive=False),
        default=Laser.BEAM.value,
        show_default=True,
        help="Whether the laser melts the first ice in line, or only the cell ahead.",
    )
    @click.option(
        "--bump",
        type=click.Choice([bump.value for bump in Bump], case_sensitive=False),
        default=Bump.STAY.value,
        show_default=True,
        help="Whether a blocked forward leaves the turtle in place, or fails the program.",
    )
    @click.option(
        "--deck",
        default="unlimited",
        show_default=True,
        metavar="CARDS",
        help="unlimited, box (one player's 44 cards), or the counts that differ from the box, such as F=10,X=3.",
    )
    @functools.wraps(command)
    def with_rules(*, laser: str, bump: str, deck: str, **others: Any) -> None:
        command(rules=Rules(laser, bump, read_deck(deck)), **others)

    return with_rules


def budget_options(command: _Command) -> _Command:
    """`--time-limit`, `--steps` and `--memory-limit`, passed on as `budget`."""

    @time_limit_option
    @click.option(
        "--steps",
        type=click.IntRange(1),
        metavar="N",
        help="Stop each search after N steps, which is repeatable. The clock then runs only if --time-limit is given.",
    )
    @click.option(
        "--memory-limit",
        type=click.IntRange(LEAST_MEMORY_MIB),
        default=DEFAULT_MEMORY_MIB,
        show_default=True,
        metavar="MIB",
        help="Stop before using this much memory.",
    )
    @functools.wraps(command)
    def with_budget(*, time_limit: float, steps: int | None, memory_limit: int, **others: Any) -> None:
        timed = click.get_current_context().get_parameter_source("time_limit") is not click.core.ParameterSource.DEFAULT
        command(budget=Budget(time_limit if timed or steps is None else None, steps, memory_limit), **others)

    return with_budget


def turtle_option(flag: str, meaning: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """An option that takes a turtle's name."""
    return click.option(flag, type=click.Choice(Turtle, case_sensitive=False), help=meaning)
