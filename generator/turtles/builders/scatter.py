"""Boards with no plan: bare ones, and tiles dropped at random where there is no room for a shape."""

from collections.abc import Iterator

from generator.chance import Chance
from generator.turtles.builders.canvas import Sketch, any_of
from generator.turtles.builders.doors import any_jewels
from generator.turtles.builders.looks import without_idle
from generator.turtles.builders.starts import any_pose, any_start, poses_on
from generator.turtles.proof import Facts
from generator.turtles.request import Request
from solver.turtles.geometry.bitboards import bits, block
from solver.turtles.rules.board import BOX_TILES, Board

_DRAWS = 40
_PLACINGS = 12
_INLAND_SHARE = 0.8  # of jewels that keep off the edge


def random_board(chance: Chance, request: Request) -> Board:
    """From half to all of the box's tiles on a full board, and as dense a scatter on a smaller one."""
    sketch = Sketch(request.height, request.width)
    start, *free = chance.shuffled(bits(sketch.area))
    jewels, free = sum(free[: request.jewels]), free[request.jewels :]
    for tile in request.tiles:
        most = min(BOX_TILES[tile], len(free), max(2, BOX_TILES[tile] * request.height * request.width // 64))
        count = chance.between((most + 1) // 2, most)
        sketch, free = sketch.painted(sum(free[:count]), tile), free[count:]
    return sketch.board(*any_pose(chance, sketch, poses_on(start)), jewels)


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
        home = any_of(chance, inland if inland and chance.happens(_INLAND_SHARE) else blank.area)
        jewels = any_jewels(chance, request, blank, home)
        cards = par + request.saving + chance.below(3) * request.grade.frog
        if start := any_start(chance, request, blank, jewels, cards, blank.area):
            yield Facts(blank.board(*start, jewels))
