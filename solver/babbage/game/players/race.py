"""The race for a round's patrons, run against the chains that the other players are likely to write."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solver.babbage.game.players.lookahead import majority_lead, mark_counts, subroutine_worth
from solver.babbage.game.rules.deal import Patron
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.scoring import LATE_POINTS, Marks, offers, usable_at
from solver.babbage.rules.chain import Chain, Weights
from solver.babbage.rules.round import ROUNDS, Card, CardKind
from solver.babbage.search.outcomes import Outcomes

UNSEEN_ROUNDS = 0.3  # what the rest of the present round is taken to bring
_GUESSES = 3  # chains of each style for each opponent
_SCENARIOS = 12


class Visit(NamedTuple):
    line: int
    seat: int
    card: Card
    patron: Patron


class Arrival(NamedTuple):
    """How one of the planner's own visits went."""

    line: int
    first: bool
    marks: Marks


def card_weights(game: Game, player: str) -> Weights:
    """What each card of the round is worth to the player, taken alone."""
    seat, counts, rounds = game.deal.seat(player), mark_counts(game), ROUNDS - game.round + UNSEEN_ROUNDS

    def worth(card: Card) -> float:
        patron = game.patron_of(player, card)
        if patron is None:
            return subroutine_worth(game.sheets[seat], game.round)
        gains = [_gain(counts, seat, (name,), rounds) for name in patron.influences]
        return (2 * max(gains) + min(gains)) / 3

    return {card: max(1, round(worth(card))) for card in game.round_of(player).cards}


def promising_chains(outcomes: Outcomes, weights: Weights, sets: int, orders: int) -> Iterator[Chain]:
    """Up to `orders` chains for each of the `sets` sets of cards that give the most points."""
    cards = outcomes.round.cards
    bonuses = outcomes.table().max(axis=(0, 1))
    masks = np.flatnonzero(bonuses >= 0)
    points = bonuses[masks] + sum((masks >> bit & 1) * weights[card] for bit, card in enumerate(cards))
    for mask in masks[np.argsort(-points, kind="stable")[:sets]].tolist():
        chosen = [card for bit, card in enumerate(cards) if mask >> bit & 1]
        found = itertools.islice(outcomes.chains(weights, cards=chosen), orders)
        yield from {tuple(line.completes for line in chain.lines): chain for chain in found}.values()


def _with(counts: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + more, *counts[seat + 1 :])


def _gain(counts: dict[str, tuple[int, ...]], seat: int, marks: Marks, rounds: float) -> float:
    return sum(
        majority_lead(_with(counts[name], seat, marks.count(name)), seat, rounds)
        - majority_lead(counts[name], seat, rounds)
        for name in dict.fromkeys(marks)
    )


class Race:
    """A fixed set of scenarios, each a turn order and a chain for every opponent, so that advice is repeatable."""

    def __init__(self, game: Game, player: str) -> None:
        self._game, self._seat, self._counts = game, game.deal.seat(player), mark_counts(game)
        seats = range(len(game.sheets))
        guesses = [self._guesses(seat) for seat in seats if seat != self._seat]
        orders = list(itertools.permutations(seat for seat in seats if seat not in game.finishers))
        self._scenarios = []
        for index in range(_SCENARIOS if guesses else 1):
            # The orders are stepped through evenly, and each opponent's guesses at a different phase.
            order = (*game.finishers, *orders[index * len(orders) // _SCENARIOS])
            rivals = [visit for phase, each in enumerate(guesses) for visit in each[(index + phase) % len(each)]]
            self._scenarios.append((order, rivals))

    def _guesses(self, seat: int) -> list[list[Visit]]:
        """An opponent goes for the most cards, or for the most points."""
        player = self._game.sheets[seat].name
        outcomes = Outcomes(self._game.round_of(player))
        chains = [*itertools.islice(outcomes.chains(), _GUESSES)]
        chains += promising_chains(outcomes, card_weights(self._game, player), _GUESSES, 1)
        return [self._visits(seat, chain) for chain in chains]

    def _visits(self, seat: int, chain: Chain) -> list[Visit]:
        player = self._game.sheets[seat].name
        cards = ((index, line.completes) for index, line in enumerate(chain.lines) if line.completes)
        return [Visit(i, seat, card, patron) for i, card in cards if (patron := self._game.patron_of(player, card))]

    def run(self, chain: Chain) -> tuple[float, list[Arrival]]:
        """The mean lead in influence with this chain, and its arrivals in every scenario."""
        own, arrivals = self._visits(self._seat, chain), list[Arrival]()
        total = 0.0
        for order, rivals in self._scenarios:
            total += self._resolve(sorted(own + rivals, key=lambda v: (v.line, order.index(v.seat))), arrivals)
        return total / len(self._scenarios), arrivals

    def _resolve(self, visits: list[Visit], arrivals: list[Arrival]) -> float:
        """Everyone takes what gains most at that moment."""
        counts, active = dict(self._counts), [sheet.active for sheet in self._game.sheets]
        later, lead = ROUNDS - self._game.round, 0.0
        taken: dict[tuple[int, int], list[Marks]] = {}
        for line, seat, card, patron in visits:
            earlier = taken.setdefault((-1, seat) if card.kind is CardKind.PRIVATE else (card.number, card.copy), [])
            offered = offers(patron, earlier, usable_at(card, active[seat]))
            marks, used = max(offered, key=lambda offer: _gain(counts, seat, offer[0], later + UNSEEN_ROUNDS))
            if seat == self._seat:
                arrivals.append(Arrival(line, not earlier, marks))
            if not marks:
                lead += LATE_POINTS * (1 if seat == self._seat else -1 / (len(active) - 1))
            for name in marks:
                counts[name] = _with(counts[name], seat, 1)
            earlier.append(marks)
            active[seat] -= used
        return lead + sum(majority_lead(each, self._seat, later) for each in counts.values())
