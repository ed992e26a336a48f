"""A way home for everyone that a player would want to follow, and hints along it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from solver.limits import NEVER, Budget, Deadline
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import State, board_at
from solver.turtles.rules.settings import Bump, Rules
from solver.turtles.table.game import Mode, Position, TableGame, Turn, move
from solver.turtles.table.model import Model
from solver.turtles.table.orders import Plan
from solver.turtles.table.schedule import Leg, legs_of, schedule
from solver.turtles.table.search import Decider

SIDE_STEPS = 4000  # for each question that only improves an answer
_ROUTE_STEPS = 2_000_000
_MOST_ROUTES = 24
_HINT_BUDGET = Budget(seconds=5)


class Stranding(NamedTuple):
    """A shortest route after which, it is proved, the others cannot all get home."""

    seat: int
    route: Program
    after: Position


class Way(NamedTuple):
    """`solvable` is None when a limit came first. There are turns only when it is True."""

    solvable: bool | None
    turns: tuple[Turn, ...]
    strandings: list[Stranding]


def find_way(game: TableGame, decider: Decider, *, frog: bool = False) -> Way:
    """Whether everyone can still get home with unlimited cards, and how. With `frog`, routes may use the frog."""
    solvable, plan = decider.decide(Model.of(game))
    if not solvable:
        return Way(solvable, (), [])
    legs, rest = [], game
    judged: dict[int, Stranding | None] = {}
    # Without crates no route strands anyone and a plan's walks are as short as any, so the search need not load.
    while (game.position.crates or frog) and (safe := _safe_trips(rest, decider, frog, judged)):
        leg, after, plan = safe[0]
        legs.append(leg)
        rest = replace(rest, position=after)
    turns = schedule(game.with_unlimited_cards(), legs + legs_of(rest, plan), decider.limit_reached)
    return Way(True, turns, [stranding for stranding in judged.values() if stranding])


def _safe_trips(
    game: TableGame, decider: Decider, frog: bool, judged: dict[int, Stranding | None]
) -> list[tuple[Leg, Position, Plan]]:
    """Shortest routes that leave the rest a plan, in turn order. A seat is judged the first time that a route wins."""
    safe: list[tuple[Leg, Position, Plan]] = []
    for seat in sorted(game.position.seats, key=lambda seat: seat < game.seat):
        if safe and seat in judged:
            continue
        trips, traps = dict(_shortest_trips(game, seat, decider, frog)), []
        for after, route in trips.items():
            solvable, plan = decider.decide(Model.of(replace(game, position=after)), SIDE_STEPS)
            if solvable:
                safe.append((Leg(seat, route), after, plan))
            elif solvable is False:
                traps.append(Stranding(seat, route, after))
        if trips:
            judged.setdefault(seat, traps[0] if traps else None)
    return safe


def _shortest_trips(game: TableGame, seat: int, decider: Decider, frog: bool) -> Iterator[tuple[Position, Program]]:
    """The seat's optimal programs as if alone, where they also win among the others, each with where it leads."""
    from solver.turtles.search.optima import optimal_programs

    layout, position, pose = game.layout, game.position, game.position.poses[seat]
    assert pose
    alone = layout.alone(layout.players[seat])
    board = board_at(alone, State(pose, position.ice, position.crates), alone.jewels)
    rules = Rules(game.rules.laser, Bump.BUG, game.rules.deck if game.mode.whole_trips else None)
    routes: tuple[Program, ...] = ()
    for with_frog in (True, False) if frog else (False,):
        if not routes and not decider.limit_reached():
            deadline = decider.deadline.part(steps=_ROUTE_STEPS)
            routes = optimal_programs(board, rules, deadline, frog=with_frog, cap=_MOST_ROUTES).programs
    for route in reversed(routes):
        after, run = move(layout, position, seat, route, rules)
        if run.won:
            yield after, route


@dataclass(frozen=True)
class TableHint:
    """Whether everyone can still get home (None if a limit came first) and, if so, a turn that keeps it so."""

    solvable: bool | None
    turn: Turn | None = None


def is_lost(game: TableGame) -> bool:
    """Whether a brief search proves that not everyone can get home any more."""
    return Decider(NEVER).decide(Model.of(game), SIDE_STEPS).solvable is False


class Coach:
    """Gives hints. It keeps to one schedule while the players do, so following its hints always ends the game."""

    def __init__(self) -> None:
        self._planned: dict[TableGame, Turn] = {}

    def hint(self, game: TableGame, *, budget: Budget = _HINT_BUDGET) -> TableHint:
        """A turn for the player who is next. There is none once the game is over."""
        now = game.with_unlimited_cards()
        if now not in self._planned:
            way = find_way(game, Decider(Deadline(budget)), frog=game.mode is Mode.FROG)
            if not way.turns:
                return TableHint(way.solvable)
            self._planned, ahead = {}, now
            for turn in way.turns:
                self._planned[ahead] = turn
                ahead = ahead.replay([turn])
        return TableHint(True, self._planned[now])
