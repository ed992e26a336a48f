"""A graded turtle puzzle in the terminal."""

from rich.console import Group
from rich.text import Text

from frogmill.cli.views.board import BoardView, title_view
from frogmill.cli.views.cards import program_view
from generator.turtles.grades import GRADES
from generator.turtles.puzzle import Puzzle
from solver.wording import counted, listed


def grade_view(puzzle: Puzzle | None) -> Text:
    """Where a home-made board falls."""
    if puzzle is None or puzzle.grade is None:
        return Text("Not graded: the proof takes longer. --grade gives it the whole time limit.", "dim")
    grade = GRADES[puzzle.grade]
    if puzzle.caveats:
        return Text.assemble(
            (f"Nearest to grade {grade.number}, {grade.idea}", "bold"), f", but {listed(puzzle.caveats)}."
        )
    return Text.assemble((f"Grade {grade.number}, {grade.idea}", "bold"), f": {grade.promise}. {_par(puzzle)}")


def _par(puzzle: Puzzle) -> str:
    return f"Par {puzzle.par}{f' with the frog, {puzzle.plain.cards} without' if puzzle.frog else ''}."


def puzzle_view(puzzle: Puzzle, answer: bool) -> Group:
    board = BoardView(puzzle.board, route=puzzle.answer.run.route if answer else ())
    grade = f"Grade {puzzle.grade}, {GRADES[puzzle.grade].idea}. " if puzzle.grade else ""
    facts = [f"Difficulty {puzzle.difficulty}", counted(puzzle.optima, "optimal program")]
    facts += [counted(puzzle.features.traps, "trap")] * bool(puzzle.features.traps)
    summary = Text.assemble((grade + _par(puzzle), "bold green"), (f" {', '.join(facts)}.", "dim"))
    return Group(title_view(puzzle.board), board, Text(), summary, *[program_view(puzzle.answer.program)] * answer)
