"""What request bodies share."""

from typing import Annotated

import msgspec

from frogmill import turtles

Grade = Annotated[int, msgspec.Meta(ge=1, le=6)]
Seed = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
PuzzleText = Annotated[str, msgspec.Meta(max_length=100_000)]  # one puzzle's text or ID, never a file's name


class Body(msgspec.Struct, forbid_unknown_fields=True, frozen=True, kw_only=True):
    """A misspelt field is an error, never a silent default."""


class RuledBody(Body, frozen=True, kw_only=True):
    laser: str = "beam"
    bump: str = "stay"

    @property
    def rules(self) -> turtles.Rules:
        return turtles.Rules(self.laser[:40], self.bump[:40])
