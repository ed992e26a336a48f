"""What each turtle grade promises."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any

from generator.tiers import CORE, STRETCH, SUPPORT, TIERS, tier_named
from solver.errors import InputError
from solver.messages import Message
from solver.turtles.questions.question import Task
from solver.turtles.rules.board import MAX_SIDE, Tile

_STONE, _ICE, _CRATE = Tile.STONE, Tile.ICE, Tile.CRATE
# The lowest and highest par with one to four jewels. It takes a long route to make the order of two matter.
_BANDS = {
    SUPPORT: {
        1: ((3, 5), (4, 6), (6, 8), (8, 11)),
        2: ((4, 6), (6, 8), (8, 10), (10, 12)),
        3: ((6, 8), (7, 10), (10, 13), (11, 15)),
        4: ((5, 8), (7, 11), (9, 13), (11, 15)),
        5: ((7, 8), (7, 8), (7, 9), (7, 9)),
        6: ((7, 9), (7, 10), (7, 10), (8, 11)),
    },
    CORE: {
        1: ((2, 8), (4, 11), (6, 14), (8, 17)),
        2: ((5, 11), (7, 14), (9, 17), (11, 20)),
        3: ((9, 16), (11, 23), (13, 24), (15, 25)),
        4: ((11, 20), (13, 25), (15, 26), (17, 27)),
        5: ((7, 11), (7, 12), (7, 13), (7, 14)),
        6: ((11, 16), (11, 17), (11, 18), (11, 19)),
    },
    STRETCH: {
        1: ((9, 12), (11, 13), (13, 15), (15, 17)),
        2: ((12, 14), (13, 15), (16, 18), (18, 21)),
        3: ((17, 20), (23, 26), (24, 27), (25, 28)),
        4: ((18, 22), (23, 26), (25, 28), (26, 29)),
        5: ((12, 14), (11, 14), (11, 14), (12, 15)),
        6: ((14, 16), (14, 16), (14, 16), (14, 16)),
    },
}


@dataclass(frozen=True)
class Grade:
    """One row of the grade table: a grade in one tier.

    The board cannot be solved without melting or pushing the ice or crates in `needs`, and stone in `needs` adds a
    `detour` of so many cards. With a `saving`, par counts the frog, which saves at least so many cards.
    """

    number: int
    idea: str
    promise: str
    par: range
    tiles: tuple[Tile, ...]  # what generated boards may have, unless a designer says otherwise
    needs: tuple[Tile, ...] = ()
    saving: int = 0
    trap_from: int | None = None  # generated one-jewel boards of this par or more have a push that ruins them
    tier: str = CORE
    detour: int = 4
    roundabout: bool = False  # whether the stone of a generated one-jewel board adds squares, and not only turns
    side: int = MAX_SIDE  # of generated boards, unless a designer says otherwise
    least_side: int = 0  # of a square board with room for this par, where that is known
    order: bool = False  # whether a generated board's nearest jewel is not the one to go for first
    gaps: int = 2  # in a program to fill

    @property
    def frog(self) -> bool:
        return self.saving > 0

    def has(self, task: Task | None) -> bool:
        return self.frog or task is not Task.SHORTEN

    def band(self, jewels: int) -> range:
        """The pars of boards with so many jewels."""
        return self.par if jewels == 1 else _band(self.tier, self.number, jewels)

    def needs_trap(self, par: int) -> bool:
        return self.trap_from is not None and par >= self.trap_from


def _band(tier: str, number: int, jewels: int) -> range:
    lowest, highest = _BANDS[tier][number][jewels - 1]
    return range(lowest, highest + 1)


_ALL = (_STONE, _ICE, _CRATE)
_CORE: dict[int, dict[str, Any]] = {
    1: {"tiles": (), "gaps": 1},
    2: {"tiles": (_ICE,), "needs": (_ICE,)},
    3: {"tiles": (_STONE, _ICE), "needs": (_STONE,), "order": True},
    4: {"tiles": _ALL, "needs": (_CRATE,), "order": True, "trap_from": 15, "gaps": 3},
    5: {"tiles": _ALL, "saving": 4, "order": True},
    6: {"tiles": _ALL, "needs": (_ICE, _CRATE), "saving": 6, "order": True, "gaps": 3},
}
# How each tier differs from the core. No frog saves less than in grade 5, or a bare ID would open with a plain par.
_CHANGES: dict[str, dict[int, dict[str, Any]]] = {
    SUPPORT: {
        1: {"side": 5},
        2: {"side": 4, "gaps": 1},
        3: {"side": 4, "gaps": 1, "order": False, "tiles": (_STONE,), "detour": 2, "roundabout": True},
        4: {"side": 5, "gaps": 1, "order": False, "tiles": (_STONE, _CRATE), "trap_from": None},
        5: {"side": 5, "least_side": 4, "gaps": 1, "order": False, "tiles": (_STONE,)},
        6: {"side": 5, "least_side": 4, "gaps": 2, "order": False, "saving": 4},
    },
    CORE: {},
    STRETCH: {
        1: {"least_side": 5, "gaps": 2},
        2: {"least_side": 5, "gaps": 3},
        3: {"least_side": 5, "gaps": 3, "detour": 6, "roundabout": True},
        4: {"least_side": 6},
        5: {"least_side": 5, "gaps": 3, "saving": 6},
        6: {"least_side": 7, "trap_from": 0},
    },
}


def _row(tier: str, number: int) -> Grade:
    fields = _CORE[number] | _CHANGES[tier].get(number, {})
    row = Grade(number, Message(f"skill.turtles.{number}"), "", _band(tier, number, 1), tier=tier, **fields)
    return replace(row, promise=Message(f"promise.{number}", cards=row.saving or row.detour))


ROWS = {tier: {number: _row(tier, number) for number in _CORE} for tier in _CHANGES}
GRADES: Mapping[int, Grade] = MappingProxyType(ROWS[CORE])


def grade_numbered(number: int, tier: str | None = None) -> Grade:
    if number not in GRADES:
        raise InputError(Message("grading.no_such", most=len(GRADES), grade=repr(number)))
    return ROWS[tier_named(tier)][number]


def between_tiers(grade: Grade, jewels: int) -> range:
    """The pars of the core that neither other tier has, so that the three are in order side by side."""
    support, core, stretch = (_band(tier, grade.number, jewels) for tier in TIERS)
    return range(max(core.start, support.stop), min(core.stop, stretch.start))


def span(numbers: range) -> str:
    return Message("join.span", first=numbers[0], last=numbers[-1]) if len(numbers) > 1 else str(numbers[0])
