"""Turning a floor plan into a tour: a room for the jewel, a room for the turtle, and doors between."""

import math
from itertools import islice, pairwise
from typing import NamedTuple

from generator.chance import Chance
from generator.turtles.builders.canvas import Sketch, any_of, heart
from generator.turtles.request import Request
from generator.turtles.wishes import chooses_its_ice, order_matters
from solver.turtles.geometry.bitboards import ROW, around, block, regions, rings, shifted
from solver.turtles.rules.board import BOX_TILES, Heading, Tile


class Tour(NamedTuple):
    """The tiles, the room that the jewel goes in, and the room that the turtle starts in."""

    sketch: Sketch
    home: int
    porch: int


def _flanked(cells: int) -> int:
    """The cells with one of these on two opposite sides."""
    return cells << 1 & cells >> 1 | cells << ROW & cells >> ROW


def _doorways(plan: Sketch, here: int, there: int) -> int:
    """The walls between two rooms, those with a straight way through if there are any."""
    straight = 0
    for way in Heading:
        straight |= shifted(here, way) & shifted(there, way.turned(2))
    return plan.tiles & straight or plan.tiles & around(here) & around(there)


def _homeliness(plan: Sketch, room: int) -> float:
    """A jewel belongs inside the shape, or in a small room, but not in a scrap between a wall and the edge."""
    enclosed = not room & ~block(1, 1, plan.height - 2, plan.width - 2)
    size = room.bit_count()
    return (8 if enclosed else 1 if size > 3 else 0.05) / (size * math.sqrt(size))


def _rooms_in_turn(chance: Chance, plan: Sketch) -> list[int]:
    """From the jewel's room through as many others as follow on."""
    rooms = regions(plan.floor)
    tour = [chance.weighted({room: _homeliness(plan, room) for room in rooms})]
    while onward := [room for room in rooms if room not in tour and _doorways(plan, tour[-1], room)]:
        tour.append(chance.weighted({room: room.bit_count() for room in onward}))
    return tour


def _fit_doors(chance: Chance, request: Request, plan: Sketch, rooms: list[int]) -> Sketch:
    """The grade's own tiles go in some of the doors. The others are open, or hold any tile on offer."""
    needed = [tile for tile in request.grade.needs if tile is not Tile.STONE and not plan.has(tile)]
    on_offer = [tile for tile in request.tiles if tile is not Tile.STONE]
    sketch = plan
    for here, there in chance.shuffled(pairwise(rooms)):
        door = any_of(chance, _doorways(plan, here, there))
        in_flat_wall = door & _flanked(plan.tiles)
        if needed:
            tile = needed.pop()
        elif not plan.stone:
            continue  # walls of ice or crates are their own doors
        else:  # a gap in a slanting wall would spoil its shape
            tile = chance.pick(on_offer) if on_offer and chance.happens(0.2 if in_flat_wall else 0.6) else Tile.EMPTY
        wide = tile is not Tile.EMPTY and in_flat_wall and chance.happens(0.3)
        sketch = sketch.painted(door | (around(door) & plan.tiles if wide else 0), tile)
    for tile in needed:
        sketch = sketch.painted(any_of(chance, around(sketch.crates) & sketch.floor), tile)
    return sketch


def _add_crate(chance: Chance, sketch: Sketch, rooms: int) -> Sketch:
    """A crate by a door, which is where a push can go wrong, or in a second door that may be the wrong one."""
    doors = sketch.crates | (sketch.ice if sketch.stone else 0)
    by_door, near_door = around(doors) & sketch.floor, around(around(doors) & sketch.area) & sketch.floor
    spots = chance.weighted({by_door: 5, near_door: 3, sketch.stone & _flanked(rooms): 3})
    crate = any_of(chance, spots)
    if crate & by_door and chance.happens(0.4):  # the crate stands before an open door
        sketch = sketch.painted(around(crate) & sketch.crates, Tile.EMPTY)
    return sketch.painted(crate, Tile.CRATE)


def _add_ice(chance: Chance, sketch: Sketch) -> Sketch:
    """A window in a stone wall, which may be a shortcut, or a second layer along a straight part of a wall of ice."""
    if sketch.stone:
        return sketch.painted(any_of(chance, sketch.stone & _flanked(sketch.floor)), Tile.ICE)
    layers = [part for way in Heading for part in regions(shifted(sketch.ice, way) & sketch.floor)]
    spare = BOX_TILES[Tile.ICE] - sketch.has(Tile.ICE)
    return sketch.painted(chance.pick([0, *(part for part in layers if 1 < part.bit_count() <= spare)]), Tile.ICE)


def make_tour(chance: Chance, request: Request, plan: Sketch, extra_crates: int) -> Tour:
    rooms = _rooms_in_turn(chance, plan)
    sketch = _fit_doors(chance, request, plan, rooms)
    for _ in range(extra_crates if sketch.crates else 0):
        sketch = _add_crate(chance, sketch, sum(rooms))
    if chooses_its_ice in request.wishes and Tile.ICE in request.tiles:
        sketch = _add_ice(chance, sketch)
    return Tour(sketch, rooms[0] & sketch.floor, rooms[-1] & sketch.floor)


def _nooks(sketch: Sketch, room: int) -> int:
    """Where a jewel looks at home: the heart of the room, a dead end or a corner."""
    return heart(room) | room & ~_flanked(sketch.floor)


def any_jewels(chance: Chance, request: Request, sketch: Sketch, home: int) -> int:
    """One in its home, and any others a short walk on, most often by a wall. There may be too few."""
    jewels = any_of(chance, chance.weighted({home: 1, _nooks(sketch, home): 4, heart(home): 5}))
    nearest, furthest = (3, 8) if order_matters in request.wishes else (2, 3)
    for _ in range(request.jewels - 1):
        walk = sum(islice(rings(jewels, sketch.area & ~sketch.stone), nearest, furthest + 1)) & sketch.floor
        by_wall = walk & around(sketch.tiles) if chance.happens(0.75) else 0
        jewels |= any_of(chance, by_wall or walk or sketch.floor & ~jewels)
    return jewels
