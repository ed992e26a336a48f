"""Where a turtle can get to. Ice never stops it, since it can melt any ice that it stands beside."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from solver.limits import Deadline, Limit
from solver.turtles.rules.board import Board, Cell, Heading, Terrain

STATUS_WORDS = {True: "solvable", False: "unsolvable", None: "unknown"}


@dataclass(frozen=True)
class Reach:
    """Whether the turtle can get to its jewel with unlimited cards: None if a limit came first.

    When it cannot, `cells` holds the cells that it can stand on: all of them, unless there is a `limit`.
    """

    solvable: bool | None
    cells: frozenset[Cell]
    limit: Limit | None = None


def border(terrain: Terrain, cells: Set[Cell]) -> set[Cell]:
    """The cells next to these."""
    return {near for cell in cells for heading in Heading if terrain.contains(near := heading.next_to(cell))} - cells


def region(terrain: Terrain, seeds: Iterable[Cell], walls: Set[Cell]) -> frozenset[Cell]:
    """The cells that are joined to the seeds without crossing a wall."""
    found = set(seeds)
    fresh = set(found)
    while fresh:
        fresh = border(terrain, fresh) - found - walls
        found |= fresh
    return frozenset(found)


def reach_on_foot(board: Board) -> Reach | None:
    """The turtle's reach if no push can matter to it, which needs no compiled search. Otherwise None."""
    cells = region(board, [board.start.cell], board.stone | board.crates)
    if board.jewel in cells or board.crates.isdisjoint(border(board, cells)):
        return Reach(board.jewel in cells, cells)
    return None


def reach(board: Board, deadline: Deadline) -> Reach:
    """The turtle's reach, by the quickest means."""
    if found := reach_on_foot(board):
        return found
    from solver.turtles.search.solver import reach_by_pushing

    return reach_by_pushing(board, deadline)
