"""How far a search may go, and how far it got."""

import contextlib
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from solver.errors import BudgetError, InputError
from solver.messages import Message

DEFAULT_SECONDS = 30.0
DEFAULT_MEMORY_MIB = 1024
LEAST_MEMORY_MIB = 400
_MOMENT = 1e-9  # a budget must have some time, and this much ends a search at once


class Status(StrEnum):
    """What a search has proved."""

    OPTIMAL = "optimal"
    UNSOLVABLE = "unsolvable"
    UNPROVED = "unproved"  # an answer, but a better one may exist
    UNKNOWN = "unknown"  # no answer yet

    @property
    def proved(self) -> bool:
        return self in (Status.OPTIMAL, Status.UNSOLVABLE)


class Limit(StrEnum):
    """What ended a search before it had a proof."""

    TIME = "time"
    STEPS = "steps"
    MEMORY = "memory"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Budget:
    """A search ends at the first of these limits, and gives the best answer it has.

    `steps` is the same on every machine, which `seconds` is not. `memory_mib` covers the whole process, and only
    turtle searches keep to it. Setting `stop` from another thread ends the search as if its time were up.
    """

    seconds: float | None = DEFAULT_SECONDS
    steps: int | None = None
    memory_mib: int = DEFAULT_MEMORY_MIB
    stop: threading.Event | None = None

    def __post_init__(self) -> None:
        if self.seconds is not None and not self.seconds > 0:
            raise InputError(Message("budget.seconds", seconds=self.seconds))
        if self.steps is not None and self.steps < 1:
            raise InputError(Message("budget.steps", steps=self.steps))
        if self.memory_mib < LEAST_MEMORY_MIB:
            raise InputError(Message("budget.memory", least=LEAST_MEMORY_MIB, memory=self.memory_mib))

    @property
    def stopped(self) -> bool:
        return self.stop is not None and self.stop.is_set()


DEFAULT_BUDGET = Budget()


class Halted(BudgetError):
    """Unwinds work whose deadline has ended."""


class Deadline:
    """A budget whose clock is running. Public functions start one, and nothing else stops the work beneath them.

    The time covers all that work together. The steps and the memory are for each search, which takes a `part` of its
    own and ends it when it runs out of either. Ending a deadline ends all its parts. Any thread may use one.
    """

    def __init__(self, budget: Budget, whole: "Deadline | None" = None) -> None:
        self.budget = budget
        self._whole = whole
        self._stop = None if whole and whole.budget.stop is budget.stop else budget.stop  # each is asked only once
        self._began = time.perf_counter()
        self._ended: Limit | None = None

    @classmethod
    def until(cls, stop: threading.Event | None) -> "Deadline":
        """With no limit of time, for work that must give the same result on every machine."""
        return cls(Budget(seconds=None, stop=stop))

    def part(self, share: float = 1.0, *, steps: int | None = None) -> "Deadline":
        """With this share of the time that is left and, if given, another limit of steps."""
        left = self.seconds_left
        seconds = None if left is None else max(share * left, _MOMENT)
        return Deadline(Budget(seconds, steps or self.budget.steps, self.budget.memory_mib, self.budget.stop), self)

    def lasting(self, seconds: float) -> "Deadline":
        """A part with exactly this much time, whatever is left."""
        return Deadline(replace(self.budget, seconds=max(seconds, _MOMENT)), self)

    @property
    def elapsed(self) -> float:
        return time.perf_counter() - self._began

    @property
    def seconds_left(self) -> float | None:
        return None if self.budget.seconds is None else max(self.budget.seconds - self.elapsed, 0.0)

    @property
    def limit(self) -> Limit | None:
        """The limit that has been reached, if any."""
        part: Deadline | None = self
        while part:
            if part._ended or (part._stop and part._stop.is_set()):
                return self._ended or Limit.STOPPED
            part = part._whole
        seconds = self.budget.seconds
        return Limit.TIME if seconds is not None and time.perf_counter() - self._began >= seconds else None

    def end(self, limit: Limit = Limit.STOPPED) -> Halted:
        """End it now, and give the exception that unwinds the work. The first reason stands."""
        self._ended = self.limit or limit
        return Halted(Message("stopped.search"))

    def check(self, code: str = "stopped.search") -> None:
        """Raise `Halted` with this message if a limit has been reached."""
        if self.limit:
            raise Halted(Message(code))

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """Time that no limit counts, such as loading or compiling a search."""
        began = time.perf_counter()
        yield
        self._postpone(time.perf_counter() - began)

    def _postpone(self, seconds: float) -> None:
        self._began += seconds
        if self._whole:
            self._whole._postpone(seconds)


NEVER = Deadline.until(None)
