"""The next line to write."""

import bisect
import functools
from typing import NamedTuple

from solver.babbage.rules.chain import Chain, Line
from solver.babbage.rules.round import Round
from solver.limits import Deadline


class Hint(NamedTuple):
    """Take `take_back` lines off the end, then write `line`. That is None if the chain is a best one already."""

    take_back: int
    line: Line | None


def next_line(round: Round, chain: Chain, deadline: Deadline) -> Hint:
    """The way to a best chain that keeps the most lines. Lines after a finished best chain do no harm, and stay."""
    from solver.babbage.search.outcomes import Outcomes

    @functools.cache
    def finish(kept: int) -> Chain:
        return next(Outcomes(round, Chain(chain.start, chain.lines[:kept]), deadline).proved().chains())

    # Keeping more lines never allows a better finish.
    lengths = range(1, len(chain.lines) + 1)
    kept = bisect.bisect_left(lengths, True, key=lambda length: finish(length).rank() < finish(0).rank())
    rest = finish(kept).lines[kept:]
    return Hint(len(chain.lines) - kept, rest[0]) if rest else Hint(0, None)
