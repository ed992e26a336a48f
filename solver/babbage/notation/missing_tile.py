"""Missing-tile puzzles: which of a few tiles, put in the blank, lets one chain complete every card?

The ID, of kind Q, is a row of digits like a round's, and may never change either:

    the blank slot, the count of choices, the kind and operand of each, then the round's own number
"""

import contextlib
from dataclasses import dataclass, replace
from typing import Any

from solver import ids
from solver.babbage.notation.ids import pack_round, round_from_id, unpack_round
from solver.babbage.rules.grid import SLOTS, parse_slot, parse_tiles
from solver.babbage.rules.round import Round, require_cards
from solver.babbage.rules.tiles import Tile, TileKind
from solver.errors import InputError

KIND = "Q"
MAX_CHOICES = 8
_KINDS = [TileKind(sign) for sign in ("+-", "*/", "=", "swap", "copy", "+", "-", "*", "/")]


@dataclass(frozen=True)
class MissingTile:
    """A round whose grid is blank at `slot`, and the tiles on offer for it."""

    round: Round
    slot: str
    choices: tuple[Tile, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "slot", parse_slot(self.slot))
        object.__setattr__(self, "choices", parse_tiles(self.choices))
        require_cards(self.round)
        if tile := self.round.grid[self.slot]:
            raise InputError(f"missing: {self.slot} must be blank, and it holds {tile}")
        if not 1 <= len(self.choices) <= MAX_CHOICES:
            raise InputError(f"choices: offer 1 to {MAX_CHOICES} tiles, not {len(self.choices)}")
        if len(set(self.choices)) < len(self.choices):
            raise InputError("choices: a tile is offered twice")

    def filled(self, tile: Tile) -> Round:
        return replace(self.round, grid=self.round.grid.with_tile(self.slot, tile))

    @property
    def id(self) -> str:
        number = pack_round(self.round)
        for tile in reversed(self.choices):
            number = (number * 100 + (tile.operand or 0)) * len(_KINDS) + _KINDS.index(tile.kind)
        number = number * MAX_CHOICES + len(self.choices) - 1
        return ids.spell(KIND, number * len(SLOTS) + SLOTS.index(self.slot))

    @classmethod
    def from_id(cls, text: str) -> "MissingTile":
        kind, number = ids.read(text)
        if kind != KIND:
            raise InputError(f"this is not the ID of a missing-tile puzzle, which begins with {KIND}", text)
        with contextlib.suppress(InputError):
            if ids.read((puzzle := cls._unpack(number)).id)[1] == number:
                return puzzle
        raise InputError("the ID does not spell a missing-tile puzzle, so it is mistyped", text)

    @classmethod
    def _unpack(cls, number: int) -> "MissingTile":
        number, slot = divmod(number, len(SLOTS))
        number, more = divmod(number, MAX_CHOICES)
        choices = []
        for _ in range(more + 1):
            number, code = divmod(number, len(_KINDS))
            number, operand = divmod(number, 100)
            kind = _KINDS[code]
            choices.append(Tile(kind, None if kind in (TileKind.SWAP, TileKind.COPY) else operand))
        return cls(unpack_round(number), SLOTS[slot], tuple(choices))


Question = Round | MissingTile  # whatever a file or an ID may hold


def question_from_id(text: str) -> Question:
    return MissingTile.from_id(text) if ids.kind_of(text) == KIND else round_from_id(text)


def missing_record(puzzle: MissingTile, answer: Tile | None) -> dict[str, Any]:
    return {"slot": puzzle.slot, "choices": [str(tile) for tile in puzzle.choices], "tile": answer and str(answer)}
