"""Questions about a written sheet: predict it, find the wrong line, fill in the moves, or work back to the start."""

from collections.abc import Iterable

import msgspec

from generator.kinds import engine
from generator.kinds.base import Hints, Record, Row
from generator.kinds.chain import StoredChain, WriteChain
from generator.kinds.teaching import Pitfall
from generator.printing.style import Data
from solver.babbage.coaching import wording
from solver.babbage.coaching.answers import mark_sheet
from solver.babbage.coaching.marking import move_label
from solver.babbage.notation.ids import round_id
from solver.babbage.notation.round_file import round_from_json
from solver.babbage.notation.sheet_question import BACK, DEBUG, FILL, KIND, PREDICT, TASKS, SheetLine, SheetQuestion
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Move, Operation, Tile
from solver.babbage.search.sheets import SheetAnswer, solve_sheet
from solver.errors import InputError
from solver.limits import Deadline
from solver.marks import Mark
from solver.messages import Message, as_message

# The worked example's sheet has small sums that never carry, so that it suits every pack.
_EXAMPLE = Round(start=4, lines=2, patrons=(7,))
_ADD, _TAKE = ("A3", Move(Operation.ADD, 5)), ("A2", Move(Operation.SUBTRACT, 2))
_EXAMPLES = {
    PREDICT: (SheetLine(*_ADD, None), SheetLine(*_TAKE, None)),
    DEBUG: (SheetLine(*_ADD, 8), SheetLine(*_TAKE, 6)),
    FILL: (SheetLine(*_ADD, 9), SheetLine(None, None, 7)),
    BACK: (SheetLine(*_ADD, None), SheetLine(*_TAKE, 7)),
}


class _Stored(StoredChain):
    question_id: str


class AskAboutSheet(WriteChain):
    """The `chain` is the round's best, as in any record. All that is printed comes from the question's ID."""

    letter = KIND
    adopts = (SheetQuestion,)
    scored = False
    spares = 1

    def load(self, record: Record) -> None:
        stored = msgspec.convert(record, _Stored)
        self.round, self.asked = round_from_json(stored.round), SheetQuestion.from_id(stored.question_id)
        self.confirm_id(round_id(self.round), self.asked.id)
        self.name, self.chain, self.solved = self.round.name or "", stored.replayed(self.round), solve_sheet(self.asked)
        if self.asked.round != self.round or any(record.get(k) != v for k, v in self.solved.to_json().items()):
            raise InputError(Message("pack.record.other_sheet"))

    def judge(self, text: str, deadline: Deadline) -> Mark:
        return mark_sheet(self.solved, text)

    def tiles(self) -> list[Tile]:
        used = {line.tile for line in self.solved.chain.lines}
        return [tile for slot, tile in self.round.grid.items() if self.task == FILL or slot in used]

    def ideas(self) -> list[str]:
        seen = [idea for idea in super().ideas() if wording.shows_cards(self.asked) or idea in ("become", "copy")]
        return [f"sheet_{self.task}", *seen]

    def example(self, idea: str) -> Data | None:
        if idea != f"sheet_{self.task}":
            return None
        return self._sheet(solve_sheet(SheetQuestion(_EXAMPLE, self.task, _EXAMPLES[self.task])), solved=True)

    def pitfalls(self) -> Iterable[Pitfall]:
        if wrong := self.solved.wrong:
            return [Pitfall(wrong.slip or "", Message("plan.slip.wrong_line", mending=wording.mending(wrong)))]
        return (engine.pitfalls_backwards if self.task == BACK else engine.pitfalls)(self.round, self.solved.chain)

    def most_per_page(self) -> int:
        return 2 if self.task == FILL and len(self.round.grid.columns) > 3 else super().most_per_page()

    def skill(self) -> str:
        return self.say(f"sheet.title.{self.task}")

    def _said(self, messages: Iterable[Message]) -> str:
        return self.joined((message.said_in(self.style.lang) for message in messages), "sentences")

    def _label(self, move: Move) -> str:
        return as_message(move_label(move.label)).said_in(self.style.lang)

    def _sheet(self, answer: SheetAnswer, solved: bool) -> Data:
        """Each box is what is `printed` in it, and what is `written` there once it is solved."""

        def box(shown: object, true: str) -> Data:
            return {"printed": None if shown is None else true, "written": true if solved and shown is None else None}

        question, wrong = answer.question, answer.wrong if solved else None
        lines = [
            {
                "tile": box(shown.tile, line.tile),
                "move": box(shown.move, self._label(line.move)),
                "result": box(shown.result, f"{line.result if shown.result is None else shown.result:02}"),
                "sigma": shown.sigma,
            }
            for shown, line in zip(question.lines, answer.chain.lines, strict=True)
        ]
        return {
            "task": question.task,
            "start": box(question.start, f"{answer.chain.start:02}"),
            "lines": lines,
            "wrong": wrong and {"line": wrong.line, "result": f"{wrong.result:02}"},
        }

    def question(self) -> Data:
        data = super().question()
        cards = data["cards"] if wording.shows_cards(self.asked) else []
        return data | {
            "ask": self.say(f"sheet.ask.{self.task}"),
            "task": self.say("sheet.makes", n=len(cards)),
            "cards": cards,
            "columns": data["columns"] if self.task == FILL else [],
            "sheet": self._sheet(self.solved, solved=False),
            "rules": self._said(wording.rules(self.asked)),
            "goal": self.say(f"sheet.goal.{self.task}"),
        }

    def hints(self) -> Hints:
        nudge, stronger = wording.hints(self.solved)
        return Hints(self._said([nudge]), self._said([stronger]))

    def key(self) -> Data:
        slip = [self._said([wording.mending(self.solved.wrong)])] if self.solved.wrong else []
        return {"sheet": self._sheet(self.solved, solved=True), "notes": [*slip, self.say("sheet.only")]}

    def summary(self) -> list[Row]:
        chain = self.solved.chain
        if self.solved.wrong:
            return [Row(self.grade, self._said([wording.mended(self.solved.wrong)]))]
        if self.task == PREDICT:
            return [Row(self.grade, ",  ".join(f"{line.result:02}" for line in chain.lines))]
        if self.task == BACK:
            return [Row(self.grade, self.say("sheet.started", start=f"{chain.start:02}"))]
        missing = (line for line, shown in zip(chain.lines, self.asked.lines, strict=True) if shown.move is None)
        return [Row(self.grade, ",  ".join(f"{line.tile} {self._label(line.move)}" for line in missing))]


ABOUT_SHEETS = [AskAboutSheet.asking(task) for task in TASKS]
