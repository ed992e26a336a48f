"""A board as bit masks, and what each card does on it. The referee states the same rules readably."""

from ctypes import c_int64, c_uint8
from typing import Annotated, NamedTuple

from solver.turtles.search.kernels.bits import leading_zeros, rotate_left, rotate_right, trailing_zeros
from solver.turtles.search.kernels.toolchain.marks import Array, Record, brief_kernel, inlined

UP, RIGHT, DOWN, LEFT = range(4)
EVERYWHERE = -1
TOURS = 16  # the ways to choose among four jewels
_SHIFTS = 56 | 1 << 8 | 8 << 16 | 63 << 24  # a byte for each heading: the rotation that moves a set one cell ahead
_LEFT_EDGE = 0x0101010101010101


class Maze(Record):
    """What no card can change, and where things start."""

    floor: int  # every cell but stone and a lone jewel, which nothing ever passes
    jewels: int
    stays: int  # the cells where a blocked forward is harmless
    reach: int  # the cells that a shot goes
    finish: int  # whether a frog may win only with its last card
    turtle: int
    heading: int
    ice: int
    crates: int
    exits: Annotated[Array, c_int64, 4]  # by heading: the floor cells with no stone or edge ahead
    sight: Annotated[Array, c_int64, 4 * 65]  # by pose: the cells that a shot can reach
    tours: Annotated[Array, c_uint8, TOURS, 4 * 64]  # by jewels left and pose: see `tours.py`


class State(NamedTuple):
    """`turtle` is a set of one cell, or empty after a bug.

    `ice` also holds the jewels that are left, since they too stop beams and crates until they go.
    """

    turtle: int
    heading: int
    ice: int
    crates: int


@inlined
def shift(heading: int) -> int:
    return _SHIFTS >> 8 * heading & 63


@inlined
def ahead(maze: Maze, cells: int, heading: int) -> int:
    """The cells one step on from these, stone and edges allowing."""
    return rotate_left(cells & maze.exits[heading], shift(heading))


@inlined
def behind(maze: Maze, cells: int, heading: int) -> int:
    """The floor cells from which one step leads to these."""
    exits: int = maze.exits[heading]
    return rotate_right(cells, shift(heading)) & exits


@inlined
def in_sight(maze: Maze, turtle: int, heading: int) -> int:
    cells: int = maze.sight[4 * trailing_zeros(turtle) + (heading & 3)]
    return cells


@inlined
def starting_state(maze: Maze) -> State:
    return State(maze.turtle, maze.heading, maze.ice | maze.jewels, maze.crates)


@inlined
def has_won(maze: Maze, state: State) -> bool:
    return not state.ice & maze.jewels


@inlined
def last_jewel(maze: Maze, ice: int) -> int:
    """The jewel among a state's `ice`, if there is only one."""
    jewels = ice & maze.jewels
    return jewels if jewels == jewels & -jewels else 0


@inlined
def turn(state: State, quarters: int) -> State:
    return State(state.turtle, (state.heading + quarters) & 3, state.ice, state.crates)


@inlined
def forward(maze: Maze, state: State) -> State:
    turtle, heading, ice, crates = state
    target = ahead(maze, turtle, heading) & (maze.jewels | ~ice)
    if target & crates:
        beyond = ahead(maze, target, heading) & maze.floor & ~(ice | crates)
        if beyond:
            crates ^= target | beyond
        else:
            target = 0
    return State(target if target else turtle & maze.stays, heading, ice & ~target, crates)


@inlined
def shoot(maze: Maze, state: State, quarters: int) -> State:
    """Fire so many quarter turns to the right of the heading."""
    heading = (state.heading + quarters) & 3
    struck = in_sight(maze, state.turtle, heading) & (state.ice | state.crates)
    nearest = struck & -struck if heading in (RIGHT, DOWN) else struck & rotate_left(1, 63 - leading_zeros(struck))
    return State(state.turtle, state.heading, state.ice & (maze.jewels | ~nearest), state.crates)


@brief_kernel
def lay_out(maze: Maze, petrified: int) -> None:
    """Turn some ice to stone, and work out the exits and lines of sight."""
    maze.floor, maze.ice = maze.floor & ~petrified, maze.ice & ~petrified
    floor, jewels = maze.floor, maze.jewels
    for way, edge in enumerate((0xFF, rotate_left(_LEFT_EDGE, 7), rotate_left(0xFF, 56), _LEFT_EDGE)):
        maze.exits[way] = floor & ~edge & rotate_right(floor | jewels, shift(way))
        for index in range(64):
            cell, line = rotate_left(1, index), 0
            for _ in range(maze.reach):
                cell = ahead(maze, cell, way) & floor
                line |= cell
            maze.sight[4 * index + way] = line
