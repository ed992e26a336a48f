"""A course's pages for the teacher: what they say is true of its puzzles, and each fits its page."""

import copy
import io
import itertools
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pypdf
import pytest

from frogmill import PackStyle, load_pack, make_pack
from generator.kinds import engine, floor
from generator.packs.manifest import puzzles_of
from generator.packs.pages.order import lay_out
from generator.packs.pages.week_plan import MINUTES
from generator.printing.typeset import typeset_pdf
from generator.tiers import TIERS
from solver.babbage.rules.chain import Chain
from solver.messages import catalogue, languages, say
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Program

RELEASED = Path(__file__).parents[2] / "promises/477d6f1/stored/course.json"
APART = PackStyle(teacher_file=True)
OURS = ("overview", "plan", "certificate")


@pytest.fixture(scope="module")
def course():
    """Every topic of both games."""
    return make_pack(weeks=12, count=24, grades=range(1, 7), seed=3, jobs=1)


def laid_out(pack, style=APART):
    return lay_out(puzzles_of(replace(pack, style=style)), style)


def pages(document, *layouts):
    return [page for page in document.pages if page["layout"] in layouts]


def in_weeks(pack, size):
    """The puzzles of one set, so many to a week."""
    records = [record for record in pack.puzzles if record.get("set") in (None, "A")]
    return replace(pack, puzzles=tuple(record | {"week": 1 + n // size} for n, record in enumerate(records)))


def repeated(pack, style, weeks, field, names):
    """A large course at little cost: each booklet has the pack's puzzles over and over, one to a week."""
    puzzles = puzzles_of(replace(pack, style=style))
    for name in names:
        for week, puzzle in zip(range(1, weeks + 1), map(copy.copy, itertools.cycle(puzzles)), strict=False):
            vars(puzzle).update({field: name, "week": week, "number": week})
            yield puzzle


def main_sizes(sheets, style):
    """The size in points of most of each printed page's text."""
    sizes = []
    for page in pypdf.PdfReader(io.BytesIO(typeset_pdf(sheets, style))).pages:
        count = Counter()
        page.extract_text(
            visitor_text=lambda s, cm, tm, _, size, c=count: c.update({abs(size * cm[0] * tm[0]): len(s)})
        )
        sizes.append(count.most_common(1)[0][0])
    assert len(sizes) == len(sheets)
    return sizes


def test_the_teachers_file_has_a_plan_for_each_week_and_no_filler(course):
    pupil, teacher = laid_out(course)
    layouts = [page["layout"] for page in teacher.pages]
    assert layouts[:14] == ["cover", "overview", *["plan"] * 12]
    assert layouts[-1] == "certificate"
    assert not pages(teacher, "invent-board", "squared-paper") and not pages(pupil, *OURS)
    assert sum(MINUTES.values()) == 45


@pytest.mark.parametrize(("answers", "expected"), [(True, ["overview", *["plan"] * 12]), (False, [])])
def test_without_a_teachers_file_the_plans_go_with_the_answers(course, answers, expected):
    document, _ = laid_out(course, PackStyle(answers=answers, kit=True))
    assert [page["layout"] for page in pages(document, *OURS)] == [*expected, "certificate"]
    assert document.pages[-1]["layout"] == "certificate"
    if answers:  # not on the back of a child's sheet
        assert pages(document, "overview")[0]["number"] % 2 == 1


def test_a_pack_that_is_no_course_has_none(course):
    records = tuple({k: v for k, v in record.items() if k != "week"} for record in course.puzzles[:2])
    assert not any(pages(document, *OURS) for document in laid_out(replace(course, puzzles=records)))


def test_the_pages_to_print_hold_that_weeks_puzzles(course):
    pupil, teacher = lay_out(list(repeated(course, APART, 3, "tier", TIERS)), APART)
    for week, plan in enumerate(pages(teacher, "plan"), 1):
        assert [each["tier"] for each in plan["pages"]] == list(TIERS)
        firsts = [int(re.search(r"\d+", each["text"])[0]) for each in plan["pages"]]
        assert len(set(firsts)) == 3
        assert all(pupil.pages[first - 1]["items"][0]["number"] == week for first in firsts)
    (overview,) = pages(teacher, "overview")
    opening = [int(re.search(r"\d+", each["text"])[0]) for each in overview["parts"][0]["texts"][1]]
    assert opening == [page["number"] for page in pages(pupil, "cover")]


@pytest.mark.parametrize("lang", languages())
def test_each_topic_has_words_of_its_own(lang):
    plans = [f"plan.{game}.{topic}" for game in ("turtles", "babbage") for topic in (*range(1, 7), "review")]
    for part in ("aim", "show", "watch", "pairs", "closing.1.1", "closing.1.2"):
        assert len({catalogue(lang)[f"{plan}.{part}"] for plan in plans}) == 14


def test_a_plan_explains_its_topics_idea_and_draws_on_its_own_puzzles(course):
    ideas = {"The laser": "Laser (Z)", "Pushing crates": "Crate", "The frog": "Frog (X)", "New tiles": "Bonus"}
    for week, plan in enumerate(pages(laid_out(course)[1], "plan"), 1):
        own = [2 * week - 1, 2 * week]
        assert f"From puzzle {own[0]}." in plan["warm_up"]["caption"]
        assert f"puzzle {own[1]}:" in plan["pairs"]["title"]
        assert plan["slips"] and {slip["label"] for slip in plan["slips"]} <= {f"Puzzle {n}" for n in own}
        if word := ideas.pop(plan["title"].partition(": ")[2], None):
            assert word in dict(plan["words"])
    assert not ideas


def test_a_floor_is_the_corner_with_the_idea():
    board = Board.from_line("......../......../......../.......*/......../......../..I...../^.......")
    warm_up = floor.warm_up(board, Program("FRFZFFFFFFLFFF"), 2, APART)
    assert warm_up.gives == "It is one corner, with its own jewel, and shows 6 of the 14 moves."
    assert "4 by 3 squares" in warm_up.ready and "ice" in warm_up.ready
    assert "“Forward, Turn right, Forward, Forward, Forward, Forward”" in warm_up.steps[0]
    assert "it bumps into the ice wall at C2" in warm_up.steps[0]
    assert warm_up.steps[1].endswith("“Forward, Turn right, Forward, Laser, Forward, Forward”.")


def test_the_floor_for_the_long_way_round_has_a_detour():
    board = Board.from_line("#..../#.##./#.#*./#.###/#^...")
    mended = floor.warm_up(board, Program("FFFFRFFFRFFRF"), 3, APART).steps[1]
    assert mended.count("Turn right") == 2


@pytest.mark.parametrize(
    ("line", "program", "grade", "expected"),
    [
        ("..*/^..", Program("FRFF"), 1, {"turns": "3 and 1"}),
        (">I*", Program("ZFF"), 2, {"ice": "B1", "turns": "2 and 0"}),
        (".../^#*", Program("FRFFRF"), 3, {"detour": "4 and 2", "turns": "4 and 2"}),
        (">C../##*#", Program("FFRF"), 4, {"crate": "from B2 to D2", "turns": "3 and 1"}),
        (">C../#C*#/#.##", Program("FRFLF"), 4, {"crate": "from B3 to C3, from B2 to B1", "turns": "3 and 2"}),
        (">.....*", Program("XX", "FFF"), 5, {"frog": "5 and 6", "turns": "6 and 0"}),
    ],
)
def test_the_closing_questions_about_a_program(line, program, grade, expected):
    assert list(floor.look_back(Board.from_line(line), program, grade).items()) == list(expected.items())


def test_each_plan_closes_on_its_topics_idea_in_the_pairs_puzzle(course):
    asked = {
        "Steps and turns": "turns",
        "The laser": "ice",
        "Pushing crates": "crate",
        "The frog": "frog",
        "One number": "way",
        "Planning the order": "order",
        "Special abilities": "ability",
    }
    for week, plan in enumerate(pages(laid_out(course)[1], "plan"), 1):
        assert plan["look_back"]["question"].startswith(f"In puzzle {2 * week}, ")
        if name := asked.pop(plan["title"].partition(": ")[2], None):
            assert plan["look_back"]["question"] == say("en", f"plan.ask.{name}", puzzle=f"puzzle {2 * week}")
    assert not asked and not engine.look_back(Chain(5), 1)


def test_a_short_number_week_has_more_numbers_that_take_just_two_lines():
    pack = make_pack(game="babbage", grades=[1], weeks=1, add_only=True, seed=1, jobs=1)
    round = puzzles_of(pack)[2].round
    (more,) = pages(laid_out(pack)[1], "plan")[0]["sheet"]["more"]
    ways = [list(map(int, way)) for way in re.findall(r"(\d+) \((\S+), (\S+)\)", more["text"].replace("−", "-"))]
    amounts = {move.operand for _, tile in round.grid.items() for move in tile.moves}
    assert len({number for number, *_ in ways}) == 5
    for number, first, second in ways:
        assert number == round.start + first + second
        assert {abs(first), abs(second)} <= amounts and abs(first + second) not in amounts


@pytest.mark.parametrize(("field", "names"), [("tier", TIERS), ("set", "AB"), ("set", [None])])
def test_a_plan_gives_the_pages_of_its_weeks_hints_and_answers_in_every_booklet(course, field, names):
    _, teacher = lay_out(list(repeated(course, APART, 8, field, names)), APART)
    for week, plan in enumerate(pages(teacher, "plan"), 1):
        spans = re.findall(r"(\d+)(?:–(\d+))?", plan["key"])
        for layout, (first, last) in zip(("hints", "answers"), spans, strict=True):
            given = teacher.pages[int(first) - 1 : int(last or first)]
            assert len(given) <= 2 and {page["layout"] for page in given} == {layout}
            items = [item for page in given for item in page["items"] if item["number"] == week]
            marks = [item.get("booklet", {}).get("name" if field == "set" else field) for item in items]
            assert marks == list(names)


def test_the_pairs_write_a_whole_chain_where_some_tiles_are_missing():
    pack = make_pack(game="babbage", grades=[1], weeks=1, missing_tiles="some", seed=1, jobs=1)
    (plan,) = pages(laid_out(pack)[1], "plan")
    assert "puzzle 2:" in plan["pairs"]["title"]
    assert plan["sheet"]["tasks"][-1] == ("Puzzles 3 and 4", say("en", "plan.tasks.babbage.missing"))


def test_a_slip_names_where_the_turtle_goes_wrong():
    said = [pitfall.words for pitfall in floor.pitfalls(Board.from_line("v../.../..*"), Program("FFLFF"), APART)]
    assert said[0] == (
        "Likely: left and right mixed up when facing down, on A1. "
        "The turtle then bumps into the edge of the board at A1."
    )
    assert "Likely: one forward too few, on A2. The turtle then runs out of cards on C2, facing right." in said


def test_the_engines_sums_are_right_and_give_nothing_away():
    for puzzle in puzzles_of(make_pack(game="babbage", grades=[1, 2, 3], count=6, add_only=True, seed=1, jobs=1)):
        predict, *_, write = (step.replace("−", "-") for step in puzzle.warm_up().steps)
        moves = map(int, re.findall(r"[+-]\d+", predict + write))
        _, *results = itertools.accumulate(moves, initial=puzzle.round.start)
        assert ", ".join(f"{result:02}" for result in results[:3]) in predict
        assert f"make the card {results[-1]:02}" in write
        assert results[-1] - results[2] not in [sign * n for n in (1, 2, 5, 10, 20, 50) for sign in (1, -1)]
        assert not set(results) & {line.result for line in puzzle.chain.lines}


@pytest.mark.parametrize("lang", languages())
def test_every_plan_is_readable_on_the_shorter_paper(course, stored, lang):
    """Every topic, every kind of puzzle in one week, and the mixed weeks of the first release."""
    style = replace(APART, lang=lang, paper="letter", save_ink=lang == "en")
    for pack in (course, in_weeks(stored, 99), load_pack(RELEASED)):
        sheets = pages(laid_out(pack, style)[1], *OURS)
        assert min(main_sizes(sheets, style)) >= 9


def test_any_puzzle_can_be_a_week_alone(stored):
    pack = in_weeks(stored, 1)
    plans = pages(laid_out(pack)[1], "plan")
    assert len(plans) == len(pack.puzzles)
    assert all(len(plan["warm_up"]["steps"]) > 1 and plan["pairs"]["answers"][0]["text"] for plan in plans)


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize(("weeks", "field", "names"), [(52, "tier", TIERS), (2, "set", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")])
def test_the_overview_of_a_large_course_is_one_readable_page(course, lang, weeks, field, names):
    style = replace(APART, lang=lang, paper="letter", hints=False)
    _, teacher = lay_out(list(repeated(replace(course, puzzles=course.puzzles[:4]), style, weeks, field, names)), style)
    (overview,) = pages(teacher, "overview")
    assert len(overview["rows"]) == weeks
    assert min(main_sizes([overview, pages(teacher, "plan")[0]], style)) >= 9


def test_the_certificate_names_only_what_was_covered(course):
    pack = replace(course, puzzles=tuple(record for record in course.puzzles if record["grade"] in (2, 5)))
    (certificate,) = pages(laid_out(pack)[1], "certificate")
    named = {game["section"]: game["skills"] for game in certificate["topics"]}
    assert named == {game: [say("en", f"skill.{game}.{n}") for n in (2, 5)] for game in ("turtles", "babbage")}
    assert "4 weeks" in certificate["reason"]


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("per_page", [2, 4])
def test_a_plan_sends_for_paper_turtles_only_if_they_are_printed(course, lang, per_page):
    _, teacher = laid_out(replace(course, puzzles=course.puzzles[:2]), replace(APART, lang=lang, per_page=per_page))
    ready = "".join(pages(teacher, "plan")[0]["ready"])
    assert (say(lang, "paper.strips.title") in ready) == bool(pages(teacher, "strips")) == (per_page == 2)
