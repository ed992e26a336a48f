"""A designer's taste, as far as it can be measured."""

from generator.turtles.design.canvas import Sketch, block, near, pieces, strokes
from solver.turtles.board import Board, Cell
from solver.turtles.table.bitboards import ROW, around, mask

_LEAST_WALLS_IN_PLAY = 0.7


def clumps(walls: int) -> int:
    """Squares of four walls, which waste tiles and blur a shape."""
    pairs = walls & walls << 1
    return (pairs & pairs << ROW).bit_count()


def along_edge(sketch: Sketch) -> int:
    """Pairs of walls that lie along the edge of the board, which is a wall already."""
    sides = sketch.tiles & ~block(0, 1, sketch.height - 1, sketch.width - 2)
    ends = sketch.tiles & ~block(1, 0, sketch.height - 2, sketch.width - 1)
    return (sides & sides << ROW).bit_count() + (ends & ends << 1).bit_count()


def clutter(sketch: Sketch) -> float:
    """How hard the tiles are to take in and set up."""
    walls = sketch.tiles
    lonely = sum(piece.bit_count() == 1 for piece in pieces(walls))
    return strokes(walls) + lonely + clumps(walls) + along_edge(sketch) / 2 + walls.bit_count() / 8


def _tiles(board: Board) -> frozenset[Cell]:
    return board.stone | board.ice | board.crates


def uses_its_walls(board: Board, route: list[Cell]) -> bool:
    """Whether the route comes near every group of tiles, and near most of the tiles."""
    walls, close = mask(_tiles(board)), near(near(mask(set(route))))
    in_play = (walls & close).bit_count() >= _LEAST_WALLS_IN_PLAY * walls.bit_count()
    return in_play and all(piece & close for piece in pieces(walls))


def _is_symmetric(cells: frozenset[Cell]) -> bool:
    if not cells:
        return False
    rows, columns = (min(axis) + max(axis) for axis in zip(*cells, strict=True))
    return any(
        cells == {(rows - y if down else y, columns - x if across else x) for y, x in cells}
        for down, across in ((True, False), (False, True), (True, True))
    )


def appeal(board: Board, route: list[Cell]) -> float:
    """Higher for a route that sweeps the board and hugs the walls, from the edge, among symmetric tiles."""
    walls, path = mask(_tiles(board)), mask(set(route))
    spans = [(max(axis) - min(axis) + 1) / side for axis, side in zip(zip(*route, strict=True), (board.height, board.width), strict=True)]
    hugged = (walls & near(path)).bit_count() / max(walls.bit_count(), 1)
    area = block(0, 0, board.height - 1, board.width - 1)
    from_edge = bool(around(mask([board.start.cell])) & ~area) or 0 in board.start.cell
    return 2 * sum(spans) + 2 * min(spans) + 2 * hugged + from_edge / 2 + _is_symmetric(board.stone)
