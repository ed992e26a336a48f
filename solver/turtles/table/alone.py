"""Each player's puzzle with the other turtles and their jewels taken off."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from solver.budget import Status
from solver.turtles.board import Board, Layout, Turtle
from solver.turtles.records import board_record
from solver.turtles.report import Report

_WORST_FIRST = (Status.UNKNOWN, Status.UNPROVED, Status.UNSOLVABLE, Status.OPTIMAL)


def boards_alone(layout: Layout) -> dict[Turtle, Board]:
    """Each turtle's own board, named after it."""
    title = f"{layout.name}: " if layout.name else ""
    return {
        player.turtle: replace(layout.alone(player), name=f"{title}{player.turtle.label}, as if alone")
        for player in layout.players
    }


@dataclass(frozen=True)
class TableReport:
    """Each player's optimum as if alone."""

    layout: Layout
    reports: Mapping[Turtle, Report]

    @property
    def status(self) -> Status:
        """The least settled of the players' statuses."""
        return min((report.status for report in self.reports.values()), key=_WORST_FIRST.index)

    def to_json(self, *, statistics: bool = False) -> dict[str, Any]:
        return table_record(self, lambda report: report.to_json(statistics=statistics))


def table_record(table: TableReport, record_of: Callable[[Report], dict[str, Any]]) -> dict[str, Any]:
    players = [{"turtle": turtle.label} | record_of(report) for turtle, report in table.reports.items()]
    return board_record(table.layout) | {"status": table.status.value, "players": players}
