"""Puzzle IDs for boards. They are printed in packs, so nothing here can ever change.

A board is a series of choices: its size, its turtles and jewels, then the tile in each other cell. The choices are
packed into one number with an asymmetric numeral system, in which an option of weight w out of a total t takes
log2(t / w) bits. Likely options are heavy, which makes everyday boards short, and every board has an ID.
"""

from collections.abc import Sequence

from solver import ids
from solver.errors import InputError
from solver.messages import Message
from solver.turtles.rules.board import Board, Cell, Heading, Layout, Player, Pose, Turtle

ONE_TURTLE, SEVERAL_TURTLES, SEVERAL_JEWELS = KINDS = ids.BOARD_KINDS

_SIZES = [(height, width) for height in range(8, 0, -1) for width in range(8, 0, -1)]
_SIZE_WEIGHTS = [400 if height == width == 8 else 8 if height == width else 1 for height, width in _SIZES]
_TILE_FIELDS = ("stone", "ice", "crates", "puddles")  # tile 0 is the empty cell


class _TileOdds:
    """The weights of the tiles for the next cell. A tile is likelier the more it has been seen, and beside its like."""

    def __init__(self) -> None:
        self.seen = [48, 12, 5, 3, 1]
        self.tiles: dict[Cell, int] = {}

    def weights(self, cell: Cell) -> list[int]:
        weights = [2 * count for count in self.seen]
        for neighbour in ((cell[0] - 1, cell[1]), (cell[0], cell[1] - 1)):
            if (tile := self.tiles.get(neighbour)) is not None:
                weights[tile] += self.seen[tile]
        return weights

    def record(self, cell: Cell, tile: int) -> None:
        self.tiles[cell] = tile
        self.seen[tile] += 8


class Packer:
    def __init__(self) -> None:
        self.ranges: list[tuple[int, int, int]] = []

    def put(self, option: int, weights: Sequence[int]) -> None:
        self.ranges.append((sum(weights[:option]), weights[option], sum(weights)))

    def put_one_of(self, option: int, options: int) -> None:
        self.ranges.append((option, 1, options))

    def put_cell(self, cell: Cell, free: list[Cell]) -> None:
        self.put_one_of(free.index(cell), len(free))
        free.remove(cell)

    def number(self) -> int:
        number = 0
        for first, weight, total in reversed(self.ranges):
            number = number // weight * total + first + number % weight
        return number


class Unpacker:
    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, weights: Sequence[int]) -> int:
        rest, place = divmod(self.number, sum(weights))
        option = 0
        while place >= weights[option]:
            place -= weights[option]
            option += 1
        self.number = rest * weights[option] + place
        return option

    def take_one_of(self, options: int) -> int:
        self.number, option = divmod(self.number, options)
        return option

    def take_cell(self, free: list[Cell]) -> Cell:
        return free.pop(self.take_one_of(len(free)))


def board_id(board: Board | Layout) -> str:
    """A short ID that holds the whole board except its name."""
    packer, free, odds = Packer(), board.cells(), _TileOdds()
    packer.put(_SIZES.index((board.height, board.width)), _SIZE_WEIGHTS)
    if isinstance(board, Layout):
        packer.put_one_of(len(board.players) - 1, 4)
        for player in board.players:
            packer.put_one_of(player.turtle - 1, 4)
    players: Sequence[Board | Player] = board.players if isinstance(board, Layout) else [board]
    for each in players:
        packer.put_cell(each.start.cell, free)
        packer.put_one_of(each.start.heading, 4)
        packer.put_cell(each.jewel, free)
    kind = SEVERAL_TURTLES if isinstance(board, Layout) else ONE_TURTLE
    if isinstance(board, Board) and board.more_jewels:
        kind = SEVERAL_JEWELS
        packer.put_one_of(len(board.more_jewels) - 1, 3)
        for jewel in sorted(board.more_jewels):
            packer.put_cell(jewel, free)
    tiles = {cell: tile for tile, name in enumerate(_TILE_FIELDS, 1) for cell in getattr(board, name)}
    for cell in free:
        tile = tiles.get(cell, 0)
        packer.put(tile, odds.weights(cell))
        odds.record(cell, tile)
    return ids.spell(kind, packer.number())


def board_from_id(text: str, name: str = "") -> Board | Layout:
    """The board that an ID holds."""
    kind, number = ids.read(text)
    if kind not in KINDS:
        raise InputError(Message("board.other_id"), text)
    unpacker, odds = Unpacker(number), _TileOdds()
    height, width = _SIZES[unpacker.take(_SIZE_WEIGHTS)]
    free = [(row, column) for row in range(height) for column in range(width)]
    turtles = [Turtle.DOT]
    if kind == SEVERAL_TURTLES:
        turtles = [Turtle(unpacker.take_one_of(4) + 1) for _ in range(unpacker.take_one_of(4) + 1)]
    if len(set(turtles)) < len(turtles) or len(free) < 2 * len(turtles):
        raise InputError(Message("board.mistyped_id"), text)
    players = tuple(
        Player(turtle, Pose(unpacker.take_cell(free), Heading(unpacker.take_one_of(4))), unpacker.take_cell(free))
        for turtle in turtles
    )
    more = unpacker.take_one_of(3) + 1 if kind == SEVERAL_JEWELS else 0
    jewels = [players[0].jewel, *(unpacker.take_cell(free) for _ in range(min(more, len(free))))]
    for cell in free:
        odds.record(cell, unpacker.take(odds.weights(cell)))
    if unpacker.number or len(jewels) <= more or jewels != sorted(jewels):
        raise InputError(Message("board.mistyped_id"), text)
    tiles = {
        field: frozenset(cell for cell in free if odds.tiles[cell] == tile)
        for tile, field in enumerate(_TILE_FIELDS, 1)
    }
    layout = Layout(height=height, width=width, name=name, players=players, **tiles)
    return layout if kind == SEVERAL_TURTLES else layout.alone(players[0]).with_jewels({*jewels})
