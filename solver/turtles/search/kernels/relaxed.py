"""The relaxed game: poses alone, where ice and crates give way or block as the turtle pleases.

Every real run is a run of this game, so a main row that cannot win here cannot win at all. Shots do nothing here, so
one look at a skeleton covers every way of adding shots to it.
"""

from typing import Annotated

import numpy as np

from solver.turtles.search.kernels.bits import rotate_right
from solver.turtles.search.kernels.compiling import Array, Record, inlined, kernel, routine
from solver.turtles.search.kernels.estimates import NEVER, Poses, doorways, fewest_crossed, flood, free_floor
from solver.turtles.search.kernels.function import Function
from solver.turtles.search.kernels.maze import Maze, State, ahead, behind, shift
from solver.turtles.search.kernels.table import Words


class Relaxed(Record):
    """The masks are by heading, and repeat so that four in a row can be read from any of the first four."""

    passes: Annotated[Array, np.int64, 8]  # the cells from which a forward may move
    blocks: Annotated[Array, np.int64, 8]  # the cells on which a forward may stay
    shifts: Annotated[Array, np.int64, 8]
    cards: int  # the winning sets go up to this many main cards
    layers: int  # and up to one less than this many frogs, or with 1 to any number


@routine
def _crate_range(maze: Maze, crate: int, free: int) -> int:
    """Every cell that this crate could ever be pushed to."""
    before = 0
    while crate != before:
        before = crate
        for heading in range(4):
            crate |= ahead(maze, crate & ahead(maze, free, heading), heading) & free
    return crate


@kernel
def relax(maze: Maze, relaxed: Relaxed) -> int:
    """Fill in the relaxed game, and return the fewest ice walls that any win melts."""
    free, doors = free_floor(maze, maze.crates), doorways(maze, maze.crates)
    visited = flood(doors, maze.turtle, 0)
    for heading in range(8):
        relaxed.passes[heading] = behind(maze, visited, heading & 3) & visited
        relaxed.blocks[heading] = visited & ~behind(maze, visited & ~maze.ice, heading & 3)
        relaxed.shifts[heading] = shift(heading & 3)
    crates, earlier = maze.crates & free, 0
    while crates:
        cells = _crate_range(maze, crates & -crates, free)
        crates &= crates - 1
        for heading in range(8):
            way = heading & 3
            walled = cells & ~behind(maze, free & ~maze.ice, way)
            queued = cells & behind(maze, earlier, way) | earlier & behind(maze, cells, way)
            relaxed.blocks[heading] |= behind(maze, walled | queued, way) & visited
        earlier |= cells
    for heading in range(8):
        relaxed.blocks[heading] &= maze.stays
    return fewest_crossed(doors, maze.turtle, maze.ice, maze.jewel)


@inlined
def _lane_before(relaxed: Relaxed, cells: int, heading: int) -> int:
    moved: int = rotate_right(cells, relaxed.shifts[heading]) & relaxed.passes[heading]
    stayed: int = cells & relaxed.blocks[heading]
    return moved | stayed


@inlined
def _before_card(relaxed: Relaxed, poses: Poses) -> Poses:
    """The poses from which one plain card, or none, can lead into these."""
    up, right, down, left = poses
    along, across = up | down, left | right
    return (
        up | across | rotate_right(up, shift(0)) & relaxed.passes[0],
        right | along | rotate_right(right, shift(1)) & relaxed.passes[1],
        down | across | rotate_right(down, shift(2)) & relaxed.passes[2],
        left | along | rotate_right(left, shift(3)) & relaxed.passes[3],
    )


@inlined
def _before_call(relaxed: Relaxed, function: Function, poses: Poses, wild: int) -> Poses:
    """The poses from which the skeleton, followed by any `wild` cards, can lead into these."""
    for _ in range(wild):
        poses = _before_card(relaxed, poses)
    # Each of the four sets follows the turtles that start the call with one heading, so turns cost nothing.
    a, b, c, d = poses
    if function.facing[function.forwards] & 1:
        a, b, c, d = b, c, d, a
    if function.facing[function.forwards] & 2:
        a, b, c, d = c, d, a, b
    for junction in range(function.forwards - 1, -1, -1):
        way = function.facing[junction & 63] & 3
        a, b = _lane_before(relaxed, a, way), _lane_before(relaxed, b, way + 1)
        c, d = _lane_before(relaxed, c, way + 2), _lane_before(relaxed, d, way + 3)
    return a, b, c, d


@inlined
def _place(relaxed: Relaxed, cards: int, frogs: int) -> int:
    return 4 * (cards * relaxed.layers + frogs)


@inlined
def _read(winning: Words, place: int) -> Poses:
    place = max(place, 0)
    return winning[place], winning[place + 1], winning[place + 2], winning[place + 3]


@routine
def can_win(maze: Maze, relaxed: Relaxed, function: Function, winning: Words, wild: int) -> bool:
    """Whether the start is within `relaxed.cards` main cards of the jewel.

    Fills `winning` with the poses that are within each number of main cards and frogs.
    """
    counted = relaxed.layers > 1
    for place in range(4 * relaxed.layers):
        winning[place] = maze.jewel
    for cards in range(relaxed.cards):
        for frogs in range(relaxed.layers):
            a, b, c, d = _before_card(relaxed, _read(winning, _place(relaxed, cards, frogs)))
            if frogs >= counted:
                after = _read(winning, _place(relaxed, cards, frogs - counted))
                e, f, g, h = _before_call(relaxed, function, after, wild)
                a, b, c, d = a | e, b | f, c | g, d | h
            place = max(_place(relaxed, cards + 1, frogs), 0)
            winning[place], winning[place + 1], winning[place + 2], winning[place + 3] = a, b, c, d
    return bool(winning[_place(relaxed, relaxed.cards, relaxed.layers - 1) + maze.heading] & maze.turtle)


@inlined
def fewest_main_cards(relaxed: Relaxed, winning: Words, state: State, frogs: int, least: int, most: int) -> int:
    """The main cards that the state needs in the relaxed game, known to be `least` or more. NEVER if over `most`."""
    frogs = min(frogs, relaxed.layers - 1)
    for cards in range(least, min(most, relaxed.cards) + 1):
        if winning[_place(relaxed, cards, frogs) + state.heading] & state.turtle:
            return cards
    return NEVER
