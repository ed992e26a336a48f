"""Graded puzzles and fair layouts in the terminal."""

from typing import TYPE_CHECKING

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from frogmill.cli.common.output import counted
from frogmill.cli.turtles.views.board import BoardView, title_view
from frogmill.cli.turtles.views.cards import program_view
from frogmill.cli.turtles.views.check import turtle_name
from frogmill.cli.turtles.views.question import question_view
from generator.tiers import in_tier
from generator.turtles.grades import GRADES, grade_numbered
from generator.turtles.grading import Puzzle
from solver.messages import listed

if TYPE_CHECKING:
    from generator.turtles.fair.seating import FairLayout


def grade_view(puzzle: Puzzle | None) -> Text:
    """Where a home-made board falls."""
    if puzzle is None or puzzle.grade is None:
        return Text("Not graded: the proof takes longer. --grade gives it the whole time limit.", "dim")
    grade = grade_numbered(puzzle.grade, puzzle.tier)
    if puzzle.caveats:
        return Text.assemble(
            (f"Nearest to grade {grade.number}, {grade.idea}", "bold"), f", but {listed(puzzle.caveats)}."
        )
    return Text.assemble(
        (f"Grade {in_tier(grade.number, puzzle.tier)}, {grade.idea}", "bold"), f": {grade.promise}. {_par(puzzle)}"
    )


def _par(puzzle: Puzzle) -> str:
    return f"Par {puzzle.par}{f' with the frog, {puzzle.plain.cards} without' if puzzle.frog else ''}."


def puzzle_view(puzzle: "Puzzle | FairLayout", answer: bool) -> Group:
    if not isinstance(puzzle, Puzzle):
        return _fair_layout_view(puzzle, answer)
    board = BoardView(puzzle.board, route=puzzle.answer.run.route if answer else ())
    grade = f"Grade {in_tier(puzzle.grade, puzzle.tier)}, {GRADES[puzzle.grade].idea}. " if puzzle.grade else ""
    if puzzle.question:
        return question_view(puzzle.question, grade, answer)
    facts = [f"Difficulty {puzzle.difficulty}", counted(puzzle.optima, "optimal program")]
    facts += [counted(puzzle.features.traps, "trap")] * bool(puzzle.features.traps)
    summary = Text.assemble((grade + _par(puzzle), "bold green"), (f" {', '.join(facts)}.", "dim"))
    return Group(title_view(puzzle.board), board, Text(), summary, *[program_view(puzzle.answer.program)] * answer)


def _fair_layout_view(fair: "FairLayout", answers: bool) -> Group:
    lines = Table.grid(Column(), Column(), Column(), Column(overflow="fold"), padding=(0, 2))
    for seat in fair.seats:
        grade, program = GRADES[seat.grade], seat.answer
        answer = program.main + (f" with {program.function}" if program.function else "")
        par = f"par {seat.par}{' with the frog' if grade.frog else ''}"
        lines.add_row(turtle_name(seat.turtle), f"Grade {grade.number}, {grade.idea}", par, answer if answers else "")
    return Group(title_view(fair.layout), BoardView(fair.layout), Text(), lines)
