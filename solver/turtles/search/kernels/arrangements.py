"""Building the relaxed game for a choice of tracked crates and ice.

Tracked crates move as in the real game. Tracked ice blocks until the turtle has stood in line with it, and then may
melt for free; this is what tells that a crate cannot be pushed until the ice behind it has been reached some other
way. Arrangements and cells from which the jewel is out of reach are left out, since no winning run passes through
them. Each other crate is *loose*: it may be on any cell of its range or on none, so it may block wherever a push from
its range could fail.
"""

from solver.turtles.search.kernels.bits import rotate_left, rotate_right
from solver.turtles.search.kernels.estimates import doorways, fewest_crossed, flood, free_floor, region_of
from solver.turtles.search.kernels.maze import EVERYWHERE, Maze, ahead, behind, in_sight, shift
from solver.turtles.search.kernels.relaxed import MELT, MOST_ARRANGEMENTS, MOST_CHANGES, Relaxed, fine_before_card
from solver.turtles.search.kernels.store import Words
from solver.turtles.search.kernels.toolchain.marks import brief_kernel, inlined, routine

TOO_MANY = -1


@inlined
def _motion(way: int) -> int:
    return 0 if way == MELT else shift(way)


@inlined
def _note_change(relaxed: Relaxed, source: int, target: int, way: int, cells: int) -> None:
    change = relaxed.changes
    relaxed.change_from[change], relaxed.change_to[change] = source, target
    relaxed.change_way[change], relaxed.change_cells[change] = way, cells
    relaxed.changes += 1


@routine
def _follow(relaxed: Relaxed, cells: Words, source: int, crates: int, ice: int, way: int, standing: int) -> bool:
    """List a change, and return whether it takes the turtle anywhere new. With no room, set `arrangements` to 0."""
    target = 0
    while target < relaxed.arrangements and (relaxed.crates[target], relaxed.ice[target]) != (crates, ice):
        target += 1
    if target == MOST_ARRANGEMENTS or relaxed.changes == MOST_CHANGES or not relaxed.arrangements:
        relaxed.arrangements = 0
        return False
    if target == relaxed.arrangements:
        relaxed.crates[target], relaxed.ice[target], cells[target] = crates, ice, 0
        relaxed.arrangements += 1
    _note_change(relaxed, source, target, way, standing)
    new = rotate_left(standing, _motion(way)) & ~cells[target]
    cells[target] |= new
    return bool(new)


@routine
def _list_pushes(maze: Maze, relaxed: Relaxed, cells: Words, stuck: int, outside: int) -> bool:
    source, news = 0, False
    while source < relaxed.arrangements:
        crates, ice = relaxed.crates[source], relaxed.ice[source]
        cells[source] = region_of(maze, cells[source], crates | ice | outside)
        for heading in range(4):
            movable = ahead(maze, cells[source], heading) & crates
            movable &= behind(maze, maze.floor & ~(crates | ice | stuck), heading)
            while movable:
                crate = movable & -movable
                movable ^= crate
                moved = crates ^ crate ^ ahead(maze, crate, heading)
                if flood(doorways(maze, moved | stuck), crate, outside) & maze.jewel:
                    news |= _follow(relaxed, cells, source, moved, ice, heading, behind(maze, crate, heading))
        source += 1
    return news


@inlined
def _in_line_with(maze: Maze, wall: int, crates: int) -> int:
    """The cells from which a shot could reach the wall, if no other ice stood between."""
    cells = 0
    for heading in range(4):
        line, cell = in_sight(maze, wall, heading) & ~crates, ahead(maze, wall, heading)
        while cell & line:
            cells, cell = cells | cell, ahead(maze, cell, heading)
    return cells


@routine
def _list_melts(maze: Maze, relaxed: Relaxed, cells: Words) -> bool:
    """Melts are listed wall by wall, so that one pass over them covers melting several from one cell."""
    walls, news = relaxed.tracked_ice, False
    while walls:
        wall = walls & -walls
        walls ^= wall
        for source in range(relaxed.arrangements):
            crates, ice = relaxed.crates[source], relaxed.ice[source]
            standing = cells[source] & _in_line_with(maze, wall, crates)
            if ice & wall and standing:
                news |= _follow(relaxed, cells, source, crates, ice ^ wall, MELT, standing)
    return news


@routine
def _mark_winnable(maze: Maze, relaxed: Relaxed, cells: Words, live: Words) -> None:
    """Set `live` to those of `cells` from which the jewel can be reached."""
    beside = 0
    for heading in range(4):
        beside |= behind(maze, maze.jewel, heading)
    for arrangement in range(relaxed.arrangements):
        live[arrangement] = region_of(maze, beside & cells[arrangement], ~cells[arrangement])
    news = True
    while news:
        news = False
        for change in range(relaxed.changes - 1, -1, -1):
            source, onward = relaxed.change_from[change], live[relaxed.change_to[change]]
            new = rotate_right(onward, _motion(relaxed.change_way[change])) & relaxed.change_cells[change]
            if new & ~live[source]:
                live[source] |= region_of(maze, new, ~cells[source])
                news = True


