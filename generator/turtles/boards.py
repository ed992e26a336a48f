"""Graded puzzles from a seed: draw boards until one is proved to be what was asked for."""

import contextlib
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from generator.chance import Chance, fresh_seed
from generator.recipe import Recipe, make_batch
from generator.tiers import STRETCH, SUPPORT
from generator.turtles.builders.looks import uses_its_walls
from generator.turtles.builders.rooms import room_boards
from generator.turtles.builders.scatter import open_boards, scattered_boards
from generator.turtles.builders.trails import trail_boards
from generator.turtles.grading import Placing, Puzzle, is_of_grade, neatest, puzzle_of
from generator.turtles.posing import posed
from generator.turtles.proof import Facts
from generator.turtles.request import Request, make_request
from generator.turtles.wishes import demands, draw_wishes, runs_to_its_end
from solver.errors import BudgetError, InputError
from solver.limits import Deadline
from solver.messages import Message
from solver.tasks import WRITE
from solver.turtles.geometry.symmetry import MIRROR, canonical
from solver.turtles.notation.reader import read_board
from solver.turtles.questions.question import Task
from solver.turtles.rules.board import Board, Tile

_TRAIL_SHARE = 0.88  # of attempts at a frog board; the rest hide their pattern in a floor plan
_TOO_SMALL_FOR_SHAPES = 20  # cells
_PATIENCE = 200


def accept(facts: Facts, request: Request) -> Puzzle | None:
    """The board as a puzzle, if it is proved to be of this grade and no higher, and is all that was asked for."""
    grade = request.grade
    if (proof := facts.proof(grade)) is None:
        return None
    answer, plain = proof
    if answer.cards not in request.par or plain.cards - answer.cards < request.saving:
        return None
    if grade.frog:
        chosen = facts.with_function(request.function, answer.cards) if request.function else neatest(facts, answer)
        if not (chosen and uses_its_walls(facts.board, chosen.run)):
            return None  # the solver found a better program than the planned one, and it leaves tiles idle
        answer = chosen
    if not all(
        wish(facts, answer) for wish in dict.fromkeys(request.wishes + demands(grade, answer.cards, request.jewels))
    ):
        return None
    if not is_of_grade(facts, grade):
        return None
    if request.unique and not facts.is_unique(grade.frog):
        return None
    puzzle = puzzle_of(facts, Placing(grade, ()), answer)
    return puzzle if puzzle.optima_complete else None


def _builder(chance: Chance, request: Request) -> Callable[[Chance, Request, int], Iterator[Facts]]:
    if request.function or (request.grade.frog and request.jewels > 1):  # only a trail follows a given pattern
        return trail_boards
    if request.wall is None or not request.grade.tiles:
        return open_boards
    if request.width * request.height <= _TOO_SMALL_FOR_SHAPES and chance.happens(0.5):
        return scattered_boards
    return trail_boards if request.grade.frog and chance.happens(_TRAIL_SHARE) else room_boards


def attempt(request: Request, chance: Chance) -> Puzzle | None:
    """A bounded try at one puzzle."""
    builder, par = _builder(chance, request), chance.pick(request.par)
    drawn = draw_wishes(chance, request.grade, request.jewels, request.gentle, request.is_narrow)
    wishes = () if request.function else drawn
    wishes += (runs_to_its_end,) * (request.task is Task.SHORTEN) + demands(request.grade, par, request.jewels)
    request = replace(request, wishes=wishes)
    with contextlib.suppress(BudgetError):
        for facts in builder(chance, request, par):
            if puzzle := accept(facts, request):
                return puzzle
    return None


def _attempt_with_task(request: Request, tier: str | None, chance: Chance) -> Puzzle | None:
    if (puzzle := attempt(request, chance)) is None:
        return None
    puzzle = replace(puzzle, tier=tier)
    return posed(puzzle, request.task, chance) if request.task else puzzle


def _answer_shape(puzzle: Puzzle) -> Hashable:
    """The answer, counting its mirror image as the same."""
    return frozenset([puzzle.answer.program, MIRROR.program(puzzle.answer.program)])


def _key(known: Board | Puzzle | str) -> Hashable:
    board = known.board if isinstance(known, Puzzle) else read_board(known) if isinstance(known, str) else known
    if not isinstance(board, Board):
        raise InputError(Message("generate.exclude_boards"))
    return canonical(board)


def generate(
    grade: int,
    count: int = 1,
    *,
    task: str = WRITE,
    tier: str | None = None,
    seed: int | None = None,
    par: int | range | None = None,
    saving: int | None = None,
    size: int | tuple[int, int] | None = None,
    tiles: Iterable[Tile | str] | None = None,
    unique: bool = False,
    jewels: int = 1,
    function: str | None = None,
    gentle: bool = False,
    exclude: Iterable[Board | Puzzle | str] = (),
    jobs: int | None = None,
    on_progress: Callable[[Puzzle], None] | None = None,
    stop: threading.Event | None = None,
) -> list[Puzzle]:
    """Distinct puzzles of a grade, easiest first. The same seed and options give the same ones, with any `jobs`.

    With a `task` other than `write`, each has a `question`.
    The `tier` is `support`, `core` or `stretch`: a short and small form of the grade, the usual one, or a harder one.
    `saving` is the least that the frog saves, `size` a side or (width, height), and `tiles` the kinds allowed.
    A `function` makes par on every board, and is the answer's.
    Several `jewels` raise the band of par. `gentle` boards are the plain sort with which a pack opens a level.
    No rotation or mirror image of a board in `exclude` is made. `on_progress` gets each puzzle as it is found.
    Raises `BudgetError` if `stop` is set or there seem to be no more such puzzles.
    """
    request = make_request(
        grade,
        par=par,
        saving=saving,
        size=size,
        tiles=tiles,
        unique=unique,
        task=task,
        jewels=jewels,
        function=function,
        gentle=gentle,
        tier=tier,
    )
    rare = jewels > 1 or function or (request.grade.frog and (unique or tier == STRETCH))
    recipe = Recipe(
        label=f"turtles-{grade}{request.task or ''}",
        build=partial(_attempt_with_task, request, tier),
        key=_key,
        answer=_answer_shape,
        few_answers=gentle or tier == SUPPORT,
        patience=_PATIENCE * (3 if rare else 1),
        noun=Message("generate.noun.board", grade=grade),
        advice="function" if function else "options" if size is None and tier != SUPPORT else "size",
    )
    seed = fresh_seed() if seed is None else seed
    keys = map(_key, exclude)
    puzzles = make_batch(
        recipe, count, seed=seed, jobs=jobs, exclude=keys, on_puzzle=on_progress, deadline=Deadline.until(stop)
    )
    return sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
