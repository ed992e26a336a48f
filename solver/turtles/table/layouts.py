"""The set-up that the game starts with, and the way between a layout and its turtles' own boards."""

from dataclasses import fields, replace
from typing import TypeGuard

from solver.errors import InputError
from solver.messages import Message
from solver.turtles.notation.reader import read_board
from solver.turtles.rules.board import Board, Heading, Layout, Player, Pose, Terrain, Turtle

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
        raise InputError(Message("table.players", most=len(Turtle), players=players))
    corners = _CORNERS[::2] if players == 2 else _CORNERS[:players]
    seated = tuple(Player(turtle, *corner) for turtle, corner in zip(Turtle, corners, strict=False))
    return Layout(players=seated, name=f"Standard set-up for {players}")


def as_layout(board: Board | Layout | str) -> Layout:
    """The `Layout` for text, an ID, or a one-turtle board, whose turtle becomes Dot."""
    found = read_board(board) if isinstance(board, str) else board
    if isinstance(found, Layout):
        return found
    if found.more_jewels:
        raise InputError(Message("table.one_jewel", n=len(found.jewels)), found.name or None)
    terrain = {field.name: getattr(found, field.name) for field in fields(Terrain)}
    return Layout(**terrain, players=(Player(Turtle.DOT, found.start, found.jewel),))


def one_turtle(board: Board | Layout | str) -> Board:
    """The `Board` for text, an ID, or a layout that has a single turtle."""
    found = read_board(board) if isinstance(board, str) else board
    if isinstance(found, Board):
        return found
    if len(found.players) > 1:
        raise InputError(Message("table.one_turtle", turtles=len(found.players)), found.name or None)
    return found.alone(found.players[0])


def is_shared(found: Board | Layout) -> TypeGuard[Layout]:
    """Whether it has more than one turtle."""
    return isinstance(found, Layout) and len(found.players) > 1


def boards_alone(layout: Layout) -> dict[Turtle, Board]:
    """Each turtle's own board, named after it."""
    title = f"{layout.name}: " if layout.name else ""
    return {
        player.turtle: replace(layout.alone(player), name=f"{title}{player.turtle.label}, as if alone")
        for player in layout.players
    }
