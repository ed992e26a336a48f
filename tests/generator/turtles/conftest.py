from dataclasses import replace

import pytest

from generator.turtles.grades import GRADES
from solver.turtles.rules.referee import run
from solver.turtles.rules.settings import BOX_DECK, EVERY_TABLE
from solver.turtles.search.solver import solve

PAR = {1: (2, 8), 2: (5, 11), 3: (9, 16), 4: (11, 20), 5: (7, 11), 6: (11, 16)}
SAVING = {5: 4, 6: 6}


def plain_cards(board):
    best = solve(board, frog=False).plain
    return best and best.cards


def _keeps_promise(board, grade, program):
    """The promise spelled out again, with a search under each of the four rule settings and no shortcuts."""
    lowest, highest = PAR[grade]
    assert program.cards in (GRADES[grade].band(len(board.jewels)) if board.more_jewels else range(lowest, highest + 1))
    assert not board.tiles_over_box()
    assert BOX_DECK.fits(program)
    for rules in EVERY_TABLE:
        replay, solution = run(board, program, rules), solve(board, rules, frog=grade in SAVING)
        assert replay.won and not replay.bumps
        assert solution.status == "optimal" and solution.best.cards == program.cards
        assert solution.plain.cards - program.cards >= SAVING.get(grade, 0)
    if grade == 1:
        assert not any(board.tiles_needed().values())
    if grade in (2, 6):
        assert plain_cards(replace(board, stone=board.stone | board.ice, ice=frozenset())) is None
    if grade == 3:
        assert plain_cards(replace(board, stone=frozenset())) + 4 <= program.cards
    if grade in (4, 6):
        assert plain_cards(replace(board, stone=board.stone | board.crates, crates=frozenset())) is None


@pytest.fixture
def keeps_promise():
    return _keeps_promise
