"""Whether a board is solvable and, if it is not, why and how to mend it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from solver.limits import Deadline, Limit
from solver.messages import Message, listed
from solver.turtles.geometry.bitboards import around, bit, cells_of, flood, floor_of, mask
from solver.turtles.notation.grid import board_record
from solver.turtles.notation.phrases import tile_name
from solver.turtles.rules.board import Board, Cell, Heading, Tile
from solver.turtles.search.reach import STATUS_WORDS, reach

_MOST_CELLS_NAMED = 4


class Reason(StrEnum):
    """Why the turtle cannot collect its jewels."""

    TURTLE_WALLED_IN = "turtle_walled_in"
    JEWEL_WALLED_IN = "jewel_walled_in"
    STONE_BETWEEN = "stone_between"
    CRATE_STUCK = "crate_stuck"
    CRATE_BEFORE_JEWEL = "crate_before_jewel"
    CRATES_JAM = "crates_jam"
    JEWELS_CONFLICT = "jewels_conflict"  # each can be reached, but not all in one run


@dataclass(frozen=True)
class Verdict:
    """Whether the turtle can win: None if a limit came first. The rest describes an impossible board.

    `blockers` are the stones or crates that `reason` speaks of, and `reachable` is every cell the turtle can stand on.
    Taking away the tile at `remove` makes the board solvable, and if that is None no one tile does. When `limit` is
    set, either search may be unfinished. `jewel` is the one that `reason` speaks of, if it is proved out of reach.
    """

    board: Board
    solvable: bool | None
    reason: Reason | None = None
    blockers: frozenset[Cell] = frozenset()
    reachable: frozenset[Cell] = frozenset()
    remove: Cell | None = None
    limit: Limit | None = None
    jewel: Cell | None = None

    @property
    def status(self) -> str:
        return STATUS_WORDS[self.solvable]

    @property
    def explanation(self) -> str | None:
        """The reason in plain words."""
        if self.reason is None:
            return None
        names = sorted(map(self.board.cell_name, self.blockers))
        crates = Message("reason.crates_at", n=len(names), cells=listed(names))
        crates = crates if len(names) <= _MOST_CELLS_NAMED else Message("reason.many_crates")
        reason = Message(f"reason.{self.reason}", crates=crates)
        if self.jewel and self.board.more_jewels:
            return Message("reason.which_jewel", cell=self.board.cell_name(self.jewel), reason=reason)
        return reason

    @property
    def advice(self) -> str | None:
        """How to mend the board, in plain words."""
        if self.remove:
            tile = tile_name(self.board.tile(self.remove))
            return Message("reason.remove", tile=tile, cell=self.board.cell_name(self.remove))
        return None if self.reason is None or self.limit else Message("reason.no_one_tile")

    def to_json(self) -> dict[str, Any]:
        remove = self.remove and {
            "cell": list(self.remove),
            "name": self.board.cell_name(self.remove),
            "tile": self.board.tile(self.remove).name.lower(),
        }
        return board_record(self.board) | {
            "status": self.status,
            "solvable": self.solvable,
            "reason": self.reason and self.reason.value,
            "explanation": self.explanation,
            "blockers": sorted(map(list, self.blockers)),
            "reachable": sorted(map(list, self.reachable)),
            "jewel": self.jewel and list(self.jewel),
            "remove": remove,
            "limit": self.limit and self.limit.value,
        }


def diagnose(board: Board, deadline: Deadline) -> Verdict:
    found = reach(board, deadline)
    if found.solvable is not False:
        return Verdict(board, found.solvable, limit=found.limit)
    jewel: Cell | None
    if jewel := min(_cut_off(board, board.stone), default=None):
        reason, blockers = _stone_reason(board.with_jewels({jewel}))
    elif found.limit:  # the turtle may get further, so no crate is known to be stuck
        reason, blockers = Reason.CRATES_JAM, board.crates & found.cells or board.crates
    elif jewel := min(board.jewels - found.cells, default=None):
        reason, blockers = _crate_reason(board.with_jewels({jewel}), found.cells)
    else:
        reason, blockers = Reason.JEWELS_CONFLICT, board.crates & found.cells
    remove, limit = _tile_to_remove(board, jewel or board.jewel, blockers, deadline)
    return Verdict(board, False, reason, blockers, found.cells, remove, found.limit or limit, jewel)


def _cut_off(board: Board, walls: frozenset[Cell]) -> frozenset[Cell]:
    """The jewels that these walls keep the turtle from."""
    return cells_of(mask(board.jewels) & ~flood(bit(board.start.cell), floor_of(board, walls)))


def _stone_reason(board: Board) -> tuple[Reason, frozenset[Cell]]:
    turtle_side, jewel_side = (
        flood(bit(cell), floor_of(board, board.stone)) for cell in (board.start.cell, board.jewel)
    )
    around_turtle, around_jewel = (cells_of(around(side) & mask(board.stone)) for side in (turtle_side, jewel_side))
    if 2 * jewel_side.bit_count() <= turtle_side.bit_count():
        return Reason.JEWEL_WALLED_IN, around_jewel
    if 2 * turtle_side.bit_count() <= jewel_side.bit_count():
        return Reason.TURTLE_WALLED_IN, around_turtle
    return Reason.STONE_BETWEEN, around_turtle & around_jewel or around_jewel


def _crate_reason(board: Board, reachable: frozenset[Cell]) -> tuple[Reason, frozenset[Cell]]:
    # A crate first moves when the turtle steps into its cell, so one on a cell out of reach never moves.
    fixed = board.crates - reachable
    beyond = flood(bit(board.jewel), floor_of(board, board.stone | reachable))
    blockers = fixed & cells_of(beyond & around(mask(reachable)))
    if not blockers or not _cut_off(board, board.stone | fixed):
        return Reason.CRATES_JAM, board.crates & reachable
    for heading in Heading:
        crate = heading.next_to(board.jewel)
        if blockers == {crate} and heading.next_to(crate) in reachable:
            return Reason.CRATE_BEFORE_JEWEL, blockers
    return Reason.CRATE_STUCK, blockers


def _tile_to_remove(
    board: Board, jewel: Cell, blockers: frozenset[Cell], deadline: Deadline
) -> tuple[Cell | None, Limit | None]:
    """Blockers are tried first, and among them those nearest the jewel. Ice counts, as it can stop a crate."""

    def promise(cell: Cell) -> tuple[bool, int, Cell]:
        return cell not in blockers, abs(cell[0] - jewel[0]) + abs(cell[1] - jewel[1]), cell

    limit = None
    for cell in sorted(board.stone | board.crates | board.ice, key=promise):
        if _cut_off(board, board.stone - {cell}):
            continue
        if deadline.limit:
            return None, deadline.limit
        # One hard candidate must not use up the time of the rest.
        found = reach(board.with_tile(cell, Tile.EMPTY), deadline.part(0.25))
        if found.solvable:
            return cell, None
        limit = limit or found.limit
    return None, limit
