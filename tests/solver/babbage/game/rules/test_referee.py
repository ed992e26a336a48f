"""Each rule of a whole game, on small positions."""

from dataclasses import replace

import pytest

from solver.babbage.game.rules.actions import Debug, Pick, Take, Write
from solver.babbage.game.rules.deal import Deal, DealtRound, Patron, Player, Subroutine
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.scoring import majority_points
from solver.babbage.game.rules.sheets import Stage
from solver.babbage.rules.round import Card, CardKind
from solver.babbage.rules.tiles import Tile
from solver.errors import InputError

NAMES = ["Ada", "Bea", "Cy", "Di"]
HAND = tuple(map(Subroutine, (56, 57, 58, 59, 30, 31), ("near", "double", "sigma", "both", "jam", "echo")))
PATRONS = (
    Patron(60, ("art", "science")),
    Patron(65, ("nature", "politics")),
    Patron(70, ("art", "industry")),
    *(Patron(number, ("industry", "nature")) for number in (10, 11, 12, 13)),
)
SPARE = Patron(45, ("nature", "science"))
COLUMN = tuple(map(Tile.parse, ["+-5", "+-1", "*/3", "=60"]))


def deal(players=2, patrons=PATRONS):
    dealt = patrons[: players + 3]
    rounds = tuple(DealtRound(dealt, COLUMN if number else (), (SPARE,)) for number in range(4))
    return Deal(players=tuple(Player(name, HAND) for name in NAMES[:players]), rounds=rounds)


def picked(players=2, *, round=1, subroutine=30, patrons=PATRONS, **abilities):
    """A game ready for writing, in which each named player has activated these abilities."""
    game = Game.start(deal(players, patrons))
    sheets = tuple(replace(s, ready=Pick("", None, abilities.get(s.name, "").split()).abilities) for s in game.sheets)
    game = replace(game, round=round, sheets=sheets)
    for sheet in sheets:
        game = game.play(Pick(sheet.name, subroutine, sheet.ready))
    return game


def write(game, **chains):
    """The named players finish in the order given, and the others after them with nothing."""
    for name in [*chains, *(name for name in game.waiting_for if name not in chains)]:
        game = game.play(Write(name, chains.get(name, "")))
    return game


def offered(game):
    return sorted(" ".join(take.marks) for take in game.choices)


def take(game, *wanted):
    for marks in wanted:
        [choice] = [choice for choice in game.choices if choice.marks == tuple(marks.split())]
        game = game.play(choice)
    return game


def play_round(game, subroutine, abilities=(), **chains):
    while game.stage is Stage.PICK:
        name = game.waiting_for[0]
        game = game.play(Pick(name, subroutine, abilities) if name == "Ada" else Pick(name, 31))
    return write(game, **chains)


def marks(game):
    return [" ".join(sheet.marks) for sheet in game.sheets]


def points(game):
    return [sheet.points for sheet in game.sheets]


@pytest.mark.parametrize(("players", "patrons"), [(2, 5), (3, 6), (4, 7)])
def test_the_patrons_dealt_depend_on_the_players(players, patrons):
    assert len(picked(players).round_of("Ada").patrons) == patrons
    with pytest.raises(InputError, match=f"have {patrons} patrons, not {patrons - 1}"):
        deal(players, PATRONS[: patrons - 1])


def test_a_table_seats_four_with_six_subroutines_each():
    with pytest.raises(InputError, match="1 to 4 players"):
        Deal(players=tuple(Player(name, HAND) for name in [*NAMES, "Ed"]))
    with pytest.raises(InputError, match="7 subroutines"):
        Player("Ada", (*HAND, Subroutine(1, "private")))


def test_each_round_after_the_first_adds_a_column():
    assert ["".join(picked(round=n).round_of("Ada").grid.columns) for n in (1, 2, 3, 4)] == [
        "AB",
        "ABC",
        "ABCD",
        "ABCDE",
    ]
    with pytest.raises(InputError, match="round 2, Ada, line 2: there is no tile at D1"):
        write(picked(round=2), Ada="C2 + 56, D1 + 61")


def test_the_first_round_starts_from_55_and_the_next_from_the_last_result():
    game = write(picked(), Ada="B2 + 75, A1 + 76")
    assert [step.number for step in game.steps] == [55, 75]
    assert [sheet.number for sheet in game.sheets] == [76, 55]
    assert play_round(game, 30, Ada="A1 + 77").steps[-1].number == 76


