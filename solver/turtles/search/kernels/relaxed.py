"""The relaxed game, in which most ice and crates give way or block as the turtle pleases.

Every real run is a run of this game, so a main row that cannot win here cannot win at all. Shots do nothing here, so
one look at a skeleton covers every way of adding shots to it.

The game comes in two strengths. The *coarse* one is played on poses alone, and fits in registers. The *fine* one also
knows the arrangement of the jewels and of a few watched crates and ice walls, and is tried only where the coarse one
wins.

It is played backwards from the last jewel. Within a call, poses are kept by the heading that the call starts with,
so a turn costs nothing: the masks repeat, and are read from so many quarter turns further on.
"""

from ctypes import c_int64, c_uint16
from typing import Annotated

from solver.turtles.search.kernels.bits import rotate_right
from solver.turtles.search.kernels.estimates import NEVER, Poses
from solver.turtles.search.kernels.function import Function
from solver.turtles.search.kernels.maze import Maze, State
from solver.turtles.search.kernels.store import Words
from solver.turtles.search.kernels.toolchain.marks import Array, Record, inlined, routine

MOST_ARRANGEMENTS = 256
MOST_LINKS = 1024


class Relaxed(Record):
    """A *link* is the forwards that lead from one arrangement to another, or to itself."""

    cards: int  # the winning sets go up to this many main cards,
    tiers: int  # and are kept apart for 0 to `tiers` - 1 frogs. With 1 any number will do; 0 is no function.
    shifts: Annotated[Array, c_int64, 8]  # by heading, twice over
    passes: Annotated[Array, c_int64, 8]  # the same: the cells from which a forward may move, in any arrangement
    blocks: Annotated[Array, c_int64, 8]  # the same: the cells on which a forward may stay
    rests: Annotated[Array, c_int64, 8]  # the same, with the jewels, where a coarse run may have ended
    arrangements: int
    crates: Annotated[Array, c_int64, MOST_ARRANGEMENTS]
    ice: Annotated[Array, c_int64, MOST_ARRANGEMENTS]  # with the jewels that are left, as in a `State`
    goal: Annotated[Array, c_int64, MOST_ARRANGEMENTS]  # the last jewel, if only one is left
    cells: Annotated[Array, c_int64, MOST_ARRANGEMENTS]  # where the turtle can be
    first_link: Annotated[Array, c_uint16, MOST_ARRANGEMENTS + 1]  # its links end where the next one's begin
    link_to: Annotated[Array, c_uint16, MOST_LINKS]
    link_cells: Annotated[Array, c_int64, 8 * MOST_LINKS]  # by link and heading, twice over: the cells entered
    scratch: Annotated[Array, c_int64, 2, 4 * MOST_ARRANGEMENTS]


@inlined
def read(words: Words, place: int) -> Poses:
    """Saying that the place is not negative spares numba's check on every index."""
    place &= 0xFFFFFFF
    return words[place], words[place + 1], words[place + 2], words[place + 3]


@inlined
def write(words: Words, place: int, poses: Poses) -> None:
    place &= 0xFFFFFFF
    words[place], words[place + 1], words[place + 2], words[place + 3] = poses


@inlined
def every_way(cells: int) -> Poses:
    return cells, cells, cells, cells


@inlined
def either(these: Poses, those: Poses) -> Poses:
    return these[0] | those[0], these[1] | those[1], these[2] | those[2], these[3] | those[3]


@inlined
def _both(these: Poses, those: Poses) -> Poses:
    return these[0] & those[0], these[1] & those[1], these[2] & those[2], these[3] & those[3]


@inlined
def turned(poses: Poses, quarters: int) -> Poses:
    """The poses from which so many quarter turns to the right lead into these."""
    a, b, c, d = poses
    a, b, c, d = (b, c, d, a) if quarters & 1 else (a, b, c, d)
    return (c, d, a, b) if quarters & 2 else (a, b, c, d)


@inlined
def _back(poses: Poses, shifts: Poses) -> Poses:
    (a, b, c, d), (e, f, g, h) = poses, shifts
    return rotate_right(a, e), rotate_right(b, f), rotate_right(c, g), rotate_right(d, h)


@inlined
def _step_back(relaxed: Relaxed, poses: Poses, facing: int) -> Poses:
    return _both(_back(poses, read(relaxed.shifts, facing & 3)), read(relaxed.passes, facing & 3))


@inlined
def coarse_before_forward(relaxed: Relaxed, poses: Poses, facing: int) -> Poses:
    return either(_step_back(relaxed, poses, facing), _both(poses, read(relaxed.rests, facing & 3)))


@inlined
def _or_before_turn(poses: Poses) -> Poses:
    return either(poses, either(turned(poses, 1), turned(poses, 3)))


@inlined
def _coarse_before_card(relaxed: Relaxed, poses: Poses) -> Poses:
    """The poses from which one plain card, or none, can lead into these."""
    return either(_or_before_turn(poses), _step_back(relaxed, poses, 0))


@inlined
def _coarse_before_call(relaxed: Relaxed, function: Function, poses: Poses, wild: int) -> Poses:
    """The poses from which the skeleton, followed by any `wild` cards, can lead into these."""
    for _ in range(wild):
        poses = _coarse_before_card(relaxed, poses)
    poses = turned(poses, function.facing[function.forwards & 63])
    for junction in range(function.forwards - 1, -1, -1):
        poses = coarse_before_forward(relaxed, poses, function.facing[junction & 63])
    return poses


