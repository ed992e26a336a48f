"""Small random changes to a board, which keep it within one box and within what the designer allows."""

import copy
import itertools
import re
from collections.abc import Collection, Iterable, Iterator

from generator.chance import Chance
from solver.errors import InputError
from solver.messages import Message
from solver.text import fold
from solver.turtles.rules.board import ARROWS, BOX_TILES, JEWEL, Board, Cell, Tile

_PIECES = ARROWS + JEWEL
_TILES_TO_LAY = ".##IIC"  # stone and ice are the more often of use
_EDITS_AT_ONCE = (1, 1, 2, 2, 3)
_TRIES = 50


def cells_named(board: Board, names: Iterable[Cell | str] | str) -> set[Cell]:
    """Each is a cell, or text with names such as `A1`, blocks such as `C3-E5`, `turtle` and `jewels`."""
    known = {board.cell_name(cell): [cell] for cell in board.cells()}
    known["TURTLE"] = [board.start.cell]
    known["JEWEL"] = known["JEWELS"] = sorted(board.jewels)

    def block(name: str) -> Iterable[Cell]:
        corners = name.upper().split("-")
        if len(corners) > 2 or not all(corner in known for corner in corners):
            raise InputError(Message("improve.cell", text=repr(name[:40]), last=board.cell_name((0, board.width - 1))))
        if len(corners) == 1:
            return known[corners[0]]
        rows, columns = zip(*known[corners[0]], *known[corners[1]], strict=True)
        return itertools.product(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))

    cells: set[Cell] = set()
    for each in [names] if isinstance(names, str) else names:
        if isinstance(each, str):
            cells.update(*map(block, re.findall(r"[^\s,]+", re.sub(r"\s*[-–:]\s*", "-", fold(each)))))
        else:
            cells.update([each] if each in board.cells() else block(str(each)))
    return cells


def _tiles_in(line: str) -> list[int]:
    return [line.replace(Tile.PUDDLE, Tile.ICE).count(tile) for tile in BOX_TILES]


class Editor:
    """Works on boards in the one-line notation. No more than `changes` cells may differ from the `original`.

    An original that needs more of a tile than the box holds gets no more of it.
    """

    def __init__(self, original: Board, fixed: Collection[Cell], changes: int | None) -> None:
        self._original, self._most = str(original), changes
        self._stock = list(map(max, BOX_TILES.values(), _tiles_in(self._original)))
        row = original.width + 1
        self._free = [y * row + x for y, x in original.cells() if (y, x) not in fixed]
        around = [down * row + right for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
        self._near = {place: [place + step for step in around if place + step in self._free] for place in self._free}

    def for_long_routes(self) -> "Editor | None":
        """One that adds no crates, which make the frog optimum hard to prove. None if the changes are limited."""
        twin = copy.copy(self)
        twin._stock = [
            self._original.count(tile) if tile is Tile.CRATE else n
            for tile, n in zip(BOX_TILES, self._stock, strict=True)
        ]
        return twin if self._most is None else None

    def changes(self, line: str) -> list[int]:
        """The places that differ from the original."""
        return [place for place in self._free if line[place] != self._original[place]]

    def neighbour(self, line: str, chance: Chance) -> str | None:
        """A slightly different board, or None if the limits leave little or no room for one."""
        changed = self.changes(line) if self._most is not None else []
        for _ in range(_TRIES if self._free else 0):
            symbols = list(line)
            for _ in range(chance.pick(_EDITS_AT_ONCE)):
                # At the limit, a new change needs an earlier one to make way.
                self._edit(symbols, chance.pick(changed if changed and chance.happens(0.4) else self._free), chance)
            if (edited := "".join(symbols)) != line and self._allows(edited):
                return edited
        return None

    def steps_back(self, line: str, model: str, after: int) -> Iterator[tuple[int, str]]:
        """Each place whose tile differs from the model's, going round from `after`, and the board with it put back."""
        for place in sorted(self._free, key=lambda place: place <= after):
            edited = line[:place] + model[place] + line[place + 1 :]
            if edited != line and not {line[place], model[place]} & {*_PIECES} and self._allows(edited):
                yield place, edited

    def _edit(self, symbols: list[str], place: int, chance: Chance) -> None:
        symbol, luck = symbols[place], chance.fraction()
        if luck < 0.3 and symbol in ARROWS:
            symbols[place] = chance.pick(ARROWS)
        elif luck < 0.3 and symbol not in _PIECES:
            symbols[place] = chance.pick(_TILES_TO_LAY)
        else:
            other = chance.pick(self._near[place] if luck < 0.65 and self._near[place] else self._free)
            symbols[place], symbols[other] = symbols[other], symbol

    def _allows(self, line: str) -> bool:
        fits = all(map(int.__le__, _tiles_in(line), self._stock))
        return fits and (self._most is None or len(self.changes(line)) <= self._most)
