"""Building the relaxed game for a choice of watched cells.

An *arrangement* is the jewels that are left, and the crates and ice walls that are known to be there. A crate is known
while it stays on watched cells, and moves as in the real game. A watched wall is known until the turtle has stood in
line with it; this is what tells that a crate cannot be pushed until the ice behind it has been reached some other way.
Arrangements and cells from which a jewel is out of reach are left out, since no winning run passes through them.
"""

from solver.turtles.search.kernels.estimates import doorways, flood, free_floor, region_of
from solver.turtles.search.kernels.maze import Maze, ahead, behind, in_sight, last_jewel, shift
from solver.turtles.search.kernels.relaxed import MOST_ARRANGEMENTS, MOST_LINKS, Relaxed, write
from solver.turtles.search.kernels.store import Words
from solver.turtles.search.kernels.toolchain.marks import inlined, routine


@routine
def in_line_with(maze: Maze, cells: int, crates: int) -> int:
    """The cells that a shot could go to or come from, once any ice between has melted."""
    found = 0
    while cells:
        cell = cells & -cells
        cells ^= cell
        for heading in range(4):
            line, onward = in_sight(maze, cell, heading) & ~crates, ahead(maze, cell, heading)
            while onward & line:
                found, onward = found | onward, ahead(maze, onward, heading)
    return found


@inlined
def _link(relaxed: Relaxed, source: int, crates: int, ice: int) -> int:
    """The link from the arrangement that is being listed to this one. Either may be new. -1 if there is no room."""
    target, link, end = 0, relaxed.first_link[source] + 0, relaxed.first_link[source + 1]
    while target < relaxed.arrangements and (relaxed.crates[target], relaxed.ice[target]) != (crates, ice):
        target += 1
    while link < end and relaxed.link_to[link] != target:
        link += 1
    if target == MOST_ARRANGEMENTS or link == MOST_LINKS:
        return -1
    if target == relaxed.arrangements:
        relaxed.crates[target], relaxed.ice[target], relaxed.cells[target] = crates, ice, 0
        relaxed.arrangements += 1
    if link == end:
        relaxed.link_to[link], relaxed.first_link[source + 1] = target, link + 1
        write(relaxed.link_cells, 8 * link, (0, 0, 0, 0))
    return int(link)


@routine
def _list_links(maze: Maze, relaxed: Relaxed, watched: int, stuck: int, outside: int) -> bool:
    """One pass over the arrangements, new ones included. Returns whether it reached more of any that it had done.

    With no room, it sets `arrangements` to 0.
    """
    source, again = 0, False
    while source < relaxed.arrangements:
        crates, ice, relaxed.first_link[source + 1] = (
            relaxed.crates[source],
            relaxed.ice[source],
            relaxed.first_link[source],
        )
        walls, jewels, goal = ice & ~maze.jewels, ice & maze.jewels, last_jewel(maze, ice)
        telling, relaxed.goal[source] = (crates | jewels | in_line_with(maze, walls, crates)) & ~goal, goal
        here = relaxed.cells[source] = region_of(maze, relaxed.cells[source], telling | goal | outside)
        for heading in range(4):
            pushable = behind(maze, maze.floor & ~(crates | ice | stuck), heading)
            entered = ahead(maze, here, heading) & ~outside & (pushable | ~crates)
            while entered:
                cell = entered & ~telling or entered & -entered  # first all those that change nothing
                entered ^= cell
                moved = crates ^ cell ^ ahead(maze, cell, heading) if cell & crates else crates
                if moved != crates and jewels & ~flood(doorways(maze, moved | stuck), cell, outside):
                    continue
                seen = in_line_with(maze, cell, moved & watched) if walls and cell & telling else 0
                link = _link(relaxed, source, moved & watched, walls & ~seen | jewels & ~(cell & telling))
                if link < 0:
                    relaxed.arrangements = 0
                    return False
                target = relaxed.link_to[link]
                again |= target <= source and cell & ~(relaxed.cells[target] | goal) != 0
                relaxed.cells[target] |= cell & ~goal
                relaxed.link_cells[8 * link + heading] |= cell
        source += 1
    return again


