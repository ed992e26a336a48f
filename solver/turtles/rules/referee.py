"""The rules of Robot Turtles, card by card. Every answer is replayed here before it is shown."""

import functools
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from solver.turtles.rules.board import Board, Cell, Pose, Terrain
from solver.turtles.rules.program import Card, Program, Slot
from solver.turtles.rules.settings import DEFAULT_RULES, Bump, Laser, Rules

_LONG_PROGRAM = 100
_QUARTER_TURNS = {Card.LEFT: -1, Card.RIGHT: 1}


class State(NamedTuple):
    """Everything that a card can change."""

    pose: Pose
    ice: frozenset[Cell]
    crates: frozenset[Cell]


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

    start: State
    steps: tuple[Step, ...]
    ending: Ending

    @property
    def won(self) -> bool:
        return self.ending is Ending.WON

    @property
    def bumps(self) -> int:
        return sum(step.event is Event.BUMPED for step in self.steps)

    @property
    def route(self) -> list[Cell]:
        """The cells that the turtle stands on, in order."""
        moves = (Event.MOVED, Event.PUSHED, Event.WON)
        return [self.start.pose.cell, *(step.state.pose.cell for step in self.steps if step.event in moves)]


ALONE = Others()


def starting_state(board: Board) -> State:
    return State(board.start, board.ice, board.crates)


def play_card(terrain: Terrain, jewel: Cell, state: State, card: Card, laser: Laser, others: Others = ALONE) -> Effect:
    """What a forward, left, right or laser card does to a turtle that is heading for `jewel`."""
    (cell, heading), ice, crates = state
    if card in _QUARTER_TURNS:
        return Effect(State(Pose(cell, heading.turned(_QUARTER_TURNS[card])), ice, crates), Event.TURNED)

    def is_clear(place: Cell) -> bool:
        """Whether a turtle can stand there."""
        taken = place in terrain.stone or place in ice or place in crates or place in others.turtles
        return not taken and terrain.contains(place)

    def is_bare(place: Cell) -> bool:
        """Whether it is empty or a puddle, so that a crate or a beam can pass."""
        return is_clear(place) and place != jewel and place not in others.jewels

    ahead = heading.next_to(cell)
    if card is Card.LASER:
        while laser is Laser.BEAM and is_bare(ahead):
            ahead = heading.next_to(ahead)
        if ahead in ice:
            return Effect(State(state.pose, ice - {ahead}, crates), Event.MELTED, ahead)
        return Effect(state, Event.MISSED, ahead)

    if is_clear(ahead):
        return Effect(State(Pose(ahead, heading), ice, crates), Event.WON if ahead == jewel else Event.MOVED)
    if ahead in crates and is_bare(behind := heading.next_to(ahead)):
        return Effect(State(Pose(ahead, heading), ice, crates - {ahead} | {behind}), Event.PUSHED, behind)
    return Effect(state, Event.BUMPED, ahead)


def run(board: Board, program: Program, rules: Rules = DEFAULT_RULES) -> Run:
    """Play a program until the turtle reaches its jewel, hits a bug or has no cards left."""
    return run_from(board, board.jewel, starting_state(board), program, rules)


def run_from(
    terrain: Terrain, jewel: Cell, start: State, program: Program, rules: Rules, others: Others = ALONE
) -> Run:
    """The same from any state, among other players' pieces."""
    state = start
    steps: list[Step] = []

    def play(state: State, card: Card) -> Effect:
        return play_card(terrain, jewel, state, card, rules.laser, others)

    play_or_recall = functools.cache(play) if program.cards > _LONG_PROGRAM else play  # a long run goes round and round
    for slot, card in program.unrolled():
        state, event, target = play_or_recall(state, card)
        steps.append(Step(slot, card, state, event, target))
        if event is Event.WON:
            return Run(start, tuple(steps), Ending.WON)
        if event is Event.BUMPED and rules.bump is Bump.BUG:
            return Run(start, tuple(steps), Ending.BUG)
    return Run(start, tuple(steps), Ending.OUT_OF_CARDS)


def board_at(board: Board, state: State) -> Board:
    """The board as it stands in the middle of a run, before the turtle is on its jewel."""
    puddles = (board.puddles | board.ice) - state.ice - state.crates - {state.pose.cell}
    return replace(board, start=state.pose, ice=state.ice, crates=state.crates, puddles=puddles)