@inlined
def place_of(relaxed: Relaxed, cards: int, frogs: int, arrangements: int) -> int:
    """Where the poses start that can win with so many main cards and frogs."""
    return 4 * arrangements * (cards * relaxed.tiers + min(frogs, cards)) & 0xFFFFFFF


@inlined
def _frogs_with(relaxed: Relaxed, cards: int) -> range:
    """The frogs that can be left to play with so many main cards, when the others have been played."""
    return range(max(relaxed.tiers - 1 - (relaxed.cards - cards), 0), min(relaxed.tiers - 1, cards) + 1)


@routine
def wins_coarse(maze: Maze, relaxed: Relaxed, function: Function, winning: Words, wild: int) -> bool:
    """Whether the start is within `relaxed.cards` main cards of a jewel.

    Fills `winning` with the poses that are within each number of main cards and frogs.
    """
    counted = relaxed.tiers > 1
    write(winning, 0, every_way(maze.jewels))
    for cards in range(relaxed.cards):
        for frogs in _frogs_with(relaxed, cards + 1):
            poses = _coarse_before_card(relaxed, read(winning, place_of(relaxed, cards, frogs, 1)))
            if frogs >= counted:
                after = read(winning, place_of(relaxed, cards, frogs - counted, 1))
                poses = either(poses, _coarse_before_call(relaxed, function, after, wild))
            write(winning, place_of(relaxed, cards + 1, frogs, 1), poses)
    return bool(winning[place_of(relaxed, relaxed.cards, relaxed.tiers - 1, 1) + maze.heading] & maze.turtle)


@inlined
def _fine_before(relaxed: Relaxed, after: Words, before: Words, facing: int, any_card: bool) -> None:
    """The poses from which a forward in a call, or else any plain card or none, can lead into `after`."""
    shifts, blocks, link = read(relaxed.shifts, facing & 3), read(relaxed.blocks, facing & 3), 0
    for arrangement in range(relaxed.arrangements):
        poses, entered, end = read(after, 4 * arrangement), every_way(0), relaxed.first_link[arrangement + 1]
        poses = (
            _or_before_turn(poses) if any_card else either(_both(poses, blocks), every_way(relaxed.goal[arrangement]))
        )
        while link < end:
            doors = read(relaxed.link_cells, 8 * link + (facing & 3))
            entered = either(entered, _both(read(after, 4 * relaxed.link_to[link & 0xFFFF]), doors))
            link += 1
        write(before, 4 * arrangement, either(poses, _back(entered, shifts)))


@routine
def fine_before_card(relaxed: Relaxed, after: Words, before: Words) -> None:
    _fine_before(relaxed, after, before, 0, True)


@inlined
def _add_fine_before_call(relaxed: Relaxed, function: Function, after: Words, before: Words, wild: int) -> None:
    this, other = relaxed.scratch[0], relaxed.scratch[1]
    for _ in range(wild):
        fine_before_card(relaxed, after, other)
        after, this, other = other, other, this
    for place in range(0, 4 * relaxed.arrangements, 4):
        write(other, place, turned(read(after, place), function.facing[function.forwards & 63]))
    for junction in range(function.forwards - 1, -1, -1):
        _fine_before(relaxed, other, this, function.facing[junction & 63], False)
        this, other = other, this
    for place in range(0, 4 * relaxed.arrangements, 4):
        write(before, place, either(read(before, place), read(other, place)))


@inlined
def write_goals(relaxed: Relaxed, winning: Words) -> None:
    for arrangement in range(relaxed.arrangements):
        write(winning, 4 * arrangement, every_way(relaxed.goal[arrangement]))


@routine
def wins_fine(maze: Maze, relaxed: Relaxed, function: Function, winning: Words, wild: int) -> bool:
    """The same as `wins_coarse`, with a set of poses for each arrangement."""
    counted, size = relaxed.tiers > 1, relaxed.arrangements
    write_goals(relaxed, winning)
    for cards in range(relaxed.cards):
        for frogs in _frogs_with(relaxed, cards + 1):
            before = winning[place_of(relaxed, cards + 1, frogs, size) :]
            fine_before_card(relaxed, winning[place_of(relaxed, cards, frogs, size) :], before)
            if frogs >= counted:
                after = winning[place_of(relaxed, cards, frogs - counted, size) :]
                _add_fine_before_call(relaxed, function, after, before, wild)
    return bool(winning[place_of(relaxed, relaxed.cards, relaxed.tiers - 1, size) + maze.heading] & maze.turtle)


@inlined
def fewest_main_cards(
    maze: Maze, relaxed: Relaxed, winning: Words, state: State, frogs: int, least: int, most: int
) -> int:
    """The main cards that the state needs in the relaxed game, known to be `least` or more. NEVER if over `most`.

    Every arrangement that is true of the state gives a bound, and on a winning run at least one is.
    """
    frogs, size, described = min(frogs, relaxed.tiers - 1), relaxed.arrangements, False
    most = min(most, relaxed.cards - (relaxed.tiers - 1 - frogs))
    for arrangement in range(size):
        untrue = relaxed.crates[arrangement] & ~state.crates | relaxed.ice[arrangement] & ~state.ice
        untrue |= state.ice & maze.jewels & ~relaxed.ice[arrangement]
        if not untrue | state.turtle & ~relaxed.cells[arrangement]:
            described, lane = True, 4 * arrangement + state.heading
            while least <= most and not winning[place_of(relaxed, least, frogs, size) + lane] & state.turtle:
                least += 1
    return least if described and least <= most else NEVER
