import contextlib
import itertools
import random

import pytest

from solver import ids
from solver.errors import InputError
from solver.turtles.notation.reader import read_board
from solver.turtles.questions.phrases import answer_phrase, hint_phrases, slip_phrases
from solver.turtles.questions.question import Question, folded
from solver.turtles.rules.board import Heading, Pose
from solver.turtles.rules.program import Program

CORNER, DOWN, ICY, STAIRS = "..*/^..", "v../..*", ">.I*", "#.*/..#/>#."
RULEBOOK = "......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#....."


def ask(board, task, *shown):
    return Question(read_board(board), task, shown)


ANSWERED = [
    (ask(CORNER, "predict", "FRF="), Pose((0, 1), Heading.RIGHT), "It stops on B2, facing right"),
    (ask(CORNER, "choose", "FLFF=", "FRFF=", "FRF="), 1, "Program B"),
    (ask("*.*/^..", "choose", "FRFF=", "FLFF=", "FLF=", "FRF="), 0, "Program A"),
    (ask(">I.*", "fill", "?F?F="), Program("ZFFF"), "Missing: Z, F"),
    (ask(STAIRS, "fill", "X?=LF?F"), Program("XX", "LFRF"), "Missing: X, R"),
    (ask(DOWN, "debug", "FRFF="), Program("FLFF"), "Card 2 should be L"),
    (ask(STAIRS, "debug", "XX=LFLF"), Program("XX", "LFRF"), "Card 3 of the function should be R"),
    (ask(RULEBOOK, "shorten", "FLFRZFLFRFLFRF="), Program("XZXXF", "FLFR"), "XZXXF where X = FLFR, 9 cards"),
]


@pytest.mark.parametrize(("question", "answer", "said"), ANSWERED)
def test_the_referee_finds_the_answer(question, answer, said):
    assert (question.answer, answer_phrase(question)) == (answer, said)
    assert question.accepts(answer) and not question.accepts(Program("F"))


@pytest.mark.parametrize(
    "question",
    [
        pytest.param(ask(CORNER, "predict", "FRFF="), id="wins"),
        pytest.param(ask(CORNER, "predict", "FFR="), id="bumps"),
        pytest.param(ask(">.I.*", "predict", "ZFF="), id="needs the long laser"),
        pytest.param(ask(CORNER, "choose", "FLFF=", "FRFF=", "FFRFF="), id="another wins by bumping"),
        pytest.param(ask(ICY, "choose", "FFF=", "FZFF=", "ZFFF="), id="another wins with the long laser"),
        pytest.param(ask(ICY, "choose", "FFF=", "FF=", "ZFFF="), id="the winner needs the long laser"),
        pytest.param(ask(CORNER, "choose", "FRFF=", "FRFF=", "F="), id="twice the same"),
        pytest.param(ask(ICY, "fill", "??FF="), id="two fillings"),
        pytest.param(ask(CORNER, "fill", "F?F="), id="no filling"),
        pytest.param(ask(CORNER, "debug", "FRFF="), id="no bug"),
        pytest.param(ask(ICY, "debug", "FFFF="), id="two mends"),
        pytest.param(ask(CORNER, "shorten", "FRFF="), id="saves nothing"),
        pytest.param(ask(STAIRS, "shorten", "LFRFLFRFLFRF="), id="goes on past the jewel"),
    ],
)
def test_an_answer_that_is_not_the_only_one_at_every_table_is_refused(question):
    with pytest.raises(InputError, match="exactly one answer"):
        question.accepts(0)


@pytest.mark.parametrize(
    ("task", "shown"),
    [
        ("write", ["F="]),
        ("choose", ["F=", "L="]),
        ("predict", ["F?="]),
        ("predict", ["X="]),
        ("predict", ["X=X"]),
        ("predict", ["F"]),
        ("predict", ["F==F"]),
        ("fill", ["FF="]),
        ("fill", ["????="]),
        ("debug", ["F" * 49 + "="]),
        ("shorten", ["XX=FF"]),
    ],
)
def test_programs_must_suit_the_task(task, shown):
    with pytest.raises(InputError):
        ask(CORNER, task, *shown)


@pytest.mark.parametrize(
    ("question", "told"),
    [
        (ask(DOWN, "debug", "FRFF="), ["Card 2: left and right mixed up when facing down."]),
        (ask(CORNER, "debug", "FRRF="), ["Card 3: a turn taken for a step."]),
        (ask(">I.*", "debug", "FFFF="), ["Card 1: a forgotten laser."]),
        (ask(CORNER, "debug", "FZFF="), ["Card 2: not one of the usual slips."]),
        (
            ask(CORNER, "choose", "FRF=", "FLF=", "FRFF="),
            ["A: one forward too few.", "B: left and right mixed up; one forward too few."],
        ),
        (
            ask("*..../...../..^..", "predict", "FRF="),
            ["B2, facing left: left and right mixed up.", "E2, facing right: a turn taken for a step."],
        ),
    ],
)
def test_the_slip_is_named(question, told):
    assert slip_phrases(question) == told


def test_hints_lead_up_to_the_bug():
    assert hint_phrases(ask(DOWN, "debug", "FRFF=")) == (
        "All is well until the turtle is on A1, facing down.",
        "One card later it should be on A1, facing right.",
    )


def test_a_hint_leaves_the_same_two_choices_whichever_is_right():
    ring = ["FRFF=", "FLFF=", "FLF=", "FRF="]
    hints = [hint_phrases(ask(CORNER, "choose", *ring[-place:], *ring[:-place]))[1] for place in (4, 1, 2, 3)]
    assert hints == ["It is not C or D."] * 2 + ["It is not A or B."] * 2


def test_folding_is_as_short_as_trying_every_program():
    def fewest(row, part):
        """Cards in the main row."""
        ways = [row[1:]] + [row[len(part) :]] * row.startswith(part)
        return row and 1 + min(fewest(rest, part) or 0 for rest in ways)

    for row in map("".join, itertools.product("FL", repeat=8)):
        program = folded(row)
        parts = {row[start:end] for start in range(8) for end in range(start + 1, 9)}
        assert program.main.replace("X", program.function) == row
        assert program.cards == min(fewest(row, part) + len(part) for part in parts)


def test_any_folding_as_short_is_accepted():
    question = ask(">......*", "shorten", "FFFFFFF=")
    assert question.accepts(Program("XFX", "FFF")) and question.accepts(Program("FXXX", "FF"))
    assert not question.accepts(Program("XFFF", "FFFF")) and not question.accepts(Program("XX", "FFFF"))


def test_ids_never_change():
    printed = [
        "P-20AD-35BV",
        "P-51VR-BRG6-495R",
        "P-29X0-FY54-WKM6-QMX",
        "P-MBWZ-80TA-8N",
        "P-E2Y1-EQXJ-VNST-8",
        "P-9APX-MJ7M",
        "P-1J3A-TGW4-PPTE-S",
        "P-NVPW-6R37-V1Y4-YDHP-424R-YJ69",
    ]
    assert [question.id for question, *_ in ANSWERED] == printed
    assert [Question.from_id(text.lower()) for text in printed] == [question for question, *_ in ANSWERED]


def test_any_number_is_one_question_or_none():
    chance, found = random.Random(1), 0
    for _ in range(2000):
        text = ids.spell("P", chance.getrandbits(chance.randrange(1, 120)))
        with contextlib.suppress(InputError):
            assert Question.from_id(text).id == text
            found += 1
    assert found
