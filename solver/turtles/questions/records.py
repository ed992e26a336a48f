"""Questions and replies as JSON."""

from typing import Annotated, Any, Literal

import msgspec

from solver.turtles.notation.grid import pose_record
from solver.turtles.questions.question import BETWEEN, Question, Reply, Task, spelling
from solver.turtles.questions.slips import lures
from solver.turtles.rules.board import Heading, Pose
from solver.turtles.rules.program import Program

_Row = Annotated[str, msgspec.Meta(max_length=2000)]


class _Pose(msgspec.Struct):
    cell: tuple[int, int]
    heading: Literal["up", "right", "down", "left"]


class _Program(msgspec.Struct):
    main: _Row
    function: _Row = ""


def rows_of(spelt: str) -> dict[str, str]:
    return dict(zip(("main", "function"), spelt.split(BETWEEN), strict=True))


def reply_record(reply: Reply) -> Any:
    if isinstance(reply, Program):
        return rows_of(spelling(reply))
    return pose_record(reply) if isinstance(reply, Pose) else reply


def read_reply(task: Task, record: Any) -> Reply:
    """Raises `msgspec.ValidationError` if it is not shaped like an answer to this task."""
    if task is Task.CHOOSE:
        return msgspec.convert(record, int)
    if task is Task.PREDICT:
        pose = msgspec.convert(record, _Pose)
        return Pose(pose.cell, Heading[pose.heading.upper()])
    return Program(*msgspec.structs.astuple(msgspec.convert(record, _Program)))


def shown_record(question: Question) -> dict[str, Any]:
    """All that gives nothing away."""
    programs = [rows_of(spelt) for spelt in question.shown]
    shown = {"choices": programs} if question.task is Task.CHOOSE else {"program": programs[0]}
    return {"task": question.task.value, "question_id": question.id, **shown}


def question_record(question: Question) -> dict[str, Any]:
    slips = [
        {"wrong": reply_record(lure.reply), "kinds": list(lure.kinds), "explanation": str(lure.explanation)}
        for lure in lures(question)
    ]
    return shown_record(question) | {"answer": reply_record(question.answer), "slips": slips}
