"""Hopeful views of one state. They never overstate what it takes to collect the jewels."""

from solver.turtles.search.kernels.bits import rotate_left
from solver.turtles.search.kernels.maze import DOWN, EVERYWHERE, LEFT, RIGHT, UP, Maze, State, behind, shift
from solver.turtles.search.kernels.toolchain.marks import inlined, routine

Poses = tuple[int, int, int, int]  # a set of cells for each heading
NEVER = 1 << 20


@inlined
def free_floor(maze: Maze, crates: int) -> int:
    """The floor without the crates that are stuck for good.

    A push needs room on both sides of the crate. Where every crate of a group is hemmed in both ways by stone,
    edges, a lone jewel or others of the group, none can be the first to move.
    """
    free = maze.floor & ~crates
    while True:
        across = behind(maze, free, LEFT) & behind(maze, free, RIGHT)
        along = behind(maze, free, UP) & behind(maze, free, DOWN)
        if not (across | along) & ~free:
            return free
        free |= across | along


@inlined
def _doorway(maze: Maze, crates: int, free: int, heading: int) -> int:
    pushable = crates & free & behind(maze, free, heading)
    return behind(maze, free & ~crates | pushable | maze.jewels, heading)


@routine
def doorways(maze: Maze, crates: int) -> Poses:
    """The poses from which a forward could be the turtle's first entry to the cell ahead.

    Its first entry to a crate's cell is a push, which needs free floor beyond. Any route can be cut down to one
    made of first entries alone: go back from a jewel, leaving each cell by the way it was first entered.
    """
    free = free_floor(maze, crates)
    return (
        _doorway(maze, crates, free, UP),
        _doorway(maze, crates, free, RIGHT),
        _doorway(maze, crates, free, DOWN),
        _doorway(maze, crates, free, LEFT),
    )


@inlined
def _through(doors: Poses, poses: Poses) -> Poses:
    return (
        rotate_left(poses[UP] & doors[UP], shift(UP)),
        rotate_left(poses[RIGHT] & doors[RIGHT], shift(RIGHT)),
        rotate_left(poses[DOWN] & doors[DOWN], shift(DOWN)),
        rotate_left(poses[LEFT] & doors[LEFT], shift(LEFT)),
    )


@inlined
def _neighbours(doors: Poses, cells: int) -> int:
    up, right, down, left = _through(doors, (cells, cells, cells, cells))
    return up | right | down | left


@routine
def flood(doors: Poses, cells: int, barred: int) -> int:
    """All that can be walked to from the cells without entering a barred one."""
    while True:
        grown = cells | _neighbours(doors, cells) & ~barred
        if grown == cells:
            return cells
        cells = grown


@inlined
def region_of(maze: Maze, cells: int, barred: int) -> int:
    return flood((maze.exits[UP], maze.exits[RIGHT], maze.exits[DOWN], maze.exits[LEFT]), cells, barred)


@routine
def fewest_crossed(doors: Poses, cells: int, tolls: int, each: int, some: int) -> int:
    """The fewest `tolls` that let walks from `cells` reach every cell of `each` and one of `some`, or NEVER."""
    crossed = 0
    while True:
        cells = flood(doors, cells, tolls)
        if cells & some and not each & ~cells:
            return crossed
        grown = cells | _neighbours(doors, cells)
        if grown == cells:
            return NEVER
        cells, crossed = grown, crossed + 1


@inlined
def fewest_shots(maze: Maze, doors: Poses, state: State) -> int:
    return fewest_crossed(doors, state.turtle, state.ice & ~maze.jewels, state.ice & maze.jewels, EVERYWHERE)


@routine
def lacks_cards(maze: Maze, state: State, forwards: int, lasers: int) -> bool:
    """Whether every way to some jewel has more cells, or more ice, than so many cards can pass."""
    doors = doorways(maze, state.crates)
    cells = fewest_crossed(doors, state.turtle, EVERYWHERE, state.ice & maze.jewels, EVERYWHERE)
    return cells > forwards or fewest_shots(maze, doors, state) > lasers


@routine
def fewest_plain_cards(maze: Maze, state: State) -> int:
    """A lower bound on a plain program from this state to its farthest jewel, or NEVER.

    Crates vanish when pushed, and each ice wall on the way costs one shot. One card lowers it by at most one.
    """
    doors, at = doorways(maze, state.crates), state.turtle
    ice, jewels = state.ice & ~maze.jewels, state.ice & maze.jewels
    up, right = at * (state.heading == UP), at * (state.heading == RIGHT)
    down, left = at * (state.heading == DOWN), at * (state.heading == LEFT)
    before = (0, 0, 0, 0)  # where a forward led one card ago: ice is entered a card late
    for cards in range(1, NEVER):
        seen = (up, right, down, left)
        now = _through(doors, seen)
        jewels &= ~(now[UP] | now[RIGHT] | now[DOWN] | now[LEFT])
        if not jewels:
            return cards
        along, across = up | down, left | right
        up |= across | now[UP] & ~ice | before[UP]
        right |= along | now[RIGHT] & ~ice | before[RIGHT]
        down |= across | now[DOWN] & ~ice | before[DOWN]
        left |= along | now[LEFT] & ~ice | before[LEFT]
        if seen == (up, right, down, left) and now == before:
            break
        before = now
    return NEVER
