"""A better board than a given one, with its proved figures."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from generator.chance import fresh_seed
from generator.turtles.improving.climb import Climb, Place, Progress
from generator.turtles.improving.edits import Editor, cells_named
from generator.turtles.improving.gauge import Dropped, Gauge
from generator.turtles.improving.goals import AIMS, Goal
from solver.batches import job_count
from solver.display import Shown
from solver.errors import BudgetError, ImpossibleError, InputError
from solver.limits import Deadline, Halted, Limit
from solver.messages import Message, listed
from solver.turtles.notation.grid import board_record, board_text
from solver.turtles.rules.board import Board, Cell, Layout
from solver.turtles.rules.settings import DEFAULT_RULES, Rules
from solver.turtles.search.solution import Answer
from solver.turtles.table.layouts import one_turtle

DEFAULT_STEPS = 200_000_000
_NOTHING = "......../......../......../....*.../......../......../......../>......."
_CLIMBING_SHARE = 0.9  # of the steps. The rest take back the changes that did no good
_NONE: frozenset[Cell] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Improvement(Shown):
    """The best board found. `before` and `after` are the goal's figure on the `original` and on it, both proved.

    `frog` is None where the goal had no need of it, and `plain` where the deck has too few cards. `limit` says what
    ended the work early: a stop, or the steps if tidying was left undone.
    """

    goal: Goal
    rules: Rules
    seed: int
    original: Board
    board: Board
    before: int
    after: int
    plain: Answer | None
    frog: Answer | None
    steps: int = 0
    limit: Limit | None = None

    @property
    def changes(self) -> list[Cell]:
        old, new = self.original.symbols(), self.board.symbols()
        return [(row, column) for row, column in self.board.cells() if old[row][column] != new[row][column]]

    @property
    def reached(self) -> bool:
        """Whether the goal was met: a higher figure, a single answer, or no idle tile."""
        if self.goal is Goal.TIDY:
            return not self.limit
        return self.after == 1 if self.goal is Goal.UNIQUE else self.after > self.before

    @property
    def summary(self) -> Message:
        """What was gained, in a sentence."""
        outcome = "better" if self.after != self.before else "already" if self.reached else "same"
        return Message(f"improve.{self.goal}.{outcome}", before=self.before, n=self.after)

    def _gist(self) -> str:
        return f"{self.goal} {self.before} to {self.after}, on {self.board._gist()}"

    def to_text(self) -> str:
        """The board as it is saved in a file."""
        return board_text(self.board)

    def to_json(self) -> dict[str, Any]:
        return board_record(self.board) | {
            "goal": self.goal.value,
            "rules": self.rules.to_json(),
            "seed": self.seed,
            "original": str(self.original),
            "changes": [list(cell) for cell in self.changes],
            "before": self.before,
            "after": self.after,
            "reached": self.reached,
            "summary": self.summary,
            "plain": self.plain and self.plain.to_json(),
            "frog": self.frog and self.frog.to_json(),
            "steps": self.steps,
            "limit": self.limit and self.limit.value,
        }


@dataclass(frozen=True)
class Brief:
    """What a designer asks for, once it has been checked."""

    original: Board
    goal: Goal
    climb: Climb

    def carry_out(
        self, deadline: Deadline, jobs: int, on_progress: Callable[[Improvement], object] | None = None
    ) -> Improvement:
        climb, best = self.climb, self._start(deadline)
        found = self._improvement(best, best, best.proof_steps)
        start, steps = best, climb.steps

        def follow(progress: Progress) -> None:
            nonlocal best, found
            for place, more in progress:
                found = replace(found if place is best else self._improvement(start, place), steps=found.steps + more)
                best = place
                if on_progress:
                    on_progress(found)

        model = self.original
        if self.goal is Goal.TIDY:
            model = replace(model, stone=_NONE, ice=_NONE, crates=_NONE, puddles=_NONE)
        elif not climb.aim.is_perfect(start.figures):
            follow(replace(climb, steps=steps - found.steps).head_start(best, jobs, deadline))
            follow(replace(climb, steps=int(_CLIMBING_SHARE * (steps - found.steps))).upwards(best, jobs, deadline))
        follow(replace(climb, steps=steps - found.steps).back_towards(str(model), best, jobs, deadline))
        undone = self.goal is Goal.TIDY and found.steps >= steps
        return replace(found, limit=deadline.limit or (Limit.STEPS if undone else None))

    def _start(self, deadline: Deadline) -> Place:
        climb = self.climb
        try:
            return climb.visit(Gauge(climb.rules), str(self.original), None, 0, deadline.part(steps=climb.steps))
        except Dropped:
            raise ImpossibleError(Message("improve.no_deck" if climb.rules.deck else "improve.unsolvable")) from None
        except Halted:
            raise BudgetError(Message("improve.unproved")) from None

    def _improvement(self, start: Place, best: Place, steps: int = 0) -> Improvement:
        climb, figures = self.climb, best.figures
        board = replace(figures.board, name=self.original.name)
        plain, frog = (
            Answer.refereed(board, program, climb.rules, program.cards) if program else None
            for program in (figures.plain, figures.frog)
        )
        return Improvement(
            goal=self.goal,
            rules=climb.rules,
            seed=climb.seed,
            original=self.original,
            board=board,
            before=climb.aim.figure(start.figures),
            after=climb.aim.figure(figures),
            plain=plain,
            frog=frog,
            steps=steps,
        )


def make_brief(
    board: Board | Layout | str | None,
    goal: str,
    rules: Rules = DEFAULT_RULES,
    *,
    fixed: Iterable[Cell | str] | str = (),
    changes: int | None = None,
    frog: bool = True,
    steps: int = DEFAULT_STEPS,
    seed: int | None = None,
) -> Brief:
    """Raises `InputError` for options that make no sense. Nothing is searched."""
    if goal not in AIMS:
        raise InputError(Message("rules.choice", setting="goal", choices=listed(Goal, "or"), value=repr(goal)))
    if board is None and goal == Goal.TIDY:
        raise InputError(Message("improve.nothing_to_tidy"))
    if not frog and goal in (Goal.FROG, Goal.SAVING):
        raise InputError(Message("improve.needs_frog", goal=goal))
    if changes is not None and changes < 1:
        raise InputError(Message("improve.changes", changes=changes))
    if steps < 1:
        raise InputError(Message("budget.steps", steps=steps))
    original = one_turtle(_NOTHING if board is None else board)
    editor = Editor(original, cells_named(original, fixed), changes)
    climb = Climb(AIMS[Goal(goal)](frog), rules, editor, fresh_seed() if seed is None else seed, steps)
    return Brief(original, Goal(goal), climb)


def improve(
    board: Board | Layout | str | None = None,
    goal: str = Goal.PLAIN,
    rules: Rules = DEFAULT_RULES,
    *,
    fixed: Iterable[Cell | str] | str = (),
    changes: int | None = None,
    frog: bool = True,
    steps: int = DEFAULT_STEPS,
    seed: int | None = None,
    jobs: int | None = None,
    on_progress: Callable[[Improvement], object] | None = None,
    stop: threading.Event | None = None,
) -> Improvement:
    """The best board for a `Goal` that a search of about so many `steps` finds. With no board it starts from nothing.

    The `fixed` cells stay as they are, and at most `changes` cells change. Without `frog`, `unique` and `tidy` look
    at plain programs alone. The same seed and options give the same board, with any `jobs`. `on_progress` gets the
    best so far, and setting `stop` returns it.
    """
    brief = make_brief(board, goal, rules, fixed=fixed, changes=changes, frog=frog, steps=steps, seed=seed)
    return brief.carry_out(Deadline.until(stop), job_count(jobs), on_progress)
