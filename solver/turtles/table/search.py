"""Deciding a model: a complete search of it, in turns with quicker searches that may settle it sooner."""

import heapq
import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from solver.limits import Deadline, Limit
from solver.turtles.geometry.bitboards import bits
from solver.turtles.table.model import Model
from solver.turtles.table.orders import SLICE, Plan, Search, best_first, wandering

_PATIENCE = 96  # turns, after which the whole model is searched by wandering
_MOST_CRATE_SETS = 100
_BEST_FIRST, _WANDERING = -1, -2  # the searches of the whole model, where shortcuts count from 0
_BYTES_A_STATE = 500
_RESERVED_MIB = 300  # for the interpreter, the one-turtle search and the flood cache


class Decision(NamedTuple):
    """`solvable` is None when a limit came first."""

    solvable: bool | None
    plan: Plan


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
        searches: dict[int, Search] = {}
        held: dict[int, int] = {}
        finished: set[int] = set()
        for taken, (number, candidate, trusted) in enumerate(_turns(model, finished)):
            self.limit = self.limit_reached(sum(held.values()))
            if self.limit or (most_steps is not None and taken * SLICE >= most_steps):
                break
            self.steps += SLICE
            if number not in searches:
                searches[number] = (wandering if number == _WANDERING else best_first)(candidate)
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
    yield from [(_BEST_FIRST, model, (True, False))] * 4  # enough for most tables, which then need no shortcuts made
    shortcuts = [shortcut for shortcut in _shortcuts(model) if shortcut[2] != model]
    queue = sorted((size, number) for number, (size, _, _) in enumerate(shortcuts))
    for count in itertools.count():
        tangled = model.parking and count >= _PATIENCE
        if not queue or count % (2 if tangled else 3) == 0:
            yield _WANDERING if tangled else _BEST_FIRST, model, (True, False)
            continue
        due, number = heapq.heappop(queue)
        size, answer, shortcut = shortcuts[number]
        yield number, shortcut, (answer,)
        if number not in finished:
            heapq.heappush(queue, (due + size, number))
