"""Designing a grid: which tiles to add so that some numbers are within a few lines of the start."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from solver.babbage.grids.design_search import DesignSearch, DesignTask
from solver.babbage.grids.graph import shortest_chain_to_each
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.grid import PRINTED_GRID, SLOTS, Grid, parse_tiles
from solver.babbage.rules.numbers import LARGEST, check_number, in_field, parse_ranges
from solver.babbage.rules.round import FIRST_START, Round
from solver.babbage.rules.tiles import Tile, TileKind
from solver.errors import InputError, RefereeError
from solver.limits import DEFAULT_BUDGET, Budget, Deadline, Status
from solver.messages import Message

LARGEST_FACTOR = 12
_ADDING = (TileKind.ADD_SUBTRACT, TileKind.ADD, TileKind.SUBTRACT)


@dataclass(frozen=True, kw_only=True)
class GridDesign:
    """`grid` has new tiles in the slots `added`, and `chains` has a shortest chain to each target on it.

    Without a grid the status is `unsolvable`, which is proved for `most` of the `offered` tiles, or `unknown`. With one
    it is `optimal` if no fewer tiles would do, and otherwise `unproved`. No grid has fewer than `least` added.
    """

    status: Status
    start: int
    lines: int
    targets: tuple[int, ...]
    offered: tuple[Tile, ...]
    most: int
    least: int
    grid: Grid | None = None
    added: tuple[str, ...] = ()
    chains: tuple[Chain, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status.value,
            "start": self.start,
            "lines": self.lines,
            "targets": list(self.targets),
            "most": self.most,
            "least": self.least,
            "grid": self.grid and self.grid.to_json(),
            "added": self.grid and {slot: str(self.grid[slot]) for slot in self.added},
            "chains": self.grid and [[line.to_json() for line in chain.lines] for chain in self.chains],
        }


def _usual_tiles(largest: int) -> list[Tile]:
    """Easiest first. A one-way tile never reaches more than the two-way tile with its number, so none is offered."""
    return [
        *(Tile(TileKind.ADD_SUBTRACT, operand) for operand in range(1, largest + 1)),
        *(Tile(TileKind.MULTIPLY_DIVIDE, operand) for operand in range(2, LARGEST_FACTOR + 1)),
        Tile(TileKind.SWAP),
        Tile(TileKind.COPY),
        *(Tile(TileKind.BECOME, operand) for operand in range(largest + 1)),
    ]


def _offered(pool: str | Iterable[Tile | str] | None, largest: int, add_only: bool) -> tuple[Tile, ...]:
    tiles = _usual_tiles(largest) if pool is None else parse_tiles(pool)
    offered = tuple(dict.fromkeys(tile for tile in tiles if tile.kind in _ADDING or not add_only))
    if not offered:
        raise InputError(
            in_field("pool", Message("grid.design.no_adding_tiles" if add_only else "grid.design.no_tiles"))
        )
    return offered


def _refereed_chains(rules: Round, targets: tuple[int, ...]) -> tuple[Chain, ...]:
    chains = shortest_chain_to_each(rules, targets)
    if late := [target for target in targets if target not in chains or len(chains[target].lines) > rules.lines]:
        raise RefereeError(f"the referee finds {late[0]:02} out of reach on the designed {rules.grid}")
    return tuple(chains[target] for target in targets)


def design_grid(
    targets: Iterable[int] | str,
    lines: int,
    *,
    start: int = FIRST_START,
    grid: Grid = PRINTED_GRID,
    most: int | None = None,
    pool: str | Iterable[Tile | str] | None = None,
    fewest: bool = False,
    add_only: bool = False,
    largest: int = LARGEST,
    exact_division: bool = False,
    budget: Budget = DEFAULT_BUDGET,
) -> GridDesign:
    """Add tiles to a grid so that each target is within `lines` lines of the start, or prove that none do.

    At most `most` are added, by default one for each blank slot, from the `pool`, by default the game's kinds of tile.
    Few are always added, and `fewest` spends the whole budget on the proof. `add_only` also takes the grid's other
    tiles away.
    """
    grid = grid.without(*(slot for slot, tile in grid.items() if add_only and tile.kind not in _ADDING))
    rules = Round(start=start, lines=lines, grid=grid, largest=largest, exact_division=exact_division)
    wanted = tuple(dict.fromkeys(parse_ranges("reach", targets, largest) if isinstance(targets, str) else targets))
    if not wanted:
        raise InputError(in_field("reach", Message("grid.design.no_targets")))
    for target in wanted:
        check_number("reach", target, high=largest)
    blanks = [slot for slot in SLOTS if not grid[slot]]
    most = len(blanks) if most is None else most
    check_number("tiles", most, high=len(blanks))
    task = DesignTask(rules, wanted, _offered(pool, largest, add_only))
    search = DesignSearch(task, most, Deadline(budget))
    search.run(fewest)
    status = Status.UNSOLVABLE if search.settled else Status.UNKNOWN
    design = GridDesign(
        status=status, start=start, lines=lines, targets=wanted, offered=task.offered, most=most, least=search.least
    )
    if search.tiles is None:
        return design
    added = dict(zip(blanks, sorted(search.tiles, key=task.offered.index), strict=False))
    for slot, tile in added.items():
        grid = grid.with_tile(slot, tile)
    status = Status.OPTIMAL if search.settled else Status.UNPROVED
    chains = _refereed_chains(replace(rules, grid=grid), wanted)
    return replace(design, status=status, grid=grid, added=tuple(added), chains=chains)
