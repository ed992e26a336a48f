"""The answer to a round, and to a missing-tile puzzle."""

from dataclasses import dataclass
from typing import Any

from solver.babbage.notation.conditions import NO_CONDITIONS, Conditions, NamedWeights, weights_for
from solver.babbage.notation.ids import round_id
from solver.babbage.notation.missing_tile import MissingTile, missing_record
from solver.babbage.rules.chain import Chain, Weights
from solver.babbage.rules.numbers import MAX_LISTED, check_number, in_field
from solver.babbage.rules.round import Round, require_cards
from solver.babbage.rules.tiles import Tile
from solver.display import Shown
from solver.errors import InputError
from solver.limits import NEVER, Deadline, Status
from solver.messages import Message, listed


@dataclass(frozen=True)
class Solution(Shown):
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

    def _gist(self) -> str:
        best = f", cards {self.chain.cards}, bonus {self.chain.bonus} ({self.chain})" if self.chain else ""
        return f"{self.status}{best}, in {self.round._gist()}"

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


def solve(
    round: Round,
    deadline: Deadline = NEVER,
    *,
    weights: NamedWeights | None = None,
    conditions: Conditions = NO_CONDITIONS,
    top: int = 1,
    count: bool = False,
) -> Solution:
    """The best `top` chains that meet the conditions and, with `count`, how many are as good as the first."""
    from solver.babbage.search.conditioned import ConditionedSearch

    check_number("top", top, low=1, high=MAX_LISTED)
    if conditions.end is None:
        require_cards(round)
    points = weights_for(round, weights)
    search = ConditionedSearch(round, conditions.demands(round), points, deadline)
    status, chains, complete = search.best(top)
    counted = None
    if count and complete:
        counted = search.count(chains[0]) if chains else 0
        complete = counted is not None
    return Solution(round, status, tuple(chains), counted, complete, points, conditions)


@dataclass(frozen=True)
class MissingTileSolution(Shown):
    """`chains` has the best chain with each of the choices, in their order."""

    puzzle: MissingTile
    chains: tuple[Chain, ...]

    @property
    def working(self) -> dict[Tile, Chain]:
        """The choices with which every card can be completed, each with its best chain."""
        tried = zip(self.puzzle.choices, self.chains, strict=True)
        return {tile: chain for tile, chain in tried if chain.cards == len(self.puzzle.round.cards)}

    @property
    def status(self) -> Status:
        return Status.OPTIMAL if self.working else Status.UNSOLVABLE

    def _gist(self) -> str:
        return f"{' '.join(map(str, self.working)) or 'none'} for {self.puzzle._gist()}"

    def only_answer(self) -> Tile:
        if len(self.working) != 1:
            code = "round.missing.several_work" if self.working else "round.missing.none_works"
            raise InputError(in_field("choices", Message(code, tiles=listed(self.working))))
        return next(iter(self.working))

    def to_json(self) -> dict[str, Any]:
        tile, chain = next(iter(self.working.items()), (None, None))
        return {
            "status": self.status.value,
            **(chain.to_json() if chain else dict.fromkeys(("cards", "bonus", "lines", "chain"))),
            "id": self.puzzle.id,
            "round": self.puzzle.round.to_json(),
            "missing": missing_record(self.puzzle, tile),
            "working": [str(tile) for tile in self.working],
            "cards_by_choice": [chain.cards for chain in self.chains],
        }


def solve_missing(puzzle: MissingTile, deadline: Deadline = NEVER) -> MissingTileSolution:
    """Try every choice in the blank."""
    from solver.babbage.search.outcomes import best_chain

    chains = (best_chain(puzzle.filled(tile), deadline=deadline) for tile in puzzle.choices)
    return MissingTileSolution(puzzle, tuple(chains))
