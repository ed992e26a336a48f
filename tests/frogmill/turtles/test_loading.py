from pathlib import Path

import pytest

from frogmill import InputError, turtles
from frogmill.sources import shipped_files
from solver.turtles.table.layouts import one_turtle

RULEBOOK = "......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#....."


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "source",
    [RULEBOOK, RULEBOOK.replace("/", "\n"), "rulebook", "Rulebook", "T-31GY-WFJ9-NET0-X6R2", "t31gywfj9net0x6r2"],
)
def test_a_source_is_a_board_a_shipped_name_or_an_id(source):
    assert str(turtles.load_board(source)) == RULEBOOK


def test_a_file_comes_before_a_shipped_puzzle_of_its_name():
    Path("rulebook").write_text(">*")
    assert str(turtles.load_board("rulebook")) == ">*"


def test_a_folder_does_not_hide_a_shipped_puzzle():
    Path("rulebook").mkdir()
    assert str(turtles.load_board("rulebook")) == RULEBOOK


def test_reading_text_never_opens_a_file():
    Path("maze.txt").write_text(">*")
    with pytest.raises(InputError, match="is not a board"):
        turtles.read_board("maze.txt")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("../../ice.csv", "../../ice.csv: there is no such file"),
        ("boards/missing", "no such file, and it is not a board"),
        ("rulebok", "did you mean the shipped puzzle rulebook?"),
        ("T-31GY-WFJ9-NET0-X6R", "mistyped or missing"),
        (">./..", "'>./..': the board has no jewel"),
        (">*" + "." * 5000, "the limit is 8"),
        ("a\0b", "no such file"),
        ("", "no such file"),
        (Path("rulebook"), "cannot read the file"),
    ],
)
def test_a_bad_source_says_what_is_wrong(source, message):
    with pytest.raises(InputError) as caught:
        turtles.load_board(source)
    assert message in str(caught.value)


def test_a_batch_goes_on_past_a_bad_source():
    first, second, third = turtles.load_boards(">*", "missing.txt", ">.*")
    assert (str(first), second.source, str(third)) == (">*", "missing.txt", ">.*")


def test_every_shipped_file_reads():
    assert not [board for board in turtles.load_boards(*shipped_files("turtles")) if isinstance(board, InputError)]


def test_a_layout_counts_as_a_board_only_with_one_turtle():
    assert str(one_turtle("3>.3*")) == ">.*"
    with pytest.raises(InputError, match="one turtle, not 2"):
        one_turtle("1>1*/2>2*")


def test_closed_standard_input_is_an_input_error(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    with pytest.raises(InputError, match="closed"):
        turtles.load_board("-")
