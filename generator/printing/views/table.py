"""A layout for several turtles, as a set-up card."""

from collections.abc import Sequence

from generator.printing.art.board import board_svg
from generator.printing.content import Seat, TableEntry
from generator.printing.views import turtles
from generator.printing.views.base import Data, View
from solver.turtles.rules.board import Player, Turtle
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import Run
from solver.turtles.search.solution import Answer


def _unrolled(program: Program) -> str:
    return "".join(card for _, card in program.unrolled())


class TableView(View[TableEntry]):
    def name(self) -> str:
        return self.entry.layout.name

    def head(self) -> Data:
        """Each seat shows a level of its own."""
        return super().head() | {
            "level": None,
            "level_label": self.words("paper.turtles.players", n=len(self.entry.seats)),
        }

    def grades(self) -> set[int]:
        return {seat.grade for seat in self.entry.seats if seat.grade}

    def ideas(self) -> list[str]:
        return []  # how to play together shows them all, since the cards are cut out and used in any order

    def most_per_page(self) -> int:
        return 4

    def _label(self, seat: Seat) -> str:
        return self.words(f"turtle.{seat.turtle.name.lower()}")

    def _who(self, seat: Seat) -> Data:
        return {"turtle": seat.turtle.name.lower(), "name": self._label(seat)}

    def _seat(self, seat: Seat, player: Player) -> Data:
        layout, words = self.entry.layout, self.words
        cells = {"start": layout.cell_name(player.start.cell), "jewel": layout.cell_name(player.jewel)}
        return self._who(seat) | {
            "level": self.level_label(seat.grade) if seat.answer else words("paper.turtles.needs_help"),
            "places": words(
                "paper.turtles.places", heading=words(f"heading.{turtles.HEADINGS[player.start.heading]}"), **cells
            ),
            "par": turtles.par_label(seat.answer, words) if self.style.par and seat.answer else None,
        }

    def puzzle(self) -> Data:
        layout = self.entry.layout
        return self.head() | {
            "board": board_svg(layout, save_ink=self.style.save_ink),
            "tiles": turtles.tiles_needed(layout),
            "seats": [self._seat(*pair) for pair in zip(self.entry.seats, layout.players, strict=True)],
        }

    def _answers(self) -> list[tuple[Seat, Answer]]:
        return [(seat, seat.answer) for seat in self.entry.seats if seat.answer]

    def _said_of(self, seat: Seat, text: str) -> str:
        return self.words("paper.hints.seat", name=self._label(seat), hint=text)

    def _hints(self, answer: Answer | None) -> tuple[str, str]:
        if answer is None:
            return self.words("paper.turtles.needs_help"), ""
        program = answer.program
        cards = " ".join(program.function or turtles.opening(program))
        stronger = self.words(
            "paper.hints.seat_function" if program.function else "paper.hints.seat_begin", cards=cards
        )
        return turtles.nudge(self.entry.layout, answer, self.words), stronger

    def _said_once(self, hints: Sequence[str]) -> str:
        """A line for each different hint, after the names of the seats that it is for."""
        names: dict[str, list[str]] = {}
        for seat, hint in zip(self.entry.seats, hints, strict=True):
            names.setdefault(hint, []).append(self._label(seat))
        return "\n".join(
            self.words("paper.hints.seat", name=self.joined(names[hint]), hint=hint) for hint in names if hint
        )

    def hint(self) -> Data:
        nudges, stronger = zip(*(self._hints(seat.answer) for seat in self.entry.seats), strict=True)
        return self.head() | {"nudge": self._said_once(nudges), "stronger": self._said_once(stronger), "program": None}

    def _turns(self, seat: Seat) -> list[str]:
        """What the seat plays on each of its turns, with a dash for a pass."""
        programs = [program for turtle, program in self.entry.schedule if turtle is seat.turtle]
        return [_unrolled(program) if program else "–" for program in programs]

    def _together(self) -> list[str]:
        """The turns that get everyone home, unless each turtle simply plays its own answer."""

        def undisturbed(seat: Seat) -> bool:
            return seat.answer is not None and "".join(self._turns(seat)) == _unrolled(seat.answer.program)

        seats = self.entry.seats
        if all(map(undisturbed, seats)):
            return []
        return [
            self.words("paper.answers.together"),
            *(self._said_of(seat, " ".join(self._turns(seat))) for seat in seats),
        ]

    def answer(self) -> Data:
        programs = [
            self._who(seat)
            | {"program": turtles.rows(answer.program), "score": self.words("paper.turtles.score", n=answer.cards)}
            for seat, answer in self._answers()
        ]
        runs: dict[Turtle | None, Run] = {seat.turtle: answer.run for seat, answer in self._answers()}
        return self.head() | {
            "board": board_svg(self.entry.layout, runs, save_ink=self.style.save_ink),
            "seats": programs,
            "notes": ["\n".join(self._together() + [self.words("paper.answers.unproved")] * (not self.entry.proved))],
        }

    def summary(self) -> list[Data]:
        return [
            self.summary_row(
                seat.grade, self._said_of(seat, turtles.spelled(answer.program)), turtles.par_figure(answer)
            )
            for seat, answer in self._answers()
        ]
