"""The memory that one thread's kernels work in, and the calls that fill it."""

import ctypes
import functools
import itertools
import threading
from array import array
from collections.abc import Callable, Iterable
from typing import Any, Self, TypeVar, cast

from solver.batches import HAS_THREADS, POLL_SECONDS, on_threads
from solver.limits import Deadline, Halted, Limit
from solver.turtles.rules.board import MAX_SIDE, Board, Cell
from solver.turtles.rules.program import MAX_CARDS, Card
from solver.turtles.rules.settings import Bump, Deck, Laser, Rules
from solver.turtles.search.kernels.function import Function
from solver.turtles.search.kernels.hand import UNLIMITED, pack_hand
from solver.turtles.search.kernels.maze import EVERYWHERE, TOURS, Maze, lay_out
from solver.turtles.search.kernels.relaxed import Relaxed
from solver.turtles.search.kernels.rows import find_row
from solver.turtles.search.kernels.store import FOUND, FULL, HALTED, Node, Tally
from solver.turtles.search.kernels.toolchain.loader import load_kernels
from solver.turtles.search.kernels.toolchain.marks import Record, Span
from solver.turtles.search.kernels.toolchain.wasm import watched
from solver.turtles.search.kernels.tours import table_tours

_Record = TypeVar("_Record", bound=Record)
LETTERS = "".join(Card)
FIRST_ROOM = 1 << 12  # nodes; a store this small stays in the processor's cache
GROWTH = 8
WORD_BYTES = 8
_NODE_BYTES = ctypes.sizeof(Node.struct)
_LARGE_BYTES = 4 << 20
_UNBOUNDED = 1 << 62
_RESERVED_MIB = 300  # Python and its libraries take 90, and a count of the optimal programs up to 200
_NO_FUNCTION, _NO_SETS = Relaxed.blank(), Span(bytearray())  # only ever read


def mask_of(cells: Iterable[Cell]) -> int:
    bits = 0
    for row, column in cells:
        bits |= 1 << 8 * row + column
    return bits - (bits >> 63 << 64)


@functools.cache
def _rectangle(height: int, width: int) -> int:
    return mask_of(itertools.product(range(height), range(width)))


def cells_in(mask: int) -> frozenset[Cell]:
    return frozenset(divmod(index, 8) for index in range(64) if mask >> index & 1)


def maze_of(board: Board, rules: Rules) -> Maze:
    maze = Maze.blank()
    maze.jewels, maze.turtle, maze.heading = mask_of(board.jewels), mask_of([board.start.cell]), board.start.heading
    maze.ice, maze.crates = mask_of(board.ice), mask_of(board.crates)
    maze.floor = _rectangle(board.height, board.width) & ~(
        mask_of(board.stone) | (0 if board.more_jewels else maze.jewels)
    )
    maze.stays = EVERYWHERE if rules.bump is Bump.STAY else 0
    maze.reach = MAX_SIDE - 1 if rules.laser is Laser.BEAM else 1
    lay_out(maze, 0)
    if board.more_jewels:
        table_tours(maze, zeros(8 * TOURS * WORD_BYTES))
    return maze


def hand_of(deck: Deck | None, function: str = "") -> int:
    """The cards that a deck has left for the main row."""
    if deck is None:
        return UNLIMITED
    forward, left, right, laser, _ = map(function.count, LETTERS)
    left, right = deck.left - left, deck.right - right
    return pack_hand(deck.forward - forward, left, right, deck.laser - laser, deck.frog, left + right)


def zeros(size: int) -> Span:
    """So many bytes. numpy gets a large block only as it is touched, but takes longer to import than most searches."""
    if size < _LARGE_BYTES or not HAS_THREADS:  # in a browser it gains nothing, and is a large download
        return Span(bytearray(size))
    import numpy as np

    return Span(np.zeros(size, np.uint8))


def copied(record: _Record) -> _Record:
    return cast(_Record, cast(Any, record).__class__.from_buffer_copy(record))


