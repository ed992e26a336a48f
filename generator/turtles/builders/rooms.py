"""Boards that start from a floor plan. The solver says where the turtle must stand for the par that is wanted."""

from collections.abc import Iterator
from itertools import islice

from generator.chance import Chance
from generator.turtles.builders.canvas import Sketch, any_of, heart
from generator.turtles.builders.doors import Tour, make_tour, nooks
from generator.turtles.builders.looks import along_edge, any_start, appeal, clumps, uses_its_walls, without_idle
from generator.turtles.builders.plans import floor_plan
from generator.turtles.proof import Facts
from generator.turtles.request import Request
from generator.turtles.wishes import has_trap
from solver.turtles.geometry.bitboards import regions
from solver.turtles.rules.board import BOX_TILES, Tile
from solver.turtles.search.solution import Answer

_PLANS_TRIED = 60
_TOURS = 16
_DRAFTS = 4
_FROG_PROOFS = 2
_TOURS_FOR_THE_FROG = 5
_TOURS_FOR_A_TRAP = 40
_PLACINGS = 3
_MOST_EXTRA_SAVING = 8
_HIDDEN_SAVING = 1  # by wasted cards and longer routes
_MOST_ROOMS = 4
_ROOMY = 6  # on a board with a shorter side, any walls that fit will do


def _suits(plan: Sketch, tile: Tile, closed: bool) -> bool:
    """Whether the walls are enough to look like something, fit the box, and close a room off if they must."""
    walls, rooms, side = plan.has(tile), len(regions(plan.floor)), min(plan.height, plan.width)
    least = 1 if plan.crates or side < _ROOMY else side + 1 if plan.stone else side - 2
    most = BOX_TILES[tile] + (rooms - 1) * bool(plan.stone)  # each door frees a stone
    neat = side < _ROOMY or (clumps(plan.tiles) <= 1 and along_edge(plan) <= 1)
    return least <= walls <= most and 1 + closed <= rooms <= _MOST_ROOMS and neat


def _plan_for(chance: Chance, request: Request) -> Sketch | None:
    """With no stone to hold doors, a wall of crates needs a wall of ice beside it to call for the laser too."""
    blank, needs = Sketch(request.height, request.width), request.grade.needs
    plan, closed = blank, Tile.ICE in needs or Tile.CRATE in needs
    for tile in needs if request.wall is Tile.CRATE and needs else [request.wall or Tile.STONE]:
        drawn = (blank.painted(floor_plan(chance, blank.height, blank.width), tile) for _ in range(_PLANS_TRIED))
        if (layer := next((layer for layer in drawn if _suits(layer, tile, closed)), None)) is None:
            return None
        plan = plan.painted(layer.tiles, tile)
    return plan if plan.floor else None


def _placings(chance: Chance, request: Request, tour: Tour, cards: int) -> Iterator[tuple[Facts, Answer]]:
    """Solved boards with the jewel in a nook. Where a crate is in the way, the turtle may have to be moved nearer."""
    sketch, home, porch = tour
    jewel = any_of(chance, chance.weighted({home: 1, nooks(sketch, home): 4, heart(home): 5}))
    wanted = cards
    for _ in range(_PLACINGS):
        if (start := any_start(chance, request, sketch, jewel, wanted, porch)) is None:
            return
        facts = Facts(sketch.board(*start, jewel))
        if (plain := facts.best()) is None:
            return
        yield facts, plain
        if plain.cards == cards:
            return
        wanted += cards - plain.cards


def _evident_saving(route: str) -> int:
    """The most that the frog saves by standing for a stretch of this very route. The solver may find more."""
    stretches = {
        route[start : start + length] for length in range(3, 9) for start in range(len(route) - 2 * length + 1)
    }
    return max(((len(stretch) - 1) * route.count(stretch) - len(stretch) for stretch in stretches), default=0)


def _is_promising(request: Request, par: int, plain: Answer) -> bool:
    if not request.grade.frog:
        return plain.cards == par
    fits = par + request.saving <= plain.cards <= par + request.saving + _MOST_EXTRA_SAVING
    return fits and _evident_saving(plain.program.main) >= request.saving - _HIDDEN_SAVING


def room_boards(chance: Chance, request: Request, par: int) -> Iterator[Facts]:
    """Boards on one floor plan whose routes suit `par`, the most appealing first."""
    grade, plan = request.grade, _plan_for(chance, request)
    if plan is None:
        return
    drafts: list[tuple[float, Facts]] = []
    trap, cards = has_trap in request.wishes, par + request.saving + 2 * grade.frog
    wishes = () if grade.frog else request.wishes
    for _ in range(_TOURS_FOR_THE_FROG if grade.frog else _TOURS_FOR_A_TRAP if trap else _TOURS):
        extra_crates = chance.weighted({0: 1 if trap else 4, 1: 4, 2: 2}) if trap or not request.gentle else 0
        tour = make_tour(chance, request, plan, extra_crates)
        for facts, plain in _placings(chance, request, tour, cards) if tour.sketch.fits_box else ():
            promising = _is_promising(request, par, plain) and uses_its_walls(facts.board, plain.run)
            if promising and all(wish(facts, plain) for wish in wishes):
                drafts.append((appeal(facts.board, plain.run) + chance.fraction(), facts))
        if len(drafts) >= (1 if trap else _DRAFTS):
            break
    ranked = (facts for _, facts in sorted(drafts, key=lambda draft: -draft[0]) if facts.teaches(grade))
    # Walls that let one draft be beaten by bumping along them tend to do so for all.
    for facts in islice(ranked, _FROG_PROOFS if grade.frog else None):
        yield without_idle(facts, facts.board.crates, grade)
