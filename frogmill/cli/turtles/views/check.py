"""What `turtles check` shows for one turtle."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from frogmill.cli.turtles.views.board import TURTLE_COLOURS, BoardView, box_note_views, goal, title_view
from solver.limits import Limit
from solver.turtles.coaching.diagnosis import Verdict
from solver.turtles.rules.board import Turtle

_LIMITS = {
    Limit.TIME: "Time ran out; --time-limit allows more.",
    Limit.STEPS: "The steps ran out; --steps allows more.",
    Limit.MEMORY: "Memory ran out; --memory-limit allows more.",
    Limit.STOPPED: "The search was interrupted.",
}


def limit_words(limit: Limit | None) -> str:
    """Why a search has no proof. With no limit reached, it can only be for the functions that are never tried."""
    return _LIMITS[limit] if limit else "Functions of more than 63 cards are not searched."


def verdict_view(verdict: Verdict, notes: Sequence[RenderableType] = ()) -> Group:
    marked = [verdict.remove] if verdict.remove else []
    board = BoardView(verdict.board, shaded=verdict.reachable, marked=marked, marked_as="take this away")
    return Group(title_view(verdict.board), board, Text(), *_findings(verdict), *box_note_views(verdict.board), *notes)


def _findings(verdict: Verdict) -> list[RenderableType]:
    if verdict.solvable:
        return [Text.assemble(("Solvable.", "bold green"), f" The turtle can {goal(verdict.board)}.")]
    if verdict.solvable is None:
        return [Text.assemble(("Not known.", "bold yellow"), f" {limit_words(verdict.limit)}")]
    advice = verdict.advice or f"No tile to take away was found. {limit_words(verdict.limit)}"
    return [Text.assemble(("Impossible.", "bold red"), f" {verdict.explanation}"), Text(advice)]


def turtle_name(turtle: Turtle) -> Text:
    return Text(turtle.label, f"bold {TURTLE_COLOURS[turtle]}")
