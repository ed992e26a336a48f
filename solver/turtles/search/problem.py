"""What is known of a solvable board before its functions are searched, and the bounds that follow by counting."""

import copy

from solver.turtles.rules.board import MAX_SIDE, Board
from solver.turtles.rules.program import MAX_CARDS, Card, Program
from solver.turtles.rules.settings import Bump, Rules
from solver.turtles.search.kernels.function import LONGEST
from solver.turtles.search.solvability import Pushes
from solver.turtles.search.tracking import Relaxation
from solver.turtles.search.workspace import Workspace, mask_of, maze_of

_LEAST_CALLS = 2  # a function that runs once is better laid out in the main row
_MOST_TURNS_AT_JUNCTION = 7
_LONG_ROUTE = 20  # cards from which it pays to try the ice walls one by one


class Problem:
    """No winning run, with its frogs unrolled, is shorter than `unrolled`. `route` is a plain program, if known."""

    def __init__(self, space: Workspace, board: Board, rules: Rules, unrolled: int, route: Program | None) -> None:
        self.maze, self.deck, self.unrolled = maze_of(board, rules), rules.deck, unrolled
        self._board, self._laser = board, rules.laser
        self.frogs = self._lasers = MAX_CARDS
        self._longest = MAX_CARDS  # the most cards that a function of any use could have
        if deck := rules.deck:
            self.frogs, self._lasers = deck.frog, deck.laser
            turns = min(deck.left + deck.right, _MOST_TURNS_AT_JUNCTION * (deck.forward + 1))
            others = turns + min(deck.laser, len(board.ice))
            # Forwards in a row have crossed the board or stopped for good after one fewer than it has cells.
            self._longest = others + min(deck.forward, (MAX_SIDE - 1) * (others + 1))
        route_shots = route.count(Card.LASER) if route else 0
        self.relaxation = Relaxation(board, self.maze, unrolled - route_shots)
        self._shots = self.relaxation.chosen.shots

        def cannot_do_without(walls: int) -> bool:
            return Pushes(space, board, maze_of(board, rules, walls)).is_plainly_impossible()

        if self._shots < route_shots and cannot_do_without(mask_of(board.ice)):
            walls = [mask_of([cell]) for cell in board.ice] if unrolled >= _LONG_ROUTE else []
            self._shots = max(self._shots, 1, sum(map(cannot_do_without, walls)))
        if self.frogs < _LEAST_CALLS or self.frogs * self._lasers < self._shots:
            self._longest = 0

    def without_bumps(self) -> "Problem":
        careful = copy.copy(self)
        careful.maze = maze_of(self._board, Rules(self._laser, Bump.BUG))
        return careful

    def lengths(self, limit: int) -> range:
        """The lengths of skeleton that a program of `limit` cards could have."""
        return range(min(limit - _LEAST_CALLS, self._longest, LONGEST) + 1)

    def moves(self, length: int, limit: int) -> int:
        """The most main cards, shots aside, in a program of `limit` cards with a skeleton of `length`, or 0."""
        for extra in range(limit - length - _LEAST_CALLS + 1 if self._board.ice else 1):
            moves = limit - length - extra
            calls = min(moves, self.frogs)
            # Of the extra cards a shot does most in the function, where each call repeats it.
            unrolled = calls * (length + extra) + moves - calls
            if calls >= _LEAST_CALLS and calls * min(extra, self._lasers) >= self._shots and unrolled >= self.unrolled:
                return moves
        return 0

    def fewest_cards(self, lengths: set[int], floor: int, limit: int) -> int:
        """A lower bound from `floor` to `limit` on programs with a skeleton of these lengths, or too long to search."""
        if self._longest > LONGEST:
            limit = min(limit, LONGEST + 1 + _LEAST_CALLS)
        for length in sorted(lengths):
            possible = range(max(floor, length + _LEAST_CALLS), limit)
            limit = next((cards for cards in possible if self.moves(length, cards)), limit)
        return limit
