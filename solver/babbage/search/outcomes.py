"""Reading chains out of the dynamic program, by walking back from the states where they end."""

import heapq
import itertools
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.babbage.rules.chain import DEFAULT_WEIGHT, RANK_SCALE, Chain, Line, Weights, are_twins
from solver.babbage.rules.referee import replay
from solver.babbage.rules.round import Card, Round
from solver.babbage.search.arrivals import Way
from solver.babbage.search.layers import Layers
from solver.limits import NEVER, Deadline, Halted
from solver.messages import Message


class _State(NamedTuple):
    lines: int
    number: int
    spent: int


class _Step(NamedTuple):
    """A last line, the state before it, and the most bonus of any chain that ends with it."""

    bonus: int
    before: _State
    way: Way
    card: Card | None
    sigma: bool


class _Tail(NamedTuple):
    """The last lines of a chain, each with its result, and the state before them.

    `cost` is minus the rank of the best chain that ends so. Taking the cheapest tail first thus gives chains in order.
    """

    cost: int
    missing: int  # lines
    order: int
    state: _State
    lines: tuple[tuple[_Step, int], ...]
    untried: Iterator[_Step]


class _Goal(NamedTuple):
    """What is asked of a chain. A chain of `lines` lines that completes the set `cards` ranks at
    `worth[cards] + bonus * per_bonus - lines`."""

    worth: NDArray[np.int64]
    per_bonus: int
    allowed: NDArray[np.bool_]
    waits_for: dict[Card, int]  # the bits of the twins that are completed after the card
    end: int | None
    trailing: bool = False  # lines may follow the last card


