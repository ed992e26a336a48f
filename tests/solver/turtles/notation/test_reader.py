import json

import pytest
from hypothesis import given, strategies as st

from solver.errors import InputError, LimitError
from solver.turtles.notation.grid import board_text
from solver.turtles.notation.ids import board_id
from solver.turtles.notation.reader import read_board, read_boards
from solver.turtles.rules.board import Board, Layout, Turtle

LINE = "..../.#I*/>C~."
ROWS = LINE.split("/")
GRID = "\n".join(ROWS)
BOARD = Board.from_line(LINE)
TWO = "1>..2*/#.I./2^.C1*"


def sheet(separator, rows=ROWS):
    return "".join(separator.join(cell.strip(".") for cell in row) + "\r\n" for row in rows)


def found(text, source=None):
    return [str(board) for board in read_boards(text, source=source)]


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        LINE,
        f'"{LINE}"',
        f"{LINE}/",
        LINE.replace("/", " / "),
        GRID.lower(),
        "\ufeff" + GRID.replace("\n", "\r\n"),
        GRID.replace("\n", "\r"),
        GRID.replace("\n", "\n\n"),
        "\n".join(" ".join(row) for row in ROWS),
        "\n".join("\t" + "\t".join(row) for row in ROWS),
        "\n\n" + "".join(f"    {row}  \n" for row in ROWS),
        "．．．．\n．＃Ｉ＊\n＞Ｃ～．",
        "。。。。\n。#I*\n→C~。",
        "….\n.#I*\n➡️C~.",
        f"// a comment\n{ROWS[0]}  // another\n// a third\n{ROWS[1]}\n{ROWS[2]}",
        f"Maze\n====\n```\n{GRID}\n```\nFor Saturday",
        sheet(","),
        sheet(";"),
        sheet("\t"),
        sheet("，"),
        board_id(BOARD),
        board_id(BOARD).lower().replace("-", " "),
        json.dumps({"board": LINE, "status": "optimal"}),
    ],
)
def test_every_spelling_gives_the_same_board(text):
    assert read_board(text) == BOARD


@pytest.mark.parametrize(
    "text",
    [
        sheet(","),
        sheet(" ; "),
        sheet("\t"),
        "sep=;\n" + sheet(";"),
        "A,B,C,D\n" + sheet(","),
        '"","","",""\n"","#","I","*"\n">","C","~",""',
        "// a comment, with a comma,,\n" + sheet(","),
        GRID,
        f"board,laser\n{LINE},beam",
    ],
)
def test_a_spreadsheet_gives_the_same_board(text):
    assert read_board(text, source="maze.CSV") == BOARD


@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("", ""),
        ("Maze\n", "Maze"),
        ("Level 1\n\n", "Level 1"),
        ("T rex maze\n", "T rex maze"),
        ("12/25 class\n", "12/25 class"),
        ("NAME： 烏龜，加油！\n", "烏龜，加油！"),
        ("Week 3\nname: Ice\n", "Ice"),
        ("name: a // b\n", "a // b"),
        (f"{board_id(BOARD)}\n", board_id(BOARD)),
    ],
)
def test_a_name_or_title_above_names_the_board(above, name):
    board = read_board(above + GRID)
    assert (board, board.name) == (BOARD, name)


@pytest.mark.parametrize("text", ["Maze,,,\n" + sheet(","), "name:,Maze,,\n" + sheet(","), f"Maze,{LINE}"])
def test_a_spreadsheet_names_its_board(text):
    assert read_board(text, source="a.csv").name == "Maze"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "no board"),
        ("// only a comment", None, "no board"),
        ("hello there", 1, "is not a board"),
        ("Q...\n>..*", 1, "'Q' in row 1, column 1"),
        ("xxxx\n>..*", 1, "'x' in row 1, column 1"),
        (">..*\nxxx.", 2, "'x' in row 2, column 1"),
        (">..*\nabde\n....", 2, "'a' in row 2"),
        ("Ice..\n>..*", 1, 'put "name:" before it'),
        ("...\n>..*\n....", 1, "row 1 has 3 cells, but row 2 has 4"),
        ("\n...*\n....", 2, "no turtle"),
        (">...", 1, "no jewel"),
        ("1>..1*\n..1*.", 2, "more than one jewel for Dot (row 1, column 4 and row 2, column 3)"),
        (">***\n.*..\n..*.", 3, "5 jewels, and the limit is 4"),
        (">..*\n<...", 2, "more than one turtle"),
        ("1>.1*\n2<..", 1, "no jewel for Pi"),
        ("1>.1*\n<.*", 2, "< has no number"),
        ("5>.5*/.....", 1, "number is 1 to 4"),
        (",stone,,\n>,,,*", 1, "'stone' in row 1, column 2"),
        ("Q,,,\n>,,,*", 1, "'Q' in row 1"),
        ("T-31GY-WFJ9-NET0-X6R3", 1, "mistyped"),
        (f"Above\n{GRID}\nname: Below", 5, "no board below it"),
    ],
)
def test_bad_text_is_refused_with_its_place_and_cause(text, line, cause):
    with pytest.raises(InputError) as caught:
        read_board(text, source="maze.txt")
    assert (caught.value.source, caught.value.line) == ("maze.txt", line)
    assert cause in caught.value.cause


