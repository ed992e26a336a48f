"""Graded puzzles: make them, or grade a board of your own."""

from collections.abc import Iterable
from pathlib import Path

from frogmill.turtles.loading import one_turtle
from generator.files import write_whole
from generator.table.fair import FairLayout
from generator.turtles import grading
from generator.turtles.difficulty import Features
from generator.turtles.generating import generate
from generator.turtles.grades import GRADES, Grade
from generator.turtles.puzzle import Puzzle
from solver.budget import DEFAULT_BUDGET, Budget
from solver.turtles.board import Board, Layout

__all__ = ["GRADES", "Features", "Grade", "Puzzle", "generate", "grade_board", "save_puzzles"]


def grade_board(board: Board | Layout | str, *, budget: Budget = DEFAULT_BUDGET) -> Puzzle:
    """Any board as a puzzle, with its grade, par and answer.

    Raises `ImpossibleError` if it is unsolvable, and `BudgetError` if the budget ends before any program is found.
    """
    return grading.grade_board(one_turtle(board), budget=budget)


def save_puzzles(puzzles: Iterable[Puzzle | FairLayout], path: str | Path) -> None:
    """Write a board file that every command reads, with each puzzle's grade and par in a comment."""
    write_whole({Path(path): "\n".join(puzzle.to_text() for puzzle in puzzles).encode()})
