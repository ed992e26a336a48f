"""A one-turtle puzzle on paper."""

from generator.printing.art.board import board_svg
from generator.printing.content import TurtleEntry
from generator.printing.style import Words
from generator.printing.views.base import Data, View
from solver.turtles.rules.board import Cell, Terrain, Tile
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Event
from solver.turtles.search.solution import Answer

HEADINGS = ("up", "right", "down", "left")
_SPARE_SLOTS = 3
_MOST_SLOTS_BESIDE_A_FUNCTION = 30


def tiles_needed(terrain: Terrain) -> list[tuple[str, int]]:
    """As they lie on the board, so a puddle is not counted as the ice tile that it is in the box."""
    return [
        (tile.name.lower(), len(cells)) for tile in Tile if tile is not Tile.EMPTY and (cells := terrain.cells_of(tile))
    ]


def rows(program: Program) -> Data:
    return {"main": program.main, "function": program.function}


def spelled(program: Program) -> str:
    """The letters in fours, to be read against a child's."""

    def grouped(letters: str) -> str:
        return " ".join(letters[start : start + 4] for start in range(0, len(letters), 4))

    return grouped(program.main) + (f"  (X = {grouped(program.function)})" if program.function else "")


def par_label(answer: Answer, words: Words) -> str:
    return words("paper.turtles.par" if answer.proved else "paper.turtles.best_known", n=answer.cards)


def par_figure(answer: Answer) -> str:
    return f"{'' if answer.proved else '≤'}{answer.cards}"


def _waypoint(route: list[Cell]) -> Cell:
    """The cell that strays furthest from the direct way, or failing that the middle one."""

    def detour(index: int) -> tuple[int, int]:
        (row, column), ends = route[index], (route[0], route[-1])
        return sum(abs(row - y) + abs(column - x) for y, x in ends), -abs(2 * index - len(route))

    return route[max(range(1, len(route) - 1), key=detour)]


def nudge(terrain: Terrain, answer: Answer, words: Words) -> str:
    """The one fact about the answer that helps most without giving its cards away."""
    program, steps = answer.program, answer.run.steps
    if program.function:
        return words("paper.hints.pattern", length=len(program.function), times=program.main.count(Card.FROG))
    if push := next((step for step in steps if step.event is Event.PUSHED), None):
        cell, heading = push.state.pose
        return words("paper.hints.push", cell=terrain.cell_name(cell), heading=words(f"heading.{HEADINGS[heading]}"))
    if ice := next((step.target for step in steps if step.event is Event.MELTED), None):
        return words("paper.hints.melt", cell=terrain.cell_name(ice))
    if terrain.stone and len(answer.run.route) > 3:
        return words("paper.hints.pass", cell=terrain.cell_name(_waypoint(answer.run.route)))
    turns = program.count(Card.LEFT) + program.count(Card.RIGHT)
    return words("paper.hints.turns", n=turns) if turns else words("paper.hints.straight")


def opening(program: Program) -> str:
    return program.main[: max(1, len(program.main) // 2)]


class TurtleView(View[TurtleEntry]):
    def name(self) -> str:
        return self.entry.board.name

    def ideas(self) -> list[str]:
        board = self.entry.board
        present = {"laser": board.ice, "puddle": board.puddles, "stone": board.stone, "crate": board.crates}
        return [idea for idea, cells in present.items() if cells] + ["frog"] * self.entry.frog

    def _slots(self) -> list[Data]:
        program = self.entry.answer.program
        main = len(program.main) + _SPARE_SLOTS
        if not self.entry.frog:
            return [{"label": self.words("paper.turtles.program"), "count": max(main, 9), "frog": False}]
        # A child who does not find the pattern can still write the whole route out.
        main = max(main, min(self.entry.plain_cards or 0, _MOST_SLOTS_BESIDE_A_FUNCTION))
        return [
            {"label": self.words("paper.turtles.main"), "count": main, "frog": False},
            {"label": self.words("paper.turtles.function"), "count": max(len(program.function) + 1, 6), "frog": True},
        ]

    def most_per_page(self) -> int:
        slots = sum(row["count"] for row in self._slots())
        if slots <= 12 and self.entry.board.height <= 6:
            return 8
        return 6 if slots <= 14 else 4 if slots <= 40 else 2 if slots <= 56 else 1

    def puzzle(self) -> Data:
        entry = self.entry
        return self.head() | {
            "board": board_svg(entry.board, save_ink=self.style.save_ink),
            "tiles": tiles_needed(entry.board),
            "slots": self._slots(),
            "cards": "FLR" + Card.LASER * bool(entry.board.ice) + Card.FROG * entry.frog,
            "goal": self.words("paper.turtles.goal"),
            "par": par_label(entry.answer, self.words) if self.style.par else None,
        }

    def hint(self) -> Data:
        program = self.entry.answer.program
        return self.head() | {
            "nudge": nudge(self.entry.board, self.entry.answer, self.words),
            "stronger": self.words("paper.hints.function" if program.function else "paper.hints.begin"),
            "program": rows(Program("", program.function) if program.function else Program(opening(program))),
        }

    def answer(self) -> Data:
        entry = self.entry
        notes = [self.rivals_note(entry.rivals) if entry.answer.proved else self.words("paper.answers.unproved")]
        if any(turns in row for row in rows(entry.answer.program).values() for turns in ("LL", "RR")):
            notes.append(self.words("paper.answers.half_turn"))
        if entry.answer.program.function and entry.plain_cards:
            notes.append(self.words("paper.answers.without_frog", n=entry.plain_cards))
        return self.head() | {
            "board": board_svg(entry.board, {None: entry.answer.run}, save_ink=self.style.save_ink),
            "program": rows(entry.answer.program),
            "score": self.words("paper.turtles.score", n=entry.answer.cards),
            "notes": notes,
        }

    def summary(self) -> list[Data]:
        answer = self.entry.answer
        return [self.summary_row(self.entry.grade, spelled(answer.program), par_figure(answer))]
