from dataclasses import replace

import pytest

from solver.babbage.rules.chain import Chain, Line
from solver.babbage.rules.referee import replay
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Move, Operation
from solver.errors import RefereeError

ROUND = Round(lines=3, patrons=[60, 61, 66], subroutine=64, abilities={"near", "sigma"})
SIXTY, SIXTY_ONE, SIXTY_SIX, SUBROUTINE = ROUND.cards
ADD = Move(Operation.ADD, 5)
FIRST = Line("A3", ADD, 60, SIXTY)
SWAPS = Line("A4", Move(Operation.SWAP), 55)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([replace(FIRST, result=61)], "does not take 55 to 61"),
        ([replace(FIRST, tile="A2")], "A2 has no move"),
        ([replace(FIRST, tile="C1")], "C1 has no move"),
        ([replace(FIRST, completes=None)], "cannot complete nothing"),
        ([FIRST, Line("A3", ADD, 65, SUBROUTINE)], "cannot complete subroutine 64"),
        ([replace(FIRST, completes=SIXTY_ONE), Line("A3", ADD, 65, SIXTY_SIX)], "cannot complete patron 66"),
        ([FIRST, Line("A4", SWAPS.move, 60, SIXTY, sigma=True)], "cannot complete patron 60"),
        ([replace(SWAPS, sigma=True)] * 2, "no sigma"),
        ([SWAPS] * 4, "only 3 lines"),
    ],
)
def test_only_the_last_line_is_rejected(lines, cause):
    opening = Chain(55, tuple(lines[:-1]))
    assert replay(ROUND, opening) == opening
    with pytest.raises(RefereeError, match=cause):
        replay(ROUND, opening.then(lines[-1]))
