"""The shortest main row, by A*: with no function for the plain optimum, or with a given one."""

from ctypes import c_int32
from typing import Annotated, NamedTuple

from solver.turtles.search.kernels.calls import call
from solver.turtles.search.kernels.estimates import NEVER, fewest_plain_cards, lacks_cards
from solver.turtles.search.kernels.function import Function
from solver.turtles.search.kernels.hand import (
    FORWARD,
    FROG,
    LASER,
    TURN_LEFT,
    TURN_RIGHT,
    UNLIMITED,
    after_playing,
    held,
    is_overdrawn,
)
from solver.turtles.search.kernels.maze import Maze, State, forward, has_won, last_jewel, shoot, starting_state, turn
from solver.turtles.search.kernels.relaxed import Relaxed, fewest_main_cards
from solver.turtles.search.kernels.store import (
    EXHAUSTED,
    FOUND,
    FULL,
    HALTED,
    NOBODY,
    Nodes,
    Store,
    Tally,
    Words,
    add,
    clear,
    is_nearly_full,
    look_up,
    must_halt,
    state_of,
    take,
)
from solver.turtles.search.kernels.toolchain.marks import Array, inlined, kernel, routine
from solver.turtles.search.kernels.tours import shortest_tour

Links = Annotated[Array, c_int32]
CARDS = 5
WIN = -2
_STEPS_PER_PLAIN_NODE = 12

# What to search for. The first is also the weight of the estimate, which only at 1 keeps the row shortest.
SHORTEST, ANY_ROW, EVERY_ROW = 1, 4, -1


class Game(NamedTuple):
    """With `relaxed.tiers` at 0 there is no function. Otherwise `winning` holds the sets for its skeleton."""

    maze: Maze
    function: Function
    relaxed: Relaxed
    winning: Words


@inlined
def _play(game: Game, state: State, card: int, left: int, spare: int) -> State:
    if card == FORWARD:
        return forward(game.maze, state)
    if card == LASER:
        return shoot(game.maze, state, 0)
    if card == FROG:
        return call(game.maze, game.function, game.relaxed, game.winning, state, left, spare)
    return turn(state, 3 if card == TURN_LEFT else 1)


@inlined
def _estimate(game: Game, state: State, hand: int, least: int, most: int) -> int:
    if game.relaxed.tiers:
        return fewest_main_cards(game.maze, game.relaxed, game.winning, state, held(hand, FROG), least, most)
    if hand != UNLIMITED and lacks_cards(game.maze, state, held(hand, FORWARD), held(hand, LASER)):
        return NEVER
    cards = fewest_plain_cards(game.maze, state)
    return cards if last_jewel(game.maze, state.ice) else max(cards, shortest_tour(game.maze, state))


@inlined
def _undoes(card: int, last: int) -> bool:
    """Then the row is back where it was two cards ago."""
    return (card, last) in ((TURN_LEFT, TURN_RIGHT), (TURN_RIGHT, TURN_LEFT))


@inlined
def _cards(game: Game) -> int:
    return CARDS if game.relaxed.tiers else FROG


@routine
def search_row(game: Game, store: Store, hand: int, limit: int, wanted: int) -> tuple[int, int, int]:
    """Search main rows of at most `limit` cards. With FOUND come the last node and the card that wins from it.

    EVERY_ROW goes on past wins, and leaves in the store every state that a row within the limit can pass through.
    """
    tally, weight, start = store.tally, abs(wanted), starting_state(game.maze)
    clear(store)
    needed = _estimate(game, start, hand, 1, limit)
    if needed <= limit:
        add(store, start, 0, hand, NOBODY, 0, weight * needed)
    while True:
        index = take(store)
        if index == NOBODY:
            return EXHAUSTED, NOBODY, 0
        tally.steps += 1 if game.relaxed.tiers else _STEPS_PER_PLAIN_NODE
        if must_halt(tally) or is_nearly_full(store, CARDS):
            return HALTED if must_halt(tally) else FULL, index, 0
        node, bound = store.nodes[index], tally.lowest
        state, depth = state_of(node), node.depth + 1
        for card in range(_cards(game) - 1, -1, -1):
            hand = after_playing(node.hand, card)
            if is_overdrawn(hand) or _undoes(card, node.card):
                continue
            after = _play(game, state, card, limit - depth, limit - bound)
            if has_won(game.maze, after):
                if wanted != EVERY_ROW:
                    return FOUND, index, card
            elif after.turtle and after != state:
                needed = _estimate(game, after, hand, max(bound - depth, 1), limit - depth)
                if depth + needed <= limit:
                    add(store, after, depth, hand, index, card, depth + weight * needed)


@kernel
def find_row(
    maze: Maze,
    tally: Tally,
    nodes: Nodes,
    slots: Words,
    function: Function,
    relaxed: Relaxed,
    winning: Words,
    hand: int,
    limit: int,
    wanted: int,
    row: Words,
) -> tuple[int, int]:
    """The outcome and a number of cards: those written to `row` if FOUND, and otherwise a bound on the SHORTEST."""
    game = Game(maze, function, relaxed, winning)
    outcome, index, card = search_row(game, Store(tally, nodes, slots), hand, limit, wanted)
    if outcome != FOUND:
        return outcome, tally.lowest
    length = nodes[index].depth + 1
    for place in range(length - 1, -1, -1):
        row[place], card, index = card, nodes[index].card, nodes[index].parent
    return FOUND, length


@kernel
def link_rows(
    maze: Maze,
    tally: Tally,
    nodes: Nodes,
    slots: Words,
    function: Function,
    relaxed: Relaxed,
    winning: Words,
    first: int,
    links: Links,
) -> None:
    """After EVERY_ROW, give the nodes from `first` on a link for each card: the node one card deeper, WIN or NOBODY."""
    game, store = Game(maze, function, relaxed, winning), Store(tally, nodes, slots)
    for place in range(len(links)):
        node, card = nodes[first + place // CARDS], place % CARDS
        hand, links[place] = after_playing(node.hand, card), NOBODY
        if card < _cards(game) and not is_overdrawn(hand):
            after = _play(game, state_of(node), card, relaxed.cards, 0)
            if has_won(maze, after):
                links[place] = WIN
            elif after.turtle and look_up(store, after, node.depth + 0, hand)[0] == NOBODY:
                links[place] = look_up(store, after, node.depth + 1, hand)[0]
