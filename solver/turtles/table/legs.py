"""From a model's plan to cards. A *leg* is cards that one turtle plays while the others stand still."""

import heapq
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from solver.errors import RefereeError
from solver.turtles.board import Cell, Heading, Pose
from solver.turtles.program import Program
from solver.turtles.table.bitboards import bit, cell_of, mask, shifted
from solver.turtles.table.game import TableGame, move
from solver.turtles.table.model import NOBODY, Act, Move
from solver.turtles.table.search import Plan

Arrived = Callable[[Pose], bool]


class Leg(NamedTuple):
    seat: int
    program: Program


def legs_of(game: TableGame, plan: Plan) -> list[Leg]:
    """Cards that carry out a plan. They never bump, and each laser melts the cell ahead, so they suit any rules."""
    position, errands = game.position, _errands(plan, mask(game.position.ice))
    legs: list[Leg] = []

    def go(seat: int, area: int, arrived: Arrived, last_card: str) -> None:
        nonlocal position
        pose = position.poses[seat]
        assert pose
        if cards := _walk(pose, area, position.ice, arrived) + last_card:
            position, _ = move(game.layout, position, seat, Program(cards), game.rules)
            if legs and legs[-1].seat == seat:
                cards = legs.pop().program.main + cards
            legs.append(Leg(seat, Program(cards)))

    for index, ((_, areas, _, _), step) in enumerate(plan):
        for cell in errands[index]:
            if cell in position.ice:
                go(step.seat, areas[step.seat], _facing(cell), "Z")
        if step.act is not Act.WAKE:
            go(step.seat, areas[step.seat], _ready_for(step), "" if step.act is Act.PARK else "F")
    return legs


def _errands(plan: Plan, ice: int) -> dict[int, list[Cell]]:
    """The ice to melt before each move, so that a crate can go there. The last turtle to pass by sees to it."""
    errands = defaultdict(list)
    for index, (_, step) in enumerate(plan):
        if step.act is Act.PUSH and (behind := shifted(step.cell, step.heading) & ice):
            ice ^= behind
            states = [state for state, _ in plan[: index + 1]]
            chances = [
                at for at, (awake, areas, _, _) in enumerate(states) if awake != NOBODY and areas[awake] & behind
            ]
            errands[chances[-1]].append(cell_of(behind))
    return errands


def _facing(cell: Cell) -> Arrived:
    return lambda pose: pose.heading.next_to(pose.cell) == cell


def _ready_for(step: Move) -> Arrived:
    cell = cell_of(step.cell)
    if step.act is Act.PARK:
        return lambda pose: pose.cell == cell
    if step.act is Act.PUSH:
        return Pose(Heading(step.heading).turned(2).next_to(cell), Heading(step.heading)).__eq__
    return _facing(cell)


def _walk(start: Pose, area: int, ice: frozenset[Cell], arrived: Arrived) -> str:
    """The fewest cards to a pose within an area, melting the ice on the way."""
    queue, seen = [(0, "", start)], set()
    while queue:
        _, cards, pose = heapq.heappop(queue)
        if arrived(pose):
            return cards
        if pose in seen:
            continue
        seen.add(pose)
        cell, heading = pose
        onward = {"L": Pose(cell, heading.turned(-1)), "R": Pose(cell, heading.turned(1))}
        ahead = heading.next_to(cell)
        if min(ahead) >= 0 and bit(ahead) & area:
            onward["ZF" if ahead in ice else "F"] = Pose(ahead, heading)
        for more, after in onward.items():
            heapq.heappush(queue, (len(cards) + len(more), cards + more, after))
    raise RefereeError(f"a plan sends the turtle at {start.cell} where it cannot walk")
