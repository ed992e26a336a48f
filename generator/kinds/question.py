"""Read, finish, mend or shorten a program for one turtle. Each task is a kind of its own, made from one class."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from generator.kinds import floor
from generator.kinds.base import Hints, Kind, Options, Record, Row
from generator.kinds.claims import PROOF_STEPS, regraded
from generator.kinds.program import WriteProgram, marking_row, on_one_line, rows
from generator.kinds.rivals import FEW_RIVALS, Rivals
from generator.kinds.teaching import Pitfall, WarmUp
from generator.printing.art.board import board_svg
from generator.printing.style import Data
from generator.turtles.grades import GRADES
from generator.turtles.posing import check_question
from solver import ids
from solver.errors import InputError
from solver.limits import Deadline
from solver.marks import Mark
from solver.messages import Message, joined
from solver.turtles.coaching.answers import mark_reply
from solver.turtles.notation.ids import board_id
from solver.turtles.questions.phrases import CHOICES, answer_phrase, hint_phrases, slip_phrases, steps_nudged
from solver.turtles.questions.question import BETWEEN, GAP, Question, Task, foldings, program_of, spelling
from solver.turtles.questions.records import question_record, read_reply, rows_of, shown_record
from solver.turtles.questions.slips import lures
from solver.turtles.rules.board import Board, Pose
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.settings import BOOKLET
from solver.turtles.search.solution import Answer

_LEAST_SIDE = 5  # smaller boards are few, and are kept for writing unless the tasks are named
_SHORT_CHOICE = 10  # the length of a program that fits on one line of a small panel
_EXAMPLES = {
    Task.PREDICT: ("..*/.../^..", "FRF="),
    Task.CHOOSE: ("..*/^..", "FLFF=", "FRFF=", "FRF="),
    Task.FILL: ("..*/^..", "F?FF="),
    Task.DEBUG: ("..*/^..", "FLFF="),
    Task.SHORTEN: ("#.*/..#/>#.", "LFRFLFRF="),
}


def _ringed(cards: str, spots: list[int]) -> str:
    """The templates draw a ring round a card in lower case."""
    return "".join(card.lower() if spot in spots else card for spot, card in enumerate(cards))


class AskAboutProgram(WriteProgram):
    letter = ids.BOARD_QUESTION
    adopts = (Question,)

    @classmethod
    def takes(cls, options: Options, place: int) -> bool:
        return bool(options.tasks) or (options.size or _LEAST_SIDE) >= _LEAST_SIDE

    @classmethod
    def adopt(cls, puzzle: Any, deadline: Deadline) -> Kind:
        check_question(puzzle, deadline.part(steps=PROOF_STEPS))
        return cls.of(WriteProgram.adopt(puzzle.board, deadline).record | question_record(puzzle))

    def confirm_id(self, true_id: str, true_question_id: str | None = None) -> None:
        self.asked = Question.from_id(self.question_id or self.id)
        if board_id(self.asked.board) != true_id:
            raise InputError(Message("pack.record.other_id", id=self.question_id))
        super().confirm_id(true_id, self.asked.id)

    def load(self, record: Record) -> None:
        super().load(record)
        asked = self.asked
        if any(record.get(name) != shown for name, shown in shown_record(asked).items() if name != "question_id"):
            raise InputError(Message("pack.record.other_id", id=self.question_id))
        if not asked.accepts(read_reply(asked.task, record.get("answer"))):
            raise InputError(Message("pack.record.wrong_answer"))
        self.frog = bool(asked.program.function)
        if asked.task is Task.SHORTEN:  # its par and its slots are those of the folded row
            self.answer = Answer.refereed(asked.board, asked.program, BOOKLET, asked.program.cards)

    def prove(self, deadline: Deadline) -> bool:
        """The referee has tried every other answer by now. The par of the board is not printed."""
        check_question(self.asked, deadline.part(steps=PROOF_STEPS))
        self.grade = regraded(self.board, self.grade, self.tier, deadline)
        if self.task == Task.SHORTEN:
            row, printed = program_of(self.asked.shown[0]).main, self.asked.program
            others = [on_one_line(each) for each in foldings(row, printed.cards) if each != printed]
            self.rivals = Rivals(len(others), listed=tuple(others) * (len(others) <= FEW_RIVALS))
        return True

    def judge(self, text: str, deadline: Deadline) -> Mark:
        return mark_reply(self.asked, text, partial(self.fewest.cards, deadline), deadline)

    def has_par(self) -> bool:
        return self.task == Task.SHORTEN and super().has_par()

    def warm_up(self) -> WarmUp | None:
        return floor.warm_up(self.board, self.asked.program, self.grade, self.style)

    def pitfalls(self) -> Iterator[Pitfall]:
        """A bug or a wrong choice is planted. Where there are gaps, a slip is in one of them."""
        asked, board, style = self.asked, self.board, self.style
        answer = Message("plan.slip.answer", answer=answer_phrase(asked))
        for lure in lures(asked):
            slip, reply = lure.explanation, lure.reply
            if isinstance(reply, Pose):
                words = Message("plan.slip.misread", slip=slip, pose=floor.named(board, reply))
                found = Pitfall(slip, words, board_svg(board, save_ink=style.save_ink, stop=reply))
            else:
                wrong = reply if isinstance(reply, Program) else program_of(asked.shown[reply])
                where = Message("plan.slip.choice", choice=CHOICES[reply]) if isinstance(reply, int) else None
                found = floor.pitfall(board, asked.program, wrong, slip, where or Message("plan.slip.planted"), style)
            yield found._replace(words=joined([answer, found.words], "sentences"))
        if self.task == Task.FILL:
            gaps = re.compile(asked.shown[0].replace(GAP, "."))
            for slip, wrong in floor.mistakes(board, asked.program):
                if gaps.fullmatch(spelling(wrong)):
                    found = floor.pitfall(board, asked.program, wrong, slip, Message("plan.slip.likely"), style)
                    yield found._replace(words=joined([answer, found.words], "sentences"))
        if self.task == Task.SHORTEN:
            yield from super().pitfalls()

    def ideas(self) -> list[str]:
        return [*super().ideas(), f"turtles_{self.task}"]

    def example(self, idea: str) -> Data | None:
        if idea != f"turtles_{self.task}":
            return super().example(idea)
        board, *shown = _EXAMPLES[self.asked.task]
        example = Question(Board.from_line(board), self.asked.task, tuple(shown))
        return self._shown(example, solved=True) | {"board": self._route(example)}

    def boxes(self) -> int:
        """Choices are printed at about half the size. Short ones need no more room than a single program."""
        cards = [*map(len, self.asked.shown)]
        if self.task == Task.CHOOSE and max(cards) > _SHORT_CHOICE:
            return round(0.6 * sum(cards)) + 4
        return max(cards) + (self.answer.cards + 8 if self.task == Task.SHORTEN else 1)  # with spare slots

    def _route(self, asked: Question) -> str:
        stop = asked.answer if isinstance(asked.answer, Pose) else None
        return board_svg(asked.board, {None: asked.run}, save_ink=self.style.save_ink, stop=stop)

    def _shown(self, asked: Question, solved: bool) -> Data:
        """For `asked` in the template. If it is `solved`, it has the marks that a child would make."""
        answer, spots, right = asked.answer, asked.spots, spelling(asked.program)
        offer = "FLR" + Card.LASER * bool(asked.board.ice or Card.LASER in right) + Card.FROG * self.frog * (not solved)
        offer = "^>v<" if isinstance(answer, Pose) else offer if len(spots) == 1 else ""
        shown = {"task": asked.task.value, "programs": [*map(rows_of, asked.shown)], "labels": CHOICES, "offer": offer}
        if not solved:
            return shown
        if asked.task is Task.DEBUG:
            shown["programs"] = [rows_of(_ringed(asked.shown[0], spots))]
        picked = answer.heading if isinstance(answer, Pose) else offer.index(right[spots[0]]) if spots else answer
        return shown | ({"picked": picked} if isinstance(picked, int) else {"folded": rows(picked)})

    def question(self) -> Data:
        figures = {"n": len(self.asked.shown[0]) - len(BETWEEN) if self.task == Task.SHORTEN else len(self.asked.spots)}
        words = {part: self.say(f"paper.tasks.{self.task}.{part}", **figures) for part in ("title", "do", "goal")}
        if self.board.more_jewels and self.task != Task.PREDICT:
            words["do"] = self.say(f"paper.tasks.{self.task}.do_all", **figures)
            if self.task == Task.FILL:
                words["goal"] = self.say("paper.turtles.goal_all")
        return super().question() | self._shown(self.asked, solved=False) | words

    def hints(self) -> Hints:
        if self.task == Task.SHORTEN:
            return super().hints()
        nudge, stronger = (hint.said_in(self.style.lang) for hint in hint_phrases(self.asked))
        return Hints(nudge, stronger, sketch=self.sketch(self.asked.run, steps_nudged(self.asked)))

    def key(self) -> Data:
        asked = self.asked
        key = {"board": self._route(asked), "program": rows_of(_ringed(spelling(asked.program), asked.spots))}
        if self.task == Task.SHORTEN:
            notes = [self.rivals.note(self.style.lang), self.say("paper.answers.same_row", n=len(asked.run.steps))]
            return key | {"score": self.say("paper.turtles.score", n=self.answer.cards), "notes": notes}
        notes = [slip.said_in(self.style.lang) for slip in slip_phrases(asked)]
        return key | {"score": answer_phrase(asked).said_in(self.style.lang), "notes": notes}

    def summary(self) -> list[Row]:
        if self.task == Task.SHORTEN:
            return [marking_row(self.grade, self.answer)]
        return [Row(self.grade, answer_phrase(self.asked).said_in(self.style.lang))]


ABOUT_PROGRAMS = [
    AskAboutProgram.asking(task.value, levels=[number for number, grade in GRADES.items() if grade.has(task)])
    for task in Task
]
