"""Each rule of the table, and the invariants of random games."""

import random

import pytest
from hypothesis import given, strategies as st

from solver.errors import InputError
from solver.turtles.notation.cards import read_program
from solver.turtles.notation.reader import read_board
from solver.turtles.rules.board import Heading, Layout, Pose, Turtle
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import Event
from solver.turtles.rules.settings import BOX_DECK, EVERY_TABLE, Rules
from solver.turtles.table.game import Mode, TableGame, Turn
from solver.turtles.table.layouts import standard_layout

DOT, PI, BEEP, PANGLE = Turtle
LANES = "1>...1*/2>...2*/3>3*..."


def played(board, *turns, mode="one-card", **settings):
    """A game after some turns, with `-` for a pass and a space between the main and function rows."""
    game = TableGame.start(read_board(board), mode=mode, **settings)
    for turn in turns:
        game = game.pass_turn() if turn == "-" else game.play(read_program(*turn.split()))
    return game


def cells(game):
    return [pose and pose.cell for pose in game.position.poses]


def event(game):
    return game.last.run.steps[-1].event


def test_the_standard_set_up_faces_clockwise_from_the_corners():
    assert standard_layout(4) == read_board(
        "2>......3v/......../......../...2*3*.../...1*4*.../......../......../1^......4<"
    )


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_each_jewel_is_in_the_centre_cell_nearest_its_turtle(players):
    layout = standard_layout(players)
    assert [player.turtle for player in layout.players] == list(Turtle)[:players]
    for _, ((row, column), _), jewel in layout.players:
        assert {row, column} <= {0, 7}
        assert jewel == (3 + row // 7, 3 + column // 7)


@pytest.mark.parametrize("players", [0, 5])
def test_a_table_seats_one_to_four(players):
    with pytest.raises(InputError, match="1 to 4 players"):
        standard_layout(players)


def test_a_layout_without_turtles_is_refused():
    with pytest.raises(InputError, match="one to four turtles"):
        TableGame.start(Layout(players=()))


def test_play_goes_round_from_the_youngest():
    order = [played(LANES, *"LLL"[:turns], first=PI).to_play for turns in range(4)]
    assert order == [PI, BEEP, DOT, PI]
    with pytest.raises(InputError, match="Pangle is not on this board"):
        played(LANES, first=PANGLE)


@pytest.mark.parametrize("mode", Mode)
def test_a_player_may_pass(mode):
    game = played(LANES, "-", mode=mode)
    assert (game.to_play, game.position) == (PI, played(LANES).position)


def test_turtles_block_each_other():
    game = played("1>2^1*2*", "F")
    assert (event(game), cells(game), game.to_play) == (Event.BUMPED, [(0, 0), (0, 1)], PI)


def test_under_bump_bug_a_blocked_turn_is_taken_back():
    game = played("1>.2^1*2*", "FFL", mode="three-cards", rules=Rules(bump="bug"))
    assert (game.last.stands, cells(game), game.to_play) == (False, [(0, 0), (0, 2)], DOT)


@pytest.mark.parametrize("board", ["1>C2^1*2*", "1>C2*1*2^", "1>C1*2*2^"])
def test_a_crate_goes_onto_no_turtle_or_jewel(board):
    assert event(played(board, "F")) is Event.BUMPED


@pytest.mark.parametrize("board", ["1>2^I1*2*", "1>2*I1*2^"])
def test_turtles_and_jewels_stop_the_beam(board):
    assert event(played(board, "Z")) is Event.MISSED


def test_ice_is_shared():
    assert cells(played("1>I2</1*.2*", "Z", "F")) == [(0, 0), (0, 1)]


def test_crates_are_shared():
    assert played("1>C.2<./1*...2*", "F", "F").position.crates == {(0, 2)}
    assert played("1>C..2</1*...2*", "F", "F", "R", "-", "F", "F").position.crates == {(0, 1)}


def test_another_colours_jewel_is_walked_over_and_wins_nothing():
    game = played("1>2*1*2^", "F")
    assert (event(game), cells(game), game.home) == (Event.MOVED, [(0, 1), (0, 3)], ())


def test_a_turtle_on_a_jewel_keeps_its_owner_off():
    assert event(played("1>2*2<1*", "F", "F")) is Event.BUMPED


def test_a_turtle_leaves_with_its_jewel():
    game = played("1>1*C2<2*", "F", "F")
    assert (game.home, game.position.crates, game.over) == ((DOT,), {(0, 1)}, False)


def test_a_finished_player_is_skipped():
    assert played(LANES, "F", "F", "F", "F", "F").to_play is DOT


def test_the_game_ends_when_all_are_home():
    game = played("1>1*/2>2*", "F", "F")
    assert (game.over, game.home, game.to_play) == (True, (DOT, PI), None)
    with pytest.raises(InputError, match="the game is over"):
        game.pass_turn()


@pytest.mark.parametrize(
    ("mode", "cards", "cause"),
    [
        ("one-card", "FF", "one card, not 2"),
        ("one-card", "X", "only played in frog mode"),
        ("three-cards", "FF", "three cards, unless fewer reach the jewel"),
        ("three-cards", "FFFF", "three cards, not 4"),
        ("three-cards", "ZFZ", "only one of a turn's three cards may be a laser"),
        ("program", "XX FF", "only played in frog mode"),
        ("four-cards", "F", "the mode must be one of one-card, three-cards, program, frog"),
    ],
)
def test_a_turn_holds_what_its_mode_allows(mode, cards, cause):
    with pytest.raises(InputError, match=cause):
        played(LANES, cards, mode=mode)


def test_a_turn_needs_a_card():
    with pytest.raises(InputError, match="needs a card"):
        played(LANES).play(Program(""))


@pytest.mark.parametrize("cards", ["F", "FL", "FLL"])
def test_three_cards_may_be_fewer_when_the_jewel_is_reached(cards):
    assert played("1>1*/2>2*", cards, mode="three-cards").home == (DOT,)


def test_a_program_may_hold_any_number_of_lasers():
    assert played("1>II1*", "ZZFFF", mode="program").over


@pytest.mark.parametrize("mode", ["program", "frog"])
def test_a_program_that_misses_is_taken_back_and_its_player_tries_again(mode):
    start = played("1>IC..1*/2>....2*", mode=mode)
    game = start.play(Program("ZFF"))
    assert (game, game.last.stands, game.to_play) == (start, False, DOT)
    assert game.last.run.steps[-1].state.crates == {(0, 3)}


def test_frog_mode_has_a_function_row():
    assert played(LANES, "XX FFF", mode="frog").home == (DOT,)


def test_a_deck_limits_each_turn():
    assert played("1>1*", "LLLLLLLLF", mode="program", rules=Rules(deck=BOX_DECK)).over
    with pytest.raises(InputError, match="needs 1 more laser card than the deck has"):
        played("1>1*", "ZZZZZZF", mode="program", rules=Rules(deck=BOX_DECK))


def test_bug_takes_back_ice_and_crates():
    start = played("1>IC..1*/2>....2*", mode="three-cards")
    game = start.play(Program("ZFF"))
    assert (game.position.ice, game.position.crates, game.may_call_bug) == (set(), {(0, 3)}, DOT)
    assert game.bug() == start


def test_bug_brings_a_turtle_back_from_its_jewel():
    assert played("1>1*", "F").bug().position.poses == (Pose((0, 0), Heading.RIGHT),)


@pytest.mark.parametrize("act", ["L", "-"])
def test_bug_lasts_until_the_next_player_acts(act):
    game = played(LANES, "F", act)
    assert game.may_call_bug is PI
    assert cells(game.bug())[0] == (0, 1)
    with pytest.raises(InputError, match="no turn"):
        game.bug().bug()


def test_a_missed_program_also_ends_the_time_for_bug():
    assert played(LANES, "FFFF", "F", mode="program").may_call_bug is None


def test_a_replay_names_the_turn_that_is_out_of_order():
    with pytest.raises(InputError, match="turn 2: it is Pi's turn, not Beep's"):
        played(LANES).replay([Turn(DOT), Turn(BEEP)])


def random_cards(rng, mode):
    count = {Mode.ONE_CARD: 1, Mode.THREE_CARDS: 3}.get(mode) or rng.randint(1, 12)
    first = rng.choice("FLRZ")
    rest = "".join(rng.choices("FFFLR" + "Z" * mode.whole_trips + "X" * (mode is Mode.FROG), k=count - 1))
    return Program(first + rest, "FZR" * (mode is Mode.FROG))


@given(seed=st.integers(0), mode=st.sampled_from(Mode), rules=st.sampled_from(EVERY_TABLE), players=st.integers(1, 4))
def test_random_games_keep_the_invariants(random_layout, seed, mode, rules, players):
    rng = random.Random(seed)
    layout = random_layout(rng, 4, 4, players, stone=1, ice=2, crates=2)
    start = game = TableGame.start(layout, mode=mode, rules=rules)
    record = []
    while len(record) < 40 and not game.over:
        before, game = game, game.pass_turn() if rng.random() < 0.1 else game.play(random_cards(rng, mode))
        record.append(game.last.turn)
        poses, ice, crates = game.position
        solid = [*(pose.cell for pose in poses if pose), *ice, *crates, *layout.stone]
        assert len(set(solid)) == len(solid)
        assert all(map(layout.contains, solid))
        assert len(crates) == len(layout.crates)
        assert ice <= before.position.ice
        assert not crates & {layout.players[seat].jewel for seat in game.position.seats}
        assert all(pose == before.position.poses[seat] for seat, pose in enumerate(poses) if seat != before.seat)
        assert game.to_play not in game.home
        assert (game.bug() if game.last.stands else game) == before
    assert start.replay(record) == game
