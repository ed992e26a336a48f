import json

import pytest

GENERATE = ("turtles", "generate", "--grade")


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_records_solve_to_their_own_par(cli):
    made = cli(*GENERATE, 5, "--count", 3, "--seed", 1, "--json")
    solved = records(cli("turtles", "solve", "-", "--json", "--grade", stdin=made.stdout))
    assert made.exit_code == 0 and len(solved) == 3
    for puzzle, answer in zip(records(made), solved, strict=True):
        assert puzzle["par"] == puzzle["frog"]["cards"] == answer["frog"]["cards"] == answer["par"]
        assert (puzzle["id"], puzzle["plain"]["cards"], 5) == (answer["id"], answer["plain"]["cards"], answer["grade"])


def test_a_fresh_seed_is_printed_and_repeats_the_run(cli):
    first = cli(*GENERATE, 2, "--json")
    assert cli(*GENERATE, 2, "--json", "--seed", first.stderr.split()[1]).stdout == first.stdout


def test_designers_options(cli):
    result = cli(*GENERATE, 3, "--seed", 1, "--par", "10-11", "--size", "6×5", "--tiles", "Stone", "--unique", "--json")
    (puzzle,) = records(result)
    assert puzzle["par"] in (10, 11) and puzzle["optima"] == {"count": 1, "complete": True}
    assert [len(row) for row in puzzle["board"].split("/")] == [6] * 5 and "I" not in puzzle["board"]


def test_the_display_can_hide_answers(cli):
    (puzzle,) = records(cli(*GENERATE, 3, "--seed", 1, "--json"))
    shown, hidden = (cli(*GENERATE, 3, "--seed", 1, *flags).stdout for flags in ((), ("--no-answers",)))
    assert puzzle["id"] in hidden and f"Grade 3, The long way round. Par {puzzle['par']}." in hidden
    assert puzzle["plain"]["main"] in shown and puzzle["plain"]["main"] not in hidden and "route" not in hidden


def test_a_saved_file_is_read_back_and_never_replaced_unasked(cli, tmp_path):
    path, run = tmp_path / "boards.txt", (*GENERATE, 2, "--count", 3, "--seed", 1, "--json")
    ids = [puzzle["id"] for puzzle in records(cli(*run, "-o", path))]
    assert [answer["id"] for answer in records(cli("turtles", "solve", path, "--json"))] == ids
    assert not set(ids) & {puzzle["id"] for puzzle in records(cli(*run, "--exclude", path))}
    saved = path.read_bytes()
    assert cli(*GENERATE, 1, "-o", path).exit_code == 2 and path.read_bytes() == saved
    assert cli(*GENERATE, 1, "-o", path, "--force").exit_code == 0 and path.read_bytes() != saved


def test_a_run_that_cannot_be_met_keeps_what_it_made(cli):
    result = cli(*GENERATE, 1, "--size", 2, "--count", 1000, "--seed", 1, "--jobs", 1, "--json")
    *puzzles, last = records(result)
    assert (result.exit_code, len(puzzles)) == (3, 5) and "only 5 distinct" in last["error"]


@pytest.mark.parametrize(
    "options", [("--par", "lots"), ("--par", "30"), ("--size", "6x"), ("--tiles", "none"), ("--exclude", "no.txt")]
)
def test_bad_options(cli, options):
    result = cli(*GENERATE, 3, *options)
    assert result.exit_code == 2 and result.stderr.startswith("frogmill: ") and not result.stdout


def test_solve_grades_for_people_and_in_json_only_when_asked(cli):
    assert "Grade 5, The frog" in cli("turtles", "solve", "rulebook").stdout
    assert "Nearest to grade 1" in cli("turtles", "solve", ">*").stdout
    assert "grade" not in records(cli("turtles", "solve", "rulebook", "--json"))[0]
    assert records(cli("turtles", "solve", ">#*", "--json", "--grade"))[0]["grade"] is None


def test_a_place_that_cannot_be_written_is_refused_before_the_run(cli, tmp_path):
    for path in (tmp_path / "absent" / "boards.txt", tmp_path):
        result = cli(*GENERATE, 1, "-o", path, "--force")
        assert (result.exit_code, "Seed" in result.stderr) == (2, False)


def test_a_given_function_makes_par(cli):
    made = cli("turtles", "generate", "--function", "FLFR", "--count", 3, "--seed", 1, "--json")
    solved = records(cli("turtles", "solve", "-", "--json", stdin=made.stdout))
    assert [(puzzle["grade"], puzzle["frog"]["function"]) for puzzle in records(made)] == [(5, "FLFR")] * 3
    assert [puzzle["frog"]["cards"] for puzzle in records(made)] == [best["frog"]["cards"] for best in solved]


@pytest.mark.parametrize(
    "options", ["FLFR --grade 4", "FF", "LZR", "ZFLF --tiles stone", "FFLFFRFFLF", "FLFR --players 2"]
)
def test_a_function_that_cannot_make_par_is_refused(cli, options):
    assert cli("turtles", "generate", "--function", *options.split()).exit_code == 2
