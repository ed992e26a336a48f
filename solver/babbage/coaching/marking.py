"""Marking a written chain as the game does: the tiles and signs are kept, and the results worked out again."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from solver.babbage.notation.chain_text import WrittenLine
from solver.babbage.notation.ids import round_id
from solver.babbage.rules.chain import Chain, Line, Weights, are_twins
from solver.babbage.rules.referee import claims, has_near, replay, result_of
from solver.babbage.rules.round import Ability, Card, Round
from solver.babbage.rules.tiles import Move, Operation
from solver.errors import InputError
from solver.messages import Message

DEBUG_PENALTY = 3


@dataclass(frozen=True)
class MarkedLine:
    """A written line worked out again. `result` is None if the line is skipped.

    `fault` is the line's own mistake. A line that only carries on from an earlier mistake has none.
    """

    written: WrittenLine
    move: Move | None
    sigma: bool
    result: int | None
    fault: Message | None

    def to_json(self) -> dict[str, Any]:
        move = self.move and str(self.move)
        return {"written": str(self.written), "move": move, "result": self.result, "fault": self.fault}


@dataclass(frozen=True)
class Marking:
    """`chain` is what counts without a debug: the lines that are not skipped.

    `debugged` is the best that a debug can make of it, for DEBUG_PENALTY points, or None where there is nothing to
    rewrite. Wherever the player could choose a card, the choice is the best one.
    """

    round: Round
    lines: tuple[MarkedLine, ...]
    chain: Chain
    debugged: Chain | None
    best: Chain
    weights: Weights | None = None

    @property
    def first_wrong(self) -> int | None:
        """The number of the first wrong line, counting from 1."""
        return next((number for number, line in enumerate(self.lines, 1) if line.fault), None)

    @property
    def is_best(self) -> bool:
        return self.first_wrong is None and self.chain.rank(self.weights) == self.best.rank(self.weights)

    def to_json(self) -> dict[str, Any]:
        debugged = self.debugged and self.debugged.to_json(self.weights) | {"penalty": DEBUG_PENALTY}
        return {
            "correct": self.first_wrong is None,
            "first_wrong": self.first_wrong,
            "is_best": self.is_best,
            "marks": [line.to_json() for line in self.lines],
            **self.chain.to_json(self.weights),
            "debugged": debugged,
            "best": self.best.to_json(self.weights),
            "id": round_id(self.round),
            "round": self.round.to_json(),
        }


def _raw_result(move: Move, number: int, sigma: bool) -> int:
    return move.arithmetic(move.arithmetic(number) if sigma else number)


def _meant_move(moves: Sequence[Move], line: WrittenLine, number: int) -> Move | None:
    """The move that the line names or, of several, the one that comes closest to its result."""
    sign = (line.operation or "").removeprefix("=")  # `A3 = 60` is a way to write `A3 60`
    named = [m for m in moves if m.operation.startswith(sign) and line.operand in (None, m.operand)]
    return min(named, key=lambda move: abs(_raw_result(move, number, line.sigma) - line.result), default=None)


def move_label(label: str) -> str:
    """A sign reads the same in every language, and `swap` or `copy tens` does not."""
    return Message(f"grid.move.{label.replace(' ', '_')}") if label.replace(" ", "").isalpha() else label


def _wrong_sum(round: Round, number: int, move: Move, line: WrittenLine) -> Message | None:
    allowed, raw = result_of(round, number, move, line.sigma), _raw_result(move, number, line.sigma)
    if allowed == line.result:
        return None
    sum = Message("fault.twice" if line.sigma else "fault.once", number=f"{number:02}", move=move_label(move.label))
    if allowed is not None:
        return Message("fault.wrong_result", sum=sum, result=f"{allowed:02}", written=f"{line.result:02}")
    if round.exact_division and move.operation is Operation.DIVIDE:
        return Message("fault.remainder", sum=sum)
    return Message("fault.outside", sum=sum, result=str(raw).replace("-", "−"), largest=f"{round.largest:02}")


def recompute(round: Round, written: Sequence[WrittenLine]) -> tuple[MarkedLine, ...]:
    """Each line with its true result. A line that cannot be carried out is skipped, but still takes its turn."""
    marked: list[MarkedLine] = []
    true = believed = round.start
    for index, line in enumerate(written):
        tile = round.grid[line.tile]
        if tile is None:
            raise InputError(Message("chain.at_line", line=index + 1, cause=Message("chain.no_tile", slot=line.tile)))
        move = _meant_move(tile.moves, line, believed)
        sigma = line.sigma and Ability.SIGMA in round.abilities and not any(earlier.sigma for earlier in marked)
        result = None
        if index >= round.allowed_lines:
            fault: Message | None = Message("fault.no_line", line=index + 1)
        elif move is None:
            named = f"{line.operation or ''}{'' if line.operand is None else line.operand}"
            fault = Message("fault.no_move", slot=line.tile, tile=move_label(tile.label), move=move_label(named))
        else:
            result = result_of(round, true, move, sigma)
            fault = _wrong_sum(round, believed, move, line) if sigma == line.sigma else Message("fault.no_sigma")
        marked.append(MarkedLine(line, move, sigma, result, fault))
        true, believed = true if result is None else result, line.result
    return tuple(marked)


def _readings(round: Round, marked: Sequence[MarkedLine], weights: Weights | None, pinned: bool) -> list[Chain]:
    """The lines as a chain, once for each outcome of the player's choices of card.

    With `pinned`, the player has marked where `near` is used, so it is used nowhere else.
    """
    chains = [Chain(round.start)]
    for line in marked:
        if line.move is None or line.result is None:
            continue
        longer: dict[tuple[frozenset[Card], bool], Chain] = {}
        for chain in chains:
            near = has_near(round, chain) and (line.written.near or not pinned)
            for card in _distinct(claims(round, line.result, chain.completed, near), weights):
                new = chain.then(Line(line.written.tile, line.move, line.result, card, line.sigma))
                key = frozenset(new.completed), has_near(round, new)
                if key not in longer or new.bonus > longer[key].bonus:
                    longer[key] = new
        chains = list(longer.values())
    return chains


def _distinct(cards: list[Card | None], weights: Weights | None) -> list[Card | None]:
    return [c for i, c in enumerate(cards) if not any(c and twin and are_twins(twin, c, weights) for twin in cards[:i])]


def mark(round: Round, written: Sequence[WrittenLine], weights: Weights | None = None) -> Marking:
    """The first wrong line, the score with and without a debug, and the best chain to compare them with."""
    from solver.babbage.search.outcomes import Outcomes, best_chain

    def rank(chain: Chain) -> tuple[object, ...]:
        return chain.rank(weights), has_near(round, chain)

    marked = recompute(round, written)
    pinned = any(line.near for line in written)
    chain = replay(round, max(_readings(round, marked, weights, pinned), key=rank))
    right, debugged = list(itertools.takewhile(lambda line: not line.fault, marked)), None
    if len(right) < min(len(marked), round.allowed_lines):
        openings = _readings(round, right, weights, pinned)
        debugged = max((next(Outcomes(round, opening).chains(weights)) for opening in openings), key=rank)
    return Marking(round, marked, chain, debugged, best_chain(round, weights), weights)
