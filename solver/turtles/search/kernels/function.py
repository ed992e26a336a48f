"""A function row as what it does, apart from how it is spelt.

Between two forwards the turtle stays on one cell: a *junction*. All that matters there is the turn it ends up having
made, and how many shots it fires each way, because the four lines of fire share no cell. The turns alone are the
function's *skeleton*. `F R Z L L F` has three junctions, and the middle one is a left turn with a shot to the right.
"""

from ctypes import c_int16, c_uint8
from typing import Annotated

from solver.turtles.search.kernels.toolchain.marks import Array, Record

LONGEST = 63  # cards in a function; time runs out long before this does
JUNCTIONS = LONGEST + 1


class Function(Record):
    """A *site* is a junction and a direction to fire in, numbered `4 * junction + quarter turns to the right`."""

    forwards: int
    turns: Annotated[Array, c_uint8, JUNCTIONS]  # by junction: quarter turns to the right
    facing: Annotated[Array, c_uint8, JUNCTIONS]  # by junction: the same, counted from the function's start
    aims: Annotated[Array, c_uint8, JUNCTIONS]  # by junction: a bit for each direction that has a shot
    shots: Annotated[Array, c_uint8, 4 * JUNCTIONS]  # by site
    spare: Annotated[Array, c_int16, 4 * JUNCTIONS]  # by site: the most cards to spare when one more shot had a target
