"""Asking the generators for puzzles, as the records that `generate --json` prints."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.babbage.rounds import generate as generate_rounds
from generator.packs.manifest import Record
from generator.packs.progress import Tracker
from generator.packs.request import Request
from generator.turtles.boards import generate as generate_boards
from generator.turtles.fair.layouts import generate_layouts
from solver import ids


@dataclass
class Supply:
    """Never gives a puzzle twice, nor one whose ID is in `known`, rotations and mirror images included."""

    request: Request
    jobs: int | None
    tracker: Tracker
    known: list[str] = field(default_factory=list)

    def take(self, kind: str, grade: int, count: int) -> list[Record]:
        """Puzzles of one kind and grade, easiest first."""
        makers = {"turtles": self._boards, "table": self._layouts, "babbage": self._rounds, "missing": self._gaps}
        game = "babbage" if kind in ("babbage", "missing") else "turtles"
        records = [{"game": game, **puzzle.to_json()} for puzzle in makers[kind](grade, count)]
        self.known += (record["id"] for record in records)
        return records

    def _settings(self, id_kinds: str) -> dict[str, Any]:
        exclude = [known for known in self.known if ids.read(known)[0] in id_kinds]
        return {
            "seed": self.request.seed,
            "jobs": self.jobs,
            "stop": self.tracker.deadline.budget.stop,
            "exclude": exclude,
        }

    def _found(self, _: object) -> None:
        self.tracker.advance()

    def _boards(self, grade: int, count: int) -> Sequence[Any]:
        return generate_boards(grade, count, size=self.request.size, on_progress=self._found, **self._settings("T"))

    def _layouts(self, grade: int, count: int) -> Sequence[Any]:
        players, grades = self.request.players, self.request.player_grades or grade
        return generate_layouts(players, grades, count, on_progress=self._found, **self._settings("M"))

    def _rounds(self, grade: int, count: int, missing_tile: bool = False) -> Sequence[Any]:
        request = self.request
        return generate_rounds(
            grade,
            count=count,
            missing_tile=missing_tile,
            add_only=request.add_only,
            largest=request.largest,
            exact_division=request.exact_division,
            on_progress=self._found,
            **self._settings("NQ"),
        )

    def _gaps(self, grade: int, count: int) -> Sequence[Any]:
        return self._rounds(grade, count, missing_tile=True)
