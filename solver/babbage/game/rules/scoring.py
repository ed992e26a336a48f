"""What things are worth: subroutines, a patron's influence, and the majorities at the end."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from solver.babbage.game.rules.deal import Patron
from solver.babbage.rules.round import Ability, Card, CardKind

SUBROUTINE_POINTS = (2, 2, 4, 8)
MAJORITY_POINTS = (9, 4)
LATE_POINTS = 1
MAX_DEBUGS = 2

Marks = tuple[str, ...]
Offer = tuple[Marks, frozenset[Ability]]  # marks, and the abilities that taking them uses up


class Reason(StrEnum):
    SUBROUTINE = "subroutine"
    BONUS = "bonus"
    LATE = "late"  # at a patron with no influence left
    DEBUG = "debug"


@dataclass(frozen=True)
class Award:
    reason: Reason
    points: int


def usable_at(card: Card, abilities: frozenset[Ability]) -> frozenset[Ability]:
    """A private patron gives each influence once, so `both` and `echo` do nothing there."""
    return abilities - {Ability.BOTH, Ability.ECHO} if card.kind is CardKind.PRIVATE else abilities


def offers(patron: Patron, taken: Sequence[Marks], abilities: Collection[Ability]) -> list[Offer]:
    """The marks that a patron may give, after earlier visits that took `taken`. No marks means LATE_POINTS."""
    gone = {mark for marks in taken for mark in marks}
    left = [influence for influence in patron.influences if influence not in gone]
    if len(taken) > 1 or not left:
        return [((), frozenset())]
    single: list[Offer] = [((influence,), frozenset()) for influence in left]
    if not taken and Ability.BOTH in abilities:
        single.append((patron.influences, frozenset([Ability.BOTH])))
    if taken and Ability.ECHO in abilities:
        single.append((tuple(gone), frozenset([Ability.ECHO])))
    if Ability.DOUBLE not in abilities:
        return single
    return single + [((*marks, twice), used | {Ability.DOUBLE}) for marks, used in single for twice in marks]


def majority_points(counts: Sequence[int]) -> tuple[int, ...]:
    """Each player's points for one influence. Tied players add the places they span and split them, rounding down."""

    def share(count: int) -> int:
        ahead, tied = sum(other > count for other in counts), counts.count(count)
        return sum(MAJORITY_POINTS[ahead : ahead + tied]) // tied

    return tuple(share(count) if count else 0 for count in counts)
