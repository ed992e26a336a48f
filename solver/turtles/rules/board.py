"""Boards: the tiles on the grid, the turtles and their jewels.

A *cell* is (row, column), counted from the top left. A *pose* is a cell and a heading.
A `Board` has one turtle and a `Layout` has one to four named ones.
"""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from types import MappingProxyType
from typing import NamedTuple, Self

from solver.display import Shown
from solver.errors import InputError, LimitError
from solver.messages import Message

MAX_SIDE = 8
MAX_JEWELS = 4
Cell = tuple[int, int]


class Tile(StrEnum):
    EMPTY = "."
    STONE = "#"
    ICE = "I"
    PUDDLE = "~"
    CRATE = "C"


JEWEL = "*"
ARROWS = "^>v<"
BOX_TILES = MappingProxyType({Tile.STONE: 20, Tile.ICE: 12, Tile.CRATE: 4})
_FIELDS = {Tile.STONE: "stone", Tile.ICE: "ice", Tile.CRATE: "crates", Tile.PUDDLE: "puddles"}


class Heading(IntEnum):
    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3

    def turned(self, quarters: int) -> "Heading":
        """The heading after so many quarter turns to the right."""
        return _HEADINGS[(self + quarters) % 4]

    def next_to(self, cell: Cell) -> Cell:
        """The neighbour of a cell in this direction, which may be off the board."""
        down, right = ((-1, 0), (0, 1), (1, 0), (0, -1))[self]
        return cell[0] + down, cell[1] + right


_HEADINGS = tuple(Heading)


class Pose(NamedTuple):
    cell: Cell
    heading: Heading


class Turtle(IntEnum):
    """The four turtles of the box, numbered as in the notation."""

    DOT = 1
    PI = 2
    BEEP = 3
    PANGLE = 4

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def colour(self) -> str:
        return ("purple", "orange", "blue", "green")[self - 1]


class Player(NamedTuple):
    turtle: Turtle
    start: Pose
    jewel: Cell


@dataclass(frozen=True, kw_only=True)
class Terrain(Shown):
    """A grid and its tiles. The name takes no part in comparisons."""

    height: int = MAX_SIDE
    width: int = MAX_SIDE
    stone: frozenset[Cell] = frozenset()
    ice: frozenset[Cell] = frozenset()
    crates: frozenset[Cell] = frozenset()
    puddles: frozenset[Cell] = frozenset()
    name: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        if max(self.height, self.width) > MAX_SIDE:
            raise LimitError(Message("board.too_large", width=self.width, height=self.height, most=MAX_SIDE))
        taken = [*self.stone, *self.ice, *self.crates, *self.puddles, *(cell for cell, _ in self.pieces())]
        if len(set(taken)) < len(taken) or not all(map(self.contains, taken)):
            raise InputError(Message("board.overlap"))

    def __str__(self) -> str:
        """The one-line notation."""
        return "/".join("".join(row) for row in self.symbols())

    def _gist(self) -> str:
        return f"{self.name!r} {self}" if self.name else str(self)

    def pieces(self) -> list[tuple[Cell, str]]:
        """The turtles and jewels, each with its symbol."""
        return []

    def symbols(self) -> list[list[str]]:
        """Each cell's symbol, row by row."""
        rows = [[Tile.EMPTY.value] * self.width for _ in range(self.height)]
        for tile in _FIELDS:
            symbol = tile.value
            for row, column in self.cells_of(tile):
                rows[row][column] = symbol
        for (row, column), symbol in self.pieces():
            rows[row][column] = symbol
        return rows

    def cells(self) -> list[Cell]:
        return [(row, column) for row in range(self.height) for column in range(self.width)]

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def cells_of(self, tile: Tile) -> frozenset[Cell]:
        """Where the stone, ice, crates or puddles are."""
        cells: frozenset[Cell] = getattr(self, _FIELDS[tile])
        return cells

    def tile(self, cell: Cell) -> Tile:
        return next((tile for tile in _FIELDS if cell in self.cells_of(tile)), Tile.EMPTY)

    def with_tile(self, cell: Cell, tile: Tile) -> Self:
        """A copy with one cell changed."""
        changed = {
            name: self.cells_of(kind) | {cell} if kind is tile else self.cells_of(kind) - {cell}
            for kind, name in _FIELDS.items()
        }
        return replace(self, **changed)  # type: ignore[arg-type]

    def cell_name(self, cell: Cell) -> str:
        """A cell's coordinates as on a chessboard: `A1` is the bottom left."""
        return f"{'ABCDEFGH'[cell[1]]}{self.height - cell[0]}"

    def tiles_needed(self) -> dict[Tile, int]:
        """The tiles it takes to set this up. A puddle is an ice tile turned over."""
        return {
            Tile.STONE: len(self.stone),
            Tile.ICE: len(self.ice) + len(self.puddles),
            Tile.CRATE: len(self.crates),
        }

    def tiles_over_box(self) -> dict[Tile, int]:
        """How many of each tile are missing from one box. Empty when it fits."""
        return {tile: count - BOX_TILES[tile] for tile, count in self.tiles_needed().items() if count > BOX_TILES[tile]}


