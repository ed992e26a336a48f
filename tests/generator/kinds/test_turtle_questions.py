import json

import pypdfium2
import pytest

from frogmill import BudgetError, InputError, PackStyle, make_pack, print_pack, read_pack, turtles
from generator.packs.mixing import wanted
from generator.packs.request import Request
from generator.turtles import boards

CORNER, STAIRS = turtles.read_board("..*/^.."), turtles.read_board("#.*/..#/>#.")
QUESTIONS = [
    turtles.Question(CORNER, turtles.Task.PREDICT, ("RFF=",)),
    turtles.Question(CORNER, turtles.Task.CHOOSE, ("FRF=", "FLFF=", "FRFF=")),
    turtles.Question(STAIRS, turtles.Task.FILL, ("X?=LF?F",)),
    turtles.Question(CORNER, turtles.Task.DEBUG, ("FRRF=",)),
    turtles.Question(STAIRS, turtles.Task.SHORTEN, ("LFRFLFRF=",)),
]
IDS = [question.id for question in QUESTIONS]


@pytest.fixture(scope="module")
def pack():
    return make_pack(IDS)


def test_the_default_pack_reads_before_it_writes_and_has_every_task():
    slots = [(kind.task, grade) for kind, grade in wanted(Request()).elements() if kind.game == "turtles"]
    assert slots[1::2] == [("write", grade) for grade in range(1, 7)]
    assert {task for task, _ in slots[::2]} == set(turtles.Task)


def test_class_sets_have_the_same_tasks_in_the_same_order():
    puzzles = make_pack(game="turtles", grades=[1], count=4, sets=2, seed=1).puzzles
    assert [puzzle["task"] for puzzle in puzzles] == ["predict", "choose", "write", "write"] * 2
    assert [puzzle["par"] for puzzle in puzzles[:4]] == [puzzle["par"] for puzzle in puzzles[4:]]
    assert len({puzzle["id"] for puzzle in puzzles}) == 8


def test_a_task_that_runs_out_gives_way_to_writing_unless_it_was_named(monkeypatch):
    monkeypatch.setattr(boards, "posed", lambda *_: None)
    monkeypatch.setattr(boards, "_PATIENCE", 20)
    options = {"game": "turtles", "grades": [1], "count": 2, "seed": 1, "jobs": 1}
    assert [puzzle["task"] for puzzle in make_pack(**options).puzzles] == ["write"] * 2
    with pytest.raises(BudgetError, match="0 of the 1"):
        make_pack(**options, tasks=["predict", "write"])


@pytest.mark.parametrize(
    ("style", "words"),
    [
        ({}, ["New: Bug!", "stops on C1, facing right", "A: one forward too few", "Card 3 should be F", "Par: 6"]),
        ({"lang": "zh-TW", "per_page": 4}, ["新題型：有 BUG！", "停在 C1，面朝右", "A：少走了一步", "少了：X、R"]),
    ],
)
def test_every_task_is_printed_with_its_example_key_and_id(pack, style, words):
    printed = print_pack(read_pack(json.dumps(pack.to_json())), PackStyle(cover=False, **style))
    text = "".join(
        "".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(printed.pdf)
    )
    assert [each for each in words if each.replace(" ", "") not in text] == []
    assert [text.count(each) for each in IDS] == [2] * len(IDS)


@pytest.mark.parametrize(
    ("task", "edit"),
    [
        ("predict", {"answer": {"cell": [0, 0], "heading": "up"}}),
        ("predict", {"answer": None}),
        ("choose", {"answer": 0}),
        ("choose", {"choices": []}),
        ("fill", {"program": {"main": "XX", "function": "LF?F"}}),
        ("fill", {"task": "debug"}),
        ("debug", {"question_id": None}),
        ("debug", {"question_id": IDS[0]}),
        ("debug", {"question_id": turtles.Question(STAIRS, turtles.Task.DEBUG, ("XX=LFLF",)).id}),
        ("shorten", {"answer": {"main": "LFRFLFRF", "function": ""}}),
    ],
    ids=str,
)
def test_an_edited_question_is_refused(pack, task, edit):
    record = next(record for record in pack.puzzles if record["task"] == task)
    with pytest.raises(InputError, match="edited or damaged"):
        read_pack(json.dumps(pack.to_json() | {"puzzles": [record | edit]}))


@pytest.mark.parametrize(
    ("board", "task", "shown", "told"),
    [
        (">.I*", "debug", "FFFF=", "exactly one answer"),
        ("....*/...../...../...../>....", "shorten", "LFRF" * 3 + "FLF=", "only"),
    ],
)
def test_a_question_of_your_own_must_have_one_answer(board, task, shown, told):
    with pytest.raises(InputError, match=told):
        make_pack([turtles.Question(turtles.read_board(board), turtles.Task(task), (shown,))])


def test_a_pack_reads_the_question_and_other_commands_its_board(pack, tmp_path):
    (path := tmp_path / "mine.txt").write_text(f"{json.dumps(pack.puzzles[1])}\nMonday: {IDS[0].lower()}\n")
    found = [(puzzle["question_id"], puzzle["name"]) for puzzle in make_pack(path).puzzles]
    assert found == [(IDS[0], "Monday"), (IDS[1], None)]
    assert list(turtles.load_boards(path)) == [CORNER, CORNER]
