"""Boards with no tiles."""

from collections.abc import Iterator

from generator.chance import Chance
from generator.turtles.design.canvas import Sketch, any_of, block, rings
from generator.turtles.design.looks import first_heading
from generator.turtles.proof import Facts
from generator.turtles.request import Request

_PLACINGS = 12
_INLAND_SHARE = 0.6  # of jewels that keep off the edge
_MOST_TURNS = 2  # in a shortest route across an open board


def open_boards(chance: Chance, request: Request, par: int) -> Iterator[Facts]:
    """Boards whose plain optimum is `par`, or leaves the frog enough to save."""
    blank = Sketch(request.height, request.width)
    inland = block(1, 1, blank.height - 2, blank.width - 2)
    for _ in range(_PLACINGS):
        cards = par + request.saving + chance.below(3) * request.grade.frog
        start, steps = any_of(chance, blank.area), max(1, cards - chance.between(0, _MOST_TURNS))
        spots = sum(rings(start, blank.area)[steps : steps + 1])
        if jewel := any_of(chance, spots & inland if chance.happens(_INLAND_SHARE) else spots):
            facts = Facts(blank.board(start, first_heading(chance, blank, start), jewel))
            if (plain := facts.best()) and plain.cards == cards:
                yield facts
