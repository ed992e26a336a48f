"""Generating number puzzles: puzzles a second for each grade, and grade 6 against drawing rounds at random.

Everything runs on one core, from a fixed seed, and is timed in CPU seconds. The baseline deals a full grid from the
same tiles, with a random start, cards and ability in one of grade 6's sizes, and keeps the rounds that prove to be of
grade 6. It drops most of them with the builder's own quick test, before any full search. Its rate is taken as if the
very next round drawn had been a success, so the speed-up is understated.
"""

import itertools
import time
from typing import Any

from benchmarks.report import Table
from generator.babbage.deals import deal_columns
from generator.babbage.grades import CHAIN_ABILITIES, GRADES
from generator.babbage.proof import Evidence
from generator.babbage.rounds import generate
from generator.chance import Chance
from solver.babbage.rules.grid import PRINTED_GRID
from solver.babbage.rules.round import DEFAULT_BOX, Round
from solver.babbage.search.reach import Reach

_SEED = 2024
_TOP = GRADES[6]
_ROUNDS_A_GRID = 50  # so that the baseline's time goes on rounds and not on dealing
_KINDS: dict[str, dict[str, Any]] = {
    "Rounds": {},
    "Missing tile": {"missing_tile": True},
    "Adding only, up to 20": {"add_only": True, "largest": 20},
}


def _per_second(grade: int, count: int, options: dict[str, Any]) -> float:
    began = time.process_time()
    generate(grade, count, seed=_SEED, jobs=1, **options)
    return count / max(time.process_time() - began, 0.001)


def _is_top_grade(round: Round) -> bool:
    steps = Reach(filter(None, round.grid.tiles), round)
    if not steps.completes_all(round, round.lines) or steps.completes_all(round, round.lines, hasty=True):
        return False
    return Evidence(round).keeps(_TOP)


def _filter_for(seconds: float) -> tuple[int, int]:
    """How many random rounds were drawn, and how many kept."""
    chance, began, drawn, kept = Chance(_SEED), time.process_time(), 0, 0
    while time.process_time() - began < seconds:
        grid = PRINTED_GRID.with_columns(deal_columns(DEFAULT_BOX, chance))
        for _ in range(_ROUNDS_A_GRID):
            cards, lines = chance.pick(_TOP.shapes)
            start, subroutine, *patrons = itertools.islice(chance.shuffled(range(1, 100)), cards + 1)
            abilities = frozenset([chance.pick(CHAIN_ABILITIES)])
            round = Round(
                start=start, lines=lines, patrons=tuple(patrons), subroutine=subroutine, abilities=abilities, grid=grid
            )
            kept += _is_top_grade(round)
        drawn += _ROUNDS_A_GRID
    return drawn, kept


def run(quick: bool) -> list[Table]:
    count, seconds = (4, 3.0) if quick else (40, 60.0)
    generate(1, seed=_SEED)  # loads numpy
    rates = {grade: [_per_second(grade, count, options) for options in _KINDS.values()] for grade in GRADES}
    rows = [[f"{grade} {GRADES[grade].idea}", *(f"{rate:,.1f}" for rate in row)] for grade, row in rates.items()]
    drawn, kept = _filter_for(seconds)
    built, filtered = rates[_TOP.number][0], (kept + 1) / seconds
    compared = [
        ["frogmill", f"{count} built", f"{built:.2f}", f"{built / filtered:,.0f}×"],
        ["Random rounds, filtered", f"{kept} of {drawn:,} kept", f"{filtered:.3f}", "1×"],
    ]
    return [
        Table("Number puzzles a second, on one core", ["Grade", *_KINDS], rows),
        Table(
            "Number puzzles of grade 6, built or filtered",
            ["Method", "Puzzles", "A second", "Speed"],
            compared,
            ratios={"Grade 6 rounds, against filtering random ones": built / filtered},
        ),
    ]
