"""Finding few tiles that meet a demand, and proving that fewer cannot."""

import functools
import itertools
import math
from dataclasses import replace
from typing import TYPE_CHECKING

from solver.allowance import Allowance
from solver.babbage.design.demand import Demand
from solver.babbage.tiles import Tile
from solver.budget import Budget

if TYPE_CHECKING:
    from solver.babbage.design.model import DesignModel

_FEW_SETS = 30_000  # of tiles: trying each is quicker than setting up CP-SAT
_RESTARTS = 12
_GLANCE = 200_000  # the steps given to CP-SAT for a smaller grid, where the fewest tiles were not asked for


class DesignSearch:
    """`tiles` are the best so far, or None. No grid that meets the demand has fewer than `least` added."""

    def __init__(self, demand: Demand, most: int, budget: Budget) -> None:
        self._demand, self._most, self._allowance = demand, min(most, len(demand.offered)), Allowance(budget)
        self.least = next(count for count in itertools.count() if demand.could_suffice(count))
        self.tiles = demand.climb([], self._most, self._expired) if self.least <= most else None

    @property
    def settled(self) -> bool:
        """Whether the tiles are proved to be the fewest, or it is proved that there are none."""
        return self._next_count < self.least

    @property
    def _next_count(self) -> int:
        return self._most if self.tiles is None else len(self.tiles) - 1

    def _expired(self) -> bool:
        return self._allowance.spent

    def run(self, fewest: bool) -> None:
        """Ask for one tile fewer, again and again. Once there is a grid, only `fewest` gets the whole budget."""
        while not self.settled and not self._expired():
            count = self._next_count
            enough, tiles = self._try(count, glance=self.tiles is not None and not fewest)
            if enough is None:
                return
            if enough:
                self.tiles = self._demand.improved(tiles, self._expired)
            else:
                self.least = count + 1

    def _try(self, count: int, glance: bool) -> tuple[bool | None, list[Tile]]:
        demand = self._demand
        if math.comb(len(demand.offered), count) <= _FEW_SETS:
            for tiles in itertools.combinations(demand.offered, count):  # a tile more never hurts, so these are all
                if self._expired():
                    return None, []
                if not demand.missed(tiles):
                    return True, list(tiles)
            return False, []
        for first in demand.offered[: _RESTARTS if demand.rules.lines > 1 else 0]:
            if climbed := demand.climb([first], count, self._expired):
                return True, climbed
        if self._expired():
            return None, []
        model, budget = self._model, self._allowance.left()
        return model.choose(count, replace(budget, steps=min(budget.steps or _GLANCE, _GLANCE)) if glance else budget)

    @functools.cached_property
    def _model(self) -> "DesignModel":
        from solver.babbage.design.model import DesignModel

        return DesignModel(self._demand)
