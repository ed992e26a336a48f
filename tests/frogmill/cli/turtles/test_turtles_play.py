import os
import re
import select
import subprocess
import sys

import pytest

LANES = "1>.1*/2>I2*"


def play(cli, *args, typed):
    result = cli("turtles", "play", *args, stdin="".join(f"{line}\n" for line in typed))
    assert result.exit_code == 0
    return result.stdout


@pytest.mark.parametrize(
    ("mode", "typed"),
    [
        ("one-card", ["forward", "z", "F", "ｆ", "f"]),
        ("three-cards", ["FF", "laser, forward, forward"]),
        ("program", ["F", "FF", "ZFF"]),
        ("frog", ["XX", "F", "ZX", "FF"]),
    ],
)
def test_a_game_is_played_to_the_end_with_sounds(cli, mode, typed):
    screen = play(cli, LANES, "--mode", mode, typed=typed)
    assert all(sound in screen for sound in ("Dot!", "Pi!", "Zap!"))
    assert screen.endswith("Everyone wins! Well done, Dot and Pi.\n")


def test_a_mistyped_turn_is_explained_and_costs_nothing(cli):
    screen = play(cli, LANES, typed=["FF", "jump\x1b[2J[red]", "bug", "quit"])
    assert "A turn is one card, not 2." in screen
    assert "is not made of cards" in screen
    assert "no turn" in screen
    assert "\x1b" not in screen
    assert screen.count("Dot> ") == 4


def test_bug_gives_the_turn_back(cli):
    screen = play(cli, LANES, "--first", "Pi", typed=["F", "Bug!", "pass"])
    assert re.findall(r"(\w+)> ", screen) == ["Pi", "Dot", "Pi", "Dot"]
    assert "Bonk!" in screen
    assert screen.endswith("Goodbye!\n")


def test_a_turtle_can_stand_on_a_puddle_or_another_jewel(cli):
    assert "Dot moves to C1." in play(cli, "1>~2*1*2<", typed=["F", "pass", "F", "board"])


def test_a_move_that_strands_someone_is_noticed(cli):
    screen = play(cli, "#2v2*/1>C1*/#.#", "--mode", "program", typed=["hint", "pass", "LF", "hint", "restart"])
    assert "Hint: pass" in screen
    assert "Uh-oh" in screen
    assert "from here. Type bug." in screen


def test_a_program_is_hinted_a_little_at_a_time(cli):
    screen = play(cli, ">....*", "--mode", "program", typed=["hint", "hint", "FFFFF"])
    assert "5 cards will do it. Begin with FFF." in screen
    assert "Hint: play FFFFF." in screen
    assert screen.endswith("Dot wins!\n")


def test_a_game_that_cannot_end_is_not_begun(cli):
    result = cli("turtles", "play", "2*1>2<1*")
    assert result.exit_code == 1
    assert "cannot get out of each other's way" in result.stderr


@pytest.mark.parametrize("args", [[LANES, "--players", 2], ["-"], ["--first", "beep"], ["--players", 5], ["1>."]])
def test_bad_options_are_refused(cli, args):
    assert cli("turtles", "play", *args).exit_code == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals of this kind")
def test_following_the_hints_in_a_real_terminal_gets_four_turtles_home():
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "frogmill", "turtles", "play", "--players=4", "--mode=three-cards", "--pace=0"]
    environment = os.environ | {"TERM": "xterm-256color"}
    game = subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment)

    def answer_to(typed):
        os.write(keyboard, typed.encode())
        screen = b""
        while not (screen.endswith(b"> ") or b"Well done" in screen):
            assert select.select([keyboard], [], [], 60)[0], screen
            screen += os.read(keyboard, 65536)
        return screen.decode(errors="replace")

    try:
        assert "\x1b[" in answer_to("")
        answer_to("LFF\n")
        assert "taken back" in answer_to("bug\n")
        screens = [answer_to(re.search(r"Hint: play (\w+)", answer_to("hint\n"))[1] + "\n") for _ in range(12)]
        assert "Everyone wins!" in screens[-1]
        assert game.wait(60) == 0
    finally:
        game.kill()
        os.close(keyboard)
        os.close(terminal)
