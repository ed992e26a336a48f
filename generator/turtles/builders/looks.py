"""A designer's taste, as far as it can be measured."""

import re
from collections.abc import Hashable, Iterable

from generator.turtles.builders.canvas import Sketch, strokes
from generator.turtles.grades import Grade
from generator.turtles.proof import Facts
from solver.turtles.geometry.bitboards import ROW, around, block, mask, near, regions
from solver.turtles.geometry.symmetry import MIRROR, is_symmetric
from solver.turtles.rules.board import Board, Cell, Heading, Tile
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import Event, Run

_LEAST_WALLS_IN_PLAY = 0.7


def clumps(walls: int) -> int:
    """Squares of four walls, which waste tiles and blur a shape."""
    pairs = walls & walls << 1
    return (pairs & pairs << ROW).bit_count()


def along_edge(sketch: Sketch) -> int:
    """Pairs of walls that lie along the edge of the board, which is a wall already."""
    sides = sketch.tiles & ~block(0, 1, sketch.height - 1, sketch.width - 2)
    ends = sketch.tiles & ~block(1, 0, sketch.height - 2, sketch.width - 1)
    return (sides & sides << ROW).bit_count() + (ends & ends << 1).bit_count()


def clutter(sketch: Sketch) -> float:
    """How hard the tiles are to take in and set up."""
    walls = sketch.tiles
    falling, rising = walls << ROW + 1 | walls >> ROW + 1, walls << ROW - 1 | walls >> ROW - 1
    apart = walls & ~around(walls)
    lonely = (apart & ~falling & ~rising).bit_count()
    chequered = (apart & falling & rising).bit_count()  # many of these read as a rash, not a line
    return strokes(walls) + lonely + clumps(walls) + (chequered + along_edge(sketch)) / 2 + walls.bit_count() / 8


def _tiles(board: Board) -> frozenset[Cell]:
    return board.stone | board.ice | board.crates


def uses_its_walls(board: Board, run: Run) -> bool:
    """Whether the route comes near every group of tiles and most of the tiles, and melts some of each door of ice."""
    walls, close = mask(_tiles(board)), near(near(mask(set(run.route))))
    if board.stone and not all(door & ~mask(run.steps[-1].state.ice) for door in regions(mask(board.ice), near)):
        return False
    in_play = (walls & close).bit_count() >= _LEAST_WALLS_IN_PLAY * walls.bit_count()
    return in_play and all(piece & close for piece in regions(walls, near))


def _span(places: Iterable[int]) -> int:
    ordered = sorted(places)
    return ordered[-1] - ordered[0] + 1


def appeal(board: Board, run: Run) -> float:
    """Higher for a route that sweeps the board from its edge, hugs the walls or cuts through ice, and for symmetry."""
    route, walls = run.route, mask(_tiles(board))
    spans = _span(row for row, _ in route) / board.height, _span(column for _, column in route) / board.width
    hugged = (walls & near(mask(set(route)))).bit_count() / max(walls.bit_count(), 1)
    from_edge = not all(board.contains(way.next_to(route[0])) for way in Heading)
    melts = 0 if board.stone else sum(step.event is Event.MELTED for step in run.steps)
    return 2 * (sum(spans) + min(spans) + hugged) + from_edge / 2 + min(melts, 3) * 0.7 + is_symmetric(board.stone)


def traits(board: Board, run: Run) -> set[Hashable]:
    """What makes two puzzles feel alike: the shape of the walls, where the route lies, and what is done along it."""
    cards, walls = "".join(step.card for step in run.steps), mask(board.stone or board.ice)
    turns = re.sub("[^LR]", "", cards)
    halves = [(2 * row < board.height, 2 * column < board.width) for row, column in (run.route[0], run.route[-1])]
    return set(
        {
            "shape": walls // (walls & -walls or 1),
            "strokes": (strokes(walls), bool(board.stone)),
            "heading": board.start.heading,
            "start": halves[0],
            "end": halves[1],
            "cards": len(cards),
            "turns": turns,
            "turns either way": min(turns, MIRROR.program(Program(turns)).main),
            "zigzags": "LRL" in turns or "RLR" in turns,
            "winding": abs(turns.count("L") - turns.count("R")) // 2,
            "longest leg": max(map(len, re.split("[LR]", cards))) // 2,
            "deeds": tuple(step.event for step in run.steps if step.event in (Event.MELTED, Event.PUSHED)),
        }.items()
    )


def outlines(program: Program) -> set[str]:
    """Its function, or else its one row, whichever way it turns: as it is, and with each straight run as one step."""
    row = min(each.function or each.main for each in (program, MIRROR.program(program)))
    return {row, re.sub("F+", "-", row)}


def without_idle(facts: Facts, cells: frozenset[Cell], grade: Grade) -> Facts:
    """Of the tiles on these cells, keep those that are on the route, are traps, or are needed for par or the grade."""
    plain = facts.best()
    if plain is None or not (untouched := cells - set(plain.run.route)):
        return facts
    for cell in sorted(untouched - {push.cell for push in facts.traps(plain)}):
        lighter = Facts(facts.board.with_tile(cell, Tile.EMPTY))
        if (answer := lighter.best()) and answer.cards == plain.cards and lighter.teaches(grade):
            facts = lighter
    return facts
