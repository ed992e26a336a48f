"""Boards laid around the trail of a program, with tiles that repeat as the function does."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.chance import Chance
from generator.turtles.builders.canvas import Sketch
from generator.turtles.builders.looks import clutter
from generator.turtles.builders.patterns import Frame, Trail, extent, pattern, squared_length
from generator.turtles.proof import Facts
from generator.turtles.request import Request
from generator.turtles.wishes import faces_up, has_trap
from solver.turtles.geometry.bitboards import ROW, along, around, bit, bits, cell_of, flood, mask, near, rings, shifted
from solver.turtles.rules.board import BOX_TILES, MAX_SIDE, Heading, Tile

_WAYS = {-1j: Heading.UP, 1: Heading.RIGHT, 1j: Heading.DOWN, -1: Heading.LEFT}
_CELLS = {complex(column, row): bit((row, column)) for row in range(MAX_SIDE) for column in range(MAX_SIDE)}
_LAYOUTS = 3
_CELLS_TRIED = 3
_MOST_CLUTTER = 13.5
_LURE_CLUTTER = 2  # about what a lure and its wall add
_PATTERN_BREAK = 2.5  # the clutter that a wall without its echoes counts as


def _carried_on(frames: list[Frame]) -> list[Frame]:
    """Three more frames that repeat the last step."""
    frames = list(frames)
    for _ in range(3):
        before, last = frames[-2:]
        turn = last.way / before.way
        frames.append(Frame(last.place + (last.place - before.place) * turn, last.way * turn))
    return frames[-3:]


class Echoes:
    """The cells that lie the same way from each call of the function, and from calls that would carry it on."""

    def __init__(self, calls: list[Frame]) -> None:
        self._frames = calls + _carried_on(calls) + _carried_on(calls[::-1])
        self._known: dict[int, int] = {}

    def of(self, cells: int) -> int:
        for cell in bits(cells):
            if cell not in self._known:
                self._known[cell] = self._of_one(complex(*cell_of(cell)[::-1]))
            cells |= self._known[cell]
        return cells

    def _of_one(self, place: complex) -> int:
        own = min(self._frames, key=lambda frame: squared_length(frame.place - place))
        offset = (place - own.place) / own.way
        return sum({_CELLS.get(frame.place + offset * frame.way, 0) for frame in self._frames})


class Course(NamedTuple):
    """A trail on a board. `kept` is the route and the cells that crates are pushed to, which stay clear of walls.

    A `lure` is a crate beside the route, and the cell of the route that it jams if it is pushed there.
    """

    sketch: Sketch
    route: list[int]
    jewels: list[int]  # in order
    heading: Heading
    echoes: Echoes
    kept: int
    lure: tuple[int, int] | None = None

    @property
    def most_clutter(self) -> float:
        return _MOST_CLUTTER + _LURE_CLUTTER * bool(self.lure)

    def facts(self, sketch: Sketch) -> Facts:
        return Facts(sketch.board(self.route[0], self.heading, sum(self.jewels)))


def _margin(chance: Chance, spare: float) -> int:
    return chance.weighted({0: 1, int(spare): 1, int(spare + chance.below(2)) // 2: 4})


def _lay(chance: Chance, request: Request, trail: Trail) -> Course | None:
    way = -1j if faces_up in request.wishes else chance.weighted({-1j: 2, 1: 1, 1j: 1, -1: 1})
    low, high = extent([place * way for place in trail.places])
    spare = complex(request.width - 1, request.height - 1) - (high - low)
    if min(spare.real, spare.imag) < 0:
        return None
    origin = complex(_margin(chance, spare.real), _margin(chance, spare.imag)) - low
    places = [origin + place * way for place in trail.places]
    calls = [Frame(origin + call.place * way, call.way * way) for call in trail.calls]
    route = [_CELLS[place] for place in places]
    sketch = Sketch(request.height, request.width, ice=sum({route[index] for index in trail.ice}))
    jewels, kept = [route[index] for index in trail.jewels], sum(route)
    if len(jewels) > 1:  # the way to the nearest stays open, to tempt
        kept |= min((_walk(route[0], jewel, sketch.area) for jewel in jewels), key=int.bit_count)
    course = Course(sketch, route, jewels, _WAYS[way], Echoes(calls), kept)
    crates = Tile.CRATE in request.grade.needs or (
        Tile.CRATE in request.tiles and len(jewels) == 1 and chance.happens(0.15)
    )
    laid = _with_crates(chance, course, places) if crates else course
    return _with_lure(chance, laid) if laid and has_trap in request.wishes else laid


def _with_crates(chance: Chance, course: Course, places: list[complex]) -> Course | None:
    """Crates at or just before corners of the route, which the turtle pushes aside as it comes to turn."""
    sketch, route, landings = course.sketch, course.route, {}
    taken = sketch.ice | sum(course.jewels)
    for index in range(1, len(places) - 1):
        landing = _CELLS.get(2 * places[index] - places[index - 1], 0) & sketch.area & ~course.kept
        if landing and around(landing) & course.kept == route[index] and not route[index] & taken:
            landings[route[index]] = landing
            straight = index > 1 and places[index] - places[index - 1] == places[index - 1] - places[index - 2]
            if straight and not route[index - 1] & taken:
                landings[route[index - 1]] = landing
    if not landings:
        return None
    crates = chance.pick(list(landings))
    if chance.happens(0.5) and (echoed := course.echoes.of(crates) & sum(landings)).bit_count() < BOX_TILES[Tile.CRATE]:
        crates = echoed  # and the box has one left for a trap
    kept = course.kept | sum({landings[crate] for crate in bits(crates)})
    return course._replace(sketch=sketch.painted(crates, Tile.CRATE), kept=kept)


def _with_lure(chance: Chance, course: Course) -> Course | None:
    """One more crate, which can be pushed across the route against a wall. It is best just before a door."""
    sketch, route, passed = course.sketch, course.route, 0
    spare, choices = sketch.floor & ~course.kept, {}
    for here, jam, onward in zip(route, route[1:], route[2:], strict=False):
        passed |= here | around(here) & spare
        for way in Heading if jam & sketch.floor else ():
            lure, backing = shifted(jam, way.turned(2)) & spare, shifted(jam, way) & sketch.area
            if (stand := shifted(lure, way.turned(2)) & passed) and not backing & ~spare:
                choices[stand, lure, jam, backing] = 10 if onward & sketch.tiles else 1
    if not choices:
        return None
    stand, lure, jam, backing = chance.weighted(choices)
    sketch = sketch.painted(lure, Tile.CRATE).painted(backing, Tile.STONE)
    return course._replace(sketch=sketch, kept=course.kept | stand, lure=(lure, jam))


def _walls_across(chance: Chance, course: Course, sketch: Sketch, shortcut: int) -> dict[int, float]:
    """Walls that would block a shortcut: a tile or a line, with its echoes or at a cost without them."""
    free = sketch.floor & ~course.kept
    hedge = near(course.kept) & free
    walls: dict[int, float] = {}
    for cell in chance.shuffled(bits(shortcut & hedge or shortcut & free))[:_CELLS_TRIED]:
        lines = {flood(cell, cells | cell, along(step)) for step in (1, ROW) for cells in (free, hedge)}
        for line in sorted({cell, *lines}):
            walls.setdefault(line, _PATTERN_BREAK)
            walls[course.echoes.of(line) & free] = 0
    return walls


def _walk(start: int, goal: int, floor: int) -> int:
    """The cells of a shortest walk, or none."""
    path = 0
    for ring in reversed(list(rings(start, floor))):
        if step := ring & goal:
            path |= step & -step
            goal = around(step & -step)
    return path


def _shortcut(request: Request, course: Course, sketch: Sketch, cards: int) -> int:
    """The cells of a way that dodges a tile the grade needs, or takes fewer than `cards`. None if there is no such."""
    for tile, cells in ((Tile.CRATE, sketch.crates), (Tile.ICE, sketch.ice)):
        floor = sketch.area & ~sketch.stone & ~cells
        if tile in request.grade.needs and all(
            paths := [_walk(course.route[0], jewel, floor) for jewel in course.jewels]
        ):
            return max(paths, key=int.bit_count)
    if course.lure and (path := _walk(course.lure[0], course.route[-1], sketch.area & ~sketch.stone & ~course.lure[1])):
        return path
    path = _walk(course.route[0], course.route[-1], sketch.area & ~sketch.stone)
    if len(course.jewels) == 1 and path.bit_count() < len(
        course.route
    ):  # cheaper than asking the solver, and nearly always a real shortcut
        return path
    plain = course.facts(sketch).best()
    return mask(set(plain.run.route)) & ~course.kept if plain and plain.cards < cards else 0


def _neatest_wall(chance: Chance, course: Course, sketch: Sketch, shortcut: int, tile: Tile) -> int:
    """The wall across a shortcut that adds least clutter for its length, or none if the box has too few tiles."""
    costs = {
        wall: cost + clutter(sketch.painted(wall, tile)) - wall.bit_count() / 3 + chance.fraction()
        for wall, cost in _walls_across(chance, course, sketch, shortcut).items()
        if sketch.has(tile) + wall.bit_count() <= BOX_TILES[tile]
    }
    return min(costs, key=costs.__getitem__, default=0)


def _walled(chance: Chance, request: Request, course: Course, cards: int) -> Sketch | None:
    """Close each shortcut in turn, then take away the walls that turned out idle."""
    sketch, added, tile = course.sketch, list[int](), request.wall or Tile.STONE
    while shortcut := _shortcut(request, course, sketch, cards):
        added.append(_neatest_wall(chance, course, sketch, shortcut, tile))
        sketch = sketch.painted(added[-1], tile)
        if not added[-1] or not request.wall or clutter(sketch) > course.most_clutter + 1:
            return None
    for wall in added[:-1]:
        if not _shortcut(request, course, lighter := sketch.painted(wall, Tile.EMPTY), cards):
            sketch = lighter
    return sketch


def trail_boards(chance: Chance, request: Request, par: int) -> Iterator[Facts]:
    """A board around a program of `par` cards, neither bare nor cluttered. One program seldom deserves a second."""
    if (trail := pattern(chance, request, par)) is None:
        return
    # Leaving a slightly shorter way open makes a board whose frog answer is not the shortest route.
    slack = 0 if request.gentle else chance.weighted({0: 3, 1: 1, 2: 1})
    cards = max(trail.cards - slack, par + request.saving)
    for _ in range(_LAYOUTS):
        if (course := _lay(chance, request, trail)) and (sketch := _walled(chance, request, course, cards)):
            bare = sketch.tiles.bit_count() < min(sketch.height, sketch.width) - 1
            if not (bare and request.jewels == 1) and clutter(sketch) <= course.most_clutter:
                yield course.facts(sketch)
                return
