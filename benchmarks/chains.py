"""The best chain of one Lovelace & Babbage round.

Rounds are seeded, with all 20 tiles, 7 patrons and a subroutine. The dynamic program is compared with the CP-SAT model
that frogmill uses for side conditions, at 7 lines and on one thread, and with plain enumeration of every chain, at the
4 and 5 lines that it can finish. Its time includes its tables for the grid, reading the chain out and the referee;
CP-SAT's time leaves out building the model. All three must agree. The largest allowed round runs in a process of its
own, whose peak resident memory is reported on Linux.
"""

import multiprocessing
import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from benchmarks.report import Table, peak_mib, timed
from solver.babbage.rules.chain import Demands
from solver.babbage.rules.grid import BONUS, PRINTED_GRID
from solver.babbage.rules.round import MAX_LINES, MAX_PATRONS, Ability, Round
from solver.babbage.search.arrivals import arrivals
from solver.babbage.search.outcomes import best_chain
from solver.babbage.search.solution import solve
from solver.limits import NEVER

Rank = tuple[int, int, int]
LOOSE_TILES = "+-3 +-4 +-7 +-9 +-11 +-13 +-17 +-25 +-33 */3 */4 */5 */7 =0 =22 =64 =99 copy"


def full_round(seed: int, lines: int, patrons: int = 7) -> Round:
    dice = random.Random(seed)
    tiles = dice.sample(LOOSE_TILES.split(), 12)
    start, subroutine, *numbers = dice.sample(range(100), patrons + 2)
    grid = PRINTED_GRID.with_columns({"C": tiles[:4], "D": tiles[4:8], "E": tiles[8:]})
    return Round(start=start, lines=lines, patrons=tuple(numbers), subroutine=subroutine, grid=grid)


def by_dynamic_program(round: Round) -> tuple[Rank, float]:
    def afresh() -> Rank:
        arrivals.cache_clear()
        return best_chain(round).rank()

    return timed(afresh, repeats=5)


def by_cp_sat(round: Round) -> tuple[Rank, float]:
    from solver.babbage.search.chain_model import ChainModel

    (_, chain), seconds = timed(partial(ChainModel(round, Demands()).best, NEVER))
    assert chain is not None
    return chain.rank(), seconds


def by_enumeration(round: Round) -> tuple[Rank, float]:
    moves = [(move, BONUS[slot[0]]) for slot, tile in round.grid.items() for move in tile.moves]
    steps = [[(result, bonus) for move, bonus in moves if (result := move.apply(n)) is not None] for n in range(100)]

    def best(number: int, waiting: frozenset[int], rank: Rank) -> Rank:
        cards, bonus, lines = found = rank
        if -lines < round.lines:
            for result, extra in steps[number]:
                if result in waiting:
                    found = max(found, best(result, waiting - {result}, (cards + 1, bonus + extra, lines - 1)))
                else:
                    found = max(found, best(result, waiting, (cards, bonus, lines - 1)))
        return found

    return timed(lambda: best(round.start, frozenset(card.number for card in round.cards), (0, 0, 0)))


def compare(rounds: list[Round], peer: Callable[[Round], tuple[Rank, float]]) -> tuple[float, float]:
    """The mean seconds of the dynamic program and of the peer."""
    ours, theirs = zip(*((by_dynamic_program(round), peer(round)) for round in rounds), strict=True)
    if [rank for rank, _ in ours] != [rank for rank, _ in theirs]:
        raise AssertionError(f"{peer.__name__} disagrees with the dynamic program")
    return sum(seconds for _, seconds in ours) / len(rounds), sum(seconds for _, seconds in theirs) / len(rounds)


def speed_table(quick: bool) -> Table:
    trials = [
        ("CP-SAT", by_cp_sat, 7, 10),
        ("enumeration", by_enumeration, 4, 10),
        ("enumeration", by_enumeration, 5, 3),
    ]
    rows, ratios = [], {}
    for name, peer, lines, count in trials[: 2 if quick else 3]:
        ours, theirs = compare([full_round(seed, lines) for seed in range(1 if quick else count)], peer)
        ratios[f"best chain against {name}, {lines} lines"] = theirs / ours
        rows.append([name, str(lines), f"{ours * 1e3:.2f}", f"{theirs * 1e3:,.0f}", f"{theirs / ours:,.0f}"])
    columns = ["Peer", "Lines", "Dynamic program, ms", "Peer, ms", "Times as fast"]
    return Table("Best chain: 20 tiles and 8 cards", columns, rows, ratios)


def measure(round: Round) -> tuple[float, str]:
    """The seconds to solve and count, and this process's peak MiB."""
    _, seconds = timed(lambda: solve(round, count=True))
    return seconds, peak_mib()


def size_table(quick: bool) -> Table:
    abilities = frozenset({Ability.NEAR, Ability.SIGMA})
    largest = replace(full_round(0, MAX_LINES, MAX_PATRONS), abilities=abilities, private_patron=50)
    rounds = [full_round(0, 7), replace(full_round(0, 7), abilities=abilities), *([] if quick else [largest])]
    rows = []
    for round in rounds:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            seconds, memory = pool.apply(measure, (round,))
        named = ", ".join(sorted(round.abilities)) or "none"
        rows.append([str(len(round.cards)), str(round.lines), named, f"{seconds * 1e3:,.0f}", memory])
    columns = ["Cards", "Lines", "Abilities", "Solve and count, ms", "Peak MiB"]
    return Table("Best chain: up to the largest allowed round", columns, rows)


def run(quick: bool) -> list[Table]:
    return [speed_table(quick), size_table(quick)]
