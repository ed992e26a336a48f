"""A puzzle's task is what the child does: write the answer, or reply to one of its game's questions."""

from collections.abc import Iterable

from solver.errors import InputError
from solver.messages import Message, listed

WRITE = "write"


def check_task(task: str, tasks: Iterable[str]) -> None:
    if task not in (tasks := [*tasks]):
        raise InputError(Message("question.task", tasks=listed(tasks, "or"), text=repr(task)[:40]))
