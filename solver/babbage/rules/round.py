"""One player's round: a start number, a grid, the cards to complete and the lines to do it in."""

import functools
import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from solver.babbage.rules.grid import PRINTED_GRID, Grid
from solver.babbage.rules.numbers import LARGEST, check_number, parse_numbers, split_list
from solver.errors import InputError, LimitError
from solver.text import fold

FIRST_START = 55
DEFAULT_LINES = 5
EXTRA_LINES = 2
MAX_LINES = 12
MAX_PATRONS = 12


class Ability(StrEnum):
    NEAR = "near"
    DOUBLE = "double"
    SIGMA = "sigma"
    EXTRA_LINES = "extra-lines"
    BOTH = "both"
    JAM = "jam"
    ECHO = "echo"
    PRIVATE = "private"

    @classmethod
    def parse(cls, text: str) -> "Ability":
        try:
            return cls("-".join(fold(text).lower().replace("_", " ").replace("σ", "sigma").split()))
        except ValueError:
            raise InputError(f"abilities: {text[:40]!r} is unknown; the abilities are {', '.join(cls)}") from None


def parse_abilities(value: object) -> frozenset[Ability]:
    """Abilities, given as a list or as text such as `sigma, near`."""
    text = " ".join(map(str, value)) if isinstance(value, list | tuple | set | frozenset) else str(value)
    abilities = [Ability.parse(word) for word in split_list(re.sub(r"(?i)extra\s+lines", "extra-lines", text))]
    if repeated := [ability for ability in Ability if abilities.count(ability) > 1]:
        raise InputError(f"abilities: {repeated[0]} is given twice, and a player has each ability once")
    return frozenset(abilities)


class CardKind(StrEnum):
    PATRON = "patron"
    SUBROUTINE = "subroutine"
    PRIVATE = "private patron"


@dataclass(frozen=True)
class Card:
    """Something to complete, once. `copy` tells twins apart: patrons of one number, or the private patron's visits."""

    kind: CardKind
    number: int
    copy: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.number:02}"


@dataclass(frozen=True, kw_only=True)
class Round:
    """A round. `lines` is the count before `extra-lines` and `jammed`; `allowed_lines` is what may be written.

    `largest` and `exact_division` make the sums easier: no result may pass `largest`, and no division may leave a
    remainder. A private patron implies the ability `private`.
    """

    start: int = FIRST_START
    lines: int = DEFAULT_LINES
    patrons: tuple[int, ...] = ()
    subroutine: int | None = None
    abilities: frozenset[Ability] = frozenset()
    jammed: int = 0
    private_patron: int | None = None
    grid: Grid = PRINTED_GRID
    largest: int = LARGEST
    exact_division: bool = False
    name: str | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        abilities = set(parse_abilities(self.abilities))
        if self.private_patron is not None:
            abilities.add(Ability.PRIVATE)
        elif Ability.PRIVATE in abilities:
            raise InputError("private_patron: the ability private needs the number of the patron that was drawn")
        object.__setattr__(self, "abilities", frozenset(abilities))
        object.__setattr__(self, "patrons", parse_numbers("patrons", self.patrons))
        if not isinstance(self.grid, Grid):
            raise InputError('grid: expected a Grid, such as PRINTED_GRID.with_columns({"C": "+-17 */4"})')
        self._check_numbers()
        self._check_lines()

    def _check_numbers(self) -> None:
        if len(self.patrons) > MAX_PATRONS:
            raise LimitError(f"patrons: {len(self.patrons)} is more than the limit of {MAX_PATRONS}")
        check_number("largest", self.largest, low=1)
        check_number("start", self.start, high=self.largest)
        for patron in self.patrons:
            check_number("patrons", patron, high=self.largest)
        for name, number in (("subroutine", self.subroutine), ("private_patron", self.private_patron)):
            if number is not None:
                check_number(name, number, high=self.largest)

    def _check_lines(self) -> None:
        if isinstance(self.lines, int) and self.lines > MAX_LINES:
            raise LimitError(f"lines: {self.lines} is more than the limit of {MAX_LINES}")
        check_number("lines", self.lines, low=1, high=MAX_LINES)
        check_number("jammed", self.jammed, high=MAX_LINES)
        if self.allowed_lines > MAX_LINES:
            raise LimitError(f"lines: {self.allowed_lines}, with extra-lines, is more than the limit of {MAX_LINES}")

    @property
    def allowed_lines(self) -> int:
        return max(0, self.lines + EXTRA_LINES * (Ability.EXTRA_LINES in self.abilities) - self.jammed)

    @functools.cached_property
    def cards(self) -> tuple[Card, ...]:
        """The patrons in order, then the subroutine, then the private patron twice."""
        cards = [Card(CardKind.PATRON, n, self.patrons[:i].count(n)) for i, n in enumerate(self.patrons)]
        if self.subroutine is not None:
            cards.append(Card(CardKind.SUBROUTINE, self.subroutine))
        if self.private_patron is not None:
            cards += [Card(CardKind.PRIVATE, self.private_patron, copy) for copy in range(2)]
        return tuple(cards)

    def to_json(self) -> dict[str, Any]:
        """The fields of a round file, without the optional ones that have their default."""
        fields = {
            "name": self.name,
            "start": self.start,
            "lines": self.lines,
            "patrons": list(self.patrons),
            "subroutine": self.subroutine,
            "abilities": [ability.value for ability in Ability if ability in self.abilities] or None,
            "jammed": self.jammed or None,
            "private_patron": self.private_patron,
            "largest": self.largest if self.largest < LARGEST else None,
            "exact_division": self.exact_division or None,
            "grid": self.grid.to_json(),
        }
        return {key: value for key, value in fields.items() if value is not None}


@dataclass(frozen=True, kw_only=True)
class Box:
    """What a round has where it gives no `lines`, or no column A or B. `Box()` is frogmill's reading of the game."""

    grid: Grid = PRINTED_GRID
    lines: int = DEFAULT_LINES

    def __post_init__(self) -> None:
        Round(lines=self.lines)
        if dealt := [name for name in self.grid.columns if name not in PRINTED_GRID.columns]:
            raise InputError(f"column {dealt[0]}: a box holds only the printed columns, A and B")

    def to_json(self) -> dict[str, Any]:
        return {"lines": self.lines, "grid": self.grid.to_json()}


DEFAULT_BOX = Box()


def require_cards(round: Round) -> None:
    if not round.cards:
        raise InputError("patrons: there is no card to complete; give patrons or a subroutine")
