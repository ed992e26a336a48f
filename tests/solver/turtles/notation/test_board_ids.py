import pytest
from hypothesis import given, strategies as st

from solver import ids
from solver.errors import InputError
from solver.turtles.notation.ids import board_from_id, board_id
from solver.turtles.notation.reader import read_board

# These are in printed packs. If one fails, the encoding has changed, and that is the fault.
PRINTED = {
    "T-31GY-WFJ9-NET0-X6R2": "......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#.....",
    "T-1FQ6": ">*",
    "T-5KKY-PK2E-QM": "..../.#I*/>C~.",
    "T-1ZPG-MAB1-BSWN-JF7H-493K-YH4H-P1J4-H9ZB-VQTJ-DBNC-E": (
        "#I.C~#I./C~#I.C~#/I.C~#I.C/~#I.v~#I/.C~#I.C~/#I.C*#I./C~#I.C~#/I.C~#I.C"
    ),
    "M-21QQ-C4PW-8YQ6": "1>..2*/#.I./2^.C1*",
    "M-VZZ9-0": "4v3*/4*3<",
    "J-FC5": ">*/*.",
    "J-CGS1-3JBZ-1Y9B": "*..*/.I#./.>C./*~.*",
}


@st.composite
def boards(draw):
    height, width = draw(st.integers(2, 8)), draw(st.integers(4, 8))
    numbers = draw(st.just({""}) | st.sets(st.sampled_from("1234"), min_size=1))
    pieces = [piece for number in sorted(numbers) for piece in (number + draw(st.sampled_from("^>v<")), number + "*")]
    pieces += "*" * draw(st.integers(0, 3 * (numbers == {""})))
    count = height * width - len(pieces)
    cells = draw(st.permutations(pieces + draw(st.lists(st.sampled_from(".#I~C"), min_size=count, max_size=count))))
    return read_board("/".join("".join(cells[row * width : (row + 1) * width]) for row in range(height)))


@pytest.mark.parametrize(("printed", "line"), PRINTED.items())
def test_printed_ids_keep_their_meaning(printed, line):
    assert str(board_from_id(printed)) == line
    assert board_id(read_board(line)) == printed


@given(boards())
def test_an_id_holds_the_whole_board(board):
    assert board_from_id(board_id(board)) == board


@given(st.sampled_from("TMJ"), st.integers(0, 2**40) | st.integers(0, 2**200))
def test_a_number_is_the_one_id_of_a_board_or_is_refused(kind, number):
    try:
        board = board_from_id(ids.spell(kind, number))
    except InputError as error:
        assert "holds no board" in error.cause
    else:
        assert board_id(board) == ids.spell(kind, number)


def test_another_kind_of_id_is_refused():
    with pytest.raises(InputError, match="starts with T, J or M"):
        board_from_id(ids.spell("N", 12345))
