"""How the turtle search scales: with program length, threads, batch size and boards packed with tiles.

Length: every solvable board of tests/cases, grouped by its frog optimum. Threads: the two slowest of those and two
slower still, best of four. Batches: random full-box boards through `solve_many`, best of three. Packed boards: each is
solved in a process of its own, under the default limits, to read that process's peak memory.
"""

import itertools
import multiprocessing
import os
import statistics
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from benchmarks.peers.boards import case_boards, scattered_boards
from benchmarks.report import Table, peak_mib, timed
from frogmill import turtles
from solver.limits import Budget
from solver.turtles.rules.board import Board
from solver.turtles.search.solution import Solution

# Found by shuffling the box's tiles to lengthen the route: 56 and 59 plain cards.
SLOWER = [
    ".#..#I.#/....#I##/I.#.C.I./#C#..ICI/I.#...#I/.C####I./..I#..I#/##I<#.*.",
    "...##.../.CI.#III/.##I.C#./.##C#I../..#..#.#/IC#.v#I#/.I##I#I./#.*#I...",
]
PACKED = {
    "62 ice": "IIIIIII*/" + "IIIIIIII/" * 6 + ">IIIIIII",
    "Ice and crates in turn": "ICICICI*/" + "CICICICI/ICICICIC/" * 3 + ">ICICICI",
    "Jammed corridor, 14 loose crates": "*.C.C.../#######./......../.CC.C.C./.C.C.C../.C.C.C.C/..C.C.C./>.......",
    "Jammed corridor, ice and crates": "*.C.C.../#######./IIIIIIII/ICICICII/IICICICI/ICICICII/IIIIIIII/>IIIIIII",
    "23 scattered crates": "...C.C.*/.C.CC.CC/C.C.C.C./.C.C.C.C/..C.C.C./.C.C.C../..C..C../>.......",
    "Winding ice": "IIIIIIII/I######I/I#IIII#I/I#I#*I#I/I#I####I/I#IIIIII/I#######/IIIIIII<",
}


def _by_length(solutions: list[Solution]) -> Table:
    points = [(s.frog.cards, 1000 * s.seconds, s.statistics.peak_bytes / 1024) for s in solutions if s.frog]
    groups = defaultdict(list)
    for cards, *figures in sorted(points):
        groups[f"{(cards - 1) // 4 * 4 + 1}–{(cards + 3) // 4 * 4}"].append(figures)
    rows = []
    for band, members in groups.items():
        times, tables = zip(*members, strict=True)
        rows.append(
            [band, str(len(times)), f"{statistics.median(times):,.1f}", f"{max(times):,.1f}", f"{max(tables):,.0f}"]
        )
    curves = {
        "ms against cards with the frog": [(float(cards), ms) for cards, ms, _ in points],
        "KiB of tables against cards with the frog": [(float(cards), size) for cards, _, size in points],
    }
    columns = ["Frog optimum", "Boards", "Median ms", "Slowest ms", "Largest tables, KiB"]
    return Table("Time and memory against program length", columns, rows, curves=curves)


def _one_and_two(work: Callable[..., Any], repeats: int) -> list[tuple[Any, float]]:
    """The best time with one job and with two. They take turns, so that a slow spell of the machine hits both."""
    rounds = [[timed(partial(work, jobs=jobs)) for jobs in (1, 2)] for _ in range(repeats)]
    return [min(runs, key=lambda run: run[1]) for runs in zip(*rounds, strict=True)]


def _threads(boards: list[Board]) -> Table:
    rows, ratios = [], {}
    for board in boards:
        (alone, one), (shared, two) = _one_and_two(partial(turtles.solve, board), 4)
        if alone.frog is None or alone.frog != shared.frog:
            raise AssertionError(f"the threads changed the answer to {board}")
        rows.append([f"One board of {alone.frog.cards} cards", f"{one:.2f}", f"{two:.2f}", f"{one / two:.2f}"])
        ratios[f"two threads on a board of {alone.frog.cards} cards"] = one / two
    return Table("Threads", ["Work", "One thread, s", "Two threads, s", "Times as fast"], rows, ratios)


def _solve_all(boards: list[Board], jobs: int) -> float:
    """The processor time that it takes, with that of any workers. Other programs disturb this less than the clock."""
    before = sum(os.times()[:4])
    deque(turtles.solve_many(boards, jobs=jobs), 0)
    return sum(os.times()[:4]) - before


def _batches(usual: int, long: list[Board]) -> Table:
    batches = {f"{n:,} random boards": list(itertools.islice(scattered_boards(3), n)) for n in (usual, 10 * usual)}
    batches[f"{4 * len(long)} long boards"] = 4 * long
    rows = []
    for name, boards in batches.items():
        (work_alone, one), (work_shared, two) = _one_and_two(partial(_solve_all, boards), 3)
        figures = one, 1000 * one / len(boards), two, one / two, work_alone, work_shared
        rows.append([name, *(f"{figure:.2f}" for figure in figures)])
    columns = ["Batch", "One core, s", "ms a board", "Two cores, s", "Times as fast", "CPU s on one", "CPU s on two"]
    return Table("Batches", columns, rows)


def _solve_alone(board: str, seconds: int) -> list[str]:
    solution = turtles.solve(board, budget=Budget(seconds))
    cards = str(solution.frog.cards) if solution.frog else ""
    return [solution.status.value, cards, f"{solution.seconds:.2f}", peak_mib()]


def _packed(seconds: int) -> Table:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        rows = [[name, *pool.submit(_solve_alone, board, seconds).result()] for name, board in PACKED.items()]
    return Table("Packed boards", ["Board", "Status", "Cards", "Seconds", "Peak MiB of the process"], rows)


def run(quick: bool) -> list[Table]:
    long = case_boards("long")[: 2 if quick else None]
    solutions: list[Solution] = [turtles.solve(board) for board in case_boards("everyday") + case_boards("hard") + long]
    slowest = [solution.board for solution in sorted(solutions, key=lambda solution: solution.statistics.steps)[-2:]]
    threads = _threads(slowest if quick else [*slowest, *map(Board.from_line, SLOWER)])
    return [_by_length(solutions), threads, _batches(20 if quick else 500, long), _packed(1 if quick else 30)]
