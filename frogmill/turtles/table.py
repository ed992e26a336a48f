"""The public names for several turtles at one table."""

from frogmill.turtles.solving import solve_table
from solver.budget import DEFAULT_BUDGET, Budget
from solver.turtles.board import Board, Layout
from solver.turtles.rules import DEFAULT_RULES, Rules
from solver.turtles.table.alone import TableReport
from solver.turtles.table.check import TableCheck, check_layout
from solver.turtles.table.facts import Fact, FactKind
from solver.turtles.table.game import Mode, Outcome, Position, TableGame, Turn
from solver.turtles.table.hints import Coach, TableHint
from solver.turtles.table.standard import as_layout, standard_layout

__all__ = [
    "Coach",
    "Fact",
    "FactKind",
    "Mode",
    "Outcome",
    "Position",
    "TableCheck",
    "TableGame",
    "TableHint",
    "TableReport",
    "Turn",
    "as_layout",
    "check_table",
    "solve_table",
    "standard_layout",
]


def check_table(
    layout: Board | Layout | str,
    rules: Rules = DEFAULT_RULES,
    *,
    mode: str = Mode.ONE_CARD,
    budget: Budget = DEFAULT_BUDGET,
) -> TableCheck:
    """Whether everyone can get home in a mode with unlimited cards, with a schedule or the reasons why not."""
    return check_layout(as_layout(layout), mode, rules, budget)
