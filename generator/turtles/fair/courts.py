"""Symmetrical tiles for a table: pens with doors of ice or crates, and walls to walk around."""

from collections.abc import Collection

from generator.chance import Chance
from generator.turtles.builders.canvas import Sketch, any_of
from generator.turtles.builders.looks import along_edge, clumps
from generator.turtles.grades import Grade
from solver.turtles.geometry.bitboards import around, block, mask, near, regions, shifted
from solver.turtles.geometry.symmetry import Image, Symmetry, repeated
from solver.turtles.rules.board import MAX_SIDE, Cell, Heading, Tile

_TRIES = 40
_EMPTY = Sketch(MAX_SIDE, MAX_SIDE)
_CORNER_AND_CENTRE_LINES = (0, 0, 0, 1, 2, 3, 3)
TWOFOLD: dict[Symmetry, float] = {  # each with how often to choose it
    (Image(0), Image(2)): 4,
    (Image(0), Image(0, True)): 2,
    (Image(0), Image(1, True)): 1,
}
FOURFOLD: dict[Symmetry, float] = {
    (Image(0), Image(2), Image(1), Image(3)): 4,
    (Image(0), Image(2), Image(0, True), Image(2, True)): 2,
    (Image(0), Image(2), Image(1, True), Image(3, True)): 1,
}


def draw_court(chance: Chance, grades: Collection[Grade], symmetry: Symmetry) -> Sketch | None:
    """Tiles from one box that give each grade something to work with, and none that the grades have not met."""
    known = {tile for grade in grades for tile in grade.tiles}
    doors = [tile for tile in (Tile.CRATE, Tile.ICE) if any(tile in grade.needs for grade in grades)]
    if Tile.STONE in known and Tile.ICE not in doors and chance.happens(0.4):
        doors.append(Tile.ICE)
    sketch = _EMPTY
    for door in doors:
        pens = (_with_pen(chance, sketch, door, known, symmetry) for _ in range(_TRIES))
        if (penned := next(filter(None, pens), None)) is None:
            return None
        sketch = penned
    for _ in range(chance.between(1, 3) if known else 0):
        wall = Tile.STONE if Tile.STONE in known else Tile.ICE
        walls = (_with_wall(chance, sketch, wall, symmetry) for _ in range(_TRIES // 4))
        sketch = next(filter(None, walls), sketch)
    return sketch


def _on_board(cells: list[Cell]) -> int:
    return mask({cell for cell in cells if min(cell) >= 0 and max(cell) < MAX_SIDE})


def _inside_of_pen(chance: Chance) -> int:
    """A rectangle or a diamond. The edge of the board may cut it, and so saves tiles."""
    top, left = chance.pick(_CORNER_AND_CENTRE_LINES), chance.pick(_CORNER_AND_CENTRE_LINES)
    if chance.happens(0.6):
        return block(top, left, top + chance.below(3), left + chance.below(4))
    inside = _on_board([(top, left)])
    for _ in range(chance.between(1, 3)):
        inside |= around(inside) & _EMPTY.area
    return inside


def _with_pen(chance: Chance, sketch: Sketch, door: Tile, known: set[Tile], symmetry: Symmetry) -> Sketch | None:
    inside = repeated(_inside_of_pen(chance), symmetry)
    fence = (near if chance.happens(0.25) else around)(inside) & sketch.floor & ~inside
    outside = sketch.floor & ~inside & ~fence
    if inside & sketch.tiles or outside.bit_count() < 12:
        return None
    ways_through = 0
    for heading in Heading:
        for before, beyond in ((inside, outside), (outside, inside)):
            room = beyond & shifted(beyond, heading ^ 2) if door is Tile.CRATE else beyond
            ways_through |= fence & shifted(before, heading) & shifted(room, heading ^ 2)
    all_ice = door is Tile.ICE and (Tile.STONE not in known or chance.happens(0.5))
    doorways = fence if all_ice else repeated(any_of(chance, ways_through), symmetry)
    penned = sketch.painted(fence, Tile.STONE).painted(doorways, door)
    return penned if ways_through and _is_tidy(penned) else None


def _with_wall(chance: Chance, sketch: Sketch, tile: Tile, symmetry: Symmetry) -> Sketch | None:
    """A straight or bent wall that stands clear of the other tiles and shuts nothing off."""
    cells, heading = [(chance.below(MAX_SIDE), chance.between(1, MAX_SIDE - 2))], Heading(chance.below(4))
    for length in (chance.between(1, 5), chance.pick((0, 0, 1, 2, 3))):
        for _ in range(length):
            cells.append(heading.next_to(cells[-1]))
        heading = heading.turned(chance.pick((1, -1)))
    line = _on_board(cells)
    wall = repeated(line, symmetry)
    walled = sketch.painted(wall, tile)
    is_clear = line.bit_count() > 1 and not near(wall) & sketch.tiles
    return (
        walled if is_clear and _is_tidy(walled) and len(regions(walled.floor)) == len(regions(sketch.floor)) else None
    )


def _is_tidy(sketch: Sketch) -> bool:
    """It fits the box, stone seals nothing off, and no tiles are heaped in a square or lie along the edge."""
    is_open = len(regions(sketch.area & ~sketch.stone)) == 1
    return sketch.fits_box and is_open and not clumps(sketch.stone) and not along_edge(sketch)
