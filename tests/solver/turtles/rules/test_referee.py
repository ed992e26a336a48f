"""Each rule for one turtle, as a picture before and after."""

import pytest

from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Program, Slot
from solver.turtles.rules.referee import Ending, Event, board_at, run
from solver.turtles.rules.settings import Rules

RULEBOOK = Board.from_line("......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#.....")


def play(line, cards, **rules):
    board = Board.from_line(line)
    last = run(board, Program(cards), Rules(**rules)).steps[-1]
    return str(board_at(board, last.state, board.jewels)), last.event


@pytest.mark.parametrize(
    ("before", "cards", "after", "event"),
    [
        pytest.param(">..*", "F", ".>.*", Event.MOVED, id="forward onto an empty cell"),
        pytest.param(">~.*", "FF", ".~>*", Event.MOVED, id="forward over a puddle"),
        pytest.param(">.*", "L", "^.*", Event.TURNED, id="left"),
        pytest.param(">.*", "R", "v.*", Event.TURNED, id="right"),
        pytest.param(">C.*", "F", ".>C*", Event.PUSHED, id="push onto an empty cell"),
        pytest.param(">C~*", "F", ".>C*", Event.PUSHED, id="push onto a puddle"),
        pytest.param("*>C../..I..", "FF", "*..>C/..I..", Event.PUSHED, id="push twice"),
        pytest.param(">I*", "Z", ">~*", Event.MELTED, id="ice melts to a puddle"),
        pytest.param(">.~II*", "Z", ">.~~I*", Event.MELTED, id="the beam passes puddles and melts one wall"),
        pytest.param(">I.*", "ZFF", ".~>*", Event.MOVED, id="melted ice can be crossed"),
    ],
)
def test_a_card_changes_the_board(before, cards, after, event):
    assert play(before, cards) == (after, event)


@pytest.mark.parametrize("line", ["<.*", ">#*", ">I*", ">C#*", ">CI*", ">CC.*", "*>C", ">C*"])
def test_a_blocked_forward_leaves_everything_in_place(line):
    assert play(line, "F") == (line, Event.BUMPED)


@pytest.mark.parametrize("line", ["<I*", ">#I*", ">CI*", ">*I", ">..*"])
def test_a_beam_that_is_stopped_or_hits_nothing_does_nothing(line):
    assert play(line, "Z") == (line, Event.MISSED)


def test_an_adjacent_laser_reaches_only_the_cell_ahead():
    assert play(">.I*", "Z", laser="adjacent") == (">.I*", Event.MISSED)
    assert play(">II*", "Z", laser="adjacent") == (">~I*", Event.MELTED)


def test_a_bump_goes_on_under_stay_and_fails_under_bug():
    board, program = Board.from_line("^*"), Program("FRF")
    stay, bug = run(board, program, Rules(bump="stay")), run(board, program, Rules(bump="bug"))
    assert (stay.won, stay.bumps) == (True, 1)
    assert (bug.ending, len(bug.steps)) == (Ending.BUG, 1)


@pytest.mark.parametrize(
    ("line", "cards", "events"),
    [
        pytest.param(">**", "FF", "collected won", id="the last jewel wins"),
        pytest.param(">*.*", "FFLLF", "collected moved turned turned moved", id="a jewel is collected once"),
        pytest.param(">*I*", "ZFZ", "missed collected melted", id="a jewel stops a beam"),
        pytest.param("I*<*", "FLLFLLZ", "collected turned turned moved turned turned melted", id="until it goes"),
        pytest.param(">C**", "F", "bumped", id="a jewel stops a crate"),
        pytest.param("*v./*C.", "RFLF", "turned collected turned won", id="in any order"),
    ],
)
def test_several_jewels(line, cards, events):
    assert [step.event for step in run(Board.from_line(line), Program(cards)).steps] == events.split()


def test_a_crate_can_be_pushed_onto_the_cell_of_a_collected_jewel():
    board = Board.from_line("v..*/*C..")
    played = run(board, Program("FLLFRFFRFRF"))
    assert str(board_at(board, *played.stages[-1])) == "...*/C<.."


def test_a_missed_shot_is_no_bug():
    assert run(Board.from_line(">*"), Program("ZF"), Rules(bump="bug")).won


def test_the_turtle_wins_in_the_middle_of_the_function():
    played = run(Board.from_line(">.*."), Program("XL", "FFF"))
    assert played.won
    assert [step.slot for step in played.steps] == [Slot(0, 0), Slot(0, 1)]
    assert played.route == [(0, 0), (0, 1), (0, 2)]


def test_a_program_that_stops_short_is_out_of_cards():
    assert run(Board.from_line(">.*"), Program("F")).ending is Ending.OUT_OF_CARDS


def test_the_rulebook_programs_cost_14_and_9_and_take_one_route():
    plain, frog = Program("FLFRZFLFRFLFRF"), Program("XZXXF", "FLFR")
    assert (plain.cards, frog.cards) == (14, 9)
    assert run(RULEBOOK, frog).won
    assert run(RULEBOOK, plain).route == run(RULEBOOK, frog).route
