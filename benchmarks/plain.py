"""The plain optimum against Fast Downward and networkx.

The boards are the first random full-box boards of 18 or more cards, with the adjacent laser, which STRIPS states
directly. frogmill is timed from Python, with the referee's replay. Fast Downward is credited with the search time
alone of the quicker of blind A* and LM-cut on each board. networkx needs its graph built first, which stops at the
first win; its path search is also shown alone. All must agree on every length.
"""

import itertools

from benchmarks.peers import planner
from benchmarks.peers.boards import scattered_boards
from benchmarks.peers.state_graph import shortest_path, state_graph
from benchmarks.report import Table, timed
from solver.turtles.board import Board
from solver.turtles.rules import Laser, Rules
from solver.turtles.search import solve

RULES = Rules(Laser.ADJACENT)


def _cards(board: Board) -> int:
    plain = solve(board, RULES, frog=False).plain
    return plain.cards if plain else 0


def _seconds(board: Board) -> dict[str, float]:
    cards, ours = timed(lambda: _cards(board), 5)
    graph, building = timed(lambda: state_graph(board, RULES.laser))
    path, searching = timed(lambda: shortest_path(graph), 3)
    seconds = {"frogmill": ours, "networkx": building + searching, "networkx, path search alone": searching}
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
    ratios = {name: total / totals["frogmill"] for name, total in totals.items()}
    rows = [[name, f"{1000 * totals[name] / len(boards):.2f}", f"{ratio:.1f}"] for name, ratio in ratios.items()]
    if not planner.driver():
        rows.append(["Fast Downward", "needs the planner extra", ""])
    title = f"Plain optimum, {len(boards)} boards of 18 or more cards"
    bars = {f"plain optimum against {name}": ratio for name, ratio in ratios.items() if name != "frogmill"}
    return [Table(title, ["Method", "ms a board", "Times frogmill's"], rows, bars)]
