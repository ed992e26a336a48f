"""Questions and skills, checked by listing chains with the referee alone."""

import itertools
import json
from collections import Counter
from dataclasses import replace

import pytest

import frogmill
from frogmill import InputError, babbage
from frogmill.babbage import Chain, Move, Operation, Round, SheetLine, SheetQuestion, Tile, next_lines
from generator.babbage.skills import SKILLS, carries
from solver.babbage.coaching.slips import slips
from solver.babbage.notation.sheet_question import TASKS
from solver.babbage.search.sheets import solve_sheet
from solver.messages import catalogue

LIMITS = [{}, {"add_only": True, "largest": 20}, {"exact_division": True, "largest": 50}]


def move(text):
    return Tile.parse(text).moves[0]


def full_chains(round, chain, shown=None):
    """Every chain that completes all the cards and, if lines are `shown`, agrees with them."""
    done, left = len(chain.lines), len(round.cards) - chain.cards
    if not left and done == len(shown or chain.lines):
        yield chain
    elif left <= (len(shown) if shown else round.allowed_lines) - done:
        for line in next_lines(round, chain):
            written = line.tile, line.move, line.result, line.sigma
            if not shown or all(part in (None, true) for part, true in zip(shown[done], written, strict=True)):
                yield from full_chains(round, chain.then(line), shown)


def writing(chain):
    return chain.start, *((line.tile, line.move, line.result) for line in chain.lines)


def sums(start, lines):
    """Each number with the move that is made on it, and the result."""
    for line in lines:
        for _ in range(1 + line.sigma):
            yield start, line.move, (start := line.move.arithmetic(start))
        start = line.result


@pytest.mark.parametrize(("task", "grade"), list(itertools.product(TASKS, babbage.GRADES)))
def test_a_question_has_just_one_answer(task, grade):
    limits = LIMITS[(TASKS.index(task) + grade) % 3]
    (puzzle,) = babbage.generate(grade, seed=4, task=task, **limits)
    round, answer, lines = puzzle.round, puzzle.sheet, puzzle.sheet.question.lines
    assert (puzzle.grade, puzzle.task, round.largest) == (grade, task, limits.get("largest", 99))
    assert writing(answer.chain) == writing(puzzle.answer)
    assert all(0 < line.result <= round.largest for line in lines if line.result is not None)
    if task == "debug":
        before = [round.start, *(line.result for line in lines)]
        true = [list(sums(number, [line]))[-1][2] for number, line in zip(before, lines, strict=False)]
        (wrong,) = [place for place, line in enumerate(lines) if line.result != true[place]]
        assert answer.wrong[:3] == (wrong + 1, lines[wrong].result, true[wrong])
        assert f"sheet.slip.{answer.wrong.slip}" in catalogue("en")
    else:
        starts = range(round.largest + 1) if task == "back" else [round.start]
        found = {writing(chain) for start in starts for chain in full_chains(round, Chain(start), lines)}
        assert found == {writing(answer.chain)}
        blanks = tuple(sum(getattr(line, part) is None for line in lines) for part in ("move", "result"))
        assert blanks == (babbage.GRADES[grade].blanks if task == "fill" else (0, len(lines) - (task == "back")))
    for text in (answer.question.id, puzzle.to_text(), json.dumps(puzzle.to_json())):
        assert babbage.read_puzzle(text) == puzzle
        assert babbage.read_round(text) == round


def test_the_wrong_line_is_as_likely_anywhere():
    puzzles = babbage.generate(2, 200, seed=1, task="debug", jobs=1)
    for size in (3, 4):
        places = Counter(puzzle.sheet.wrong.line for puzzle in puzzles if len(puzzle.answer.lines) == size)
        assert min(places[line] for line in range(1, size + 1)) > 0.6 * places.total() / size


@pytest.mark.parametrize(
    ("number", "made", "written", "slip"),
    [
        (47, "+17", 54, "lost_carry"),
        (47, "+17", 30, "wrong_sign"),
        (47, "+17", 46, "swapped_digits"),
        (53, "-17", 46, "lost_borrow"),
        (53, "-17", 44, "smaller_from_larger"),
        (12, "+5", 16, "counted_start"),
        (34, "+20", 36, "tens_as_ones"),
        (17, "*4", 48, "lost_carry"),
        (17, "*4", 21, "added"),
        (17, "*4", 51, "one_group_short"),
        (75, "/4", 19, "rounded_up"),
        (75, "/4", 11, "lost_remainder"),
        (75, "/4", 71, "subtracted"),
    ],
)
def test_a_slip_is_named_for_what_it_does(number, made, written, slip):
    assert slips(number, move(made))[written] == [slip]


def test_a_sheet_with_two_answers_or_none_is_refused():
    round, blank = Round(start=10, lines=2, patrons=(20,)), SheetLine(None, None, 20)
    halve = SheetLine("B4", Move(Operation.DIVIDE, 2), 20)
    for start, task, line, told in [
        (10, "fill", blank, "more than one"),  # +10 or ×2
        (40, "back", halve, "more than one"),  # 40 or 41
        (3, "fill", blank, "no answer"),
        (40, "debug", halve, "no answer"),
        (40, "debug", blank, "does not suit"),
        (40, "predict", halve, "does not suit"),
    ]:
        with pytest.raises(InputError, match=told):
            solve_sheet(SheetQuestion(replace(round, start=start), task, (line,)))
    assert solve_sheet(SheetQuestion(replace(round, start=40, exact_division=True), "back", (halve,))).chain.start == 40


