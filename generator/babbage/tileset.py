"""A grid while it is being built."""

from collections.abc import Iterable

from solver.babbage.grid import BONUS, COLUMNS, Grid
from solver.babbage.tiles import Tile, TileKind

Tiles = dict[str, Tile]  # by slot
_AFTER_ADDING = [TileKind.MULTIPLY_DIVIDE, TileKind.BECOME, TileKind.SWAP, TileKind.COPY]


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
