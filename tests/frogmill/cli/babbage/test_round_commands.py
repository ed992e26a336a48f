"""`babbage solve`, `check`, `reach`, `grid` and `box`."""

import json
import signal
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from frogmill import babbage
from frogmill.babbage.solving import Inquiry
from solver.limits import Deadline

KNOWN = Path(__file__).parent / "known_rounds.jsonl"
EXAMPLE = ["--patrons", "60,13,88", "--subroutine", "26", "--column", "C: +-17 */4 =22 copy"]
BEST = "C2 / 13, A2 + 15, C2 * 60, C3 = 22, C2 * 88"
OUT_OF_TIME = property(lambda deadline: deadline.budget.seconds and 0)


@pytest.fixture
def ask(cli):
    """The exit code and then each JSON record of a command."""

    def run(*args, stdin=None):
        result = cli("babbage", *args, "--json", stdin=stdin)
        return result.exit_code, *map(json.loads, result.stdout.splitlines())

    return run


def figures(record):
    return [record["cards"], record["bonus"], record["lines"]]


def test_known_rounds(ask):
    code, *records = ask("solve", KNOWN)
    assert code == 0
    assert list(map(figures, records)) == [json.loads(row)["best"] for row in KNOWN.read_text().splitlines()]


def test_the_record_of_a_line(ask):
    _, record = ask("solve", "--patrons", "60")
    line = {"tile": "A3", "move": "+5", "result": 60, "completes": "patron 60"}
    assert record["chain"] == [line | {"bonus": 0, "sigma": False, "near": False}]
    assert record["round"]["grid"]["B"] == ["+-10", "+-20", "+-50", "*/2"]


def test_flags_name_id_file_and_standard_input_give_one_round(ask, tmp_path):
    _, record = ask("solve", *EXAMPLE)
    file = tmp_path / "round.toml"
    file.write_text('patrons = [60, 13, 88]\nsubroutine = 26\ngrid.C = "±17 ×÷4 =22 copy"', encoding="utf-8-sig")
    bare_id = record["id"].replace("-", "").lower()
    code, *others = ask("solve", "Example", record["id"], bare_id, file, "-", stdin=json.dumps(record))
    assert (code, [other["id"] for other in others]) == (0, [record["id"]] * 5)


def test_lists_that_the_shell_has_split(ask):
    _, record = ask("solve", "--patrons", "60,", "07", "88", "--ability", "Sigma", "near", "example", "--patron", 5)
    assert (record["round"]["patrons"], record["round"]["abilities"]) == ([60, 7, 88, 5], ["near", "sigma"])
    assert record["round"]["subroutine"] == 26


def test_a_batch_goes_on_past_bad_rounds(ask, tmp_path):
    (tmp_path / "wide.toml").write_text("patrons = [60]", encoding="utf-16")
    (tmp_path / "bare.toml").write_text("start = 3")
    code, *records = ask("solve", "exampel", tmp_path / "wide.toml", tmp_path / "bare.toml", tmp_path, "example")
    assert code == 2
    for record, cause in zip(records, ["puzzle example?", "UTF-8", "bare.toml: patrons", "a folder"], strict=False):
        assert cause in record["error"]
    assert figures(records[4]) == [3, 3, 5]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["solve"], "no card to complete"),
        (["solve", "--patrons", "60,100"], "patrons: 100 is outside 0 to 99"),
        (["solve", "example", "--column", "+-17"], "must begin with its letter"),
        (["solve", "example", "--column", "C: +1", "--column", "c: +2"], "column C: the column is given twice"),
        (["solve", "example", "--weights", "61=2"], "weights: the round has no card '61'"),
        (["solve", "example", "--weights", "60"], "weights: write a card"),
        (["solve", "example", "--weights", "60=-1"], "weights: -1 is outside"),
        (["solve", "example", "--use", "D1"], "use: the grid has no tile D1"),
        (["solve", "example", "--avoid", "flip"], "avoid: 'flip' is not a tile"),
        (["solve", "example", "--order", "60,60"], "order: 60 is listed more often"),
        (["solve", "example", "--end", "100"], "end: 100 is outside"),
        (["check", "example"], "give a round and a chain"),
        (["check", "example", ""], "no lines"),
        (["check", "-", "-"], "not both"),
        (["check", "example", "missing.txt"], "missing.txt: there is no such file"),
        (["reach", "55", "100"], "TO: 100 is outside"),
        (["reach", "55", "-o", "map.gif"], ".svg or .png"),
        (["grid", "--column", "C: /0"], "divide by zero"),
        (["box", "--column", "C: +1"], "only the printed columns"),
    ],
)
def test_bad_input(ask, args, message):
    code, record = ask(*args)
    assert code == 2
    assert message in record["error"]


