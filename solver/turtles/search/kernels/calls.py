"""Playing a frog card in the real game, while watching the turtle against the relaxed one.

Partway through a call the turtle may already be where the main cards left cannot win from. The call is then dropped,
and no later shot in it is worth noting. The sets for this follow the winning sets in the same array: one for each
number of main cards after the call and each junction.
"""

from solver.turtles.search.kernels.function import Function
from solver.turtles.search.kernels.maze import Maze, State, forward, has_won, in_sight, shoot, turn
from solver.turtles.search.kernels.relaxed import (
    Relaxed,
    coarse_before_forward,
    either,
    place_of,
    read,
    turned,
    wins_fine,
    write,
)
from solver.turtles.search.kernels.store import Words
from solver.turtles.search.kernels.toolchain.marks import inlined, kernel, routine


@inlined
def _midway(relaxed: Relaxed, function: Function, cards: int, junction: int) -> int:
    start = place_of(relaxed, relaxed.cards + 1, 0, relaxed.arrangements)
    return max(start + 4 * (min(cards, relaxed.cards - 1) * (function.forwards + 1) + junction), 0)


@routine
def trace_calls(relaxed: Relaxed, function: Function, winning: Words) -> None:
    """Fill in the sets for a skeleton that wins the relaxed game. They are by the heading that a call starts with."""
    for cards in range(relaxed.cards):
        after, poses = place_of(relaxed, cards, relaxed.tiers - 1, relaxed.arrangements), (0, 0, 0, 0)
        for arrangement in range(relaxed.arrangements):
            poses = either(poses, read(winning, after + 4 * arrangement))
        poses = turned(poses, function.facing[function.forwards])
        for junction in range(function.forwards, -1, -1):
            write(winning, _midway(relaxed, function, cards, junction), poses)
            poses = coarse_before_forward(relaxed, poses, function.facing[max(junction - 1, 0)])


@kernel
def take_function(maze: Maze, relaxed: Relaxed, function: Function, winning: Words) -> None:
    """Fill in all the sets for a function that is given, not searched for."""
    wins_fine(maze, relaxed, function, winning, 0)
    trace_calls(relaxed, function, winning)


@inlined
def _fire(maze: Maze, function: Function, state: State, junction: int) -> State:
    for way in range(4):
        for _ in range(function.shots[4 * junction + way]):
            state = shoot(maze, state, way)
    return state


@inlined
def _note_targets(maze: Maze, function: Function, state: State, junction: int, spare: int) -> None:
    for way in range(4):
        has_target = in_sight(maze, state.turtle, state.heading + way) & state.ice & ~maze.jewels != 0
        function.spare[4 * junction + way] = max(function.spare[4 * junction + way], spare * has_target)


@inlined
def _acts(function: Function, junction: int) -> bool:
    return bool(function.turns[junction] | function.aims[junction])


@inlined
def call(
    maze: Maze, function: Function, relaxed: Relaxed, winning: Words, state: State, left: int, spare: int
) -> State:
    """The state after a frog card with `left` main cards to follow, or one with no turtle if they cannot win.

    While some of them are to spare, it notes where one more shot could have melted something.
    """
    lane, lost = state.heading, State(0, state.heading, state.ice, state.crates)
    for junction in range(function.forwards + 1):
        if junction:
            state = forward(maze, state)
            if has_won(maze, state):
                return lost if maze.finish and (junction < function.forwards or _acts(function, junction)) else state
        while not winning[_midway(relaxed, function, left - spare, junction) + lane] & state.turtle:
            spare -= 1
            if spare < 0:
                return lost
        if function.aims[junction]:
            state = _fire(maze, function, state, junction)
        if spare:
            _note_targets(maze, function, state, junction, spare)
        state = turn(state, function.turns[junction])
    return state
