from dataclasses import replace

import pytest

from generator.turtles.grades import grade_numbered
from solver.turtles.rules.referee import run
from solver.turtles.rules.settings import BOX_DECK, EVERY_TABLE
from solver.turtles.search.solver import solve

PAR = {
    "support": {1: (3, 5), 2: (4, 6), 3: (6, 8), 4: (5, 8), 5: (7, 8), 6: (7, 9)},
    "core": {1: (2, 8), 2: (5, 11), 3: (9, 16), 4: (11, 20), 5: (7, 11), 6: (11, 16)},
    "stretch": {1: (9, 12), 2: (12, 14), 3: (17, 20), 4: (18, 22), 5: (12, 14), 6: (14, 16)},
}
SAVING = {"support": {5: 4, 6: 4}, "core": {5: 4, 6: 6}, "stretch": {5: 6, 6: 6}}
DETOUR = {"support": 2, "core": 4, "stretch": 6}


def plain_cards(board):
    best = solve(board, frog=False).plain
    return best and best.cards


def _keeps_promise(board, grade, program, tier="core"):
    """The promise spelled out again, with a search under each of the four rule settings and no shortcuts."""
    (lowest, highest), saving = PAR[tier][grade], SAVING[tier].get(grade, 0)
    band = grade_numbered(grade, tier).band(len(board.jewels)) if board.more_jewels else range(lowest, highest + 1)
    assert program.cards in band
    assert not board.tiles_over_box()
    assert BOX_DECK.fits(program)
    for rules in EVERY_TABLE:
        replay, solution = run(board, program, rules), solve(board, rules, frog=saving > 0)
        assert replay.won and not replay.bumps
        assert solution.status == "optimal" and solution.best.cards == program.cards
        assert solution.plain.cards - program.cards >= saving
    if grade == 1:
        assert not any(board.tiles_needed().values())
    if grade in (2, 6):
        assert plain_cards(replace(board, stone=board.stone | board.ice, ice=frozenset())) is None
    if grade == 3:
        assert plain_cards(replace(board, stone=frozenset())) + DETOUR[tier] <= program.cards
    if grade in (4, 6):
        assert plain_cards(replace(board, stone=board.stone | board.crates, crates=frozenset())) is None


@pytest.fixture
def keeps_promise():
    return _keeps_promise
