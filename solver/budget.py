"""How far a search may go, and how far it got."""

import threading
from dataclasses import dataclass
from enum import StrEnum

from solver.errors import InputError

DEFAULT_SECONDS = 30.0
DEFAULT_MEMORY_MIB = 1024
LEAST_MEMORY_MIB = 400


class Status(StrEnum):
    """What a search has proved."""

    OPTIMAL = "optimal"
    UNSOLVABLE = "unsolvable"
    UNPROVED = "unproved"  # an answer, but a better one may exist
    UNKNOWN = "unknown"  # no answer yet

    @property
    def proved(self) -> bool:
        return self in (Status.OPTIMAL, Status.UNSOLVABLE)


@dataclass(frozen=True)
class Budget:
    """A search ends at the first of these limits, and gives the best answer it has.

    `steps` is the same on every machine, which `seconds` is not. `memory_mib` covers the whole process.
    Setting `stop` from another thread ends the search as if its time were up.
    """

    seconds: float | None = DEFAULT_SECONDS
    steps: int | None = None
    memory_mib: int = DEFAULT_MEMORY_MIB
    stop: threading.Event | None = None

    def __post_init__(self) -> None:
        if self.seconds is not None and not self.seconds > 0:
            raise InputError(f"the time limit must be more than 0 seconds, not {self.seconds}")
        if self.steps is not None and self.steps < 1:
            raise InputError(f"the step limit must be at least 1, not {self.steps}")
        if self.memory_mib < LEAST_MEMORY_MIB:
            raise InputError(f"the memory limit must be at least {LEAST_MEMORY_MIB} MiB, not {self.memory_mib}")

    @property
    def stopped(self) -> bool:
        return self.stop is not None and self.stop.is_set()


DEFAULT_BUDGET = Budget()
