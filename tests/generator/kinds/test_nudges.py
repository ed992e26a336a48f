import pytest

from generator.kinds.nudges import nudge
from generator.kinds.program import WriteProgram
from solver.limits import NEVER
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Program
from solver.turtles.rules.settings import BOOKLET
from solver.turtles.search.solution import Answer


@pytest.mark.parametrize(
    ("line", "program", "words", "steps"),
    [
        (">.*", ["FF"], "Count the steps to C1.", 2),
        ("..*/^..", ["FRFF"], "Walk to A2, and turn there to face right.", 2),
        ("<.*", ["LLFF"], "First turn on A1, to face right.", 2),
        (">.I*", ["FZFF"], "Melt the ice on C1 while facing right.", 2),
        ("*>*.*", ["LLFLLFFFF"], "Collect the jewels in this order: A1, C1, E1.", 7),
        (">C./#*#", ["FRF"], "Push the crate on B2 while facing right.", 1),
        ("^../##./*..", ["XXX", "RFF"], "The way from A3 to C3 is a pattern of 3 cards. Play the frog 3 times.", 3),
    ],
)
def test_a_nudge_names_a_place_on_this_board(line, program, words, steps):
    board = Board.from_line(line)
    found = nudge(board, Answer.refereed(board, Program(*program), BOOKLET, 0))
    assert found.words.startswith(words) and found.steps == steps


@pytest.mark.parametrize(("line", "pictured"), [("..*/^..", True), (">.I*", True), (">#*/.#./.#./...", False)])
def test_the_first_two_levels_get_the_nudge_as_a_picture(line, pictured):
    assert bool(WriteProgram.adopt(Board.from_line(line), NEVER).hints().sketch) is pictured
