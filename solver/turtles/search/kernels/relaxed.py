"""The relaxed game, in which most ice and crates give way or block as the turtle pleases.

Every real run is a run of this game, so a main row that cannot win here cannot win at all. Shots do nothing here, so
one look at a skeleton covers every way of adding shots to it.

The game comes in two strengths. The *coarse* one is played on poses alone, and fits in registers. The *fine* one also
knows the arrangement of a few tracked crates and ice walls, and is tried only where the coarse one wins.
"""

from ctypes import c_int16, c_int64
from typing import Annotated

from solver.turtles.search.kernels.bits import rotate_right
from solver.turtles.search.kernels.estimates import NEVER, Poses
from solver.turtles.search.kernels.function import Function
from solver.turtles.search.kernels.maze import Maze, State, shift
from solver.turtles.search.kernels.store import Words
from solver.turtles.search.kernels.toolchain.marks import Array, Record, inlined, routine

MOST_ARRANGEMENTS = 256
MOST_CHANGES = 1024
MELT = 4
_LANES = 4 * MOST_ARRANGEMENTS


class Relaxed(Record):
    """A *lane* is the turtles in one arrangement that start a call with one heading: `4 * arrangement + heading`."""

    cards: int  # the winning sets go up to this many main cards,
    tiers: int  # and are kept apart for 0 to `tiers` - 1 frogs. With 1 any number will do; 0 is no function.
    # The coarse game, by heading. The masks repeat, so that four in a row can be read from any of the first four.
    passes: Annotated[Array, c_int64, 8]  # the cells from which a forward may move
    blocks: Annotated[Array, c_int64, 8]  # the cells on which a forward may stay
    shifts: Annotated[Array, c_int64, _LANES + 4]
    # The fine game. Its masks are by the quarter turns made since the call began, and by lane.
    arrangements: int
    tracked_ice: int
    crates: Annotated[Array, c_int64, MOST_ARRANGEMENTS]
    ice: Annotated[Array, c_int64, MOST_ARRANGEMENTS]
    lane_passes: Annotated[Array, c_int64, 4, _LANES]
    lane_blocks: Annotated[Array, c_int64, 4, _LANES]
    changes: int  # from one arrangement to another: first the pushes, then the melts
    change_from: Annotated[Array, c_int16, MOST_CHANGES]
    change_to: Annotated[Array, c_int16, MOST_CHANGES]
    change_way: Annotated[Array, c_int16, MOST_CHANGES]  # the heading of a push, or MELT
    change_cells: Annotated[Array, c_int64, MOST_CHANGES]  # where the turtle stands
    memos: Annotated[Array, c_int64, 256, 4]  # crates, tracked ice, and the span of arrangements that match
    scratch: Annotated[Array, c_int64, 2, _LANES]


@inlined
def lane_before(relaxed: Relaxed, cells: int, heading: int) -> int:
    moved: int = rotate_right(cells, relaxed.shifts[heading]) & relaxed.passes[heading]
    stayed: int = cells & relaxed.blocks[heading]
    return moved | stayed


@inlined
def _coarse_before_card(relaxed: Relaxed, poses: Poses) -> Poses:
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
def _coarse_before_call(relaxed: Relaxed, function: Function, poses: Poses, wild: int) -> Poses:
    """The poses from which the skeleton, followed by any `wild` cards, can lead into these."""
    for _ in range(wild):
        poses = _coarse_before_card(relaxed, poses)
    a, b, c, d = poses
    if function.facing[function.forwards] & 1:
        a, b, c, d = b, c, d, a
    if function.facing[function.forwards] & 2:
        a, b, c, d = c, d, a, b
    for junction in range(function.forwards - 1, -1, -1):
        way = function.facing[junction & 63] & 3
        a, b = lane_before(relaxed, a, way), lane_before(relaxed, b, way + 1)
        c, d = lane_before(relaxed, c, way + 2), lane_before(relaxed, d, way + 3)
    return a, b, c, d


@inlined
def place_of(relaxed: Relaxed, cards: int, frogs: int, lanes: int) -> int:
    """Where a winning set starts. It is never negative, and saying so spares numba's check on every index."""
    return max(lanes * (cards * relaxed.tiers + frogs), 0)


@inlined
def _read(words: Words, place: int) -> Poses:
    return words[place], words[place + 1], words[place + 2], words[place + 3]


@routine
def wins_coarse(maze: Maze, relaxed: Relaxed, function: Function, winning: Words, wild: int) -> bool:
    """Whether the start is within `relaxed.cards` main cards of the jewel.

    Fills `winning` with the poses that are within each number of main cards and frogs.
    """
    counted = relaxed.tiers > 1
    for place in range(4 * relaxed.tiers):
        winning[place] = maze.jewel
    for cards in range(relaxed.cards):
        for frogs in range(relaxed.tiers):
            a, b, c, d = _coarse_before_card(relaxed, _read(winning, place_of(relaxed, cards, frogs, 4)))
            if frogs >= counted:
                after = _read(winning, place_of(relaxed, cards, frogs - counted, 4))
                e, f, g, h = _coarse_before_call(relaxed, function, after, wild)
                a, b, c, d = a | e, b | f, c | g, d | h
            place = place_of(relaxed, cards + 1, frogs, 4)
            winning[place], winning[place + 1], winning[place + 2], winning[place + 3] = a, b, c, d
    return bool(winning[place_of(relaxed, relaxed.cards, relaxed.tiers - 1, 4) + maze.heading] & maze.turtle)