def test_a_sheet_too_blank_to_prove_quickly_is_refused():
    with pytest.raises(InputError, match="does not suit"):
        SheetQuestion(Round(start=10, patrons=(20,)), "fill", (SheetLine(None, None, None),) * 4)


def test_an_id_keeps_its_meaning():
    question = SheetQuestion.from_id("S-919R-KFND-SN8P")
    assert question.round.start == 39
    assert question.lines == (("B3", move("+50"), 89, False), ("B1", move("+10"), 79, False))
    assert solve_sheet(question).wrong == (2, 79, 99, "wrong_sign")
    fill = SheetQuestion.from_id("S-H9EJ-16RH-JJT0-9VYK-ZWHY-AG7J-F7KH-WHPT-BG54-K34T-G2B2-ZH78-X9T")
    assert (fill.task, *fill.lines[2:4]) == ("fill", (None, None, 99, True), ("A3", move("-5"), None, False))
    back = SheetQuestion.from_id("S-146Q-D8DX-PT22-S1CC-V0KK-1AFJ-FNST-WBG0-9SV8-5CT8-GPR2-0W25")
    assert (back.task, back.round.start, back.lines[-1]) == ("back", 22, ("E1", move("-16"), 67, True))


def uses(skill, start, lines):
    steps = [(number, move, result) for number, move, result in sums(start, lines)]
    signs = {move.operation for _, move, _ in steps}
    adding = [(min(n, result), move.operand) for n, move, result in steps if move.operation in ("+", "-")]
    carrying = any(low % 10 + step % 10 > 9 for low, step in adding)
    return {"multiplying": "*" in signs, "dividing": "/" in signs, "carrying": carrying}.get(skill, not carrying)


@pytest.mark.parametrize(("skill", "grade"), list(itertools.product(SKILLS, (1, 2, 3, 5))))
def test_every_par_answer_practises_the_skill(skill, grade):
    for puzzle in babbage.generate(grade, 6 if grade < 3 else 1, seed=2, practise=skill):
        chains = full_chains(puzzle.round, Chain(puzzle.round.start))
        par = [chain for chain in chains if chain.rank() == puzzle.answer.rank()]
        assert len(par) >= puzzle.best_chains
        assert all(uses(skill, chain.start, chain.lines) for chain in par)


@pytest.mark.parametrize("skill", SKILLS)
def test_what_a_question_asks_practises_the_skill(skill):
    for puzzle in babbage.generate(2, 8, seed=1, task="debug", practise=skill):
        assert uses(skill, puzzle.round.start, puzzle.sheet.question.lines)
    for puzzle in babbage.generate(2, 4, seed=1, task="predict", practise=skill):
        assert uses(skill, puzzle.round.start, puzzle.sheet.chain.lines)
    for puzzle in babbage.generate(2, 8, seed=1, task="fill", practise=skill):
        numbers = [puzzle.round.start, *(line.result for line in puzzle.answer.lines)]
        lines = zip(numbers, puzzle.answer.lines, puzzle.sheet.question.lines, strict=False)
        assert any(uses(skill, number, [line]) for number, line, shown in lines if shown.move is None)


def test_carrying_is_as_in_column_sums():
    assert all(carries(number, move(made)) for number, made in [(15, "+5"), (20, "-1"), (16, "*2"), (34, "/2")])
    assert not any(carries(number, move(made)) for number, made in [(14, "+5"), (25, "-5"), (43, "*2"), (48, "/2")])


def test_high_grades_multiply_and_divide():
    signs = Counter(line.move.operation for puzzle in babbage.generate(5, 12, seed=1) for line in puzzle.answer.lines)
    assert min(signs["*"], signs["/"]) > signs.total() / 10


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"practise": "dividing", "add_only": True}, "or practise carrying or no-carrying"),
        ({"practise": "multiplying", "largest": 20}, "needs 24 or more"),
        ({"practise": "juggling"}, "choose multiplying, dividing, carrying or no-carrying"),
        ({"task": "choose"}, "predict, debug, fill, back or write"),
        ({"task": "back", "missing_tile": True}, "one or the other"),
    ],
    ids=str,
)
def test_what_cannot_be_met_is_refused_with_what_would_work(options, told):
    with pytest.raises(InputError, match=told):
        babbage.generate(1, **options)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"add_only": True}, "or practise carrying"),
        ({"largest": 20}, "too small for level 1; with these options levels 2, 3, 4, 5 and 6 would work"),
        ({"game": "turtles"}, "this pack has none"),
    ],
    ids=str,
)
def test_a_pack_refuses_a_skill_before_any_work(options, told):
    with pytest.raises(InputError, match=told):
        frogmill.make_pack(practise="multiplying", **options, on_progress=lambda _: pytest.fail("work began"))


def test_a_pack_mixes_the_questions_and_keeps_them_in_its_manifest():
    pack = frogmill.make_pack(game="babbage", grades=[2], count=8, seed=1, practise="carrying")
    assert [record["task"] for record in pack.puzzles] == [*TASKS, *["write"] * 4]
    assert all(
        uses("carrying", p.round.start, p.answer.lines) for p in (babbage.read_puzzle(r["id"]) for r in pack.puzzles)
    )
    text = frogmill.print_pack(pack, frogmill.PackStyle(lang="zh-TW")).manifest.decode()
    assert frogmill.read_pack(text).puzzles == pack.puzzles
    own = frogmill.make_pack([record["question_id"] for record in pack.puzzles[:3]])
    assert own.puzzles == pack.puzzles[:3]
    with pytest.raises(InputError, match=r"puzzle 2 .* not that of its question_id"):
        frogmill.read_pack(text.replace('"written": ', '"written": 1', 1))
