"""The rules of one round. Every chain that a search finds is replayed here before anyone sees it."""

from collections.abc import Collection, Iterator

from solver.babbage.rules.chain import Chain, Line
from solver.babbage.rules.round import Ability, Card, CardKind, Round
from solver.babbage.rules.tiles import Move
from solver.errors import RefereeError


def result_of(round: Round, number: int, move: Move, sigma: bool = False) -> int | None:
    """What a line gives, or None where it is not allowed. With `sigma` both results must be allowed."""
    result = move.apply(number, round.largest, round.exact_division)
    return result_of(round, result, move) if sigma and result is not None else result


def claims(round: Round, result: int, completed: Collection[Card], near: bool) -> list[Card | None]:
    """What the player may choose for a line with this result to complete, where None is nothing.

    An exact match cannot be declined, though a player who still has `near` may pick a neighbouring patron instead.
    """
    waiting = [card for card in round.cards if card not in completed]
    exact: list[Card | None] = [card for card in waiting if card.number == result]
    close = [card for card in waiting if near and abs(card.number - result) == 1 and card.kind != CardKind.SUBROUTINE]
    return [*(exact or [None]), *close]


def has_near(round: Round, chain: Chain) -> bool:
    return Ability.NEAR in round.abilities and not any(line.near for line in chain.lines)


def has_sigma(round: Round, chain: Chain) -> bool:
    return Ability.SIGMA in round.abilities and not any(line.sigma for line in chain.lines)


def next_lines(round: Round, chain: Chain) -> Iterator[Line]:
    """Every line that may be written next."""
    if len(chain.lines) >= round.allowed_lines:
        return
    completed, near = chain.completed, has_near(round, chain)
    for sigma in (False, True) if has_sigma(round, chain) else (False,):
        for slot, tile in round.grid.items():
            for move in tile.moves:
                result = result_of(round, chain.end, move, sigma)
                if result is not None:
                    yield from (Line(slot, move, result, c, sigma) for c in claims(round, result, completed, near))


def objection(round: Round, chain: Chain, line: Line) -> str | None:
    """Why the line may not be written next, or None if it may."""
    tile = round.grid[line.tile]
    if len(chain.lines) >= round.allowed_lines:
        return f"the round has only {round.allowed_lines} lines"
    if tile is None or line.move not in tile.moves:
        return f"{line.tile} has no move {line.move}"
    if line.sigma and not has_sigma(round, chain):
        return "there is no sigma left to use"
    if result_of(round, chain.end, line.move, line.sigma) != line.result:
        return f"{line.move} does not take {chain.end:02} to {line.result:02}"
    if line.completes not in claims(round, line.result, chain.completed, has_near(round, chain)):
        return f"{line.result:02} cannot complete {line.completes or 'nothing'}"
    return None


def replay(round: Round, chain: Chain) -> Chain:
    """The chain of a search, once every line of it is found legal."""
    so_far = Chain(round.start)
    for line in chain.lines:
        if cause := objection(round, so_far, line):
            raise RefereeError(f"the referee rejects {line} in the chain {chain}: {cause}")
        so_far = so_far.then(line)
    return so_far
