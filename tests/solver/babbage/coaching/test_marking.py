from dataclasses import replace

import pytest
from hypothesis import given, settings, strategies as st

from solver.babbage.coaching.marking import mark
from solver.babbage.notation.chain_text import parse_chain
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.grid import PRINTED_GRID
from solver.babbage.rules.referee import next_lines
from solver.babbage.rules.round import Round
from solver.errors import InputError

ROUND = Round(patrons=[60, 13, 88], subroutine=26, grid=PRINTED_GRID.with_columns({"C": "+-17 */4 =22 copy"}))
ABLE = replace(ROUND, abilities={"near", "sigma"})


def marked(text, round=ROUND):
    return mark(round, parse_chain(text))


@pytest.mark.parametrize(
    "text",
    [
        "A3 + 60, B4 / 30, C3 = 22, C2 * 88",
        "a3+60;b4÷30;c3=22;c2x88",
        "1. A3 + 60, 2. B4 / 30, 3. C3 = 22. C2 * 88",
        "A3 60 B4 30 C3 22 C2 88",
        "Ａ３　＋　６０，Ｂ４ ÷ ３０、C3 22, C2 × 88.",
        "1. A3 +5 = 60\r\n2) B4 /2 30  # half\r\n\r\n3\tC3 =22 → 22\r\n4: C2 *4 -> 88\r\n",
        "A3 = 60, B4 = 30, C3: = 22, C2 = 088",
        "A3,+,60\nB4,/,30\nC3,=,22\nC2,*,88",
    ],
)
def test_spellings_of_one_chain(text):
    marking = marked(text)
    assert marking.first_wrong is None
    assert str(marking.chain) == "A3 + 60, B4 / 30, C3 = 22, C2 * 88"
    assert (marking.chain.rank(), marking.debugged, marking.is_best) == ((2, 1, -4), None, False)


def test_a_wrong_line_is_recomputed_and_a_line_out_of_range_skipped():
    marking = marked("A3 + 60, B1 - 49, B3 + 99, A2 + 88")
    assert marking.first_wrong == 2
    assert [line.result for line in marking.lines] == [60, 50, None, 52]
    assert [bool(line.fault) for line in marking.lines] == [False, True, False, True]
    assert marking.chain.rank() == (1, 0, -3)
    assert marking.debugged.lines[0] == marking.chain.lines[0]
    assert (marking.debugged.rank(), marking.best.rank()) == ((3, 2, -5), (3, 3, -5))


def test_a_wrong_result_earns_nothing_and_the_true_one_counts():
    assert marked("A2 + 60").chain.cards == 0
    assert marked("A3 + 61").chain.cards == 1


def test_a_missing_sign_is_read_from_the_players_own_numbers():
    assert [line.result for line in marked("B2 + 65, A3 70").lines] == [75, 80]


@pytest.mark.parametrize(
    ("round", "text", "fault", "results"),
    [
        (ROUND, "B3 + 105", "55 +50 gives 105, which is outside 00 to 99", [None]),
        (ROUND, "A3 * 60", "A3 is ±5, which has no *", [None]),
        (ROUND, "A3 +6 = 61", "A3 is ±5, which has no +6", [None]),
        (ROUND, "A3 + 65 sigma", "there is no sigma to use", [60]),
        (ABLE, "A3 + 65 (sigma), A3 + Σ 75", "there is no sigma to use", [65, 70]),
        (ABLE, "B3 - 05 sigma", "55 −50 twice gives −45, which is outside 00 to 99", [None]),
        (replace(ROUND, lines=2, jammed=1), "A3 + 60, A3 + 65", "the round has no line 2", [60, None]),
        (replace(ROUND, exact_division=True), "B4 / 27", "55 ÷2 leaves a remainder", [None]),
    ],
)
def test_faults(round, text, fault, results):
    marking = marked(text, round)
    assert (marking.lines[-1].fault, [line.result for line in marking.lines]) == (fault, results)
    assert marking.first_wrong == len(results)


def test_near_goes_where_it_earns_most_unless_the_player_marks_it():
    assert marked("A2 + 57, A2 + 59, C2 / 14", ABLE).chain.rank() == (1, 1, -3)
    assert marked("A2 + 57, A2 + 59 near, C2 / 14", ABLE).chain.rank() == (1, 0, -3)


def test_twelve_twins_are_marked_without_trying_every_order():
    round = Round(lines=12, patrons=[55] * 12, grid=PRINTED_GRID.without("B"))
    assert marked("A4 swap 55, " * 12, round).is_best


@settings(max_examples=30)
@given(st.data())
def test_a_legal_chain_is_marked_right(data):
    chain = Chain(ABLE.start)
    while lines := list(next_lines(ABLE, chain)):
        chain = chain.then(data.draw(st.sampled_from(lines)))
    marking = marked(str(chain), ABLE)
    assert marking.first_wrong is None
    assert chain.rank() <= marking.chain.rank() <= marking.best.rank()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A3 + 60, A3 +", "line 2: 'a3 \\+' is not a line"),
        ("A5 + 60", "line 1: 'A5' is not a place"),
        ("A3 + 60, F1 + 61", "line 2: 'F1' is not a place"),
        ("D1 + 60", "no tile at D1"),
        ("A4 55 " * 101, "limit of 100"),
    ],
    ids=lambda text: text[:20],
)
def test_unreadable_chains(text, message):
    with pytest.raises(InputError, match=message):
        marked(text)


def test_an_equals_sign_is_shown_as_written_and_fits_any_tile():
    marking = marked("A3 = 60, C3 = 22")
    assert [(str(line.written), line.fault) for line in marking.lines] == [("A3 = 60", None), ("C3 = 22", None)]
