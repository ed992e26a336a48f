"""The set-up that the game starts with."""

from solver.errors import InputError
from solver.turtles.board import Board, Heading, Layout, Player, Pose, Turtle
from solver.turtles.notation import read_board

# Clockwise from the bottom left: each corner, facing clockwise along the edge, and the centre cell nearest to it.
_CORNERS = (
    (Pose((7, 0), Heading.UP), (4, 3)),
    (Pose((0, 0), Heading.RIGHT), (3, 3)),
    (Pose((0, 7), Heading.DOWN), (3, 4)),
    (Pose((7, 7), Heading.LEFT), (4, 4)),
)


def standard_layout(players: int = 4) -> Layout:
    """The open board with a turtle in a corner for each player, and the jewels in the centre. Two sit opposite."""
    if not 1 <= players <= len(Turtle):
        raise InputError(f"a table has 1 to {len(Turtle)} players, not {players}")
    corners = _CORNERS[::2] if players == 2 else _CORNERS[:players]
    seated = tuple(Player(turtle, *corner) for turtle, corner in zip(Turtle, corners, strict=False))
    return Layout(players=seated, name=f"Standard set-up for {players}")


def as_layout(board: Board | Layout | str) -> Layout:
    """The `Layout` for text, an ID, or a one-turtle board, whose turtle becomes Dot."""
    found = read_board(board) if isinstance(board, str) else board
    if isinstance(found, Layout):
        return found
    terrain = {name: value for name, value in vars(found).items() if name not in ("start", "jewel")}
    return Layout(**terrain, players=(Player(Turtle.DOT, found.start, found.jewel),))
