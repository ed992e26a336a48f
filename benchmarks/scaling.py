"""How the turtle search scales: with program length, threads, batch size and boards packed with tiles.

Length: every solvable board of tests/cases, grouped by its frog optimum. Threads: the longest of those boards, best of
three. Batch: random full-box boards through `solve_many`. Packed boards: each is solved in a process of its own, under
the default limits, to read that process's peak memory (on Linux).
"""

import itertools
import json
import os
import statistics
import subprocess
import sys
from collections import defaultdict

from benchmarks.peers.boards import case_boards, scattered_boards
from benchmarks.report import Table, timed
from frogmill import turtles
from solver.turtles.board import Board
from solver.turtles.solution import Solution

PACKED = {
    "62 ice": "IIIIIII*/" + "IIIIIIII/" * 6 + ">IIIIIII",
    "Ice and crates in turn": "ICICICI*/" + "CICICICI/ICICICIC/" * 3 + ">ICICICI",
    "Jammed corridor, 14 loose crates": "*.C.C.../#######./......../.CC.C.C./.C.C.C../.C.C.C.C/..C.C.C./>.......",
    "Jammed corridor, ice and crates": "*.C.C.../#######./IIIIIIII/ICICICII/IICICICI/ICICICII/IIIIIIII/>IIIIIII",
    "22 scattered crates": "...C.C.*/.C.CC.CC/C.C.C.C./.C.C.C.C/..C.C.C./.C.C.C../..C..C../>.......",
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


def _threads(boards: list[Board]) -> Table:
    rows, ratios = [], {}
    for board in boards:
        (alone, one), (shared, two) = (timed(lambda b=board, n=jobs: turtles.solve(b, jobs=n), 3) for jobs in (1, 2))  # type: ignore[misc]
        if alone.frog is None or alone.frog != shared.frog:
            raise AssertionError(f"the threads changed the answer to {board}")
        rows.append([f"One board of {alone.frog.cards} cards", f"{one:.2f}", f"{two:.2f}", f"{one / two:.2f}"])
        ratios[f"two threads on a board of {alone.frog.cards} cards"] = one / two
    return Table("Threads", ["Work", "One thread, s", "Two threads, s", "Times as fast"], rows, ratios)


def _batches(usual: int, long: list[Board]) -> Table:
    batches = {f"{n:,} random boards": list(itertools.islice(scattered_boards(3), n)) for n in (usual, 10 * usual)}
    batches[f"{4 * len(long)} long boards"] = 4 * long
    rows = []
    for name, boards in batches.items():
        one, two = (timed(lambda b=boards, n=jobs: list(turtles.solve_many(b, jobs=n)))[1] for jobs in (1, 2))  # type: ignore[misc]
        rows.append([name, f"{one:.2f}", f"{1000 * one / len(boards):.2f}", f"{two:.2f}", f"{one / two:.2f}"])
    return Table("Batches", ["Batch", "One core, s", "ms a board", "Two cores, s", "Times as fast"], rows)


def _packed(seconds: int) -> Table:
    rows = []
    for name, board in PACKED.items():
        command = [sys.executable, "-m", "frogmill", "turtles", "solve", board, "--json", f"--time-limit={seconds}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            answer = json.loads(process.stdout.read() if process.stdout else "")
            peak = os.wait4(process.pid, 0)[2].ru_maxrss // 1024
        cards = str(answer["frog"]["cards"]) if answer["frog"] else ""
        rows.append([name, answer["status"], cards, f"{answer['seconds']:.2f}", str(peak)])
    return Table("Packed boards", ["Board", "Status", "Cards", "Seconds", "Peak MiB of the process"], rows)


def run(quick: bool) -> list[Table]:
    long = case_boards("long")[: 2 if quick else None]
    solutions: list[Solution] = [turtles.solve(board) for board in case_boards("everyday") + case_boards("hard") + long]
    slowest = sorted(solutions, key=lambda solution: solution.statistics.steps)[-1 if quick else -2 :]
    tables = [_by_length(solutions), _threads([s.board for s in slowest]), _batches(20 if quick else 500, long)]
    return [*tables, _packed(1 if quick else 30)] if sys.platform == "linux" else tables
