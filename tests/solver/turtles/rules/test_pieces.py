"""Boards, programs, decks and symmetries."""

import pytest

from solver.errors import InputError, LimitError
from solver.turtles.geometry.symmetry import EVERY_IMAGE, canonical
from solver.turtles.rules.board import Board, Heading, Pose, Tile
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import run
from solver.turtles.rules.settings import BOX_DECK, Deck, Rules


def test_cells_are_named_as_on_a_chessboard():
    board = Board.from_line("..*/>..")
    assert [board.cell_name(cell) for cell in (board.start.cell, board.jewel)] == ["A1", "C2"]


def test_a_name_takes_no_part_in_comparisons():
    assert Board.from_line(">*", "one") == Board.from_line(">*", "two")


def test_changing_a_tile_replaces_the_old_one():
    assert str(Board.from_line(">#*").with_tile((0, 1), Tile.ICE)) == ">I*"


@pytest.mark.parametrize(
    "fields", [{"jewel": (0, 0)}, {"jewel": (8, 0)}, {"jewel": (1, 1), "ice": frozenset({(1, 1)})}]
)
def test_each_piece_needs_its_own_cell_on_the_board(fields):
    with pytest.raises(InputError, match="cell of its own"):
        Board(start=Pose((0, 0), Heading.UP), **fields)


def test_a_board_is_at_most_8_by_8():
    with pytest.raises(LimitError):
        Board.from_line(">.......*")


def test_the_box_holds_20_stones_12_ice_walls_and_4_crates():
    assert Board.from_line("########/########/####IIII/IIIIIIII/CCCC..>*").tiles_over_box() == {}
    over = Board.from_line("########/########/####IIII/IIIIIIII/CCCCC#>*/~.......").tiles_over_box()
    assert over == {Tile.STONE: 1, Tile.ICE: 1, Tile.CRATE: 1}


def test_the_function_holds_no_frog():
    with pytest.raises(InputError, match="cannot hold a frog"):
        Program("X", "FX")


def test_a_program_has_at_most_1000_cards():
    assert Program("F" * 999, "L").cards == 1000
    with pytest.raises(LimitError):
        Program("F" * 999, "LL")


def test_a_deck_has_44_cards_for_both_rows_together():
    assert list(BOX_DECK.counts().values()) == [18, 8, 8, 5, 5]
    assert BOX_DECK.fits(Program("XXXXXZZZ", "ZZ"))
    assert BOX_DECK.missing(Program("XXXXXXZZZ", "ZZZZ")) == {Card.LASER: 2, Card.FROG: 1}


def test_rules_name_themselves():
    assert Rules().to_json() == {"laser": "beam", "bump": "stay", "deck": "unlimited"}
    assert Rules("adjacent", "bug", Deck(frog=2)).to_json()["deck"] == "F=18,L=8,R=8,Z=5,X=2"


def test_bad_rules_are_refused():
    with pytest.raises(InputError, match="laser must be beam or adjacent"):
        Rules(laser="wide")
    with pytest.raises(InputError, match="-1 left cards"):
        Deck(left=-1)


def test_a_program_wins_on_every_image_with_its_turns_swapped_in_mirrors():
    board, main = Board.from_line(".#*./>CI./...."), "RFLFFLZFF"
    images = [image.board(board) for image in EVERY_IMAGE]
    assert images[0] == board
    assert str(images[1]) == ".v./.C#/.I*/..."
    assert len(set(images)) == 8
    assert len({canonical(image) for image in images}) == 1
    assert canonical(board) != canonical(Board.from_line(".#*./>CI./..../...."))
    assert all(run(image.board(board), image.program(Program(main))).won for image in EVERY_IMAGE)
