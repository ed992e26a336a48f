"""Sheets of answers as teachers save them, and the sheets that frogmill writes."""

import csv
import io
import threading
from dataclasses import replace

import pytest

from frogmill import (
    BudgetError,
    InputError,
    LimitError,
    Pupil,
    answers_csv,
    make_pack,
    mark_pack,
    marks_csv,
    read_pupils,
)
from generator.packs.manifest import puzzles_of
from generator.packs.pages.order import lay_out
from generator.tiers import TIERS

BOARDS = ["..*/^..", "*../..^", "^.*", ">.*"]  # won by FRFF, FLFF, RFF and FF


@pytest.fixture(scope="module")
def records():
    return [make_pack([board]).puzzles[0] for board in BOARDS]


@pytest.fixture(scope="module")
def plain(records):
    """A course of two weeks."""
    course = tuple(record | {"week": 1 + place // 2} for place, record in enumerate(records))
    return replace(make_pack(BOARDS[:1]), puzzles=course)


def in_booklets(plain, records, field, names):
    """Each booklet has one puzzle of its own, and then the last."""
    own = ((record | {field: name}, records[-1] | {field: name}) for name, record in zip(names, records, strict=False))
    return replace(plain, puzzles=sum(own, ()))


@pytest.fixture(scope="module")
def tiered(plain, records):
    return in_booklets(plain, records, "tier", TIERS)


def verdicts(pack, answers, **options):
    pupils = mark_pack(pack, answers, **options).to_json()["pupils"]
    return [(pupil["name"], *(f"{mark['number']} {mark['verdict']}" for mark in pupil["marks"])) for pupil in pupils]


def cells(text):
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:])))


@pytest.mark.parametrize(
    "text",
    [
        "Name,1,3\nAnn Lee,FRFF,LFF\n",
        "\ufeffPupil;Q3;q1\r\nAnn Lee;L,F,F;F,R,F,F\r\n",
        "Student\tPuzzle 1 (turtles)\tNo. 3\nAnn Lee\tFRFF\tLFF",
        "座號,姓名,第1題,第 ３ 題,備註\n7,Ann Lee,ＦＲＦＦ,LFF,好",
        'Club,,\nWeek,3,\n,,\nName,Week 1 Q1,#3\n\n Ann Lee ,"FR\nFF", "L,F,F"\n,,\n',
        "Class,Surname,First name,1.0,3.0,Q3 notes,Homework\n3B,Lee,Ann,FRFF,LFF,7,no",
        ",1,3\rAnn Lee,FRFF,LFF\r,1,3",
        "```csv\nName,1,3\nAnn Lee,FRFF,LFF\nTotal,1,0\n```",
        "| Name | Q1 | Q3 |\n|---|:-:|---|\n| Ann Lee | FRFF | L, F, F |\n",
        "姓名，第一題，第二週 第三題\n答案，FRFF，RFF\nAnn Lee，FRFF，LFF",
        "sep=;\nQ1;Q3;Name\nFRFF;LFF;Ann Lee;;;",
    ],
)
def test_one_sheet_in_many_spellings(plain, text):
    assert verdicts(plain, text) == [("Ann Lee", "1 par", "3 wrong")]


def test_names(plain):
    assert verdicts(plain, "姓,名,1\n王,小明,\n王,小明,FRFF") == [("王小明", "1 blank"), ("王小明", "1 par")]
    assert verdicts(plain, "座號,1\n07,FRFF") == [("07", "1 par")]


def test_a_cell_that_cannot_be_read_is_named_and_the_rest_go_on(plain):
    ann, ben = mark_pack(plain, "Club\n\nName,Q4,Q1\nAnn,FF,F?\nBen,F,F,FRFF", lang="zh-TW").to_json()["pupils"]
    unread, read = ann["marks"]
    assert (ann["row"], unread["column"], unread["text"], unread["verdict"]) == (4, "C", "F?", "unread")
    assert "不是卡片" in unread["why"] and read["verdict"] == "par"
    assert {mark["message"]["code"] for mark in ben["marks"]} == {"mark.sheet.stray"}


