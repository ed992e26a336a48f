"""What can be said about a table in plain words. Every fact is proved before it is made."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from solver.turtles.board import Cell, Terrain, Turtle
from solver.turtles.program import Program
from solver.turtles.wording import TILE_NAMES
from solver.wording import listed


class FactKind(StrEnum):
    WAIT = "wait"
    MAKE_WAY = "make-way"
    HELP = "help"
    STRANDS = "strands"
    WALLED_IN = "walled-in"
    STUCK = "stuck"
    JAM = "jam"
    CONFLICT = "conflict"
    OTHER_MODE = "other-mode"
    REMOVE = "remove"


_SENTENCES = {
    FactKind.WAIT: "{turtles} must wait for {others}.",
    FactKind.MAKE_WAY: "{turtles} must make way for each other.",
    FactKind.HELP: "{turtles} cannot get home alone, and must wait for help from {others}.",
    FactKind.STRANDS: "A shortest route for {turtles}, {program}, would strand {others}.",
    FactKind.WALLED_IN: "Stone walls cut {turtles} off from the jewel.",
    FactKind.STUCK: "{turtles} cannot get to the jewel, whatever anyone does.",
    FactKind.JAM: "{turtles} cannot get out of each other's way.",
    FactKind.CONFLICT: "{turtles} cannot {all} get home.",
    FactKind.OTHER_MODE: "With one or three cards a turn they could, because a turtle can then stop on the way.",
    FactKind.REMOVE: "Take away the {tile} at {cell} and everyone can get home.",
}


def names(turtles: Sequence[Turtle]) -> str:
    """Such as `Dot, Pi and Beep`."""
    return listed([turtle.label for turtle in turtles])


@dataclass(frozen=True)
class Fact:
    """Something true of `turtles`. Empty `others` stands for some other turtle, with no single one to name."""

    kind: FactKind
    turtles: tuple[Turtle, ...] = ()
    others: tuple[Turtle, ...] = ()
    cell: Cell | None = None
    program: Program | None = None

    def sentence(self, layout: Terrain) -> str:
        return _SENTENCES[self.kind].format(
            turtles=names(self.turtles),
            others=names(self.others) or "another turtle",
            all="both" if len(self.turtles) == 2 else "all",
            program=self.program and self.program.main,
            tile=self.cell and TILE_NAMES[layout.tile(self.cell)],
            cell=self.cell and layout.cell_name(self.cell),
        )

    def to_json(self, layout: Terrain) -> dict[str, Any]:
        return {
            "kind": self.kind.value,
            "turtles": [turtle.label for turtle in self.turtles],
            "others": [turtle.label for turtle in self.others],
            "cell": self.cell and list(self.cell),
            "cell_name": self.cell and layout.cell_name(self.cell),
            "tile": self.cell and layout.tile(self.cell).name.lower(),
            "program": self.program and self.program.main,
            "text": self.sentence(layout),
        }
