"""One round: read it, solve it, check a written chain, and study its grid."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from frogmill.babbage.loading import read_round
from solver.babbage.coaching.marking import Marking, mark
from solver.babbage.notation.chain_text import parse_chain
from solver.babbage.notation.conditions import NO_CONDITIONS, Conditions, NamedWeights, weights_for
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.round import Round, require_cards
from solver.babbage.search import solution
from solver.babbage.search.solution import Solution
from solver.batches import in_order
from solver.errors import InputError
from solver.limits import DEFAULT_BUDGET, Budget, Deadline


def _given(round: Round | str) -> Round:
    return read_round(round) if isinstance(round, str) else round


@dataclass(frozen=True)
class Inquiry:
    """What is asked about each round. The fields are the arguments of `solve`."""

    weights: NamedWeights | None = None
    conditions: Conditions = NO_CONDITIONS
    top: int = 1
    count: bool = False

    def of_round(self, round: Round | str, deadline: Deadline) -> Solution:
        return solution.solve(_given(round), deadline, **vars(self))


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
    return Inquiry(weights, conditions, top, count).of_round(round, Deadline(budget))


def solve_many(
    rounds: Iterable[Round | str | InputError],
    *,
    weights: NamedWeights | None = None,
    conditions: Conditions = NO_CONDITIONS,
    top: int = 1,
    count: bool = False,
    budget: Budget = DEFAULT_BUDGET,
) -> Iterator[Solution | InputError]:
    """`solve` for each round in order, each with the whole budget. A bad round gives an error in its place.

    Once `budget.stop` is set no round is begun, and the one under way gives what it has.
    """

    def work(round: Round | str, deadline: Deadline, jobs: int) -> Solution:
        try:
            return Inquiry(weights, conditions, top, count).of_round(round, deadline)
        except InputError as error:
            raise error.at(round.name if isinstance(round, Round) else None) from None

    return in_order(work, rounds, budget, 1)


def check(round: Round | str, chain: str | Chain, *, weights: NamedWeights | None = None) -> Marking:
    """Mark a chain such as `"A3 + 60, B3 - 10"` as the game does, and compare it with the best."""
    round = _given(round)
    require_cards(round)
    written = parse_chain(str(chain))
    return mark(round, written, weights_for(round, weights))
