"""The cards still unplayed, packed into one integer so that a single subtraction checks them all.

There is a field for each card, and one for lefts and rights together. Above each sits a guard bit, which a count
that goes below zero borrows. With an unlimited deck the hand is `UNLIMITED` and never changes.
"""

from solver.turtles.search.kernels.toolchain.marks import inlined

FORWARD, TURN_LEFT, TURN_RIGHT, LASER, FROG, EITHER_TURN = range(6)
MOST = 511  # far more of one card than any optimal program holds
UNLIMITED = 0
_WIDTH = 10
_GUARDS = sum(MOST + 1 << _WIDTH * field for field in range(6))


def pack_hand(*counts: int) -> int:
    """The hand with these counts, in the order of the fields."""
    return _GUARDS + sum(min(count, MOST) << _WIDTH * field for field, count in enumerate(counts))


@inlined
def without(hand: int, field: int, count: int) -> int:
    return hand if hand == UNLIMITED else hand - (count << _WIDTH * field)


@inlined
def after_playing(hand: int, card: int) -> int:
    return without(without(hand, card, 1), EITHER_TURN, 1 if card in (TURN_LEFT, TURN_RIGHT) else 0)


@inlined
def is_overdrawn(hand: int) -> bool:
    return hand != UNLIMITED and hand & _GUARDS != _GUARDS


@inlined
def held(hand: int, field: int) -> int:
    return MOST if hand == UNLIMITED else hand >> _WIDTH * field & MOST


@inlined
def covers(hand: int, other: int) -> bool:
    """Whether the hand has at least as many of every card as the other."""
    return not is_overdrawn(hand - (other & ~_GUARDS))
