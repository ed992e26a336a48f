"""Every exception that frogmill raises on purpose."""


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
        place = ", ".join(part for part in (self.source, self.line and f"line {self.line}") if part)
        return f"{place}: {self.cause}" if place else self.cause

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
