"""The search over functions: every skeleton of one length that the relaxed game allows, then shots added to it.

A skeleton is written as tokens. 0 to 3 is a junction with that many quarter turns to the right and then a forward, and
`LAST` + 0 to 3 is the closing junction.

Shots are added only where they could hit. Say a function wins with some main row, and take some of its shots away. The
same row then runs the same way up to the first time that a missing shot would have melted something. The search of
main rows gets as far as that call, with the missing cards to spare, and notes the site. So adding one noted shot at a
time leads to every function in which each shot melts something, and an optimal function has no other kind.
"""

from ctypes import c_int64, c_uint8
from typing import Annotated

from solver.turtles.search.kernels.bits import trailing_zeros
from solver.turtles.search.kernels.calls import trace_calls
from solver.turtles.search.kernels.function import JUNCTIONS, LONGEST, Function
from solver.turtles.search.kernels.hand import EITHER_TURN, FORWARD, LASER, is_overdrawn, without
from solver.turtles.search.kernels.maze import Maze
from solver.turtles.search.kernels.relaxed import Relaxed, wins_coarse, wins_fine
from solver.turtles.search.kernels.rows import EVERY_ROW, SHORTEST, Game, search_row
from solver.turtles.search.kernels.store import (
    EXHAUSTED,
    FOUND,
    FULL,
    HALTED,
    PAUSED,
    TIRED,
    Nodes,
    Store,
    Tally,
    Words,
    must_halt,
)
from solver.turtles.search.kernels.toolchain.marks import Array, Record, brief_kernel, inlined, kernel, routine

LAST = 4
ENDLESS = 1 << 60  # patience
_TOKENS = 8
_SLICE = 100_000  # steps between looks at the clock
_SKIM_SHARE = 3
_EVERY_WAY = 0b1111


class Scan(Record):
    """Where a scan has got to, so that it can go on after each function that it finds."""

    turn_cards: Annotated[Array, c_uint8, 4, 16]  # by a junction's turn and aims: the turn cards it takes
    hand: int
    length: int  # the skeleton's cards
    root: int  # the first tokens, which are fixed
    depth: int  # the tokens chosen
    tokens: Annotated[Array, c_uint8, JUNCTIONS + 1]  # at `depth`, the next to try
    used: Annotated[Array, c_int64, JUNCTIONS + 1]  # by depth: the cards that the tokens before it take
    cards: int  # the function's cards with its shots, or -1 between skeletons
    reported: int  # whether this function has been returned as FOUND
    patience: int  # the steps that a skeleton may take before it is only skimmed,
    skim_shots: int  # with at most so many cards for shots, and a few nodes for each function
    skim_from: int
    skimmed: int  # whether any of this skeleton's functions or rows has been passed over
    pause_at: int
    added: int  # the shots added
    sites: Annotated[Array, c_int64, JUNCTIONS]  # where each was added
    untried: Annotated[Array, c_uint8, JUNCTIONS, JUNCTIONS]  # by shots added and junction: ways worth a shot
    allowed: Annotated[Array, c_uint8, JUNCTIONS, JUNCTIONS]  # the same: ways that no earlier branch has covered


@inlined
def _can_win(game: Game, tally: Tally, wild: int) -> bool:
    maze, function, relaxed, winning = game
    steps = 1 + relaxed.cards * relaxed.tiers // 4
    tally.steps += steps
    tally.prefixes += 1
    if not wins_coarse(maze, relaxed, function, winning, wild):
        return False
    if relaxed.arrangements == 1:
        return True
    tally.steps += steps * relaxed.arrangements
    return wins_fine(maze, relaxed, function, winning, wild)


@routine
def _next_skeleton(game: Game, scan: Scan, tally: Tally) -> int:
    """Go on to the next skeleton that can win the relaxed game. A beginning that cannot is dropped whole."""
    function = game.function
    while not must_halt(tally):
        if tally.steps > scan.pause_at:
            return PAUSED
        depth, token = scan.depth, scan.tokens[scan.depth] + 0
        if token >= _TOKENS:
            if depth <= scan.root:
                return EXHAUSTED
            scan.depth -= 1
            continue
        fixed, closing, quarters = depth < scan.root, token >= LAST, token & 3
        scan.tokens[depth] = _TOKENS if fixed else token + 1
        used = scan.used[depth] + scan.turn_cards[quarters, 0] + (not closing)
        wild = scan.length - used
        if wild < 0 or (closing and wild) or is_overdrawn(_hand_after(scan, depth + (not closing), 0, used)):
            continue
        function.turns[depth] = quarters
        function.facing[depth] = quarters + (function.facing[depth - 1] if depth else 0) & 3
        function.forwards = depth + (not closing)
        function.facing[function.forwards] = function.facing[depth]
        if (closing or (wild and depth + 1 >= scan.root)) and not _can_win(game, tally, wild):
            continue
        if closing:
            return FOUND
        scan.depth, scan.used[depth + 1] = depth + 1, used
        if depth + 1 >= scan.root:
            scan.tokens[depth + 1] = 0
    return HALTED


@inlined
def _hand_after(scan: Scan, forwards: int, shots: int, cards: int) -> int:
    """What a function leaves for the main row, hoping that its turns can be spelt with whichever cards are left."""
    hand = without(without(scan.hand, FORWARD, forwards), LASER, shots)
    return without(hand, EITHER_TURN, cards - forwards - shots)


