"""What every command shares: exit codes, answers as JSON or as views, messages and Ctrl-C."""

import contextlib
import json
import pkgutil
import re
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from typing import Any, NoReturn, Protocol

import click

from frogmill import cli
from solver.errors import BudgetError, FrogmillError, ImpossibleError, InputError, cause_of
from solver.limits import Budget, Status

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Exit(IntEnum):
    PROVED = 0
    IMPOSSIBLE = 1
    BAD_INPUT = 2
    LIMIT = cli.LIMIT
    FAULT = cli.FAULT

    @classmethod
    def of(cls, outcome: Status | FrogmillError) -> "Exit":
        if isinstance(outcome, Status):
            return {Status.OPTIMAL: cls.PROVED, Status.UNSOLVABLE: cls.IMPOSSIBLE}.get(outcome, cls.LIMIT)
        kinds = {InputError: cls.BAD_INPUT, ImpossibleError: cls.IMPOSSIBLE, BudgetError: cls.LIMIT}
        return next((code for kind, code in kinds.items() if isinstance(outcome, kind)), cls.FAULT)


def printable(text: str) -> str:
    """Users' text without the control characters that a terminal would obey."""
    return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def say(message: str) -> None:
    """Progress and messages go to standard error."""
    click.echo(printable(message), err=True)


def emit(record: dict[str, Any]) -> None:
    """One line of JSON on standard output."""
    click.echo(json.dumps(record))


class _Answer(Protocol):
    def to_json(self) -> dict[str, Any]: ...


def show(answer: _Answer, as_json: bool, view: str, *more: object) -> None:
    """Print the answer's record, or else `view(answer, *more)`. The view is named, so that JSON never loads it."""
    if as_json:
        return emit(answer.to_json())
    from frogmill.cli.common.console import print_page

    return print_page(pkgutil.resolve_name(f"frogmill.cli.{view}")(answer, *more))


def complain(error: FrogmillError, as_json: bool) -> Exit:
    """Report an error, under `--json` as a record too."""
    say(f"frogmill: {error}")
    if as_json:
        place = {"source": error.source, "line": error.line} if isinstance(error, InputError) else {}
        emit({"error": str(error), "code": cause_of(error).code, **place})
    return Exit.of(error)


def report_each(results: Iterable[object], report: Callable[[Any], Exit], as_json: bool) -> NoReturn:
    """Report a batch in order, going on past errors, and exit with the highest code."""
    worst = Exit.PROVED
    for result in results:
        try:
            code = complain(result, as_json) if isinstance(result, FrogmillError) else report(result)
        except FrogmillError as error:
            code = complain(error, as_json)
        worst = max(worst, code)
    raise click.exceptions.Exit(worst)


@contextlib.contextmanager
def stop_on_interrupt() -> Iterator[threading.Event]:
    """An event for `Budget.stop` that the first Ctrl-C sets. A second Ctrl-C ends the command."""
    stop = threading.Event()

    def interrupt(*_: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    previous = signal.signal(signal.SIGINT, interrupt)
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, previous)


@contextlib.contextmanager
def interruptible(budget: Budget) -> Iterator[Budget]:
    """The budget, ended by Ctrl-C. The command then exits as having reached a limit, since work may be left undone."""
    with stop_on_interrupt() as stop:
        try:
            yield replace(budget, stop=stop)
        except click.exceptions.Exit:
            if not stop.is_set():
                raise
    if stop.is_set():
        say("frogmill: interrupted")
        raise click.exceptions.Exit(Exit.LIMIT)
