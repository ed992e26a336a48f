"""Deciding a model: a complete search of it, in turns with quicker searches that may settle it sooner."""

import heapq
import itertools
import marshal
from array import array
from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import NamedTuple

from solver.limits import Deadline, Limit
from solver.turtles.geometry.bitboards import bits
from solver.turtles.table.model import Act, Model, Move, State

Plan = list[tuple[State, Move]]  # each move, with the state that it is made in

_COST = {Act.WAKE: 0, Act.HOME: 0, Act.PUSH: 1, Act.PARK: 2}
_GREED = 3  # how far the guess at the work left outweighs the work done
_SLICE = 64  # steps that a search takes before the next has its turn
_MOST_CRATE_SETS = 100
_BYTES_A_STATE = 500
_RESERVED_MIB = 300  # for the interpreter, the one-turtle search and the flood cache
_INDEX_BITS = 32


class Decision(NamedTuple):
    """`solvable` is None when a limit came first."""

    solvable: bool | None
    plan: Plan


def _packed(state: State) -> bytes:
    """One object in the place of up to eight, so that a million take little memory and no time to let go of."""
    return marshal.dumps(state, 2)  # the last version that writes equal values alike


def _best_first(model: Model) -> Generator[int, None, Plan | None]:
    """Search a model to the end, for a plan or None. After each slice of steps, yields how many states it holds."""
    first = model.first_state()
    states, parents, costs = [_packed(first)], array("l", [0]), array("l", [0])
    standing, queue, steps = [0], [0], 0
    seen = dict.fromkeys(states)  # freed in the order it was filled, which is far quicker than a set's
    if model.is_won(first):
        return []
    if model.distance(first) is None:
        return None
    while queue:
        index = heapq.heappop(queue) & (1 << _INDEX_BITS) - 1
        for move, state in model.moves(marshal.loads(states[index]), standing[index]):
            steps += 1
            if steps % _SLICE == 0:
                yield len(seen)
            if (packed := _packed(state)) in seen:
                continue
            seen[packed] = None
            if (distance := model.distance(state)) is None:
                continue
            cost = costs[index] + _COST[move.act]
            heapq.heappush(queue, (cost + _GREED * distance << 8 | min(distance, 255)) << _INDEX_BITS | len(states))
            states.append(packed)
            parents.append(index)
            costs.append(cost)
            standing.append(move.cell)
            if model.is_won(state):
                return _plan(model, states, parents)
    return None


def _plan(model: Model, states: list[bytes], parents: "array[int]") -> Plan:
    """The moves that led to the last state."""
    plan, index = [], len(states) - 1
    while index:
        before, state = marshal.loads(states[parents[index]]), marshal.loads(states[index])
        plan.append((before, next(move for move, after in model.moves(before, 0) if after == state)))
        index = parents[index]
    return plan[::-1]


def _crate_sets(loose: int) -> list[int]:
    """Choices of crates to keep: the smallest ones, and all."""
    singles = list(bits(loose))
    choices = (sum(choice) for size in range(len(singles)) for choice in itertools.combinations(singles, size))
    return [*itertools.islice(choices, _MOST_CRATE_SETS), loose]


def _shortcuts(model: Model) -> Iterator[tuple[int, bool, Model]]:
    """Smaller models, each with a measure of its size and the one answer to it that holds for `model` too."""
    fixed, solid = model.fixed_crates(), model.seats - model.ghosts
    groups = [frozenset(group) for size in (0, 2, 3, 4) for group in itertools.combinations(sorted(solid), size)]
    for kept in _crate_sets(model.crates & ~fixed):
        size, rest = 3 ** kept.bit_count(), model.crates & ~fixed & ~kept
        easier = replace(model, crates=kept | fixed)
        harder = replace(easier, floor=model.floor & ~rest)
        if model.parking:
            yield from (
                (size * 2 ** len(group), False, replace(easier, ghosts=model.seats - group)) for group in groups
            )
            yield size * 2, True, replace(harder, parking=False)
            yield size * 4, True, harder
        else:
            yield size, False, easier
            yield size, True, harder


class Decider:
    """Decides models within one budget. A step is one move tried, and `limit` is what left the last one undecided."""

    def __init__(self, deadline: Deadline) -> None:
        self.deadline = deadline
        self.steps = 0
        self.limit: Limit | None = None

    def limit_reached(self, states: int = 0) -> Limit | None:
        """The limit that has been reached, with so many states in memory."""
        budget = self.deadline.budget
        if limit := self.deadline.limit:
            return limit
        if budget.steps is not None and self.steps >= budget.steps:
            return Limit.STEPS
        return Limit.MEMORY if states * _BYTES_A_STATE >> 20 >= budget.memory_mib - _RESERVED_MIB else None

    def decide(self, model: Model, most_steps: int | None = None) -> Decision:
        """Whether the model's goal can get home, if that can be told in the budget and `most_steps`."""
        searches: dict[int, Generator[int, None, Plan | None]] = {}
        held: dict[int, int] = {}
        finished: set[int] = set()
        for taken, (number, candidate, trusted) in enumerate(_turns(model, finished)):
            self.limit = self.limit_reached(sum(held.values()))
            if self.limit or (most_steps is not None and taken * _SLICE >= most_steps):
                break
            self.steps += _SLICE
            if number not in searches:
                searches[number] = _best_first(candidate)
            try:
                held[number] = next(searches[number])
            except StopIteration as end:
                if (solvable := end.value is not None) in trusted:
                    return Decision(solvable, end.value or [])
                finished.add(number)
                held.pop(number, None)
        return Decision(None, [])


def _turns(model: Model, finished: set[int]) -> Iterator[tuple[int, Model, tuple[bool, ...]]]:
    """Which search goes next, and the answers to trust from it. Smaller shortcuts get more turns."""
    whole = (-1, model, (True, False))
    yield from [whole] * 4  # enough for most tables, which then need no shortcuts made
    shortcuts = [shortcut for shortcut in _shortcuts(model) if shortcut[2] != model]
    queue = sorted((size, number) for number, (size, _, _) in enumerate(shortcuts))
    for count in itertools.count():
        if not queue or count % 3 == 0:
            yield whole
            continue
        due, number = heapq.heappop(queue)
        size, answer, shortcut = shortcuts[number]
        yield number, shortcut, (answer,)
        if number not in finished:
            heapq.heappush(queue, (due + size, number))
