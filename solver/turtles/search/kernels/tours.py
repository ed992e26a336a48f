"""A lower bound on a plain program that has several jewels to collect.

A *tour* collects some of the jewels with ice and loose crates taken away. Its length is tabled for every pose.
"""

from solver.turtles.search.kernels.bits import trailing_zeros
from solver.turtles.search.kernels.estimates import doorways, fewest_shots, free_floor
from solver.turtles.search.kernels.maze import TOURS, Maze, State, behind
from solver.turtles.search.kernels.store import Words
from solver.turtles.search.kernels.toolchain.marks import brief_kernel, inlined, routine

_LONGEST = 255


@inlined
def _choice(maze: Maze, cells: int) -> int:
    """A bit for each jewel among the cells."""
    choice, bit, jewels = 0, 1, maze.jewels
    while jewels:
        choice, bit, jewels = choice | (bit if jewels & -jewels & cells else 0), 2 * bit, jewels & jewels - 1
    return choice & TOURS - 1


@brief_kernel
def table_tours(maze: Maze, within: Words) -> None:
    """Fill in `maze.tours`, going backwards. `within` is room for each choice's poses, twice over."""
    free = free_floor(maze, maze.crates)
    for place in range(8 * TOURS):
        within[place] = free if place % (4 * TOURS) < 4 else 0
    for cards in range(1, _LONGEST):
        now, then, left, news = 4 * TOURS * (cards & 1), 4 * TOURS * (~cards & 1), maze.jewels, 0
        while left:
            choice = _choice(maze, left)
            for heading in range(4):
                lane = 4 * choice + heading
                entered, jewels = within[then + lane] & ~left, left
                while jewels:
                    jewel, jewels = jewels & -jewels, jewels & jewels - 1
                    entered |= within[then + 4 * _choice(maze, left ^ jewel) + heading] & jewel
                turned = within[then + (lane ^ 1)] | within[then + (lane ^ 3)]
                new = (behind(maze, entered, heading) & free | turned) & ~within[then + lane]
                within[now + lane], news = within[then + lane] | new, news | new
                while new:
                    maze.tours[choice, 4 * trailing_zeros(new) + heading], new = cards, new & new - 1
            left = left - 1 & maze.jewels
        if not news:
            break


@routine
def shortest_tour(maze: Maze, state: State) -> int:
    """The tour of the jewels that are left, and the shots that the best guarded of them takes."""
    cards: int = maze.tours[_choice(maze, state.ice), 4 * trailing_zeros(state.turtle) + state.heading & 255]
    return cards + fewest_shots(maze, doorways(maze, state.crates), state)
