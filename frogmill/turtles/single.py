"""The public names for boards and for one turtle."""

from frogmill.turtles.loading import load_board, load_boards
from frogmill.turtles.solving import check, compile_search, hint, is_compiled, run, solve, solve_many
from solver.turtles.board import BOX as BOX_TILES
from solver.turtles.board import Board, Heading, Layout, Player, Pose, Tile, Turtle
from solver.turtles.diagnosis import Reason, Verdict
from solver.turtles.hint import Hint
from solver.turtles.notation import board_id, board_text, read_board, read_boards, read_deck, read_program
from solver.turtles.program import Card, Program, Slot
from solver.turtles.referee import Event, Run, State, Step
from solver.turtles.repair import Fix
from solver.turtles.report import Report
from solver.turtles.rules import BOX_DECK, Deck, Rules
from solver.turtles.solution import Answer, Limit, Optima, Solution, Statistics
from solver.turtles.trial import Mistake, MistakeKind, Trial

__all__ = [
    "BOX_DECK",
    "BOX_TILES",
    "Answer",
    "Board",
    "Card",
    "Deck",
    "Event",
    "Fix",
    "Heading",
    "Hint",
    "Layout",
    "Limit",
    "Mistake",
    "MistakeKind",
    "Optima",
    "Player",
    "Pose",
    "Program",
    "Reason",
    "Report",
    "Rules",
    "Run",
    "Slot",
    "Solution",
    "State",
    "Statistics",
    "Step",
    "Tile",
    "Trial",
    "Turtle",
    "Verdict",
    "board_id",
    "board_text",
    "check",
    "compile_search",
    "hint",
    "is_compiled",
    "load_board",
    "load_boards",
    "read_board",
    "read_boards",
    "read_deck",
    "read_program",
    "run",
    "solve",
    "solve_many",
]
