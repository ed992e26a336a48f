"""Fair layouts from a seed: draw courts until every player can be seated at their grade."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from generator.chance import Chance, fresh_seed
from generator.recipe import Recipe, make_batch
from generator.tiers import CORE
from generator.turtles.fair.courts import FOURFOLD, TWOFOLD, draw_court
from generator.turtles.fair.seating import FairLayout, seat_players
from generator.turtles.grades import Grade, between_tiers, grade_numbered
from solver.errors import InputError
from solver.limits import Deadline
from solver.messages import Message
from solver.turtles.geometry.symmetry import canonical
from solver.turtles.notation.reader import read_board
from solver.turtles.rules.board import Layout, Turtle

_PATIENCE = 1000
_PATIENCE_FOR_MASTERY = 10_000  # a few courts in a thousand can seat three or four players at grade 6


def seat_grades(players: int, grades: int | Sequence[int], tier: str | None = None) -> tuple[Grade, ...]:
    """A grade for each player, from one for all or one each."""
    if not 2 <= players <= len(Turtle):
        raise InputError(Message("generate.players", most=len(Turtle), players=players))
    numbers = [grades] if isinstance(grades, int) else list(grades)
    if len(numbers) not in (1, players):
        raise InputError(Message("generate.seat_grades", players=players, grades=len(numbers)))
    rows = (grade_numbered(number, tier) for number in numbers * (players // len(numbers)))
    return tuple(replace(row, par=between_tiers(row, 1)) if tier == CORE else row for row in rows)


def _attempt(grades: tuple[Grade, ...], tier: str | None, chance: Chance) -> FairLayout | None:
    symmetry = chance.weighted(FOURFOLD if max(Counter(grades).values()) > 2 else TWOFOLD)
    court = draw_court(chance, grades, symmetry)
    fair = seat_players(chance, court, grades, symmetry) if court else None
    return fair and replace(fair, tier=tier)


def _key(known: FairLayout | Layout | str) -> object:
    layout = known.layout if isinstance(known, FairLayout) else read_board(known) if isinstance(known, str) else known
    if not isinstance(layout, Layout):
        raise InputError(Message("generate.exclude_layouts"))
    return canonical(layout)


def generate_layouts(
    players: int,
    grades: int | Sequence[int],
    count: int = 1,
    *,
    tier: str | None = None,
    seed: int | None = None,
    exclude: Iterable[FairLayout | Layout | str] = (),
    jobs: int | None = None,
    on_progress: Callable[[FairLayout], None] | None = None,
    stop: threading.Event | None = None,
) -> list[FairLayout]:
    """Distinct layouts from one box, shortest first. The same seed gives the same ones, with any `jobs`.

    `grades` is one for all, or one for each of Dot, Pi, Beep and Pangle in turn. Players of one grade have one par.
    In a `tier` each seat keeps that tier's promise, on a full board.
    Raises `BudgetError` if `stop` is set or there seem to be no more such layouts.
    """
    seats = seat_grades(players, grades, tier)
    recipe = Recipe(
        label="table-" + "-".join(str(grade.number) for grade in seats),
        build=partial(_attempt, seats, tier),
        key=_key,
        patience=_PATIENCE_FOR_MASTERY if any(grade.number == 6 for grade in seats) else _PATIENCE,
        noun=Message("generate.noun.layout"),
        advice="seats",
    )
    seed = fresh_seed() if seed is None else seed
    keys = map(_key, exclude)
    layouts = make_batch(
        recipe, count, seed=seed, jobs=jobs, exclude=keys, on_puzzle=on_progress, deadline=Deadline.until(stop)
    )
    return sorted(layouts, key=lambda fair: fair.difficulty)
