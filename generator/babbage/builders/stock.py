"""The tiles that a grid is built from. How hard the sums are is separate from how hard the puzzle is."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

from generator.babbage.skills import Skill
from solver.babbage.rules.grid import BONUS, COLUMNS, PRINTED_GRID, Grid
from solver.babbage.rules.numbers import LARGEST, check_number
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Tile, TileKind

_ROOMY = 50  # the least largest number for columns of four tiles
_ROOMY_FOR_THREE = 30
_SMALL = (3, 4, 6, 7, 8, 9)
_TEENS = (11, 12, 13, 14, 15, 16, 17, 18, 19)
_FRIENDLY = (11, 12, 15, 25, 30, 40)
_TWENTIES = (21, 22, 23, 24, 25, 26, 27, 28, 29, 30)
_LARGE = (31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 44, 45, 60)
# The operands of a new column's tiles, rising with its bonus: two to add, and one to multiply by.
_OPERANDS = {
    "C": (_SMALL, _FRIENDLY, (3, 4, 5)),
    "D": (_SMALL, _TEENS, (3, 4, 5, 6)),
    "E": (_TEENS, _TWENTIES, (4, 5, 6, 7, 8, 9)),
}
_MORE_TO_ADD = {"C": (_SMALL, _FRIENDLY), "D": (_TEENS, _TWENTIES), "E": (_TWENTIES, _LARGE)}
_COPIES = 40  # how often `copy` lies among the `=` tiles
Stock = dict[str, tuple[Tile, ...]]  # the tiles that may go in each slot, with the likelier ones repeated
Tiles = dict[str, Tile]  # by slot
_AFTER_ADDING = [TileKind.MULTIPLY_DIVIDE, TileKind.BECOME, TileKind.SWAP, TileKind.COPY]


@dataclass(frozen=True, kw_only=True)
class Arithmetic:
    """With `add_only` every tile adds or subtracts. `largest` and `exact_division` are rules of the round.

    Every best chain must use the `skill`.
    """

    add_only: bool = False
    largest: int = LARGEST
    exact_division: bool = False
    skill: Skill | None = None

    def __post_init__(self) -> None:
        check_number("largest", self.largest, low=1)
        if self.add_only:  # a rule about division would only puzzle the child
            object.__setattr__(self, "exact_division", False)

    @property
    def rules(self) -> Round:
        """An empty round with these limits."""
        return Round(start=0, largest=self.largest, exact_division=self.exact_division)

    @property
    def cramped(self) -> bool:
        """Whether the numbers are so few that a full grid would put nearly all of them one line apart."""
        return self.largest < _ROOMY

    @property
    def rows(self) -> int:
        """How long a new column is made, unless the answer needs more of it."""
        return 2 + (self.largest >= _ROOMY_FOR_THREE) + (not self.cramped)

    def suits(self, tile: Tile) -> bool:
        """Whether the tile keeps to the limits, and can be used on a fair share of the numbers."""
        operand = tile.operand or 0
        match tile.kind:
            case TileKind.ADD_SUBTRACT | TileKind.ADD | TileKind.SUBTRACT:
                return 4 * operand <= 3 * self.largest
            case TileKind.MULTIPLY_DIVIDE:
                return not self.add_only and 3 * operand <= self.largest
            case TileKind.BECOME:
                return not self.add_only and operand <= self.largest
        return not self.add_only and not self.cramped


def _tiles(kind: TileKind, operands: Iterable[int]) -> list[Tile]:
    return [Tile(kind, operand) for operand in operands]


def _new_column(name: str, arithmetic: Arithmetic) -> list[list[Tile]]:
    first, second, factors = _OPERANDS[name]
    adding = [first, second, *(_MORE_TO_ADD[name] if arithmetic.add_only else ())]
    if arithmetic.cramped:
        adding = [_SMALL + operands for operands in adding]
    # The later grades need a step that cannot be taken back, and neither `±` nor an exact division makes one.
    one_way = arithmetic.cramped or arithmetic.add_only or arithmetic.exact_division
    kinds = [TileKind.ADD_SUBTRACT, *((TileKind.ADD_SUBTRACT, TileKind.ADD, TileKind.SUBTRACT) if one_way else ())]
    rows = [[tile for kind in kinds for tile in _tiles(kind, operands)] for operands in adding]
    if not arithmetic.add_only:
        rows.append(_tiles(TileKind.MULTIPLY_DIVIDE, factors))
        rows.append(_tiles(TileKind.BECOME, range(1, LARGEST + 1)) + [Tile(TileKind.COPY)] * _COPIES)
    return rows


@functools.cache
def stock_for(arithmetic: Arithmetic, columns: str) -> Stock:
    """The tiles for the printed slots and for those of these new columns. A slot that no tile suits is left out."""
    offered = {slot: [tile] for slot, tile in PRINTED_GRID.items()}
    for name in columns:
        offered |= {f"{name}{row}": tiles for row, tiles in enumerate(_new_column(name, arithmetic), 1)}
    return {slot: suited for slot, tiles in offered.items() if (suited := tuple(filter(arithmetic.suits, tiles)))}


def in_order(tiles: Iterable[Tile]) -> list[Tile]:
    """Tiles that add and subtract, smallest first, and then the other kinds."""

    def place(tile: Tile) -> tuple[int, int, str]:
        return _AFTER_ADDING.index(tile.kind) if tile.kind in _AFTER_ADDING else -1, tile.operand or 0, tile.kind

    return sorted(tiles, key=place)


def grid_of(tiles: Tiles) -> Grid:
    """The grid with each column closed up. A new column is sorted, so that its order gives nothing away."""
    columns = {name: [tiles[slot] for slot in sorted(tiles) if slot[0] == name] for name in COLUMNS}
    return Grid().with_columns({name: in_order(row) if BONUS[name] else row for name, row in columns.items()})


def clashes(tile: Tile, others: Iterable[Tile]) -> bool:
    """Whether another tile is the same, or adds or subtracts the same number."""
    alike = (other for other in others if other.operand == tile.operand)
    return any(other.kind == tile.kind or not {other.kind, tile.kind} & set(_AFTER_ADDING) for other in alike)
