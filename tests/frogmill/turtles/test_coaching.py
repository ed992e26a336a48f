"""`run` and `hint`."""

from dataclasses import replace

import pytest

from frogmill import Status, turtles
from frogmill.turtles import Card, Deck, MistakeKind, Program, Rules, Slot
from solver.turtles.search.reach import Reach

RULEBOOK = "......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#....."
WAREHOUSE = "#...#./>C...#/####.#/..*..#"
OPEN = "....*/...../>...."


@pytest.mark.parametrize(
    ("board", "program", "bump", "kind", "slot"),
    [
        (RULEBOOK, Program("FLFRFLFRFLFRF"), "stay", MistakeKind.BUMP, Slot(4)),
        (RULEBOOK, Program("FLFRFZFLFRFLFRF"), "bug", MistakeKind.BUG, Slot(4)),
        (RULEBOOK, Program("XZXXF", "FLFL"), "stay", MistakeKind.WRONG_CARD, Slot(0, 3)),
        (RULEBOOK, Program("FRFF"), "stay", MistakeKind.WRONG_CARD, Slot(1)),
        (RULEBOOK, Program("FLFR"), "stay", MistakeKind.OUT_OF_CARDS, None),
        (RULEBOOK, Program(""), "stay", MistakeKind.OUT_OF_CARDS, None),
        (RULEBOOK, Program("FXZ"), "stay", MistakeKind.NO_FUNCTION, Slot(1)),
        (OPEN, Program("FFFFLF"), "stay", MistakeKind.OUT_OF_CARDS, None),
        (OPEN, Program("LFRFFLFR"), "stay", MistakeKind.OUT_OF_CARDS, None),
        (">C.*", Program("F"), "stay", MistakeKind.IMPOSSIBLE, None),
        ("#..#/>C.*/#..#", Program("FFF"), "bug", MistakeKind.BUG, Slot(1)),
        ("..##/>C.*/..##", Program("LFRFRFLFF"), "bug", None, None),
        ("..##/>C.*/..##", Program("FFF"), "bug", MistakeKind.DEAD_END, Slot(0)),
        (WAREHOUSE, Program("FFFF"), "stay", MistakeKind.DEAD_END, Slot(1)),
        (RULEBOOK, Program("FFLFRZFLFRFLFRF"), "stay", None, None),
    ],
)
def test_the_first_card_that_goes_wrong_is_named(board, program, bump, kind, slot):
    trial = turtles.run(board, program, Rules(bump=bump), compare=False)
    assert trial.won is (kind is None)
    assert ((trial.mistake.kind, trial.mistake.slot) if trial.mistake else (None, None)) == (kind, slot)


def test_the_turn_is_blamed_and_not_the_forward_that_bumps():
    mistake = turtles.run("T-6DT9", "FFFLFFFF", Rules(bump="bug"), compare=False).mistake
    assert (mistake.kind, mistake.slot, mistake.step) == (MistakeKind.BUG, Slot(3), 4)
    assert mistake.explanation.startswith("Card 4, a left, goes wrong: the turtle bumps into the edge")
    assert turtles.run("T-6DT9", "FFFLF", Rules(bump="bug"), compare=False).mistake.slot == Slot(3)


@pytest.mark.parametrize("bump", ["bug", "stay"])
@pytest.mark.parametrize("grade", [1, 3, 4, 5])
def test_a_turn_the_wrong_way_round_is_blamed_on_a_card_whose_change_wins(grade, bump):
    def with_card(program, row, index, card):
        cards = getattr(program, row)
        return replace(program, **{row: cards[:index] + card + cards[index + 1 :]})

    def trial(program):
        return turtles.run(puzzle.board, program, Rules(bump=bump), compare=False)

    for puzzle in turtles.generate(grade, 3, seed=5, jobs=1):
        answer = puzzle.answer.program
        turns = [(row, *turn) for row in ("main", "function") for turn in enumerate(getattr(answer, row))]
        slips = [with_card(answer, row, i, "LR"[card == "L"]) for row, i, card in turns if card in "LR"]
        for slip in slips:
            if mistake := trial(slip).mistake:
                main, function = mistake.slot
                place = ("main", main) if function is None else ("function", function)
                assert any(trial(with_card(slip, *place, card)).won for card in "LR"), (puzzle.id, slip)


@pytest.mark.parametrize(
    ("program", "words"),
    [
        (Program("FLFRFLFRFLFRF"), "Add a laser card after card 4"),
        (Program("FLFRZFLFRFLFR"), "Add a forward card after card 13"),
        (Program("XZXXF", "FLFL"), "Make card 4 of the function a right"),
        (Program("FLFRZFLLFRFLFRF"), "Take out card 8"),
    ],
)
def test_a_program_one_card_from_winning_gets_the_fix(program, words):
    fix = turtles.run(RULEBOOK, program, compare=False).fix
    assert fix.explanation.startswith(words)
    assert turtles.run(RULEBOOK, fix.program, compare=False).won


