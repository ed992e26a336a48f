"""Missing-tile puzzles: which of a few tiles, put in the blank, lets one chain complete every card?

The ID, of kind Q, is a row of digits like a round's, and may never change either:

    the blank slot, the count of choices, the kind and operand of each, then the round's own number
"""

from dataclasses import dataclass, replace
from typing import Any

from solver import ids
from solver.babbage.notation.ids import DigitReader, decode, pack_round, round_from_id
from solver.babbage.notation.sheet_question import KIND as SHEET_KIND, SheetQuestion
from solver.babbage.rules.grid import SLOTS, parse_slot, parse_tiles
from solver.babbage.rules.numbers import in_field
from solver.babbage.rules.round import Round, require_cards
from solver.babbage.rules.tiles import Tile, TileKind
from solver.display import Shown
from solver.errors import InputError
from solver.messages import Message

KIND = "Q"
MAX_CHOICES = 8
_KINDS = [TileKind(sign) for sign in ("+-", "*/", "=", "swap", "copy", "+", "-", "*", "/")]


@dataclass(frozen=True)
class MissingTile(Shown):
    """A round whose grid is blank at `slot`, and the tiles on offer for it."""

    round: Round
    slot: str
    choices: tuple[Tile, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "slot", parse_slot(self.slot))
        object.__setattr__(self, "choices", parse_tiles(self.choices))
        require_cards(self.round)
        if tile := self.round.grid[self.slot]:
            raise InputError(in_field("missing", Message("round.missing.not_blank", slot=self.slot, tile=tile)))
        if not 1 <= len(self.choices) <= MAX_CHOICES:
            raise InputError(in_field("choices", Message("round.missing.count", most=MAX_CHOICES, n=len(self.choices))))
        if len(set(self.choices)) < len(self.choices):
            raise InputError(in_field("choices", Message("round.missing.twice")))

    def _gist(self) -> str:
        return f"{self.slot} from {' '.join(map(str, self.choices))}, in {self.round._gist()}"

    def filled(self, tile: Tile) -> Round:
        return replace(self.round, grid=self.round.grid.with_tile(self.slot, tile))

    @property
    def id(self) -> str:
        digits = [(SLOTS.index(self.slot), len(SLOTS)), (len(self.choices) - 1, MAX_CHOICES)]
        for tile in self.choices:
            digits += (_KINDS.index(tile.kind), len(_KINDS)), (tile.operand or 0, 100)
        return ids.spell(KIND, pack_round(self.round, *digits))

    @classmethod
    def from_id(cls, text: str) -> "MissingTile":
        return decode(text, KIND, cls._read, lambda puzzle: puzzle.id)

    @classmethod
    def _read(cls, reader: DigitReader) -> "MissingTile":
        slot, choices = SLOTS[reader.digit(len(SLOTS))], []
        for _ in range(reader.digit(MAX_CHOICES) + 1):
            kind, operand = _KINDS[reader.digit(len(_KINDS))], reader.digit(100)
            choices.append(Tile(kind, None if kind in (TileKind.SWAP, TileKind.COPY) else operand))
        return cls(reader.round(), slot, tuple(choices))


Question = Round | MissingTile | SheetQuestion  # whatever a file or an ID may hold


def question_from_id(text: str) -> Question:
    if (letter := ids.kind_of(text)) == SHEET_KIND:
        return SheetQuestion.from_id(text)
    return MissingTile.from_id(text) if letter == KIND else round_from_id(text)


def missing_record(puzzle: MissingTile, answer: Tile | None) -> dict[str, Any]:
    return {"slot": puzzle.slot, "choices": [str(tile) for tile in puzzle.choices], "tile": answer and str(answer)}
