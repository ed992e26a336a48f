"""The states that a search has met: a hash table and a priority queue over one array of nodes."""

from ctypes import c_int8, c_int16, c_int32, c_int64
from typing import Annotated, NamedTuple

from solver.turtles.search.kernels.bits import read_shared, rotate_left, trailing_zeros
from solver.turtles.search.kernels.hand import covers
from solver.turtles.search.kernels.maze import State
from solver.turtles.search.kernels.toolchain.marks import Array, Record, inlined

# How a kernel ends.
FOUND, EXHAUSTED, FULL, TIRED, PAUSED, HALTED = range(6)
NOBODY = -1
PRIORITIES = 2048


class Node(Record):
    ice: int
    crates: int
    hand: int
    parent: Annotated[int, c_int32]
    link: Annotated[int, c_int32]  # the next in the queue with the same priority
    depth: Annotated[int, c_int16]
    cell: Annotated[int, c_int8]
    heading: Annotated[int, c_int8]
    card: Annotated[int, c_int8]


class Tally(Record):
    """One thread's counters."""

    steps: int
    allowance: int  # the address of the number of steps after which to halt, which another thread may lower
    prefixes: int
    functions: int
    retired: int  # the nodes of earlier searches
    size: int  # the nodes of this search
    lowest: int  # no queue with a lower priority holds a node
    highest: int  # nor any with a higher one
    queues: Annotated[Array, c_int32, PRIORITIES]  # by priority: one more than the index of the first node


Nodes = Annotated[Array, Node.struct]
Words = Annotated[Array, c_int64]


class Store(NamedTuple):
    """A slot holds one more than a node's serial number, so that a new search need not wipe the slots."""

    tally: Tally
    nodes: Nodes
    slots: Words  # a power of two of them, and more than there are nodes


@inlined
def must_halt(tally: Tally) -> bool:
    return tally.steps > read_shared(tally.allowance)


@inlined
def clear(store: Store) -> None:
    tally = store.tally
    for priority in range(tally.lowest, tally.highest + 1):
        tally.queues[priority] = 0
    tally.retired += tally.size
    tally.size, tally.lowest, tally.highest = 0, PRIORITIES, 0


@inlined
def is_nearly_full(store: Store, needed: int) -> bool:
    return store.tally.size + needed > len(store.nodes)


@inlined
def state_of(node: Node) -> State:
    return State(rotate_left(1, node.cell), node.heading & 3, node.ice, node.crates)


@inlined
def look_up(store: Store, state: State, depth: int, hand: int) -> tuple[int, int]:
    """A node with this state, no more depth and no fewer cards in hand, or else NOBODY; and its slot."""
    cell = trailing_zeros(state.turtle)
    mixed = state.ice * 0x2545F4914F6CDD1D + rotate_left(state.crates, 29) * 0x369DEA0F31A53F85 + 4 * cell
    mixed = (mixed ^ mixed >> 32 ^ state.heading) * 0x5851F42D4C957F2D
    slot = mixed >> 34
    while True:
        slot = slot + 1 & len(store.slots) - 1
        index = store.slots[slot] - store.tally.retired - 1
        if index < 0:
            return NOBODY, slot
        node = store.nodes[index]
        if state_of(node) == state and node.depth <= depth and covers(node.hand, hand):
            return index, slot


@inlined
def add(store: Store, state: State, depth: int, hand: int, parent: int, card: int, priority: int) -> None:
    """Queue a state, unless it has been reached at least as cheaply: whatever wins from here wins from there."""
    twin, slot = look_up(store, state, depth, hand)
    if twin != NOBODY:
        return
    tally, priority = store.tally, min(priority, PRIORITIES - 1)
    node = store.nodes[tally.size]
    node.ice, node.crates, node.cell, node.heading = (
        state.ice,
        state.crates,
        trailing_zeros(state.turtle),
        state.heading,
    )
    node.depth, node.hand, node.parent, node.card, node.link = depth, hand, parent, card, tally.queues[priority]
    tally.size += 1
    store.slots[slot] = tally.retired + tally.size
    tally.queues[priority] = tally.size
    tally.lowest, tally.highest = min(tally.lowest, priority), max(tally.highest, priority)


@inlined
def take(store: Store) -> int:
    """The newest node of the lowest priority, which is then `tally.lowest`, or NOBODY."""
    tally = store.tally
    while tally.lowest <= tally.highest:
        index: int = tally.queues[tally.lowest] - 1
        if index != NOBODY:
            tally.queues[tally.lowest] = store.nodes[index].link
            return index
        tally.lowest += 1
    return NOBODY
