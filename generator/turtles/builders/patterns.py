"""Programs worth discovering, and the trails that they leave.

Places and directions are complex numbers here, column + row * 1j, so that a turn is a multiplication.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.chance import Chance
from generator.turtles.request import FUNCTION_CARDS, Request
from generator.turtles.wishes import PLAIN_PATTERNS, mixes_its_cards, repeats, runs_to_its_end
from solver.turtles.rules.board import Tile
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.settings import BOX_DECK

_TURNS = {"L": -1j, "R": 1j}
_FARTHEST = 10  # no two cells of a board are further apart
_MAIN_ROWS = 40
_FUNCTIONS = 5  # for each main row
_GLUE = {"": 10, "F": 1.5, "L": 1, "R": 1, "FF": 0.3, "FL": 0.4, "FR": 0.4, "ZF": 0.3}
_ENDS = {"": 10, "F": 3, "L": 1, "R": 1, "FF": 1, "ZF": 1}


class Frame(NamedTuple):
    """A place and a direction."""

    place: complex
    way: complex


class Trail(NamedTuple):
    """The places that a program visits from 0, heading along +1.

    `ice` indexes the places that it shoots before entering, and `jewels` those that have one.
    """

    places: list[complex]
    ice: list[int]
    calls: list[Frame]  # where each call of the function begins
    cards: int  # without the frog
    jewels: Sequence[int]


def squared_length(step: complex) -> float:
    """Exact, where `abs` may round differently from one machine to another."""
    return step.real * step.real + step.imag * step.imag


def _function(chance: Chance, cards: int, laser: bool, unique: bool, ends_on_a_step: bool) -> str:
    """Straight legs with a turn between each two, and most often one more before the first or after the last."""
    closed = chance.happens(0.6)
    room = cards - laser + (not closed)  # for legs and their turns
    lengths = [1] * min(chance.weighted({1: 0.8, 2: 6, 3: 4, 4: 1.5}), max(room // 2, 1))
    for _ in range(room - 2 * len(lengths)):
        lengths[chance.below(len(lengths))] += 1
    legs = [Card.FORWARD * length for length in lengths]
    if laser:
        leg = chance.below(len(legs))
        at = 0 if unique else chance.below(lengths[leg])  # a later shot could as well be fired early
        legs[leg] = legs[leg][:at] + Card.LASER + legs[leg][at:]
    row = "".join(leg + chance.pick("LR") for leg in legs)
    return row[-1] + row[:-1] if closed and (ends_on_a_step or chance.happens(0.4)) else row[:cards]


def _main_row(chance: Chance) -> str:
    calls, glue = chance.weighted({2: 0.5, 3: 3, 4: 4, 5: 3}), chance.weighted(_GLUE)
    regular = chance.happens(0.3)
    joints = [glue if regular else chance.weighted(_GLUE) for _ in range(calls - 1)]
    return chance.weighted(_ENDS) + "".join(Card.FROG + joint for joint in joints) + Card.FROG + chance.weighted(_ENDS)


def trail_of(program: Program, jewels: Sequence[int] = ()) -> Trail | None:
    """None if the program undoes a turn, strays too far, or meets its own trail.

    Without `jewels` it has one at its end, and only walls keep the turtle to it, so it must leave room for them too.
    """
    cards = program.main.replace(Card.FROG, f"({program.function})")
    bare = cards.replace("(", "").replace(")", "").rstrip("LR")
    if any(pair in bare for pair in ("LR", "RL", "LL", "RR")):
        return None
    place, way, last = 0j, 1 + 0j, jewels[-1] if jewels else bare.count(Card.FORWARD)
    places, ice, calls, blocked, turns = [place], [], [], {place}, 0
    for card in cards:
        if len(places) > last:
            break
        if card == Card.FORWARD:
            if place + way in blocked or squared_length(place) > _FARTHEST**2:
                return None
            blocked |= {place} if jewels else {place + 1, place - 1, place + 1j, place - 1j}
            place += way
            places.append(place)
        elif card == Card.LASER:
            ice.append(len(places))
        elif card == "(":
            calls.append(Frame(place, way))
        elif card in _TURNS:
            way, turns = way * _TURNS[card], turns + 1
    ice = [index for index in ice if index < last and index not in jewels]  # a shot at a jewel is wasted
    return Trail(places, ice, calls, last + turns + len(ice), jewels or [last])


def _marks(chance: Chance, program: Program, request: Request) -> list[int]:
    """The steps at which the turtle plays one and the same card of the function, in evenly spaced calls to the last."""
    forwards = [slot for slot, card in program.unrolled() if card is Card.FORWARD]
    whole = runs_to_its_end in request.wishes
    card = forwards[-1].function if whole else chance.pick(forwards).function
    marks = [steps for steps, slot in enumerate(forwards, 1) if slot.function == card is not None]
    stride = chance.between(1, max(1, (len(marks) - 1) // (request.jewels - 1)))
    return sorted(marks[::-stride][: request.jewels])


def _saves_a_near_jewel(trail: Trail) -> bool:
    """Whether the first jewel is further from the start than a later one."""
    first, *later = (abs(place.real) + abs(place.imag) for place in map(trail.places.__getitem__, trail.jewels))
    return min(later) < first


def extent(places: list[complex]) -> tuple[complex, complex]:
    """The top left and bottom right corners."""
    columns, rows = [place.real for place in places], [place.imag for place in places]
    return complex(min(columns), min(rows)), complex(max(columns), max(rows))


def _fits(trail: Trail, request: Request) -> bool:
    low, high = extent(trail.places)
    short, long = sorted(((high - low).real, (high - low).imag))
    return 1 <= short < min(request.height, request.width) and long < max(request.height, request.width)


def _frogs_alone(row: str) -> int:
    """The fewest cards that spell a row, and perhaps go on past its end, with nothing but frogs in the main row."""
    period = next(length for length in range(1, len(row) + 1) if row.startswith(row[length:]))
    return period + math.ceil(len(row) / period)


def _programs(chance: Chance, request: Request, par: int) -> Iterator[Program]:
    """Programs of `par` cards, of the shape that is wished for."""
    ice, must_melt = Tile.ICE in request.tiles, Tile.ICE in request.grade.needs
    mixed, whole = (wish in request.wishes for wish in (mixes_its_cards, runs_to_its_end))
    for _ in range(_MAIN_ROWS):
        main = _main_row(chance)
        cards, calls = par - len(main), main.count(Card.FROG)
        if (
            cards not in FUNCTION_CARDS
            or (calls - 1) * cards - calls < request.saving
            or (Card.LASER in main and not ice)
            or calls < request.jewels
            or (mixed and len(main) == calls)
            or (whole and main[-1] in "LR")
        ):
            continue
        if cards == len(request.function):
            yield Program(main, request.function)
        for _ in range(0 if request.function else _FUNCTIONS):
            laser = ice and chance.happens(1 if must_melt and Card.LASER not in main else 0.3)
            function = _function(chance, cards, laser, request.unique, whole and main[-1] == Card.FROG)
            if not (mixed or whole) or _frogs_alone(main.replace(Card.FROG, function)) >= par:
                yield Program(main, function)


def pattern(chance: Chance, request: Request, par: int) -> Trail | None:
    """The trail of a program of `par` cards that saves enough, fits one deck and fits the board some way round."""
    shapes = [function for wish, function in PLAIN_PATTERNS.items() if wish in request.wishes]
    for program in _programs(chance, request, par):
        if not all(repeats(program, function) for function in shapes):
            continue
        several = request.jewels > 1
        if several and len(jewels := _marks(chance, program, request)) < request.jewels:
            continue
        trail = trail_of(program, jewels if several else ())
        if (
            trail
            and (not (several and request.grade.order) or _saves_a_near_jewel(trail))
            and trail.cards >= par + request.saving
            and (trail.ice or Tile.ICE not in request.grade.needs)
            and _fits(trail, request)
            and BOX_DECK.fits(program)
        ):
            return trail
    return None
