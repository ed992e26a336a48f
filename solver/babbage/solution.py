"""The answer to a round."""

from dataclasses import dataclass
from typing import Any

from solver.babbage.chain import Chain, Weights
from solver.babbage.conditions import NO_CONDITIONS, Conditions, NamedWeights, weights_for
from solver.babbage.ids import round_id
from solver.babbage.numbers import MAX_LISTED, check_number
from solver.babbage.round import Round
from solver.budget import DEFAULT_BUDGET, Budget, Status
from solver.errors import InputError


@dataclass(frozen=True)
class Solution:
    """`chains` are the best chains, best first. There are none if the conditions cannot be met, or none is known yet.

    `status` concerns the first chain, and `count` is the number of best chains, where it was asked for. `complete` is
    false if the budget ran out before the proof, the count or the list was finished.
    """

    round: Round
    status: Status
    chains: tuple[Chain, ...]
    count: int | None = None
    complete: bool = True
    weights: Weights | None = None
    conditions: Conditions = NO_CONDITIONS

    @property
    def chain(self) -> Chain | None:
        return self.chains[0] if self.chains else None

    def to_json(self) -> dict[str, Any]:
        best = self.chain.to_json(self.weights) if self.chain else dict.fromkeys(("cards", "bonus", "lines", "chain"))
        return {
            "status": self.status.value,
            **best,
            "count": self.count,
            "others": [chain.to_json(self.weights) for chain in self.chains[1:]],
            "complete": self.complete,
            "id": round_id(self.round),
            "round": self.round.to_json(),
        }


def require_cards(round: Round) -> None:
    if not round.cards:
        raise InputError("patrons: there is no card to complete; give patrons or a subroutine")


def solve(
    round: Round,
    *,
    weights: NamedWeights | None = None,
    conditions: Conditions = NO_CONDITIONS,
    top: int = 1,
    count: bool = False,
    budget: Budget = DEFAULT_BUDGET,
) -> Solution:
    """The best `top` chains that meet the conditions and, with `count`, how many are as good as the first."""
    from solver.babbage.search.conditioned import ConditionedSearch

    check_number("top", top, low=1, high=MAX_LISTED)
    if conditions.end is None:
        require_cards(round)
    points = weights_for(round, weights)
    search = ConditionedSearch(round, conditions.demands(round), points, budget)
    status, chains, complete = search.best(top)
    counted = None
    if count and complete:
        counted = search.count(chains[0]) if chains else 0
        complete = counted is not None
    return Solution(round, status, tuple(chains), counted, complete, points, conditions)
