"""What every command that writes does about a place that it cannot write to."""

import errno
import os
import tempfile
from pathlib import Path

import pytest

import frogmill
from frogmill import babbage, turtles
from frogmill.cli.turtles import draw

PACK = ("pack", "--game", "babbage", "--grades", 1, "--count", 1, "--no-cover", "--no-lessons", "--teacher-file")
DRAW = ("turtles", "draw", "rulebook", "--route", "-o", "out/a.svg")
REACH = ("babbage", "reach", 55, "-o", "out/a.svg")
BOARDS = ("turtles", "generate", "--grade", 1, "--seed", 1, "--force", "-o", "out/a.txt")


@pytest.fixture(autouse=True)
def out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize(
    ("args", "work"),
    [
        ((*PACK, "-o", "out"), (frogmill, "make_pack")),
        (DRAW, (draw, "_best_routes")),
        (REACH, (babbage, "reach_map")),
        (BOARDS, (turtles, "generate")),
        (("babbage", "generate", "--grade", 1, "-o", "out"), (babbage, "generate")),
        (("babbage", "grid", "--deal", 2, "-o", "out/a.txt"), (babbage, "deal")),
    ],
)
def test_an_unwritable_folder_is_found_before_the_work(cli, monkeypatch, args, work):
    monkeypatch.setattr(*work, lambda *_, **__: pytest.fail("the work began"))
    monkeypatch.setattr(Path, "touch", failing(errno.EROFS))
    result = cli(*args)
    assert (result.exit_code, "cannot write the file" in result.stderr) == (2, True)


@pytest.mark.parametrize("args", [DRAW, REACH, BOARDS])
def test_replacing_a_file_is_said(cli, args):
    assert ["replacing" in cli(*args).stderr for _ in range(2)] == [False, True]


def test_boards_are_shown_if_the_disk_fills(cli, monkeypatch, out):
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    result = cli(*BOARDS)
    assert (result.exit_code, list(out.iterdir())) == (2, [])
    assert turtles.generate(1, seed=1)[0].id in result.stdout


def test_a_key_opened_during_the_run_spoils_neither_pack(cli, monkeypatch, out):
    assert cli(*PACK, "--seed", 1, "-o", "out/a.pdf").exit_code == 0
    before, replace, print_pack = {file: file.read_bytes() for file in out.iterdir()}, Path.replace, frogmill.print_pack

    def as_on_windows(source, target):
        return failing(errno.EACCES)() if Path("out/a-teacher.pdf") in (source, target) else replace(source, target)

    def open_the_key(*args, **options):
        monkeypatch.setattr(Path, "replace", as_on_windows)
        return print_pack(*args, **options)

    monkeypatch.setattr(frogmill, "print_pack", open_the_key)
    result = cli(*PACK, "--seed", 2, "-o", "out/a.pdf", "--force")
    assert (result.exit_code, "PDF viewer" in result.stderr) == (2, True)
    assert {file: file.read_bytes() for file in out.iterdir()} == before
    (kept,) = out.parent.glob("frogmill-*")
    assert str(kept) in result.stderr and frogmill.load_pack(kept / "a.json").seed == 2
