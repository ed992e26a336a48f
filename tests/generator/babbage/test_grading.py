import threading
from dataclasses import replace

import pytest
from hypothesis import given, settings, strategies as st

from frogmill import babbage
from frogmill.babbage import Grid, Round
from frogmill.sources import shipped_files
from generator.babbage.collection import METALS, collection
from generator.babbage.difficulty import effort
from generator.babbage.grades import GRADES
from generator.babbage.nearest_first import nearest_first_completes
from generator.babbage.proof import Evidence
from solver.babbage.notation.sheet_question import TASKS
from solver.babbage.search.outcomes import best_chain
from solver.errors import BudgetError, InputError
from solver.limits import Budget, Deadline


def grid(**columns):
    return Grid().with_columns(columns)


# 67 /3 is 22, and 58 is one line from everywhere. But from 58 the subroutine is three lines away.
TRAP = Round(
    start=67,
    lines=4,
    patrons=(22, 58),
    subroutine=1,
    grid=babbage.PRINTED_GRID.with_columns({"C": "+-6 +-12 */3 copy", "D": "+-4 +-14 +-19 =58"}),
)


@pytest.mark.parametrize(
    ("round", "grade"),
    [
        (Round(patrons=(60,)), None),
        (Round(patrons=(13,), lines=1), None),
        (Round(patrons=(66,)), 1),
        (Round(patrons=(60, 72)), 2),
        (Round(patrons=(60, 70)), 2),  # as short as its support form
        (Round(patrons=(60, 72, 13)), None),
        (Round(patrons=(61,), lines=6, grid=grid(A="+1")), None),
        (Round(start=0, patrons=(7, 14, 21, 35, 90, 91), grid=grid(C="+7")), 3),
        (Round(start=0, patrons=(7, 14, 21, 35, 90, 91, 92), grid=grid(C="+7")), None),
        (replace(TRAP, grid=TRAP.grid.with_tile("A4", "+-2")), 3),
        (TRAP, 4),
        (replace(TRAP, lines=12), None),
    ],
)
def test_any_round_gets_the_highest_grade_that_it_keeps(round, grade):
    assert babbage.grade_round(round).grade == grade


def test_a_round_that_breaks_one_part_of_a_promise_does_not_keep_it():
    def failing(round, number):
        evidence = Evidence(round)
        assert not evidence.keeps(GRADES[number])
        return evidence

    assert Evidence(TRAP).keeps(GRADES[4])
    assert failing(TRAP, 5).answer.cards == 3
    assert failing(replace(TRAP, grid=TRAP.grid.with_tile("A4", "+-2")), 4).best_chains > 1
    assert not failing(babbage.load_round("silver-cog"), 6).needs_ability
    in_a_row = Round(start=0, lines=4, patrons=(7, 20, 34), grid=grid(A="+1", C="+7", D="+13"))
    assert failing(replace(in_a_row, grid=grid(A="+1", B="+7", D="+13")), 4).needed_columns == ["D"]
    assert not failing(replace(in_a_row, grid=grid(A="+5", C="+7", D="+13")), 4).nearest_fails


def test_a_round_without_cards_has_no_grade():
    with pytest.raises(InputError, match="no card"):
        babbage.grade_round(Round())


def test_a_tie_is_broken_in_the_nearest_players_favour():
    # 48 and 52 are equally near by both measures, and only going down first works.
    round = Round(start=50, lines=2, patrons=(52, 48), grid=grid(A="+-2 +4"))
    assert nearest_first_completes(round, 2)


def test_nearest_in_value_and_nearest_in_lines_must_both_fail():
    by_value_only = Round(start=10, lines=3, patrons=(12, 40), grid=grid(A="+1 =40"))
    by_lines_only = Round(start=50, lines=2, patrons=(51, 80), grid=grid(A="+30 -29"))
    neither = Round(start=50, lines=3, patrons=(51, 30), grid=grid(A="-10 =51"))
    assert [best_chain(round).cards for round in (by_value_only, by_lines_only, neither)] == [2, 2, 2]
    assert [nearest_first_completes(round, 2) for round in (by_value_only, by_lines_only, neither)] == [
        True,
        True,
        False,
    ]


def test_the_nearest_player_may_use_abilities():
    round = Round(start=10, lines=2, patrons=(16, 20), grid=grid(A="+3"))
    assert not nearest_first_completes(round, 2)
    assert not nearest_first_completes(replace(round, abilities={"sigma"}), 2)
    assert nearest_first_completes(replace(round, abilities={"sigma", "near"}), 2)


@settings(max_examples=40)
@given(
    patrons=st.lists(st.integers(0, 15), min_size=1, max_size=4),
    lines=st.integers(1, 4),
    abilities=st.sets(st.sampled_from(["near", "sigma"])),
)
def test_the_nearest_player_gets_a_first_card_and_never_beats_the_best(patrons, lines, abilities):
    round = Round(start=7, lines=lines, patrons=patrons, abilities=abilities, grid=grid(A="+-3 +1 */2"), largest=15)
    best = best_chain(round).cards
    assert nearest_first_completes(round, min(best, 1))
    assert not nearest_first_completes(round, best + 1)


def test_harder_sums_take_more_effort():
    sums = [(35, "=22"), (35, "+10"), (35, "+7"), (35, "+17"), (36, "/7")]
    assert [effort(number, babbage.Tile.parse(tile).moves[0]) for number, tile in sums] == [0, 1, 2, 3, 5]


@pytest.mark.parametrize("number", GRADES)
def test_every_shipped_puzzle_is_proved_again(number):
    files = {name: path for name, path in shipped_files("babbage").items() if path.parent.name == f"grade-{number}"}
    puzzles = {name: babbage.load_puzzle(name) for name in files}
    assert sum(not puzzle.missing for puzzle in puzzles.values()) >= 20
    assert len({puzzle.id for puzzle in puzzles.values()}) == len(puzzles)
    for name, puzzle in puzzles.items():
        assert name.startswith(METALS[number])
        assert (puzzle.round.name, puzzle.grade, puzzle.answer.cards) == (name, number, len(puzzle.round.cards))
        assert files[name].read_text(encoding="utf-8") == puzzle.to_text()


@pytest.mark.parametrize("task", TASKS)
def test_every_shipped_question_is_proved_again(task):
    for number in GRADES:
        puzzles = map(babbage.read_puzzle, shipped_files("babbage")[f"sheet-{task}-{number}"].read_text().split())
        assert [(puzzle.task, puzzle.grade) for puzzle in puzzles] == [(task, number)] * 4


def test_the_shipped_puzzles_come_from_the_generator():
    assert all(babbage.load_puzzle(name) == puzzle for name, puzzle in collection(3).items())


def test_grading_and_missing_tiles_can_be_stopped():
    gap, stop = babbage.load_puzzle("gold-riddle").missing, threading.Event()
    stop.set()
    for work, question in ((babbage.grade_round, TRAP), (babbage.grade_round, gap), (babbage.solve_missing, gap)):
        with pytest.raises(BudgetError, match="stopped before"):
            work(question, budget=Budget(stop=stop))
    with pytest.raises(BudgetError, match="stopped before"):
        nearest_first_completes(TRAP, 2, Deadline.until(stop))
