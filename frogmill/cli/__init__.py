"""The `frogmill` command, and how it ends when something fails.

Exit code 1 is a proof here, but Python, click and rich all give it for their own failures. So none of them gets to end
the process, and this module imports nothing that could fail before `main` is watching.
"""

import errno
import gc
import io
import os
import sys
from pathlib import Path
from typing import Any, TextIO

from frogmill.exports import import_own

LIMIT, FAULT = 3, 70
_UNWRITTEN, _CLOSED_PIPE = 74, 141  # as sysexits.h and the shells have them


class _OutputLost(BaseException):
    """Caused by an `OSError`, but not one itself, so that no library handles it."""


class _Stream(io.TextIOWrapper):
    """A standard stream in UTF-8 that holds nothing back. Its failure ends the command only if it is `needed`."""

    def __init__(self, stream: TextIO | None, *, needed: bool) -> None:
        super().__init__(stream.buffer if stream else Path(os.devnull).open("wb"), "utf-8", "replace")  # noqa: SIM115
        self._needed = needed

    def write(self, text: str) -> int:
        try:
            super().write(text)
            self.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())  # Python flushes once more on the way out
            if self._needed:
                raise _OutputLost from error
        return len(text)


def __getattr__(name: str) -> Any:
    if name != "command":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_own(f"{__name__}.root").command


def _run() -> int:
    import click

    try:
        return __getattr__("command").main(standalone_mode=False) or 0
    except click.ClickException as error:
        error.show()
        return click.UsageError.exit_code
    except click.Abort as abort:
        raise abort.__cause__ or KeyboardInterrupt from None  # click takes any EOFError for the user leaving


def _explained(error: BaseException) -> tuple[int, str]:
    """The exit code for what ended the command, and what to say of it."""
    match error:
        case SystemExit(code=0):  # shell completion
            return 0, ""
        case _OutputLost(__cause__=OSError(errno=errno.EPIPE | errno.EINVAL)):  # the second is Windows's
            return _CLOSED_PIPE, ""
        case _OutputLost(__cause__=OSError(strerror=reason)):
            return _UNWRITTEN, f"cannot write to standard output: {reason}"
        case KeyboardInterrupt():
            return LIMIT, "interrupted"
        case MemoryError():
            return LIMIT, "the computer ran out of memory"
        case ImportError():
            return FAULT, f"cannot load a module: {error}"
    return FAULT, f"an unexpected fault, {error!r}. Set PYTHONDEVMODE=1 to see where"


def main() -> None:
    sys.stdout, sys.stderr = _Stream(sys.stdout, needed=True), _Stream(sys.stderr, needed=False)
    # Most commands are mostly imports. These spare them the sifting of objects that last, and threads that never work.
    gc.set_threshold(50_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        code = _run()
    except BaseException as error:
        code, words = _explained(error)
        if code == FAULT and sys.flags.dev_mode:
            sys.excepthook(type(error), error, error.__traceback__)
        if words:
            print(f"frogmill: {words}", file=sys.stderr)
    gc.freeze()
    sys.exit(code)
