"""Boards, programs and decks as text, and boards as puzzle IDs."""

from solver.turtles.notation.cards import read_deck, read_program
from solver.turtles.notation.grid import board_text
from solver.turtles.notation.ids import board_from_id, board_id
from solver.turtles.notation.reader import read_board, read_boards

__all__ = ["board_from_id", "board_id", "board_text", "read_board", "read_boards", "read_deck", "read_program"]