@inlined
def _shot_cost(function: Function, scan: Scan, site: int) -> int:
    """The cards that one more shot at this site takes: itself, and any turns to face that way and back."""
    turn, aims = function.turns[site >> 2], function.aims[site >> 2]
    return 1 + int(scan.turn_cards[turn, aims | 1 << (site & 3)]) - int(scan.turn_cards[turn, aims])


@routine
def _list_shots(function: Function, scan: Scan) -> None:
    """Turn the targets that the last search noted into the shots to try next."""
    for junction in range(function.forwards + 1):
        ways = 0
        for site in range(4 * junction, 4 * junction + 4):
            if function.spare[site]:
                cost = _shot_cost(function, scan, site)
                ways |= (cost <= function.spare[site] and scan.cards + cost <= LONGEST) << (site & 3)
                function.spare[site] = 0
        scan.untried[scan.added, junction] = ways & scan.allowed[scan.added, junction]


@inlined
def _add_shot(function: Function, scan: Scan, junction: int) -> None:
    level = scan.added
    way = trailing_zeros(scan.untried[level, junction])
    for other in range(function.forwards + 1):
        scan.allowed[level + 1, other] = scan.allowed[level, other]
    scan.untried[level, junction] &= ~(1 << way)
    scan.allowed[level, junction] &= ~(1 << way)
    scan.sites[level] = site = 4 * junction + way
    scan.cards += _shot_cost(function, scan, site)
    scan.added += 1
    function.shots[site] += 1
    function.aims[junction] |= 1 << way


@routine
def _remove_shot(function: Function, scan: Scan) -> None:
    scan.added -= 1
    site = scan.sites[scan.added]
    function.shots[site] -= 1
    if not function.shots[site]:
        function.aims[site >> 2] &= ~(1 << (site & 3))
    scan.cards -= _shot_cost(function, scan, site)


@routine
def _next_shots(function: Function, scan: Scan, most: int) -> bool:
    """Go on to the skeleton's next set of shots that takes at most so many cards, if it has one."""
    while True:
        for junction in range(function.forwards + 1):
            while scan.untried[scan.added, junction]:
                _add_shot(function, scan, junction)
                if scan.cards - scan.length <= most:
                    return True
                scan.skimmed = True
                _remove_shot(function, scan)
        if not scan.added:
            return False
        _remove_shot(function, scan)


@routine
def _begin_shots(function: Function, scan: Scan) -> None:
    """Take off any shots, and allow them all again."""
    scan.cards, scan.added, scan.reported, scan.skimmed = scan.length, 0, False, False
    for junction in range(function.forwards + 1):
        scan.allowed[0, junction], function.aims[junction] = _EVERY_WAY, 0
        for site in range(4 * junction, 4 * junction + 4):
            function.shots[site] = function.spare[site] = 0


@brief_kernel
def begin_scan(scan: Scan, hand: int, length: int, root: Words, patience: int, shots: int) -> None:
    """Get ready for the skeletons of `length` cards that begin with the tokens `root`."""
    scan.hand, scan.length, scan.root, scan.patience = hand, length, len(root), patience
    scan.cards, scan.depth, scan.tokens[0], scan.skim_shots = -1, 0, 0, shots
    for depth, token in enumerate(root):
        scan.tokens[depth] = token


@routine
def _next_winner(game: Game, store: Store, scan: Scan, limit: int) -> tuple[int, int]:
    """Go on through this skeleton's shots."""
    function, tally = game.function, store.tally
    while tally.steps <= scan.pause_at:
        hand = _hand_after(scan, function.forwards, scan.added, scan.cards)
        if not is_overdrawn(hand):
            tally.functions += 1
            tally.steps += 1
            wanted = EVERY_ROW if scan.reported else SHORTEST
            nodes = store.nodes[: max(scan.skim_from - tally.steps, scan.patience // _SKIM_SHARE)]
            outcome, last, _ = search_row(game, Store(tally, nodes, store.slots), hand, limit - scan.cards, wanted)
            scan.reported = outcome == FOUND
            if outcome == FULL and len(nodes) < len(store.nodes):
                scan.skimmed = True
            elif outcome != EXHAUSTED:
                return outcome, store.nodes[max(last, 0)].depth + 1
        _list_shots(function, scan)
        if not _next_shots(function, scan, LONGEST if tally.steps < scan.skim_from else scan.skim_shots):
            return TIRED if scan.skimmed else EXHAUSTED, 0
    return PAUSED, 0


@kernel
def next_function(
    maze: Maze,
    tally: Tally,
    nodes: Nodes,
    slots: Words,
    function: Function,
    relaxed: Relaxed,
    winning: Words,
    scan: Scan,
    limit: int,
    moves: int,
) -> tuple[int, int]:
    """Go on to the next function with a program of at most `limit` cards. With FOUND comes its main row's length.

    At most `moves` main cards can be other than shots. FULL and TIRED mean that the function's skeleton needs more
    room or more patience; the next call goes on without it. PAUSED only lets the caller look at the clock.
    """
    game, store = Game(maze, function, relaxed, winning), Store(tally, nodes, slots)
    scan.pause_at = tally.steps + _SLICE
    while True:
        if scan.cards < 0:
            relaxed.cards = moves
            outcome = _next_skeleton(game, scan, tally)
            if outcome != FOUND:
                return outcome, 0
            trace_calls(relaxed, function, winning)
            _begin_shots(function, scan)
            scan.skim_from = tally.steps + scan.patience
        outcome, main_cards = _next_winner(game, store, scan, limit)
        if outcome not in (FOUND, PAUSED):
            scan.cards = -1
        if outcome != EXHAUSTED:
            return outcome, main_cards
