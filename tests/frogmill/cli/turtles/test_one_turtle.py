"""`turtles solve`, `check` and `run`."""

import json
import signal
from dataclasses import replace

import pytest

from frogmill import Status, turtles
from frogmill.cli.common.console import make_console
from frogmill.cli.turtles.views.report import progress_view
from solver.turtles.search import solver
from solver.turtles.search.kernels.toolchain import loader

LONG = "...#...I/I#.I#.#I/..#...#I/..####.I/..I#I.I#/.#.#I##./I..#I.../.#v.#*#."


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def flat(result):
    return " ".join(result.stdout.split())


def test_solve_prints_the_documented_record(cli):
    (record,) = records(cli("turtles", "solve", "rulebook", "--json"))
    assert list(record) == [
        *("board", "name", "id", "tiles_over_box", "rules", "status"),
        *("plain", "frog", "short_of_cards", "limit", "seconds"),
    ]
    assert (record["name"], record["status"]) == ("Rulebook example", "optimal")
    assert (record["plain"]["cards"], record["frog"]["cards"], record["frog"]["lower_bound"]) == (14, 9, 9)


def test_flags_add_the_further_searches_to_the_record(cli):
    (record,) = records(cli("turtles", "solve", "racetrack", "--json", "--playable", "--all", "--cap", 1, "--stats"))
    assert record["frog"]["cards"] < record["playable"]["frog"]["cards"]
    assert (record["playable"]["frog"]["bumps"], record["playable"]["frog"]["fits_deck"]) == (0, True)
    assert len(record["optima"]["programs"]) == 1 <= record["optima"]["count"]
    assert record["statistics"]["steps"] > 0


@pytest.mark.parametrize(
    ("args", "code", "words"),
    [
        (["solve", "rulebook"], 0, ["14 cards, or 9 with the frog.", "Proved shortest", "fits one deck", "laser beam"]),
        (["solve", "rulebook", "--no-frog", "--stats"], 0, ["14 cards. Proved", "steps"]),
        (["solve", "racetrack"], 0, ["Best playable: 18 cards, or", "Shorter, but not playable", "It bumps"]),
        (["solve", ".*./.#./.^.", "--all", "--no-frog"], 0, ["2 optimal programs", "LFRFFRF", "RFLFFLF"]),
        (["solve", ">IIIIII*", "--deck", "box", "--no-frog"], 1, ["Solvable, but not with one deck."]),
        (["solve", ">IIIIII*", "--deck", "box"], 0, ["with the frog", "too few cards for a plain program"]),
        (["solve", ">IIIIII*", "--no-frog"], 0, ["No program both fits one deck", "needs 1 more laser card"]),
        (["solve", ">#*"], 1, ["Impossible.", "Take away the stone wall at B1", "Rules:"]),
        (["solve", ">*CCCCC"], 0, ["more tiles than one box holds: 5 crates (the box has 4)"]),
        (["solve", LONG, "--steps", 1], 3, ["--steps allows more"]),
        (["check", "rulebook"], 0, ["Solvable."]),
        (["check", "blocked-door"], 1, ["Impossible.", "crate at D3", "the turtle can get here"]),
        (["check", ">##*"], 1, ["any one tile is not enough"]),
        (["run", "rulebook", "XZXXF", "forward left forward right"], 0, ["with 9 cards", "No program is shorter"]),
        (["run", "rulebook", "FLFRZFLFRFLFRF"], 0, ["No plain program is shorter", "9 with the frog"]),
        (["run", "rulebook", "FFLFRZFLFRFLFRF"], 0, ["1 card more than it needs", "1 bump"]),
        (["run", "rulebook", "FF", "--bump", "bug"], 1, ["Card 2", "the stone wall at C1", "That is a bug"]),
        (["run", ">#*", "F"], 1, ["No program can win"]),
    ],
)
def test_the_display_and_the_exit_code(cli, args, code, words):
    result = cli("turtles", *args)
    assert result.exit_code == code
    assert [phrase for phrase in words if phrase not in flat(result)] == []


