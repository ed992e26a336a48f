"""Solvability, as a search over pushes alone.

With unlimited cards the turtle can turn any way and walk anywhere in its region, and melting or collecting never
closes a way. So all ice and jewels in reach go at once, and only a push makes a new state.
"""

from solver.turtles.search.kernels.estimates import NEVER, doorways, fewest_crossed, region_of
from solver.turtles.search.kernels.hand import UNLIMITED
from solver.turtles.search.kernels.maze import EVERYWHERE, Maze, State, ahead, behind
from solver.turtles.search.kernels.store import (
    EXHAUSTED,
    FOUND,
    FULL,
    HALTED,
    NOBODY,
    Nodes,
    Store,
    Tally,
    Words,
    add,
    clear,
    is_nearly_full,
    must_halt,
    state_of,
    take,
)
from solver.turtles.search.kernels.toolchain.marks import inlined, kernel, routine

_MOST_PUSHES = 4 * 64
_STEPS_PER_PUSH = 4
_GREED = 4  # a crate still in the way counts as this many pushes


@inlined
def _pushable(maze: Maze, state: State, region: int, heading: int) -> int:
    """The crates that can be pushed this way from the region."""
    return ahead(maze, region, heading) & state.crates & behind(maze, maze.floor & ~(state.ice | state.crates), heading)


@routine
def _visit(maze: Maze, store: Store, turtle: int, ice: int, crates: int, depth: int, each: int, some: int) -> int:
    """Queue a position unless hopeful walks from it miss one of `each` or all of `some`, and return its region."""
    store.tally.steps += _STEPS_PER_PUSH
    region = region_of(maze, turtle, crates)
    in_the_way = fewest_crossed(doorways(maze, crates), region, crates, each, some)
    if in_the_way != NEVER:
        standing = region & maze.floor
        state = State(standing & -standing, 0, ice & ~region, crates)
        # Any way of reaching a position will do, so the depth is kept in place of the parent, where `add` ignores it.
        add(store, state, 0, UNLIMITED, depth, 0, depth + _GREED * in_the_way)
    return region


@kernel
def explore(maze: Maze, tally: Tally, nodes: Nodes, slots: Words, crates: int, goal: int) -> tuple[int, int]:
    """FOUND if the jewels can be collected with these crates, and the cells reached.

    With a `goal` it looks only for new cells of that, and so reaches all of them that can be.
    """
    store, needed, goal = Store(tally, nodes, slots), 0 if goal else maze.jewels, goal or EVERYWHERE
    clear(store)
    reached = _visit(maze, store, maze.turtle, maze.ice | maze.jewels, crates, 0, needed, goal)
    if not maze.jewels & ~reached:
        return FOUND, reached
    while True:
        index = take(store)
        if index == NOBODY:
            return EXHAUSTED, reached
        if must_halt(tally) or is_nearly_full(store, _MOST_PUSHES):
            return HALTED if must_halt(tally) else FULL, reached
        state, depth = state_of(nodes[index]), nodes[index].parent + 1
        region = region_of(maze, state.turtle, state.crates)
        for heading in range(4):
            movable = _pushable(maze, state, region, heading)
            while movable:
                crate = movable & -movable
                movable ^= crate
                moved = state.crates ^ crate ^ ahead(maze, crate, heading)
                new = EVERYWHERE if needed else goal & ~reached
                there = _visit(maze, store, crate, state.ice, moved, depth, needed & state.ice, new)
                reached |= there
                if not state.ice & maze.jewels & ~there:
                    return FOUND, reached
