"""Where a turtle can get to. Ice never stops it, since it can melt any ice that it stands beside."""

from dataclasses import dataclass

from solver.limits import Deadline, Limit
from solver.turtles.geometry.bitboards import around, bit, cells_of, flood, floor_of, mask
from solver.turtles.rules.board import Board, Cell

STATUS_WORDS = {True: "solvable", False: "unsolvable", None: "unknown"}


@dataclass(frozen=True)
class Reach:
    """Whether the turtle can collect its jewels with unlimited cards: None if a limit came first.

    When it cannot, `cells` holds the cells that it can stand on: all of them, unless there is a `limit`.
    """

    solvable: bool | None
    cells: frozenset[Cell]
    limit: Limit | None = None


def reach_on_foot(board: Board) -> Reach | None:
    """The turtle's reach if no push can matter to it, which needs no compiled search. Otherwise None."""
    cells = flood(bit(board.start.cell), floor_of(board, board.stone | board.crates))
    if (arrives := not mask(board.jewels) & ~cells) or not around(cells) & mask(board.crates):
        return Reach(arrives, cells_of(cells))
    return None


def reach(board: Board, deadline: Deadline) -> Reach:
    """The turtle's reach, by the quickest means."""
    if found := reach_on_foot(board):
        return found
    from solver.turtles.search.solver import reach_by_pushing

    return reach_by_pushing(board, deadline)
