import json

import pytest

from frogmill import turtles

LANES = "1>..1*/2>.2*."


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("args", "code", "sentence"),
    [
        (["lay-by"], 0, "Dot and Pi must make way for each other."),
        (["lay-by", "--mode", "program"], 1, "Not everyone can get home with a whole program a turn."),
        (["lay-by", "--time-limit", 1e-9], 3, "Not known. Time ran out"),
        (["after-you", "--mode", "three-cards"], 0, "Dot must wait for Pi."),
        (["after-you", "--mode", "frog"], 0, "Careful! A shortest route for Dot, FFFRF, would strand Pi."),
        (["helping-hand"], 0, "must wait for help from Pi."),
    ],
)
def test_check_says_whether_everyone_gets_home(cli, args, code, sentence):
    result = cli("turtles", "check", *args)
    assert result.exit_code == code
    assert sentence in result.stdout


def test_the_schedule_in_json_replays(cli):
    (record,) = records(cli("turtles", "check", "after-you", "--mode", "three-cards", "--json"))
    turns = [
        turtles.Turn(turtles.Turtle[turn["turtle"].upper()], turtles.Program(turn["main"]) if turn["main"] else None)
        for turn in record["schedule"]
    ]
    assert turtles.TableGame.start(turtles.read_board(record["id"]), mode=record["mode"]).replay(turns).over
    assert [(fact["kind"], fact["turtles"], fact["others"]) for fact in record["facts"]] == [
        ("wait", ["Dot"], ["Pi"]),
        ("strands", ["Dot"], ["Pi"]),
    ]


def test_check_refuses_a_deck_that_it_would_ignore(cli):
    assert cli("turtles", "check", LANES, "--deck", "box").exit_code == 2


@pytest.mark.parametrize("jobs", [1, 2])
def test_solve_gives_one_record_an_input(cli, jobs):
    result = cli("turtles", "solve", LANES, ">#", ">*", "helping-hand", "--json", "--jobs", jobs)
    lanes, bad, single, helping = records(result)
    assert [(player["turtle"], player["plain"]["cards"]) for player in lanes["players"]] == [("Dot", 3), ("Pi", 2)]
    assert ("error" in bad, single["plain"]["cards"]) == (True, 1)
    assert [each["status"] for each in (helping, *helping["players"])] == ["unsolvable", "unsolvable", "optimal"]
    assert result.exit_code == 2


def test_solve_shows_each_player_as_if_alone(cli):
    result = cli("turtles", "solve", "helping-hand")
    assert result.exit_code == 1
    assert "Another turtle may be able to help" in result.stdout
    assert "Helping hand: Pi, as if alone" in result.stdout


def test_the_api_solves_each_player():
    record = turtles.solve_table(LANES).to_json()
    assert (record["status"], [player["frog"]["cards"] for player in record["players"]]) == ("optimal", [3, 2])


def test_run_takes_the_turtle_by_name(cli):
    assert [cli("turtles", "run", LANES, "FF", "--turtle", name).exit_code for name in ("Pi", "dot")] == [0, 1]
    assert "has to wait" in cli("turtles", "run", "1>2>2*1*", "FFF", "--turtle", "dot").stderr


@pytest.mark.parametrize("choice", [[], ["--turtle", "beep"]])
def test_run_asks_whose_program_it_is(cli, choice):
    result = cli("turtles", "run", LANES, "FF", *choice)
    assert result.exit_code == 2
    assert "this board has Dot and Pi" in result.stderr


def test_generated_layouts_are_saved_and_read_back(cli, tmp_path):
    options = ["turtles", "generate", "--players", 3, "--grade", 2, "--count", 2, "--seed", 1]
    made = records(cli(*options, "--json", "-o", tmp_path / "table.txt"))
    assert [[seat["grade"] for seat in record["seats"]] for record in made] == [[2, 2, 2]] * 2
    checked = records(cli("turtles", "check", tmp_path / "table.txt", "--json"))
    assert [(record["id"], record["solvable"]) for record in checked] == [(record["id"], True) for record in made]
    others = records(cli(*options, "--json", "--exclude", tmp_path / "table.txt"))
    assert not {record["id"] for record in made} & {record["id"] for record in others}


def test_a_grade_for_each_player_sets_the_number_of_players(cli):
    screen = cli("turtles", "generate", "--grade", "1, 3", "--seed", 1).stdout
    assert "Dot  Grade 1" in screen
    assert "Pi   Grade 3" in screen


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--grade", "1,2", "--players", 3], "each of the 3 players"),
        (["--grade", "1,2", "--players", 1], "one player has one grade"),
        (["--grade", "1,1,1,1,1"], "2 to 4 players"),
        (["--grade", "1-3"], "--grade is a number"),
        (["--grade", 2, "--players", 2, "--size", 5], "--size is for boards with one turtle"),
    ],
)
def test_generate_refuses_options_that_do_not_go_together(cli, options, cause):
    result = cli("turtles", "generate", *options)
    assert result.exit_code == 2
    assert cause in result.stderr
