import json

import pytest


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("kind", [(), ("--missing-tile",)])
def test_generated_puzzles_solve_by_id_and_by_record(cli, kind):
    made = cli("babbage", "generate", "--grade", 4, "--count", 2, "--seed", 1, "--json", *kind)
    puzzles = records(made)
    by_id = records(cli("babbage", "solve", "--json", "--grade", *(puzzle["id"] for puzzle in puzzles)))
    piped = records(cli("babbage", "solve", "--json", "--grade", "-", stdin=made.stdout))
    assert (made.exit_code, len(puzzles), by_id) == (0, 2, piped)
    for puzzle, solved in zip(puzzles, by_id, strict=True):
        keys = ("id", "grade", "difficulty", "round", "cards", "bonus", "lines", "chain", "missing")
        assert [solved.get(key) for key in keys] == [puzzle[key] for key in keys]


def test_a_fresh_seed_is_printed_and_repeats_the_run(cli):
    first = cli("babbage", "generate", "--grade", 2)
    assert cli("babbage", "generate", "--grade", 2, "--seed", first.stderr.split()[1]).stdout == first.stdout


def test_answers_can_be_left_out(cli):
    asked = ("babbage", "generate", "--grade", 1, "--missing-tile", "--seed", 7)
    assert "Only ×÷4 works" in cli(*asked).stdout
    hidden = cli(*asked, "--no-answers").stdout
    assert "Which tile in C1" in hidden
    assert "works" not in hidden


def test_saving_never_replaces_a_file(cli, tmp_path):
    asked = ("babbage", "generate", "--grade", 2, "--seed", 1, "-o", tmp_path / "new")
    first = tmp_path / "new" / "round-001.toml"
    cli(*asked)
    before = first.read_bytes()
    cli(*asked, "--exclude", first)
    solved = records(cli("babbage", "solve", "--json", *sorted(first.parent.iterdir())))
    assert first.read_bytes() == before
    assert len({record["id"] for record in solved}) == 2
    assert "it is a file" in cli(*asked[:-1], first).stderr


def test_a_run_that_falls_short_gives_what_it_found(cli):
    result = cli("babbage", "generate", "--grade", 1, "--count", 500, "--add-only", "--largest", 10, "--json")
    *found, last = records(result)
    assert result.exit_code == 3
    assert f"found only {len(found)} distinct" in last["error"]


def test_solve_shows_the_grade_and_the_choices(cli):
    assert "Grade 5: The whole grid" in cli("babbage", "solve", "silver-cog").stdout
    shown = cli("babbage", "solve", "steel-riddle").stdout
    assert "Which tile in D4" in shown
    assert shown.count("4 of 4") == 1
    assert cli("babbage", "solve", "steel-riddle", "--lines", 2).exit_code == 1


def test_check_marks_a_chain_with_the_missing_tile_in(cli):
    assert cli("babbage", "check", "Q-1QGF-W973-67RR-D4A", "C1 * 44, A3 - 39").exit_code == 0


def test_grid_designs_or_proves_that_it_cannot(cli):
    designed = cli("babbage", "grid", "--reach", 13, "26", "80-89", "--lines", 2, "--json")
    assert (designed.exit_code, records(designed)[0]["added"]) == (0, {"C1": "+-27", "C2": "+-32"})
    assert "Add A1 ±7" in cli("babbage", "grid", "--reach", "48,62", "--lines", 1, "--from-scratch").stdout
    impossible = cli("babbage", "grid", "--reach", 13, "--lines", 1, "--from", "+-7 swap")
    assert (impossible.exit_code, impossible.stdout[:10]) == (1, "Impossible")
    assert cli("babbage", "grid", "--reach", "all", "--lines", 2, "--tiles", 3, "--time-limit", 0.01).exit_code == 3


def test_grid_deals_a_game_file_and_keeps_an_old_one(cli, tmp_path):
    asked = ("babbage", "grid", "--deal", 2, "--seed", 7, "-o", tmp_path / "game.txt")
    assert "whole hand" in cli(*asked).stdout
    text = (tmp_path / "game.txt").read_text()
    assert "player Ada: 21 echo" in text
    assert cli("babbage", "score", tmp_path / "game.txt").exit_code == 0
    assert (cli(*asked, "--seed", 8).exit_code, (tmp_path / "game.txt").read_text()) == (2, text)
    assert len(records(cli(*asked[:-2], "--json"))[0]["hardness"]["Charles"]) == 6


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("generate --grade 6 --largest 10", "grade 6 needs 15 or more"),
        ("generate --grade 1 --exclude nowhere.toml", "no such file"),
        ("solve tin-riddle --top 3", "takes no conditions"),
        ("grid --tiles 3", "--tiles goes with --reach"),
        ("grid --seed 3", "--seed goes with --deal"),
        ("grid --reach 5 --deal 2", "give one of them"),
        ("grid --reach 5-200", "reach: 200 is outside"),
        ("grid --deal 2 --start 10", "only --lines"),
        ("grid --deal 2 --column C:swap", "printed columns"),
    ],
)
def test_bad_options_name_the_cause(cli, words, cause):
    result = cli("babbage", *words.split())
    assert result.exit_code == 2
    assert cause in result.stderr
