import json
import os
import re
import select
import subprocess
import sys
from pathlib import Path

import pytest

from frogmill import InputError, babbage
from frogmill.cli.babbage import prompts as game_prompts

EXAMPLES = Path(__file__).parents[4] / "docs/examples"
FINISHED, IN_PROGRESS, SOLO = (EXAMPLES / f"{name}.txt" for name in ("finished-game", "game-in-progress", "solo-deal"))
PATRONS = "patrons: 60 art/science, 65 nature/politics, 10 art/industry, 11 art/nature, 12 art/politics"
DEAL = f"player Ada: 56 sigma, 99 near\nplayer Bea (gentle): 01 jam\nround 1\n{PATRONS}\n" + "".join(
    f"round {number}\ncolumn: +-3 +-4 +-6 +-7\n{PATRONS}\n" for number in (2, 3, 4)
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("deal.txt").write_text(DEAL)


def play(cli, *args, typed=()):
    result = cli("babbage", "play", *args, stdin="".join(f"{line}\n" for line in typed))
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


def saved(name="babbage-game.txt"):
    return babbage.load_game(name)


def test_score_explains_each_line_and_the_majorities(cli):
    screen = " ".join(cli("babbage", "score", FINISHED).stdout.split())
    assert "2 Charles 15 D3 / 03 subroutine 03 +4 subroutine +2 column D" in screen
    assert "wrong: 73 −25 gives 48, not 47; −3 debug" in screen
    assert "Majority in politics 2 marks 6 2 marks 6" in screen
    assert screen.endswith("Charles wins with 72 points.")


def test_score_goes_on_past_a_bad_file_and_scores_a_game_in_progress(cli):
    bad = FINISHED.read_text().replace("B2 - 25", "C2 - 25")
    result = cli("babbage", "score", FINISHED, "-", IN_PROGRESS, "--json", stdin=bad)
    done, error, going = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 2
    assert (done["winners"], [player["score"] for player in done["players"]]) == (["Charles"], [42, 72])
    assert error["error"].startswith("standard input, line 13: round 1, Charles, line 2:")
    assert (going["over"], going["stage"], going["waiting_for"]) == (False, "write", ["Charles", "Ada"])


def test_plan_advises_everyone_whose_turn_it_is(cli):
    records = [json.loads(line) for line in cli("babbage", "plan", IN_PROGRESS, "--json").stdout.splitlines()]
    assert [(r["player"], r["action"], r["status"]) for r in records] == [
        (n, "write", "advice") for n in ("Charles", "Ada")
    ]
    screen = cli("babbage", "plan", IN_PROGRESS, "--player", "ada").stdout
    assert "Advice for Ada in round 2" in screen
    assert "not a proof" in screen


def test_plan_proves_a_solo_deal_or_says_that_it_has_not(cli):
    proved = cli("babbage", "plan", "deal.txt", "--solo", "--player", "Bea")
    assert (proved.exit_code, proved.stdout.splitlines()[-1]) == (0, "Proved best: no plan scores more.")
    cut = cli("babbage", "plan", SOLO, "--time-limit", "0.000001", "--json")
    assert (cut.exit_code, json.loads(cut.stdout)["status"]) == (3, "unproved")


@pytest.mark.parametrize("args", [[FINISHED], [IN_PROGRESS, "--solo"], [IN_PROGRESS, "--player", "Eve"], ["none.txt"]])
def test_plan_refuses_what_it_cannot_advise_on(cli, args):
    result = cli("babbage", "plan", *args, "--json")
    assert (result.exit_code, "error" in json.loads(result.stdout)) == (2, True)


def test_play_forgives_bad_answers_and_saves_the_round(cli):
    typed = ["57", "[bold]", "56", "C1 + 58", "what", "A3 + 60", "undo", "a1+56", "score", "done", "quit"]
    screen = play(cli, "deal.txt", typed=typed)
    assert "must be an unfinished subroutine" in screen
    assert "line 1: there is no tile at C1" in screen
    assert screen.endswith("To go on from round 2: frogmill babbage play babbage-game.txt")
    assert (saved().round, saved().sheet("Ada").points) == (2, 2)
    assert Path("deal.txt").read_text() == DEAL


def test_a_resumed_game_is_the_same_as_one_played_through(cli):
    first, rest = ["56", "A1 + 56", ""], ["99", "sigma", "A2 + 60 sigma", "", *["1"] * 2, "99", "", "99", ""]
    play(cli, "deal.txt", "--save", "whole.txt", typed=first + rest)
    play(cli, "deal.txt", "--save", "parts.txt", typed=first)
    assert "wins with" in play(cli, "parts.txt", typed=rest)
    assert saved("parts.txt").over
    assert Path("parts.txt").read_text() == Path("whole.txt").read_text()
    assert not Path("babbage-game.txt").exists()


@pytest.mark.parametrize(("answers", "points", "number"), [(["yes", "A1 + 56", ""], -1, 56), (["no"], 0, 54)])
def test_a_wrong_sum_may_be_debugged(cli, answers, points, number):
    screen = play(cli, "deal.txt", typed=["56", "A1 - 56", "", "maybe", *answers])
    assert "Line 1 is wrong: 55 −1 gives 54, not 56." in screen
    assert (saved().sheet("Ada").points, saved().sheet("Ada").number) == (points, number)


@pytest.mark.parametrize(("seconds", "order", "number"), [(1, (0, 1), 57), (35, (1, 0), 57), (70, (1, 0), 56)])
def test_with_the_timer_the_clock_gives_the_order_and_ends_the_writing(cli, monkeypatch, seconds, order, number):
    ticks = iter([0, 0, *range(seconds, 100 * seconds, seconds)])  # each line takes so many seconds
    monkeypatch.setattr(game_prompts, "monotonic", lambda: next(ticks))
    play(cli, "deal.txt", "--timer", typed=["56", "A1 + 56", "A1 + 57", ""])
    assert (saved().order, saved().sheet("Ada").number, saved().deal.timer) == (order, number, True)


def test_play_never_overwrites_another_game(cli):
    play(cli, "--seed", 1)
    first = Path("babbage-game.txt").read_text()
    assert "babbage-game-2.txt" in play(cli, "--seed", 2, "--name", "Charles", "--against", "planner, gentle")
    assert [player.name for player in saved("babbage-game-2.txt").deal.players] == ["Charles", "Mary", "Michael"]
    assert cli("babbage", "play", "--seed", 2, "--save", "babbage-game.txt").exit_code == 2
    assert Path("babbage-game.txt").read_text() == first


def test_a_save_replaces_only_an_earlier_save_of_the_same_game():
    game = babbage.load_game(FINISHED)
    babbage.save_game(game.undo(), "game.txt")
    babbage.save_game(game, "game.txt")
    with pytest.raises(InputError, match="other than an earlier save"):
        babbage.save_game(game.undo(), "game.txt")
    Path("game.txt").write_text("# my notes\n" + babbage.game_text(game))
    with pytest.raises(InputError, match="other than an earlier save"):
        babbage.save_game(game, "game.txt")
    babbage.save_game(game.deal, "game.txt", force=True)
    assert not saved("game.txt").history


@pytest.mark.parametrize(
    "args",
    [
        ["-"],
        [IN_PROGRESS],
        ["deal.txt", "--seed", 1],
        ["--against", "clever"],
        ["--against", "gentle " * 4],
        ["--name", "a: b"],
        ["--save", "no/such/folder.txt"],
    ],
)
def test_bad_options_for_play_are_refused(cli, args):
    assert cli("babbage", "play", *args).exit_code == 2
    assert os.listdir() == ["deal.txt"]  # noqa: PTH208


def test_a_deal_with_private_needs_patrons_to_draw(cli):
    Path("deal.txt").write_text(DEAL.replace("jam", "private"))
    assert "round 2 needs a patron under spares" in cli("babbage", "play", "deal.txt").stderr


def test_computers_play_a_whole_game_that_replays_from_its_file():
    game = babbage.play_computers(babbage.Game.start(babbage.deal(2, seed=3).against("planner", "gentle")))
    assert game.winners == ("Ada",)
    assert babbage.read_game(babbage.game_text(game)) == game


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals of this kind")
def test_following_the_hints_in_a_real_terminal_beats_the_gentle_player():
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "frogmill", "babbage", "play", "--seed=4"]
    environment = os.environ | {"TERM": "xterm-256color", "PYTHONPATH": str(EXAMPLES.parents[1])}
    game = subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment)

    def answer_to(typed):
        os.write(keyboard, typed.encode())
        data, screen = b"", ""
        while not re.search(r"> $|wins with \d+ points", screen):
            assert select.select([keyboard], [], [], 60)[0], screen
            data += os.read(keyboard, 65536)
            screen = re.sub(r"\x1b\[[0-9;]*m", "", data.decode(errors="replace"))
        return screen

    def hinted(prompt):
        if prompt.endswith(("activate> ", "choice> ")):
            return "all" if prompt.endswith("activate> ") else "1"
        if prompt.endswith("subroutine> "):
            return re.search(r"picks subroutine (\d+)", answer_to("hint\n"))[1]
        if "line 1 from" in prompt:
            return ", ".join(re.findall(r"[A-E][1-4] \S+ \d\d", answer_to("hint\n")))
        return "done"

    try:
        screen = answer_to("")
        while "wins with" not in screen:
            screen = answer_to(hinted(screen.splitlines()[-1]) + "\n")
        assert game.wait(60) == 0
        assert f"Ada wins with {saved().scores['Ada']} points" in screen
    finally:
        game.kill()
        os.close(keyboard)
        os.close(terminal)


def test_a_dealt_file_is_played_to_the_end_and_left_as_it_is(cli):
    assert cli("babbage", "grid", "--deal", 3, "--seed", 7, "-o", "dealt.txt").exit_code == 0
    dealt = Path("dealt.txt").read_text()
    assert "Ada, Charles and Mary share the keyboard" in play(cli, "dealt.txt", "--save", "shared.txt")
    pick = babbage.load_game("dealt.txt").deal.players[0].subroutines[0].number
    screen = play(cli, "--against", "gentle", "best-chain", "dealt.txt", typed=[pick, "done"] * 4)
    assert "share the keyboard" not in screen
    assert (saved().over, saved().scores["Ada"]) == (True, 0)
    assert Path("dealt.txt").read_text() == dealt


def test_score_and_plan_show_the_tiles_that_they_assumed(cli):
    cli("babbage", "box", "--lines", 6, "--column", "A: +-1 +-2 +-7 copy")
    assert cli("babbage", "score", "deal.txt").stdout.startswith("A round has 6 lines.\nColumn A: ±1  ±2  ±7  copy\n")
    assert "±7" in cli("babbage", "plan", "deal.txt").stdout
