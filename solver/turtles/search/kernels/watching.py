"""Choosing what the relaxed game watches. Any choice gives the same optimum; a good one gets there far sooner.

It starts by watching nothing. The relaxed game's shortest route is walked in the real one, with shots for free, as far
as a crate that will not move. That crate's trail is then watched, and so is whatever stopped it. This goes on until
the route can be walked.
"""

from solver.turtles.search.kernels.arrangements import arrange, fill_blocks, in_line_with
from solver.turtles.search.kernels.bits import rotate_left, trailing_zeros
from solver.turtles.search.kernels.estimates import fewest_shots
from solver.turtles.search.kernels.maze import Maze, ahead, starting_state
from solver.turtles.search.kernels.relaxed import Relaxed, fine_before_card, read, write_goals
from solver.turtles.search.kernels.store import Words
from solver.turtles.search.kernels.toolchain.marks import inlined, kernel, routine

_FREE_ARRANGEMENTS = 4  # this many cost little more than one


@inlined
def _distance(maze: Maze, relaxed: Relaxed, layers: Words) -> int:
    """Fill `layers` with the poses within each number of plain cards of a win, up to the start. 0 with no room."""
    cards, lanes = 0, 4 * relaxed.arrangements
    write_goals(relaxed, layers)
    while not layers[cards * lanes + maze.heading] & maze.turtle:
        if (cards + 2) * lanes > len(layers):
            return 0
        fine_before_card(relaxed, layers[cards * lanes :], layers[(cards + 1) * lanes :])
        cards += 1
    return cards


@inlined
def _after_forward(relaxed: Relaxed, arrangement: int, heading: int, cell: int) -> int:
    link = relaxed.first_link[arrangement] + 0
    while not relaxed.link_cells[8 * link + heading] & cell:
        link += 1
    return int(relaxed.link_to[link])


@inlined
def _trails_through(trails: Words, crates: int, cells: int) -> int:
    found = 0
    while crates:
        trail = trails[trailing_zeros(crates)]
        found, crates = found | (trail if trail & cells else 0), crates & crates - 1
    return found


@routine
def _first_flaw(maze: Maze, relaxed: Relaxed, layers: Words, cards: int, walls: int) -> tuple[int, int]:
    """The cells and the wall to watch, so that the shortest route stops where the real one does, if it does."""
    trails, lanes = relaxed.scratch[0], 4 * relaxed.arrangements  # by cell: where the crate on it has been
    for index in range(64):
        trails[index] = maze.crates & rotate_left(1, index)
    arrangement, cell, heading, crates, ice = 0, maze.turtle, maze.heading, maze.crates, maze.ice
    for left in range(cards - 1, 0, -1):
        ice &= ~in_line_with(maze, cell, crates)
        nearer = left * lanes + 4 * arrangement
        if (layers[nearer + (heading ^ 1)] | layers[nearer + (heading ^ 3)]) & cell:
            heading ^= 1 if layers[nearer + (heading ^ 1)] & cell else 3
            continue
        cell = ahead(maze, cell, heading)
        arrangement = _after_forward(relaxed, arrangement, heading, cell)
        if cell & crates:
            beyond, trail = ahead(maze, cell, heading), trails[trailing_zeros(cell)]
            if not beyond & maze.floor & ~(crates | ice | relaxed.ice[arrangement] & maze.jewels):
                shields = in_line_with(maze, beyond & ice & walls, 0)  # for a wall that was watched in vain
                return trail | _trails_through(trails, crates, beyond & crates | shields), beyond & ice
            crates, trails[trailing_zeros(beyond)] = crates ^ cell ^ beyond, trail | beyond
    return 0, 0


@kernel
def relax(maze: Maze, relaxed: Relaxed, layers: Words) -> tuple[int]:
    """Fill in the relaxed game of a solvable maze. Returns the fewest walls that a route passes."""
    fill_blocks(maze, relaxed)
    watched = walls = best_watched = best_walls = best_cards = 0
    best_size = _FREE_ARRANGEMENTS
    while arrange(maze, relaxed, maze.crates & watched, watched, walls | maze.jewels):
        cards = _distance(maze, relaxed, layers)
        # A route that is longer by one card is worth twice the arrangements.
        if cards >= best_cards and relaxed.arrangements <= best_size << min(cards - best_cards, 8):
            best_watched, best_walls, best_cards = watched, walls, cards
            best_size = max(relaxed.arrangements, _FREE_ARRANGEMENTS)
        trails, wall = _first_flaw(maze, relaxed, layers, cards, walls)
        if not trails & ~watched | wall & ~walls:
            break
        watched, walls = watched | trails, walls | wall
    if (best_watched, best_walls) != (watched, walls):
        arrange(maze, relaxed, maze.crates & best_watched, best_watched, best_walls | maze.jewels)
    return (fewest_shots(maze, read(relaxed.passes, 0), starting_state(maze)),)
