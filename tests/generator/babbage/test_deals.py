import functools
from collections import Counter
from statistics import fmean

import networkx as nx
import pytest

from frogmill import babbage
from solver.babbage.game.rules.deal import INFLUENCES, PATRONS_DEALT
from solver.babbage.grids.graph import number_graph
from solver.errors import BudgetError, InputError


@functools.cache
def distances(grid):
    return dict(nx.all_pairs_shortest_path_length(number_graph(babbage.Round(grid=grid))))


def spread(figures):
    return max(figures) - min(figures)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_hands_are_equally_hard_on_the_number_graph(players):
    deal = babbage.deal(players, seed=players)
    tables = [distances(deal.grid(round)) for round in (1, 2, 3, 4)]

    def means(card):
        return [fmean(row[card.number] for row in table.values()) for table in tables]

    hands = [player.subroutines for player in deal.players]
    for matched in zip(*hands, strict=True):
        assert len({(card.ability, tables[0][55][card.number]) for card in matched}) == 1
        assert all(spread(of_round) < 0.1001 for of_round in zip(*map(means, matched), strict=True))
    assert spread([fmean(fmean(means(card)) for card in hand) for hand in hands]) < 0.01001
    assert fmean(means(hands[0][0])) < fmean(means(hands[0][-1]))
    assert [list(hard.means) for hard in babbage.rate_hands(deal)["Ada"]] == [means(card) for card in hands[0]]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_deal_is_a_whole_game_with_no_card_or_tile_twice(players):
    deal = babbage.deal(players, seed=11)
    assert [len(player.subroutines) for player in deal.players] == [6] * players
    assert [(len(dealt.patrons), len(dealt.spares)) for dealt in deal.rounds] == [(PATRONS_DEALT[players], players)] * 4
    cards = [card for player in deal.players for card in player.subroutines]
    cards += [patron for dealt in deal.rounds for patron in dealt.patrons + dealt.spares]
    assert len({card.number for card in cards}) == len(cards)
    assert len(set(deal.grid(4).tiles)) == 20
    offered = Counter(kind for dealt in deal.rounds for patron in dealt.patrons for kind in patron.influences)
    assert spread([offered[kind] for kind in INFLUENCES]) <= 2


def test_a_solo_hand_has_no_ability_that_needs_rivals():
    assert not {"jam", "echo"} & {card.ability for card in babbage.deal(1, seed=1).players[0].subroutines}


def test_a_seed_gives_the_same_deal_on_every_machine_and_under_any_names():
    deal = babbage.deal(["Kim", "Lee"], seed=7)
    assert [card.number for card in deal.players[1].subroutines] == [24, 31, 45, 49, 76, 86]
    assert [str(tile) for tile in deal.rounds[3].column] == ["+-12", "+-24", "*/7", "=34"]
    assert deal.rounds == babbage.deal(2, seed=7).rounds


def test_a_fresh_deal_can_be_dealt_again():
    deal = babbage.deal(2)
    assert babbage.deal(2, seed=deal.seed) == deal


def test_a_box_on_which_no_numbers_are_alike_is_refused():
    box = babbage.Box(grid=babbage.Grid().with_columns({"A": "+1 */3", "B": "+-7 =5"}))
    with pytest.raises(BudgetError, match="no equally hard hands"):
        babbage.deal(4, seed=1, box=box)


@pytest.mark.parametrize("players", [0, 5, [], "Ada", 2.0])
def test_the_players_are_checked(players):
    with pytest.raises(InputError, match="players"):
        babbage.deal(players)
