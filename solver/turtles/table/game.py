"""The rules of the table: whose turn it is, what a turn may hold, and "Bug!".

A *seat* is a player's index in `Layout.players`. What each card does is left to the one-turtle referee.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple, Self

from solver.errors import InputError
from solver.messages import Message, joined
from solver.turtles.notation.cards import as_program
from solver.turtles.notation.phrases import more_cards, turtle_name
from solver.turtles.rules.board import Board, Cell, Layout, Pose, Turtle
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Ending, Others, Run, State, run_from
from solver.turtles.rules.settings import DEFAULT_RULES, Rules
from solver.turtles.table.layouts import as_layout


class Mode(StrEnum):
    """What a turn is."""

    ONE_CARD = "one-card"
    THREE_CARDS = "three-cards"
    PROGRAM = "program"
    FROG = "frog"

    @classmethod
    def named(cls, name: str) -> "Mode":
        try:
            return cls(name)
        except ValueError:
            raise InputError(Message("table.mode", modes=joined(cls), mode=repr(name))) from None

    @property
    def whole_trips(self) -> bool:
        """Whether a turn has to reach the jewel."""
        return self in (Mode.PROGRAM, Mode.FROG)


class Position(NamedTuple):
    """Everything on the table that can move. A turtle that has gone home has no pose."""

    poses: tuple[Pose | None, ...]
    ice: frozenset[Cell]
    crates: frozenset[Cell]

    @property
    def seats(self) -> list[int]:
        """The seats whose turtles are still on the board."""
        return [seat for seat, pose in enumerate(self.poses) if pose]


class Turn(NamedTuple):
    """The cards that a player lays. No program is a pass."""

    turtle: Turtle
    program: Program | None = None

    def to_json(self) -> dict[str, Any]:
        rows = self.program or Program("")
        return {"turtle": self.turtle.label, "main": rows.main, "function": rows.function}


class Outcome(NamedTuple):
    """What came of a turn. One that does not stand has been taken back, and its player tries again."""

    turn: Turn
    run: Run | None
    stands: bool


def move(layout: Layout, position: Position, seat: int, program: Program, rules: Rules) -> tuple[Position, Run]:
    """Run one turtle's cards among the others. If it reaches its jewel, both leave the board."""
    pose = position.poses[seat]
    assert pose, "a turtle that is home plays no cards"
    rest = {other: at.cell for other, at in enumerate(position.poses) if at and other != seat}
    others = Others(frozenset(rest.values()), frozenset(layout.players[other].jewel for other in rest))
    start = State(pose, position.ice, position.crates)
    run = run_from(layout, frozenset([layout.players[seat].jewel]), start, program, rules, others)
    end = run.steps[-1].state if run.steps else start
    poses = (*position.poses[:seat], None if run.won else end.pose, *position.poses[seat + 1 :])
    return Position(poses, end.ice, end.crates), run


@dataclass(frozen=True)
class TableGame:
    """A game at one moment. Playing returns a new game, and cards that the mode forbids raise `InputError`."""

    layout: Layout
    mode: Mode
    rules: Rules
    position: Position
    seat: int
    last: Outcome | None = field(default=None, compare=False)
    _before: "TableGame | None" = field(default=None, compare=False, repr=False)

    @classmethod
    def start(
        cls,
        layout: Board | Layout | str,
        rules: Rules = DEFAULT_RULES,
        *,
        mode: str = Mode.ONE_CARD,
        first: Turtle | None = None,
    ) -> Self:
        """A new game. `first` is the youngest player's turtle, by default the first of the layout."""
        layout = as_layout(layout)
        turtles = [player.turtle for player in layout.players]
        if not turtles or len(set(turtles)) < len(turtles):
            raise InputError(Message("table.turtles"))
        if first is not None and first not in turtles:
            raise InputError(Message("table.absent", turtle=turtle_name(first)))
        position = Position(tuple(player.start for player in layout.players), layout.ice, layout.crates)
        return cls(layout, Mode.named(mode), rules, position, turtles.index(first) if first else 0)

    @property
    def over(self) -> bool:
        """Whether all the turtles are home, which is when everyone wins."""
        return not self.position.seats

    @property
    def to_play(self) -> Turtle | None:
        return None if self.over else self.layout.players[self.seat].turtle

    @property
    def home(self) -> tuple[Turtle, ...]:
        seated = zip(self.layout.players, self.position.poses, strict=True)
        return tuple(player.turtle for player, pose in seated if pose is None)

    @property
    def may_call_bug(self) -> Turtle | None:
        """The player whose turn can still be taken back."""
        return self._before.to_play if self._before else None

    def play(self, program: Program | str) -> "TableGame":
        """Lay a program, or the text of a main row, for the player whose turn it is."""
        program = as_program(program)
        turn = Turn(self._player(), program)
        self._check_cards(program)
        position, run = move(self.layout, self.position, self.seat, program, self.rules)
        if self.mode is Mode.THREE_CARDS and program.cards < 3 and not run.won:
            raise InputError(Message("table.short_turn"))
        if run.ending is Ending.BUG or (self.mode.whole_trips and not run.won):
            return replace(self, last=Outcome(turn, run, stands=False), _before=None)
        return self._after(Outcome(turn, run, stands=True), position)

    def pass_turn(self) -> "TableGame":
        return self._after(Outcome(Turn(self._player()), None, stands=True), self.position)

    def bug(self) -> "TableGame":
        """Take back the last turn, so that its player goes again."""
        if self._before is None:
            raise InputError(Message("table.no_bug"))
        return self._before

    def replay(self, turns: Iterable[Turn]) -> "TableGame":
        """Play recorded turns, each of which must be by the player whose turn it is."""
        game = self
        for number, (turtle, program) in enumerate(turns, 1):
            try:
                if turtle != game._player():
                    raise InputError(
                        Message("table.out_of_turn", due=turtle_name(game._player()), turtle=turtle_name(turtle))
                    )
                game = game.play(program) if program else game.pass_turn()
            except InputError as error:
                raise error.at(Message("table.turn", n=number)) from None
        return game

    def with_unlimited_cards(self) -> "TableGame":
        return replace(self, rules=Rules(self.rules.laser, self.rules.bump))

    def _player(self) -> Turtle:
        if self.to_play is None:
            raise InputError(Message("table.over"))
        return self.to_play

    def _check_cards(self, program: Program) -> None:
        if self.mode is not Mode.FROG and (program.function or Card.FROG in program.main):
            raise InputError(Message("table.no_frog"))
        if not program.main:
            raise InputError(Message("table.no_card"))
        if self.mode is Mode.ONE_CARD and program.cards > 1:
            raise InputError(Message("table.one_card", cards=program.cards))
        if self.mode is Mode.THREE_CARDS and program.cards > 3:
            raise InputError(Message("table.three_cards", cards=program.cards))
        if self.mode is Mode.THREE_CARDS and program.count(Card.LASER) > 1:
            raise InputError(Message("table.one_laser"))
        if self.rules.deck and (missing := self.rules.deck.missing(program)):
            raise InputError(Message("table.short_of_cards", more=more_cards(missing)))

    def _after(self, outcome: Outcome, position: Position) -> "TableGame":
        waiting = position.seats
        seat = next((seat for seat in waiting if seat > self.seat), min(waiting, default=self.seat))
        return replace(self, position=position, seat=seat, last=outcome, _before=replace(self, last=None, _before=None))
