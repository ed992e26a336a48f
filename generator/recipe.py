"""A run of distinct puzzles from a seed, for any game.

Attempt number `i` draws on its own random stream, and attempts are judged in order. So the puzzles depend neither on
the machine nor on how many cores made them, and a longer run begins with a shorter one.
"""

import contextlib
import itertools
from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from generator.chance import Chance
from solver.batches import job_count
from solver.errors import BudgetError, InputError, LimitError
from solver.limits import NEVER, Deadline
from solver.messages import Message
from solver.turtles.search.kernels.toolchain.loader import handover
from solver.workers import Lanes

Puzzle = TypeVar("Puzzle")
MOST_PUZZLES = 100_000
_USUAL_WAITS = 15
_MOST_PATIENCE = 5
_ALONE_SECONDS = 1.0  # each new process spends about half of this on imports


@dataclass(frozen=True, kw_only=True)
class Recipe(Generic[Puzzle]):
    """How to make one kind of puzzle.

    `build` makes one attempt of well under a second, and gives None if it fails. It may run in another process.
    Puzzles with one `key` are duplicates. Puzzles with one `answer` are put off while others can be found.
    """

    label: str  # keeps the random streams of different recipes apart
    build: Callable[[Chance], Puzzle | None]
    key: Callable[[Puzzle], Hashable]
    answer: Callable[[Puzzle], Hashable] | None = None
    few_answers: bool = False  # so that new ones are not worth a long wait
    patience: int = 200  # attempts in a row that may bring nothing new
    noun: Message = field(default_factory=lambda: Message("generate.noun.puzzle"))
    advice: str = "options"  # for a run that falls short: a phrase under `generate.advice`


class _Selection(Generic[Puzzle]):
    """The puzzles taken so far. Each answer may be used `_uses` times, which rises when that leaves too few."""

    def __init__(self, recipe: Recipe[Puzzle], exclude: Iterable[Hashable]) -> None:
        self._recipe, self._excluded = recipe, set(exclude)
        self._seen: set[Hashable] = set()
        self._answers: Counter[Hashable] = Counter()
        self._put_off: list[Puzzle] = []
        self._uses = 1
        self.idle = 0
        self._attempts = self._taken = 0

    @property
    def exhausted(self) -> bool:
        """Puzzles that have been slow to come are waited for longer, so that bad luck does not end a run."""
        usual = (self._attempts - self.idle) / max(self._taken, 1)
        patience = self._recipe.patience
        return self.idle >= min(max(patience, _USUAL_WAITS * usual), _MOST_PATIENCE * patience)

    def offer(self, puzzle: Puzzle | None) -> list[Puzzle]:
        """The puzzles that this attempt adds to the run."""
        self.idle += 1
        self._attempts += 1
        taken = []
        if puzzle is not None and (key := self._recipe.key(puzzle)) not in self._seen:
            self._seen.add(key)
            if key in self._excluded:  # an earlier run's seed meets all its puzzles again before any new one
                self.idle = 0
            else:
                taken = self._take([puzzle])
        # Once answers have run out, new ones are not worth the full wait again.
        patience = self._recipe.patience // (10 if self._uses > 1 or self._recipe.few_answers else 1)
        if self._put_off and self.idle >= patience and not taken:
            self._uses += 1
            waiting, self._put_off = self._put_off, []
            taken = self._take(waiting)
        if taken:
            self.idle = 0
            self._taken += len(taken)
        return taken

    def _take(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        taken = []
        for puzzle in puzzles:
            answer = (self._recipe.answer or self._recipe.key)(puzzle)
            if self._answers[answer] < self._uses:
                self._answers[answer] += 1
                taken.append(puzzle)
            else:
                self._put_off.append(puzzle)
        return taken


def _attempts(recipe: Recipe[Puzzle], seed: int, jobs: int) -> Generator[Puzzle | None, None, None]:
    """In order, until closed. A run that goes on for long is spread over the cores."""
    build, label, indexes, clock = recipe.build, recipe.label, itertools.count(), Deadline.until(None)

    def attempt(index: int, _: Deadline) -> Puzzle | None:
        return build(Chance(seed, label, index))

    while jobs == 1 or clock.elapsed < _ALONE_SECONDS:
        yield attempt(next(indexes), clock)
    yield from Lanes(attempt, clock, handover, searches=False).results(indexes, jobs)


def check_count(count: int) -> None:
    if count < 1:
        raise InputError(Message("generate.too_few", count=count))
    if count > MOST_PUZZLES:
        raise LimitError(Message("generate.too_many", count=f"{count:,}", most=f"{MOST_PUZZLES:,}"))


def make_batch(
    recipe: Recipe[Puzzle],
    count: int,
    *,
    seed: int,
    jobs: int | None = None,
    exclude: Iterable[Hashable] = (),
    on_puzzle: Callable[[Puzzle], None] | None = None,
    deadline: Deadline = NEVER,
) -> list[Puzzle]:
    """`count` puzzles in the order found, none with a key in `exclude`. `on_puzzle` gets each on this thread.

    Raises `BudgetError` at the deadline, or when the recipe has stopped giving new puzzles.
    """
    check_count(count)
    selection = _Selection(recipe, exclude)
    puzzles: list[Puzzle] = []
    attempts = _attempts(recipe, seed, job_count(jobs))
    with contextlib.closing(attempts):
        while len(puzzles) < count:
            if deadline.limit:
                raise BudgetError(Message("generate.stopped", found=len(puzzles), n=count, noun=recipe.noun))
            if selection.exhausted:
                raise BudgetError(_shortfall(recipe, len(puzzles), count, selection.idle))
            for puzzle in selection.offer(next(attempts))[: count - len(puzzles)]:
                puzzles.append(puzzle)
                if on_puzzle:
                    on_puzzle(puzzle)
    return puzzles


def _shortfall(recipe: Recipe[Puzzle], found: int, count: int, idle: int) -> Message:
    words = {"noun": recipe.noun, "idle": idle, "advice": Message(f"generate.advice.{recipe.advice}")}
    return Message("generate.only" if found else "generate.none", n=found, count=count, **words)
