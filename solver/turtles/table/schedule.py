"""From legs to turns: dealt out as the mode asks, in order round the table, and replayed by the referee."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from solver.errors import InputError, RefereeError
from solver.turtles.program import Card, Program
from solver.turtles.table.game import Mode, Position, TableGame, Turn, move
from solver.turtles.table.legs import Leg

_FURTHEST_AHEAD = 80  # a player is not brought forward past more turns than this, which bounds the work
_LEADING_TURNS = re.compile("^[LR]+")
_UP_TO_ONE_LASER = re.compile("[^Z]*Z?[^Z]*")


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
