"""A quick chain under side conditions, for when the time runs out before a better one is found. It proves nothing."""

import heapq
from collections.abc import Iterator

from solver.babbage.rules.chain import Chain, Demands, Weights
from solver.babbage.rules.referee import next_lines, replay
from solver.babbage.rules.round import Round

_WIDTH = 12  # chains kept from one line to the next


def greedy_chain(round: Round, demands: Demands, weights: Weights | None) -> Chain | None:
    """The best chain met by keeping only the most promising few after each line, or None if none meets the demands."""

    def longer(chain: Chain) -> Iterator[Chain]:
        used = {line.tile for line in chain.lines if demands.each_once}
        too_soon = [card for card in demands.order if card not in chain.completed][1:]
        lines = next_lines(round, chain)
        return (chain.then(line) for line in lines if line.tile not in used and line.completes not in too_soon)

    def promise(chain: Chain) -> tuple[int, ...]:
        slots = {line.tile for line in chain.lines}
        met = sum(not slots.isdisjoint(group) for group in demands.use) + len(set(chain.completed) & set(demands.order))
        return met, *chain.rank(weights)

    kept, finished = [Chain(round.start)], list[Chain]()
    while kept:
        chains = sorted((each for chain in kept for each in longer(chain)), key=promise)
        finished += (c for c in chains if (demands.allow_trailing or c.lines[-1].completes) and demands.met_by(c))
        kept = heapq.nlargest(_WIDTH, {chain.end: chain for chain in chains}.values(), key=promise)
    return replay(round, max(finished, key=lambda chain: chain.rank(weights))) if finished else None