@routine
def _drop_hopeless(relaxed: Relaxed, cells: Words, live: Words) -> None:
    """Narrow `cells` to `live`, and drop the arrangements left with none."""
    kept, changes, renumbered = 0, relaxed.changes, live
    for arrangement in range(relaxed.arrangements):
        relaxed.crates[kept], relaxed.ice[kept] = relaxed.crates[arrangement], relaxed.ice[arrangement]
        cells[kept] = live[arrangement]
        renumbered[arrangement], kept = (kept, kept + 1) if cells[kept] else (-1, kept)
    relaxed.arrangements, relaxed.changes = kept, 0
    for change in range(changes):
        source, target = renumbered[relaxed.change_from[change]], renumbered[relaxed.change_to[change]]
        way, standing = relaxed.change_way[change], relaxed.change_cells[change]
        if target >= 0 and cells[target] & rotate_left(standing, _motion(way)):
            _note_change(relaxed, source, target, way, standing)


@routine
def _stoppers(maze: Maze, crates: int, fixed: int, loose: Words, heading: int) -> int:
    """The cells that may stop a forward: those that cannot move, and each crate that may have something behind it."""
    jammed, earlier = 0, crates
    for cells in loose:
        jammed |= cells & behind(maze, earlier, heading) | earlier & behind(maze, cells, heading)
        earlier |= cells
    return fixed | jammed | earlier & ~behind(maze, maze.floor & ~(crates | fixed), heading)


@routine
def _fill_masks(maze: Maze, relaxed: Relaxed, cells: Words, stuck: int, loose: Words) -> None:
    for heading in range(4):
        passes, blocks = 0, 0
        for arrangement in range(relaxed.arrangements):
            here, ice = cells[arrangement] | maze.jewel, maze.ice & ~relaxed.tracked_ice | relaxed.ice[arrangement]
            stoppers = _stoppers(maze, relaxed.crates[arrangement], stuck | ice, loose, heading)
            may_pass = here & behind(maze, here, heading)
            may_stay = here & ~behind(maze, ~stoppers, heading) & maze.stays
            passes, blocks = passes | may_pass, blocks | may_stay
            for turned in range(4):
                lane = 4 * arrangement + (heading - turned & 3)
                relaxed.lane_passes[turned, lane], relaxed.lane_blocks[turned, lane] = may_pass, may_stay
        for change in range(relaxed.changes):
            passes |= relaxed.change_cells[change] * (relaxed.change_way[change] == heading)
        for copy in (heading, heading + 4):
            relaxed.passes[copy], relaxed.blocks[copy] = passes, blocks
    for lane in range(4 * relaxed.arrangements + 4):
        relaxed.shifts[lane] = shift(lane & 3)


@inlined
def _distance(maze: Maze, relaxed: Relaxed) -> int:
    this, other = relaxed.scratch[0], relaxed.scratch[1]
    for lane in range(4 * relaxed.arrangements):
        this[lane] = maze.jewel
    cards = 0
    while not this[maze.heading] & maze.turtle:
        fine_before_card(relaxed, this, other)
        this, other, cards = other, this, cards + 1
    return cards


@brief_kernel
def relax(maze: Maze, relaxed: Relaxed, tracked: int, loose: Words) -> tuple[int, int, int, int]:
    """Fill in the relaxed game of a solvable maze, given the cells to track and the ranges of the loose crates.

    Returns its shortest plain program or TOO_MANY, its arrangements, the range of the tracked crates, and the fewest
    ice walls that a win passes.
    """
    stuck = maze.crates & ~free_floor(maze, maze.crates)
    outside = ~flood(doorways(maze, maze.crates), maze.turtle, 0)
    cells, live, news = relaxed.scratch[0], relaxed.scratch[1], True
    relaxed.arrangements, cells[0], relaxed.crates[0] = 1, maze.turtle, tracked & maze.crates
    relaxed.ice[0] = relaxed.tracked_ice = tracked & maze.ice
    while news:
        relaxed.changes = 0
        news = _list_pushes(maze, relaxed, cells, stuck, outside) | _list_melts(maze, relaxed, cells)
    if not relaxed.arrangements:
        return TOO_MANY, MOST_ARRANGEMENTS, maze.floor, 0
    _mark_winnable(maze, relaxed, cells, live)
    _drop_hopeless(relaxed, cells, live)
    _fill_masks(maze, relaxed, cells, stuck, loose)
    for memo in range(len(relaxed.memos)):
        relaxed.memos[memo, 0] = EVERYWHERE
    spread = 0
    for arrangement in range(relaxed.arrangements):
        spread |= relaxed.crates[arrangement]
    doors = relaxed.passes[0], relaxed.passes[1], relaxed.passes[2], relaxed.passes[3]
    walls = fewest_crossed(doors, maze.turtle, maze.ice, maze.jewel)
    return _distance(maze, relaxed), relaxed.arrangements, spread, walls