@pytest.mark.parametrize("text", [">.......*", ">*" + "\n.." * 8, ">*" + "/.." * 8, ">*" + "." * 1_000_000])
def test_a_board_past_8_by_8_is_a_limit_error(text):
    with pytest.raises(LimitError):
        read_board(text)


def test_boards_are_separated_by_blank_lines_or_names_or_written_one_a_line():
    text = f"{GRID}\n\n{GRID}\nname: Third\n{GRID}\n{LINE}\n{board_id(BOARD)}\n{TWO}\n\n>*\n>.*"
    assert found(text) == [LINE] * 5 + [TWO, ">*", ">.*"]


def test_a_bad_board_gives_an_error_in_its_place_and_the_rest_go_on():
    boards = found(f"{LINE}\n>./..\nT-31GY-WFJ9-NET0-X6R3\n{LINE}\nrubbish", "a.txt")
    assert [board.split(":")[0] for board in boards] == [LINE, "a.txt, line 2", "a.txt, line 3", LINE, "a.txt, line 5"]


@pytest.mark.parametrize("line", ["........", "Dear diary"])
def test_reading_stops_in_a_long_text_that_never_ends_a_board(line):
    (error,) = read_boards(f"{line}\n" * 2000 + f"\n{LINE}")
    assert isinstance(error, InputError)


def test_a_long_list_of_one_row_boards_is_read_whole():
    assert found(">.*\n" * 2000) == [">.*"] * 2000


def test_one_board_is_refused_if_there_are_several():
    with pytest.raises(InputError, match="several boards"):
        read_board(f"{LINE}\n{LINE}")


@pytest.mark.parametrize("text", [TWO, "1>  .  . 2*\n #  .  I  .\n2^  .  C 1*", "1>,,,2*\n#,,i,\n2↑,,C,１＊"])
def test_numbered_turtles_make_a_layout(text):
    layout = read_board(text)
    assert isinstance(layout, Layout)
    assert str(layout) == TWO
    assert [(player.turtle, player.jewel) for player in layout.players] == [(Turtle.DOT, (2, 3)), (Turtle.PI, (0, 3))]


@pytest.mark.parametrize("line", [LINE, TWO, ">*", "v/*", "3</3*"])
def test_a_written_board_reads_back_with_its_name(line):
    board = read_board(f"name: Ice // 烏龜\n{line}")
    again = read_board(board_text(board))
    assert (again, again.name) == (board, "Ice // 烏龜")


@given(st.text(alphabet='>*.#IC12/,;\t"\n\r {}:T-x\ufeff', max_size=40), st.sampled_from([None, "a.csv"]))
def test_any_text_gives_boards_or_errors(text, source):
    results = list(read_boards(text, source=source))
    assert results
    assert all(isinstance(result, Board | Layout | InputError) for result in results)


@pytest.mark.parametrize("bad", ["xxx/xx*", "My long and winding maze >../..*", '{"error": "no such file"}'])
def test_a_bad_line_in_a_list_is_not_the_title_of_the_next(bad):
    first, error, last = read_boards(f">../..*\n{bad}\n>./.*\n")
    assert (str(first), error.line, str(last), last.name) == (">../..*", 2, ">./.*", "")


@pytest.mark.parametrize("text", [">..#\n----\n...*", ">\n\n*"])
def test_a_line_that_could_be_a_row_of_empty_cells_is_not_dropped(text):
    with pytest.raises(InputError, match="no jewel"):
        read_board(text)


def test_curly_quotes_around_a_board_are_ignored():
    assert str(read_board("\u201c>../..*\u201d")) == ">../..*"
