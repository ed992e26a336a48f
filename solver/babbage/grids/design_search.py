"""Finding few tiles that put some numbers within reach, and proving that fewer cannot."""

import functools
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Tile
from solver.babbage.search.reach import Reach, bits
from solver.errors import needing
from solver.limits import Deadline, Halted

if TYPE_CHECKING:
    from solver.babbage.grids.design_model import DesignModel

_FEW_SETS = 30_000  # of tiles: trying each is quicker than setting up CP-SAT
_RESTARTS = 12
_GLANCE = 200_000  # the steps given to CP-SAT for a smaller grid, where the fewest tiles were not asked for


@dataclass(frozen=True)
class DesignTask:
    """`rules` has the start, the lines, the limits and the tiles that stay. `offered` has the easiest tiles first."""

    rules: Round
    targets: tuple[int, ...]
    offered: tuple[Tile, ...]

    def reach(self, added: Sequence[Tile]) -> Reach:
        return Reach([*filter(None, self.rules.grid.tiles), *added], self.rules)

    def missed(self, added: Sequence[Tile]) -> int:
        """How many targets are still too far away with these tiles added."""
        return (bits(self.targets) & ~self.reach(added).within(self.rules.start, self.rules.lines)).bit_count()

    def could_suffice(self, count: int) -> bool:
        """Whether so many tiles give enough chains, even if each chain ends on a number of its own."""
        moves = 2 * count + sum(len(tile.moves) for _, tile in self.rules.grid.items())
        return len(self.targets) <= sum(moves**lines for lines in range(self.rules.lines + 1))

    def best_beside(self, others: Sequence[Tile]) -> Tile:
        """The easiest of the tiles that would reach the most targets together with these."""
        return min(self.offered, key=lambda tile: self.missed([*others, tile]))

    def improved(self, tiles: Sequence[Tile], deadline: Deadline) -> list[Tile]:
        """The tiles, once none can be changed for one that reaches more targets, or as many with an easier sum.

        Any that are then not needed are dropped.
        """
        tiles, before = list(tiles), None
        while tiles != before and not deadline.limit:
            before = list(tiles)
            for place in range(len(tiles)):
                tiles[place] = self.best_beside(tiles[:place] + tiles[place + 1 :])
        for place in reversed(range(len(tiles))):
            if not self.missed(others := tiles[:place] + tiles[place + 1 :]):
                tiles = others
        return tiles

    def climb(self, first: Sequence[Tile], most: int, deadline: Deadline) -> list[Tile] | None:
        """At most `most` tiles that reach every target, found by adding to the first ones. None proves nothing."""
        tiles = list(first)
        for _ in range(len(tiles), most):
            if self.missed(tiles) and not deadline.limit:
                tiles = self.improved([*tiles, self.best_beside(tiles)], deadline)
        return None if self.missed(tiles) else tiles


class DesignSearch:
    """`tiles` are the best so far, or None. No grid that does the task has fewer than `least` added."""

    def __init__(self, task: DesignTask, most: int, deadline: Deadline) -> None:
        self._task, self._most, self._deadline = task, min(most, len(task.offered)), deadline
        self.least = next(count for count in itertools.count() if task.could_suffice(count))
        self.tiles = task.climb([], self._most, self._deadline) if self.least <= most else None

    @property
    def settled(self) -> bool:
        """Whether the tiles are proved to be the fewest, or it is proved that there are none."""
        return self._next_count < self.least

    @property
    def _next_count(self) -> int:
        return self._most if self.tiles is None else len(self.tiles) - 1

    def run(self, fewest: bool) -> None:
        """Ask for one tile fewer, again and again. Once there is a grid, only `fewest` gets the whole budget."""
        while not self.settled and not self._deadline.limit:
            count = self._next_count
            enough, tiles = self._try(count, glance=self.tiles is not None and not fewest)
            if enough is None:
                return
            if enough:
                self.tiles = self._task.improved(tiles, self._deadline)
            else:
                self.least = count + 1

    def _try(self, count: int, glance: bool) -> tuple[bool | None, list[Tile]]:
        task = self._task
        if math.comb(len(task.offered), count) <= _FEW_SETS:
            for tiles in itertools.combinations(task.offered, count):  # a tile more never hurts, so these are all
                if self._deadline.limit:
                    return None, []
                if not task.missed(tiles):
                    return True, list(tiles)
            return False, []
        for first in task.offered[: _RESTARTS if task.rules.lines > 1 else 0]:
            if climbed := task.climb([first], count, self._deadline):
                return True, climbed
        if self._deadline.limit:
            return None, []
        steps = min(self._deadline.budget.steps or _GLANCE, _GLANCE) if glance else None
        try:
            return self._model.choose(count, self._deadline.part(steps=steps))
        except Halted:
            return None, []

    @functools.cached_property
    @needing("missing.ortools")
    def _model(self) -> "DesignModel":
        from solver.babbage.grids.design_model import DesignModel

        return DesignModel(self._task, self._deadline)
