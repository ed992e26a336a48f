"""Generating graded turtle boards.

Each grade makes a seeded run of distinct, finished puzzles on one core, with the search already loaded. Times are CPU
time. Grade 6 is compared with drawing random boards, each with from half to all of the box's tiles, and keeping those
that pass the same proof, cheapest checks first. That baseline is let off the rest of the work: its boards need not
look good, have distinct answers or get a difficulty score. The last table is wall-clock time for one long run, with
the start of the worker processes included.
"""

import os
import time
from functools import partial

from benchmarks.report import Table, timed
from generator.chance import Chance
from generator.turtles.boards import generate
from generator.turtles.builders.scatter import random_board
from generator.turtles.grades import GRADES
from generator.turtles.proof import prove
from generator.turtles.request import make_request
from solver.turtles.search.kernels.toolchain.loader import load_kernels

SEED = 1


def designed_rate(grade: int, count: int) -> tuple[float, float]:
    """Puzzles a second, and the mean number of tiles on them."""
    began = time.process_time()
    puzzles = generate(grade, count, seed=SEED, jobs=1)
    seconds = time.process_time() - began
    return count / seconds, sum(sum(puzzle.board.tiles_needed().values()) for puzzle in puzzles) / count


def random_rate(count: int) -> tuple[float, int]:
    """Grade-6 boards a second, and the boards drawn."""
    request, chance = make_request(6), Chance(SEED)
    began, kept, drawn = time.process_time(), 0, 0
    while kept < count:
        kept += prove(random_board(chance, request), request.grade) is not None
        drawn += 1
    return count / (time.process_time() - began), drawn


def cores_table(count: int) -> Table:
    jobs = sorted({1, os.cpu_count() or 1})
    runs = [timed(partial(generate, 6, count, seed=SEED, jobs=cores)) for cores in jobs]
    if any(puzzles != runs[0][0] for puzzles, _ in runs):
        raise AssertionError("the number of cores changed the puzzles")
    rows = [
        [str(cores), f"{seconds:.1f}", f"{runs[0][1] / seconds:.2f}"]
        for cores, (_, seconds) in zip(jobs, runs, strict=True)
    ]
    return Table(f"{count} grade-6 boards on several cores", ["Cores", "Seconds", "Speed-up"], rows)


def run(quick: bool) -> list[Table]:
    load_kernels()
    count, kept = (10, 5) if quick else (100, 80)
    rates = {grade: designed_rate(grade, count) for grade in GRADES}
    rows = [[f"{grade} {GRADES[grade].idea}", f"{rate:.1f}", f"{tiles:.1f}"] for grade, (rate, tiles) in rates.items()]
    filtered, drawn = random_rate(kept)
    ratio = rates[6][0] / filtered
    return [
        Table(f"Turtle boards, {count} of each grade", ["Grade", "Puzzles a second", "Mean tiles"], rows),
        Table(
            "Grade 6 against filtering random boards",
            ["Method", "Puzzles a second", "frogmill's speed-up"],
            [
                ["frogmill", f"{rates[6][0]:.1f}", ""],
                [f"Random boards, {kept} kept of {drawn:,}", f"{filtered:.2f}", f"{ratio:.1f}"],
            ],
            ratios={"Grade 6 against random boards": ratio},
        ),
        *([] if quick else [cores_table(400)]),
    ]
