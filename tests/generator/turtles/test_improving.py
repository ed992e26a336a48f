import threading
import time

import pytest

from frogmill import BudgetError, ImpossibleError, InputError, turtles
from frogmill.turtles import Goal, Rules, Tile
from generator.chance import Chance
from generator.turtles.improving.climb import Climb
from generator.turtles.improving.edits import Editor, cells_named
from generator.turtles.improving.gauge import Dropped, Gauge
from solver import workers
from solver.limits import NEVER

SMALL = "...../..#../.I..*/>...."
RULES = [Rules(), Rules("adjacent", "bug"), Rules(bump="bug", deck=turtles.Deck(8, 2, 2, 1, 3))]


def figure(board, goal, rules, frog=True):
    """As the solver has it, with no shortcuts."""
    report = turtles.solve(board, rules, frog=frog, optima=0)
    assert report.status == "optimal"
    if goal == "saving":
        return report.plain.cards - report.frog.cards
    return report.optima.count if goal == "unique" else getattr(report, goal).cards


def improve(board, goal, *rules, **options):
    return turtles.improve(board, goal, *rules, **{"steps": 2_000_000, "seed": 1, "jobs": 1} | options)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("goal", ["plain", "frog", "saving"])
def test_the_figures_rise_and_are_the_solvers(goal, rules):
    found = improve(SMALL, goal, rules)
    assert figure(SMALL, goal, rules) == found.before < found.after == figure(found.board, goal, rules)
    assert found.reached and not found.limit and found.steps < 2_400_000


@pytest.mark.parametrize("rules", [*RULES, Rules(deck=turtles.Deck(laser=0))])
def test_a_board_is_dropped_only_if_its_frog_optimum_is_out_of_range(rules):
    chance, gauge, line, kept = Chance(1), Gauge(rules), SMALL, []
    editor = Editor(turtles.read_board(SMALL), (), None)
    for _ in range(80):
        board = turtles.read_board(editor.neighbour(line, chance))
        best, least = turtles.solve(board, rules).frog, chance.between(2, 7)
        line = str(board) if best else line
        try:
            with gauge.on(board, NEVER):
                cards = gauge.frog(gauge.plain(), least, least + 3).frog.cards
        except Dropped:
            cards = None
        assert cards == (best.cards if best and least <= best.cards <= least + 3 else None), board
        kept.append(bool(cards))
    assert 10 < sum(kept) < 70


@pytest.mark.parametrize("goal", ["plain", "frog"])
def test_several_jewels_are_kept_and_counted(goal):
    found = improve("*..../..#../.I..*/>..*.", goal, steps=1_000_000)
    assert len(found.board.jewels) == 3 and found.before < found.after == figure(found.board, goal, Rules())


def test_from_nothing_it_keeps_within_one_box():
    found = improve(None, "plain", steps=6_000_000)
    assert found.after >= 30 and not found.board.tiles_over_box()


def test_edits_keep_to_the_box_and_a_board_past_it_gains_nothing():
    line, chance = "IIIIII~~/~~~~CCCC/C#######/########/####..../>......*", Chance(1)
    editor, most = Editor(turtles.read_board(line), (), None), dict.fromkeys(turtles.BOX_TILES, 0)
    for _ in range(400):
        needed = turtles.read_board(line := editor.neighbour(line, chance)).tiles_needed()
        most = {tile: max(most[tile], needed[tile]) for tile in most}
    assert most == {Tile.STONE: 20, Tile.ICE: 12, Tile.CRATE: 5}


@pytest.mark.parametrize("changes", [1, 3])
def test_fixed_cells_and_the_limit_on_changes(changes):
    found = improve(SMALL, "plain", fixed=["turtle, jewel", "a4 - E3", (3, 1)], changes=changes)
    assert found.reached and 1 <= len(found.changes) <= changes
    assert all(row > 1 for row, _ in found.changes) and not {(3, 0), (3, 1), (2, 4)} & {*found.changes}


def test_no_change_is_idle():
    found = improve(">....../......./......*", "plain", fixed="turtle jewel", changes=8)
    assert found.changes
    for cell in found.changes:
        assert turtles.solve(found.board.with_tile(cell, Tile.EMPTY), frog=False).plain.cards < found.after


