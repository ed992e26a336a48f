import random

import pytest

from solver.babbage.coaching.hint import next_line
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.grid import PRINTED_GRID
from solver.babbage.rules.referee import next_lines
from solver.babbage.rules.round import Round
from solver.limits import NEVER


def every_chain(round, chain):
    yield chain
    for line in next_lines(round, chain):
        yield from every_chain(round, chain.then(line))


def some_round(rng):
    return Round(
        start=rng.randrange(13),
        lines=3,
        largest=12,
        patrons=rng.choices(range(13), k=rng.randint(1, 3)),
        abilities=rng.sample(["near", "sigma"], rng.randint(0, 2)),
        grid=PRINTED_GRID.with_columns({"C": rng.choice(["+3", "-4", "=7"])}),
    )


@pytest.mark.parametrize("seed", range(25))
def test_a_hint_keeps_the_most_lines_that_any_best_chain_begins_with(seed):
    rng = random.Random(seed)
    round = some_round(rng)
    chains = list(every_chain(round, Chain(round.start)))
    rank = max(chain.rank() for chain in chains)
    best = [chain for chain in chains if chain.rank() == rank]
    openings = {chain.lines[:kept] for chain in best for kept in range(len(chain.lines) + 1)}
    best_and_on = [chain for chain in chains if Chain(round.start, chain.lines[:-1]) in best[:2]]
    for chain in [*best[:8], *best_and_on[:4], *rng.sample(chains, 12), *chains[:3]]:
        take_back, line = next_line(round, chain, NEVER)
        kept = max(length for length in range(len(chain.lines) + 1) if chain.lines[:length] in openings)
        if Chain(round.start, chain.lines[:kept]) in best:
            assert (take_back, line) == (0, None)
        else:
            assert take_back == len(chain.lines) - kept
            assert (*chain.lines[:kept], line) in openings