def test_the_sheet_shows_the_grid_and_keeps_a_name_as_text(cli):
    round = 'name = "[bold]Mine\\u001b[2J"\npatrons = [60, 13, 88]\nsubroutine = 26'
    shown = cli("babbage", "solve", "-", *EXAMPLE[4:], "--count", "--top", 2, stdin=round).stdout
    for part in ("[bold]Mine", "±50", "3 cards, 3 bonus points, 5 lines", "C2 ÷ 13", "subroutine 26", "4 best chains"):
        assert part in shown
    assert "\x1b" not in shown


def test_weights_top_and_conditions(ask):
    _, record = ask("solve", "example", "--weights", "patrons=0, subroutine: 9 60 = 4", "--top", 3)
    assert [chain["points"] for chain in (record, *record["others"])] == [16, 15, 15]
    _, record = ask("solve", "example", "--each-once", "--avoid", "C", "--use", "swap", "--order", 60, 13)
    tiles = [line["tile"] for line in record["chain"]]
    assert len(set(tiles)) == len(tiles)
    assert ("A4" in tiles, record["bonus"]) == (True, 0)
    assert [line["result"] for line in record["chain"] if line["result"] in (60, 13)] == [60, 13]


def test_impossible_conditions_exit_with_1_and_an_empty_best_chain_with_0(ask, cli):
    code, record = ask("solve", "example", "--lines", 1, "--end", 99, "--count")
    assert (code, record["status"], record["chain"], record["count"]) == (1, "unsolvable", None, 0)
    code, record = ask("solve", "--patrons", 99, "--lines", 1)
    assert (code, record["status"], figures(record)) == (0, "optimal", [0, 0, 0])
    assert "No card can be completed in 1 line." in cli("babbage", "solve", "--patrons", 99, "--lines", 1).stdout


def test_an_unfinished_count_exits_with_3(ask, monkeypatch):
    monkeypatch.setattr(Deadline, "seconds_left", OUT_OF_TIME)
    code, record = ask("solve", "--patrons", "60", "--lines", "1", "--count")
    assert (code, record["status"], record["count"], record["complete"]) == (3, "optimal", None, False)


def test_ctrl_c_keeps_the_round_under_way_and_begins_no_other(cli, monkeypatch):
    of_round = Inquiry.of_round
    monkeypatch.setattr(Inquiry, "of_round", lambda *args: signal.raise_signal(signal.SIGINT) or of_round(*args))
    result = cli("babbage", "solve", "example", "first-round", "--json")
    assert (result.exit_code, result.stderr) == (3, "frogmill: interrupted\n")
    assert json.loads(result.stdout)["status"] == "unproved"


def test_the_command_gives_the_record_of_the_api(ask):
    solution = babbage.solve(babbage.load_round("example"), top=2, count=True)
    assert ask("solve", "example", "--top", 2, "--count") == (0, solution.to_json())
    assert ask("solve", "absent.toml")[1]["code"] == "file.absent"


def test_check(ask, cli, tmp_path):
    (tmp_path / "chain.txt").write_text(BEST.replace(", ", "\n"))
    for args in (["example", BEST], [*EXAMPLE, *BEST.split()], ["example", tmp_path / "chain.txt"], ["example", "-"]):
        code, record = ask("check", *args, stdin=BEST)
        assert (code, record["correct"], record["is_best"]) == (0, True, True)
    code, record = ask("check", "example", "A3 + 60, B3 + 10")
    assert (code, record["first_wrong"], figures(record)) == (1, 2, [1, 0, 1])
    assert (figures(record["debugged"]), record["debugged"]["penalty"]) == ([3, 2, 5], 3)
    shown = cli("babbage", "check", "example", "A3 + 60, B3 + 10").stdout
    for part in ("skipped", "Line 2 is wrong: 60 +50 gives 110", "less 3 points", "Best possible: 3 cards"):
        assert part in shown


def test_reach(ask, cli):
    assert "B4 ÷ 27, B4 ÷ 13" in cli("babbage", "reach", 55, 13).stdout
    assert ask("reach", 55, 13, "--round", "example")[1]["lines"] == 1
    assert ask("reach", "07")[1]["distances"][70] == 1
    evens = ["--column", "A: +-2", "--column", "B:"]
    assert ask("reach", 55, 60, *evens)[0] == 1
    assert "50 numbers cannot be reached from 55" in cli("babbage", "reach", 55, *evens).stdout


