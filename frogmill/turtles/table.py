"""The public names for several turtles at one table."""

from solver.budget import DEFAULT_BUDGET, Budget
from solver.turtles.board import Board, Layout, Player, Turtle
from solver.turtles.notation import read_board
from solver.turtles.rules import DEFAULT_RULES, Rules
from solver.turtles.table.check import TableCheck, check_layout
from solver.turtles.table.facts import Fact, FactKind
from solver.turtles.table.game import Mode, Outcome, Position, TableGame, Turn
from solver.turtles.table.hints import Coach, TableHint
from solver.turtles.table.standard import standard_layout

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
    "Turn",
    "as_layout",
    "check_table",
    "standard_layout",
]


def as_layout(board: Board | Layout | str) -> Layout:
    """The `Layout` for text, an ID, or a one-turtle board, whose turtle becomes Dot."""
    found = read_board(board) if isinstance(board, str) else board
    if isinstance(found, Layout):
        return found
    terrain = {name: value for name, value in vars(found).items() if name not in ("start", "jewel")}
    return Layout(**terrain, players=(Player(Turtle.DOT, found.start, found.jewel),))


def check_table(
    layout: Board | Layout | str,
    rules: Rules = DEFAULT_RULES,
    *,
    mode: str = Mode.ONE_CARD,
    budget: Budget = DEFAULT_BUDGET,
) -> TableCheck:
    """Whether everyone can get home in a mode with unlimited cards, with a schedule or the reasons why not."""
    return check_layout(as_layout(layout), mode, rules, budget)
