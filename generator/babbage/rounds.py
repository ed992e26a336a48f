"""A run of distinct number puzzles from a seed."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from generator.babbage.builders.filler import build_round
from generator.babbage.builders.missing_tiles import build_missing
from generator.babbage.builders.questions import build_question
from generator.babbage.builders.stock import Arithmetic
from generator.babbage.grades import Grade, grade_numbered
from generator.babbage.grading import Puzzle
from generator.babbage.skills import skill_named
from generator.chance import Chance, fresh_seed
from generator.recipe import Recipe, make_batch
from generator.tiers import in_tier
from solver.babbage.notation.missing_tile import Question, question_from_id
from solver.babbage.notation.sheet_question import TASKS
from solver.babbage.rules.numbers import LARGEST, in_field
from solver.babbage.rules.round import Round
from solver.errors import InputError
from solver.limits import Deadline
from solver.messages import Message
from solver.tasks import WRITE, check_task

Known = Puzzle | Question | str  # or an ID
Builder = Callable[[Grade, Arithmetic, Chance], Puzzle | None]


def _look(known: Known) -> tuple[int, ...]:
    """The start and the cards. Two puzzles that share these look alike, whatever their other tiles."""
    if isinstance(known, str):
        known = question_from_id(known)
    round = known if isinstance(known, Round) else known.round
    return round.start, *sorted(card.number for card in round.cards)


def _moves(puzzle: Puzzle) -> tuple[str, ...]:
    return tuple(str(line.move) for line in puzzle.answer.lines)


def _builder(task: str, missing_tile: bool) -> Builder:
    if task == WRITE:
        return build_missing if missing_tile else build_round
    check_task(task, [*TASKS, WRITE])
    if missing_tile:
        raise InputError(Message("numbers.missing_with_task", task=task))
    return partial(build_question, task)


def _eased(sums: Arithmetic, grade: Grade) -> Arithmetic:
    """A tier with easy sums only adds and subtracts, unless it is to multiply or divide, which takes twice the room."""
    if grade.easy_range is None:
        return sums
    times = bool(sums.skill and sums.skill.times)
    largest = min(sums.largest, grade.easy_range * (1 + times))
    return replace(sums, largest=largest, add_only=not times, exact_division=True)


def _attempt(build: Builder, grade: Grade, sums: Arithmetic, tier: str | None, chance: Chance) -> Puzzle | None:
    puzzle = build(grade, sums, chance)
    return puzzle and replace(puzzle, tier=tier)


def generate(
    grade: int,
    count: int = 1,
    *,
    seed: int | None = None,
    task: str = WRITE,
    tier: str | None = None,
    missing_tile: bool = False,
    add_only: bool = False,
    largest: int = LARGEST,
    exact_division: bool = False,
    practise: str | None = None,
    exclude: Iterable[Known] = (),
    jobs: int | None = None,
    on_progress: Callable[[Puzzle], None] | None = None,
    stop: threading.Event | None = None,
) -> list[Puzzle]:
    """Distinct puzzles of one grade, easiest first. The same seed gives the same ones, whatever `jobs` is.

    The `tier` is `support`, `core` or `stretch`: a short form of the grade with easy sums, the usual one, or a longer.
    `task` is `write`, or the question `predict`, `debug`, `fill` or `back`. Every best chain uses the skill named by
    `practise`. None has the start and cards of a puzzle in `exclude`. `on_progress` gets each as it is found. Raises
    `BudgetError` when `stop` is set, or when no more can be found.
    """
    wanted = grade_numbered(grade, tier)
    skill = None if practise is None else skill_named(practise, add_only)
    arithmetic = Arithmetic(add_only=add_only, largest=largest, exact_division=exact_division, skill=skill)
    if largest < wanted.least_range:
        cause = Message("numbers.too_few_numbers", grade=in_tier(grade, tier), least=wanted.least_range)
        raise InputError(in_field("largest", cause))
    if skill and largest < (least := skill.least_ranges[grade - 1]):
        figures = {"skill": Message(f"numbers.skill.{practise}"), "grade": grade, "least": least}
        raise InputError(in_field("largest", Message("numbers.too_few_for_skill", **figures)))
    recipe: Recipe[Puzzle] = Recipe(
        label=f"babbage/{grade}/{'missing' if missing_tile else 'round' if task == WRITE else task}",
        build=partial(_attempt, _builder(task, missing_tile), wanted, _eased(arithmetic, wanted), tier),
        key=_look,
        answer=_moves,
        advice="numbers",
    )
    seed = fresh_seed() if seed is None else seed
    known = map(_look, [exclude] if isinstance(exclude, str) else exclude)
    puzzles = make_batch(
        recipe, count, seed=seed, jobs=jobs, exclude=known, on_puzzle=on_progress, deadline=Deadline.until(stop)
    )
    return sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
