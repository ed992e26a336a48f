"""What is known of a solvable board before its functions are searched, and the bounds that follow by counting."""

import copy
from collections.abc import Set

from solver.turtles.rules.board import MAX_SIDE, Cell
from solver.turtles.rules.program import MAX_CARDS
from solver.turtles.rules.settings import Deck
from solver.turtles.search.kernels.function import LONGEST
from solver.turtles.search.kernels.maze import Maze
from solver.turtles.search.kernels.relaxed import Relaxed
from solver.turtles.search.kernels.watching import relax
from solver.turtles.search.solvability import cannot_do_without
from solver.turtles.search.workspace import Workspace, copied, mask_of

_LEAST_CALLS = 2  # a function that runs once is better laid out in the main row
_MOST_TURNS_AT_JUNCTION = 7
_LONG_ROUTE = 20  # cards from which it pays to try the ice walls one by one


class Problem:
    """No winning run, with its frogs unrolled, is shorter than `unrolled`. Some winning run melts only `melted`."""

    def __init__(self, space: Workspace, maze: Maze, deck: Deck | None, unrolled: int, melted: Set[Cell]) -> None:
        self.maze, self.deck, self.unrolled = maze, deck, unrolled
        self.frogs = self._lasers = MAX_CARDS
        self._longest = MAX_CARDS  # the most cards that a function of any use could have
        if deck:
            self.frogs, self._lasers = deck.frog, deck.laser
            turns = min(deck.left + deck.right, _MOST_TURNS_AT_JUNCTION * (deck.forward + 1))
            others = turns + min(deck.laser, (maze.ice % (1 << 64)).bit_count())
            # Forwards in a row have crossed the board or stopped for good after one fewer than it has cells.
            self._longest = others + min(deck.forward, (MAX_SIDE - 1) * (others + 1))
        self.relaxed = Relaxed.blank()
        (self._shots,) = relax(maze, self.relaxed, space.nodes)
        if self._shots < len(melted) and cannot_do_without(space, maze, maze.ice):
            needed = [cannot_do_without(space, maze, mask_of([cell])) for cell in melted if unrolled >= _LONG_ROUTE]
            self._shots = max(self._shots, 1, sum(needed))
        if self.frogs < _LEAST_CALLS or self.frogs * self._lasers < self._shots:
            self._longest = 0

    def copy(self) -> "Problem":
        """The kernels write in `relaxed` as they go, so each thread needs a problem of its own."""
        twin = copy.copy(self)
        twin.relaxed = copied(self.relaxed)
        return twin

    def forbid_bumps(self) -> None:
        self.maze = copied(self.maze)
        self.maze.stays = 0
        self.relaxed.blocks[:], self.relaxed.rests[:] = [0] * 8, [self.maze.jewels] * 8

    def tiers(self, cards: int) -> int:
        """The relaxed game's `tiers` for so many main cards. Frogs are counted only if they could run out."""
        return self.frogs + 1 if self.frogs < cards else 1

    def lengths(self, limit: int) -> range:
        """The lengths of skeleton that a program of `limit` cards could have."""
        return range(min(limit - _LEAST_CALLS, self._longest, LONGEST) + 1)

    def moves(self, length: int, limit: int) -> int:
        """The most main cards, shots aside, in a program of `limit` cards with a skeleton of `length`, or 0."""
        for extra in range(limit - length - _LEAST_CALLS + 1 if self.maze.ice else 1):
            moves = limit - length - extra
            calls = moves if moves < self.frogs else self.frogs
            # Of the extra cards a shot does most in the function, where each call repeats it.
            unrolled = calls * (length + extra) + moves - calls
            if unrolled >= self.unrolled and calls >= _LEAST_CALLS and calls * min(extra, self._lasers) >= self._shots:
                return moves
        return 0

    def fewest_cards(self, lengths: set[int], limit: int) -> int:
        """A lower bound of at most `limit` on programs with a skeleton of these lengths, or too long to search."""
        if self._longest > LONGEST:
            limit = min(limit, LONGEST + 1 + _LEAST_CALLS)
        for length in sorted(lengths):
            possible = range(length + _LEAST_CALLS, limit)
            limit = next((cards for cards in possible if self.moves(length, cards)), limit)
        return limit
