"""Every exception that frogmill raises on purpose. Each is raised with a `Message`, so it can be translated."""

import contextlib
from collections.abc import Iterator

from solver.messages import Message, as_message


class FrogmillError(Exception):
    """The base of all frogmill's exceptions."""


class InputError(FrogmillError, ValueError):
    """A board, round, file or option that cannot be used. `source` and `line` say where, when known."""

    def __init__(self, cause: str, source: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, source, line)
        self.cause = cause
        self.source = source
        self.line = line

    def __str__(self) -> str:
        return str(message_of(self))

    def at(self, source: str | None, line: int | None = None) -> "InputError":
        """The same error, with its place filled in where it had none."""
        return type(self)(self.cause, self.source or source, self.line or line)


class LimitError(InputError):
    """Input past a stated limit, such as a board wider than 8."""


class ImpossibleError(FrogmillError):
    """The work needs an answer, and there is proved to be none."""


class BudgetError(FrogmillError):
    """The work needs an answer, and the time, steps or memory ran out first."""


class RefereeError(FrogmillError):
    """The referee rejected a search's answer. This is a fault in frogmill, never in the input."""


@contextlib.contextmanager
def needing(code: str) -> Iterator[None]:
    """Around an import of a package that some systems lack. The message with this code then says so."""
    try:
        yield
    except ImportError as error:
        raise InputError(Message(code)) from error


def cause_of(error: FrogmillError) -> Message:
    """What is wrong, without where."""
    return as_message(error.args[0] if error.args else "")


def message_of(error: FrogmillError) -> Message:
    """All that an error says."""
    cause = cause_of(error)
    return placed(cause, error.source, error.line) if isinstance(error, InputError) else cause


def placed(cause: Message, source: str | None, line: int | None) -> Message:
    """The message after as much of its place as is known."""
    form = "line" if not source else "source_and_line" if line else "source"
    return Message(f"place.{form}", source=source or "", line=line or 0, cause=cause) if source or line else cause
