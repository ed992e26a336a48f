"""The plain optimum against Fast Downward and networkx.

The boards are the first random full-box boards of 18 or more cards, with the adjacent laser, which STRIPS states
directly. frogmill is timed as a whole call from Python, with the referee's replay, and as its A* alone. Fast Downward
is credited with the search time alone of the quicker of blind A* and LM-cut on each board. networkx needs its graph
built first, which stops at the first win; its path search is also shown alone. All must agree on every length.
"""

import itertools

from benchmarks.peers import planner
from benchmarks.peers.boards import scattered_boards
from benchmarks.peers.state_graph import shortest_path, state_graph
from benchmarks.report import Table, timed
from solver.limits import NEVER
from solver.turtles.rules.board import Board
from solver.turtles.rules.settings import Laser, Rules
from solver.turtles.search.plain import shortest_plain
from solver.turtles.search.solver import solve
from solver.turtles.search.workspace import Workspace, maze_of

RULES = Rules(Laser.ADJACENT)
WHOLE, ALONE = "frogmill, whole call", "frogmill, search alone"


def _cards(board: Board) -> int:
    plain = solve(board, RULES, frog=False).plain
    return plain.cards if plain else 0


def _seconds(board: Board) -> dict[str, float]:
    cards, ours = timed(lambda: _cards(board), 5)
    graph, building = timed(lambda: state_graph(board, RULES.laser))
    path, searching = timed(lambda: shortest_path(graph), 3)
    space, maze = Workspace(NEVER), maze_of(board, RULES)
    _, alone = timed(lambda: shortest_plain(space, maze, None), 5)
    seconds = {WHOLE: ours, ALONE: alone, "networkx": building + searching, "networkx, path search alone": searching}
    planned = cards
    if planner.driver():
        planned, seconds["Fast Downward, search alone"] = planner.plan(board)
    if not cards == path == planned:
        raise AssertionError(f"{board}: frogmill {cards}, networkx {path}, Fast Downward {planned}")
    return seconds


def run(quick: bool) -> list[Table]:
    boards = list(itertools.islice((board for board in scattered_boards(1) if _cards(board) >= 18), 2 if quick else 40))
    timings = [_seconds(board) for board in boards]
    totals = {name: sum(seconds[name] for seconds in timings) for name in timings[0]}
    rows = [
        [name, f"{1000 * total / len(boards):.2f}", f"{total / totals[WHOLE]:,.1f}", f"{total / totals[ALONE]:,.1f}"]
        for name, total in totals.items()
    ]
    if not planner.driver():
        rows.append(["Fast Downward", "needs the planner extra", "", ""])
    peers = [name for name in totals if name not in (WHOLE, ALONE)]
    bars = {f"plain optimum against {name}": totals[name] / totals[WHOLE] for name in peers}
    columns = ["Method", "ms a board", "Times frogmill's whole call", "Times its search alone"]
    return [Table(f"Plain optimum, {len(boards)} boards of 18 or more cards", columns, rows, bars)]
