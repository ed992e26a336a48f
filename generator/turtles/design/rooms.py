"""Boards that start from a floor plan: cut doors in it, then choose where the turtle and the jewel go."""

from collections.abc import Iterator

from generator.chance import Chance
from generator.turtles.design.canvas import Sketch, any_of, near, pieces, regions, rings
from generator.turtles.design.plans import floor_plan
from generator.turtles.request import Request
from solver.turtles.board import BOX, Board, Heading, Tile
from solver.turtles.table.bitboards import ROW, around, mask, shifted

_PLANS_TRIED = 40
_FURNISHINGS = 12
_PLACINGS = 3


def wall_tile(request: Request) -> Tile | None:
    return next((tile for tile in (Tile.STONE, Tile.ICE, Tile.CRATE) if tile in request.tiles), None)


def _suits(request: Request, plan: Sketch) -> bool:
    """Whether the walls are enough to look like something, and close a room off if the grade needs that."""
    walls, rooms = plan.tiles.bit_count(), regions(plan.floor)
    least = min(plan.height, plan.width) * (1 if plan.stone else 0.5) * (not plan.crates)
    closed = Tile.ICE in request.grade.needs or Tile.CRATE in request.grade.needs
    most = BOX[wall_tile(request) or Tile.STONE] + (len(rooms) - 1) * bool(plan.stone)
    return max(least, 1) <= walls <= most and 1 + closed <= len(rooms) <= 4


def _doorways(plan: Sketch, here: int, there: int) -> int:
    """The walls between two rooms, those with a straight way through if there are any."""
    straight = 0
    for way in Heading:
        straight |= shifted(here, way) & shifted(there, way.turned(2))
    return plan.tiles & straight or plan.tiles & around(here) & around(there)


def _cut_doors(chance: Chance, plan: Sketch) -> list[int]:
    """One door into each room, along a tour that seldom branches."""
    rooms = chance.shuffled(regions(plan.floor))
    visited, doors = [rooms.pop()], []
    while ways := [(room, way) for here in visited[::-1] for room in rooms if (way := _doorways(plan, here, room))]:
        room, doorways = ways[0]
        doors.append(any_of(chance, doorways))
        rooms.remove(room)
        visited.append(room)
    return doors


def _with_doors(chance: Chance, request: Request, plan: Sketch) -> Sketch:
    """The grade's own tiles go in the first doors, and other doors are open or hold any tile on offer."""
    if not plan.stone and not (plan.ice and Tile.CRATE in request.grade.needs):
        return plan  # walls of ice or crates are their own doors
    doors = chance.shuffled(_cut_doors(chance, plan))
    needed = [tile for tile in request.grade.needs if tile is not Tile.STONE]
    spare = [Tile.EMPTY, *(tile for tile in request.tiles if tile is not Tile.STONE)]
    sketch = plan
    for door in doors:
        tile = needed.pop() if needed else chance.pick(spare)
        wide = tile is not Tile.EMPTY and chance.happens(0.35)
        sketch = sketch.painted(door | (around(door) & plan.tiles if wide else 0), tile)
    for tile in needed:
        sketch = sketch.painted(any_of(chance, around(sketch.crates) & sketch.floor), tile)
    return sketch


def _with_crates(chance: Chance, sketch: Sketch) -> Sketch:
    """Crates in front of and behind the doors, which is where a push can go wrong."""
    for _ in range(chance.weighted({0: 3, 1: 4, 2: 2})):
        doors = sketch.crates | sketch.ice
        if chance.happens(0.3):  # a second door, which may be the wrong one
            floor = sketch.floor
            spots = sketch.stone & (floor << 1 & floor >> 1 | floor << ROW & floor >> ROW)
        else:
            spots = (around(doors) if chance.happens(0.6) else around(around(doors))) & sketch.floor
        sketch = sketch.painted(any_of(chance, spots), Tile.CRATE)
    return sketch


def _nooks(sketch: Sketch) -> int:
    """Where a jewel looks at home: the heart of a room, a dead end or a corner."""
    found = 0
    for room in regions(sketch.floor):
        heart = room
        while inner := heart & ~near(block_margin(sketch) & ~heart):
            heart = inner
        found |= heart
    floor = sketch.floor
    through = floor << 1 & floor >> 1 | floor << ROW & floor >> ROW
    return found | floor & ~through


def block_margin(sketch: Sketch) -> int:
    return near(sketch.area)


def _placed(chance: Chance, request: Request, sketch: Sketch, cards: int) -> Board | None:
    """The jewel in a nook, and the turtle about `cards` away from it."""
    rooms = regions(sketch.floor)
    home = chance.weighted({room: 1 / room.bit_count() for room in rooms})
    jewel = any_of(chance, home & _nooks(sketch) if chance.happens(0.8) else home)
    by_distance = rings(jewel, sketch.area & ~sketch.stone)
    steps = max(2, round(cards * (0.55 + 0.25 * chance.fraction())))
    away = sketch.floor & ~home if len(rooms) > 1 else sketch.floor
    if not (start := any_of(chance, sum(by_distance[steps : steps + 1]) & away)):
        return None
    facing = {
        way: 2 if way is Heading.UP else 1 for way in Heading if shifted(start, way) & sketch.area & ~sketch.stone
    }
    return sketch.board(start, chance.weighted(facing), jewel)


def uses_its_walls(board: Board, route: int) -> bool:
    """Whether the route comes near enough of the walls that they are more than scenery."""
    walls = mask(board.stone | board.ice | board.crates)
    close = near(near(route))
    return all(piece & close for piece in pieces(walls)) and (walls & close).bit_count() >= 0.7 * walls.bit_count()


def rooms_boards(chance: Chance, request: Request, par: int) -> Iterator[Board]:
    """Boards on one floor plan, whose routes are about the right length for `par`."""
    blank, tile = Sketch(request.height, request.width), wall_tile(request)
    if tile is None:
        return
    plans = (blank.painted(floor_plan(chance, blank.height, blank.width), tile) for _ in range(_PLANS_TRIED))
    if (plan := next((plan for plan in plans if _suits(request, plan)), None)) is None:
        return
    for _ in range(_FURNISHINGS):
        sketch = _with_doors(chance, request, plan)
        if Tile.CRATE in request.tiles and sketch.crates:
            sketch = _with_crates(chance, sketch)
        for _ in range(_PLACINGS if sketch.fits_box and sketch.floor else 0):
            cards = par + (request.saving + chance.below(4)) * request.grade.frog
            if board := _placed(chance, request, sketch, cards):
                yield board


def open_boards(chance: Chance, request: Request, par: int) -> Iterator[Board]:
    """Boards with no tiles."""
    blank = Sketch(request.height, request.width)
    for _ in range(_FURNISHINGS):
        start = any_of(chance, blank.area)
        steps = par + request.saving + chance.below(3) * request.grade.frog - chance.between(0, 2)
        if steps > 0 and (jewel := any_of(chance, sum(rings(start, blank.area)[steps : steps + 1]))):
            yield blank.board(start, chance.weighted({0: 3, 1: 1, 2: 1, 3: 1}), jewel)
