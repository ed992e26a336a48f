"""What the check says about small tables, and the hints that follow from it."""

import random

import pytest

from solver.errors import RefereeError
from solver.limits import NEVER, Budget, Deadline
from solver.turtles.notation.reader import read_board
from solver.turtles.rules.program import Program
from solver.turtles.rules.settings import DEFAULT_RULES, EVERY_TABLE
from solver.turtles.table.check import check_layout
from solver.turtles.table.game import Mode, TableGame
from solver.turtles.table.layouts import standard_layout
from solver.turtles.table.planning import Coach, TableHint, is_lost
from solver.turtles.table.schedule import Leg, schedule

IN_THE_WAY = "1> 2> 2* 1*"
HEAD_ON = "2* 1> 2< 1*"
LAY_BY = """
    2* 1> .  2< 1*
    #  #  .  #  #
"""
HELPING_PUSH = """
    #  2v 2*
    1> C  1*
    #  .  #
"""
HELPING_SHOT = """
    1> C  I  .  2<
    #  1* #  #  2*
"""
JEWEL_STOPS_CRATE = """
    1> C  2* 2<
    #  1* #  #
"""
ONE_CRATE_FOR_TWO = """
    #  2v #  #
    1> C  .  2*
    #  .  #  #
    #  1* #  #
"""
PUSH_SHUTS_THE_DOOR = """
    #  #  2v
    1> C  .
    #  1* 2*
"""


def checked(picture, mode="one-card", rules=DEFAULT_RULES):
    layout = read_board(picture) if isinstance(picture, str) else picture
    check = check_layout(layout, mode, rules, NEVER)
    assert TableGame.start(layout, mode=mode, rules=rules).replay(check.schedule).over == check.solvable
    return check


def said(check):
    return [fact.sentence(check.layout) for fact in check.facts]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(
    ("picture", "sentences"),
    [
        (IN_THE_WAY, ["Dot must wait for Pi."]),
        (JEWEL_STOPS_CRATE, ["Dot must wait for Pi."]),
        (
            HELPING_PUSH,
            [
                "Dot cannot get home alone, and must wait for help from Pi.",
                "A shortest route for Pi, LF, would strand Dot.",
            ],
        ),
        (
            HELPING_SHOT,
            [
                "Dot cannot get home alone, and must wait for help from Pi.",
                "A shortest route for Pi, LF, would strand Dot.",
            ],
        ),
    ],
)
def test_it_says_who_waits(picture, sentences, mode):
    check = checked(picture, mode)
    assert (check.solvable, said(check)) == (True, sentences)


def test_a_turtle_whose_only_route_shuts_another_in_must_wait():
    check = checked(PUSH_SHUTS_THE_DOOR, "program")
    assert said(check) == ["Dot must wait for Pi.", "A shortest route for Dot, FRF, would strand Pi."]
    assert [turn.turtle.label for turn in check.schedule if turn.program] == ["Pi", "Dot"]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(
    ("picture", "sentences"),
    [
        (HEAD_ON, ["Dot and Pi cannot get out of each other's way."]),
        (
            "1>#1*/###/2>.2*",
            ["Stone walls cut Dot off from the jewel.", "Take away the stone wall at B3 and everyone can get home."],
        ),
        (
            "1>C1*/###/2>.2*",
            [
                "Dot cannot get to the jewel, whatever anyone does.",
                "Take away the crate at B3 and everyone can get home.",
            ],
        ),
        (
            ONE_CRATE_FOR_TWO,
            ["Dot and Pi cannot both get home.", "Take away the crate at B3 and everyone can get home."],
        ),
    ],
)
def test_it_says_why_not(picture, sentences, mode):
    check = checked(picture, mode)
    assert (check.solvable, said(check)) == (False, sentences)


@pytest.mark.parametrize("mode", Mode)
def test_stepping_aside_needs_turns_that_stop_on_the_way(mode):
    check = checked(LAY_BY, mode)
    assert check.solvable is not mode.whole_trips
    assert [fact.kind for fact in check.facts][:2] == (["jam", "other-mode"] if mode.whole_trips else ["make-way"])


def test_a_jam_is_proved_while_others_roam_among_crates():
    picture = "2*1>..2<1*#./#######./3>......./..C...C./......../..C..C../......../4>..3*.4*.."
    check = check_layout(read_board(picture), "one-card", DEFAULT_RULES, NEVER.part(steps=20_000))
    assert said(check)[0] == "Dot and Pi cannot get out of each other's way."


def test_a_limit_gives_no_schedule_and_no_facts():
    record = check_layout(read_board(LAY_BY), "one-card", DEFAULT_RULES, Deadline(Budget(seconds=1e-9))).to_json()
    assert (record["status"], record["schedule"], record["facts"], record["limit"]) == ("unknown", None, [], "time")


@pytest.mark.parametrize(("mode", "turns"), [("one-card", 28), ("three-cards", 12), ("program", 4)])
def test_nobody_passes_in_the_standard_game(mode, turns):
    check = checked(standard_layout(4), mode)
    assert (len(check.schedule), check.facts) == (turns, ())


@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_three_card_turns_spread_a_row_of_lasers(rules):
    assert checked("1>IIII1*/2>IIII2*", "three-cards", rules).solvable


def test_the_referee_rejects_legs_that_do_not_get_everyone_home():
    with pytest.raises(RefereeError):
        schedule(TableGame.start(read_board(IN_THE_WAY)), [Leg(1, Program("F"))])


@pytest.mark.parametrize("mode", Mode)
def test_hints_end_the_game_from_wherever_the_players_have_got_to(random_layout, mode):
    rng, coach, ended = random.Random(mode.value), Coach(), 0
    for _ in range(15):
        layout = random_layout(rng, 5, 5, 3, stone=3, ice=3, crates=2)
        game = TableGame.start(layout, mode=mode, rules=rng.choice(EVERY_TABLE))
        for _ in range(rng.randrange(8)):
            cards = "".join(rng.choices("FFLR", k=1 if mode is Mode.ONE_CARD else 3))
            game = game if game.over else game.play(Program(cards))
        if is_lost(game):
            assert coach.hint(game) == TableHint(False)
            continue
        while turn := coach.hint(game).turn:
            game = game.replay([turn])
        assert game.over
        ended += 1
    assert ended >= 5


def test_a_hint_in_frog_mode_uses_the_frog():
    game = TableGame.start(read_board("1>......./......../.......1*"), mode="frog")
    assert Coach().hint(game).turn.program.function
