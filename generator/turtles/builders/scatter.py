"""Boards with no plan: bare ones, and tiles dropped at random where there is no room for a shape."""

from collections.abc import Iterator

from generator.chance import Chance
from generator.turtles.builders.canvas import Sketch, any_of
from generator.turtles.builders.looks import any_pose, without_idle
from generator.turtles.proof import Facts
from generator.turtles.request import Request
from solver.turtles.geometry.bitboards import bits, block, rings
from solver.turtles.rules.board import BOX_TILES, Board

_DRAWS = 40
_PLACINGS = 12
_INLAND_SHARE = 0.6  # of jewels that keep off the edge
_MOST_TURNS = 2  # in a shortest route across an open board


def random_board(chance: Chance, request: Request) -> Board:
    """From half to all of the box's tiles on a full board, and as dense a scatter on a smaller one."""
    sketch = Sketch(request.height, request.width)
    start, jewel, *free = chance.shuffled(bits(sketch.area))
    for tile in request.tiles:
        most = min(BOX_TILES[tile], len(free), max(2, BOX_TILES[tile] * request.height * request.width // 64))
        count = chance.between((most + 1) // 2, most)
        sketch, free = sketch.painted(sum(free[:count]), tile), free[count:]
    return sketch.board(*any_pose(chance, sketch, [start] * 4), jewel)


def scattered_boards(chance: Chance, request: Request, par: int) -> Iterator[Facts]:
    """Random boards that teach the grade's idea, less their idle tiles. They are too rare to hold out for `par`."""
    for _ in range(_DRAWS):
        facts = Facts(board := random_board(chance, request))
        if (
            (plain := facts.best())
            and plain.cards >= request.par.start + request.saving
            and facts.teaches(request.grade)
        ):
            yield without_idle(facts, board.stone | board.ice | board.crates, request.grade)


def open_boards(chance: Chance, request: Request, par: int) -> Iterator[Facts]:
    """Boards whose plain optimum is `par`, or leaves the frog enough to save."""
    blank = Sketch(request.height, request.width)
    inland = block(1, 1, blank.height - 2, blank.width - 2)
    for _ in range(_PLACINGS):
        cards = par + request.saving + chance.below(3) * request.grade.frog
        start, steps = any_of(chance, blank.area), max(1, cards - chance.between(0, _MOST_TURNS))
        spots = sum(list(rings(start, blank.area))[steps : steps + 1])
        if jewel := any_of(chance, spots & inland if chance.happens(_INLAND_SHARE) else spots):
            facts = Facts(blank.board(*any_pose(chance, blank, [start] * 4), jewel))
            if (plain := facts.best()) and plain.cards == cards:
                yield facts
