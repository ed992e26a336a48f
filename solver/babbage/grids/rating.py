"""How good a grid is: what it can reach, in how many lines, and what each tile adds."""

import statistics
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from solver.babbage.grids.graph import number_graph
from solver.babbage.rules.grid import Grid
from solver.babbage.rules.numbers import LARGEST
from solver.babbage.rules.round import FIRST_START, Round
from solver.babbage.rules.tiles import Tile

if TYPE_CHECKING:
    import networkx as nx


_Pair = tuple[int, int]


@dataclass(frozen=True)
class TileRating:
    """What losing one tile would do: the pairs of numbers that would be further apart, and those cut off."""

    slot: str
    tile: Tile
    lengthened: int
    cut_off: int

    def to_json(self) -> dict[str, Any]:
        return {"tile": self.slot, "face": str(self.tile), "lengthened": self.lengthened, "cut_off": self.cut_off}


@dataclass(frozen=True)
class GridRating:
    """Figures over the `pairs` ordered pairs of different numbers.

    `spread[n]` pairs are n lines apart, and the rest have no chain. `unreachable` is seen from `start`. The `idle`
    tiles can all be taken away together without making any chain longer.
    """

    grid: Grid
    start: int
    unreachable: tuple[int, ...]
    pairs: int
    spread: tuple[int, ...]
    farthest: tuple[int, int] | None
    tiles: tuple[TileRating, ...]
    idle: tuple[str, ...]

    @property
    def unconnected(self) -> int:
        return self.pairs - sum(self.spread)

    @property
    def mean(self) -> float | None:
        return statistics.fmean(range(len(self.spread)), self.spread) if self.farthest else None

    @property
    def longest(self) -> int | None:
        return len(self.spread) - 1 if self.farthest else None

    def to_json(self) -> dict[str, Any]:
        return {
            "start": self.start,
            "unreachable": list(self.unreachable),
            "pairs": self.pairs,
            "unconnected": self.unconnected,
            "mean": self.mean and round(self.mean, 4),
            "longest": self.longest,
            "farthest": self.farthest and list(self.farthest),
            "spread": list(self.spread),
            "idle": list(self.idle),
            "tiles": [tile.to_json() for tile in self.tiles],
            "grid": self.grid.to_json(),
        }


def _distances(graph: "nx.DiGraph[int]") -> dict[_Pair, int]:
    import networkx as nx

    return {(a, b): lines for a, row in nx.all_pairs_shortest_path_length(graph) for b, lines in row.items() if lines}


def _edges_needing(graph: "nx.DiGraph[int]", slots: set[str]) -> list[_Pair]:
    """The steps that no tile outside these slots can make."""
    return [(a, b) for a, b, edge in graph.edges(data=True) if edge["lines"].keys() <= slots]


def _rate_tile(graph: "nx.DiGraph[int]", distances: dict[_Pair, int], slot: str, tile: Tile) -> TileRating:
    smaller = graph.copy()
    smaller.remove_edges_from(_edges_needing(graph, {slot}))
    without = _distances(smaller)
    lengthened = sum(lines > distances[pair] for pair, lines in without.items())
    return TileRating(slot, tile, lengthened, len(distances) - len(without))


def _idle_slots(graph: "nx.DiGraph[int]", grid: Grid) -> tuple[str, ...]:
    """Of two tiles that do the same, the later one is idle."""
    idle: set[str] = set()
    for slot, _ in reversed(list(grid.items())):
        if not _edges_needing(graph, idle | {slot}):
            idle.add(slot)
    return tuple(sorted(idle))


def rate_grid(
    grid: Grid, *, start: int = FIRST_START, largest: int = LARGEST, exact_division: bool = False
) -> GridRating:
    """The unreachable numbers, the mean and longest distance, and the worth of each tile."""
    graph = number_graph(Round(start=start, grid=grid, largest=largest, exact_division=exact_division))
    distances = _distances(graph)
    lengths = list(distances.values())
    return GridRating(
        grid=grid,
        start=start,
        unreachable=tuple(number for number in graph if number != start and (start, number) not in distances),
        pairs=largest * (largest + 1),
        spread=tuple(lengths.count(lines) for lines in range(max(lengths, default=0) + 1)),
        farthest=max(sorted(distances), key=distances.__getitem__, default=None),
        tiles=tuple(_rate_tile(graph, distances, slot, tile) for slot, tile in grid.items()),
        idle=_idle_slots(graph, grid),
    )
