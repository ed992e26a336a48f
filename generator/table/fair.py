"""A layout with a proved grade and par for each player."""

from dataclasses import dataclass
from typing import Any

from solver.turtles.board import Layout, Turtle
from solver.turtles.notation import board_id, board_text
from solver.turtles.program import Program
from solver.turtles.records import board_record
from solver.turtles.table.game import Mode, Turn


@dataclass(frozen=True)
class Seat:
    """One player's puzzle. Its grade and par are those of the board with the other turtles and jewels taken off."""

    turtle: Turtle
    grade: int
    answer: Program

    @property
    def par(self) -> int:
        return self.answer.cards

    def to_json(self) -> dict[str, Any]:
        return Turn(self.turtle, self.answer).to_json() | {"grade": self.grade, "par": self.par}


@dataclass(frozen=True)
class FairLayout:
    """Each seat's answer wins without a bump, under any rules and whoever has gone home before."""

    layout: Layout
    seats: tuple[Seat, ...]

    @property
    def id(self) -> str:
        return board_id(self.layout)

    @property
    def grade(self) -> int:
        """The highest of the seats' grades."""
        return max(seat.grade for seat in self.seats)

    @property
    def difficulty(self) -> int:
        """What layouts of the same grades are ordered by: the seats' pars together."""
        return sum(seat.par for seat in self.seats)

    @property
    def mode(self) -> Mode:
        """The mode that `schedule` is played in."""
        return Mode.FROG if any(seat.answer.function for seat in self.seats) else Mode.PROGRAM

    @property
    def schedule(self) -> tuple[Turn, ...]:
        return tuple(Turn(seat.turtle, seat.answer) for seat in self.seats)

    def to_text(self) -> str:
        """The layout as it is saved in a file, under comments that give no answer away."""
        notes = (f"// {seat.turtle.label}: grade {seat.grade}, par {seat.par}\n" for seat in self.seats)
        return "".join(notes) + board_text(self.layout)

    def to_json(self) -> dict[str, Any]:
        return board_record(self.layout) | {
            "grade": self.grade,
            "par": max(seat.par for seat in self.seats if seat.grade == self.grade),
            "seats": [seat.to_json() for seat in self.seats],
            "mode": self.mode.value,
            "schedule": [turn.to_json() for turn in self.schedule],
        }