def test_the_order_of_finishing_is_the_order_of_the_next_picks():
    assert Game.start(deal(3)).waiting_for == ("Ada", "Bea", "Cy")
    game = write(picked(3), Cy="", Ada="")
    with pytest.raises(InputError, match=r"round 2, Ada: cannot pick now: .* waiting for Cy"):
        game.play(Pick("Ada", 30))
    assert game.play(Pick("Cy", 30)).waiting_for == ("Ada",)


def test_nobody_writes_before_all_have_picked_or_writes_twice():
    with pytest.raises(InputError, match="cannot write now"):
        Game.start(deal()).play(Pick("Ada", 30)).play(Write("Ada", ()))
    with pytest.raises(InputError, match="cannot write now"):
        picked().play(Write("Ada", ())).play(Write("Ada", ()))


def test_lines_resolve_interleaved_in_turn_order():
    game = write(picked(3), Cy="A1 - 54, A1 - 53, A1 - 52", Ada="A1 - 54", Bea="A1 - 54, A1 - 53")
    order = [f"{step.player}{step.line}" for step in game.steps]
    assert order == ["Cy1", "Ada1", "Bea1", "Cy2", "Bea2", "Cy3"]


def test_an_earlier_line_beats_an_earlier_finish_to_a_patron():
    game = write(picked(), Ada="B2 - 35, B2 + 55, A3 + 60", Bea="A3 + 60")
    assert game.waiting_for == ("Bea",)
    assert marks(take(game, "art")) == ["science", "art"]


def test_the_first_picks_the_second_takes_the_other_and_later_players_get_a_point():
    game = write(picked(4), **dict.fromkeys(["Bea", "Ada", "Di", "Cy"], "A3 + 60"))
    assert offered(game) == ["art", "science"]
    game = take(game, "science")
    assert (marks(game), points(game)) == (["art", "science", "", ""], [0, 0, 1, 1])


def test_a_patron_rewards_a_player_once_and_not_for_the_start_number():
    game = take(write(picked(), Ada="A3 + 60, A1 + 61, A1 - 60"), "art")
    assert marks(play_round(game, 30)) == ["art", ""]


def test_a_number_on_two_cards_takes_two_visits_in_the_players_order():
    patrons = (Patron(56, ("art", "science")), *PATRONS)
    game = write(picked(subroutine=56, patrons=patrons), Ada="A1 + 56, A1 - 55, A1 + 56")
    assert offered(game) == ["", "art", "science"]
    assert all(choice.card for choice in game.choices)
    game = take(game, "art")
    assert [step.take.card and step.take.card.kind for step in game.steps] == ["patron", None, "subroutine"]


def test_subroutines_score_2_2_4_and_8_and_the_game_ends_after_four_rounds():
    game, totals = Game.start(deal()), []
    for number in (56, 57, 58, 59):
        game = play_round(game, number, Ada=f"A1 + {number}")
        totals.append(points(game)[0])
    assert totals == [2, 4, 8, 16]
    assert (game.stage, game.winners, game.waiting_for) == (Stage.OVER, ("Ada",), ())


def test_an_unfinished_subroutine_may_be_picked_again_and_a_finished_one_may_not():
    game = play_round(play_round(Game.start(deal()), 56), 56, Ada="A1 + 56")
    assert points(game) == [2, 0]
    for number in (56, 99, None):
        with pytest.raises(InputError, match="round 3, Ada: the pick must be an unfinished subroutine"):
            game.play(Pick("Ada", number))


def test_an_ability_needs_its_finished_card_which_then_leaves_the_game_used_or_not():
    with pytest.raises(InputError, match="near cannot be activated: no subroutine with it"):
        Game.start(deal()).play(Pick("Ada", 56, {"near"}))
    game = play_round(play_round(Game.start(deal()), 56, Ada="A1 + 56"), 30, {"near"})
    with pytest.raises(InputError, match="near cannot be activated: its card has left the game"):
        game.play(Pick("Ada", 30, {"near"}))
    assert play_round(game, 30, Ada="A3 + 61").steps[-1].take.card is None


@pytest.mark.parametrize(("tile", "bonus"), [("A3", 0), ("C1", 1), ("D1", 2), ("E1", 4)])
def test_a_new_column_earns_its_bonus_on_any_card_and_only_on_a_card(tile, bonus):
    game = write(picked(4, round=4), **dict.fromkeys(NAMES[:3], f"{tile} + 60"), Di=f"{tile} - 50")
    assert points(take(game, "art")) == [bonus, bonus, bonus + 1, 0]


