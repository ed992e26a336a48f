"""The points that tables play differently, and the cards a player has."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from solver.errors import InputError
from solver.messages import Message, listed
from solver.turtles.rules.program import Card, Program

_Choice = TypeVar("_Choice", bound=StrEnum)


class Laser(StrEnum):
    BEAM = "beam"  # melts the first ice in line
    ADJACENT = "adjacent"  # melts only the cell ahead


class Bump(StrEnum):
    STAY = "stay"  # a blocked forward does nothing
    BUG = "bug"  # a blocked forward fails the program


@dataclass(frozen=True)
class Deck:
    """How many of each card there are for the two rows together. The default is one player's cards in the box."""

    forward: int = 18
    left: int = 8
    right: int = 8
    laser: int = 5
    frog: int = 5

    def __post_init__(self) -> None:
        for name, count in vars(self).items():
            if not isinstance(count, int) or count < 0:
                raise InputError(Message("deck.count", count=repr(count), card=Message(f"word.{name}")))

    def __str__(self) -> str:
        return "box" if self == BOX_DECK else ",".join(f"{card}={count}" for card, count in self.counts().items())

    def counts(self) -> dict[Card, int]:
        return dict(zip(Card, (self.forward, self.left, self.right, self.laser, self.frog), strict=True))

    def missing(self, program: Program) -> dict[Card, int]:
        """How many more of each card the program needs than the deck has."""
        return {card: program.count(card) - n for card, n in self.counts().items() if program.count(card) > n}

    def fits(self, program: Program) -> bool:
        return not self.missing(program)


BOX_DECK = Deck()


def _choice(kind: type[_Choice], value: str) -> _Choice:
    try:
        return kind(value)
    except ValueError:
        raise InputError(
            Message("rules.choice", setting=kind.__name__.lower(), choices=listed(kind, "or"), value=repr(value))
        ) from None


@dataclass(frozen=True, init=False)
class Rules:
    """The settings that an answer depends on. A deck of None is unlimited."""

    laser: Laser
    bump: Bump
    deck: Deck | None

    def __init__(self, laser: str = Laser.BEAM, bump: str = Bump.STAY, deck: Deck | None = None) -> None:
        if not isinstance(deck, Deck | None):
            raise InputError(Message("deck.type", value=repr(deck)))
        object.__setattr__(self, "laser", _choice(Laser, laser))
        object.__setattr__(self, "bump", _choice(Bump, bump))
        object.__setattr__(self, "deck", deck)

    def to_json(self) -> dict[str, str]:
        return {"laser": self.laser.value, "bump": self.bump.value, "deck": str(self.deck or "unlimited")}


def bump_free(rules: Rules) -> Rules:
    """These rules, for a player who may not bump."""
    return Rules(rules.laser, Bump.BUG, rules.deck)


def playable(rules: Rules) -> Rules:
    """These rules at a real table: no bumps, and one player's cards."""
    return Rules(rules.laser, Bump.BUG, rules.deck or BOX_DECK)


DEFAULT_RULES = Rules()
BOOKLET = Rules(Laser.BEAM, Bump.BUG)  # what a pack teaches. Par is the fewest cards under these rules
ANY_TABLE = Rules(Laser.ADJACENT, Bump.BUG)  # a program that wins under these wins under every setting
EVERY_TABLE = tuple(Rules(laser, bump) for laser in Laser for bump in Bump)
