import pytest

from generator.chance import Chance
from generator.turtles.builders.canvas import Sketch, heart, strokes
from generator.turtles.builders.looks import clutter, uses_its_walls, without_idle
from generator.turtles.builders.patterns import pattern, trail_of
from generator.turtles.builders.plans import floor_plan, pictures
from generator.turtles.builders.starts import any_pose, poses_on, starts_by_cards
from generator.turtles.grades import GRADES
from generator.turtles.proof import Facts
from generator.turtles.request import make_request
from generator.turtles.wishes import chooses_its_ice
from solver.turtles.geometry.bitboards import bits, mask, near, regions
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Program


def walls(picture):
    return mask((y, x) for y, row in enumerate(picture.split("/")) for x, symbol in enumerate(row) if symbol == "#")


def test_shapes_are_measured():
    room = walls("#####/#...#/#...#/#...#/#####")
    assert strokes(room) == 4
    assert strokes(walls("#../.#./..#")) == len(regions(walls("#../.#./..#"), near)) == 1
    outside, inside = regions(Sketch(8, 8, stone=room).floor)
    assert (inside.bit_count(), outside.bit_count(), heart(inside)) == (9, 39, mask([(2, 2)]))
    assert clutter(Sketch(8, 8, walls("/.####"))) < clutter(Sketch(8, 8, walls("/.#..#//..#..#")))


def test_every_picture_fits_the_board_and_with_its_doors_the_box():
    assert len(pictures()) > 40
    for rows in pictures():
        assert len({len(row) for row in rows}) == 1 and max(len(rows), len(rows[0])) <= 8
        assert set("".join(rows)) == {"#", "."} and "".join(rows).count("#") <= 21, rows


@pytest.mark.parametrize(("height", "width"), [(2, 2), (2, 8), (5, 3), (8, 8)])
def test_plans_stay_on_the_board(height, width):
    plans = {floor_plan(Chance(index), height, width) for index in range(300)}
    assert len(plans) > 3 and not any(plan & ~Sketch(height, width).area for plan in plans)


@pytest.mark.parametrize(("jewels", "ice"), [("..#", ".#//.##"), ("..#/#//...#", "")])
def test_the_table_of_starts_agrees_with_the_solver_where_no_tile_is_met_twice(jewels, ice):
    sketch, jewels = Sketch(4, 4, stone=walls("/.##"), ice=walls(ice)), walls(jewels)
    room, found = poses_on(sketch.floor & ~jewels), 0
    for cards, poses in enumerate(starts_by_cards(sketch, jewels, 30)):
        for pose in bits(poses & room):
            assert Facts(sketch.board(*any_pose(Chance(), sketch, pose), jewels)).best().cards == cards
            found += 1
    assert found == room.bit_count()


@pytest.mark.parametrize(
    ("line", "choice"),
    [(">.I.*", False), (">II.I/..I.*/I.III", True), (">I*/.#./...", True)],
)
def test_ice_offers_a_choice_of_where_to_melt_or_whether_to(line, choice):
    facts = Facts(Board.from_line(line))
    assert chooses_its_ice(facts, facts.best()) is choice


def test_a_trail_follows_its_program():
    trail = trail_of(Program("XX", "ZFLFR"))
    assert trail.places == [0, 1, 1 - 1j, 2 - 1j, 2 - 2j]
    assert (trail.ice, trail.cards, [call.place for call in trail.calls]) == ([1, 3], 9, [0, 1 - 1j])
    assert trail_of(Program("XXX", "FL")) is None  # it ends beside its start


def test_patterns_save_what_was_asked():
    trails = [pattern(Chance(index), make_request(5, saving=7), 10) for index in range(20)]
    assert all(trail and trail.cards >= 17 for trail in trails)


def test_far_walls_and_unused_doors_are_scenery():
    def in_play(line):
        facts = Facts(Board.from_line(line))
        return uses_its_walls(facts.board, facts.best().run)

    assert in_play(">#*...../.#....../........")
    assert not in_play(">#*....#/.#....../........")
    assert not in_play(">#*I..../.#....../........")


def test_only_idle_tiles_are_taken_off():
    board = Board.from_line(">#*.#/.#.../....C")
    assert str(without_idle(Facts(board), board.stone | board.crates, GRADES[3]).board) == ">#*../.#.../....."