@routine
def _fine_before_forward(relaxed: Relaxed, after: Words, before: Words, turned: int) -> None:
    passes, blocks, shifts = relaxed.lane_passes[turned], relaxed.lane_blocks[turned], relaxed.shifts[turned:]
    for lane in range(4 * relaxed.arrangements):
        before[lane] = rotate_right(after[lane], shifts[lane]) & passes[lane] | after[lane] & blocks[lane]
    for change in range(relaxed.changes):
        source, target = 4 * (relaxed.change_from[change] & 255), 4 * (relaxed.change_to[change] & 255)
        way, cells = relaxed.change_way[change], relaxed.change_cells[change]
        if way == MELT:
            for lane in range(4):
                before[source + lane] |= before[target + lane] & cells
        else:
            lane = way - turned & 3
            before[source + lane] |= rotate_right(after[target + lane], shifts[lane]) & cells


@routine
def fine_before_card(relaxed: Relaxed, after: Words, before: Words) -> None:
    _fine_before_forward(relaxed, after, before, 0)
    for lane in range(4 * relaxed.arrangements):
        before[lane] |= after[lane] | after[lane ^ 1] | after[lane ^ 3]


@inlined
def _add_fine_before_call(relaxed: Relaxed, function: Function, after: Words, before: Words, wild: int) -> None:
    this, other = relaxed.scratch[0], relaxed.scratch[1]
    for _ in range(wild):
        fine_before_card(relaxed, after, other)
        after, this, other = other, other, this
    turned = function.facing[function.forwards]
    for lane in range(4 * relaxed.arrangements):
        other[lane] = after[lane & ~3 | lane + turned & 3]
    for junction in range(function.forwards - 1, -1, -1):
        _fine_before_forward(relaxed, other, this, function.facing[junction] & 3)
        this, other = other, this
    for lane in range(4 * relaxed.arrangements):
        before[lane] |= other[lane]


@routine
def wins_fine(maze: Maze, relaxed: Relaxed, function: Function, winning: Words, wild: int) -> bool:
    """The same as `wins_coarse`, with a set of poses for each arrangement."""
    counted, lanes = relaxed.tiers > 1, 4 * relaxed.arrangements
    for place in range(lanes * relaxed.tiers):
        winning[place] = maze.jewel
    for cards in range(relaxed.cards):
        for frogs in range(relaxed.tiers):
            before = winning[place_of(relaxed, cards + 1, frogs, lanes) :]
            fine_before_card(relaxed, winning[place_of(relaxed, cards, frogs, lanes) :], before)
            if frogs >= counted:
                after = winning[place_of(relaxed, cards, frogs - counted, lanes) :]
                _add_fine_before_call(relaxed, function, after, before, wild)
    return bool(winning[place_of(relaxed, relaxed.cards, relaxed.tiers - 1, lanes) + maze.heading] & maze.turtle)


@inlined
def _matches(relaxed: Relaxed, arrangement: int, crates: int, ice: int) -> bool:
    """Crates look alike, so any arrangement whose crates are among the real ones could be the tracked one."""
    return bool(not relaxed.crates[arrangement] & ~crates and relaxed.ice[arrangement] == ice)


@inlined
def _matching_span(relaxed: Relaxed, crates: int, ice: int) -> tuple[int, int]:
    """A range that holds every matching arrangement, remembered from last time if possible."""
    memo = relaxed.memos[(crates + 31 * ice) * 0x2545F4914F6CDD1D >> 56 & 255]
    if memo[0] != crates or memo[1] != ice:
        first, last = relaxed.arrangements, 0
        for arrangement in range(relaxed.arrangements):
            if _matches(relaxed, arrangement, crates, ice):
                first, last = min(first, arrangement), arrangement + 1
        memo[0], memo[1], memo[2], memo[3] = crates, ice, first, last
    return memo[2], memo[3]


@inlined
def fewest_main_cards(relaxed: Relaxed, winning: Words, state: State, frogs: int, least: int, most: int) -> int:
    """The main cards that the state needs in the relaxed game, known to be `least` or more. NEVER if over `most`."""
    frogs, most, lanes = min(frogs, relaxed.tiers - 1), min(most, relaxed.cards), 4 * relaxed.arrangements
    fewest, ice = NEVER, state.ice & relaxed.tracked_ice
    first, last = _matching_span(relaxed, state.crates, ice) if relaxed.arrangements > 1 else (0, 1)
    for arrangement in range(first, last):
        if _matches(relaxed, arrangement, state.crates, ice):
            lane = 4 * arrangement + state.heading
            while most >= least and winning[place_of(relaxed, most, frogs, lanes) + lane] & state.turtle:
                fewest, most = most, most - 1
    return fewest
