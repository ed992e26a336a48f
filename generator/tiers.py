"""The three versions of a level, for a class of mixed ability."""

from solver.errors import InputError
from solver.messages import Message, listed

SUPPORT, CORE, STRETCH = "support", "core", "stretch"
TIERS = (SUPPORT, CORE, STRETCH)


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
