import pytest

from frogmill import InputError, babbage, make_pack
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


def test_a_record_edited_to_have_a_set_and_a_tier_is_refused():
    (puzzle,) = WriteChain.generate(Options(tier="support"), 1, 1, seed=1)
    with pytest.raises(InputError, match="not both"):
        WriteChain(puzzle.record | {"set": "A"})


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


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"size": 5}, "too small for levels 4 and 6; .* levels 1, 2, 3 and 5 would work. The stretch tier"),
        ({"largest": 20}, "too small for level 6; .* The stretch tier"),
    ],
)
def test_a_pack_with_no_room_for_a_tier_is_refused_before_any_work(options, words):
    told = []
    with pytest.raises(InputError, match=words):
        make_pack(tiers=True, on_progress=told.append, **options)
    assert not told


def test_a_tier_that_runs_out_is_named():
    with pytest.raises(BudgetError, match=r"Turtle puzzles, Stretch, level 1: \d+ of the 12"):
        make_pack(game="turtles", grades=[1], tasks=["write"], count=12, tiers=True, size=5, seed=1, jobs=1)


def test_a_support_week_has_no_two_answers_alike():
    pack = make_pack(game="turtles", grades=[1], weeks=1, tiers=True, seed=1, jobs=1)
    answers = [record["plain"]["main"] for record in pack.puzzles if record["tier"] == "support"]
    mirrored = [answer.translate(str.maketrans("LR", "RL")) for answer in answers]
    assert len({*answers, *mirrored}) == 8


@pytest.mark.parametrize("task", ["predict", "debug"])
def test_a_sheet_with_no_cards_shows_an_ability_at_the_level_of_abilities(task):
    for puzzle in babbage.generate(6, 6, task=task, tier="support", seed=1):
        assert any(line.sigma for line in puzzle.sheet.question.lines)
