"""The best chains under side conditions.

The dynamic program handles tiles to avoid and the last number, and lists chains best first. Those of its first few
that meet the other conditions are therefore the best that do. CP-SAT takes over where these are too few.
"""

import functools
import itertools
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from solver.babbage.chain import Chain, Weights
from solver.babbage.conditions import Demands
from solver.babbage.round import Round
from solver.babbage.search.outcomes import Outcomes
from solver.budget import Budget, Status
from solver.errors import RefereeError

if TYPE_CHECKING:
    from solver.babbage.search.model import ChainModel

GLANCE = 1000  # chains to try first; they take less time than loading CP-SAT does


class ConditionedSearch:
    """One budget covers everything that is asked of a search."""

    def __init__(self, round: Round, demands: Demands, weights: Weights | None, budget: Budget) -> None:
        self._started = time.monotonic()
        self._round = replace(round, grid=round.grid.without(*demands.avoid))
        self._demands, self._weights, self._budget = demands, weights, budget
        self._outcomes = Outcomes(self._round)

    def best(self, top: int) -> tuple[Status, list[Chain]]:
        """The best `top` chains. If the budget runs out, the last of them may not be the next best."""
        found = []
        for tried, chain in enumerate(self._listing(), 1):
            if self._demands.met_by(chain):
                found.append(chain)
            if len(found) == top:
                break
            if tried >= GLANCE and self._demands.span_lines:
                return self._best_by_model(found, top, bound=chain)
        return Status.OPTIMAL if found else Status.UNSOLVABLE, found

    def count(self, best: Chain) -> int | None:
        """How many chains rank the same as the best, or None if the budget runs out."""
        if not self._demands.span_lines:
            return self._outcomes.count(self._weights, end=self._demands.end)
        rank = functools.partial(Chain.rank, weights=self._weights)
        leaders = itertools.takewhile(lambda chain: rank(chain) >= rank(best), self._listing())
        chains = list(itertools.islice(leaders, GLANCE))
        if len(chains) < GLANCE:
            return sum(map(self._demands.met_by, chains))
        return self._model().count(best, self._budget_left())

    def _listing(self) -> Iterator[Chain]:
        return self._outcomes.chains(self._weights, end=self._demands.end, trailing=self._demands.allow_trailing)

    def _model(self) -> "ChainModel":
        from solver.babbage.search.model import ChainModel

        return ChainModel(self._round, self._demands, self._weights)

    def _budget_left(self) -> Budget:
        if self._budget.seconds is None:
            return self._budget
        return replace(self._budget, seconds=max(self._started + self._budget.seconds - time.monotonic(), 1e-6))

    def _best_by_model(self, found: list[Chain], top: int, bound: Chain) -> tuple[Status, list[Chain]]:
        model = self._model()
        for chain in found:
            model.exclude(chain)
        while len(found) < top:
            model.limit(bound)
            status, best = model.best(self._budget_left())
            if best is not None:
                if not self._demands.met_by(best):
                    raise RefereeError(f"the chain {best} does not meet the conditions")
                found.append(bound := best)
                model.exclude(best)
            if not status.proved:
                return Status.UNPROVED if found else Status.UNKNOWN, found
            if best is None:
                break
        return Status.OPTIMAL if found else Status.UNSOLVABLE, found
