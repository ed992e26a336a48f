import itertools
import threading

import pytest
from hypothesis import given, settings, strategies as st

from solver.babbage.grids import design_search as search
from solver.babbage.grids.design import design_grid
from solver.babbage.grids.design_search import DesignTask
from solver.babbage.grids.graph import reach_map
from solver.babbage.rules.grid import PRINTED_GRID, Grid
from solver.babbage.rules.numbers import parse_ranges
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Tile
from solver.babbage.search.outcomes import best_chain
from solver.babbage.search.reach import Reach
from solver.errors import InputError
from solver.limits import NEVER, Budget, Status

LARGEST = 22
TILES = [Tile.parse(text) for text in ["+-1", "+-4", "+-7", "+3", "-5", "*/2", "*/3", "=9", "=20", "swap", "copy"]]
numbers = st.integers(0, LARGEST)


def tile_lists(least, most):
    return st.lists(st.sampled_from(TILES), min_size=least, max_size=most, unique=True)


@st.composite
def demands(draw):
    rules = Round(
        start=draw(numbers),
        lines=draw(st.integers(1, 3)),
        grid=Grid().with_columns({"A": draw(tile_lists(0, 1))}),
        largest=LARGEST,
        exact_division=draw(st.booleans()),
    )
    targets = draw(st.lists(numbers, min_size=2, max_size=5, unique=True))
    return DesignTask(rules, tuple(targets), tuple(draw(tile_lists(4, 6))))


def works(task, tiles):
    """By the number graph."""
    rules = task.rules
    grid = rules.grid.with_columns({"C": tiles})
    found = reach_map(grid, rules.start, largest=rules.largest, exact_division=rules.exact_division).distances
    return all(found[target] is not None and found[target] <= rules.lines for target in task.targets)


def fewest_by_brute_force(task, most):
    sets = (tiles for count in range(most + 1) for tiles in itertools.combinations(task.offered, count))
    return next((len(tiles) for tiles in sets if works(task, tiles)), None)


@settings(max_examples=25)
@given(demands())
def test_the_model_and_the_whole_search_agree_with_brute_force(task):
    from solver.babbage.grids.design_model import DesignModel

    fewest, model = fewest_by_brute_force(task, 3), DesignModel(task)
    for most in (3, 2, 1, 0):
        enough, tiles = model.choose(most, NEVER)
        assert enough == (fewest is not None and fewest <= most)
        assert not enough or (len(tiles) <= most and works(task, tiles))
    rules = task.rules
    given = {"start": rules.start, "grid": rules.grid, "largest": LARGEST, "exact_division": rules.exact_division}
    design = design_grid(task.targets, rules.lines, most=3, pool=task.offered, **given)
    expected = (Status.UNSOLVABLE, 0) if fewest is None else (Status.OPTIMAL, fewest)
    assert (design.status, len(design.added)) == expected


@settings(max_examples=150)
@given(
    tiles=tile_lists(1, 4),
    cards=st.lists(numbers, min_size=2, max_size=4, unique=True),
    lines=st.integers(1, 5),
    abilities=st.sets(st.sampled_from(["near", "sigma"])),
)
def test_steps_agree_with_the_full_search(tiles, cards, lines, abilities):
    grid = Grid().with_columns({"A": tiles})
    round = Round(
        start=6, lines=lines, patrons=cards[1:], subroutine=cards[0], abilities=abilities, grid=grid, largest=LARGEST
    )
    assert Reach(tiles, round).completes_all(round, lines) == (best_chain(round).cards == len(cards))


def test_a_design_comes_with_a_chain_to_each_number():
    design = design_grid([13, 26, *range(80, 90)], 2)
    assert (design.status, design.added, design.least) == (Status.OPTIMAL, ("C1", "C2"), 2)
    assert design.grid.without("C") == PRINTED_GRID
    assert [chain.end for chain in design.chains] == list(design.targets)
    assert all(len(chain.lines) <= 2 for chain in design.chains)


def test_a_grid_that_is_good_enough_gets_no_tiles():
    design = design_grid([55, 60, 66], 2)
    assert (design.status, design.grid, design.added) == (Status.OPTIMAL, PRINTED_GRID, ())


def test_cp_sat_proves_that_no_tiles_do():
    # Apart from the printed tiles' results, one tile gives at most two of these from 55.
    targets = [6, 8, 9, 12, 14, 15, 16, 17]
    assert design_grid(targets, 1, most=7).status is Status.UNSOLVABLE
    assert len(design_grid(targets, 1, most=8).added) == 8


def test_cp_sat_finds_tiles_that_climbing_misses(monkeypatch):
    monkeypatch.setattr(search, "_FEW_SETS", 0)
    monkeypatch.setattr(DesignTask, "climb", lambda *_: None)
    design = design_grid([13, 88, 26], 2, grid=Grid(), pool="+-3 +-9 +-13 +-29 +-33 +-42 */2", fewest=True)
    fewest = fewest_by_brute_force(DesignTask(Round(lines=2, grid=Grid()), design.targets, design.offered), 4)
    assert (design.status, len(design.added)) == (Status.OPTIMAL, fewest)


def test_too_few_moves_are_ruled_out_by_counting():
    design = design_grid(range(100), 2, grid=Grid(), most=4, budget=Budget(steps=1))
    assert (design.status, design.least) == (Status.UNSOLVABLE, 5)


def test_a_stopped_search_claims_nothing():
    stop = threading.Event()
    stop.set()
    design = design_grid(range(100), 2, most=3, budget=Budget(stop=stop))
    assert (design.status, design.grid) == (Status.UNKNOWN, None)


def test_a_grid_is_not_called_the_smallest_without_proof(monkeypatch):
    monkeypatch.setattr(search, "_RESTARTS", 0)
    design = design_grid(range(100), 2, fewest=True, budget=Budget(None, steps=1))
    assert design.status is Status.UNPROVED
    assert design.least < len(design.added)


def test_adding_only_takes_the_other_tiles_away():
    design = design_grid([27], 1, add_only=True)
    assert {str(tile.kind) for _, tile in design.grid.items()} == {"+-"}
    assert str(design.chains[0].lines[0].move) == "-28"


@pytest.mark.parametrize(
    ("asked", "field"),
    [
        ({"targets": []}, "reach"),
        ({"targets": [100]}, "reach"),
        ({"lines": 0}, "lines"),
        ({"most": 13}, "tiles"),
        ({"pool": ""}, "pool"),
        ({"pool": "swap", "add_only": True}, "pool"),
        ({"pool": "+-7 banana"}, "banana"),
    ],
)
def test_bad_requests_name_the_field(asked, field):
    with pytest.raises(InputError, match=field):
        design_grid(**{"targets": [1], "lines": 2} | asked)


def test_ranges_read_as_meant():
    assert parse_ranges("reach", "07, 20-22;３ 9–8 11 - 12") == (7, 20, 21, 22, 3, 8, 9, 11, 12)
    assert parse_ranges("reach", "All", 3) == (0, 1, 2, 3)
    with pytest.raises(InputError, match="reach: 999999999 is outside"):
        parse_ranges("reach", "1-999999999")
