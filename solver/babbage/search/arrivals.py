"""The ways into each number, laid out for the dynamic program. They depend on the grid alone, so they are cached."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.babbage.rules.grid import BONUS, Grid
from solver.babbage.rules.tiles import Move, Tile

Indexes = NDArray[np.intp]
_NONE = -1


@functools.lru_cache(maxsize=4096)
def _results(tile: Tile, largest: int, exact_division: bool, sigma: bool) -> NDArray[np.int8]:
    """Each move's result for each number, or _NONE.

    A tile offers each result once, so a move that repeats the other is dropped, as is a sigma that changes nothing.
    """
    results = [[move.apply(n, largest, exact_division) for n in range(largest + 1)] for move in tile.moves]
    once = np.array([[_NONE if result is None else result for result in row] for row in results], np.int8)
    table = once
    if sigma:
        table = np.where(once == _NONE, _NONE, np.take_along_axis(once, once, axis=1))
        table[(table[:, None] == once).any(axis=1)] = _NONE
    table[1:][table[1:] == table[0]] = _NONE
    return table


class Way(NamedTuple):
    slot: str
    move: Move
    bonus: int


class Arrivals:
    """Every way to arrive at each number in one line, with or without sigma."""

    def __init__(self, grid: Grid, largest: int, exact_division: bool, sigma: bool) -> None:
        self._moves = [Way(slot, move, BONUS[slot[0]]) for slot, tile in grid.items() for move in tile.moves]
        tables = [_results(tile, largest, exact_division, sigma) for _, tile in grid.items()]
        self._results = np.concatenate([np.empty((0, largest + 1), np.int8), *tables])
        self._bonuses = np.array([way.bonus for way in self._moves], np.int8)
        self._into: dict[int, list[tuple[int, Way]]] = {}
        self.groups = self._group_sources(largest + 1)

    def _group_sources(self, count: int) -> list[tuple[Indexes, Indexes]]:
        """Pairs of (numbers, their sources), the sources padded with `count` to a column for each number.

        The few numbers with very many sources, such as 22 for `=22`, go apart so that they do not pad the rest.
        """
        linked = np.zeros((count + 1, count), bool)
        linked[self._results, np.arange(count)] = True
        linked = linked[:count]
        sizes = linked.sum(axis=1)
        sources = np.sort(np.where(linked, np.arange(count, dtype=np.int32), count), axis=1)
        crowded = sizes > 1.3 * sizes.mean()
        parts = [np.flatnonzero(part) for part in (crowded, ~crowded) if part.any()]
        return [(part, sources[part, : max(1, sizes[part].max())].T.astype(np.intp, "C")) for part in parts]

    def scoring(self, numbers: Indexes) -> tuple[Indexes, NDArray[np.int8]]:
        """The sources and bonuses of the ways into these numbers that earn a bonus, padded like `groups`."""
        count = self._results.shape[1]
        hits = self._results[None] == numbers.astype(np.int8)[:, None, None]
        bonuses = (hits * self._bonuses[:, None]).max(axis=1, initial=0)
        width = max(1, int(np.count_nonzero(bonuses, axis=1).max(initial=0)))
        order = np.argsort(-bonuses, axis=1, kind="stable")[:, :width]
        chosen = np.take_along_axis(bonuses, order, axis=1)
        return np.where(chosen > 0, order, count).T.copy(), chosen.T[:, :, None].copy()

    def into(self, number: int) -> list[tuple[int, Way]]:
        """The ways into a number, each with the number that it comes from, in the order of the grid."""
        if number not in self._into:
            hits = np.flatnonzero(self._results == number).tolist()
            count = self._results.shape[1]
            self._into[number] = [(hit % count, self._moves[hit // count]) for hit in hits]
        return self._into[number]


arrivals = functools.lru_cache(maxsize=64)(Arrivals)
