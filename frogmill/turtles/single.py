"""The public names for boards and for one turtle."""

from frogmill.turtles.loading import load_board, load_boards
from solver.turtles.board import Board, Heading, Layout, Player, Pose, Tile, Turtle
from solver.turtles.notation import board_id, board_text, read_board, read_boards, read_deck, read_program
from solver.turtles.program import Card, Program
from solver.turtles.rules import BOX_DECK, Deck, Rules

__all__ = [
    "BOX_DECK",
    "Board",
    "Card",
    "Deck",
    "Heading",
    "Layout",
    "Player",
    "Pose",
    "Program",
    "Rules",
    "Tile",
    "Turtle",
    "board_id",
    "board_text",
    "load_board",
    "load_boards",
    "read_board",
    "read_boards",
    "read_deck",
    "read_program",
]
