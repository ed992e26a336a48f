"""The six grades of number puzzle. `proof` proves what a row promises, and `builders` make rounds that keep it."""

from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, NamedTuple

from generator.tiers import CORE, STRETCH, SUPPORT, tier_named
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
    `blanks` are the moves and the results that a `fill` question leaves out. `easy_range` is the largest number of a
    tier whose sums are kept easy.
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
    tier: str = CORE
    easy_range: int | None = None

    @property
    def ceiling(self) -> Shape:
        """The most cards on the table, and lines in the answer, that a user's own round may have."""
        return _CEILINGS.get(self.number, Shape(6, 7)) if self.tier == CORE else self.shapes[-1]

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
_CEILINGS = {1: Shape(1, 3), 2: Shape(2, 5)}
_EASY = {"easy_range": 20, "blanks": (2, 0)}
# How each tier differs from the core. No support row fits a core round of a lower grade, which it would then outrank.
_CHANGES: dict[str, dict[int, dict[str, Any]]] = {
    SUPPORT: {
        1: _EASY | {"blanks": (1, 0)},
        2: _EASY | {"shapes": (Shape(2, 2), Shape(2, 3))},
        3: _EASY | {"shapes": (Shape(3, 3),)},
        4: _EASY | {"shapes": (Shape(2, 3),)},
        5: _EASY | {"shapes": (Shape(3, 4),)},
        6: _EASY | {"shapes": (Shape(2, 3), Shape(3, 4)), "columns": "C", "planning": False},
    },
    CORE: {},
    STRETCH: {
        1: {"shapes": (Shape(1, 3),), "blanks": (3, 0), "least_range": 16},
        2: {"shapes": (Shape(2, 5),), "blanks": (4, 1), "least_range": 20},
        3: {"shapes": (Shape(4, 6),), "blanks": (4, 2)},
        4: {"shapes": (Shape(5, 6),), "blanks": (4, 3), "least_range": 15},
        5: {"shapes": (Shape(6, 7),), "blanks": (5, 3), "least_range": 20},
        6: {"shapes": (Shape(6, 7),), "blanks": (5, 3), "least_range": 30},
    },
}


def grade_numbered(number: int, tier: str | None = None) -> Grade:
    check_number("grade", number, low=1, high=len(GRADES))
    name = tier_named(tier)
    return replace(GRADES[number], tier=name, **_CHANGES[name].get(number, {}))