def test_with_nothing_to_change_it_ends_and_says_so():
    found = improve(SMALL, "frog", fixed="A1-E4")
    assert (str(found.board), found.reached, found.summary.code) == (SMALL, False, "improve.frog.same")


@pytest.mark.parametrize("frog", [False, True])
def test_unique_keeps_the_fewest_cards(frog):
    board = "...../...../>.#.*/...../....."
    found = improve(board, "unique", frog=frog, steps=20_000_000)
    assert found.before == figure(board, "unique", Rules(), frog) > 1
    assert found.after == figure(found.board, "unique", Rules(), frog) == 1
    assert turtles.solve(found.board, frog=frog).best.cards == turtles.solve(board, frog=frog).best.cards
    assert improve(found.board, "unique", frog=frog).summary.code == "improve.unique.already"


@pytest.mark.parametrize(
    ("board", "tidied"),
    [
        (">.I.*/~..#C", ">.I.*/....."),
        (".#./>#*/...", ".#./>#*/..."),  # the top wall leaves only one way round
        ("..#../...../>.#.*/...../.....", "...../...../>.#.*/...../....."),
    ],
)
def test_tidy_takes_away_what_changes_nothing(board, tidied):
    found = improve(board, "tidy", frog=False)
    assert str(found.board) == tidied and found.reached


def test_tidy_keeps_both_optima_and_says_if_it_was_cut_short():
    found = improve(turtles.load_board("rulebook"), "tidy", jobs=2)
    report = turtles.solve(found.board)
    assert (report.plain.cards, report.frog.cards, found.before) == (14, 9, 10) and found.after < 10
    assert improve(found.board, "tidy").summary.code == "improve.tidy.already"
    short = improve(found.original, "tidy", steps=found.steps // 2)
    assert (short.limit, short.reached) == ("steps", False)


def test_the_result_depends_on_the_seed_and_not_on_the_cores(monkeypatch):
    monkeypatch.setattr(workers, "_START_SECONDS", 0)
    alone, shared, other = (improve(None, "frog", steps=3_000_000, **more) for more in ({}, {"jobs": 3}, {"seed": 2}))
    assert alone == shared and alone.board != other.board


@pytest.mark.parametrize("jobs", [1, 2])
def test_stopping_keeps_the_best_so_far(jobs):
    stop, seen = threading.Event(), []

    def watch(best):
        seen.append(best.after)
        if best.reached:
            stop.set()

    found = improve(SMALL, "plain", steps=10**12, jobs=jobs, stop=stop, on_progress=watch)
    assert found.limit == "stopped" and found.before < found.after == max(seen) == figure(found.board, "plain", Rules())


def test_a_stop_while_every_walker_is_out_loses_nothing(monkeypatch):
    stop, walk = threading.Event(), Climb._walk

    def interrupted(climb, leg, deadline):
        if leg.number == 12:
            time.sleep(0.1)  # by now its result is being waited for
            stop.set()
            time.sleep(0.1)
        return walk(climb, leg, deadline)

    monkeypatch.setattr(Climb, "_walk", interrupted)
    found = improve(SMALL, "saving", steps=20_000_000, jobs=2, stop=stop)
    assert found.limit == "stopped" and found.before < found.after == figure(found.board, "saving", Rules())


@pytest.mark.parametrize(
    ("board", "goal", "options", "error"),
    [
        (">#*", Goal.PLAIN, {}, ImpossibleError),
        (SMALL, Goal.FROG, {"steps": 1}, BudgetError),
        (SMALL, Goal.TIDY, {"frog": False, "rules": Rules(deck=turtles.Deck(forward=2))}, ImpossibleError),
        (SMALL, "harder", {}, InputError),
        (SMALL, Goal.FROG, {"frog": False}, InputError),
        (SMALL, Goal.PLAIN, {"changes": 0}, InputError),
        (None, Goal.TIDY, {}, InputError),
        ("1>.1*/2>.2*", Goal.PLAIN, {}, InputError),
    ],
)
def test_refusals(board, goal, options, error):
    with pytest.raises(error):
        improve(board, goal, **options)


@pytest.mark.parametrize("name", ["F1", "A5", "A1-", "A1-B2-C3", "frog", (4, 0)])
def test_a_cell_that_is_not_on_the_board_is_refused(name):
    with pytest.raises(InputError, match="from A1 to E4"):
        cells_named(turtles.read_board(SMALL), [name])
