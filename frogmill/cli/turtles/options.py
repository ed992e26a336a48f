"""Options that the turtle commands share. Each group reaches its command as one value."""

from dataclasses import replace
from enum import StrEnum

import click

from frogmill.cli.common.options import Option, grouped, time_limit_option
from frogmill.cli.common.printed import printed_puzzle
from solver.limits import DEFAULT_MEMORY_MIB, LEAST_MEMORY_MIB, Budget
from solver.turtles.notation.cards import read_deck
from solver.turtles.rules.board import Turtle
from solver.turtles.rules.settings import BOOKLET, Bump, Laser, Rules
from solver.turtles.table.game import Mode

BOARD_HELP = (
    "BOARD is a file, - for standard input, a board on one line with its rows joined by /, "
    "a puzzle ID, the name of a shipped puzzle such as rulebook, or a pack's puzzle by its number: "
    "pack.json:3, pack.json:B3 or pack.json:support-3. That has the booklet's rules, in which a bump is a bug."
)


def _setting(flag: str, default: StrEnum, meaning: str) -> Option:
    choice = click.Choice([each.value for each in type(default)], case_sensitive=False)
    return click.option(flag, type=choice, default=default.value, show_default=True, help=meaning)


def _is_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is not click.core.ParameterSource.DEFAULT


def rules_for(source: str | None, rules: Rules) -> tuple[Rules, bool]:
    """The rules for a BOARD, and whether its best program may use the frog.

    A pack's puzzle has the booklet's, but for each setting that is given. If none is, its par is the printed one.
    """
    if (puzzle := printed_puzzle(source)) is None:
        return rules, True
    given = {name: getattr(rules, name) for name in ("laser", "bump", "deck") if _is_given(name)}
    return replace(BOOKLET, **given), bool(given) or getattr(puzzle, "frog", True)


def _budget(time_limit: float, steps: int | None, memory_limit: int) -> Budget:
    return Budget(time_limit if _is_given("time_limit") or steps is None else None, steps, memory_limit)


mode_option = _setting("--mode", Mode.ONE_CARD, "What a turn is, at a table of several turtles.")
rule_options = grouped(
    "rules",
    lambda laser, bump, deck: Rules(laser, bump, read_deck(deck)),
    laser=_setting("--laser", Laser.BEAM, "Whether the laser melts the first ice in line, or only the cell ahead."),
    bump=_setting("--bump", Bump.STAY, "Whether a blocked forward leaves the turtle in place, or fails the program."),
    deck=click.option(
        "--deck",
        default="unlimited",
        show_default=True,
        metavar="CARDS",
        help="unlimited, box (one player's 44 cards), or the counts that differ from the box, such as F=10,X=3.",
    ),
)
budget_options = grouped(
    "budget",
    _budget,
    time_limit=time_limit_option,
    steps=click.option(
        "--steps",
        type=click.IntRange(1),
        metavar="N",
        help="Stop each search after N steps, which is repeatable. The clock then runs only if --time-limit is given.",
    ),
    memory_limit=click.option(
        "--memory-limit",
        type=click.IntRange(LEAST_MEMORY_MIB),
        default=DEFAULT_MEMORY_MIB,
        show_default=True,
        metavar="MIB",
        help="Stop before using this much memory.",
    ),
)


def turtle_option(flag: str, meaning: str) -> Option:
    """An option that takes a turtle's name."""
    return click.option(flag, type=click.Choice(Turtle, case_sensitive=False), help=meaning)
