"""The rules of Robot Turtles, card by card. Every answer is replayed here before it is shown."""

import functools
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from solver.turtles.rules.board import Board, Cell, Pose, Terrain
from solver.turtles.rules.program import Card, Program, Slot
from solver.turtles.rules.settings import DEFAULT_RULES, Bump, Laser, Rules

_LONG_PROGRAM = 100
_QUARTER_TURNS = {Card.LEFT: -1, Card.RIGHT: 1}


class State(NamedTuple):
    """The turtle, and the tiles that a card can change."""

    pose: Pose
    ice: frozenset[Cell]
    crates: frozenset[Cell]


class Stage(NamedTuple):
    """All that decides how a run can go on. `jewels` are still to collect."""

    state: State
    jewels: frozenset[Cell]


class Others(NamedTuple):
    """The other players' pieces that are still on the board."""

    turtles: frozenset[Cell] = frozenset()
    jewels: frozenset[Cell] = frozenset()


class Event(StrEnum):
    MOVED = "moved"
    PUSHED = "pushed"
    TURNED = "turned"
    MELTED = "melted"
    MISSED = "missed"
    BUMPED = "bumped"
    COLLECTED = "collected"  # a jewel, but not the last
    WON = "won"


class Effect(NamedTuple):
    """What one card did. `target` is the cell that it melted, pushed a crate to, bumped into or shot as far as."""

    state: State
    event: Event
    target: Cell | None = None


class Step(NamedTuple):
    """One card of a run, and the state after it."""

    slot: Slot
    card: Card
    state: State
    event: Event
    target: Cell | None


class Ending(StrEnum):
    WON = "won"
    BUG = "bug"  # a blocked forward, under `bump = bug`
    OUT_OF_CARDS = "out of cards"


@dataclass(frozen=True)
class Run:
    """A program played on a board."""

    start: State = field(repr=False)
    steps: tuple[Step, ...] = field(repr=False)
    ending: Ending
    jewels: frozenset[Cell] = field(default=frozenset(), repr=False)  # at the start

    @property
    def won(self) -> bool:
        return self.ending is Ending.WON

    @property
    def bumps(self) -> int:
        return sum(step.event is Event.BUMPED for step in self.steps)

    @property
    def route(self) -> list[Cell]:
        """The cells that the turtle stands on, in order."""
        moves = (Event.MOVED, Event.PUSHED, Event.COLLECTED, Event.WON)
        return [self.start.pose.cell, *(step.state.pose.cell for step in self.steps if step.event in moves)]

    @functools.cached_property
    def stages(self) -> list[Stage]:
        """At the start, and after each step."""
        stages = [Stage(self.start, self.jewels)]
        for step in self.steps:
            stages.append(Stage(step.state, stages[-1].jewels - {step.state.pose.cell}))
        return stages


ALONE = Others()


def starting_state(board: Board) -> State:
    return State(board.start, board.ice, board.crates)


def _is_clear(cell: Cell, terrain: Terrain, state: State, others: Others) -> bool:
    """Whether a turtle can stand there."""
    taken = cell in terrain.stone or cell in state.ice or cell in state.crates or cell in others.turtles
    return not taken and terrain.contains(cell)


def _is_bare(cell: Cell, terrain: Terrain, jewels: frozenset[Cell], state: State, others: Others) -> bool:
    """Whether it is empty or a puddle, so that a crate or a beam can pass."""
    return _is_clear(cell, terrain, state, others) and cell not in jewels and cell not in others.jewels


def play_card(
    terrain: Terrain, jewels: frozenset[Cell], state: State, card: Card, laser: Laser, others: Others = ALONE
) -> Effect:
    """What a forward, left, right or laser card does to a turtle that has `jewels` still to collect."""
    (cell, heading), ice, crates = state
    if card in _QUARTER_TURNS:
        return Effect(State(Pose(cell, heading.turned(_QUARTER_TURNS[card])), ice, crates), Event.TURNED)

    ahead = heading.next_to(cell)
    if card is Card.LASER:
        while laser is Laser.BEAM and _is_bare(ahead, terrain, jewels, state, others):
            ahead = heading.next_to(ahead)
        if ahead in ice:
            return Effect(State(state.pose, ice - {ahead}, crates), Event.MELTED, ahead)
        return Effect(state, Event.MISSED, ahead)

    if _is_clear(ahead, terrain, state, others):
        event = Event.MOVED if ahead not in jewels else Event.COLLECTED if len(jewels) > 1 else Event.WON
        return Effect(State(Pose(ahead, heading), ice, crates), event)
    if ahead in crates and _is_bare(behind := heading.next_to(ahead), terrain, jewels, state, others):
        return Effect(State(Pose(ahead, heading), ice, crates - {ahead} | {behind}), Event.PUSHED, behind)
    return Effect(state, Event.BUMPED, ahead)


def run(board: Board, program: Program, rules: Rules = DEFAULT_RULES) -> Run:
    """Play a program until the turtle has every jewel, hits a bug or has no cards left."""
    return run_from(board, board.jewels, starting_state(board), program, rules)


def run_from(
    terrain: Terrain, jewels: frozenset[Cell], start: State, program: Program, rules: Rules, others: Others = ALONE
) -> Run:
    """The same from any state, among other players' pieces."""
    state, left, steps = start, jewels, []
    endings = {Event.WON: Ending.WON, Event.BUMPED: Ending.BUG if rules.bump is Bump.BUG else None}
    play = functools.cache(play_card) if program.cards > _LONG_PROGRAM else play_card  # a long run goes round and round
    for slot, card in program.unrolled():
        state, event, target = play(terrain, left, state, card, rules.laser, others)
        steps.append(Step(slot, card, state, event, target))
        if event is Event.COLLECTED:
            left -= {state.pose.cell}
        elif ending := endings.get(event):
            return Run(start, tuple(steps), ending, jewels)
    return Run(start, tuple(steps), Ending.OUT_OF_CARDS, jewels)


def board_at(board: Board, state: State, jewels: frozenset[Cell]) -> Board:
    """The board as it stands in the middle of a run, while some jewels are left."""
    puddles = (board.puddles | board.ice) - state.ice - state.crates - {state.pose.cell}
    pose, ice, crates = state
    return replace(board, start=pose, ice=ice, crates=crates, puddles=puddles, jewel=min(jewels), more_jewels=jewels)
