"""Questions about a written sheet: predict it, find its wrong line, fill in its moves, or work back to its start.

The ID, of kind S, is a row of digits like a round's, and may never change either:

    the task, the count of lines, then for each line its move (0 for a blank), sigma and its result (0 for a blank),
    then the round's own number
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from solver import ids
from solver.babbage.notation.ids import DigitReader, decode, pack_round
from solver.babbage.rules.grid import SLOTS
from solver.babbage.rules.round import MAX_LINES, Ability, Round, require_cards
from solver.babbage.rules.tiles import Move
from solver.errors import InputError
from solver.messages import Message

KIND = "S"
TASKS = PREDICT, DEBUG, FILL, BACK = ("predict", "debug", "fill", "back")
_TASK_DIGITS = DEBUG, FILL, BACK, PREDICT
MOST_CARDS, MOST_RESULTS_TO_FILL = 6, 3  # which keep the proof quick
_TASK_BASE, _MOVE_BASE, _RESULT_BASE = 8, 1 + 2 * len(SLOTS), 101


class SheetLine(NamedTuple):
    """A line as the question shows it, with None for a blank. `tile` is the slot, and is blank with its `move`."""

    tile: str | None
    move: Move | None
    result: int | None
    sigma: bool = False

    def to_json(self) -> dict[str, Any]:
        return {"tile": self.tile, "move": self.move and str(self.move), "result": self.result, "sigma": self.sigma}


@dataclass(frozen=True)
class SheetQuestion:
    """The sheet of a chain that completes every card of the round, once it is put right.

    In `predict` every result is blank. In `debug` nothing is, and the lines after the wrong one carry on from it.
    In `back` the round's start is blank, and every move is shown.
    """

    round: Round
    task: str
    lines: tuple[SheetLine, ...]

    def __post_init__(self) -> None:
        require_cards(self.round)
        moves, results = (sum(getattr(line, part) is None for line in self.lines) for part in ("move", "result"))
        suits = {
            PREDICT: not moves and results == len(self.lines),
            DEBUG: not (moves or results),
            FILL: moves and results <= MOST_RESULTS_TO_FILL,
            BACK: not moves,
        }
        sigmas = sum(line.sigma for line in self.lines)
        if not (
            suits.get(self.task)
            and len(self.round.cards) <= MOST_CARDS
            and 0 < len(self.lines) <= self.round.allowed_lines
            and sigmas <= (Ability.SIGMA in self.round.abilities)
            and all(map(self._is_on_grid, self.lines))
        ):
            raise InputError(Message("sheet.malformed"))

    def _is_on_grid(self, line: SheetLine) -> bool:
        tile = self.round.grid[line.tile] if line.tile else None
        has_move = line.move in tile.moves if tile else not (line.tile or line.move)
        return has_move and 0 <= (line.result or 0) <= self.round.largest

    @property
    def start(self) -> int | None:
        """As it is shown."""
        return None if self.task == BACK else self.round.start

    def to_json(self) -> dict[str, Any]:
        return {"start": self.start, "lines": [line.to_json() for line in self.lines]}

    @property
    def id(self) -> str:
        digits = [(_TASK_DIGITS.index(self.task), _TASK_BASE), (len(self.lines) - 1, MAX_LINES)]
        for slot, move, result, sigma in self.lines:
            tile = self.round.grid[slot] if slot else None
            code = 1 + 2 * SLOTS.index(slot) + tile.moves.index(move) if slot and tile else 0
            digits += (code, _MOVE_BASE), (sigma, 2), (0 if result is None else result + 1, _RESULT_BASE)
        return ids.spell(KIND, pack_round(self.round, *digits))

    @classmethod
    def from_id(cls, text: str) -> "SheetQuestion":
        return decode(text, KIND, cls._read, lambda question: question.id)

    @classmethod
    def _read(cls, reader: DigitReader) -> "SheetQuestion":
        task, count = dict(enumerate(_TASK_DIGITS)).get(reader.digit(_TASK_BASE), ""), reader.digit(MAX_LINES) + 1
        rows = [(reader.digit(_MOVE_BASE), reader.digit(2), reader.digit(_RESULT_BASE)) for _ in range(count)]
        round = reader.round()
        moves: dict[int, tuple[str | None, Move | None]] = {
            1 + 2 * SLOTS.index(slot) + index: (slot, move)
            for slot, tile in round.grid.items()
            for index, move in enumerate(tile.moves)
        }
        lines = (
            SheetLine(*moves.get(code, (None, None)), result - 1 if result else None, bool(sigma))
            for code, sigma, result in rows
        )
        return cls(round, task, tuple(lines))
