"""Making things: graded puzzles, grids to order and fair set-ups."""

from pathlib import Path

from frogmill.babbage.loading import load_questions
from generator.babbage import puzzle as grading
from generator.babbage.dealing import deal
from generator.babbage.generating import generate
from generator.babbage.grades import GRADES, Grade
from generator.babbage.hardness import Hardness, rate_hands
from generator.babbage.puzzle import Puzzle
from generator.babbage.saving import save_puzzles
from solver.babbage import missing
from solver.babbage.box import DEFAULT_BOX, Box
from solver.babbage.design import GridDesign, design_grid
from solver.babbage.expiry import expiry
from solver.babbage.missing import MissingTile, MissingTileSolution
from solver.babbage.reader import read_questions
from solver.babbage.round import Round
from solver.batches import the_only
from solver.budget import DEFAULT_BUDGET, Budget

__all__ = [
    "GRADES",
    "Grade",
    "GridDesign",
    "Hardness",
    "MissingTile",
    "MissingTileSolution",
    "Puzzle",
    "deal",
    "design_grid",
    "generate",
    "grade_round",
    "load_puzzle",
    "rate_hands",
    "read_puzzle",
    "save_puzzles",
    "solve_missing",
]


def grade_round(round: Round | MissingTile | str, *, budget: Budget = DEFAULT_BUDGET) -> Puzzle:
    """Solve any round, and give it the highest grade whose promise it keeps.

    A missing-tile puzzle must have exactly one answer. Raises `BudgetError` if the budget ends first.
    """
    question = the_only(read_questions(round), "round", None) if isinstance(round, str) else round
    return grading.grade_round(question, expiry(budget))


def solve_missing(puzzle: MissingTile, *, budget: Budget = DEFAULT_BUDGET) -> MissingTileSolution:
    """Try every choice in the blank. Raises `BudgetError` if the budget ends first."""
    return missing.solve_missing(puzzle, expiry(budget))


def read_puzzle(
    text: str, *, source: str | None = None, box: Box = DEFAULT_BOX, budget: Budget = DEFAULT_BUDGET
) -> Puzzle:
    """The round or missing-tile puzzle in a file's text, an ID or a JSON object, graded. This opens no files."""
    return grade_round(the_only(read_questions(text, source=source, box=box), "round", source), budget=budget)


def load_puzzle(source: str | Path, *, box: Box = DEFAULT_BOX, budget: Budget = DEFAULT_BUDGET) -> Puzzle:
    """The same for a file, `-` for standard input, a shipped puzzle's name or an ID."""
    return grade_round(the_only(load_questions(source, box=box), "round", str(source)), budget=budget)
