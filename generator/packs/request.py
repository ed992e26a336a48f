"""What a pack is asked to hold, and how the work on it is reported."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from generator.kinds.base import Options
from generator.kinds.registry import tasks
from generator.tiers import TIERS
from generator.turtles.request import SMALLEST_SIDE
from solver.babbage.rules.numbers import LARGEST
from solver.errors import InputError, LimitError
from solver.limits import Deadline
from solver.messages import Message, joined
from solver.tasks import WRITE, check_task
from solver.turtles.rules.board import MAX_JEWELS, MAX_SIDE, Turtle

MAX_PUZZLES = 1000
GAMES = ("both", "turtles", "babbage")
GRADES = (1, 2, 3, 4, 5, 6)
MISSING_TILES = ("none", "some", "all")
SET_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
DEFAULT_COUNT = 24
DEFAULT_LAYOUTS = 12
PUZZLES_A_WEEK = 4
_LIMITS = {
    "count": (1, MAX_PUZZLES),
    "players": (1, len(Turtle)),
    "sets": (1, len(SET_NAMES)),
    "weeks": (1, 52),
    "size": (SMALLEST_SIDE, MAX_SIDE),
    "jewels": (1, MAX_JEWELS),
    "largest": (1, LARGEST),
}


@dataclass(frozen=True, kw_only=True)
class Request(Options):
    """The options of `make_pack`. None stands for an option that was not given."""

    seed: int = 0
    own: int = 0
    own_game: bool = False
    kit: bool = False
    game: str | None = None
    grades: tuple[int, ...] | None = None
    count: int | None = None
    sets: int = 1
    tiers: bool = False
    weeks: int | None = None

    def __post_init__(self) -> None:
        for name, choices in (("game", (*GAMES, None)), ("missing_tiles", MISSING_TILES)):
            if (value := getattr(self, name)) not in choices:
                option, either = Message(f"pack.option.{name}"), joined(filter(None, choices), "or")
                raise InputError(Message("pack.request.choice", option=option, choices=either, value=repr(value)))
        for grades in (self.grades, self.player_grades):
            if grades is not None and not (grades and set(grades) <= set(GRADES)):
                raise InputError(Message("pack.request.grades", grades=str(list(grades))))
        for name, (least, most) in _LIMITS.items():
            if name == "count" and (self.own_game or (self.kit and self.game != "turtles")):
                least = 0  # which gives the number game alone
            if (value := getattr(self, name)) is not None and not least <= value <= most:
                figures = {"least": least, "most": f"{most:,}", "value": f"{value:,}"}
                raise LimitError(Message("pack.request.range", option=Message(f"pack.option.{name}"), **figures))
        if self.seed < 0:
            raise InputError(Message("pack.request.seed", seed=self.seed))
        self._check_tasks()
        self._check_together()

    def _check_tasks(self) -> None:
        if self.tasks is None:
            return
        for task in self.tasks or [""]:
            check_task(task, tasks())
        if WRITE not in self.tasks and (self.has_layouts or self.missing_tiles != "none"):
            raise InputError(Message("pack.request.only_written"))

    def _check_together(self) -> None:
        if self.player_grades and not 2 <= len(self.player_grades) == self.players:
            raise InputError(Message("pack.request.player_grades"))
        if self.player_grades and self.grades and self.game != "both":
            raise InputError(Message("pack.request.both_grades"))
        if self.players > 1 and self.own_game and self.game in (None, "babbage"):
            raise InputError(Message("pack.game.players"))
        if self.players > 1 and self.game == "babbage" and (self.player_grades or not self.kit):
            raise InputError(Message("pack.request.players_game"))
        if self.players > 1 and self.size not in (None, MAX_SIDE):
            raise InputError(Message("pack.request.players_size"))
        if self.players > 1 and self.jewels > 1:
            raise InputError(Message("pack.request.players_jewels"))
        if self.tiers and self.sets > 1:
            raise InputError(Message("pack.request.tiers_sets"))
        if self.tiers and self.player_grades:
            raise InputError(Message("pack.request.tiers_players"))
        if self.booklets > 1 and self.total == self.own:
            raise InputError(Message("pack.request.only_own" if self.own else "pack.game.booklets"))
        if (puzzles := self.total * self.booklets) > MAX_PUZZLES:
            raise LimitError(Message("pack.request.too_many", puzzles=f"{puzzles:,}", most=f"{MAX_PUZZLES:,}"))
        if self.total < self.own:
            raise InputError(Message("pack.request.below_own", count=self.total, own=self.own))
        if self.weeks and self.total < self.weeks:
            raise InputError(Message("pack.request.few_for_weeks", count=self.total, weeks=self.weeks))

    @property
    def has_layouts(self) -> bool:
        """With no turtles, `players` only seats the kit's number game."""
        return self.players > 1 and "turtles" in self.games

    @property
    def booklets(self) -> int:
        return len(TIERS) if self.tiers else self.sets

    @property
    def by_tier(self) -> list[Self]:
        """The request for each tier, or this one alone."""
        return [replace(self, tier=tier) for tier in TIERS] if self.tiers else [self]

    @property
    def total(self) -> int:
        """The puzzles in each booklet, the user's own among them."""
        if self.count is not None:
            return self.count
        if (self.own or (self.own_game and not self.weeks)) and not (
            self.game or self.grades or self.tasks or self.tiers or self.players > 1
        ):
            return self.own
        usual = PUZZLES_A_WEEK * self.weeks if self.weeks else DEFAULT_LAYOUTS if self.has_layouts else DEFAULT_COUNT
        return usual if usual > self.own else self.own + usual

    @property
    def games(self) -> list[str]:
        chosen = self.game or ("turtles" if self.players > 1 else "both")
        return ["turtles", "babbage"] if chosen == "both" else [chosen]


@dataclass(frozen=True)
class PackProgress:
    """`stage` is `generating` or `checking`, which count puzzles, or `printing`, which counts pages."""

    stage: str
    done: int
    total: int


OnProgress = Callable[[PackProgress], object] | None


def begin_stage(stage: str, total: int, deadline: Deadline, on_progress: OnProgress) -> Callable[[int], None]:
    """Report its start, and give the function that reports so many more done. Either ends a pack that was stopped."""
    done = 0

    def advance(more: int) -> None:
        nonlocal done
        deadline.check("stopped.pack")
        done = min(done + more, total)
        if on_progress:
            on_progress(PackProgress(stage, done, total))

    advance(0)
    return advance
