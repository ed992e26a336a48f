import itertools
import threading
from dataclasses import replace

import pytest

from frogmill import BudgetError, InputError, turtles
from frogmill.sources import shipped_files
from generator.turtles.fair.courts import FOURFOLD, TWOFOLD
from solver.turtles.geometry.symmetry import EVERY_IMAGE, canonical
from solver.turtles.rules.settings import BOX_DECK, EVERY_TABLE
from solver.turtles.table.game import move


@pytest.mark.parametrize("grades", [(1, 1), (2, 2, 2, 2), (3, 3, 3), (4, 4), (5, 5, 5, 5), (6, 1), (4, 2, 2, 3)])
def test_each_player_gets_their_grade_and_wins_in_any_order(grades):
    (fair,) = turtles.generate_layouts(len(grades), grades, seed=1, jobs=1)
    layout = fair.layout
    assert not layout.tiles_over_box()
    assert [(seat.turtle, seat.grade) for seat in fair.seats] == list(zip(turtles.Turtle, grades, strict=False))
    assert len({(seat.grade, seat.par) for seat in fair.seats}) == len(set(grades))
    for player, seat in zip(layout.players, fair.seats, strict=True):
        puzzle = turtles.grade_board(layout.alone(player))
        assert (puzzle.grade, puzzle.par, puzzle.caveats) == (seat.grade, seat.par, ())
        assert BOX_DECK.fits(seat.answer)
    for rules, order in itertools.product(EVERY_TABLE, itertools.permutations(range(len(grades)))):
        position = turtles.TableGame.start(layout).position
        for seat in order:
            position, run = move(layout, position, seat, fair.seats[seat].answer, rules)
            assert run.won
            assert not run.bumps
    assert turtles.TableGame.start(layout, mode=fair.mode).replay(fair.schedule).over
    assert turtles.read_board(fair.id) == turtles.read_board(fair.to_text()) == layout


def test_nobody_opens_a_shorter_way_for_the_next_player():
    for fair in turtles.generate_layouts(2, 2, 15, seed=1, jobs=1):
        game = turtles.TableGame.start(fair.layout, mode="program").play(fair.seats[0].answer)
        left = replace(fair.layout.alone(fair.layout.players[1]), ice=game.position.ice)
        assert turtles.solve(left, frog=False).plain.cards == fair.seats[1].par


def test_a_seed_gives_the_same_distinct_layouts_with_any_jobs(monkeypatch):
    alone = turtles.generate_layouts(2, 3, 8, seed=7, jobs=1)
    monkeypatch.setattr("generator.recipe._ALONE_SECONDS", 0)
    assert turtles.generate_layouts(2, 3, 8, seed=7, jobs=2) == alone
    assert len({canonical(fair.layout) for fair in alone}) == 8


def test_a_layout_is_excluded_however_it_is_turned_and_seated():
    (first,) = turtles.generate_layouts(2, 1, seed=3)
    image = EVERY_IMAGE[5]
    seated = zip(turtles.Turtle, reversed(first.layout.players), strict=False)
    players = tuple(
        turtles.Player(turtle, image.pose(start), image.cell(jewel)) for turtle, (_, start, jewel) in seated
    )
    assert turtles.generate_layouts(2, 1, seed=3, exclude=[turtles.Layout(players=players)]) != [first]


@pytest.mark.parametrize("symmetry", [*TWOFOLD, *FOURFOLD])
def test_an_image_of_an_image_is_in_the_symmetry(symmetry):
    orbit = {image.cell((0, 1)) for image in symmetry}
    assert len(orbit) == len(symmetry)
    assert {image.cell(cell) for cell in orbit for image in symmetry} == orbit


@pytest.mark.parametrize(
    ("players", "grades", "cause"),
    [(1, 1, "2 to 4 players"), (3, [1, 2], "each of the 3 players, not 2"), (2, [], "not 0"), (2, 7, "from 1 to 6")],
)
def test_a_bad_request_is_refused(players, grades, cause):
    with pytest.raises(InputError, match=cause):
        turtles.generate_layouts(players, grades)


def test_a_run_can_be_stopped():
    stop = threading.Event()
    with pytest.raises(BudgetError, match="stopped after 1 of 5"):
        turtles.generate_layouts(2, 1, 5, seed=1, stop=stop, on_progress=lambda _: stop.set())


@pytest.mark.parametrize("name", [name for name in shipped_files("turtles") if name.startswith("grades-")])
def test_a_shipped_layout_has_the_grades_of_its_name(name):
    layout = turtles.load_board(name)
    grades = [turtles.grade_board(layout.alone(player)).grade for player in layout.players]
    assert "-".join(map(str, ["grades", *grades])) == name
    assert turtles.check_table(layout, mode="program").solvable
