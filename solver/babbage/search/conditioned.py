"""The best chains under side conditions.

The dynamic program handles tiles to avoid and the last number, and lists chains best first. Those of its first few
that meet the other conditions are therefore the best that do. CP-SAT takes over where these are too few, and a
greedy chain stands in if the deadline comes first.
"""

import functools
import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from solver.babbage.rules.chain import Chain, Demands, Weights
from solver.babbage.rules.round import Round
from solver.babbage.search.greedy import greedy_chain
from solver.babbage.search.outcomes import Outcomes
from solver.errors import RefereeError, needing
from solver.limits import Deadline, Halted, Status

if TYPE_CHECKING:
    from solver.babbage.search.chain_model import ChainModel


GLANCE = 1000  # chains to try first; they take less time than loading CP-SAT does
_LAST_LOOK = 20  # chains to try once the time is up


class Found(NamedTuple):
    status: Status  # of the first chain
    chains: list[Chain]
    complete: bool


class ConditionedSearch:
    """One deadline covers everything that is asked of a search."""

    def __init__(self, round: Round, demands: Demands, weights: Weights | None, deadline: Deadline) -> None:
        self._deadline = deadline
        self._round = replace(round, grid=round.grid.without(*demands.avoid))
        self._demands, self._weights = demands, weights
        self._greedy = functools.cache(functools.partial(greedy_chain, self._round, demands, weights))
        if demands.span_lines:
            self._greedy()  # it may well be needed, so it is found before the deadline and not after
        self._outcomes = Outcomes(self._round, deadline=deadline)

    def best(self, top: int) -> Found:
        """The best `top` chains."""
        if not self._outcomes.finished:
            short = filter(self._demands.met_by, itertools.islice(self._listing(), _LAST_LOOK))
            return self._cut_short([], next(short, None))
        found = []
        for tried, chain in enumerate(self._listing(), 1):
            if self._demands.met_by(chain):
                found.append(chain)
            if len(found) == top:
                break
            if self._demands.span_lines and (tried >= GLANCE or self._deadline.limit):
                return self._best_by_model(found, top, bound=chain)
        return Found(Status.OPTIMAL if found else Status.UNSOLVABLE, found, complete=True)

    def count(self, best: Chain) -> int | None:
        """How many chains rank the same as the best, or None if the budget runs out."""
        try:
            return self._count(best)
        except Halted:
            return None

    def _count(self, best: Chain) -> int | None:
        if not self._demands.span_lines:
            return self._outcomes.count(self._weights, end=self._demands.end)
        rank = functools.partial(Chain.rank, weights=self._weights)
        leaders = itertools.takewhile(lambda chain: rank(chain) >= rank(best), self._listing())
        chains = list(itertools.islice(leaders, GLANCE))
        if len(chains) < GLANCE:
            return sum(map(self._demands.met_by, chains))
        return self._model().count(best, self._deadline)

    def _cut_short(self, proved: list[Chain], hopeful: Chain | None) -> Found:
        """The chains whose places are proved. With none, the better of the hopeful one and the greedy one."""
        if proved:
            return Found(Status.OPTIMAL, proved, complete=False)
        chains = [each for each in (hopeful, self._greedy()) if each and each.lines]
        best = max(chains, key=lambda each: each.rank(self._weights), default=None)
        return Found(Status.UNPROVED, [best], complete=False) if best else Found(Status.UNKNOWN, [], complete=False)

    def _listing(self) -> Iterator[Chain]:
        return self._outcomes.chains(self._weights, end=self._demands.end, trailing=self._demands.allow_trailing)

    @needing("missing.ortools")
    def _model(self) -> "ChainModel":
        self._deadline.check()
        from solver.babbage.search.chain_model import ChainModel

        return ChainModel(self._round, self._demands, self._weights, self._deadline)

    def _best_by_model(self, found: list[Chain], top: int, bound: Chain) -> Found:
        try:
            model = self._model()
        except Halted:
            return self._cut_short(found, None)
        for chain in found:
            model.exclude(chain)
        while len(found) < top:
            model.limit(bound)
            status, best = model.best(self._deadline)
            if best and not self._demands.met_by(best):
                raise RefereeError(f"the chain {best} does not meet the conditions")
            if not status.proved:
                return self._cut_short(found, best)
            if best is None:
                break
            found.append(bound := best)
            model.exclude(best)
        return Found(Status.OPTIMAL if found else Status.UNSOLVABLE, found, complete=True)
