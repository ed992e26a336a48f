"""Whether the jewels can be collected with unlimited cards, and where the turtle can get to if not."""

import functools
import math

from solver.turtles.rules.board import Board
from solver.turtles.search.kernels.maze import EVERYWHERE, Maze, lay_out
from solver.turtles.search.kernels.pushes import explore
from solver.turtles.search.kernels.store import EXHAUSTED, FOUND, FULL, HALTED
from solver.turtles.search.workspace import Workspace, copied, mask_of

_GROUP_SIZES = (1, 2, 3)
_CELL_STEPS = 5_000_000  # the last hopeless cell is not worth keeping a known verdict waiting for more than a second


def cannot_do_without(space: Workspace, maze: Maze, walls: int) -> bool:
    """Whether a brief search proves that the board cannot be won unless one of these ice walls melts."""
    lay_out(harder := copied(maze), walls)
    return explore(harder, space.tally, space.nodes, space.slots, maze.crates, 0)[0] == EXHAUSTED


class Pushes:
    """The search over pushes for one board, in its maze under any rules."""

    def __init__(self, space: Workspace, board: Board, maze: Maze) -> None:
        self._space, self._board, self._maze = space, board, maze
        self._crates, self._possible = maze.crates, EVERYWHERE

    def _explore(self, crates: int, goal: int = 0) -> tuple[int, int]:
        return explore(self._maze, self._space.tally, self._space.nodes, self._space.slots, crates, goal)

    def _is_barred_by_a_group(self) -> bool:
        """Taking crates away never hurts, so what a few neighbours bar by themselves is barred for good."""
        crates, barred = sorted(self._board.crates), False
        ranked = [sorted(crates, key=functools.partial(math.dist, crate)) for crate in crates]
        for group in {mask_of(nearest[:size]): None for size in _GROUP_SIZES for nearest in ranked}:
            if self._explore(group)[0] == EXHAUSTED:
                (outcome, cells), barred = self._explore(group, EVERYWHERE), True
                self._possible &= cells if outcome == EXHAUSTED else EVERYWHERE
        return barred

    def is_solvable(self) -> bool | None:
        """None if a limit came first."""
        outcome, _ = self._space.run(lambda: self._explore(self._crates))
        if outcome == FULL and self._is_barred_by_a_group():
            return False
        if outcome not in (FOUND, EXHAUSTED):
            outcome, _ = self._space.with_room(lambda: self._explore(self._crates))
        return {FOUND: True, EXHAUSTED: False}.get(outcome)

    def cells_reached(self) -> tuple[int, bool]:
        """After `is_solvable` has said no: cells that the turtle can stand on, and whether those are all."""
        self._space.allow_only(_CELL_STEPS)
        outcome, cells = self._space.with_room(lambda: self._explore(self._crates, self._possible))
        return cells, outcome != HALTED
