"""Looking ahead: how a round can end, and an estimate of a player's final lead over the average opponent."""

import functools
import math
from collections import defaultdict
from collections.abc import Hashable, Iterator

from solver.babbage.game.rules.deal import Subroutine
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.scoring import SUBROUTINE_POINTS, majority_points
from solver.babbage.game.rules.sheets import Sheet, Stage
from solver.babbage.rules.grid import Grid
from solver.babbage.rules.numbers import LARGEST
from solver.babbage.rules.round import ROUNDS, Ability
from solver.babbage.search.arrivals import arrivals

# Estimates in points, which only steer the advice.
ABILITY_WORTH = {
    Ability.EXTRA_LINES: 8.0,
    Ability.JAM: 4.0,
    Ability.PRIVATE: 4.0,
    Ability.NEAR: 4.0,
    Ability.BOTH: 4.0,
    Ability.SIGMA: 3.0,
    Ability.DOUBLE: 3.0,
    Ability.ECHO: 1.0,
}
LINE_WORTH = 1.5  # of being one line nearer to a subroutine
MARKS_A_ROUND = 0.55  # of one influence, for one player
FAR = 8  # lines, for a number that cannot be reached
_MOST_NEW_MARKS = 6


@functools.lru_cache(maxsize=256)
def distances_to(grid: Grid, target: int) -> tuple[int, ...]:
    """The lines from each number to a line that gives the target."""
    ways = arrivals(grid, LARGEST, False, False)
    distances, frontier = [FAR] * (LARGEST + 1), {target}
    for lines in range(1, FAR):
        frontier = {source for number in frontier for source, _ in ways.into(number) if distances[source] == FAR}
        for source in frontier:
            distances[source] = lines
    return tuple(distances)


def pick_costs(cards: tuple[Subroutine, ...], number: int, grid: Grid, round: int) -> dict[Subroutine, float]:
    """What picking each subroutine in this round gives up, in lines and in abilities.

    Only the rounds before the last yield an ability that can be used, so that many of the best are equally welcome.
    """
    wanted = sorted((ABILITY_WORTH[card.ability] for card in cards), reverse=True)[: ROUNDS - round]
    least = min(wanted, default=0.0)
    return {
        card: LINE_WORTH * distances_to(grid, card.number)[number] + max(0.0, least - ABILITY_WORTH[card.ability])
        for card in cards
    }


def subroutine_worth(sheet: Sheet, round: int) -> float:
    """Missing a subroutine costs the last and largest score that the player could have reached, and its ability."""
    picked = [card for card in sheet.unfinished if sheet.pick and card.number == sheet.pick.subroutine]
    ability = sum(ABILITY_WORTH[card.ability] for card in picked) if round < ROUNDS else 0.0
    return SUBROUTINE_POINTS[len(sheet.finished) + ROUNDS - round] + ability


@functools.lru_cache(maxsize=2**16)
def expected_majority(counts: tuple[int, ...], rounds: float) -> tuple[float, ...]:
    """Each player's expected points for one influence, if all gain marks at random for so many more rounds."""
    if not rounds:
        return majority_points(counts)
    odds = [(MARKS_A_ROUND * rounds) ** new / math.factorial(new) for new in range(_MOST_NEW_MARKS + 1)]
    chances = [odd / sum(odds) for odd in odds]
    return tuple(
        sum(
            chance * _expected_share(own + new, counts[:seat] + counts[seat + 1 :], chances)
            for new, chance in enumerate(chances)
        )
        for seat, own in enumerate(counts)
    )


def _expected_share(own: int, others: tuple[int, ...], chances: list[float]) -> float:
    """Only whether each other player ends ahead, level or behind matters, so three counts stand for all."""
    if not own:
        return 0.0
    tables: dict[tuple[int, ...], float] = {(): 1.0}
    for count in others:
        behind, not_ahead = (sum(chances[: max(0, own - count + level)]) for level in (0, 1))
        larger: dict[tuple[int, ...], float] = defaultdict(float)
        for table, so_far in tables.items():
            for stand_in, chance in enumerate((behind, not_ahead - behind, 1 - not_ahead)):
                larger[tuple(sorted((*table, stand_in)))] += so_far * chance
        tables = larger
    return sum(chance * _share_of_one(table) for table, chance in tables.items())


@functools.cache
def _share_of_one(others: tuple[int, ...]) -> int:
    return majority_points((1, *others))[0]


@functools.lru_cache(maxsize=2**16)
def majority_lead(counts: tuple[int, ...], seat: int, rounds: float) -> float:
    points = expected_majority(counts, rounds)
    return points[seat] - (sum(points) - points[seat]) / max(1, len(points) - 1)


def mark_counts(game: Game) -> dict[str, tuple[int, ...]]:
    return {name: tuple(sheet.marks.count(name) for sheet in game.sheets) for name in game.deal.influences}


def endings(game: Game) -> Iterator[Game]:
    """The game after each different way of making the choices that are left in the round."""
    seen: set[Hashable] = set()
    waiting = [game]
    while waiting:
        game = waiting.pop()
        key = tuple(
            (s.resolved, s.points, tuple(sorted(s.marks)), s.active, frozenset(s.completed), s.finished)
            for s in game.sheets
        )
        if key in seen:
            continue
        seen.add(key)
        if game.stage is Stage.TAKE:
            waiting += [game.play(take) for take in reversed(game.choices)]
        else:
            yield game
