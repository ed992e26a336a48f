"""What is asked of a grid, and what can be learnt about it without a search."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solver.babbage.round import Round
from solver.babbage.steps import Steps, bits
from solver.babbage.tiles import Tile


@dataclass(frozen=True)
class Demand:
    """`rules` has the start, the lines, the limits and the tiles that stay. `offered` has the easiest tiles first."""

    rules: Round
    targets: tuple[int, ...]
    offered: tuple[Tile, ...]

    def steps(self, added: Sequence[Tile]) -> Steps:
        return Steps([*filter(None, self.rules.grid.tiles), *added], self.rules)

    def missed(self, added: Sequence[Tile]) -> int:
        """How many targets are still too far away with these tiles added."""
        return (bits(self.targets) & ~self.steps(added).within(self.rules.start, self.rules.lines)).bit_count()

    def could_suffice(self, count: int) -> bool:
        """Whether so many tiles give enough chains, even if each chain ends on a number of its own."""
        moves = 2 * count + sum(len(tile.moves) for _, tile in self.rules.grid.items())
        return len(self.targets) <= sum(moves**lines for lines in range(self.rules.lines + 1))

    def best_beside(self, others: Sequence[Tile]) -> Tile:
        """The easiest of the tiles that would reach the most targets together with these."""
        return min(self.offered, key=lambda tile: self.missed([*others, tile]))

    def improved(self, tiles: Sequence[Tile], expired: Callable[[], bool]) -> list[Tile]:
        """The tiles, once none can be changed for one that reaches more targets, or as many with an easier sum.

        Any that are then not needed are dropped.
        """
        tiles, before = list(tiles), None
        while tiles != before and not expired():
            before = list(tiles)
            for place in range(len(tiles)):
                tiles[place] = self.best_beside(tiles[:place] + tiles[place + 1 :])
        for place in reversed(range(len(tiles))):
            if not self.missed(others := tiles[:place] + tiles[place + 1 :]):
                tiles = others
        return tiles

    def climb(self, first: Sequence[Tile], most: int, expired: Callable[[], bool]) -> list[Tile] | None:
        """At most `most` tiles that reach every target, found by adding to the first ones. None proves nothing."""
        tiles = list(first)
        for _ in range(len(tiles), most):
            if self.missed(tiles) and not expired():
                tiles = self.improved([*tiles, self.best_beside(tiles)], expired)
        return None if self.missed(tiles) else tiles
