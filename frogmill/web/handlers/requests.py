"""What the handlers share. Each takes a checked request, a `Deadline` and a `Report`, and gives a `Record`."""

from collections.abc import Callable
from typing import Annotated, Any

import msgspec

from solver.turtles.rules.settings import Rules

Record = dict[str, Any]  # a JSON object
Report = Callable[[Record], object]  # takes a record of progress, which has a `stage` and replaces those before it
Grade = Annotated[int, msgspec.Meta(ge=1, le=6)]
Seed = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
PuzzleText = Annotated[str, msgspec.Meta(max_length=100_000)]  # one puzzle's text or ID, never a file's name


class Request(msgspec.Struct, forbid_unknown_fields=True, frozen=True, kw_only=True):
    """A misspelt field is an error, never a silent default."""


class RuledRequest(Request, frozen=True, kw_only=True):
    laser: str = "beam"
    bump: str = "stay"

    @property
    def rules(self) -> Rules:
        return Rules(self.laser[:40], self.bump[:40])
