"""Tiles dropped at random, for boards too small to hold a shape."""

from collections.abc import Iterator

from generator.chance import Chance
from generator.turtles.design.canvas import Sketch
from generator.turtles.design.looks import first_heading
from generator.turtles.design.pruning import without_idle
from generator.turtles.proof import Facts
from generator.turtles.request import Request
from solver.turtles.board import BOX, Board
from solver.turtles.table.bitboards import bits

_DRAWS = 40


def random_board(chance: Chance, request: Request) -> Board:
    """From half to all of the box's tiles on a full board, and as dense a scatter on a smaller one."""
    sketch = Sketch(request.height, request.width)
    start, jewel, *free = chance.shuffled(bits(sketch.area))
    for tile in request.tiles:
        most = min(BOX[tile], len(free), max(2, BOX[tile] * request.height * request.width // 64))
        count = chance.between((most + 1) // 2, most)
        sketch, free = sketch.painted(sum(free[:count]), tile), free[count:]
    return sketch.board(start, first_heading(chance, sketch, start), jewel)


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
