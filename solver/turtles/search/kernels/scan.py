"""The search over functions: every skeleton of one length that the relaxed game allows, then shots added to it.

A skeleton is written as tokens. 0 to 3 is a junction with that many quarter turns to the right and then a forward, and
`LAST` + 0 to 3 is the closing junction.

Shots are added only where they could hit. Say a function wins with some main row, and take some of its shots away. The
same row then runs the same way up to the first time that a missing shot would have melted something. The search of
main rows gets as far as that call, with the missing cards to spare, and notes the site. So adding one noted shot at a
time leads to every function in which each shot melts something, and an optimal function has no other kind.
"""

from typing import Annotated

import numpy as np

from solver.turtles.search.kernels.bits import trailing_zeros
from solver.turtles.search.kernels.compiling import Array, Record, inlined, kernel, routine
from solver.turtles.search.kernels.function import JUNCTIONS, LONGEST, Function
from solver.turtles.search.kernels.hand import EITHER_TURN, FORWARD, LASER, is_overdrawn, without
from solver.turtles.search.kernels.maze import Maze, starting_state
from solver.turtles.search.kernels.relaxed import Relaxed, can_win, fewest_main_cards
from solver.turtles.search.kernels.rows import EVERY_ROW, SHORTEST, Game, search_row
from solver.turtles.search.kernels.table import EXHAUSTED, FOUND, FULL, HALTED, Nodes, Table, Tally, Words, must_halt

LAST = 4
_TOKENS = 8
_EVERY_WAY = 0b1111


class Scan(Record):
    """Where a scan has got to, so that it can go on after each function that it finds."""

    turn_cards: Annotated[Array, np.uint8, (4, 16)]  # by a junction's turn and aims: the turn cards it takes
    hand: int
    length: int  # the skeleton's cards
    root: int  # the first tokens, which are fixed
    depth: int  # the tokens chosen
    tokens: Annotated[Array, np.uint8, JUNCTIONS + 1]  # at `depth`, the next to try
    used: Annotated[Array, np.int64, JUNCTIONS + 1]  # by depth: the cards that the tokens before it take
    cards: int  # the function's cards with its shots, or -1 between skeletons
    reported: int  # whether this function has been returned as FOUND
    skimmed: int  # whether any skeleton was left unfinished
    added: int  # the shots added
    sites: Annotated[Array, np.int64, JUNCTIONS]  # where each was added
    untried: Annotated[Array, np.uint8, (JUNCTIONS, JUNCTIONS)]  # by shots added and junction: ways worth a shot
    allowed: Annotated[Array, np.uint8, (JUNCTIONS, JUNCTIONS)]  # the same: ways that no earlier branch has covered


@routine
def _next_skeleton(game: Game, scan: Scan, tally: Tally) -> int:
    """Go on to the next skeleton that can win the relaxed game. A beginning that cannot is dropped whole."""
    function = game.function
    while not must_halt(tally):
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
        if closing or wild:
            tally.steps += 1 + game.relaxed.cards * game.relaxed.layers // 4
            tally.prefixes += 1
            if not can_win(game.maze, game.relaxed, function, game.winning, wild):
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
def _next_shots(function: Function, scan: Scan) -> None:
    """Go on to the skeleton's next set of shots, if it has one."""
    while True:
        for junction in range(function.forwards + 1):
            if scan.untried[scan.added, junction]:
                _add_shot(function, scan, junction)
                return
        if not scan.added:
            scan.cards = -1
            return
        _remove_shot(function, scan)


@kernel
def begin_scan(scan: Scan, function: Function, hand: int, length: int, root: Words) -> None:
    """Get ready for the skeletons of `length` cards that begin with the tokens `root`."""
    scan.hand, scan.length, scan.root, scan.depth = hand, length, len(root), 0
    scan.cards, scan.reported, scan.skimmed, scan.added, scan.tokens[0] = -1, False, False, 0, 0
    for depth, token in enumerate(root):
        scan.tokens[depth] = token
    for site in range(4 * JUNCTIONS):
        function.shots[site] = function.spare[site] = function.aims[site >> 2] = 0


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
    slack: int,
) -> tuple[int, int]:
    """Go on to the next function with a program of at most `limit` cards. With FOUND comes its main row's length.

    At most `moves` main cards can be other than shots. A skeleton is skimmed where the table fills, and for
    programs more than `slack` cards above its relaxed optimum. The scan then ends with FULL, not EXHAUSTED.
    """
    game, table = Game(maze, function, relaxed, winning), Table(tally, nodes, slots)
    while True:
        if scan.cards < 0:
            relaxed.cards = moves
            outcome = _next_skeleton(game, scan, tally)
            if outcome != FOUND:
                return FULL if outcome == EXHAUSTED and scan.skimmed else outcome, 0
            scan.cards = scan.length
            for junction in range(function.forwards + 1):
                scan.allowed[0, junction] = _EVERY_WAY
        least = scan.length + fewest_main_cards(relaxed, winning, starting_state(maze), relaxed.layers, 1, limit)
        scan.skimmed |= least + slack < limit
        hand = _hand_after(scan, function.forwards, scan.added, scan.cards)
        if not is_overdrawn(hand):
            tally.functions += 1
            main_limit = min(limit, least + slack) - scan.cards
            outcome, last, _ = search_row(game, table, hand, main_limit, EVERY_ROW if scan.reported else SHORTEST)
            scan.reported = outcome == FOUND
            if outcome in (FOUND, HALTED):
                return outcome, nodes[last].depth + 1
            if outcome == FULL:
                scan.skimmed = True
                while scan.added:
                    _remove_shot(function, scan)
                for junction in range(function.forwards + 1):
                    scan.allowed[0, junction] = 0
        _list_shots(function, scan)
        _next_shots(function, scan)
