"""The three versions of a level, for a class of mixed ability."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any

from solver.errors import BudgetError, InputError
from solver.messages import Message, listed

SUPPORT, CORE, STRETCH = "support", "core", "stretch"
TIERS = (SUPPORT, CORE, STRETCH)
SHAPES = dict(zip(TIERS, ("circle", "triangle", "square"), strict=True))  # all that a child sees of a tier
_difficulty = attrgetter("difficulty")


def tier_named(name: str | None) -> str:
    """A grade with no tier is its core."""
    if name is not None and name not in TIERS:
        raise InputError(Message("generate.tier", tiers=listed(TIERS, "or"), text=repr(name)[:40]))
    return name or CORE


def tier_field(tier: str | None) -> dict[str, str]:
    """For a puzzle's record, which names a tier only if it has one."""
    return {"tier": tier} if tier else {}


def in_tier(grade: int, tier: str | None) -> str:
    """A grade's number, and its tier if that is not the usual one."""
    return str(grade) if tier_named(tier) == CORE else f"{grade} ({tier})"


def nearest_form(
    generate: Callable[..., list[Any]],
    tier: str | None,
    count: int,
    *,
    exclude: Iterable[Any] = (),
    on_progress: Callable[[Any], None] = lambda puzzle: None,
    **run: Any,
) -> list[dict[str, Any]]:
    """The records of a tier's puzzles for a pack, easiest first.

    Where the options leave the tier too little room, the rest are the easier or the harder half of an untiered run.
    """
    found: list[Any] = []
    known = list(exclude)

    def keep(puzzle: Any) -> None:
        found.append(puzzle)
        on_progress(puzzle)

    try:
        generate(count, tier=tier, exclude=known, on_progress=keep, **run)
    except (BudgetError, InputError):
        if tier is None:
            raise
        short, core, shortfall = count - len(found), list[Any](), None
        try:
            generate(2 * short, exclude=known + found, on_progress=core.append, **run)
        except BudgetError as error:
            shortfall = error
        for puzzle in sorted(core, key=_difficulty, reverse=tier == STRETCH)[:short]:
            keep(puzzle)
        if shortfall and len(found) < count:
            raise shortfall from None
    return [puzzle.to_json() | tier_field(tier) for puzzle in sorted(found, key=_difficulty)]