@pytest.mark.parametrize("header", ["Tier", "難度", "Group", "Table"])
@pytest.mark.parametrize("names", ["support Core STRETCH", "○ △ □", "基礎 三角形 進階（正方形）", "circle ▲ square"])
def test_each_pupil_is_marked_on_their_own_tier(tiered, header, names):
    rows = (f"x,{name},{answer}" for name, answer in zip(names.split(), ("FRFF", "FLFF", "RFF"), strict=True))
    assert verdicts(tiered, "\n".join((f"Name,{header},Q1", *rows))) == [("x", "1 par")] * 3


def test_a_missing_or_unknown_booklet(tiered, plain, records):
    with pytest.raises(InputError, match=r"add a column headed Tier .*--tier"):
        mark_pack(tiered, "Name,Q1\nAnn,FLFF")
    assert verdicts(tiered, "Name,Q1\nAnn,FLFF", booklet="△") == [("Ann", "1 par")]
    some = "Name,Tier,Q1\na,core,FLFF\nb,,FLFF\nc,star,FLFF"
    assert verdicts(tiered, some) == [("a", "1 par"), ("b", "1 unread"), ("c", "1 unread")]
    sets = in_booklets(plain, records, "set", "AB")
    assert verdicts(sets, "Name,Class,Set,1\na,A,b,FLFF\nb,B,A 卷,FRFF") == [("a", "1 par"), ("b", "1 par")]
    with pytest.raises(InputError, match="headed Set"):
        mark_pack(sets, "Name,Class,1\na,A,FLFF")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", {}, "no row names the puzzles"),
        ("Ann,FRFF\nBen,FF", {}, "no row names the puzzles"),
        ("No.,Ann,Ben\n1,FRFF,F\n2,FLFF,2", {}, "give each pupil a row"),
        ("姓名,第二十一題,第十題\nAnn,F,F", {}, "no puzzle 10"),
        ("Name,Q1\n", {}, "no pupils"),
        ("x\nName,Q1,1\nAnn,F,F", {}, "line 2: columns B and C are both for puzzle 1"),
        ("Name,Q1,Q5\nAnn,F,F", {}, "line 1: the pack has puzzles 1 to 4, and no puzzle 5"),
        ('Name,Q1\nAnn,"FF\nBen,FF', {}, "line 2: a quotation mark is not closed"),
        ("Name,Q1\nAnn,F", {"week": 2}, "no column for any puzzle of week 2"),
        ("Name,Q1\nAnn,F", {"week": 3}, "weeks 1 to 2, and no week 3"),
        ("Name,Q1\nAnn,F", {"booklet": "core"}, "one booklet"),
    ],
)
def test_a_sheet_that_cannot_be_marked(plain, text, options, cause):
    with pytest.raises(InputError, match=cause):
        mark_pack(plain, text, **options)


@pytest.mark.parametrize(
    "text", ["Name,1\n" + "a,F\n" * 501, "Name,1" + ",x" * 2000 + "\na,F", "Name,1" + "\n" * 10**6]
)
def test_a_sheet_past_a_limit_is_refused(plain, text):
    with pytest.raises(LimitError):
        mark_pack(plain, text)


def test_marking_can_be_stopped(plain):
    (stop := threading.Event()).set()
    with pytest.raises(BudgetError):
        mark_pack(plain, [Pupil("Ann", {1: "FRFF"})], stop=stop)


def test_what_was_hard_counts_only_attempts(plain):
    answers = [{1: "FLFF", 2: "FRFF"}, *[{1: "FLFF", 3: "?"}] * 4, {1: "FRF"}, {1: "FRFF", 4: "FF"}]
    hard = mark_pack(plain, [Pupil("", each) for each in answers]).to_json()["hard"]
    assert [(each["number"], each["wrong"], each["tried"]) for each in hard["puzzles"]] == [(1, 6, 7), (2, 1, 1)]
    assert [(each["grade"], each["wrong"]) for each in hard["topics"]] == [(1, 7)]
    assert [tuple(each.values()) for each in hard["slips"]] == [
        ("Left and right mixed up.", 6),
        ("One forward too few.", 1),
    ]


def test_what_was_hard_is_counted_for_each_tier(tiered):
    hard = mark_pack(tiered, [Pupil("", {1: "FRFF"}, tier) for tier in ("support", "core", "core")]).to_json()["hard"]
    assert [(each["booklet"], each["wrong"], each["tried"]) for each in hard["puzzles"]] == [("core", 2, 2)]
    assert [(each["tried"], each["tiers"][0]["tried"]) for each in hard["topics"]] == [(3, 2)]


