import itertools

import pytest

from solver.babbage.grids.graph import reach_map, shortest_chains
from solver.babbage.grids.rating import rate_grid
from solver.babbage.rules.grid import PRINTED_GRID, Grid
from solver.babbage.rules.round import Round
from solver.babbage.search.outcomes import Outcomes


def only(**columns):
    return Grid().with_columns(columns)


def test_distances_and_counts_agree_with_the_dynamic_program():
    grid = PRINTED_GRID.with_columns({"C": "+5 copy"})
    outcomes = Outcomes(Round(start=7, lines=8, grid=grid))
    assert reach_map(grid, 7).distances == tuple(len(outcomes.best(end=end).lines) for end in range(100))
    for end in range(7, 100, 13):
        answer = shortest_chains(grid, 7, end, top=1000)
        assert answer.count == outcomes.count(end=end) == len(set(answer.chains))
        assert {chain.end for chain in answer.chains} == {end}


def test_a_chain_may_be_longer_than_any_round():
    answer = shortest_chains(only(A="+1 +1"), 0, 99, top=1)
    assert (answer.lines, answer.count) == (99, 2**99)


def test_unreachable_numbers():
    assert reach_map(only(A="+-2"), 55).unreachable == tuple(range(0, 100, 2))
    assert reach_map(only(A="/2"), 12, largest=12, exact_division=True).distances[1:7] == (None, None, 2, None, None, 1)
    answer = shortest_chains(only(A="+-2"), 55, 60)
    assert (answer.lines, answer.count, answer.chains) == (None, 0, ())


def test_rating_of_a_grid_that_counts_by_ones():
    rating = rate_grid(only(A="+-1"), start=0, largest=9)
    assert rating.mean == pytest.approx(sum(abs(a - b) for a, b in itertools.permutations(range(10), 2)) / 90)
    assert (rating.longest, rating.farthest, rating.unconnected, rating.idle) == (9, (0, 9), 0, ())
    assert (rating.tiles[0].lengthened, rating.tiles[0].cut_off) == (0, 90)


def test_idle_tiles_can_all_go_together():
    grid = only(A="+-2 +2 *1 =0", C="+-2")
    rating = rate_grid(grid, start=0, largest=9)
    assert rating.idle == ("A2", "A3", "C1")
    assert rating.spread == rate_grid(grid.without(*rating.idle), start=0, largest=9).spread
    assert (rating.unreachable, rating.unconnected) == ((1, 3, 5, 7, 9), 25)
    assert (rating.tiles[3].lengthened, rating.tiles[3].cut_off) == (4, 25)


def test_an_empty_grid_has_no_distances():
    rating = rate_grid(Grid())
    assert (rating.mean, rating.longest, len(rating.unreachable)) == (None, None, 99)
