"""Choosing what the relaxed game tracks. Any choice gives the same optimum; a good one gets there far sooner."""

import itertools
from array import array
from collections.abc import Iterator
from typing import NamedTuple

from solver.turtles.rules.board import Board
from solver.turtles.search.kernels.arrangements import TOO_MANY, relax
from solver.turtles.search.kernels.maze import Maze
from solver.turtles.search.kernels.relaxed import Relaxed
from solver.turtles.search.kernels.toolchain.marks import Span
from solver.turtles.search.workspace import mask_of

_FREE_ARRANGEMENTS = 8  # this many pay for themselves by knowing where crates block
# Closing a shortcut by one card is worth this many times the arrangements. No small fraction is near it, so rounding
# never decides a choice and every machine makes the same one.
_WORTH_OF_A_CARD = 1.61
_MOST_TRIALS = 100


class Trial(NamedTuple):
    """The relaxed game that tracks these cells."""

    tracked: int
    cards: int  # its shortest plain program
    arrangements: int
    spread: int  # the cells that its tracked crates can be on
    shots: int  # no win takes fewer

    @property
    def cost(self) -> float:
        if self.cards == TOO_MANY:
            return float("inf")
        return max(self.arrangements, _FREE_ARRANGEMENTS) / _WORTH_OF_A_CARD**self.cards


class Relaxation:
    """The choice for one solvable board. `moves` is the forwards and turns of its plain optimum."""

    def __init__(self, board: Board, maze: Maze, moves: int) -> None:
        self._maze, self._relaxed = maze, Relaxed.blank()
        self._ice = [mask_of([cell]) for cell in sorted(board.ice)]
        self._ranges = {mask_of([cell]): -1 for cell in sorted(board.crates)}
        self._trials: dict[int, Trial] = {}
        singles = sorted(map(self._try, self._ranges), key=lambda trial: trial.cost)
        self._ranges = {trial.tracked: trial.spread for trial in singles}
        best = untracked = self._try(0)
        for crate in self._ranges:
            best = min(self._try(best.tracked | crate), best, key=lambda trial: trial.cost)
        if best.cards + 1 < moves:
            best = min(best, self._close_shortcuts(untracked, moves), key=lambda trial: trial.cost)
        self.chosen = best

    def fill(self, maze: Maze, relaxed: Relaxed, tracked: int) -> Trial:
        """Write a game into a record."""
        loose = array("q", [cells for crate, cells in self._ranges.items() if not crate & tracked])
        return Trial(tracked, *relax(maze, relaxed, tracked, Span(loose)))

    def _try(self, tracked: int) -> Trial:
        if tracked not in self._trials:
            self._trials[tracked] = self.fill(self._maze, self._relaxed, tracked)
        return self._trials[tracked]

    def _additions(self) -> Iterator[int]:
        """A shortcut is closed by a crate, with ice that it would be pushed onto or another crate in its way."""
        for crate, cells in self._ranges.items():
            walls = [wall for wall in self._ice if wall & cells]
            yield from (crate, *(crate | wall for wall in walls), crate | sum(walls))
        for (crate, cells), (other, others) in itertools.combinations(self._ranges.items(), 2):
            if cells & others:
                yield crate | other
                yield crate | other | sum(wall for wall in self._ice if wall & (cells | others))

    def _close_shortcuts(self, best: Trial, moves: int) -> Trial:
        additions, current = list(self._additions()), best
        while current.cards < moves and len(self._trials) < _MOST_TRIALS:
            trials = [self._try(current.tracked | more) for more in additions[:_MOST_TRIALS]]
            longer = [trial for trial in trials if trial.cards > current.cards]
            if not longer:
                break
            current = min(longer, key=lambda trial: trial.cost)
            best = min(best, current, key=lambda trial: trial.cost)
        return best
