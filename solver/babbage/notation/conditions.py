"""Side conditions and points for each card as people name them, put into the terms of one round."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from solver.babbage.rules.chain import DEFAULT_WEIGHT, Demands, Weights
from solver.babbage.rules.grid import SLOTS, split_tiles
from solver.babbage.rules.numbers import check_number, in_field, parse_number, split_list
from solver.babbage.rules.round import Card, CardKind, Round
from solver.babbage.rules.tiles import Tile
from solver.errors import InputError, cause_of
from solver.messages import Message
from solver.text import fold

MAX_WEIGHT = 1000

CardName = Card | int | str  # 60, "60", "patron", "subroutine" or "private"
NamedWeights = str | Mapping[Any, int]  # "60=3, subroutine=4", or points by CardName

CARD_WORDS = {"subroutine": CardKind.SUBROUTINE, "private": CardKind.PRIVATE, "patron": CardKind.PATRON}
_KINDS = CARD_WORDS | {"patrons": CardKind.PATRON}


def _cards_named(field: str, name: CardName, round: Round) -> list[Card]:
    if isinstance(name, Card):
        found = [card for card in round.cards if card == name]
    else:
        word = fold(str(name)).strip().lower()
        found = [card for card in round.cards if word in (str(card.number), f"{card.number:02}")]
        found += [card for card in round.cards if card.kind == _KINDS.get(word)]
    if not found:
        raise InputError(in_field(field, Message("chain.conditions.no_card", text=repr(str(name)[:40]))))
    return found


def _slots_named(field: str, name: str, round: Round) -> tuple[str, ...]:
    word = fold(name).strip().upper()
    if word in SLOTS or len(word) == 1:
        slots = tuple(slot for slot, _ in round.grid.items() if slot.startswith(word))
    else:
        try:
            face = Tile.parse(name)
        except InputError as error:
            raise InputError(in_field(field, Message("chain.conditions.or_a_slot", cause=cause_of(error)))) from None
        slots = tuple(slot for slot, tile in round.grid.items() if tile == face)
    if not slots:
        raise InputError(
            in_field(field, Message("chain.conditions.no_tile", text=word if word in SLOTS else name[:40]))
        )
    return slots


def weights_for(round: Round, weights: NamedWeights | None) -> Weights | None:
    """The points for every card of the round. Where two names cover one card, the later counts."""
    if weights is None:
        return None
    if isinstance(weights, str):
        items = [item.partition("=") for item in split_list(re.sub(r"\s*[=:]\s*", "=", fold(weights)))]
        if not all(sign for _, sign, _ in items):
            raise InputError(in_field("weights", Message("chain.conditions.weights")))
        weights = {name: parse_number("weights", points) for name, _, points in items}
    points_for = dict.fromkeys(round.cards, DEFAULT_WEIGHT)
    for name, points in weights.items():
        check_number("weights", points, high=MAX_WEIGHT)
        points_for |= dict.fromkeys(_cards_named("weights", name, round), points)
    return points_for


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """Side conditions on a chain.

    `use` and `avoid` name tiles by slot (`C2`), column (`C`) or face (`swap`). The cards in `order` must all be
    completed, in that order; others may come between. Each of the three is a list, or text such as `"C2, swap"`.
    """

    each_once: bool = False
    use: Sequence[str] = ()
    avoid: Sequence[str] = ()
    order: Sequence[int | str] = ()
    end: int | None = None

    def __post_init__(self) -> None:
        for name, split in (("use", split_tiles), ("avoid", split_tiles), ("order", split_list)):
            value = getattr(self, name)
            object.__setattr__(self, name, tuple(split(value) if isinstance(value, str) else value))
        if self.end is not None:
            check_number("end", self.end)

    def demands(self, round: Round) -> Demands:
        order: list[Card] = []
        for name in self.order:
            left = [card for card in _cards_named("order", name, round) if card not in order]
            if not left:
                raise InputError(in_field("order", Message("chain.conditions.too_often", card=name)))
            order.append(left[0])
        use = tuple(dict.fromkeys(_slots_named("use", name, round) for name in self.use))
        avoid = tuple(sorted({slot for name in self.avoid for slot in _slots_named("avoid", name, round)}))
        return Demands(self.each_once, use, avoid, tuple(order), self.end)


NO_CONDITIONS = Conditions()
