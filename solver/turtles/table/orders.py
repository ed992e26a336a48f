"""Two orders in which to try every move of a model. Each ends with a plan, or with None for a proof that there is none.

After each slice of steps a search yields how many states it holds, so that several can take turns.
"""

import heapq
import marshal
import random
from array import array
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field

from solver.turtles.geometry.bitboards import bits
from solver.turtles.table.model import Act, Model, Move, Scene, State, park

Plan = list[tuple[State, Move]]  # each move, with the state that it is made in
Search = Generator[int, None, Plan | None]

SLICE = 64  # steps that a search takes before the next has its turn
_COST = {Act.WAKE: 0, Act.HOME: 0, Act.PUSH: 1, Act.PARK: 2}
_GREED = 3  # how far the guess at the work left outweighs the work done
_INDEX_BITS = 32


def _packed(state: State) -> bytes:
    """One object in the place of up to eight, so that a million take little memory and no time to let go of."""
    return marshal.dumps(state, 2)  # the last version that writes equal values alike


def best_first(model: Model) -> Search:
    """The most promising state first, which gives short plans."""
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
            if steps % SLICE == 0:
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


@dataclass
class _Stage:
    """A scene's states that have moves left to try, newest last. The scene that is `due` first goes next."""

    due: int
    waiting: list[int] = field(default_factory=list)


class _Wandering:
    """The states that `wandering` has come upon, by scene. A scene that leaves some turtle no hope has no stage."""

    def __init__(self, model: Model) -> None:
        self._model, self._chance = model, random.Random(0)
        self.states: list[bytes] = []
        self.parents = array("l")
        self.seen: dict[bytes, None] = {}
        self._untried: dict[int, int] = {}  # the places to park that are left, for a state that has been begun
        self._stages: dict[Scene, _Stage | None] = {}
        self._queue: list[tuple[int, int, Scene]] = []

    def add(self, state: State, parent: int) -> None:
        if (packed := _packed(state)) in self.seen:
            return
        self.seen[packed] = None
        if (scene := self._model.scene(state)) not in self._stages:
            distance = self._model.distance(state)
            self._stages[scene] = None if distance is None else _Stage(_GREED * distance)
        if stage := self._stages[scene]:
            if not stage.waiting:
                heapq.heappush(self._queue, (stage.due, -len(self.states), scene))
            stage.waiting.append(len(self.states))
            self.states.append(packed)
            self.parents.append(parent)

    def moves(self) -> Iterator[tuple[State, int]]:
        """Where each move leads, and the index that it leads from. A state's turn tries one place to park."""
        while self._queue:
            stage = self._stages[scene := heapq.heappop(self._queue)[2]]
            assert stage
            state = marshal.loads(self.states[index := stage.waiting[-1]])
            moves = [] if index in self._untried else list(self._model.deeds(state))
            if places := self._untried.pop(index, 0) or self._model.places(state):
                cells = list(bits(places))
                moves.append(park(state, cell := cells[int(self._chance.random() * len(cells))]))
                places ^= cell
            if places:
                self._untried[index] = places
            else:
                stage.waiting.pop()
            stage.due += 1
            if stage.waiting:
                heapq.heappush(self._queue, (stage.due, -len(self.states), scene))
            yield from ((after, index) for _, after in moves)


def wandering(model: Model) -> Search:
    """The scenes in turn, with the turtles parking at random, for tables where they must shuffle past each other.

    There `best_first` tries every way for them to stand before it will leave a promising scene for a worse one.
    """
    found = _Wandering(model)
    found.add(first := model.first_state(), 0)
    if model.is_won(first):
        return []
    for steps, (state, parent) in enumerate(found.moves(), 1):
        if steps % SLICE == 0:
            yield len(found.seen)
        found.add(state, parent)
        if model.is_won(state):
            return _tidied(model, _plan(model, found.states, found.parents))
    return None


def _tidied(model: Model, plan: Plan) -> Plan:
    """The plan without the walks that served no purpose."""
    for at in reversed(range(len(plan) - 1)):
        if (plan[at][1].act, plan[at + 1][1].act) == (Act.WAKE, Act.PARK):
            rest = _redone(model, plan[at][0], plan[at + 2 :])
            plan = plan if rest is None else plan[:at] + rest
    return plan


def _redone(model: Model, state: State, plan: Plan) -> Plan | None:
    """The plan's moves from another state, if they can all be made. A turtle wakes wherever it stands."""
    redone: Plan = []
    for was, wanted in plan:
        if state == was:
            return redone + plan[len(redone) :]
        for move, after in model.moves(state, wanted.cell):
            if move == wanted or move[:2] == wanted[:2] == (Act.WAKE, move.seat):
                redone.append((state, move))
                state = after
                break
        else:
            return None
    return redone


def _plan(model: Model, states: list[bytes], parents: "array[int]") -> Plan:
    """The moves that led to the last state."""
    plan, index = [], len(states) - 1
    while index:
        before, state = marshal.loads(states[parents[index]]), marshal.loads(states[index])
        plan.append((before, next(move for move, after in model.moves(before, 0) if after == state)))
        index = parents[index]
    return plan[::-1]
