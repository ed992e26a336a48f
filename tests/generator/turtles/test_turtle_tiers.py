import networkx
import pytest

from frogmill import InputError, turtles
from generator.tiers import TIERS
from solver.turtles.rules.board import Tile

GRADES = range(1, 7)
OWN_TILES = {1: "", 2: "I", 3: "#", 4: "#C", 5: "#", 6: "#IC"}


@pytest.mark.parametrize("grade", GRADES)
def test_the_tiers_keep_their_promises_and_rise_in_par(grade, keeps_promise):
    runs = [turtles.generate(grade, 2, tier=tier, seed=4) for tier in TIERS]
    for tier, run in zip(TIERS, runs, strict=True):
        for puzzle in run:
            keeps_promise(puzzle.board, grade, puzzle.answer.program, tier)
            assert (puzzle.to_json()["grade"], puzzle.to_json()["tier"]) == (grade, tier)
    support, core, stretch = (sorted(puzzle.par for puzzle in run) for run in runs)
    assert support[-1] < core[0] and core[-1] < stretch[0]


@pytest.mark.parametrize("grade", GRADES)
def test_support_is_small_and_opens_by_its_id_with_the_same_par(grade):
    for puzzle in turtles.generate(grade, 12, tier="support", seed=1):
        board, opened = puzzle.board, turtles.grade_board(puzzle.id)
        assert max(board.width, board.height) <= 5
        assert not any(board.cells_of(tile) for tile in Tile if tile.value not in "." + OWN_TILES[grade])
        assert (opened.grade, opened.par, opened.caveats) == (min(grade, 5), puzzle.par, ())


@pytest.mark.parametrize("grade", [1, 4, 5])
def test_a_tier_combines_with_several_jewels(grade, keeps_promise):
    for tier in ("support", "stretch"):
        (puzzle,) = turtles.generate(grade, tier=tier, jewels=3, gentle=True, seed=1)
        assert len(puzzle.board.jewels) == 3
        keeps_promise(puzzle.board, grade, puzzle.answer.program, tier)


def test_a_support_wall_must_be_walked_round():
    for puzzle in turtles.generate(3, 12, tier="support", seed=2):
        board = puzzle.board
        floor = networkx.grid_2d_graph(board.height, board.width)
        straight = networkx.shortest_path_length(floor, board.start.cell, board.jewel)
        floor.remove_nodes_from(board.stone)
        assert networkx.shortest_path_length(floor, board.start.cell, board.jewel) > straight


@pytest.mark.parametrize("tier", [None, "support"])
def test_a_program_to_follow_does_what_its_grade_teaches(tier):
    for puzzle in turtles.generate(6, 6, task="predict", tier=tier, seed=1):
        last = puzzle.question.run.steps[-1].state
        assert last.ice != puzzle.board.ice and last.crates != puzzle.board.crates


def test_programs_to_follow_grow_with_the_tier():
    runs = (turtles.generate(1, 12, task="predict", tier=tier, seed=1) for tier in TIERS)
    lengths = [cards for run in runs for cards in sorted(puzzle.question.program.cards for puzzle in run)]
    assert lengths == sorted(lengths)


def test_set_up_cards_rise_with_the_tier():
    runs = (turtles.generate_layouts(2, 1, 8, tier=tier, seed=1) for tier in TIERS)
    support, core, stretch = ([fair.seats[0].par for fair in run] for run in runs)
    assert max(support) < min(core) and max(core) < min(stretch)


def test_set_up_cards_have_tiers(keeps_promise):
    (fair,) = turtles.generate_layouts(2, 4, tier="support", seed=1)
    for player, seat in zip(fair.layout.players, fair.seats, strict=True):
        keeps_promise(fair.layout.alone(player), 4, seat.answer, "support")


@pytest.mark.parametrize(
    ("board", "grade", "tier", "par"),
    [("...../....*/CCCC#/..^..", 4, "support", 5), ("*#v./....", 3, "support", 6)],
)
def test_a_short_board_of_your_own_is_graded_by_its_idea(board, grade, tier, par):
    puzzle = turtles.grade_board(board)
    assert (puzzle.grade, puzzle.tier, puzzle.par, puzzle.caveats) == (grade, tier, par, ())


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"tier": "easy"}, "support, core or stretch, not 'easy'"),
        ({"tier": "stretch", "size": 4}, r"grade 4 \(stretch\) needs a board of at least 6 by 6"),
        ({"tier": "support", "par": 12}, r"grade 4 \(support\) has a par of 5 to 8"),
    ],
)
def test_what_a_tier_has_no_room_for_is_refused(options, words):
    with pytest.raises(InputError, match=words):
        turtles.generate(4, **options)
