"""The public names for several turtles at one table."""

from frogmill.turtles.solving import solve
from generator.table.fair import FairLayout, Seat
from generator.table.generating import generate_layouts
from solver.allowance import Allowance
from solver.budget import DEFAULT_BUDGET, Budget
from solver.turtles.board import Board, Layout, Player, Turtle
from solver.turtles.notation import read_board
from solver.turtles.rules import DEFAULT_RULES, Rules
from solver.turtles.table.alone import TableReport, boards_alone
from solver.turtles.table.check import TableCheck, check_layout
from solver.turtles.table.facts import Fact, FactKind
from solver.turtles.table.game import Mode, Outcome, Position, TableGame, Turn
from solver.turtles.table.hints import Coach, TableHint
from solver.turtles.table.standard import standard_layout

__all__ = [
    "Coach",
    "Fact",
    "FactKind",
    "FairLayout",
    "Mode",
    "Outcome",
    "Position",
    "Seat",
    "TableCheck",
    "TableGame",
    "TableHint",
    "TableReport",
    "Turn",
    "as_layout",
    "check_table",
    "generate_layouts",
    "solve_table",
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


def solve_table(
    layout: Board | Layout | str, rules: Rules = DEFAULT_RULES, *, frog: bool = True, budget: Budget = DEFAULT_BUDGET
) -> TableReport:
    """Each player's shortest programs, as if alone on the board. The players share the budget's time."""
    table, allowance = as_layout(layout), Allowance(budget)
    reports = {
        turtle: solve(board, rules, frog=frog, budget=allowance.left(1 / (len(table.players) - seat)))
        for seat, (turtle, board) in enumerate(boards_alone(table).items())
    }
    return TableReport(table, reports)
