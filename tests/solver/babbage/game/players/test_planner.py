import itertools
import math
from dataclasses import replace
from pathlib import Path

import pytest

from solver.babbage.game.file.reader import read_game
from solver.babbage.game.players.lookahead import MARKS_A_ROUND, expected_majority
from solver.babbage.game.players.planner import advise, choose
from solver.babbage.game.rules.actions import Debug, Pick, Write
from solver.babbage.game.rules.deal import Computer
from solver.babbage.game.rules.scoring import majority_points
from solver.babbage.search.outcomes import best_chain
from solver.errors import InputError

FINISHED = (Path(__file__).parents[5] / "docs/examples/finished-game.txt").read_text(encoding="utf-8")
LAST_ROUND = """
lines: 2
player Ada: 01 near
player Bea: 02 near
round 1
patrons: 90 a/s, 91 a/s, 92 a/s, 93 a/s, 94 a/s
"""


def last_round(patrons, ada="", bea=""):
    """Round 4, two lines from 55, with these marks held and nothing else to play for."""
    game = read_game(LAST_ROUND)
    dealt = read_game(LAST_ROUND.replace("90 a/s, 91 a/s", patrons)).deal.rounds[0]
    column = (game.deal.box.grid["B3"],) * 4
    deal = replace(game.deal, rounds=(dealt, *[replace(dealt, column=column)] * 3))
    sheets = tuple(replace(s, marks=tuple(m.split())) for s, m in zip(game.sheets, (ada, bea), strict=True))
    return replace(game, deal=deal, round=4, sheets=sheets).play(Pick("Ada", 1)).play(Pick("Bea", 2))


def before(text):
    return read_game(FINISHED[: FINISHED.index(text)])


def test_the_influence_taken_is_the_one_that_turns_a_majority():
    for close, safe in [("art", "science"), ("science", "art")]:
        game = last_round("60 a/s, 91 a/s", ada=f"{close} {safe} {safe} {safe}", bea=close)
        game = game.play(Write("Ada", "A3 + 60")).play(Write("Bea", ()))
        assert advise(game).action.marks == (close,)


def test_the_chain_goes_for_the_patron_whose_influence_matters():
    for held, wanted in [("art science", 33), ("nature politics", 77)]:
        game = last_round("77 a/s, 33 n/p", ada=f"{held} " * 4)
        assert [each.line.completes.number for each in advise(game, "Ada").lines if each.line.completes] == [wanted]


def test_a_player_who_has_finished_is_ahead_in_the_race():
    game = last_round("60 a/s, 65 n/p")
    chances = [sum(line.first for line in advise(g, "Ada").lines) for g in (game, game.play(Write("Bea", ())))]
    assert chances[1] < chances[0]


def test_advice_does_not_depend_on_what_the_player_cannot_see():
    whole = read_game(FINISHED).deal
    picking = before("Ada picks 30")
    other_cards = replace(whole, rounds=(whole.rounds[0], *whole.rounds[:0:-1]), seed=5)
    assert advise(replace(picking, deal=whole)) == advise(replace(picking, deal=other_cards))
    writing = before("Charles writes A3")
    chains = ["", "A3 + 14, C3 * 42, A2 - 40", "A1 - 08, B1 + 18"]
    assert len({advise(writing.play(Write("Charles", chain))) for chain in chains}) == 1
    assert advise(replace(writing, deal=whole), "Ada") == advise(writing, "Ada")


def test_a_view_holds_nothing_hidden():
    game = replace(before("Ada writes C1"), deal=replace(read_game(FINISHED).deal, seed=5))
    view = game.seen_by("Ada")
    assert (len(view.deal.rounds), view.deal.seed, view.sheet("Charles").lines, view.history) == (2, None, (), ())
    assert len(before("Ada picks 30").seen_by("Ada").deal.rounds) == 1


def test_a_debug_is_advised_only_when_it_pays():
    def after_a_slip(patrons):
        return last_round(patrons).play(Write("Ada", "A1 + 57")).play(Write("Bea", ()))

    assert advise(after_a_slip("60 a/s, 65 n/p")).action.lines
    assert advise(after_a_slip("98 a/s, 99 n/p")).action == Debug("Ada", None)


def test_the_last_round_activates_everything_left():
    assert advise(before("Ada picks 70"), "Charles").action.abilities == {"both", "private", "extra-lines"}


def test_extra_lines_is_kept_unless_the_subroutine_needs_it():
    def activated(number):
        text = LAST_ROUND.replace("01 near", f"56 extra-lines, {number} near")
        game = read_game(f"{text}Ada picks 56\nBea picks 2\nAda writes A1 + 56\nBea writes nothing")
        return advise(game).action.abilities

    assert (activated(58), activated(99)) == (set(), {"extra-lines"})


def test_advice_needs_a_player_with_a_decision():
    with pytest.raises(InputError, match="say which player"):
        advise(before("Charles writes A3"))
    with pytest.raises(InputError, match="Charles has nothing to decide"):
        advise(before("Ada writes C1"), "Charles")
    with pytest.raises(InputError, match="nothing to decide: the game is over"):
        advise(read_game(FINISHED))


@pytest.mark.parametrize("counts", [(0, 0), (2, 1), (1, 3, 1)])
def test_expected_majorities_agree_with_enumeration(counts):
    odds = [MARKS_A_ROUND**new / math.factorial(new) / math.exp(MARKS_A_ROUND) for new in range(8)]
    expected = [0.0] * len(counts)
    for gains in itertools.product(range(8), repeat=len(counts)):
        for seat, points in enumerate(majority_points([a + b for a, b in zip(counts, gains, strict=True)])):
            expected[seat] += points * math.prod(odds[gain] for gain in gains)
    assert expected_majority(counts, 1) == pytest.approx(expected, abs=0.001)


def test_the_best_chain_player_differs_from_the_planner_in_its_chain_alone():
    picking, writing = before("Ada picks 70"), before("Charles writes D1")
    assert choose(picking, "Ada", Computer.BEST_CHAIN) == choose(picking, "Ada", Computer.PLANNER)
    assert choose(writing, "Ada", Computer.BEST_CHAIN) == Write("Ada", str(best_chain(writing.round_of("Ada"))))


def test_the_gentle_player_writes_short_chains_and_activates_nothing():
    assert not choose(before("Ada picks 70"), "Ada", Computer.GENTLE).abilities
    assert 0 < len(choose(before("Charles writes D1"), "Charles", Computer.GENTLE).lines) <= 3
