import pytest

from frogmill import babbage
from generator.kinds.base import Options
from generator.kinds.chain import WriteChain
from generator.kinds.program import WriteProgram
from generator.kinds.registry import KINDS
from generator.tiers import TIERS
from solver.errors import BudgetError
from solver.limits import NEVER


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: f"{kind.section}-{kind.letter}-{kind.task}")
def test_every_kind_has_a_support_form_that_keeps_its_level_when_proved(kind):
    for grade in kind.levels:
        (puzzle,) = kind.generate(Options(tier="support", gentle=True, players=2), grade, 1, seed=1, jobs=1)
        assert puzzle.prove(NEVER)
        assert (puzzle.grades()[0], puzzle.grade, puzzle.tier) == (grade, grade, "support")


@pytest.mark.parametrize(
    ("kind", "grade", "edit", "true"),
    [
        (WriteProgram, 4, {"grade": 2}, 4),
        (WriteProgram, 5, {"grade": 6}, 5),
        (WriteProgram, 6, {"tier": "stretch"}, 5),
        (WriteChain, 4, {"grade": 6}, 4),
    ],
)
def test_an_edited_level_is_put_right(kind, grade, edit, true):
    (puzzle,) = kind.generate(Options(tier="support"), grade, 1, seed=1)
    edited = kind(puzzle.record | edit)
    edited.prove(NEVER)
    assert edited.grade == true


@pytest.mark.parametrize("grade", range(1, 7))
def test_number_tiers_grow(grade):
    support, core, stretch = (babbage.generate(grade, tier=tier, seed=1)[0] for tier in TIERS)
    assert len(support.answer.lines) <= len(core.answer.lines) < len(stretch.answer.lines)
    tiles = [tile for _, tile in support.round.grid.items()]
    assert len(tiles) < len([*core.round.grid.items()])
    assert support.round.largest == 20 and all(tile.kind in ("+-", "+", "-") for tile in tiles)
    assert [babbage.grade_round(puzzle.id).grade for puzzle in (support, stretch)] == [grade, grade]


def test_support_practises_a_skill_and_keeps_to_a_lower_limit():
    (puzzle,) = babbage.generate(3, tier="support", practise="multiplying", largest=30, seed=1)
    assert puzzle.round.largest == 30 and "*" in str(puzzle.answer)


def test_an_own_round_as_short_as_support_joins_no_booklet():
    adopted = WriteChain.adopt(babbage.Round(patrons=(60, 70)), NEVER)
    assert (adopted.grade, adopted.tier) == (2, None)


def test_a_tier_with_no_room_gives_the_hardest_of_the_usual_puzzles():
    told = []
    stretch = WriteProgram.generate(Options(tier="stretch", size=4), 2, 3, seed=1, on_progress=told.append)
    usual = WriteProgram.generate(Options(size=4), 2, 6, seed=1)
    assert [puzzle.difficulty() for puzzle in stretch] == [puzzle.difficulty() for puzzle in usual[3:]]
    assert len(told) == 3 and {puzzle.tier for puzzle in stretch} == {"stretch"}


def test_a_tier_falls_short_where_the_usual_puzzles_do():
    with pytest.raises(BudgetError, match="found only"):
        WriteProgram.generate(Options(tier="stretch", size=2), 1, 30, seed=1)
