"""Some systems have no OR-Tools or Typst. What needs one says so, and the rest works."""

import sys

import pytest

from solver.babbage.search import conditioned


@pytest.fixture(autouse=True)
def absent(monkeypatch):
    for name in list(sys.modules):
        if name.startswith("ortools.") or name.endswith((".chain_model", ".design_model")):
            monkeypatch.delitem(sys.modules, name)
    for name in ("ortools", "typst"):
        monkeypatch.setitem(sys.modules, name, None)


def test_only_the_side_conditions_that_need_or_tools_say_so(cli, monkeypatch):
    arguments = ("babbage", "solve", "example", "--each-once", "--count")
    assert cli(*arguments).exit_code == 0
    monkeypatch.setattr(conditioned, "GLANCE", 1)
    done = cli(*arguments)
    assert (done.exit_code, "needs the ortools package" in done.stderr) == (2, True)


def test_a_hard_grid_design_says_that_it_needs_or_tools(cli):
    done = cli("babbage", "grid", "--reach", "all", "--lines", "2", "--fewest")
    assert (done.exit_code, "needs the ortools package" in done.stderr) == (2, True)


def test_only_pdf_and_png_need_typst(cli, tmp_path):
    assert cli("turtles", "draw", "rulebook", "-o", tmp_path / "board.svg").exit_code == 0
    for arguments in (("turtles", "draw", "rulebook", "-o", tmp_path / "a.png"), ("pack", "example", "-o", tmp_path)):
        done = cli(*arguments)
        assert (done.exit_code, "need the typst package" in done.stderr) == (2, True)
    assert [file.name for file in tmp_path.iterdir()] == ["board.svg"]
