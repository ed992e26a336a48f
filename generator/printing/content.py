"""What a pack prints. Every answer in here has been replayed by its game's referee."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from solver.babbage.rules.chain import Chain
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Tile
from solver.turtles.rules.board import Board, Layout, Turtle
from solver.turtles.search.solution import Answer
from solver.turtles.table.game import Turn


class Rivals(NamedTuple):
    """How many other answers are as good as the printed one. Unless `complete`, there may be more."""

    number: int
    complete: bool = True


@dataclass(frozen=True, kw_only=True)
class _Entry:
    """A puzzle in its place. A grade of None is a puzzle that fits no grade."""

    id: str
    grade: int | None
    set: str | None = None
    week: int | None = None


@dataclass(frozen=True, kw_only=True)
class TurtleEntry(_Entry):
    """With `frog` the puzzle has a function row, and `plain_cards` is what it takes without one, if that is proved."""

    game: ClassVar = "turtles"
    board: Board
    answer: Answer
    rivals: Rivals
    frog: bool = False
    plain_cards: int | None = None

    @property
    def proved(self) -> bool:
        return self.answer.proved


class Seat(NamedTuple):
    """One player of a layout, with the answer for that turtle alone. It has none if it needs the others' help."""

    turtle: Turtle
    grade: int | None
    answer: Answer | None


@dataclass(frozen=True, kw_only=True)
class TableEntry(_Entry):
    game: ClassVar = "table"
    layout: Layout
    seats: tuple[Seat, ...]
    schedule: tuple[Turn, ...]  # gets everyone home

    @property
    def proved(self) -> bool:
        return all(seat.answer.proved for seat in self.seats if seat.answer)


class Gap(NamedTuple):
    """The blank slot of a missing-tile puzzle, the tiles on offer, and the one that works."""

    slot: str
    choices: tuple[Tile, ...]
    tile: Tile


@dataclass(frozen=True, kw_only=True)
class NumberEntry(_Entry):
    game: ClassVar = "babbage"
    proved: ClassVar = True
    round: Round
    chain: Chain
    rivals: Rivals
    gap: Gap | None = None


Entry = TurtleEntry | TableEntry | NumberEntry
