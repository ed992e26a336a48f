import json
from pathlib import Path

import pytest

from generator.packs import printed

SMALL = ["--no-cover", "--no-lessons", "--no-hints", "--no-answers", "--grades", "1", "--count", "1"]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def test_running_twice_takes_the_next_free_name_and_prints_the_seed(cli):
    first, second = cli("pack", *SMALL), cli("pack", *SMALL)
    assert (first.stdout.split(), second.stdout.split()) == (["pack.pdf", "pack.json"], ["pack-2.pdf", "pack-2.json"])
    assert f"seed {json.loads(files()['pack.json'])['seed']}" in first.stderr


def test_a_seed_or_a_manifest_gives_the_same_pdf(cli):
    for name in "ab":
        cli("pack", *SMALL, "--count", 2, "--seed", 3, "--title", "三年級", "-o", name)
    assert cli("pack", "a.json", "-o", "c.pdf").exit_code == 0
    written = files()
    assert written["a.pdf"] == written["b.pdf"] == written["c.pdf"]
    assert written["a.json"] == written["b.json"] == written["c.json"]


def test_a_number_game_prints_the_same_from_the_kit_its_file_and_its_manifest(cli):
    cli("babbage", "box", "--lines", "5-7")
    first = cli("pack", "--kit", "--count", 0, "--players", 2, "--seed", 3, "--no-lessons", "-o", "a")
    assert first.stderr.startswith("A game for 2 on ")
    cli("babbage", "grid", "--deal", 2, "--seed", 3, "-o", "dealt.txt")
    cli("babbage", "box", "--reset")
    cli("pack", "a-game.txt", "--no-lessons", "-o", "b")
    cli("pack", "a.json", "-o", "c")
    written = files()
    assert written["a.pdf"] == written["b.pdf"] == written["c.pdf"]
    assert written["a-game.txt"] == written["dealt.txt"]
    assert "rounds have 5, 6, 7 and 7 lines" in cli("babbage", "score", "c-game.txt").stdout


def test_the_game_file_that_is_printed_is_never_replaced(cli):
    Path("club-game.txt").write_text(typed := "player Mia: 30 both\n")
    said = cli("pack", "club-game.txt", "--no-lessons", "--no-answers", "-o", "club.pdf", "--force").stderr
    assert "Its file is club-game-2.txt" in said
    assert Path("club-game.txt").read_text() == typed


@pytest.mark.parametrize("existing", ["a.pdf", "a.json", "a-teacher.pdf"])
def test_an_existing_pack_is_replaced_only_by_force(cli, existing):
    Path(existing).write_text("mine")
    result = cli("pack", "--count", 1000, "-o", "a.pdf")
    assert (result.exit_code, files()) == (2, {existing: b"mine"})
    assert f"{existing}: this already exists" in result.stderr
    assert cli("pack", *SMALL, "--hints", "--teacher-file", "-o", "a.pdf", "--force").exit_code == 0
    assert files()[existing] != b"mine"


def test_reprinting_never_touches_the_manifest(cli):
    cli("pack", *SMALL, "-o", "a.pdf")
    before = files()
    Path("a.pdf").unlink()
    assert cli("pack", "a.json").stdout.split() == ["a.pdf"]
    assert cli("pack", "a.json", "--lang", "ZH-tw").stdout.split() == ["a-2.pdf", "a-2.json"]
    assert cli("pack", "./a.json", "--paper", "letter", "-o", Path("a.pdf").absolute(), "--force").exit_code == 0
    after = files()
    assert after["a.json"] == before["a.json"]
    assert after["a.pdf"] != before["a.pdf"]
    old, new = json.loads(before["a.json"]), json.loads(after["a-2.json"])
    assert new == old | {"style": old["style"] | {"lang": "zh-TW"}}


def test_an_interrupted_run_leaves_the_old_pack_whole(cli, monkeypatch):
    cli("pack", *SMALL, "-o", "a.pdf")
    before = files()

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(printed, "bind", interrupt)
    assert cli("pack", *SMALL, "-o", "a.pdf", "--force").exit_code == 3
    assert files() == before


def test_the_lines_of_generate_are_own_puzzles_and_are_not_replaced(cli):
    Path("a.json").write_text(cli("turtles", "generate", "--grade", 1, "--count", 2, "--json").stdout)
    assert "would replace this file of yours" in cli("pack", "a.json", "-o", "a.pdf", "--force").stderr
    record = json.loads(cli("pack", "a.json", *SMALL[:4], "--json").stdout)
    assert (record["files"], record["puzzles"], record["pages"]) == (["pack.pdf", "pack.json"], 2, 1)


def test_exclude_reads_a_manifest(cli):
    cli("pack", *SMALL, "--seed", 1, "-o", "a")
    cli("pack", *SMALL, "--seed", 1, "-o", "b", "--exclude", "a.json")
    assert len({json.loads(files()[name])["puzzles"][0]["id"] for name in ("a.json", "b.json")}) == 2


@pytest.mark.parametrize("grades", ["1-2", "2,1", "1 – 2", "１、２", "1..2"])
def test_grades_read_as_people_write_them(cli, grades):
    cli("pack", *SMALL, "--game", "babbage", "--count", 2, "--grades", grades)
    assert [puzzle["grade"] for puzzle in json.loads(files()["pack.json"])["puzzles"]] == [1, 2]


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["moat.txt"], 1, "moat.txt cannot go in a pack"),
        (["typo.txt"], 2, "typo.txt, line 2"),
        (["emoji.txt"], 2, "emoji.txt (\uffff): no font has the character (U+FFFF)"),
        (["absent.toml"], 2, "absent.toml: there is no such file"),
        (["cut.json"], 2, "cut.json: this is not a pack's manifest, or it is damaged"),
        (["cut.json", "--count", 3], 2, "--count does not apply"),
        (["cut.json", "moat.txt"], 2, "on its own"),
        (["--exclude", "absent.json"], 2, "absent.json: cannot read"),
        (["--count", 1001], 2, "from 1 to 1,000"),
        (["--grades", "3-1"], 2, "write grades from 1 to 6"),
        (["--grades", "0-9"], 2, "write grades from 1 to 6"),
        (["--largest", 10], 2, "levels 1, 2, 3 and 4 would work"),
        (["--size", 9], 2, "size must be from"),
        (["--title", "\uffff"], 2, "the title: no font has the character"),
        (["--teacher-file", "--no-hints", "--no-answers"], 2, "needs the hints or the answers"),
        (["-o", "a.json"], 2, "must end in .pdf"),
        (["-o", "absent/a.pdf"], 2, "no such folder"),
    ],
    ids=str,
)
def test_bad_input_is_named_and_writes_nothing(cli, arguments, code, cause):
    inputs = {
        "moat.txt": ">#*",
        "typo.txt": ">...\n..?*",
        "emoji.txt": "name: \uffff\n>*",
        "cut.json": '{"format": 1, "pu',
    }
    for name, text in inputs.items():
        Path(name).write_text(text, encoding="utf-8")
    result = cli("pack", *arguments)
    assert (result.exit_code, set(files())) == (code, set(inputs))
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--jewels", 3, "--task", "back"], "only new turtle boards"),
        (["--jewels", 3, "rulebook"], "only new turtle boards"),
        (["--site", "https://school.example/", "--no-site"], "not both"),
    ],
)
def test_an_option_that_would_be_ignored_is_refused(cli, options, said):
    result = cli("pack", *options)
    assert (result.exit_code, files()) == (2, {})
    assert said in result.stderr