@pytest.mark.parametrize(
    ("counts", "shares"),
    [
        ((3, 2, 1, 0), (9, 4, 0, 0)),
        ((1, 0), (9, 0)),
        ((0, 0, 0), (0, 0, 0)),
        ((2, 2, 1), (6, 6, 0)),
        ((2, 2, 2), (4, 4, 4)),
        ((1, 1, 1, 1), (3, 3, 3, 3)),
        ((1, 3, 1), (2, 9, 2)),
        ((3, 1, 1, 1), (9, 1, 1, 1)),
    ],
)
def test_majorities_and_their_ties(counts, shares):
    assert majority_points(counts) == shares


def test_the_total_adds_every_majority_and_a_tie_shares_the_win():
    game = take(write(picked(round=4), Ada="A3 + 60", Bea="A3 + 60"), "art")
    assert (game.scores, game.winners) == ({"Ada": 9, "Bea": 9}, ("Ada", "Bea"))


def test_a_debug_costs_3_and_rewrites_from_the_wrong_line_keeping_its_turn():
    game = write(picked(), Ada="A1 - 54, A1 + 56, A1 + 57", Bea="A1 - 54, A1 + 55, B1 + 65")
    assert (game.stage, game.sheet("Ada").resolved) == (Stage.DEBUG, 1)
    game = take(game.play(Debug("Ada", "A1 + 55, B1 + 65")), "politics")
    assert (marks(game), points(game)) == (["politics", "nature"], [-3, 0])


def test_a_third_debug_is_not_offered():
    game = write(picked(), Ada="A1 + 50")
    game = game.play(Debug("Ada", "A1 + 51")).play(Debug("Ada", "A1 + 52"))
    assert (game.round, points(game), game.sheet("Ada").number) == (2, [-6, 0], 56)
    assert play_round(game, 30, Ada="A1 + 50").round == 3


def test_a_debug_stays_within_the_sheet():
    game = write(picked(), Ada="A1 - 54, A1 - 50")
    with pytest.raises(InputError, match="line 6: the sheet has 5 lines"):
        game.play(Debug("Ada", "A1 - 53, A1 - 52, A1 - 51, A1 - 50, A1 - 49"))


def test_without_a_debug_the_tiles_are_kept_and_the_true_results_count():
    game = write(picked(), Ada="A3 + 61, A3 + 66, A1 + 70").play(Debug("Ada", None))
    game = take(game, "art", "nature")
    assert [step.marked.result for step in game.steps] == [60, 65, 66]
    assert (game.round, points(game)) == (2, [0, 0])


def test_a_line_out_of_range_is_skipped_but_takes_its_turn():
    game = write(picked(), Ada="B3 + 05, A1 - 04, A1 + 05, A3 + 10", Bea="A1 - 54, A1 + 55, A3 + 60")
    game = game.play(Debug("Ada", None))
    assert game.waiting_for == ("Bea",)
    assert [s.marked.result for s in take(game, "art").steps if s.player == "Ada"] == [None, 54, 55, 60]


def test_near_completes_one_patron_from_one_away_if_the_player_chooses():
    game = write(picked(Ada="near"), Ada="A1 - 54, B1 + 64, A3 + 69, A2 + 71")
    assert offered(game) == ["", "nature", "politics"]
    game = take(game, "", "art")
    assert (game.round, marks(game), game.sheet("Ada").number) == (2, ["art", ""], 71)


def test_near_does_not_reach_a_subroutine():
    assert points(write(picked(subroutine=57, Ada="near"), Ada="A1 + 56")) == [0, 0]


def test_near_offers_every_card_in_reach_and_completes_one():
    game = write(picked(subroutine=59, Ada="near"), Ada="A2 + 57, A2 + 59")
    assert {str(choice.card) for choice in game.choices} == {"subroutine 59", "patron 60"}
    assert points(take(game, "art")) == [0, 0]


def test_double_works_once_at_a_patron_of_the_players_choice():
    game = take(write(picked(Ada="double"), Ada="A3 + 60, A3 + 65, A3 + 70"), "art", "nature nature")
    assert offered(game) == ["art", "industry"]


def test_double_works_in_second_place_and_leaves_the_late_point_alone():
    game = write(picked(3, Bea="double", Cy="double"), **dict.fromkeys(NAMES[:3], "A3 + 60"))
    game = take(game, "art", "science science")
    assert (marks(game), points(game)) == (["art", "science science", ""], [0, 0, 1])


def test_sigma_makes_one_move_twice_and_only_the_second_result_counts():
    game = take(write(picked(Ada="sigma"), Ada="A3 + 65 sigma"), "nature")
    assert marks(game) == ["nature", ""]
    with pytest.raises(InputError, match="Ada, line 2: there is no sigma"):
        write(picked(Ada="sigma"), Ada="A1 - 53 sigma, A1 - 51 sigma")
    with pytest.raises(InputError, match="Bea, line 1: there is no sigma"):
        write(picked(Ada="sigma"), Bea="A1 - 53 sigma")