def _slots_for(room: int) -> int:
    return 1 << (room * 4 // 3).bit_length()


def _bytes_for(room: int) -> int:
    return room * _NODE_BYTES + _slots_for(room) * WORD_BYTES


class _Ledger:
    """The bytes that the large stores of every search in this process hold."""

    held = 0
    changed = threading.Condition()


class Workspace:
    """Use it in a `with` block, which gives a large store back at the end. A search's threads share one deadline."""

    def __init__(self, deadline: Deadline) -> None:
        self.deadline = deadline
        self._most_bytes = (deadline.budget.memory_mib - _RESERVED_MIB) << 20
        self._allowance = ctypes.c_int64(min(deadline.budget.steps or _UNBOUNDED, _UNBOUNDED))
        self.tally = Tally.blank()
        self.tally.allowance = ctypes.addressof(self._allowance)
        self.function, self.relaxed = Function.blank(), _NO_FUNCTION
        self.winning = _NO_SETS
        self._row = Span(array("q", [0]) * MAX_CARDS)
        self._claimed = self._peak = 0
        self._allocate(FIRST_ROOM)

    @classmethod
    def for_search(cls, deadline: Deadline) -> Self:
        """The first workspace of a new search, which has the deadline's steps and memory to itself.

        Raises `Halted` if it is stopped while the kernels are being compiled.
        """
        load_kernels(deadline)
        return cls(deadline.part())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.resize(FIRST_ROOM)

    @property
    def steps(self) -> int:
        return self.tally.steps

    def larger(self, room: int) -> int:
        """The next size of store. Halts the search if the memory limit leaves no worthwhile one."""
        larger = room * GROWTH
        while larger > room and _bytes_for(larger) > self._most_bytes:
            larger = larger * 15 // 16
        if larger < room * 5 // 4:
            raise self.deadline.end(Limit.MEMORY)
        return larger

    def resize(self, room: int) -> None:
        """Swap the store for an empty one. The old one goes first, so two are never held."""
        if room == self.room:
            return
        self._allocate(FIRST_ROOM)
        self._claim(_bytes_for(room) if room > FIRST_ROOM else 0)
        try:
            self._allocate(room)
        except MemoryError:
            raise self.deadline.end(Limit.MEMORY) from None

    def _claim(self, size: int) -> None:
        """Hold this many bytes in the place of those held before, once other searches leave room for them."""
        with _Ledger.changed:
            _Ledger.held, self._claimed = _Ledger.held - self._claimed, 0
            _Ledger.changed.notify_all()
            while size and _Ledger.held and _Ledger.held + size > self._most_bytes:
                self.deadline.check()
                _Ledger.changed.wait(POLL_SECONDS)
            _Ledger.held, self._claimed = _Ledger.held + size, size

    def _allocate(self, room: int) -> None:
        self.nodes, self.slots = zeros(room * _NODE_BYTES), zeros(_slots_for(room) * WORD_BYTES)
        self.room, self._peak = room, max(self._peak, _bytes_for(room))

    def run(self, kernel: Callable[[], tuple[int, int]]) -> tuple[int, int]:
        """With the first store a kernel returns within milliseconds. With a larger one it needs watching."""
        self._halt_if_due()
        if not HAS_THREADS:
            with watched(self._halt_if_due):
                return kernel()
        if self.room == FIRST_ROOM:
            return kernel()
        (result,) = on_threads([kernel], self.deadline, self._halt)
        return result

    def _halt_if_due(self) -> None:
        if self.deadline.limit:
            self._halt()

    def _halt(self) -> None:
        self._allowance.value = -1

    def allow_only(self, steps: int) -> None:
        """Halt the kernels after at most so many more steps."""
        self._allowance.value = min(self._allowance.value, self.steps + steps)

    def with_room(self, search: Callable[[], tuple[int, int]]) -> tuple[int, int]:
        """Run a kernel, and again with a larger store each time that it fills. It ends HALTED at any limit."""
        while (result := self.run(search))[0] == FULL:
            try:
                self.resize(self.larger(self.room))
            except Halted:
                return HALTED, result[1]
        if result[0] == HALTED:
            self.deadline.end(Limit.STEPS)
        return result

    def drop_function(self) -> None:
        self.relaxed = _NO_FUNCTION

    def search_row(self, maze: Maze, hand: int, limit: int, wanted: int) -> tuple[int, int]:
        """One call of `find_row` with the function that is in this workspace, if any."""
        store, game = (self.tally, self.nodes, self.slots), (self.function, self.relaxed, self.winning)
        return find_row(maze, *store, *game, hand, limit, wanted, self._row)

    def row(self, length: int) -> str:
        """The row that the last search found."""
        return "".join([LETTERS[card] for card in self._row.memory[:length]])

    def shortest_row(self, maze: Maze, hand: int, limit: int, wanted: int) -> str | None:
        """A winning main row of at most `limit` cards, or None if there is none."""
        outcome, length = self.with_room(lambda: self.search_row(maze, hand, limit, wanted))
        if outcome == FOUND:
            return self.row(length)
        if outcome == HALTED:
            raise self.deadline.end()
        return None

    def statistics(self) -> tuple[int, ...]:
        """The fields of `Statistics`."""
        tally = self.tally
        return tally.steps, tally.prefixes, tally.functions, tally.retired + tally.size, self._peak
