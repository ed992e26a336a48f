"""Every kind of text against everything that reads one."""

import json
from pathlib import Path

import pytest

import frogmill
from frogmill import InputError, babbage, turtles
from frogmill.reading import Kind, kind_of, read_puzzles
from solver.messages import Message

BOARD_ID, LAYOUT_ID = "T-31GY-WFJ9-NET0-X6R2", turtles.board_id(turtles.read_board("1>1*/2>2*"))
ROUND = babbage.Round(patrons="60 13")
ROUND_ID, MISSING_ID = babbage.round_id(ROUND), babbage.MissingTile(ROUND, "C1", "+-3 *4").id
MANIFEST = (Path(__file__).parents[1] / "generator/packs/format-1.json").read_text(encoding="utf-8")
FILES = {
    "board.txt": (Kind.BOARDS, "My maze\n>.\n.*\n"),
    "no-jewel.txt": (Kind.BOARDS, ">...\n....\n"),
    "board.csv": (Kind.BOARDS, ">,,#\n,,*\n"),
    "boards.jsonl": (Kind.BOARDS, '{"board": ">.*"}\n{"board": ">*"}\n'),
    "board-ids.txt": (Kind.BOARDS, f"{BOARD_ID}\n{LAYOUT_ID}\n"),
    "round.toml": (Kind.ROUNDS, babbage.round_text(ROUND)),
    "round.txt": (Kind.ROUNDS, "\ufeffPatrons ＝ 60 13\r\n"),
    "round.json": (Kind.ROUNDS, json.dumps({"round": ROUND.to_json()}, indent=2)),
    "round-ids.txt": (Kind.ROUNDS, f"{ROUND_ID}\n{MISSING_ID}\n"),
    "both.txt": (Kind.BOTH, f"{BOARD_ID}\n{ROUND_ID}\n"),
    "box.toml": (Kind.BOX, 'lines = 6\n\n[grid]\nA = ["+-1", "+-2", "+-5", "copy"]\n'),
    "chain.txt": (Kind.CHAIN, "A3 + 60, B3 - 10\n"),
    "game.txt": (Kind.GAME, "# Friday\nplayer Ada: 26 near, 41 double\nround 1\npatrons: 60 art/science\n"),
    "pack.json": (Kind.MANIFEST, MANIFEST),
    "renamed.txt": (Kind.MANIFEST, json.dumps(json.loads(MANIFEST))),
    "cut.json": (Kind.MANIFEST, MANIFEST[:500]),
    "3b-teacher.pdf": (Kind.PDF, "%PDF-1.7\n%\udc80\udc80\n\0"),
}
TYPED = dict.fromkeys([BOARD_ID, LAYOUT_ID, "rulebook", ">.*"], Kind.BOARDS)
TYPED |= dict.fromkeys([ROUND_ID, MISSING_ID, "example"], Kind.ROUNDS)
KINDS = {name: kind for name, (kind, _) in FILES.items()}

BOARDS, ROUNDS = {Kind.BOARDS, Kind.BOTH}, {Kind.ROUNDS, Kind.BOX, Kind.BOTH}
COMMANDS = {
    "turtles solve {}": BOARDS,
    "turtles check {}": BOARDS,
    "turtles run {} F": BOARDS,
    "turtles draw {} -o a.svg": BOARDS,
    "turtles play {}": BOARDS,
    "turtles generate --grade 1 --exclude {}": BOARDS,
    "babbage solve {}": ROUNDS,
    "babbage check {} A3+60": ROUNDS,
    "babbage grid {}": ROUNDS,
    "babbage reach 55 --round {}": ROUNDS,
    "babbage generate --grade 1 --exclude {}": ROUNDS,
    "babbage score {}": {Kind.GAME},
    "babbage plan {}": {Kind.GAME},
    "babbage play {}": {Kind.GAME},
    "pack {}": {Kind.BOARDS, Kind.ROUNDS, Kind.BOTH, Kind.MANIFEST, Kind.GAME},
}
FILE_COMMANDS = {"pack --exclude {}": {Kind.MANIFEST}, "babbage check example {}": {Kind.CHAIN}}
FUNCTIONS = [
    (turtles.load_board, turtles.read_board, BOARDS),
    (turtles.load_boards, turtles.read_boards, BOARDS),
    (babbage.load_round, babbage.read_round, ROUNDS),
    (babbage.load_rounds, babbage.read_rounds, ROUNDS),
    (babbage.load_puzzle, babbage.read_puzzle, ROUNDS),
    (babbage.load_game, babbage.read_game, {Kind.GAME}),
    (frogmill.load_pack, frogmill.read_pack, {Kind.MANIFEST}),
    (frogmill.make_pack, read_puzzles, {Kind.BOARDS, Kind.ROUNDS, Kind.BOTH, Kind.GAME}),
]


