"""The JSON fields that the answers about a board share."""

from typing import Any

from solver.turtles.board import Board, Layout, Pose
from solver.turtles.notation import board_id

STATUS_WORDS = {True: "solvable", False: "unsolvable", None: "unknown"}


def board_record(board: Board | Layout) -> dict[str, Any]:
    return {
        "board": str(board),
        "name": board.name or None,
        "id": board_id(board),
        "tiles_over_box": {tile.name.lower(): count for tile, count in board.tiles_over_box().items()},
    }


def pose_record(pose: Pose) -> dict[str, Any]:
    return {"cell": list(pose.cell), "heading": pose.heading.name.lower()}
