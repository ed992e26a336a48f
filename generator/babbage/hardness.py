"""How hard a subroutine is: the lines that it takes to reach its number.

Every player begins on 55, but nobody knows where a player will stand when the number is wanted. So a number is measured
from 55 on the first grid, and from all 100 numbers on the grid of each round.
"""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

from solver.babbage.game.deal import Deal
from solver.babbage.grid import Grid
from solver.babbage.numbers import LARGEST
from solver.babbage.round import FIRST_START, Round
from solver.babbage.steps import Steps, members

NUMBERS = range(LARGEST + 1)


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
    steps = Steps(filter(None, grid.tiles), Round())
    rows = [[lines + 1] * len(NUMBERS) for _ in NUMBERS]
    for start, row in enumerate(rows):
        for distance, numbers in enumerate(steps.rings(start, lines)):
            for number in members(numbers):
                row[number] = distance
    return rows


def hardness_of_numbers(grids: list[Grid], lines: int) -> list[Hardness]:
    """Each number's hardness over the grids of a game's rounds."""
    tables = [_distances(grid, lines) for grid in grids]
    totals = [[sum(column) for column in zip(*table, strict=True)] for table in tables]
    return [Hardness(tables[0][FIRST_START][n], tuple(of_round[n] for of_round in totals)) for n in NUMBERS]


def rate_hands(deal: Deal) -> dict[str, tuple[Hardness, ...]]:
    """The hardness of each subroutine in any deal, by player and in the order of the hand."""
    grids = [deal.grid(round) for round in range(1, max(len(deal.rounds), 1) + 1)]
    hardness = hardness_of_numbers(grids, deal.box.lines)
    return {player.name: tuple(hardness[card.number] for card in player.subroutines) for player in deal.players}
