"""Dealing a whole game in which every player's subroutines are equally hard.

The subroutines come in six sets of one card a player, from easy to hard. The cards of a set have one ability, and are
as many lines from 55 in round 1. Their mean distances agree to a tenth of a line in every round, and those of whole
hands to a hundredth. Sums of whole lines are compared, so no rounding can differ between machines.
"""

import itertools
from collections.abc import Iterator, Sequence

from generator.babbage.arithmetic import Arithmetic, stock_for
from generator.babbage.hardness import NUMBERS, Hardness, hardness_of_numbers
from generator.babbage.tileset import clashes, in_order
from generator.chance import Chance, fresh_seed
from solver.babbage.box import DEFAULT_BOX, Box
from solver.babbage.game.deal import (
    HAND,
    INFLUENCES,
    MAX_PLAYERS,
    PATRONS_DEALT,
    ROUNDS,
    Deal,
    DealtRound,
    Patron,
    Player,
    Subroutine,
)
from solver.babbage.grid import COLUMNS, Grid
from solver.babbage.numbers import check_number
from solver.babbage.round import FIRST_START, Ability
from solver.babbage.tiles import Tile
from solver.errors import BudgetError

NAMES = ("Ada", "Charles", "Mary", "Michael")
_CARD_TOLERANCE = len(NUMBERS) // 10
_HAND_TOLERANCE = HAND * ROUNDS * len(NUMBERS) // 100
_SHUFFLES = 20
_NEEDS_RIVALS = (Ability.JAM, Ability.ECHO)
_ON_CARDS = [number for number in NUMBERS if number not in (0, FIRST_START)]

_Column = tuple[Tile, ...]


def deal_columns(box: Box, chance: Chance) -> dict[str, _Column]:
    """Columns C, D and E, in which no tile repeats another."""
    new = COLUMNS[2:]
    dealt = dict(box.grid.items())
    for slot, tiles in stock_for(Arithmetic(), new).items():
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


def _influence_pairs(chance: Chance) -> Iterator[tuple[str, str]]:
    """Every five pairs go once round the five influences, so that each is on offer about equally often."""
    while True:
        ring = chance.shuffled(INFLUENCES)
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


def deal(players: int | Sequence[str], *, seed: int | None = None, box: Box = DEFAULT_BOX) -> Deal:
    """A fair set-up of four rounds for so many players, or for those named. The names do not change the cards."""
    names = _names(players)
    count = len(names)
    seed = fresh_seed() if seed is None else seed
    chance = Chance(seed, "babbage/deal", count)
    abilities = chance.shuffled(ability for ability in Ability if count > 1 or ability not in _NEEDS_RIVALS)
    for _ in range(_SHUFFLES):
        columns = deal_columns(box, chance)
        if hands := _deal_hands(hardness_of_numbers(_grids(box, columns), box.lines), count, chance):
            seats = map(Player, names, (tuple(map(Subroutine, hand, abilities)) for hand in hands))
            rounds = _deal_rounds(list(columns.values()), hands, chance)
            return Deal(players=tuple(seats), rounds=rounds, box=box, seed=seed)
    raise BudgetError(f"found no equally hard hands in {_SHUFFLES} shuffles; too few numbers are alike on these tiles")
