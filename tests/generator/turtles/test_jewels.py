import itertools

import pytest

from frogmill import InputError, LimitError, make_pack, turtles
from generator.kinds.program import WriteProgram
from generator.turtles.proof import Facts
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Card
from solver.turtles.rules.referee import Event, play_card, starting_state
from solver.turtles.rules.settings import Laser


def cards_by_first_jewel(board):
    """For each jewel, the fewest plain cards that reach it first and the fewest that then win, breadth first."""
    layer, reached, won = {(starting_state(board), board.jewels, None)}, {}, {}
    seen = set(layer)
    for cards in range(1, 40):
        onward = set()
        for (state, left, first), card in itertools.product(layer, map(Card, "FLRZ")):
            after, event, _ = play_card(board, left, state, card, Laser.BEAM)
            if event in (Event.COLLECTED, Event.WON):
                reached.setdefault(first := first or after.pose.cell, cards)
                if event is Event.WON:
                    won.setdefault(first, cards)
            onward.add((after, left - {after.pose.cell}, first))
        if won:
            return reached, won
        layer = onward - seen
        seen |= layer
    raise AssertionError(f"{board} has no answer")


@pytest.mark.parametrize(("grade", "jewels"), [(1, 4), (2, 3), (3, 2), (3, 4), (4, 3), (5, 2), (5, 4), (6, 3)])
def test_every_grade_keeps_its_promise_with_several_jewels(grade, jewels, keeps_promise):
    (puzzle,) = turtles.generate(grade, seed=5, jewels=jewels, jobs=1)
    assert len(puzzle.board.jewels) == jewels
    keeps_promise(puzzle.board, grade, puzzle.answer.program)
    regraded = turtles.grade_board(puzzle.id)
    assert (regraded.grade, regraded.par, regraded.caveats) == (grade, puzzle.par, ())
    if grade in (3, 4):
        reached, won = cards_by_first_jewel(puzzle.board)
        assert set(won.values()) == {puzzle.par} and all(reached[first] > min(reached.values()) for first in won)
    if grade > 4:
        collecting = [step for step in puzzle.answer.run.steps if step.event in (Event.COLLECTED, Event.WON)]
        assert len({step.slot.function for step in collecting}) == 1


@pytest.mark.parametrize(
    ("line", "frog", "fails"),
    [
        (">.*.*", False, False),  # the nearest is on the way
        ("*..v.*.*", False, True),  # going left first saves walking the right-hand side twice
        ("*.v.*", False, False),  # a tie
        ("...*./*..../...../....*/^*...", True, True),  # round the ring, ending beside the start
    ],
)
def test_whether_the_nearest_jewel_first_costs_more(line, frog, fails):
    facts = Facts(Board.from_line(line))
    assert facts.nearest_first_fails(facts.best(frog=frog)) is fails


def test_a_pack_has_the_jewels_and_teaches_them():
    records = make_pack(game="turtles", grades=[1], count=2, seed=1, jewels=3, tasks=["write"]).puzzles
    assert [record["board"].count("*") for record in records] == [3, 3]
    assert "jewels" in WriteProgram(records[0]).ideas()


def test_too_many_jewels_are_refused():
    for jewels in (0, 5):
        with pytest.raises(LimitError, match=f"from 1 to 4 jewels, not {jewels}"):
            turtles.generate(1, jewels=jewels)
    with pytest.raises(LimitError, match="from 1 to 3 jewels, not 4"):
        turtles.generate(1, jewels=4, size=2)
    with pytest.raises(InputError, match="each turtle has one jewel"):
        make_pack(jewels=2, players=2)
