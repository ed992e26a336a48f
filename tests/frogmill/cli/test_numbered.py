"""Commands take a pack's puzzle by its printed number."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import frogmill
from frogmill import babbage, turtles
from generator.packs.manifest import manifest_text
from solver.turtles.questions.question import Question

STORED = Path(__file__).parents[2] / "generator/packs/format-1.json"
BUG = Question(turtles.Board.from_line("..*/^.."), "debug", ["FLFF="])


@pytest.fixture(scope="module")
def pack():
    """A board with no function row, one with, and a round."""
    return frogmill.make_pack(["......../>......*", "rulebook", "example"], jobs=1)


@pytest.fixture(autouse=True)
def files(pack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FROGMILL_CONFIG_DIR", str(tmp_path))
    Path("pack.json").write_text(manifest_text(pack), encoding="utf-8")
    for file, field, names in (("b2.json", "set", "AB"), ("tiers.json", "tier", ("support", "core"))):
        orders = zip(names, (pack.puzzles, pack.puzzles[::-1]), strict=True)
        puzzles = tuple(puzzle | {field: name} for name, order in orders for puzzle in order)
        Path(file).write_text(manifest_text(replace(pack, puzzles=puzzles)), encoding="utf-8")


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    "name",
    [
        *("pack.json:1", "pack.json#1", "pack.json ： ０１ ", "pack.json:#1", "b2.json:B3", "b2.json:set b 3"),
        *("b2.json:Ｂ卷3", "b2.json:B:3", "tiers.json:support-1", "tiers.json:Triangle 3", "tiers.json：圓形1"),
        *("pack.json:Q1", "pack.json:第1題", "b2.json:B-Q3"),
    ],
)
def test_a_number_may_be_spelt_in_many_ways(pack, name):
    assert turtles.board_id(turtles.load_board(name)) == pack.puzzles[0]["id"]


def test_a_real_file_wins_and_a_folder_may_have_a_colon(pack):
    Path("pack.json#1").write_text(">.*")
    assert turtles.load_board("pack.json#1").width == 3
    Path("C#").mkdir()
    Path("pack.json").rename("C#/pack.json")
    assert turtles.board_id(turtles.load_board("C#/pack.json:2")) == pack.puzzles[1]["id"]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("pack.json", "as in pack.json:1"),
        ("pack.json:4", "from 1 to 3; name one as pack.json:1"),
        ("pack.json:0", "from 1 to 3"),
        ("pack.json:", "from 1 to 3"),
        ("pack.json:B2", "name one as pack.json:2"),
        ("pack.json:3", "`frogmill babbage solve`"),
        ("b2.json:2", "sets A and B; give the set and the number, as in b2.json:A2"),
        ("b2.json:B9", "name one as b2.json:B1"),
        ("tiers.json:square-2", "as in tiers.json:support-2"),
        ("pack-teacher.pdf:2", "try pack.json:2"),
        ("gone.json:2", "gone.json"),
    ],
)
def test_a_wrong_name_is_told_what_to_type(cli, name, advice):
    Path("pack-teacher.pdf").write_bytes(b"%PDF-1.7\n\xff")
    result = cli("turtles", "run", name, "F")
    assert result.exit_code == 2
    assert advice in result.stderr


def test_walking_off_the_edge_is_a_bug_only_in_a_pack(cli, pack):
    bumping = "RFLFFFFFFF"
    assert cli("turtles", "run", "pack.json:1", bumping).exit_code == 1
    assert cli("turtles", "run", "pack.json:1", bumping, "--deck", "box").exit_code == 1
    assert cli("turtles", "run", "pack.json:1", bumping, "--bump", "stay").exit_code == 0
    bare = cli("turtles", "run", pack.puzzles[0]["id"], bumping)
    assert (bare.exit_code, "booklet calls that a bug" in bare.stdout) == (0, True)


def test_each_board_of_a_batch_has_its_own_rules_and_printed_par(cli):
    found = records(cli("turtles", "solve", "rulebook", "pack.json:9", "pack.json:2", "rulebook", "--json"))
    assert [each.get("rules", {}).get("bump") for each in found] == ["stay", None, "bug", "stay"]
    assert found[2]["frog"]["cards"] < found[2]["plain"]["cards"]


def test_a_puzzle_with_no_function_row_is_solved_without_the_frog(cli):
    plain = f"{STORED}:1"
    assert records(cli("turtles", "solve", plain, "--json"))[0]["frog"] is None
    assert records(cli("turtles", "run", plain, "F", "--json"))[0]["solution"]["frog"] is None
    assert records(cli("turtles", "solve", plain, "--bump", "bug", "--json"))[0]["frog"]


def test_a_round_keeps_its_grid_whatever_the_box(cli, pack):
    assert cli("babbage", "box", "--lines", "2", "--column", "A: +-3 +-4 +-6 +-7").exit_code == 0
    assert records(cli("babbage", "solve", "pack.json:3", "--json"))[0]["id"] == pack.puzzles[2]["id"]
    assert cli("babbage", "check", "b2.json:A3", "A3 + 60").exit_code == 0
    assert babbage.load_round("pack.json:3") == babbage.load_round("example")


def test_every_kind_of_stored_puzzle_can_be_printed_alone():
    stored = frogmill.load_pack(STORED).puzzles
    again = frogmill.make_pack([f"{STORED}:{number}" for number in range(1, len(stored) + 1)], jobs=1).puzzles
    assert {puzzle["id"] for puzzle in again} == {puzzle["id"] for puzzle in stored}


def test_printing_one_puzzle_never_replaces_its_manifest(cli):
    before = Path("pack.json").read_bytes()
    assert cli("pack", "pack.json:1", "-o", "pack.pdf", "--force").exit_code == 2
    assert Path("pack.json").read_bytes() == before
    assert cli("pack", "pack.json:1", "--exclude", "pack.json:2", "--no-lessons", "-o", "one.pdf").exit_code == 0


def test_an_answer_to_a_question_is_marked(cli):
    asked = frogmill.make_pack(game="turtles", grades=[1], tasks=["choose"], count=1, seed=1, jobs=1)
    Path("asked.json").write_text(manifest_text(asked), encoding="utf-8")
    (puzzle,) = asked.puzzles
    codes = [cli("turtles", "run", "asked.json:1", letter).exit_code for letter in "ABC"]
    assert codes == [int(index != puzzle["answer"]) for index in range(3)]
    assert cli("turtles", "run", "asked.json:1", "what").exit_code == 2
    assert f"Program {'ABCD'[puzzle['answer']]}" in cli("turtles", "solve", "asked.json:1").stderr


@pytest.mark.parametrize(
    ("number", "answers"),
    [
        (1, ["FRFF", "FRXX / F", "FLFF", "FRFFL", "✓", "F?"]),
        (2, ["2 R", "FRFF", "FLLLFF", "2 F", "R"]),
        (3, ["57 75", "57 75 55 50", "A2 - 57", "A2 - 57, A4 swap 75, B2 - 55, A3 - 50", "-2 57"]),
        (4, ["Dot: LFLFRFFRFLFF", "LFLFRFFRFLFF", "LF"]),
    ],
)
def test_one_answer_gets_the_verdict_that_it_gets_in_a_sheet(cli, number, answers):
    stored = frogmill.load_pack(STORED)
    own = frogmill.make_pack(["..*/^.."]).puzzles + frogmill.make_pack([BUG]).puzzles
    pack = replace(stored, puzzles=(*own, stored.puzzles[5], stored.puzzles[4]))
    Path("p.json").write_text(manifest_text(pack), encoding="utf-8")
    for answer in answers:
        verdict = frogmill.mark_pack(pack, [frogmill.Pupil("", {number: answer})]).pupils[0].answers[0].mark.verdict
        for command in (("babbage", "check") if number == 3 else ("turtles", "run"), ("mark",)):
            code = cli(*command, f"p.json:{number}", *["--"] * (command == ("mark",)), answer).exit_code
            assert code == {"wrong": 1, "unread": 2}.get(verdict, 0), (command, answer)


def test_a_question_keeps_its_name():
    named = Question(replace(BUG.board, name="Pond"), BUG.task, BUG.shown)
    Path("a.json").write_text(manifest_text(frogmill.make_pack([named])), encoding="utf-8")
    (again,) = frogmill.make_pack(["a.json:1"]).puzzles
    assert (again["name"], again["question_id"]) == ("Pond", BUG.id)


@pytest.mark.parametrize("command", ["turtles run", "babbage check", "mark"])
@pytest.mark.parametrize("guess", ["pack.json --puzzle 1 F", "pack.json F -n 1", "pack.json 1 F", "pack.pdf:1 F"])
def test_a_guess_at_the_form_is_told_what_to_type(cli, command, guess):
    Path("pack.pdf").write_bytes(b"%PDF-1.7")
    result = cli(*command.split(), *guess.split())
    assert result.exit_code == 2 and " pack.json:1" in result.stderr


def test_the_results_alone_will_do_for_a_chain(cli, pack):
    results = [line["result"] for line in pack.puzzles[2]["chain"]]
    assert records(cli("babbage", "check", "pack.json:3", *results, "--json"))[0]["verdict"] == "par"
    assert cli("babbage", "check", "example", *results).exit_code == 2
