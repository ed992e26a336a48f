"""A layout for several turtles, as a set-up card."""

from generator.printing.art.board import board_svg
from generator.printing.content import Seat, TableEntry
from generator.printing.style import one_line
from generator.printing.views import turtles
from generator.printing.views.base import Data, View, shortened
from solver.turtles.board import Player


class TableView(View[TableEntry]):
    def name(self) -> str:
        return self.entry.layout.name

    def caption(self) -> str:
        return shortened(one_line(self.name()), 60)

    def head(self) -> Data:
        """Each seat shows a level of its own."""
        return super().head() | {"level": None, "level_label": self.words("turtles.players", n=len(self.entry.seats))}

    def ideas(self) -> list[str]:
        return []  # how to play together shows them all, since the cards are cut out and used in any order

    def most_per_page(self) -> int:
        return 4

    def _label(self, seat: Seat) -> str:
        return self.words(f"names.{seat.turtle.name.lower()}")

    def _who(self, seat: Seat) -> Data:
        return {"turtle": seat.turtle.name.lower(), "name": self._label(seat)}

    def _seat(self, seat: Seat, player: Player) -> Data:
        layout, words = self.entry.layout, self.words
        cells = {"start": layout.cell_name(player.start.cell), "jewel": layout.cell_name(player.jewel)}
        return self._who(seat) | {
            "level": self.level_label(seat.grade),
            "places": words("turtles.places", heading=words["headings"][player.start.heading], **cells),
            "par": turtles.par_label(seat.answer, words) if self.style.par else None,
        }

    def puzzle(self) -> Data:
        layout = self.entry.layout
        return self.head() | {
            "board": board_svg(layout, save_ink=self.style.save_ink),
            "tiles": turtles.tiles_needed(layout),
            "seats": [self._seat(*pair) for pair in zip(self.entry.seats, layout.players, strict=True)],
        }

    def hint(self) -> Data:
        nudges, openings = [], []
        for seat in self.entry.seats:
            program, name = seat.answer.program, self._label(seat)
            nudge = turtles.nudge(self.entry.layout, seat.answer, self.words)
            cards = f"X = {' '.join(program.function)}" if program.function else " ".join(turtles.opening(program))
            nudges.append(self.words("hints.seat", name=name, hint=nudge))
            openings.append(self.words("hints.first_card", name=name, cards=cards))
        return self.head() | {"nudge": "\n".join(nudges), "stronger": "\n".join(openings), "program": None}

    def answer(self) -> Data:
        seats = self.entry.seats
        programs = [
            self._who(seat)
            | {"program": turtles.rows(seat.answer.program), "score": self.words("turtles.score", n=seat.answer.cards)}
            for seat in seats
        ]
        board = board_svg(self.entry.layout, {s.turtle: s.answer.run for s in seats}, save_ink=self.style.save_ink)
        return self.head() | {
            "board": board,
            "seats": programs,
            "score": "",
            "notes": [] if all(seat.answer.proved for seat in seats) else [self.words("answers.unproved")],
        }

    def summary(self) -> list[Data]:
        return [
            self.summary_row(
                seat.grade,
                self.words("hints.seat", name=self._label(seat), hint=turtles.spelled(seat.answer.program)),
                turtles.par_figure(seat.answer),
            )
            for seat in self.entry.seats
        ]