NAMES = ["007", "3/14", "1E5", "May 5", "TRUE", "=1+1", "@x", "-2", "+A1", "'t Hart", 'Jo "J", Lee', "王小明", "＝1"]


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_written_answers_are_read_back_as_they_were(tiered, lang):
    rows = [Pupil(name, {1: name, 2: "FF"}, TIERS[place % 3]) for place, name in enumerate(NAMES)]
    text = answers_csv(tiered, rows, lang=lang)
    pupils = mark_pack(tiered, text).pupils
    assert [(p.name, p.booklet, p.answers[0].text) for p in pupils] == [(p.name, p.booklet, p.name) for p in rows]
    assert [pupil.name for pupil in read_pupils(tiered, text)] == NAMES


def test_users_text_stays_text_in_the_marks(plain):
    header, *rows = cells(marks_csv(mark_pack(plain, [Pupil(name, {1: "=1;=cmd()", 4: "FF"}) for name in NAMES])))
    assert header == ["Name", "par", "right", "wrong", "blank", "unread", "Q1", "Q4", "Q1 Notes", "Q4 Notes"]
    assert [row[0] for row in rows] == [
        *(f'="{name}"' for name in NAMES[:5]),
        *(f"'{name}" for name in NAMES[5:10]),
        *NAMES[10:12],
        "'＝1",
    ]
    assert rows[0][1:8] == ["1", "0", "0", "0", "1", "unread", "par"] and rows[0][8].startswith("[=1; =cmd()] ")


def test_the_empty_sheet_for_a_week(plain):
    text = answers_csv(plain, ["Ann"], week=2)
    assert cells(text) == [["Name", "Q3", "Q4"], ["What to type", *["Cards, as FFLF"] * 2], ["Ann", "", ""]]
    assert verdicts(plain, text) == [("Ann", "3 blank", "4 blank")]


def test_a_list_of_names(tiered):
    pupils = read_pupils(tiered, "```\nLee, Ann\n\nBen, circle\n王小明，進階\n007\n")
    assert [(p.name, p.booklet) for p in pupils] == [
        ("Lee, Ann", ""),
        ("Ben", "circle"),
        ("王小明", "進階"),
        ("007", ""),
    ]


def test_the_marking_sheet_keeps_each_week_on_one_page(plain, records):
    course = replace(plain, puzzles=tuple(records[0] | {"week": 1 + place // 5} for place in range(40)))
    sheets = [page for page in lay_out(puzzles_of(course), course.style)[0].pages if page["layout"] == "summary"]
    assert [(len(page["items"]), page["items"][0]["week"], page["pupils"]) for page in sheets] == [
        (30, "Week 1", 30),
        (10, "Week 7", 30),
    ]


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_a_sheet_of_marks_is_not_taken_for_answers(plain, lang):
    with pytest.raises(InputError, match="holds marks"):
        mark_pack(plain, marks_csv(mark_pack(plain, [Pupil("Ada", {1: "FRFF"})], lang=lang)))


def test_a_listed_name_keeps_the_quotation_marks_within_it(plain):
    listed = read_pupils(plain, 'Joanna "Jo"\n"Lee, Ann"\n"Ed ""Ted"""\n"Bo" Li')
    assert [pupil.name for pupil in listed] == ['Joanna "Jo"', "Lee, Ann", 'Ed "Ted"', '"Bo" Li']


def test_only_a_pupil_who_changed_booklet_has_two_rows_of_answers_joined(plain, records):
    pack = in_booklets(plain, records, "tier", TIERS)
    moved = [Pupil("Ada", {2: "-"}, "support"), Pupil("Ada", {1: "?!"}, "core")]
    namesakes = [Pupil("Sam", {1: "-"}, "core"), Pupil("Sam", {1: "-"}, "support"), Pupil("Sam", {}, "stretch")]
    rows = cells(marks_csv(mark_pack(pack, moved + namesakes)))[1:]
    assert [row[0] for row in rows] == ["Ada", "Sam", "Sam", "Sam"]
    assert (rows[0][1], rows[0][7:9]) == ("△ core → ○ support", ["unread", "blank"])
