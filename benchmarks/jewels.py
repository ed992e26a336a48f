"""Boards of several jewels, and what they cost boards of one.

Both optima are sought under the default rules, on one thread, for seeded random boards that hold the whole box of
tiles. Most such boards are impossible, which is quickly proved, so the solvable ones are also shown alone. The second
table runs the first release, taken from git, on the solvable one-jewel boards. Each side solves them twice in a
process of its own, and the second pass is timed.
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.peers.boards import scattered_boards
from benchmarks.report import Table
from solver.limits import Budget, Deadline, Status
from solver.turtles.rules.board import MAX_JEWELS
from solver.turtles.search.solution import Solution
from solver.turtles.search.solver import solve

RELEASE = "477d6f1"
ROOT = Path(__file__).parents[1]
_TIMING = """
import sys, time
from frogmill import turtles
boards = [turtles.read_board(line) for line in sys.stdin.read().split()]
for _ in range(2):
    began = time.process_time()
    for board in boards:
        turtles.solve(board)
print(time.process_time() - began)
"""


def _until_solvable(jewels: int, count: int) -> list[Solution]:
    solutions: list[Solution] = []
    boards = scattered_boards(1, jewels)
    while count:
        solutions.append(solve(next(boards), deadline=Deadline(Budget(seconds=5))))
        count -= solutions[-1].status is not Status.UNSOLVABLE
    return solutions


def _quick(solutions: list[Solution]) -> str:
    return f"{sum(each.status.proved and each.seconds <= 1 for each in solutions) / len(solutions):.0%}"


def _against_release(solutions: list[Solution]) -> Table:
    lines = "\n".join(str(solution.board) for solution in solutions if solution.plain)
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x"], cwd=folder, input=files, check=True)
        command = [sys.executable, "-c", _TIMING]
        then, now = (float(subprocess.check_output(command, cwd=at, input=lines, text=True)) for at in (folder, ROOT))
    rows = [["The first release", f"{then:.2f}", "1"], ["This one", f"{now:.2f}", f"{then / now:.1f}"]]
    return Table(
        "One jewel", ["Search", "Seconds", "Times as fast"], rows, {"one jewel against the release": then / now}
    )


def run(quick: bool) -> list[Table]:
    _until_solvable(1, 1)  # loads the search
    found, rows = {jewels: _until_solvable(jewels, 10 if quick else 300) for jewels in range(1, MAX_JEWELS + 1)}, []
    for jewels, solutions in found.items():
        solvable = [each for each in solutions if each.status is not Status.UNSOLVABLE]
        median = 1000 * statistics.median(each.seconds for each in solvable)
        rows.append([str(jewels), str(len(solutions)), _quick(solutions), _quick(solvable), f"{median:.1f}"])
    columns = ["Jewels", "Boards", "Proved in a second", "Of the solvable", "Their median, ms"]
    return [Table("Random full-box boards", columns, rows), *([] if quick else [_against_release(found[1])])]
