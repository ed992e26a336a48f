"""From a model's plan to turns that the referee has replayed.

A *leg* is cards that one turtle plays while the others stand still. Legs are dealt out as the mode asks.
"""

import heapq
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from solver.errors import InputError, RefereeError
from solver.turtles.geometry.bitboards import bit, cell_of, mask, shifted
from solver.turtles.rules.board import Cell, Heading, Pose
from solver.turtles.rules.program import Card, Program
from solver.turtles.table.game import Mode, Position, TableGame, Turn, move
from solver.turtles.table.model import NOBODY, Act, Move
from solver.turtles.table.orders import Plan

Arrived = Callable[[Pose], bool]
_FURTHEST_AHEAD = 80  # a player is not brought forward past more turns than this, which bounds the work
_LEADING_TURNS = re.compile("^[LR]+")
_UP_TO_ONE_LASER = re.compile("[^Z]*Z?[^Z]*")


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


def schedule(game: TableGame, legs: list[Leg], hurry: Callable[[], object] = bool) -> tuple[Turn, ...]:
    """Turns that get everyone home, given legs that do.

    A player whose leg is not yet due goes ahead with it if that changes nothing for the others, and passes
    otherwise. Once `hurry()` is true, players just pass until they are due.
    """
    pending, turns, end = list(_dealt(legs, game.mode)), [], game
    while pending and (turtle := end.to_play):
        due = next((index for index, leg in enumerate(pending) if leg.seat == end.seat), None)
        if due is None:
            break
        goes = due == 0 or (due <= _FURTHEST_AHEAD and not hurry() and _may_go_first(end, pending[: due + 1]))
        turns.append(Turn(turtle, pending.pop(due).program if goes else None))
        try:
            end = end.replay(turns[-1:])
        except InputError as error:
            raise RefereeError(f"a schedule for {game.layout} breaks a rule: {error.cause}") from None
    if not end.over:
        raise RefereeError(f"a schedule for {game.layout} does not get everyone home")
    return tuple(turns)


def _dealt(legs: list[Leg], mode: Mode) -> Iterator[Leg]:
    """The legs cut into single turns."""
    if mode.whole_trips:
        yield from legs
    elif mode is Mode.ONE_CARD:
        yield from (Leg(seat, Program(card)) for seat, program in legs for card in program.main)
    else:
        yield from _threes(legs)


def _threes(legs: list[Leg]) -> Iterator[Leg]:
    """Three cards a turn. One card is filled out with `LR`; two with a left, which the next turn makes up for."""
    last_legs = {seat: index for index, (seat, _) in enumerate(legs)}
    owed: dict[int, str] = defaultdict(str)
    for index, (seat, program) in enumerate(legs):
        cards = program.main
        while cards:
            cards = _LEADING_TURNS.sub(_net_turn, owed.pop(seat, "") + cards)
            turn = _UP_TO_ONE_LASER.findall(cards[:3])[0]
            cards = cards[len(turn) :]
            if len(turn) < 3 and (cards or index != last_legs[seat]):
                owed[seat] = "R" * (len(turn) == 2)
                turn += {0: "", 1: "LR", 2: "L"}[len(turn)]
            if turn:
                yield Leg(seat, Program(turn))


def _net_turn(turns: re.Match[str]) -> str:
    return ("", "R", "RR", "L")[(turns[0].count(Card.RIGHT) - turns[0].count(Card.LEFT)) % 4]


def _may_go_first(game: TableGame, legs: list[Leg]) -> bool:
    """Whether the last of the legs can be played before the rest, to the same end."""
    if set(legs[-1].program.main) <= {Card.LEFT, Card.RIGHT}:
        return True
    end = _end_of(game, [legs[-1], *legs[:-1]])
    return end is not None and end == _end_of(game, legs)


def _end_of(game: TableGame, legs: list[Leg]) -> Position | None:
    """Where the legs lead, unless one of them bumps or a trip misses its jewel."""
    position = game.position
    for seat, program in legs:
        if position.poses[seat] is None:
            return None
        position, run = move(game.layout, position, seat, program, game.rules)
        if run.bumps or (game.mode.whole_trips and not run.won):
            return None
    return position
