"""The six grades of number puzzle. `proof` proves what a row promises, and `builders` make rounds that keep it."""

from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from solver.babbage.rules.numbers import check_number
from solver.babbage.rules.round import Ability
from solver.messages import listed

CHAIN_ABILITIES = (Ability.NEAR, Ability.SIGMA)  # the others only add lines or cards, or change the scoring


class Shape(NamedTuple):
    """The size of an answer."""

    cards: int
    lines: int


@dataclass(frozen=True)
class Grade:
    """What a puzzle of one grade is proved to need. Something is needed if fewer cards can be completed without it.

    `shapes` are the sizes of generated answers, smallest first, and the sheet has `spare_lines` more. `columns` are the
    new columns, each of them needed. With `planning` the best chain is unique, and always taking the nearest card
    fails. With `ability` one is needed. `least_range` is the lowest largest number that leaves room for all this.
    `blanks` are the moves and the results that a `fill` question leaves out.
    """

    number: int
    idea: str
    shapes: tuple[Shape, ...]
    columns: str = ""
    planning: bool = False
    ability: bool = False
    spare_lines: int = 0
    least_range: int = 10
    blanks: tuple[int, int] = (2, 0)

    @property
    def promise(self) -> str:
        cards, lines = ("-".join(map(str, sorted(set(sizes)))) for sizes in zip(*self.shapes, strict=True))
        needs = [*self.columns, *["an ability"] * self.ability]
        size = f"{cards} card{'s' * (cards != '1')} in {lines} lines"
        return f"{size}; needs {listed(needs)}" if needs else f"{size} on the printed tiles"


_TABLE = (
    Grade(1, "One number", (Shape(1, 2),), spare_lines=1),
    Grade(2, "Two numbers", (Shape(2, 3), Shape(2, 4)), spare_lines=1, blanks=(3, 0)),
    Grade(3, "New tiles", (Shape(3, 4), Shape(3, 5)), "C", blanks=(3, 1)),
    Grade(4, "Planning the order", (Shape(3, 4), Shape(4, 5)), "CD", planning=True, blanks=(3, 2)),
    Grade(5, "The whole grid", (Shape(4, 5), Shape(5, 6)), "CDE", planning=True, least_range=12, blanks=(4, 2)),
    Grade(
        6,
        "Special abilities",
        (Shape(4, 5), Shape(5, 6)),
        "CDE",
        planning=True,
        ability=True,
        least_range=15,
        blanks=(4, 3),
    ),
)
GRADES = MappingProxyType({grade.number: grade for grade in _TABLE})
# The most cards on the table, and lines in the answer, that a user's own round may have and still be of each grade.
CEILINGS = dict.fromkeys(GRADES, Shape(6, 7)) | {1: Shape(1, 3), 2: Shape(2, 5)}


def grade_numbered(number: int) -> Grade:
    check_number("grade", number, low=1, high=len(GRADES))
    return GRADES[number]