def test_sigma_out_of_range_is_skipped_and_a_debug_frees_it():
    game = write(picked(Ada="sigma"), Ada="B3 - 05 sigma")
    assert game.play(Debug("Ada", None)).sheet("Ada").number == 55
    assert game.play(Debug("Ada", "B2 - 15 sigma")).sheet("Ada").number == 15


@pytest.mark.parametrize(
    ("abilities", "lines"),
    [
        ({"Ada": "extra-lines"}, [7, 5, 5]),
        ({"Ada": "jam"}, [5, 4, 4]),
        ({"Ada": "jam", "Bea": "jam"}, [4, 4, 3]),
        ({"Ada": "jam extra-lines", "Bea": "extra-lines"}, [7, 6, 4]),
    ],
)
def test_extra_lines_and_jam_add_up(abilities, lines):
    game = picked(3, **abilities)
    for name, allowed in zip(NAMES, lines, strict=False):
        game.play(Write(name, "A4 55 " * allowed))
        with pytest.raises(InputError, match=f"{name}, line {allowed + 1}: the sheet has {allowed} lines"):
            game.play(Write(name, "A4 55 " * (allowed + 1)))


def test_both_takes_both_once_and_leaves_a_point_even_to_echo():
    game = take(write(picked(Ada="both", Bea="echo"), Ada="A3 + 60, A3 + 65", Bea="A3 + 60"), "art science")
    assert (points(game), offered(game)) == ([0, 1], ["nature", "politics"])


def test_both_is_no_use_in_second_place():
    assert marks(take(write(picked(Bea="both"), Ada="A3 + 60", Bea="A3 + 60"), "art")) == ["art", "science"]


def test_both_with_double_doubles_one_of_the_two():
    game = write(picked(Ada="both double"), Ada="A3 + 60")
    singles = ["art", "science", "art science"]
    assert offered(game) == sorted([*singles, "art art", "science science", "art art science", "art science science"])


def test_echo_may_repeat_the_first_players_influence_once_and_the_third_still_gets_a_point():
    game = take(write(picked(3, Bea="echo", Cy="echo"), **dict.fromkeys(NAMES[:3], "A3 + 60, A3 + 65")), "art")
    assert offered(game) == ["art", "science"]
    game = take(game, "art", "nature")
    assert (marks(game), points(game)) == (["art nature", "art politics", ""], [0, 0, 2])


def test_near_echo_and_double_combine_on_one_line():
    game = take(write(picked(Bea="near echo double"), Ada="A3 + 60", Bea="A1 + 56, A3 + 61"), "art", "art art")
    assert game.steps[-1].take.abilities == {"near", "echo", "double"}


def test_sigma_and_near_combine_on_one_line():
    assert marks(take(write(picked(Ada="near sigma"), Ada="A2 + 59 sigma"), "art")) == ["art", ""]


def test_a_private_patron_gives_its_owner_each_influence_once_for_one_round():
    chain = "B1 - 45, A4 swap 54, A4 swap 45, A4 swap 54, A4 swap 45"
    game = take(write(picked(Ada="private"), Bea="B1 - 45", Ada=chain), "science")
    assert (marks(game), points(game)) == (["science nature", ""], [0, 0])
    assert marks(play_round(game, 30, Ada="A4 swap 54, A4 swap 45")) == marks(game)


def test_a_private_patron_takes_near_and_double_but_not_both_or_echo():
    game = write(picked(Ada="private near double both echo"), Ada="B1 - 45, A1 + 46")
    assert offered(game) == ["nature", "nature nature", "science", "science science"]
    assert offered(take(game, "nature")) == ["", "science", "science science"]


def test_private_needs_a_patron_to_draw_and_a_draw_needs_private():
    with pytest.raises(InputError, match="Bea: private needs the patron that was drawn"):
        picked(Ada="private", Bea="private")
    with pytest.raises(InputError, match="only by activating private"):
        Game.start(deal()).play(Pick("Ada", 30, drawn=SPARE))


def test_a_take_that_is_not_on_offer_is_refused():
    game = write(picked(), Ada="A3 + 60")
    for card, taken in [(None, ()), (Card(CardKind.PATRON, 60), ("art", "science"))]:
        with pytest.raises(InputError, match="round 1, Ada, line 1: that is not among the choices"):
            game.play(Take("Ada", card, taken))
