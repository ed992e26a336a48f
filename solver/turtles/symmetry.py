"""Rotations and mirror images of a board. They all have the same optima."""

from solver.turtles.board import Board

_QUARTER_TURN = str.maketrans("^>v<", ">v<^")
_MIRROR = str.maketrans("<>", "><")


def _spellings(board: Board) -> list[str]:
    rows, found = str(board).split("/"), []
    for _ in range(4):
        found += ["/".join(rows), "/".join(row[::-1] for row in rows).translate(_MIRROR)]
        rows = ["".join(column).translate(_QUARTER_TURN) for column in zip(*reversed(rows), strict=True)]
    return found


def symmetries(board: Board) -> list[Board]:
    """All eight images, the board itself first. Those at odd positions are mirrored, which swaps left and right."""
    return [Board.from_line(line, board.name) for line in _spellings(board)]


def canonical(board: Board) -> str:
    """One spelling for all eight images."""
    return min(_spellings(board))
