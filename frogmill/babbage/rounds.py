"""One round: read it, solve it, check a written chain, and study its grid."""

from collections.abc import Iterable, Iterator

from frogmill.babbage.loading import load_round, load_rounds
from frogmill.babbage.saved_box import box_path, load_box, save_box
from solver.babbage import solution
from solver.babbage.box import Box
from solver.babbage.chain import Chain, Line
from solver.babbage.conditions import NO_CONDITIONS, Conditions, NamedWeights, weights_for
from solver.babbage.graph import ReachMap, ShortestChains, reach_map, shortest_chains
from solver.babbage.grid import PRINTED_GRID, Grid
from solver.babbage.ids import round_from_id, round_id
from solver.babbage.marking import MarkedLine, Marking, mark
from solver.babbage.notation import round_from_json, round_text
from solver.babbage.rating import GridRating, TileRating, rate_grid
from solver.babbage.reader import read_round, read_rounds
from solver.babbage.referee import next_lines
from solver.babbage.round import Ability, Card, CardKind, Round
from solver.babbage.solution import Solution, require_cards
from solver.babbage.tiles import Move, Operation, Tile, TileKind
from solver.babbage.written import WrittenLine, parse_chain
from solver.budget import DEFAULT_BUDGET, Budget
from solver.errors import InputError

__all__ = [
    "PRINTED_GRID",
    "Ability",
    "Box",
    "Card",
    "CardKind",
    "Chain",
    "Conditions",
    "Grid",
    "GridRating",
    "Line",
    "MarkedLine",
    "Marking",
    "Move",
    "Operation",
    "ReachMap",
    "Round",
    "ShortestChains",
    "Solution",
    "Tile",
    "TileKind",
    "TileRating",
    "WrittenLine",
    "box_path",
    "check",
    "load_box",
    "load_round",
    "load_rounds",
    "next_lines",
    "rate_grid",
    "reach_map",
    "read_round",
    "read_rounds",
    "round_from_id",
    "round_from_json",
    "round_id",
    "round_text",
    "save_box",
    "shortest_chains",
    "solve",
    "solve_many",
]


def _given(round: Round | str) -> Round:
    return read_round(round) if isinstance(round, str) else round


def solve(
    round: Round | str,
    *,
    weights: NamedWeights | None = None,
    conditions: Conditions = NO_CONDITIONS,
    top: int = 1,
    count: bool = False,
    budget: Budget = DEFAULT_BUDGET,
) -> Solution:
    """The best chain of a round, its text or its ID: the most cards, then the most bonus, then the fewest lines.

    With `weights`, such as `{60: 3, "subroutine": 4}`, it is the most points, bonus included, then cards, then the
    fewest lines. `top` asks for the runners-up too, and `count` for the number of best chains. The budget's steps
    bound only the conditions that need CP-SAT.
    """
    return solution.solve(_given(round), weights=weights, conditions=conditions, top=top, count=count, budget=budget)


def solve_many(
    rounds: Iterable[Round | str | InputError],
    *,
    weights: NamedWeights | None = None,
    conditions: Conditions = NO_CONDITIONS,
    top: int = 1,
    count: bool = False,
    budget: Budget = DEFAULT_BUDGET,
) -> Iterator[Solution | InputError]:
    """`solve` for each round in order, each with the whole budget. A bad round gives its error, and the rest go on."""
    for round in rounds:
        if isinstance(round, InputError):
            yield round
            continue
        try:
            yield solve(round, weights=weights, conditions=conditions, top=top, count=count, budget=budget)
        except InputError as error:
            yield error.at(round.name if isinstance(round, Round) else None)


def check(round: Round | str, chain: str | Chain, *, weights: NamedWeights | None = None) -> Marking:
    """Mark a chain such as `"A3 + 60, B3 - 10"` as the game does, and compare it with the best."""
    round = _given(round)
    require_cards(round)
    written = parse_chain(str(chain))
    return mark(round, written, weights_for(round, weights))
