import threading

import pytest
from hypothesis import given, strategies as st

from solver.limits import NEVER, Deadline, Limit
from solver.turtles.coaching.diagnosis import Reason, diagnose
from solver.turtles.rules.board import Board, Tile
from solver.turtles.rules.program import Card
from solver.turtles.rules.referee import Event, play_card, starting_state
from solver.turtles.rules.settings import Laser


def explore(board):
    """Whether the referee can win, and where it can stand, by trying every card everywhere."""
    seen, waiting = set(), [(starting_state(board), board.jewels)]
    while waiting:
        if (stage := waiting.pop()) not in seen:
            seen.add(stage)
            state, jewels = stage
            effects = [play_card(board, jewels, state, Card(card), Laser.BEAM) for card in "FLZ"]
            if effects[0].event is Event.WON:
                return True, None
            waiting += [(effect.state, jewels - {effect.state.pose.cell}) for effect in effects]
    return False, {state.pose.cell for state, _ in seen}


@st.composite
def crowded_boards(draw):
    tiles = draw(st.lists(st.sampled_from("...##CCI"), min_size=12, max_size=14))
    cells = draw(st.permutations([">", *tiles, *"*" * (15 - len(tiles))]))
    return Board.from_line("/".join("".join(cells[row : row + 4]) for row in range(0, 16, 4)))


@pytest.mark.parametrize(
    ("line", "reason", "blockers", "remove"),
    [
        (">#../#..*", Reason.TURTLE_WALLED_IN, "A1 B2", "B2"),
        (">.#*/I..#", Reason.JEWEL_WALLED_IN, "C2 D1", "C2"),
        (">.#../..#.*", Reason.STONE_BETWEEN, "C1 C2", "C1"),
        (">C#/#.*", Reason.CRATE_STUCK, "B2", "B2"),
        (">C*", Reason.CRATE_BEFORE_JEWEL, "B1", "B1"),
        (">C.*", Reason.CRATES_JAM, "B1", "B1"),
        (">.#./C#*./.#../..C.", Reason.CRATES_JAM, "A3", "A3"),
        (">##*", Reason.STONE_BETWEEN, "C1", None),
        ("*>C*", Reason.CRATE_BEFORE_JEWEL, "C1", "C1"),
        ("*C>.#*", Reason.JEWEL_WALLED_IN, "E1", None),
        ("..##/>C.*/#.##/#*##", Reason.JEWELS_CONFLICT, "B3", "B3"),
    ],
)
def test_an_impossible_board_gets_its_reason_and_a_cure(line, reason, blockers, remove):
    board = Board.from_line(line)
    verdict = diagnose(board, NEVER)
    assert (verdict.solvable, verdict.reason) == (False, reason)
    assert sorted(map(board.cell_name, verdict.blockers)) == blockers.split()
    assert (verdict.remove and board.cell_name(verdict.remove)) == remove


def test_of_several_jewels_the_one_out_of_reach_is_named():
    verdict = diagnose(Board.from_line("*>.#*"), NEVER)
    assert verdict.explanation.startswith("The turtle cannot get to the jewel at E1. The jewel is walled in")
    assert verdict.to_json()["jewel"] == [0, 4]


@given(crowded_boards())
def test_verdicts_agree_with_trying_every_card(board):
    verdict = diagnose(board, NEVER)
    solvable, cells = explore(board)
    assert verdict.solvable is solvable
    if not solvable:
        assert verdict.reachable == cells
        assert verdict.blockers
        tiles = [verdict.remove] if verdict.remove else board.stone | board.ice | board.crates
        assert any(explore(board.with_tile(cell, Tile.EMPTY))[0] for cell in tiles) is bool(verdict.remove)


def test_a_stopped_search_does_not_claim_that_no_tile_helps():
    stop = threading.Event()
    stop.set()
    verdict = diagnose(Board.from_line(">#*"), Deadline.until(stop))
    assert (verdict.solvable, verdict.remove, verdict.advice, verdict.limit) == (False, None, None, Limit.STOPPED)
