"""A run drawn over its board: the path, each shot that melts ice, and where crates end up."""

import itertools
import math

from generator.printing.art.pen import CELL, DETAIL, INK, WHITE, Pen, box, moved
from solver.turtles.rules.board import Cell
from solver.turtles.rules.referee import Event, Run

Point = tuple[float, float]
_LANE = 15  # how far to its right a path keeps where it comes back along itself
_BURST = "M0-17 5-8 15-10 10-1 17 7 7 8 4 18-2 9-12 14-10 3-18-3-8-6-9-16Z"


def _centre(cell: Cell) -> Point:
    return (cell[1] + 0.5) * CELL, (cell[0] + 0.5) * CELL


def _path(points: list[Point]) -> str:
    return "M" + " ".join(f"{x:g} {y:g}" for x, y in points)


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / math.dist(start, end)
    return round(start[0] + (end[0] - start[0]) * share, 1), round(start[1] + (end[1] - start[1]) * share, 1)


def _strides(route: list[Cell]) -> list[tuple[Point, Point]]:
    """The middle part of each move. Joining these up cuts the corners, so the path shows its order at a crossing."""
    moves = list(itertools.pairwise(route))
    strides = []
    for here, there in moves:
        lane = _LANE if (there, here) in moves else 0
        right = (here[0] - there[0]) * lane, (there[1] - here[1]) * lane
        start, end = ((x + right[0], y + right[1]) for x, y in (_centre(here), _centre(there)))
        strides.append((_towards(start, end, 22), _towards(start, end, 78)))
    return strides


def _bend(before: tuple[Point, Point], after: tuple[Point, Point]) -> str:
    """A smooth join from the end of one stride to the start of the next."""
    controls = (_towards(before[1], before[0], -18), _towards(after[0], after[1], -18), after[0])
    return "C" + " ".join(f"{x:g} {y:g}" for x, y in controls)


def _arrowhead(start: Point, end: Point, size: float) -> str:
    along = (end[0] - start[0]) / math.dist(start, end), (end[1] - start[1]) / math.dist(start, end)
    x, y = _towards(end, start, size * 1.4)
    return _path([(x - along[1] * size, y + along[0] * size), end, (x + along[1] * size, y - along[0] * size)]) + "Z"


def _walk(pen: Pen, route: list[Cell], colour: str) -> str:
    strides = _strides(route)
    if not strides:
        return ""
    # The path starts at the edge of the turtle's cell and stops short of the jewel, so that both stay in view.
    line = _path([_towards(*strides[0], 30)])
    for stride, following in itertools.pairwise(strides):
        line += f"L{stride[1][0]:g} {stride[1][1]:g}{_bend(stride, following)}"
    tip = _towards(*strides[-1], 46)
    line += "L{:g} {:g}".format(*_towards(*strides[-1], 32))
    heads = "".join(_arrowhead(start, _towards(start, end, 36), 14) for start, end in strides[1:-1:2])
    heads += _arrowhead(strides[-1][0], tip, 15)
    ink = pen.line(line, 12, colour) + pen.line(heads, 6, colour) + pen.patch(heads, INK if pen.save_ink else colour)
    return pen.line(line, 21, WHITE) + pen.line(heads, 15, WHITE) + ink


def _shots(pen: Pen, run: Run) -> str:
    art = ""
    for step in run.steps:
        if step.event is Event.MELTED and step.target:
            x, y = _centre(step.target)
            art += moved(pen.shape(_BURST, "#ffd43b", DETAIL), x + 27, y - 27, 1.15)
    return art


def _resting_crates(pen: Pen, run: Run) -> str:
    cells = sorted(run.steps[-1].state.crates - run.start.crates) if run.steps else []
    ghost = pen.line(box(16, 16, 68, 68, 4) + "M29 29 71 71M71 29 29 71", 4.5, "#8a5514", "9 10")
    return "".join(moved(ghost, column * CELL, row * CELL) for row, column in cells)


def route_art(pen: Pen, run: Run, colour: str) -> str:
    return _resting_crates(pen, run) + _walk(pen, run.route, colour) + _shots(pen, run)
