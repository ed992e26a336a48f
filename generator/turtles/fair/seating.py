"""Finding places for the turtles and jewels among a court's tiles, such that each player's grade is proved."""

import contextlib
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from generator.chance import Chance
from generator.tiers import tier_field
from generator.turtles.builders.canvas import Sketch, any_of, heart
from generator.turtles.grades import Grade
from generator.turtles.grading import is_of_grade
from generator.turtles.proof import Facts
from solver.display import Shown
from solver.errors import BudgetError
from solver.limits import NEVER
from solver.turtles.geometry.bitboards import (
    around,
    block,
    cells_of,
    flood,
    mask,
    near,
    regions,
    rings,
    shifted,
)
from solver.turtles.geometry.symmetry import Image, Symmetry, repeated
from solver.turtles.notation.grid import board_record, board_text
from solver.turtles.notation.ids import board_id
from solver.turtles.rules.board import MAX_SIDE, Board, Cell, Heading, Layout, Player, Pose, Tile, Turtle
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import State, board_at
from solver.turtles.rules.settings import Bump, Laser, Rules
from solver.turtles.table.game import Mode, Position, TableGame, Turn, move

_TRIES_A_GRADE = 40
_TRIES_WITH_THE_FROG = 12  # these proofs are slow, and an attempt cannot be interrupted
_PROOF_STEPS = NEVER.part(steps=300_000)
_LEAST_SPAN = 6
_FEWEST_STEPS = 3
_MIDDLE = block(1, 1, MAX_SIDE - 2, MAX_SIDE - 2)
_CENTRE = (MAX_SIDE - 1) / 2


@dataclass(frozen=True)
class Seat:
    """One player's puzzle. Its grade and par are those of the board with the other turtles and jewels taken off."""

    turtle: Turtle
    grade: int
    answer: Program

    @property
    def par(self) -> int:
        return self.answer.cards

    def to_json(self) -> dict[str, Any]:
        return Turn(self.turtle, self.answer).to_json() | {"grade": self.grade, "par": self.par}


@dataclass(frozen=True)
class FairLayout(Shown):
    """Each seat's answer wins without a bump, under any rules and whoever has gone home before."""

    layout: Layout
    seats: tuple[Seat, ...]
    tier: str | None = None

    @property
    def id(self) -> str:
        return board_id(self.layout)

    @property
    def grade(self) -> int:
        """The highest of the seats' grades."""
        return max(seat.grade for seat in self.seats)

    @property
    def difficulty(self) -> int:
        """What layouts of the same grades are ordered by: the seats' pars together."""
        return sum(seat.par for seat in self.seats)

    @property
    def mode(self) -> Mode:
        """The mode that `schedule` is played in."""
        return Mode.FROG if any(seat.answer.function for seat in self.seats) else Mode.PROGRAM

    @property
    def schedule(self) -> tuple[Turn, ...]:
        return tuple(Turn(seat.turtle, seat.answer) for seat in self.seats)

    def _gist(self) -> str:
        seats = (f"{seat.turtle.label} grade {seat.grade} par {seat.par}" for seat in self.seats)
        return f"{', '.join(seats)}, on {self.layout._gist()}"

    def to_text(self) -> str:
        """The layout as it is saved in a file, under comments that give no answer away."""
        notes = (f"// {seat.turtle.label}: grade {seat.grade}, par {seat.par}\n" for seat in self.seats)
        return "".join(notes) + board_text(self.layout)

    def to_json(self) -> dict[str, Any]:
        return board_record(self.layout) | {
            "grade": self.grade,
            **tier_field(self.tier),
            "par": max(seat.par for seat in self.seats if seat.grade == self.grade),
            "seats": [seat.to_json() for seat in self.seats],
            "mode": self.mode.value,
            "schedule": [turn.to_json() for turn in self.schedule],
        }


class Place(NamedTuple):
    """A player's puzzle, before it has a turtle."""

    grade: int
    start: Pose
    jewel: Cell
    answer: Program
    plain_cards: int
    route: tuple[Cell, ...]

    def seen_in(self, image: Image) -> "Place":
        return self._replace(
            start=image.pose(self.start),
            jewel=image.cell(self.jewel),
            answer=image.program(self.answer),
            route=tuple(map(image.cell, self.route)),
        )


def seat_players(chance: Chance, court: Sketch, grades: Sequence[Grade], symmetry: Symmetry) -> FairLayout | None:
    """A seat of each grade, in order. The hardest are placed first, and those of one grade as images of each other."""
    places: list[Place] = []
    for grade, players in sorted(Counter(grades).items(), key=lambda entry: -entry[0].number):
        choices = ([*places, *more] for more in _places(chance, court, grade, symmetry[:players], places))
        places = next((each for each in choices if not _meet_head_on(each) and _are_independent(court, each)), [])
        if not places:
            return None
    if not _is_inviting(court, places, symmetry):
        return None
    places.sort(key=_clockwise)
    seated = [places.pop([found.grade for found in places].index(grade.number)) for grade in grades]
    seats = tuple(Seat(turtle, found.grade, found.answer) for turtle, found in zip(Turtle, seated, strict=False))
    return FairLayout(_layout(court, seated), seats)


def _clockwise(found: Place) -> tuple[float, Cell]:
    """From the bottom of the board, by the left. The angle is rounded so that every machine agrees on it."""
    row, column = found.start.cell
    return round(math.atan2(_CENTRE - column, row - _CENTRE) % math.tau, 6), found.start.cell


