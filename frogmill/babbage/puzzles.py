"""Making things: graded puzzles, grids to order and fair set-ups."""

from pathlib import Path

from frogmill.reading import ROUNDS
from generator.babbage import grading
from generator.babbage.grading import Puzzle
from solver.babbage.notation.missing_tile import MissingTile, Question
from solver.babbage.rules.round import DEFAULT_BOX, Box
from solver.babbage.search import solution
from solver.babbage.search.solution import MissingTileSolution
from solver.batches import the_only
from solver.limits import DEFAULT_BUDGET, Budget, Deadline


def grade_round(round: Question | str, *, budget: Budget = DEFAULT_BUDGET) -> Puzzle:
    """Solve any round, and give it the highest grade whose promise it keeps.

    A question or a missing-tile puzzle must have exactly one answer. Raises `BudgetError` if the budget ends first.
    """
    question = the_only(ROUNDS.read(round), "round", None) if isinstance(round, str) else round
    return grading.grade_round(question, Deadline(budget))


def solve_missing(puzzle: MissingTile, *, budget: Budget = DEFAULT_BUDGET) -> MissingTileSolution:
    """Try every choice in the blank. Raises `BudgetError` if the budget ends first."""
    return solution.solve_missing(puzzle, Deadline(budget))


def read_puzzle(
    text: str, *, source: str | None = None, box: Box = DEFAULT_BOX, budget: Budget = DEFAULT_BUDGET
) -> Puzzle:
    """The number puzzle of any kind in a file's text, an ID or a JSON object, graded. This opens no files."""
    return grade_round(the_only(ROUNDS.read(text, source, box), "round", source), budget=budget)


def load_puzzle(source: str | Path, *, box: Box = DEFAULT_BOX, budget: Budget = DEFAULT_BUDGET) -> Puzzle:
    """The same for a file, `-` for standard input, a shipped puzzle's name or an ID."""
    return grade_round(the_only(ROUNDS.load(source, box=box), "round", str(source)), budget=budget)
