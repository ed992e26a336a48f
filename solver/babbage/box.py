"""What differs from one copy of the game to another: the printed tiles and the lines on the sheet."""

from dataclasses import dataclass
from typing import Any

from solver.babbage.grid import PRINTED_GRID, Grid
from solver.babbage.round import DEFAULT_LINES, Round
from solver.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Box:
    """What a round has where it gives no `lines`, or no column A or B. `Box()` is frogmill's reading of the game."""

    grid: Grid = PRINTED_GRID
    lines: int = DEFAULT_LINES

    def __post_init__(self) -> None:
        Round(lines=self.lines)
        if dealt := [name for name in self.grid.columns if name not in PRINTED_GRID.columns]:
            raise InputError(f"column {dealt[0]}: a box holds only the printed columns, A and B")

    def to_json(self) -> dict[str, Any]:
        return {"lines": self.lines, "grid": self.grid.to_json()}


DEFAULT_BOX = Box()
