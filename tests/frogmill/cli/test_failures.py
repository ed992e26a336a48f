"""No failure may pass for a proof. Every case needs an interpreter of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
IMPOSSIBLE = ("turtles", "check", ">#*")
BROKEN_STREAM = """
import errno, io, os, sys
class Broken(io.FileIO):
    works = False
    def write(self, data):
        if self.works:
            return len(data)
        self.works = True  # as it would once it has been pointed at the null device
        raise OSError(errno.{code}, os.strerror(errno.{code}))
sys.{stream} = sys.__{stream}__ = io.TextIOWrapper(io.BufferedWriter(Broken(os.devnull, "w")))
"""
FAULTY_CHECK = """
import click, frogmill.cli.turtles.check as check
def fail(**_):
    raise {error}
check.command.callback = fail
"""


def python(*args, **settings):
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8", **settings}
    return subprocess.run([sys.executable, *args], env=os.environ | {"PYTHONPATH": str(ROOT)}, **settings)


def frogmill(*args, after=""):
    return python("-c", f"{after}\nfrom frogmill.cli import main; main()", *args)


@pytest.mark.parametrize("args", [IMPOSSIBLE, (*IMPOSSIBLE, "--json"), ("--help",)])
def test_a_closed_pipe_is_quiet(args):
    reading, writing = os.pipe()
    os.close(reading)
    done = python("-m", "frogmill", *args, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize(
    ("stream", "code", "args", "ending", "words"),
    [
        ("stdout", "EINVAL", IMPOSSIBLE, 141, ""),
        ("stdout", "ENOSPC", IMPOSSIBLE, 74, "frogmill: cannot write to standard output: No space left on device\n"),
        ("stderr", "ENOSPC", ("turtles", "check", "missing.txt"), 2, ""),
        ("stderr", "EPIPE", ("turtles", "--mistyped"), 2, ""),
    ],
)
def test_a_stream_that_cannot_be_written_to(stream, code, args, ending, words):
    done = frogmill(*args, after=BROKEN_STREAM.format(stream=stream, code=code))
    assert (done.returncode, done.stderr) == (ending, words)


def test_having_no_streams_changes_no_verdict():
    assert frogmill("turtles", "check", ">.*", after="import sys; sys.stdout = sys.stderr = None").returncode == 0
    assert frogmill(*IMPOSSIBLE).returncode == 1


@pytest.mark.parametrize(
    ("error", "ending", "words"),
    [
        ("ZeroDivisionError", 70, "unexpected fault, ZeroDivisionError"),
        ("EOFError", 70, "unexpected fault, EOFError"),
        ("OSError(22, 'not from a stream')", 70, "not from a stream"),
        ("BrokenPipeError(32, 'not from a stream')", 70, "unexpected fault"),
        ("SystemExit(1)", 70, "unexpected fault"),
        ("MemoryError", 3, "ran out of memory"),
        ("click.Abort", 3, "interrupted"),
        ("click.ClickException('refused')", 2, "refused"),
    ],
)
def test_whatever_is_raised(error, ending, words):
    done = frogmill(*IMPOSSIBLE, after=FAULTY_CHECK.format(error=error))
    assert done.returncode == ending
    assert words in done.stderr and "Traceback" not in done.stderr


def test_a_missing_library_is_named():
    done = frogmill("--help", after="import sys; sys.modules['click'] = None")
    assert done.returncode == 70
    assert "click" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(("name", "text"), [("solver", "raise SystemExit(1)"), ("generator", "")])
def test_a_users_own_module_of_the_same_name_is_named(tmp_path, name, text):
    (tmp_path / f"{name}.py").write_text(text)
    (tmp_path / "mine.py").write_text("from frogmill import babbage\nbabbage.generate(1)")
    command = python("-m", "frogmill", "babbage", "generate", "--grade", "1", cwd=tmp_path)
    assert command.returncode == 70
    for done in (command, python("mine.py", cwd=tmp_path)):
        assert f"{name}.py hides frogmill's own package" in done.stderr.splitlines()[-1]