@dataclass(frozen=True, kw_only=True)
class Board(Terrain):
    """A puzzle for one turtle. Of several jewels, the first in reading order becomes `jewel`."""

    start: Pose
    jewel: Cell
    more_jewels: frozenset[Cell] = frozenset()

    def __post_init__(self) -> None:
        if self.more_jewels:
            if len(jewels := self.jewels) > MAX_JEWELS:
                raise LimitError(Message("board.many_jewels", n=len(jewels), most=MAX_JEWELS))
            vars(self).update(jewel=min(jewels), more_jewels=jewels - {min(jewels)})
        super().__post_init__()

    @property
    def jewels(self) -> frozenset[Cell]:
        return frozenset((self.jewel, *self.more_jewels))

    def with_jewels(self, jewels: Set[Cell]) -> Self:
        return replace(self, jewel=min(jewels), more_jewels=frozenset(jewels))

    def pieces(self) -> list[tuple[Cell, str]]:
        return [(self.start.cell, ARROWS[self.start.heading]), *((cell, JEWEL) for cell in self.jewels)]

    @classmethod
    def from_line(cls, line: str, name: str = "") -> "Board":
        """The inverse of `str(board)`. Text that people typed goes through `notation` instead."""
        rows = line.split("/")
        at = {(y, x): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
        (start,) = (Pose(cell, Heading(ARROWS.index(symbol))) for cell, symbol in at.items() if symbol in ARROWS)
        jewel, *more = (cell for cell, symbol in at.items() if symbol == JEWEL)
        tiles = {name: frozenset(cell for cell in at if at[cell] == tile) for tile, name in _FIELDS.items()}
        height, width = len(rows), len(rows[0])
        return cls(
            height=height, width=width, start=start, jewel=jewel, more_jewels=frozenset(more), name=name, **tiles
        )


@dataclass(frozen=True, kw_only=True)
class Layout(Terrain):
    """A set-up for named turtles, listed in the order they play."""

    players: tuple[Player, ...]

    def pieces(self) -> list[tuple[Cell, str]]:
        return [
            piece
            for turtle, start, jewel in self.players
            for piece in ((start.cell, f"{turtle:d}{ARROWS[start.heading]}"), (jewel, f"{turtle:d}{JEWEL}"))
        ]

    def alone(self, player: Player) -> Board:
        """The board that one player would face with the other turtles and their jewels taken off."""
        tiles = {name: self.cells_of(tile) for tile, name in _FIELDS.items()}
        return Board(
            height=self.height, width=self.width, name=self.name, start=player.start, jewel=player.jewel, **tiles
        )
