"""Graded puzzles: make them, or grade a board of your own."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from generator.turtles import grading
from generator.turtles.fair.seating import FairLayout
from generator.turtles.grading import Puzzle
from solver.limits import DEFAULT_BUDGET, Budget, Deadline
from solver.text import write_whole
from solver.turtles.rules.board import Board, Layout
from solver.turtles.table.layouts import one_turtle

if TYPE_CHECKING:
    from generator.turtles.improving.improvement import Improvement


def grade_board(board: Board | Layout | str, *, budget: Budget = DEFAULT_BUDGET) -> Puzzle:
    """Any board as a puzzle, with its grade, par and answer.

    Raises `ImpossibleError` if it is unsolvable, and `BudgetError` if the budget ends before any program is found.
    """
    return grading.grade_board(one_turtle(board), Deadline(budget))


def save_puzzles(puzzles: Iterable["Puzzle | FairLayout | Improvement"], path: str | Path) -> None:
    """Write a board file that every command reads, with each puzzle's grade and par in a comment."""
    write_whole({Path(path): "\n".join(puzzle.to_text() for puzzle in puzzles).encode()})
