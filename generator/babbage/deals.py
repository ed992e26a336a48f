"""Dealing a whole game in which every player's subroutines are equally hard.

Every player begins on 55, but nobody knows where a player will stand when a number is wanted. So a number's hardness
is its lines from 55 on the first grid, and from all 100 numbers on the grid of each round.

The subroutines come in six sets of one card a player, from easy to hard. The cards of a set have one ability, and are
as many lines from 55 in round 1. Their mean distances agree to a tenth of a line in every round, and those of whole
hands to a hundredth. Sums of whole lines are compared, so no rounding can differ between machines.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from generator.babbage.builders.stock import Arithmetic, clashes, in_order, stock_for
from generator.chance import Chance, fresh_seed
from solver.babbage.game.rules.deal import (
    HAND,
    INFLUENCES,
    MAX_PLAYERS,
    PATRONS_DEALT,
    Deal,
    DealtRound,
    Patron,
    Player,
    Subroutine,
)
from solver.babbage.rules.grid import COLUMNS, Grid
from solver.babbage.rules.numbers import LARGEST, check_number
from solver.babbage.rules.round import DEFAULT_BOX, FIRST_START, ROUNDS, Ability, Box, Round
from solver.babbage.rules.tiles import Tile
from solver.babbage.search.reach import Reach, members
from solver.errors import BudgetError
from solver.messages import Message

NUMBERS = range(LARGEST + 1)
NAMES = ("Ada", "Charles", "Mary", "Michael")
_CARD_TOLERANCE = len(NUMBERS) // 10
_HAND_TOLERANCE = HAND * ROUNDS * len(NUMBERS) // 100
_SHUFFLES = 20
_NEEDS_RIVALS = (Ability.JAM, Ability.ECHO)
_ON_CARDS = [number for number in NUMBERS if number not in (0, FIRST_START)]
_Column = tuple[Tile, ...]


@dataclass(frozen=True)
class Hardness:
    """`opening` is the lines from 55 in round 1. `totals` has for each round the lines from every number, added up."""

    opening: int
    totals: tuple[int, ...]

    @property
    def means(self) -> tuple[float, ...]:
        return tuple(total / len(NUMBERS) for total in self.totals)

    @property
    def mean(self) -> float:
        return fmean(self.means)

    def to_json(self) -> dict[str, Any]:
        return {"opening": self.opening, "means": list(self.means)}


def _distances(grid: Grid, lines: int) -> list[list[int]]:
    """The lines from each number to each other. One that the sheet is too short for counts as one line more."""
    reach = Reach(filter(None, grid.tiles), Round())
    rows = [[lines + 1] * len(NUMBERS) for _ in NUMBERS]
    for start, row in enumerate(rows):
        for distance, numbers in enumerate(reach.rings(start, lines)):
            for number in members(numbers):
                row[number] = distance
    return rows


def hardness_of_numbers(grids: list[Grid], lines: Sequence[int]) -> list[Hardness]:
    """Each number's hardness over the grids and the lines of a game's rounds."""
    tables = list(map(_distances, grids, lines))
    totals = [[sum(column) for column in zip(*table, strict=True)] for table in tables]
    return [Hardness(tables[0][FIRST_START][n], tuple(of_round[n] for of_round in totals)) for n in NUMBERS]


def rate_hands(deal: Deal) -> dict[str, tuple[Hardness, ...]]:
    """The hardness of each subroutine in any deal, by player and in the order of the hand."""
    grids = [deal.grid(round) for round in range(1, max(len(deal.rounds), 1) + 1)]
    hardness = hardness_of_numbers(grids, deal.box.lines_by_round)
    return {player.name: tuple(hardness[card.number] for card in player.subroutines) for player in deal.players}


def deal_columns(box: Box, chance: Chance, add_only: bool = False) -> dict[str, _Column]:
    """Columns C, D and E, in which no tile repeats another."""
    new = COLUMNS[2:]
    dealt = dict(box.grid.items())
    for slot, tiles in stock_for(Arithmetic(add_only=add_only), new).items():
        if slot[0] in new:
            dealt[slot] = chance.pick([tile for tile in tiles if not clashes(tile, dealt.values())] or tiles)
    return {name: tuple(in_order(tile for slot, tile in dealt.items() if slot[0] == name)) for name in new}


def _alike(first: Hardness, second: Hardness) -> bool:
    gaps = (abs(one - other) for one, other in zip(first.totals, second.totals, strict=True))
    return first.opening == second.opening and max(gaps) <= _CARD_TOLERANCE


def _matched_set(band: list[int], free: list[int], hardness: list[Hardness], players: int) -> list[int] | None:
    """Free numbers that are all alike, the first of them from the band."""
    for first in (number for number in band if number in free):
        matched = [first]
        for number in free:
            if number != first and all(_alike(hardness[number], hardness[other]) for other in matched):
                matched.append(number)
        if len(matched) >= players:
            return matched[:players]
    return None


def _deal_hands(hardness: list[Hardness], players: int, chance: Chance) -> list[list[int]] | None:
    """Each player's numbers. The hardest card of each set goes to whoever has had the easiest hand so far."""

    def weight(*numbers: int) -> int:
        return sum(sum(hardness[number].totals) for number in numbers)

    ranked, free = sorted(_ON_CARDS, key=weight), chance.shuffled(_ON_CARDS)
    hands: list[list[int]] = [[] for _ in range(players)]
    for tier in range(HAND):
        band = chance.shuffled(ranked[tier * len(ranked) // HAND : (tier + 1) * len(ranked) // HAND])
        if (matched := _matched_set(band, free, hardness, players)) is None:
            return None
        free = [number for number in free if number not in matched]
        hands.sort(key=lambda hand: weight(*hand))
        for hand, number in zip(hands, sorted(matched, key=weight, reverse=True), strict=True):
            hand.append(number)
    weights = [weight(*hand) for hand in hands]
    return chance.shuffled(hands) if max(weights) - min(weights) <= _HAND_TOLERANCE else None


def _influence_pairs(chance: Chance, influences: Sequence[str] = INFLUENCES) -> Iterator[tuple[str, str]]:
    """Every five pairs go once round the five influences, so that each is on offer about equally often."""
    while True:
        ring = chance.shuffled(influences)
        yield from chance.shuffled((min(pair), max(pair)) for pair in itertools.pairwise([*ring, ring[0]]))


def _deal_rounds(columns: Sequence[_Column], hands: list[list[int]], chance: Chance) -> tuple[DealtRound, ...]:
    """No patron has a subroutine's number, which would lead that one player to two cards."""
    numbers = iter(chance.shuffled(n for n in _ON_CARDS if not any(n in hand for hand in hands)))
    pairs = _influence_pairs(chance)

    def draw(count: int) -> tuple[Patron, ...]:
        return tuple(Patron(number, next(pairs)) for number in sorted(itertools.islice(numbers, count)))

    face_up = [draw(PATRONS_DEALT[len(hands)]) for _ in range(ROUNDS)]
    return tuple(DealtRound(*dealt, draw(len(hands))) for dealt in zip(face_up, [(), *columns], strict=True))


def _grids(box: Box, columns: dict[str, _Column]) -> list[Grid]:
    return [box.grid.with_columns(dict(itertools.islice(columns.items(), count))) for count in range(ROUNDS)]


def _names(players: int | Sequence[str]) -> Sequence[str]:
    count = len(players) if isinstance(players, list | tuple) else players
    check_number("players", count, low=1, high=MAX_PLAYERS)
    return NAMES[:players] if isinstance(players, int) else players


def deal(
    players: int | Sequence[str], *, seed: int | None = None, box: Box = DEFAULT_BOX, add_only: bool = False
) -> Deal:
    """A fair set-up of four rounds for so many players, or for those named. The names do not change the cards.

    With `add_only` every tile adds or subtracts, and the box's other tiles leave blank places.
    """
    if add_only:
        suits = Arithmetic(add_only=True).suits
        kept = {name: [t if t and suits(t) else None for t in tiles] for name, tiles in box.grid.columns.items()}
        box = replace(box, grid=box.grid.with_columns(kept))
    names = _names(players)
    count = len(names)
    seed = fresh_seed() if seed is None else seed
    chance = Chance(seed, "babbage/deal", count)
    abilities = chance.shuffled(ability for ability in Ability if count > 1 or ability not in _NEEDS_RIVALS)
    for _ in range(_SHUFFLES):
        columns = deal_columns(box, chance, add_only)
        if hands := _deal_hands(hardness_of_numbers(_grids(box, columns), box.lines_by_round), count, chance):
            seats = map(Player, names, (tuple(map(Subroutine, hand, abilities)) for hand in hands))
            rounds = _deal_rounds(list(columns.values()), hands, chance)
            return Deal(players=tuple(seats), rounds=rounds, box=box, seed=seed)
    raise BudgetError(Message("numbers.no_fair_hands", n=_SHUFFLES))


def completed(given: Deal, seed: int) -> Deal:
    """The deal with whatever it lacks drawn at random: subroutines, rounds, and the spares that `private` needs."""
    chance, count = Chance(seed, "babbage/completed"), len(given.players)
    cards = [card.number for player in given.players for card in player.subroutines]
    cards += (patron.number for dealt in given.rounds for patron in (*dealt.patrons, *dealt.spares))
    numbers = iter(sorted(chance.shuffled(_ON_CARDS), key=cards.__contains__))  # those on no card come first
    pairs, players, rounds = _influence_pairs(chance, given.influences), [], []
    abilities = chance.shuffled(ability for ability in Ability if count > 1 or ability not in _NEEDS_RIVALS)
    for player in given.players:
        held = [card.ability for card in player.subroutines]
        lacking = [ability for ability in abilities if ability not in held][: HAND - len(held)]
        players.append(
            replace(player, subroutines=(*player.subroutines, *(Subroutine(next(numbers), a) for a in lacking)))
        )

    def draw(count: int) -> tuple[Patron, ...]:
        return tuple(Patron(next(numbers), next(pairs)) for _ in range(count))

    drawers = sum(card.ability is Ability.PRIVATE for player in players for card in player.subroutines)
    columns = deal_columns(given.box, chance)
    for place, column in enumerate([(), *columns.values()]):
        dealt = given.rounds[place] if place < len(given.rounds) else DealtRound(draw(PATRONS_DEALT[count]), column)
        rounds.append(replace(dealt, spares=dealt.spares + draw(drawers - len(dealt.spares) if place else 0)))
    return replace(given, players=tuple(players), rounds=tuple(rounds))