@pytest.mark.parametrize(
    ("program", "extra", "unused"),
    [(Program("FLFRZFLFRFLFRF"), 0, 0), (Program("XZXXF", "FLFR"), 0, 0), (Program("XZXXXLL", "FLFR"), 2, 2)],
)
def test_a_win_is_compared_with_the_best_of_its_kind(program, extra, unused):
    trial = turtles.run(RULEBOOK, program)
    assert (trial.extra_cards, trial.unused) == (extra, unused)


def test_a_program_that_the_deck_cannot_lay_out_fails():
    trial = turtles.run(">..*", "FFF", Rules(deck=Deck(forward=2)), compare=False)
    assert (trial.run.won, trial.won, trial.mistake.kind) == (True, False, MistakeKind.SHORT_OF_CARDS)


def test_the_json_trace_has_every_step():
    record = turtles.run(">IC./#.*#", Program("ZXRFLF", "FF"), compare=False).to_json()
    assert record["start"] == {"cell": [0, 0], "heading": "right"}
    assert [tuple(step.values()) for step in record["steps"]] == [
        (0, None, "Z", "melted", [0, 0], "right", [0, 1]),
        (1, 0, "F", "moved", [0, 1], "right", None),
        (1, 1, "F", "pushed", [0, 2], "right", [0, 3]),
        (2, None, "R", "turned", [0, 2], "down", None),
        (3, None, "F", "won", [1, 2], "down", None),
    ]


@pytest.mark.parametrize("board", [RULEBOOK, WAREHOUSE, OPEN, "*.I*/.>C./*#.*"])
def test_following_the_hints_gives_a_shortest_plain_program(board):
    main = ""
    while card := turtles.hint(board, main).card:
        main += card
    assert turtles.run(board, main, Rules(bump="bug")).extra_cards == 0


def test_a_hint_takes_back_a_push_that_loses_the_board():
    hint = turtles.hint("..##/>C.*/..##", "LRFL")
    assert (hint.take_back, len(hint.rest)) == (2, 9)


def test_a_hint_takes_back_a_bump_only_if_it_is_a_bug():
    assert turtles.hint(RULEBOOK, "FFL").take_back == 0
    assert turtles.hint(RULEBOOK, "FFL", Rules(bump="bug")).take_back == 2


def test_a_hint_uses_the_function_where_it_helps():
    assert turtles.hint(RULEBOOK, Program("", "FLFR")).card is Card.FROG
    assert turtles.hint(RULEBOOK, Program("X", "FLFR")).card is Card.LASER


@pytest.mark.parametrize("board", ["T-2G84-NM8N-953N-S", "T-7EP5-B4KP-T0QZ-75N9", RULEBOOK])
def test_hints_lead_a_good_function_to_par_and_no_card_of_theirs_is_faulted(board):
    best, rules = turtles.grade_board(board).answer.program, Rules(bump="bug")
    program = Program("", best.function)
    while (hint := turtles.hint(board, program, rules)).card:
        assert turtles.run(board, program, rules, compare=False).mistake.kind is MistakeKind.OUT_OF_CARDS, program
        assert (hint.fix, hint.take_back) == (None, 0)
        program = Program(program.main + hint.card, program.function)
    assert program.cards == best.cards


def test_a_hint_mends_a_function_that_is_one_card_from_par():
    board = "T-7EP5-B4KP-T0QZ-75N9"
    program = turtles.hint(board, Program("XX", "ZFFFLF")).fix.program
    while card := turtles.hint(board, program).card:
        program = Program(program.main + card, program.function)
    assert program.cards == turtles.grade_board(board).par
    assert turtles.hint(board, Program("", "LL")).fix is None
    assert turtles.hint(">..*", Program("", "F" * 100)).card is Card.FORWARD


def test_there_is_no_hint_on_an_impossible_board():
    assert turtles.hint(">#*") == turtles.Hint(Status.UNSOLVABLE)


def test_an_unfinished_reach_calls_no_crate_stuck(monkeypatch):
    assert turtles.check(">.C#/##*.").reason is turtles.Reason.CRATE_STUCK
    unfinished = Reach(False, frozenset({(0, 0), (0, 1)}), turtles.Limit.TIME)
    monkeypatch.setattr("solver.turtles.coaching.diagnosis.reach", lambda board, budget: unfinished)
    verdict = turtles.check(">.C#/##*.")
    assert (verdict.status, verdict.reason, verdict.limit) == ("unsolvable", "crates_jam", "time")


def test_hints_and_marks_count_the_jewels_that_are_left():
    board = "*.>.*"
    assert turtles.hint(board, "FFLLFF").rest == "FF"
    assert turtles.hint(board, "LLFFLLFF").rest == "FF"
    assert "2 cards from the last jewel" in turtles.run(board, "FFLLFF").mistake.explanation


def test_a_push_is_a_dead_end_only_if_its_jewel_is_still_there():
    board, fetch_and_return = "...#/>C.*/*###", "LFRFFRFLF" + "LLFRFLFFLFL"
    assert turtles.hint(board, "F").take_back == 1
    assert turtles.hint(board, fetch_and_return + "F").take_back == 0
