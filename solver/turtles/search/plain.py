"""The plain optimum."""

from typing import NamedTuple

from solver.turtles.rules.program import MAX_CARDS, Program
from solver.turtles.rules.settings import Deck
from solver.turtles.search.kernels.maze import Maze
from solver.turtles.search.kernels.rows import ANY_ROW, SHORTEST
from solver.turtles.search.kernels.store import EXHAUSTED, FOUND, FULL
from solver.turtles.search.workspace import Workspace, hand_of

NONE = MAX_CARDS + 1  # as a lower bound: there is no such program


class Plain(NamedTuple):
    """The best plain program found, and a lower bound."""

    program: Program | None
    lower_bound: int


def shortest_plain(space: Workspace, maze: Maze, deck: Deck | None) -> Plain:
    """A* in stores of growing size. While it has no answer, a greedy search looks for one to fall back on."""
    best: Program | None = None
    bound, hand = 1, hand_of(deck)
    most = min(deck.forward + deck.left + deck.right + deck.laser, MAX_CARDS) if deck else MAX_CARDS

    def attempt() -> tuple[int, int]:
        nonlocal best, bound
        outcome, cards = space.search_row(maze, hand, best.cards if best else most, SHORTEST)
        if outcome == FOUND:
            best = Program(space.row(cards))
        bound = NONE if outcome == EXHAUSTED else max(bound, cards)
        if outcome == FULL and best is None:
            greedy, cards = space.search_row(maze, hand, most, ANY_ROW)
            best = Program(space.row(cards)) if greedy == FOUND else None
        return outcome, bound

    space.drop_function()
    space.with_room(attempt)
    return Plain(best, bound)
