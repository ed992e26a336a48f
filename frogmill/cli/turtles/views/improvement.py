"""What `turtles improve` shows."""

from rich.console import Group, RenderableType
from rich.text import Text

from frogmill.cli.common.output import counted
from frogmill.cli.turtles.views.board import BoardView, box_note_views, title_view
from frogmill.cli.turtles.views.cards import rules_view
from frogmill.cli.turtles.views.report import answer_view
from generator.turtles.improving.goals import Goal
from generator.turtles.improving.improvement import Improvement


def improvement_view(found: Improvement) -> Group:
    board, changes, best = found.board, found.changes, found.frog or found.plain
    marked = changes if any(found.original.tiles_needed().values()) else ()  # from nothing, every tile is new
    picture = BoardView(board, route=best.run.route if best else (), marked=marked, marked_as="changed")
    note = f"{counted(len(changes), 'cell')} changed. " * bool(changes)
    if not found.reached or found.goal not in (Goal.UNIQUE, Goal.TIDY):
        note += "More --steps may find a better board."
    lines: list[RenderableType] = [
        Text.assemble((found.summary, "bold green" if found.reached else "bold yellow"), f" {note}".rstrip())
    ]
    if found.plain:
        lines += answer_view("Plain", found.plain)
    if found.frog and found.frog.program.function:
        lines += answer_view("With the frog", found.frog)
    return Group(title_view(board), picture, Text(), *lines, Text(), *box_note_views(board), rules_view(found.rules))
