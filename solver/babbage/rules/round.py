"""One player's round: a start number, a grid, the cards to complete and the lines to do it in."""

import functools
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from solver.babbage.rules.grid import PRINTED_GRID, Grid, in_column
from solver.babbage.rules.numbers import (
    LARGEST,
    check_number,
    in_field,
    parse_number,
    parse_numbers,
    parse_span,
    split_list,
)
from solver.display import Shown
from solver.errors import InputError, LimitError
from solver.messages import Message, joined
from solver.text import fold

FIRST_START = 55
ROUNDS = 4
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
            cause = Message("round.unknown_ability", text=repr(text[:40]), abilities=joined(cls))
            raise InputError(in_field("abilities", cause)) from None


def ability_name(ability: str) -> Message:
    return Message(f"round.ability.{ability}")


def parse_abilities(value: object) -> frozenset[Ability]:
    """Abilities, given as a list or as text such as `sigma, near`."""
    text = " ".join(map(str, value)) if isinstance(value, list | tuple | set | frozenset) else str(value)
    abilities = [Ability.parse(word) for word in split_list(re.sub(r"(?i)extra\s+lines", "extra-lines", text))]
    if repeated := [ability for ability in Ability if abilities.count(ability) > 1]:
        raise InputError(in_field("abilities", Message("round.ability_twice", ability=ability_name(repeated[0]))))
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
class Round(Shown):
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
            raise InputError(in_field("private_patron", Message("round.no_private_patron")))
        object.__setattr__(self, "abilities", frozenset(abilities))
        object.__setattr__(self, "patrons", parse_numbers("patrons", self.patrons))
        if not isinstance(self.grid, Grid):
            example = 'PRINTED_GRID.with_columns({"C": "+-17 */4"})'
            raise InputError(in_field("grid", Message("round.not_a_grid", example=example)))
        self._check_numbers()
        self._check_lines()

    def _check_numbers(self) -> None:
        if len(self.patrons) > MAX_PATRONS:
            raise LimitError(in_field("patrons", Message("number.too_many", n=len(self.patrons), most=MAX_PATRONS)))
        check_number("largest", self.largest, low=1)
        check_number("start", self.start, high=self.largest)
        patrons = (("patrons", patron) for patron in self.patrons)
        for name, number in (*patrons, ("subroutine", self.subroutine), ("private_patron", self.private_patron)):
            if number is not None:
                check_number(name, number, high=self.largest)

    def _check_lines(self) -> None:
        if isinstance(self.lines, int) and self.lines > MAX_LINES:
            raise LimitError(in_field("lines", Message("number.too_many", n=self.lines, most=MAX_LINES)))
        check_number("lines", self.lines, low=1, high=MAX_LINES)
        check_number("jammed", self.jammed, high=MAX_LINES)
        if self.allowed_lines > MAX_LINES:
            raise LimitError(in_field("lines", Message("round.too_many_lines", n=self.allowed_lines, most=MAX_LINES)))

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

    def _gist(self) -> str:
        facts = [f"start {self.start:02}", f"{self.allowed_lines} lines", *map(str, dict.fromkeys(self.cards))]
        return f"{self.name!r} " * bool(self.name) + ", ".join([*facts, *sorted(self.abilities)])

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
    """What a round has where it gives no `lines`, or no column A or B. `Box()` is frogmill's reading of the game.

    In a whole game `lines` is round 1's, and `later_lines` has those of rounds 2, 3 and 4 where they differ from it.
    """

    grid: Grid = PRINTED_GRID
    lines: int = DEFAULT_LINES
    later_lines: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if len(self.lines_by_round) != ROUNDS:
            raise InputError(in_field("lines", Message("game.deal.lines", n=ROUNDS)))
        for lines in self.lines_by_round:
            Round(lines=lines)
        object.__setattr__(self, "later_lines", tuple(self.later_lines) if len(set(self.lines_by_round)) > 1 else ())
        if dealt := [name for name in self.grid.columns if name not in PRINTED_GRID.columns]:
            raise InputError(in_column(dealt[0], Message("grid.not_printed")))

    @property
    def lines_by_round(self) -> tuple[int, ...]:
        return (self.lines, *self.later_lines) if self.later_lines else (self.lines,) * ROUNDS

    def with_lines(self, lines: int | str | Sequence[int]) -> "Box":
        """The box with one number of lines, or one for each round. `5-7` goes evenly from 5 to 7: 5, 6, 7, 7."""
        if ends := parse_span(lines):
            lines = [ends[0] + math.ceil((ends[1] - ends[0]) * step / (ROUNDS - 1)) for step in range(ROUNDS)]
        first, *later = parse_numbers("lines", lines) or [parse_number("lines", lines)]
        return Box(grid=self.grid, lines=first, later_lines=tuple(later))

    def to_json(self) -> dict[str, Any]:
        by_round = {"lines_by_round": list(self.lines_by_round)} if self.later_lines else {}
        return {"lines": self.lines, **by_round, "grid": self.grid.to_json()}


DEFAULT_BOX = Box()


def require_cards(round: Round) -> None:
    if not round.cards:
        raise InputError(in_field("patrons", Message("round.no_card")))
