"""Boards that start from a floor plan. The solver says where the turtle must stand for the par that is wanted."""

from collections.abc import Iterator
from itertools import islice

from generator.chance import Chance
from generator.turtles.builders.canvas import Sketch
from generator.turtles.builders.doors import Tour, any_jewels, make_tour
from generator.turtles.builders.looks import along_edge, appeal, clumps, uses_its_walls, without_idle
from generator.turtles.builders.plans import floor_plan
from generator.turtles.builders.starts import any_start
from generator.turtles.proof import Facts
from generator.turtles.request import Request
from generator.turtles.wishes import has_trap, order_matters
from solver.turtles.geometry.bitboards import block, near, regions
from solver.turtles.rules.board import BOX_TILES, Tile
from solver.turtles.search.solution import Answer

_PLANS_TRIED = 60
_TOURS = 10
_DRAFTS = 3
_FROG_PROOFS = 2
_TOURS_FOR_THE_FROG = 5
_TOURS_FOR_A_TRAP = 40
_PAIRS = 12
_PLACINGS = 3
_MOST_EXTRA_SAVING = 8
_HIDDEN_SAVING = 1  # by wasted cards and longer routes
_MOST_ROOMS = 4
_ROOMY = 6  # on a board with a shorter side, a single wall is enough


def _suits(plan: Sketch, tile: Tile, closed: bool, cramped: bool) -> bool:
    """Whether the walls are enough to look like something, fit the box, and close a room off if they must."""
    walls, rooms, side = plan.has(tile), len(regions(plan.floor)), min(plan.height, plan.width)
    least = 1 if plan.crates or side < _ROOMY else side + 1 if plan.stone else side - 2
    most = BOX_TILES[tile] + (rooms - 1) * bool(plan.stone)  # each door frees a stone
    neat = cramped or (clumps(plan.tiles) <= 1 and along_edge(plan) <= 1)
    return least <= walls <= most and 1 + closed <= rooms <= _MOST_ROOMS and neat


def _plan_for(chance: Chance, request: Request) -> Sketch | None:
    """With no stone to hold doors, a wall of crates needs a wall of ice beside it to call for the laser too."""
    blank, needs = Sketch(request.height, request.width), request.grade.needs
    plan, closed = blank, Tile.ICE in needs or Tile.CRATE in needs
    for tile in needs if request.wall is Tile.CRATE and needs else [request.wall or Tile.STONE]:
        drawn = (blank.painted(floor_plan(chance, blank.height, blank.width), tile) for _ in range(_PLANS_TRIED))
        if (layer := next((layer for layer in drawn if _suits(layer, tile, closed, request.is_cramped)), None)) is None:
            return None
        plan = plan.painted(layer.tiles, tile)
    return plan if plan.floor else None


def _placings(chance: Chance, request: Request, tour: Tour, cards: int) -> Iterator[tuple[Facts, Answer]]:
    """Solved boards with the jewels in nooks. Where a crate is in the way, the turtle may have to be moved nearer."""
    sketch, home, porch = tour
    porch = sketch.floor if order_matters in request.wishes else porch
    jewels, wanted = any_jewels(chance, request, sketch, home), cards
    for _ in range(_PLACINGS if jewels.bit_count() == request.jewels else 0):
        if (start := any_start(chance, request, sketch, jewels, wanted, porch)) is None:
            return
        facts = Facts(sketch.board(*start, jewels))
        if (plain := facts.best()) is None:
            return
        yield facts, plain
        if request.jewels == 1:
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
        return plain.cards == par or (request.jewels > 1 and plain.cards in request.par)
    fits = par + request.saving <= plain.cards <= par + request.saving + _MOST_EXTRA_SAVING
    return fits and _evident_saving(plain.program.main) >= request.saving - _HIDDEN_SAVING


def _scatterings(request: Request, sketch: Sketch) -> int:
    """How many ways of laying the jewels are worth trying. The order of two matters only round an island."""
    if request.jewels != 2 or order_matters not in request.wishes:
        return 1
    edge = sketch.area & ~block(1, 1, sketch.height - 2, sketch.width - 2)
    return _PAIRS * (not sketch.ice) * any(not piece & edge for piece in regions(sketch.stone or sketch.tiles, near))


def _drafts(chance: Chance, request: Request, plan: Sketch, par: int) -> Iterator[tuple[Facts, Answer]]:
    """Boards on one floor plan whose routes suit `par`."""
    grade, trap = request.grade, has_trap in request.wishes
    for _ in range(_TOURS_FOR_THE_FROG if grade.frog else _TOURS_FOR_A_TRAP if trap else _TOURS):
        extra_crates = chance.weighted({0: 1 if trap else 4, 1: 4, 2: 2}) if trap or not request.gentle else 0
        tour = make_tour(chance, request, plan, extra_crates)
        for _ in range(_scatterings(request, tour.sketch) if tour.sketch.fits_box else 0):
            for facts, plain in _placings(chance, request, tour, par + request.saving + 2 * grade.frog):
                promising = _is_promising(request, par, plain) and uses_its_walls(facts.board, plain.run)
                if promising and (grade.frog or all(wish(facts, plain) for wish in request.wishes)):
                    yield facts, plain


def room_boards(chance: Chance, request: Request, par: int) -> Iterator[Facts]:
    """The most appealing of a few boards on one floor plan first. Of the rarer sorts, the first found will do."""
    grade, plan = request.grade, _plan_for(chance, request)
    if plan is None:
        return
    rare = has_trap in request.wishes or order_matters in request.wishes
    teaching = (draft for draft in _drafts(chance, request, plan, par) if draft[0].teaches(grade))
    drafts = list(islice(teaching, 1 if rare else _DRAFTS))
    drafts.sort(key=lambda draft: -appeal(draft[0].board, draft[1].run) - chance.fraction())
    # Walls that let one draft be beaten by bumping along them tend to do so for all.
    for facts, _ in drafts[: _FROG_PROOFS if grade.frog else None]:
        yield without_idle(facts, facts.board.crates, grade)
