"""Boards and lists as people lay them out. A `¶` ends a line, and each result is a board and its name."""

import pytest
from hypothesis import given, strategies as st

from solver import ids
from solver.assumptions import listening
from solver.errors import InputError
from solver.turtles.notation.ids import board_id
from solver.turtles.notation.reader import read_board, read_boards

A, B = (board_id(read_board(line)) for line in (">#/.*", "v../#.*"))
FULL = "......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#....."
BLANK_FLOOR = "¶".join(",".join(row).replace(".", "") for row in FULL.split("/"))


def read(text, source=None):
    notes = []
    with listening(lambda what, *_: notes.append(what.code.removeprefix("assumed."))):
        found = list(read_boards(text.replace("¶", "\r\n"), source=source))
    results = [
        f"error {each.line}" if isinstance(each, InputError) else f"{each} {each.name}".strip() for each in found
    ]
    return " | ".join(results), " ".join(notes)


@pytest.mark.parametrize("source", [None, "a.csv"])
@pytest.mark.parametrize(
    ("text", "boards", "notes"),
    [
        ("Maze,,,¶,,,¶>,.,#,*¶.,.,#,.", ">.#*/..#. Maze", ""),
        (",,,,¶,,A,,¶,>,.,*,¶,.,.,.,¶,,,,", ">.*/... A", ""),
        ('"Maze\nfor Ann",,¶>,.,*', ">.* Maze for Ann", ""),
        (">,.,*¶,,¶v,.,*¶.,#,.", ">.* | v.*/.#.", ""),
        ("Pond,,,Barn,¶>,*,,v,.¶.,.,,#,*¶,,,.,.", ">*/.. Pond | v./#*/.. Barn", ""),
        (">,.,*,,#,wall¶.,.,.,,I,ice¶,,,,.,floor", ">.*/...", ""),
        (">,.,.¶,,¶.,.,*", ">../..*", "gaps_closed"),
        (".,,,.¶,>,*,¶,,,¶.,,,.", "..../.>*./..../....", ""),
        (",A,B,C¶2,>,,¶1,,*,", ">../.*.", ""),
        (",,,,¶,3,,,¶,2,>,,¶,1,,*,¶,,A,B,", "../>./.*", ""),
        (f",,,迷宮,,,,¶{BLANK_FLOOR}", f"{FULL} 迷宮", "blank_floor"),
        (f"Maze,,,,,,,¶,,,,,,,¶{BLANK_FLOOR}", f"{FULL} Maze", "blank_floor"),
        (BLANK_FLOOR, FULL, ""),
        (f"{BLANK_FLOOR}¶,,,,,,,¶{BLANK_FLOOR}", f"{FULL} | {FULL}", "parted parted"),
        ("Maze,,¶,,¶>,#,*¶,#,", ".../>#*/.#. Maze", "blank_floor"),
        ("wall,,¶>,#,*", ">#* wall", "title"),
        (">,.,*¶.,.¶.,.,.", "error 2", ""),
        (",1,2,¶>,,,*", "error 1", ""),
        (">,,*¶x,,¶,#,", "error 2", ""),
        (">,#,*" + "¶,," * 30, "error 9", ""),
    ],
)
def test_a_sheet(text, source, boards, notes):
    assert read(text, source) == (boards, notes)


@pytest.mark.parametrize(
    ("text", "boards", "notes"),
    [
        ("Ice¶>..*¶¶#2¶¶v*", ">..* Ice | v* #2", ""),
        ("Ice¶>.*", "error 1", ""),
        ("  A B C¶2 > . #¶1 . . *¶  A B C", ">.#/..*", ""),
        ("  1 2 3¶A > . #¶B . . *¶C # . .", ">.#/..*/#..", ""),
        ("1. >.#¶2. ..*", ">.#/..*", ""),
        ("1.>.#¶2...*", "error 1", ""),
        ("+---+¶|>.#|¶|..*|¶+---+", ">.#/..*", ""),
        ("|   | A | B |¶|---|---|---|¶| 2 | > |   |¶| 1 |   | * |", ">./.*", ""),
        (">  #¶#  *", ">#/#*", "spaces_ignored"),
        ("    ¶>  #¶ ##¶   *", "..../>..#/.##./...*", "spaces_as_floor"),
        (">   #¶  # * #", "error 2", ""),
        (">*¶..¶Pond¶¶v.¶.*¶Barn", ">*/.. Pond | v./.* Barn", "titles_below"),
        (">*¶..¶Title: Pond", ">*/.. Pond", "titles_below"),
        (">*¶..¶¶Barn¶v.¶.*¶Enjoy", ">*/.. | v./.* Barn", "caption"),
        (f"{A}¶v..¶#.*", f"v../#.* {A}", "id_as_title"),
        (">.¶¶.*¶Enjoy", ">./.*", "caption"),
        ("T-rex¶¶>*", ">* T-rex", ""),
    ],
)
def test_a_text(text, boards, notes):
    assert read(text) == (boards, notes)


@pytest.mark.parametrize(
    ("text", "source", "names", "notes"),
    [
        (f"No.,Name,Level,ID¶1,Pond,easy,{A}¶,,,¶2,,hard,{B}", "a.csv", ("Pond", ""), ""),
        (f"Pond,easy,{A}¶7,v../#.*", "a.csv", ("easy", "7"), "name"),
        (f"- {A} (Pond)¶2) Big barn - v../#.*", None, ("Pond", "Big barn"), ""),
        (f"{A} Pond¶穀倉：{B.lower()}", None, ("Pond", "穀倉"), ""),
        (f"ID¶{A}, {B}", None, ("", ""), ""),
        (f"http://localhost/#play?id={A}&laser=beam¶{B}.", None, ("", ""), ""),
        (f"Week 3¶{A}¶{B}", None, ("Week 3", ""), "name"),
        (f"{A}¶Pond¶{B}¶Barn", None, ("Pond", "Barn"), "titles_below"),
        (f"Pond,{A}¶Hill,¶Barn,{B}", "a.csv", ("Pond", "Barn"), "heading"),
    ],
)
def test_a_list(text, source, names, notes):
    assert read(text, source) == (f">#/.* {names[0]}".strip() + f" | v../#.* {names[1]}".rstrip(), notes)


@given(st.sampled_from([A, B, "T-31GY-WFJ9-NET0-X6R2"]), st.sampled_from(["{}", "Pond,{}", "{} (Pond)"]), st.data())
def test_a_mistyped_id_is_an_error_on_its_line(right, form, data):
    at = data.draw(st.integers(0, len(right) - 1))
    wrong = right[:at] + data.draw(st.sampled_from(["", "Y", "7", "K" + right[at]])) + right[at + 1 :]
    if not ids.is_id(wrong) and not ids.is_id(f"{wrong[0]}-{wrong[1:]}"):
        assert read("¶".join(map(form.format, (A, wrong, B))))[0].split(" | ")[1] == "error 2"


def test_a_sheet_of_many_boards_is_read_whole():
    assert read(">,.,*,¶.,.,.,¶,,,¶" * 700, "a.csv") == (" | ".join([">.*/..."] * 700), "")
