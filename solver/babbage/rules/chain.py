"""A chain: the lines that a player writes in a round, what they earn, and what else may be demanded of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from solver.babbage.rules.grid import BONUS
from solver.babbage.rules.round import Card
from solver.babbage.rules.tiles import Move

Weights = Mapping[Card, int]  # the points for each card
DEFAULT_WEIGHT = 1
RANK_SCALE = 64  # more than any bonus, count of cards or count of lines, so that a rank packs into one integer


def are_twins(first: Card, second: Card, weights: Weights | None) -> bool:
    """Whether it makes no difference which of two cards is completed."""
    worth = [(weights or {}).get(card, DEFAULT_WEIGHT) for card in (first, second)]
    return first.number == second.number and first.kind == second.kind and worth[0] == worth[1]


@dataclass(frozen=True)
class Line:
    """One line of a chain. `tile` is the slot, such as `A3`; with `sigma` the move is made twice."""

    tile: str
    move: Move
    result: int
    completes: Card | None = None
    sigma: bool = False

    def __str__(self) -> str:
        """The line as the sheet has it: `A3 + 60`."""
        return f"{self.tile} {self.move.operation} {self.result:02}{' sigma' * self.sigma}"

    @property
    def near(self) -> bool:
        return self.completes is not None and self.completes.number != self.result

    @property
    def bonus(self) -> int:
        return BONUS[self.tile[0]] if self.completes else 0

    def to_json(self) -> dict[str, Any]:
        return {
            "tile": self.tile,
            "move": str(self.move),
            "result": self.result,
            "completes": self.completes and f"{self.completes.kind} {self.completes.number}",
            "bonus": self.bonus,
            "sigma": self.sigma,
            "near": self.near,
        }


@dataclass(frozen=True)
class Chain:
    """The lines written so far, from a start number."""

    start: int
    lines: tuple[Line, ...] = ()

    def __str__(self) -> str:
        return ", ".join(map(str, self.lines))

    def then(self, line: Line) -> "Chain":
        return Chain(self.start, (*self.lines, line))

    @property
    def end(self) -> int:
        return self.lines[-1].result if self.lines else self.start

    @property
    def completed(self) -> tuple[Card, ...]:
        return tuple(line.completes for line in self.lines if line.completes)

    @property
    def cards(self) -> int:
        return len(self.completed)

    @property
    def bonus(self) -> int:
        return sum(line.bonus for line in self.lines)

    def points(self, weights: Weights) -> int:
        return self.bonus + sum(weights.get(card, DEFAULT_WEIGHT) for card in self.completed)

    def rank(self, weights: Weights | None = None) -> tuple[int, int, int]:
        """Greater is better: cards, bonus, few lines. With weights: points, cards, few lines."""
        if weights is None:
            return self.cards, self.bonus, -len(self.lines)
        return self.points(weights), self.cards, -len(self.lines)

    def to_json(self, weights: Weights | None = None) -> dict[str, Any]:
        points = {} if weights is None else {"points": self.points(weights)}
        chain = [line.to_json() for line in self.lines]
        return {"cards": self.cards, "bonus": self.bonus, "lines": len(self.lines), **points, "chain": chain}


@dataclass(frozen=True)
class Demands:
    """Side conditions in the terms of one round. A chain uses at least one slot from each group in `use`."""

    each_once: bool = False
    use: tuple[tuple[str, ...], ...] = ()
    avoid: tuple[str, ...] = ()
    order: tuple[Card, ...] = ()
    end: int | None = None

    @property
    def span_lines(self) -> bool:
        """Whether they tie one line to another, which the dynamic program cannot follow."""
        return bool(self.each_once or self.use or self.order)

    @property
    def allow_trailing(self) -> bool:
        """Whether a line after the last card can serve a purpose."""
        return bool(self.use) or self.end is not None

    def met_by(self, chain: Chain) -> bool:
        slots = {line.tile for line in chain.lines}
        return (
            (not self.each_once or len(slots) == len(chain.lines))
            and all(slots.intersection(group) for group in self.use)
            and slots.isdisjoint(self.avoid)
            and tuple(card for card in chain.completed if card in self.order) == self.order
            and self.end in (None, chain.end)
        )