@pytest.mark.parametrize("command", ["solve", "check"])
def test_a_batch_gives_one_record_an_input_and_the_highest_code(cli, command):
    result = cli("turtles", command, "-", "missing.txt", "--json", stdin=">*/..\n>./..\n>#*/###\n")
    good, bad, impossible, missing = records(result)
    assert (good["board"], impossible["status"]) == (">*/..", "unsolvable")
    assert (bad["source"], bad["line"], missing["source"]) == ("standard input", 2, "missing.txt")
    assert result.exit_code == 2
    assert "standard input, line 2: the board has no jewel" in result.stderr


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["solve", "rulebook", "--deck", "big"], "the deck must be"),
        (["solve", "rulebook", "--time-limit", "nan"], "time limit"),
        (["run", "rulebook", "FQ"], "not made of cards"),
        (["run", "rulebook", "F" * 1001], "limit of 1000"),
    ],
)
def test_bad_arguments_get_code_2_and_an_error_record(cli, args, words):
    result = cli("turtles", *args, "--json")
    assert result.exit_code == 2
    assert words in records(result)[0]["error"]


def test_a_name_stays_text(cli):
    output = cli("turtles", "check", "-", stdin="name: [bold]Maze[/x] :frog: \x1b[2J\n>*").stdout
    assert "[bold]Maze[/x] :frog:" in output
    assert "\x1b" not in output


def test_the_display_fits_a_narrow_terminal(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    lines = cli("turtles", "solve", "rulebook").stdout.splitlines()
    assert max(map(len, lines)) <= 30
    assert "4 │ ·  · ▐█▌ ┏━━◆ ▐█▌ ·  · │" in lines


def test_ctrl_c_gives_the_best_so_far_and_ends_the_batch(cli, monkeypatch):
    real = solver.solve
    presses = [signal.SIGINT]

    def press_once(best):
        if presses:
            signal.raise_signal(presses.pop())

    def interrupted(*args, **options):
        return real(*args, **options | {"on_progress": press_once})

    monkeypatch.setattr(solver, "solve", interrupted)
    result = cli("turtles", "solve", LONG, "rulebook", "--json", "--jobs", 1)
    (record,) = records(result)
    assert (result.exit_code, record["status"], record["limit"]) == (3, "unproved", "stopped")
    assert 0 < record["frog"]["lower_bound"] < record["frog"]["cards"]


@pytest.mark.parametrize("compiled", [False, True])
def test_only_a_compile_is_announced(cli, monkeypatch, compiled):
    monkeypatch.setattr(loader, "is_compiled", lambda: compiled)
    assert ("Compiling" in cli("turtles", "solve", ">*", "--json").stderr) is not compiled


def test_a_waiting_terminal_lays_out_the_optimum_once_it_is_proved():
    def shown(report):
        console = make_console()
        with console.capture() as capture:
            console.print(progress_view(report))
        return capture.get()

    report = turtles.solve("name: [bold]Lane\n>.......\n#######*")
    assert "[bold]Lane: 9 cards, or 8 with the frog. Proved" in shown(report)
    assert report.frog.program.main in shown(report)
    assert "So far 9 cards" in shown(replace(report, status=Status.UNPROVED))


def test_solving_with_a_given_function(cli):
    def solve(*options):
        return cli("turtles", "solve", "rulebook", "--function", *options)

    record = json.loads(solve("f l", "--json").stdout)
    assert (record["function"], record["frog"]["function"], record["status"]) == ("FL", "FL", "optimal")
    assert record["frog"]["cards"] == record["frog"]["lower_bound"] > 9 and record["plain"]["cards"] == 14
    assert "9 cards with the function FLFR, 5 in the main row" in solve("FLFR").stdout
    short = solve("FLFR", "--deck", "L=0")
    assert short.exit_code == 1 and "not with this deck and the function FLFR" in short.stdout
    assert [solve(*bad).exit_code for bad in (["FX"], [""], ["F" * 64], ["F", "--no-frog"])] == [2] * 4