class Outcomes:
    """Everything that can happen in a round. Building it does the search, and questions are then cheap.

    A chain is its tiles, results and completed cards. Twins of equal weight are completed in order, sigma is used only
    for a result that the tile cannot give without it, and a chain stops at its last card unless `end` is asked for.
    With an `opening`, every chain begins with those lines. A search that the deadline cuts short is not `finished`, and
    knows only the shorter chains.
    """

    def __init__(self, round: Round, opening: Chain | None = None, deadline: Deadline = NEVER) -> None:
        self.round = round
        self._opening = replay(round, opening or Chain(round.start))
        self._layers = Layers(round, self._opening, deadline=deadline)
        self._deadline = deadline
        self.finished = self._layers.finished

    def proved(self) -> "Outcomes":
        """These outcomes, or BudgetError if the search was cut short."""
        if not self.finished:
            raise Halted(Message("stopped.chain"))
        return self

    def table(self) -> NDArray[np.int8]:
        """The most bonus by `[lines added, last number, cards]`, negative if impossible. Bit i is `round.cards[i]`."""
        return self._layers.table()

    def best(
        self, weights: Weights | None = None, *, end: int | None = None, cards: Collection[Card] | None = None
    ) -> Chain | None:
        """The best chain that ends on `end` and completes exactly `cards`, where given. None if there is none."""
        return next(self.chains(weights, end=end, cards=cards), None)

    def chains(
        self,
        weights: Weights | None = None,
        *,
        end: int | None = None,
        cards: Collection[Card] | None = None,
        trailing: bool = False,
    ) -> Iterator[Chain]:
        """Every such chain, best first. With `trailing`, also those that go on after their last card."""
        goal = self._goal(weights, end, cards)._replace(trailing=trailing or end is not None)
        endings = self._endings(goal)
        ending = next(endings, None)
        order = itertools.count()
        heap: list[_Tail] = []
        while heap or ending:
            if ending and (not heap or ending[0] > -heap[0].cost):
                for rank, state in self._last_states(goal, *ending[1:]):
                    heapq.heappush(heap, _Tail(-rank, state.lines, next(order), state, (), self._steps(goal, state)))
                ending = next(endings, None)
            elif (tail := heapq.heappop(heap)).missing:
                self._lengthen(goal, tail, heap, order)
            else:
                lines = (Line(s.way.slot, s.way.move, result, s.card, s.sigma) for s, result in tail.lines)
                yield replay(self.round, Chain(self.round.start, (*self._opening.lines, *lines)))

    def _lengthen(self, goal: _Goal, tail: _Tail, heap: list[_Tail], order: Iterator[int]) -> None:
        """Queue the tails that are one line longer. After one that loses nothing, the others can wait."""
        most = int(self._layers.bonuses[tail.state])
        for step in tail.untried:
            if tail.lines or step.card or goal.trailing:
                cost = tail.cost + (most - step.bonus) * goal.per_bonus
                lines = ((step, tail.state.number), *tail.lines)
                untried = self._steps(goal, step.before)
                heapq.heappush(heap, _Tail(cost, tail.missing - 1, next(order), step.before, lines, untried))
                if cost == tail.cost:
                    heapq.heappush(heap, tail)
                    return

    def count(self, weights: Weights | None = None, *, end: int | None = None) -> int:
        """How many chains are as good as the best. Raises BudgetError at the deadline."""
        goal = self._goal(weights, end, None)
        best, endings = next(itertools.groupby(self._endings(goal), lambda ending: ending[0]), (0, iter(())))
        last = (pair for _, lines, cards in endings for pair in self._last_states(goal, lines, cards))
        tails = Counter(state for rank, state in last if rank == best)
        while any(state.lines for state in tails):  # equal ranks have equal lengths
            longer: Counter[_State] = Counter()
            for state, count in tails.items():
                self._deadline.check("stopped.counting")
                most = int(self._layers.bonuses[state])
                for step in self._steps(goal, state):
                    if step.bonus == most:
                        longer[step.before] += count
            tails = longer
        return tails.total()

    def _goal(self, weights: Weights | None, end: int | None, cards: Collection[Card] | None) -> _Goal:
        sets = np.arange(self._layers.card_sets)
        bits = self._layers.bits
        weight = {card: (weights or {}).get(card, DEFAULT_WEIGHT) for card in bits}
        worth = np.zeros(1, np.int64)
        for card in bits:
            worth = np.concatenate(
                [worth, worth + weight[card] * RANK_SCALE**2 + (0 if weights is None else RANK_SCALE)]
            )
        allowed = np.ones(len(sets), bool) if cards is None else sets == sum(bits[card] for card in set(cards))
        waits_for = dict.fromkeys(bits, 0)
        waiting = [card for card in bits if card not in self._opening.completed and (cards is None or card in cards)]
        for first, second in itertools.combinations(waiting, 2):
            if are_twins(first, second, weights):
                waits_for[first] |= bits[second]
                allowed &= (sets & bits[first] > 0) | (sets & bits[second] == 0)
        return _Goal(worth, RANK_SCALE if weights is None else RANK_SCALE**2, allowed, waits_for, end)

    def _endings(self, goal: _Goal) -> Iterator[tuple[int, int, int]]:
        """The best rank for each count of lines and set of cards, as (rank, lines, cards), best first."""
        bonuses = self._layers.bonuses
        if goal.end is not None and not 0 <= goal.end <= self.round.largest:
            return
        most = bonuses.max(axis=1) if goal.end is None else bonuses[:, goal.end]
        most = most.reshape(len(most), -1, self._layers.card_sets).max(axis=1)
        lines, cards = np.nonzero((most >= 0) & goal.allowed)
        ranks = goal.worth[cards] + most[lines, cards].astype(np.int64) * goal.per_bonus - lines
        for i in np.argsort(-ranks, kind="stable"):
            yield int(ranks[i]), int(lines[i]), int(cards[i])

    def _last_states(self, goal: _Goal, lines: int, cards: int) -> Iterator[tuple[int, _State]]:
        """The states in which a chain of these lines and cards can stop, with their ranks. Unused abilities first."""
        layer = self._layers.bonuses[lines]
        anywhere = range(len(layer)) if goal.trailing or not lines else list(self._layers.claims)
        numbers = anywhere if goal.end is None else [goal.end]
        for spent in range(cards, layer.shape[1], self._layers.card_sets):
            for number in numbers:
                if (bonus := int(layer[number, spent])) >= 0:
                    yield int(goal.worth[cards]) + bonus * goal.per_bonus - lines, _State(lines, number, spent)

    def _steps(self, goal: _Goal, state: _State) -> Iterator[_Step]:
        """Every last line of a chain that reaches the state."""
        lines, number, spent = state
        options = self._layers.claims.get(number, [])
        undone: list[tuple[Card | None, int]] = [
            (card, spent - bit - near)
            for card, bit, near in options
            if spent & (bit | near | goal.waits_for[card]) == bit | near
        ]
        if all(near or spent & bit for _, bit, near in options):
            undone.append((None, spent))
        for card, unclaimed in undone:
            for sigma, ways in self._layers.arrivals.items():
                if unclaimed & sigma == sigma:
                    earlier = self._layers.bonuses[lines - 1, :, unclaimed - sigma].tolist()
                    for source, way in ways.into(number):
                        if earlier[source] >= 0:
                            before = _State(lines - 1, source, unclaimed - sigma)
                            yield _Step(earlier[source] + way.bonus * bool(card), before, way, card, bool(sigma))


def best_chain(round: Round, weights: Weights | None = None, deadline: Deadline = NEVER) -> Chain:
    """The proved best chain, which is empty if no card can be completed."""
    return next(Outcomes(round, deadline=deadline).proved().chains(weights))
