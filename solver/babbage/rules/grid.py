"""The operator grid: columns A to E of four tiles, in slots named `A1` to `E4`."""

import re
import reprlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from solver.babbage.rules.numbers import split_list
from solver.babbage.rules.tiles import Tile, plain_signs
from solver.errors import InputError, cause_of
from solver.messages import Message
from solver.text import fold

COLUMNS = "ABCDE"
ROWS = 4
SLOTS = tuple(f"{column}{row + 1}" for column in COLUMNS for row in range(ROWS))
BONUS = {"A": 0, "B": 0, "C": 1, "D": 2, "E": 4}
BLANK = "_"

Column = str | Iterable[Tile | str | None]  # "+-17 */4 =22 copy", or the tiles one by one, with None for a blank

_SPACE_AFTER_SIGN = re.compile(r"(?<=[-+*/=x])\s+(?=[-+*/=0-9])")


def split_tiles(text: str) -> list[str]:
    """The items of a list in which a tile may have spaces inside, as `± 17` does."""
    return split_list(_SPACE_AFTER_SIGN.sub("", plain_signs(text)))


def parse_tiles(value: object) -> tuple[Tile, ...]:
    """Tiles, given as a list or as text such as `+-7 */3`."""
    listed = value if isinstance(value, Iterable) and not isinstance(value, str | Mapping) else split_tiles(str(value))
    return tuple(Tile.parse(str(tile)) for tile in listed)


def in_column(name: str, cause: Message) -> Message:
    return Message("grid.in_column", key=name[:40], cause=cause)


def _parse_column(name: str, column: Column) -> list[Tile | None]:
    items = list(split_tiles(column) if isinstance(column, str) else column)
    if len(items) > ROWS:
        raise InputError(in_column(name, Message("grid.column_full", most=ROWS, n=len(items))))
    try:
        return [_parse_tile(item) for item in items] + [None] * (ROWS - len(items))
    except InputError as error:
        raise InputError(in_column(name, cause_of(error))) from None


def _parse_tile(item: Tile | str | None) -> Tile | None:
    if item is None or isinstance(item, Tile):
        return item
    if not isinstance(item, str):  # TOML reads +3 as the number 3
        raise InputError(Message("grid.unquoted", tile=reprlib.repr(item)))
    return None if item == BLANK else Tile.parse(item)


def parse_slot(text: str) -> str:
    """The slot's name in capitals."""
    slot = fold(text).strip().upper()
    if slot not in SLOTS:
        raise InputError(Message("grid.not_a_slot", text=repr(text[:40])))
    return slot


@dataclass(frozen=True, repr=False)
class Grid:
    """A tile or None for each slot, in the order A1, A2, ... E4. `Grid()` is empty."""

    tiles: tuple[Tile | None, ...] = (None,) * len(SLOTS)

    def __post_init__(self) -> None:
        if len(self.tiles) != len(SLOTS):
            raise InputError(Message("grid.size", slots=len(SLOTS), n=len(self.tiles)))

    def __repr__(self) -> str:
        columns = "; ".join(f"{name}: {' '.join(tiles)}" for name, tiles in self.to_json().items() if tiles)
        return f"<Grid {columns}>"

    def __getitem__(self, slot: str) -> Tile | None:
        return self.tiles[SLOTS.index(parse_slot(slot))]

    def items(self) -> Iterator[tuple[str, Tile]]:
        """Each slot that holds a tile, with the tile."""
        return ((slot, tile) for slot, tile in zip(SLOTS, self.tiles, strict=True) if tile)

    @property
    def columns(self) -> dict[str, tuple[Tile | None, ...]]:
        """The four slots of each column that holds a tile."""
        every = {name: self.tiles[i * ROWS : (i + 1) * ROWS] for i, name in enumerate(COLUMNS)}
        return {name: tiles for name, tiles in every.items() if any(tiles)}

    def with_columns(self, columns: Mapping[str, Column]) -> "Grid":
        """The grid with these columns replaced: `grid.with_columns({"C": "+-17 */4 =22 copy"})`."""
        tiles, seen = list(self.tiles), set()
        for key, column in columns.items():
            name = fold(key).strip().upper()
            if name not in BONUS:
                raise InputError(in_column(key, Message("grid.no_column")))
            if name in seen:
                raise InputError(in_column(name, Message("grid.column_twice")))
            seen.add(name)
            first = COLUMNS.index(name) * ROWS
            tiles[first : first + ROWS] = _parse_column(name, column)
        return Grid(tuple(tiles))

    def with_tile(self, slot: str, tile: Tile | str | None) -> "Grid":
        """The grid with one slot filled, or made blank."""
        index = SLOTS.index(parse_slot(slot))
        return Grid((*self.tiles[:index], _parse_tile(tile), *self.tiles[index + 1 :]))

    def without(self, *names: str) -> "Grid":
        """The grid with these columns (`"C"`) or slots (`"C2"`) made blank."""
        return Grid(tuple(None if s in names or s[0] in names else t for s, t in zip(SLOTS, self.tiles, strict=True)))

    def to_json(self) -> dict[str, list[str]]:
        """The columns as a round file has them. A and B are always there, so that no default can stand in for them."""
        record: dict[str, list[str]] = {"A": [], "B": []}
        for name, tiles in self.columns.items():
            record[name] = " ".join(str(tile or BLANK) for tile in tiles).rstrip(f" {BLANK}").split()
        return record


PRINTED_GRID = Grid().with_columns({"A": "+-1 +-2 +-5 swap", "B": "+-10 +-20 +-50 */2"})
