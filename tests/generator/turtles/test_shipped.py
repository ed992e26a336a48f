import re

import pytest

from frogmill import turtles
from frogmill.sources import shipped_files
from generator.turtles import collection as shipping
from solver.turtles.geometry.symmetry import canonical


@pytest.mark.parametrize("grade", turtles.GRADES)
def test_each_shipped_board_is_proved_again(grade, keeps_promise):
    files = {name: path for name, path in shipped_files("turtles").items() if path.parent.name == f"grade-{grade}"}
    boards = set()
    for name, path in files.items():
        puzzle = turtles.grade_board(turtles.load_board(name))
        keeps_promise(puzzle.board, grade, puzzle.answer.program)
        assert (puzzle.grade, puzzle.caveats) == (grade, ())
        assert path.read_text(encoding="utf-8") == puzzle.to_text()
        assert puzzle.features.traps or not turtles.GRADES[grade].needs_trap(puzzle.par)
        boards.add(canonical(puzzle.board))
    assert len(boards) == len(files) >= 20


def test_no_name_hides_another():
    folder = shipped_files("turtles")["rulebook"].parent
    assert len(list(folder.rglob("*.txt"))) == len(shipped_files("turtles"))


def test_names_rise_with_difficulty():
    puzzles = shipping.named_puzzles(1)
    names = [puzzle.board.name for puzzle in puzzles]
    assert names == sorted(set(names)) and all(re.fullmatch("[A-Z][a-z]+ meadow", name) for name in names)
    assert [puzzle.difficulty for puzzle in puzzles] == sorted(puzzle.difficulty for puzzle in puzzles)
