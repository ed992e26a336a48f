"""A shared layout with a line for each player: what `turtles solve` and `turtles generate` show of one."""

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from frogmill.cli.views.board import BoardView, box_note_views, title_view
from frogmill.cli.views.report import counts
from frogmill.cli.views.table_check import turtle_name
from generator.table.fair import FairLayout
from generator.turtles.grades import GRADES
from solver.budget import Status
from solver.turtles.table.alone import TableReport


def table_report_view(table: TableReport) -> Group:
    lines = Table.grid(padding=(0, 2))
    for turtle, report in table.reports.items():
        lines.add_row(turtle_name(turtle), counts(report) + ("" if report.status.proved else " so far"))
    advice = "Another turtle may be able to help" if table.status is Status.UNSOLVABLE else "They share the board"
    return Group(
        title_view(table.layout),
        BoardView(table.layout),
        Text(),
        Text("Each player as if alone:", "bold"),
        lines,
        Text(f"{advice}: `turtles check` says whether everyone can get home.", "dim"),
        *box_note_views(table.layout),
    )


def fair_layout_view(fair: FairLayout, answers: bool) -> Group:
    lines = Table.grid(Column(), Column(), Column(), Column(overflow="fold"), padding=(0, 2))
    for seat in fair.seats:
        grade, program = GRADES[seat.grade], seat.answer
        answer = program.main + (f" with {program.function}" if program.function else "")
        par = f"par {seat.par}{' with the frog' if grade.frog else ''}"
        lines.add_row(turtle_name(seat.turtle), f"Grade {grade.number}, {grade.idea}", par, answer if answers else "")
    return Group(title_view(fair.layout), BoardView(fair.layout), Text(), lines)
