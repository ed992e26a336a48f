"""A function row as what it does, apart from how it is spelt.

Between two forwards the turtle stays on one cell: a *junction*. All that matters there is the turn it ends up having
made, and how many shots it fires each way, because the four lines of fire share no cell. The turns alone are the
function's *skeleton*. `F R Z L L F` has three junctions, and the middle one is a left turn with a shot to the right.
"""

from typing import Annotated

import numpy as np

from solver.turtles.search.kernels.compiling import Array, Record, inlined, routine
from solver.turtles.search.kernels.maze import Maze, State, forward, in_sight, shoot, turn

LONGEST = 63  # cards in a function; time runs out long before this does
JUNCTIONS = LONGEST + 1


class Function(Record):
    """A *site* is a junction and a direction to fire in, numbered `4 * junction + quarter turns to the right`."""

    forwards: int
    turns: Annotated[Array, np.uint8, JUNCTIONS]  # by junction: quarter turns to the right
    facing: Annotated[Array, np.uint8, JUNCTIONS]  # by junction: the same, counted from the function's start
    aims: Annotated[Array, np.uint8, JUNCTIONS]  # by junction: a bit for each direction that has a shot
    shots: Annotated[Array, np.uint8, 4 * JUNCTIONS]  # by site
    spare: Annotated[Array, np.int16, 4 * JUNCTIONS]  # by site: the most cards to spare when one more shot had a target


@inlined
def _fire(maze: Maze, function: Function, state: State, junction: int) -> State:
    for way in range(4):
        for _ in range(function.shots[4 * junction + way]):
            state = shoot(maze, state, way)
    return state


@inlined
def _note_targets(maze: Maze, function: Function, state: State, junction: int, spare: int) -> None:
    for way in range(4):
        has_target = in_sight(maze, state.turtle, state.heading + way) & state.ice != 0
        function.spare[4 * junction + way] = max(function.spare[4 * junction + way], spare * has_target)


@routine
def call(maze: Maze, function: Function, state: State, spare: int) -> State:
    """The state after a frog card. With cards to spare, note where one more shot could have melted something."""
    for junction in range(function.forwards + 1):
        if junction:
            state = forward(maze, state)
        if function.aims[junction]:
            state = _fire(maze, function, state, junction)
        if spare:
            _note_targets(maze, function, state, junction, spare)
        state = turn(state, function.turns[junction])
    return state
