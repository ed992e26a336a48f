"""The frog optimum against enumerating programs and compressing a shortest route.

The boards are random full-box boards under the default rules. Enumeration is compiled, and runs on the boards of 10 to
12 cards that it can finish; it must agree on each. Compression takes frogmill's shortest route and finds the best
function for it, on boards of 12 or more plain cards.
"""

import itertools
from collections.abc import Callable

from benchmarks.peers.boards import scattered_boards
from benchmarks.peers.frog_methods import compressed_length, enumerated_optimum
from benchmarks.report import Table, timed
from solver.turtles.rules.board import Board
from solver.turtles.search.solver import solve


def _optima(board: Board) -> tuple[int, int]:
    solution = solve(board)
    return (solution.plain.cards, solution.frog.cards) if solution.plain and solution.frog else (0, 0)


def _boards(count: int, wanted: Callable[[int, int], bool]) -> list[Board]:
    return list(itertools.islice((board for board in scattered_boards(2) if wanted(*_optima(board))), count))


def _against_enumeration(cards: int, count: int) -> tuple[list[str], float]:
    boards = _boards(count, lambda plain, frog: plain > frog == cards)
    _, ours = timed(lambda: [solve(board) for board in boards], 3)
    found, theirs = timed(lambda: {enumerated_optimum(board) for board in boards})
    if found != {cards}:
        raise AssertionError(f"enumeration found {found} where frogmill found {cards}")
    times = [f"{1000 * seconds / count:,.1f}" for seconds in (ours, theirs)]
    return [str(cards), str(count), *times, f"{theirs / ours:,.0f}"], theirs / ours


def _compress(board: Board) -> int:
    plain = solve(board, frog=False).plain
    return compressed_length(plain.program.main if plain else "")


def _against_compression(count: int) -> Table:
    boards = _boards(count, lambda plain, _: plain >= 12)
    optima, ours = timed(lambda: [_optima(board)[1] for board in boards])
    lengths, theirs = timed(lambda: [_compress(board) for board in boards])
    excess = [length - optimum for length, optimum in zip(lengths, optima, strict=True)]
    if min(excess) < 0:
        raise AssertionError("compression beat a proved optimum")
    rows = [
        ["frogmill", f"{1000 * ours / count:.1f}", "0", "0"],
        ["Compressing a route", f"{1000 * theirs / count:.1f}", str(sum(map(bool, excess))), str(max(excess))],
    ]
    columns = ["Method", "ms a board", "Misses the optimum", "Worst miss, in cards"]
    return Table(f"Frog optimum against compression, {count} boards", columns, rows)


def run(quick: bool) -> list[Table]:
    enumerated_optimum(_boards(1, lambda plain, _: plain == 1)[0])  # compiles it
    results = {cards: _against_enumeration(cards, 2 if quick else 5) for cards in ((9,) if quick else (10, 11, 12))}
    columns = ["Optimum", "Boards", "frogmill, ms a board", "Enumeration, ms a board", "Times as fast"]
    bars = {f"frog optimum of {cards} against enumeration": ratio for cards, (_, ratio) in results.items()}
    enumeration = Table("Frog optimum against enumeration", columns, [row for row, _ in results.values()], bars)
    return [enumeration, _against_compression(10 if quick else 200)]