def test_reach_pictures(cli, tmp_path):
    for name in ("map.svg", "map.png"):
        assert cli("babbage", "reach", 55, "--column", "A: +-2", "--column", "B:", "-o", tmp_path / name).exit_code == 0
    words = list(ElementTree.parse(tmp_path / "map.svg").getroot().itertext())
    assert [words[words.index(number) + 1] for number in ("55", "59", "60")] == ["start", "2", "never"]
    with Image.open(tmp_path / "map.png") as picture:
        assert picture.width == 1200
        assert (255, 223, 126) in [colour for _, colour in picture.convert("RGB").getcolors(2**24)]


def test_grid(ask, cli):
    small = ["--column", "A: +-1 +1", "--column", "B:", "--largest", 20, "--start", 0]
    _, record = ask("grid", *small)
    assert (record["idle"], record["longest"], record["unreachable"]) == (["A2"], 20, [])
    assert "add nothing, bonus aside: A2 +1." in cli("babbage", "grid", *small).stdout


def test_the_saved_box_fills_in_rounds_but_never_ids_or_shipped_puzzles(ask, cli, config_folder):
    _, before = ask("solve", "example")
    assert "No box is saved" in cli("babbage", "box").stdout
    ask("box", "--lines", 7)
    ask("box", "--column", "A: +-3 copy")
    assert (config_folder / "babbage-box.toml").read_text() == (
        'lines = 7\n\n[grid]\nA = ["+-3", "copy"]\nB = ["+-10", "+-20", "+-50", "*/2"]\n'
    )
    for _, record in (ask("solve", "--patrons", 58), ask("solve", "-", stdin="patrons = [58]")):
        assert (record["round"]["lines"], record["chain"][0]["move"]) == (7, "+3")
    assert [record["id"] for record in ask("solve", "example", before["id"])[1:]] == [before["id"]] * 2
    assert ask("box", "--lines", 13)[0] == 2
    assert ask("box")[1]["lines"] == 7


def test_a_damaged_box_is_named_and_can_be_reset(ask, config_folder):
    config_folder.mkdir()
    (config_folder / "babbage-box.toml").write_text("lines = 99")
    code, record = ask("solve", "--patrons", 60)
    assert code == 2
    assert "box --reset" in record["error"]
    assert ask("box", "--reset")[1]["saved"] is False
    assert ask("solve", "--patrons", 60)[0] == 0


def test_the_time_limit_covers_the_search_and_the_grade(ask, cli, monkeypatch):
    monkeypatch.setattr(Deadline, "seconds_left", OUT_OF_TIME)
    code, record = ask("solve", "--patrons", "60,13", "--grade")
    assert (code, record["status"], record["cards"], record["grade"]) == (3, "unproved", 1, None)
    code, gap, short = ask("solve", "gold-riddle", "example")
    assert (code, gap, short["status"]) == (
        3,
        {"error": "the search stopped before the best chain was proved", "code": "stopped.chain"},
        "unproved",
    )
    shown = cli("babbage", "solve", "--patrons", "13", "--lines", 2).stdout
    assert "stopped before it found a chain" in shown
    assert "No card" not in shown


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("--column", "D: +-7 -3 ×÷4 swap"),
        ("--ability", "near extra lines"),
        ("--use", "A1 C swap"),
        ("--avoid", "C2, =22 B"),
        ("--order", "60 subroutine"),
        ("--weights", "60=3 subroutine=9"),
    ],
)
def test_a_list_needs_no_quotes(ask, option, words):
    quoted = ask("solve", "example", option, words)
    assert quoted[0] == 0
    assert ask("solve", option, *words.split(), "example") == quoted


def test_repeated_weights_and_orders_add_up(ask):
    for option, first, second in (("--weights", "26=9", "13=5"), ("--order", "60", "13")):
        repeated = ask("solve", "example", option, first, option, second)
        assert (
            repeated == ask("solve", "example", option, f"{first},{second}") != ask("solve", "example", option, second)
        )


def test_a_narrow_terminal_cuts_no_word_short(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    for args in (["solve", "last-round"], ["check", "example", "A3 + 60, B3 - 11"]):
        screen = cli("babbage", *args).stdout
        assert max(map(len, screen.splitlines())) <= 40
        assert "…" not in screen
