"""Measured features of a puzzle, and the score that orders a grade. The weights have not been tested on children."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from solver.limits import Deadline
from solver.turtles.rules.board import Board, Cell, Heading, Pose
from solver.turtles.rules.program import Card
from solver.turtles.rules.referee import Effect, Event, Run, State, board_at, play_card
from solver.turtles.rules.settings import Laser
from solver.turtles.search.reach import reach


@dataclass(frozen=True)
class Features:
    """What makes a puzzle hard, measured on its answer."""

    cards: int
    function_cards: int
    awkward_turns: int  # made while not facing up the page, when the turtle's left is not the child's
    traps: int
    optima: int
    leaves_shortest_route: bool

    @property
    def score(self) -> float:
        rarity = max(0.0, 3 - math.log2(max(self.optima, 1)) / 2)
        total = self.cards + (self.function_cards + self.awkward_turns) / 2 + 1.5 * min(self.traps, 3) + rarity
        return round(total + 4 * self.leaves_shortest_route, 1)


def awkward_turns(run: Run) -> int:
    before = (run.start, *(step.state for step in run.steps))
    turns = (state for state, step in zip(before, run.steps, strict=False) if step.event is Event.TURNED)
    return sum(state.pose.heading is not Heading.UP for state in turns)


def cards_without_waste(run: Run) -> int:
    """The plain cards that walk the same route, with no missed shot and no turn undone."""
    useful = (step.card for step in run.steps if step.event not in (Event.MISSED, Event.BUMPED))
    cards = 0
    for turning, group in groupby(useful, lambda card: card in (Card.LEFT, Card.RIGHT)):
        row = list(group)
        cards += (0, 1, 2, 1)[(row.count(Card.RIGHT) - row.count(Card.LEFT)) % 4] if turning else len(row)
    return cards


def _pushes_in_reach(board: Board, state: State, jewels: frozenset[Cell]) -> Iterator[State]:
    """The state after each push that is at most one step away."""

    def forward(cell: Cell, way: Heading) -> Effect:
        return play_card(board, jewels, state._replace(pose=Pose(cell, way)), Card.FORWARD, Laser.BEAM)

    row, column = here = state.pose.cell
    for crate in (crate for crate in state.crates if abs(crate[0] - row) + abs(crate[1] - column) <= 2):
        for way in Heading:
            stand = way.turned(2).next_to(crate)
            steps = (forward(here, step) for step in Heading if step.next_to(here) == stand)
            arrives = stand == here or any(step.event is Event.MOVED for step in steps)
            if arrives and (shove := forward(stand, way)).event is Event.PUSHED:
                yield shove.state


def traps(board: Board, run: Run, deadline: Deadline) -> set[Pose]:
    """The pushes on or beside the route after which a jewel is proved out of reach.

    Each is named by the cell of the crate and the way that it goes.
    """
    found: set[Pose] = set()
    tried: set[tuple[Pose, frozenset[Cell]]] = set()
    steps = zip(run.steps[:-1], run.stages[1:], strict=False)
    moves = (stage for step, stage in steps if step.event not in (Event.TURNED, Event.MISSED))
    for state, jewels in (run.stages[0], *moves):
        for after in _pushes_in_reach(board, state, jewels):
            if after.pose not in found and (after.pose, after.crates) not in tried:
                tried.add((after.pose, after.crates))
                if reach(board_at(board, after, jewels), deadline).solvable is False:
                    found.add(after.pose)
    return found