@pytest.fixture(autouse=True)
def folder_of_every_kind(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, (_, text) in FILES.items():
        Path(name).write_bytes(text.encode(errors="surrogateescape"))


def test_each_file_is_known_by_what_is_in_it():
    assert {name: kind_of(text) for name, (_, text) in FILES.items()} == KINDS
    scored = json.dumps(babbage.load_game("game.txt").to_json())
    assert set(KINDS.values()) == set(Kind)
    assert [kind_of(text) for text in ("", "Dear parents,", "{}", "Q 12", scored)] == [None] * 5


@pytest.mark.parametrize(("command", "takes"), (COMMANDS | FILE_COMMANDS).items())
def test_a_command_refuses_the_wrong_kind_in_one_sentence(cli, command, takes):
    for argument, kind in (KINDS if command in FILE_COMMANDS else KINDS | TYPED).items():
        if kind not in takes:
            result = cli(*command.format(argument).split())
            said = f"frogmill: {argument}: {Message(kind.value, stem='3b')}\n"
            assert (result.exit_code, result.stdout, result.stderr.replace("'>.*'", ">.*")) == (2, "", said)


@pytest.mark.parametrize(("load", "read", "takes"), FUNCTIONS)
def test_a_function_refuses_the_wrong_kind_with_one_error(load, read, takes):
    def errors(function, given):
        try:
            return list(function(given))
        except InputError as error:
            return [error]

    for name, (kind, text) in FILES.items():
        if kind not in takes:
            assert [error.cause.code for error in errors(load, name) + errors(read, text)] == [kind.value] * 2, name


def test_a_list_may_mix_ids_and_records_of_both_games():
    lines = [BOARD_ID, ROUND_ID.lower(), "", MISSING_ID, LAYOUT_ID, '{"board": ">*"}', '{"patrons": [3]}', "N-4AFE-X"]
    *found, error = read_puzzles("\n".join(lines), "list.txt")
    kinds = [turtles.Board, babbage.Round, babbage.MissingTile, turtles.Layout, turtles.Board, babbage.Round]
    assert list(map(type, found)) == kinds
    assert (error.cause.code, error.source, error.line) == ("id.mistyped", "list.txt", 8)


@pytest.mark.parametrize("heading", ["", "Week 3\n", "Name,ID\n", "第三週\n代碼,題目\n"])
@pytest.mark.parametrize("form", ["{name},{id}", "{id}\t{name}", "1. {name}: {id}", "{name}\n{id}"])
@pytest.mark.parametrize("source", [None, "list.csv"])
def test_a_list_of_both_games_keeps_every_puzzle_and_its_name(heading, form, source):
    heading = "" if "\n" in form else heading.replace("Name,ID", "ID\tName") if "\t" in form else heading
    listed = {"Sums": ROUND_ID, "池塘": BOARD_ID, "Gap 2": MISSING_ID, "Two": LAYOUT_ID}
    text = heading + "\n".join(form.format(name=name, id=each) for name, each in listed.items())
    round, board, missing, layout = read_puzzles(text, source)
    assert [round.name, board.name, missing.round.name, layout.name] == list(listed)
    assert (babbage.round_id(round), turtles.board_id(board), missing.id) == (ROUND_ID, BOARD_ID, MISSING_ID)
    assert next(babbage.read_rounds(text, source=source)).name == "Sums"


def test_a_damaged_round_is_not_taken_for_the_id_that_it_mentions():
    (error,) = babbage.read_rounds(f"# like {ROUND_ID}\npatrons = [60, 700]")
    assert isinstance(error, InputError)


@pytest.mark.parametrize("command", ["turtles check", "turtles draw -o a.svg", "pack --json"])
def test_a_command_says_once_what_it_assumed(cli, command):
    Path("gap.csv").write_text("Maze,,\n,,\n>,#,*\n")
    said = cli(*command.split(), "gap.csv").stderr
    assert said.count("frogmill: note: gap.csv, line 2: blank rows or columns at the edge were read as floor") == 1


def test_each_game_reads_its_own_share_of_a_mixed_list():
    board, not_board = turtles.load_boards("both.txt")
    not_round, round = babbage.load_rounds("both.txt")
    assert (turtles.board_id(board), round) == (BOARD_ID, ROUND)
    assert [(each.cause.code, each.line) for each in (not_board, not_round)] == [("read.rounds", 2), ("read.boards", 1)]


@pytest.mark.parametrize("title", ["start = top left", "Player one: 3 cards", "Q 12", "A1 - corner", "lines = 2"])
@pytest.mark.parametrize("board", [">.*", BOARD_ID])
def test_a_title_does_not_make_a_board_something_else(title, board):
    assert turtles.read_board(f"{title}\n{board}").name == title
    bad, good = turtles.read_boards(f"{title}\n>../...\n\n{board}")
    assert ("no jewel" in bad.cause, good) == (True, turtles.read_board(board))


def test_a_stray_line_of_the_other_game_loses_no_board():
    assert list(read_puzzles(f"{ROUND_ID}\n>.*")) == [ROUND, turtles.read_board(">.*")]
    assert list(map(type, turtles.read_boards('{"patrons": [3]}\n>.*'))) == [InputError, turtles.Board]


def test_the_box_fills_in_a_round_and_no_file_is_opened():
    assert [round.lines for round in read_puzzles("patrons = 60", box=babbage.Box(lines=7))] == [7]
    assert [type(found) for found in read_puzzles("board.txt")] == [InputError]