@routine
def _mark_winnable(maze: Maze, relaxed: Relaxed, live: Words) -> None:
    """Set `live` to each arrangement's cells from which the game can be won."""
    for arrangement in range(relaxed.arrangements):
        live[arrangement] = relaxed.goal[arrangement]
    news = True
    while news:
        news = False
        for source in range(relaxed.arrangements - 1, -1, -1):
            leading = 0
            for link in range(relaxed.first_link[source], relaxed.first_link[source + 1]):
                for heading in range(4):
                    leading |= behind(
                        maze, live[relaxed.link_to[link]] & relaxed.link_cells[8 * link + heading], heading
                    )
            if leading & ~live[source]:
                live[source], news = live[source] | region_of(maze, leading, ~relaxed.cells[source]), True


@routine
def _drop_hopeless(maze: Maze, relaxed: Relaxed) -> None:
    """Keep the cells from which the game can be won, and the arrangements and links that have any."""
    live, renumbered, kept, links, first = relaxed.scratch[0], relaxed.scratch[1], 0, 0, 0
    _mark_winnable(maze, relaxed, live)
    for source in range(relaxed.arrangements):
        renumbered[source], kept = kept, kept + (live[source] != relaxed.goal[source])
    for heading in range(8):
        relaxed.passes[heading], relaxed.shifts[heading] = 0, shift(heading & 3)
    for source in range(relaxed.arrangements):
        end, place = relaxed.first_link[source + 1] + 0, renumbered[source]
        for link in range(first, end):
            target, used = relaxed.link_to[link], 0
            for heading in range(4):
                cells = relaxed.link_cells[8 * link + heading] & live[target]
                relaxed.link_cells[8 * links + heading] = relaxed.link_cells[8 * links + heading + 4] = cells
                relaxed.passes[heading] |= behind(maze, cells, heading)
                relaxed.passes[heading + 4] = relaxed.passes[heading]
                used |= cells
            relaxed.link_to[links], links = renumbered[target], links + (used != 0)
        relaxed.crates[place], relaxed.ice[place] = relaxed.crates[source], relaxed.ice[source]
        relaxed.goal[place], relaxed.cells[place] = relaxed.goal[source], live[source]
        relaxed.first_link[place + 1], first = links, end
    relaxed.arrangements = kept


@routine
def arrange(maze: Maze, relaxed: Relaxed, crates: int, watched: int, ice: int) -> bool:
    """List the arrangements that follow from knowing these crates, walls and jewels. False if there are too many."""
    stuck = maze.crates & ~free_floor(maze, maze.crates)
    outside = ~flood(doorways(maze, maze.crates), maze.turtle, 0)
    relaxed.arrangements, relaxed.cells[0] = 1, maze.turtle
    relaxed.crates[0], relaxed.ice[0] = crates, ice & (maze.jewels | ~in_line_with(maze, maze.turtle, crates))
    while _list_links(maze, relaxed, watched, stuck, outside):
        pass
    fits = relaxed.arrangements > 0
    if fits and ice & maze.jewels:
        _drop_hopeless(maze, relaxed)
    return fits


@routine
def fill_blocks(maze: Maze, relaxed: Relaxed) -> None:
    """A forward may stay before stone, ice, or any cell that a crate could be on with something behind it.

    A crate's *range* is the cells that it can be pushed to when alone, with the jewels still in reach. Where that
    takes too many arrangements, the jewels are left out.
    """
    crates, ranges, stoppers = maze.crates & maze.stays, 0, relaxed.blocks
    fixed = maze.ice | maze.crates & ~free_floor(maze, maze.crates)
    stoppers[0] = stoppers[1] = stoppers[2] = stoppers[3] = fixed
    while crates:
        crate, cells = crates & -crates, 0
        crates ^= crate
        if not arrange(maze, relaxed, crate, maze.floor, maze.jewels):
            arrange(maze, relaxed, crate, maze.floor, 0)
        for arrangement in range(relaxed.arrangements):
            cells |= relaxed.crates[arrangement]
        for heading in range(4):
            stoppers[heading] |= cells & ~behind(maze, maze.floor & ~(fixed | ranges | maze.jewels), heading)
            stoppers[heading] |= ranges & behind(maze, cells, heading)
        ranges |= cells
    for heading in range(4):
        stays = ~behind(maze, ~stoppers[heading], heading) & maze.stays
        relaxed.blocks[heading] = relaxed.blocks[heading + 4] = stays
        relaxed.rests[heading] = relaxed.rests[heading + 4] = stays | maze.jewels
