"""Whether a request leaves room for the levels that it asks for."""

import itertools
from collections.abc import Collection, Iterable

from generator.packs.mixing import Slot, levels, wanted
from generator.packs.request import GRADES, Request
from solver.assumptions import assume
from solver.errors import InputError
from solver.messages import Message, joined, listed


def check_room(request: Request) -> None:
    """Refuse an option that leaves no room for a grade that is wanted, and name the grades that would work."""

    def unmet(slots: Iterable[Slot]) -> list[tuple[str, int, int]]:
        needs = (
            (option, grade, least)
            for (kind, grade), options in itertools.product(slots, request.by_tier)
            for option, least in kind.least(grade, options).items()
        )
        return [(option, grade, least) for option, grade, least in needs if (getattr(request, option) or least) < least]

    slots = wanted(request)
    if request.practise is not None and all(kind.game != "babbage" for kind, _ in slots):
        raise InputError(Message("pack.request.practise_game"))
    if request.jewels > 1 and all(kind.game != "turtles" for kind, _ in slots):
        raise InputError(Message("pack.request.jewels_game"))
    if not (faults := unmet(slots)):
        return
    option = faults[0][0]
    if working := [grade for grade in GRADES if not unmet((kind, grade) for kind, _ in slots)]:
        others = Message("pack.request.would_work", **_named(working))
    else:
        option, _, least = unmet((kind, GRADES[0]) for kind, _ in slots)[0]
        others = Message("pack.request.none_would_work", least=least)
    starved = {grade for name, grade, _ in faults if name == option}
    figures = {"option": Message(f"pack.option.{option}"), "value": getattr(request, option)}
    cause = Message("pack.request.too_small", others=others, **figures, **_named(starved))
    raise InputError(Message("pack.request.tiers_room", cause=cause) if request.tiers else cause)


def say_if_short(request: Request) -> None:
    """A course with fewer weeks than topics leaves out the highest levels."""
    if not (request.weeks and (slots := wanted(request))):
        return
    asked, met = levels(request), {(kind.game, grade) for kind, grade in slots}
    missed = {game: [grade for grade in grades if (game, grade) not in met] for game, grades in asked.items()}
    if names := [Message(f"pack.short.{game}", **_named(grades)) for game, grades in missed.items() if grades]:
        assume(Message("pack.short.note", missed=joined(names, "or"), n=sum(map(len, asked.values()))))


def _named(grades: Collection[int]) -> dict[str, object]:
    return {"n": len(grades), "levels": listed(sorted(grades))}
