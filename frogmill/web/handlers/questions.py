"""Questions about a board: what their desk shows, and marking a reply."""

from typing import Any

import msgspec

from frogmill.web.handlers.requests import PuzzleText, Record, Report, Request
from generator.turtles.posing import check_question
from solver.errors import InputError
from solver.limits import Deadline
from solver.messages import Message
from solver.turtles.coaching.trial import Trial
from solver.turtles.questions.phrases import hint_phrases, verdict_phrase
from solver.turtles.questions.question import Question, Reply, Task, program_of
from solver.turtles.questions.records import read_reply, reply_record, shown_record
from solver.turtles.rules import referee
from solver.turtles.rules.program import Program
from solver.turtles.rules.settings import BOOKLET
from solver.turtles.search.solution import Answer


class Replying(Request, frozen=True):
    question: PuzzleText
    reply: Any


def desk_record(question: Question) -> Record:
    """To add to its board's record. A row to shorten is laid like any program, so its `answer` is the folded row."""
    hints = [hint.to_json() for hint in hint_phrases(question)]
    record = shown_record(question) | {"hints": hints, "solution": reply_record(question.answer)}
    if question.task is Task.SHORTEN:
        answer = Answer.refereed(question.board, question.program, BOOKLET, question.program.cards)
        record |= {"par": answer.cards, "answer": answer.to_json()}
    return record


def _reply(question: Question, record: Any) -> Reply:
    try:
        reply = read_reply(question.task, record)
        if not isinstance(reply, int) or reply in range(len(question.shown)):
            return reply
    except msgspec.ValidationError:
        pass
    raise InputError(Message("page.refusal.field", field="reply"))


def mark(replying: Replying, deadline: Deadline, report: Report) -> Record:
    """Whether the reply is right, what to say of it, and the run that shows why."""
    question = Question.from_id(replying.question)
    check_question(question, deadline)
    reply = _reply(question, replying.reply)
    program = program_of(question.shown[reply]) if isinstance(reply, int) else reply
    program = program if isinstance(program, Program) else question.program
    played = referee.run(question.board, program, BOOKLET)
    return {
        "right": question.accepts(reply),
        "same_row": question.task is Task.SHORTEN and question.unrolls(program),
        "verdict": verdict_phrase(question, reply, played).to_json(),
        "steps": Trial(question.board, BOOKLET, program, played).to_json()["steps"],
    }