def _layout(court: Sketch, places: Sequence[Place]) -> Layout:
    players = tuple(Player(turtle, found.start, found.jewel) for turtle, found in zip(Turtle, places, strict=False))
    return Layout(stone=cells_of(court.stone), ice=cells_of(court.ice), crates=cells_of(court.crates), players=players)


def _places(
    chance: Chance, court: Sketch, grade: Grade, images: Symmetry, others: Sequence[Place]
) -> Iterator[list[Place]]:
    """A proved place of the grade and its images, clear of each other and of the other players."""
    taken = mask({cell for other in others for cell in other.route})
    starts = mask(other.start.cell for other in others)
    for board in _likely_boards(chance, court, grade, court.floor & ~taken & ~near(starts), court.floor & ~taken):
        ends = [image.cell(cell) for image in images for cell in (board.start.cell, board.jewel)]
        if len(set(ends)) == len(ends) and not mask(ends) & taken and (found := _proved(board, grade, images, starts)):
            yield [found.seen_in(image) for image in images]


def _proved(board: Board, grade: Grade, images: Symmetry, starts: int) -> Place | None:
    """The board as a place, if it is of this grade and no higher, and its answer runs into no turtle."""
    facts = Facts(board, _PROOF_STEPS)
    starts |= mask(image.cell(board.start.cell) for image in images[1:])
    with contextlib.suppress(BudgetError):
        if proof := facts.proof(grade):
            answer, plain = proof
            route = tuple(answer.run.route)
            if not mask(set(route)) & starts and is_of_grade(facts, grade):
                return Place(grade.number, board.start, board.jewel, answer.program, plain.cards, route)
    return None


def _likely_boards(chance: Chance, court: Sketch, grade: Grade, starts: int, jewels: int) -> Iterator[Board]:
    """Turtles at the edge and jewels at the hearts of rooms for choice, as far apart as the grade's par suggests."""
    hearts = sum(heart(room) for room in regions(court.floor))
    tried = set()
    for _ in range(_TRIES_WITH_THE_FROG if grade.frog else _TRIES_A_GRADE):
        start = any_of(chance, starts & ~_MIDDLE if chance.happens(0.85) else starts)
        suitable = jewels & _suitable_jewels(court, grade, start)
        jewel = any_of(chance, (chance.happens(0.7) and suitable & hearts) or suitable)
        headings = [heading for heading in Heading if shifted(start, heading) & court.area & ~court.stone]
        if jewel and (choice := (start, chance.pick(headings), jewel)) not in tried:
            tried.add(choice)
            yield court.board(*choice)


def _suitable_jewels(court: Sketch, grade: Grade, start: int) -> int:
    """Cells behind the doors that the grade needs, at a walk that a program of its length might make."""
    passable = court.area & ~court.stone
    shortest, longest = grade.par.start + grade.saving, grade.par[-1] + 3 * grade.saving
    walks, direct = (list(rings(start, floor)) for floor in (passable if grade.tiles else court.floor, court.area))
    cells = 0
    for steps in range(max(_FEWEST_STEPS, round(0.55 * shortest)), min(longest, len(walks))):
        straight = direct[steps] if steps < len(direct) else 0
        cells |= walks[steps] & (~straight if Tile.STONE in grade.needs else -1 if grade.tiles else straight)
    for tile, doors in ((Tile.ICE, court.ice), (Tile.CRATE, court.crates)):
        if tile in grade.needs:
            cells &= ~flood(start, passable & ~doors)
    return cells


def _meet_head_on(places: Sequence[Place]) -> bool:
    """Whether two routes share a lane in opposite directions, where turtles that move card by card would jam.

    The frog is only played in whole programs, so its routes meet nobody.
    """
    lanes = [set(pairwise(found.route)) for found in places if not found.answer.function]
    return any((there, here) in other for one, other in combinations(lanes, 2) for here, there in one)


def _are_independent(court: Sketch, places: Sequence[Place]) -> bool:
    """Whether each answer wins in every order of play, and nobody's trip opens a shorter way for another."""
    layout = _layout(court, places)
    positions = [TableGame.start(layout).position]
    for position in positions:
        for seat in position.seats:
            for laser in Laser:
                after, run = move(layout, position, seat, places[seat].answer, Rules(laser, Bump.BUG))
                if not run.won:
                    return False
                if after not in positions:
                    positions.append(after)
    opened = (position for position in positions if (position.ice, position.crates) != (layout.ice, layout.crates))
    return all(_is_no_shorter(layout, at, seat, places[seat].plain_cards) for at in opened for seat in at.seats)


def _is_no_shorter(layout: Layout, position: Position, seat: int, cards: int) -> bool:
    player = layout.players[seat]
    alone = layout.alone(player)
    board = board_at(alone, State(player.start, position.ice, position.crates), alone.jewels)
    with contextlib.suppress(BudgetError):
        return Facts(board).shorter(cards, frog=False) is None
    return False


def _is_inviting(court: Sketch, places: Sequence[Place], symmetry: Symmetry) -> bool:
    """Whether the game spreads over the board, leaves its edge, and passes each group of tiles or an image of it."""
    walked = mask({cell for found in places for cell in found.route})
    spans = (max(line) - min(line) + 1 for line in zip(*cells_of(walked | court.tiles), strict=True))
    beside = around(repeated(walked, symmetry))
    return (
        min(spans) >= _LEAST_SPAN
        and 4 * (walked & _MIDDLE).bit_count() >= walked.bit_count()
        and all(piece & beside for piece in regions(court.tiles, near))
    )
