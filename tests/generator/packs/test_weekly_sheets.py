import io
import itertools
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from frogmill import PackStyle, load_pack, make_pack
from generator.packs.manifest import puzzles_of
from generator.packs.pages.order import lay_out
from generator.packs.pages.puzzles import on_whole_sheets
from generator.printing.typeset import typeset_png

TOPICS = {"laser": 2, "stone": 3, "crate": 4, "frog": 5}


@pytest.fixture(scope="module")
def course():
    return puzzles_of(make_pack(game="turtles", weeks=5, count=15, seed=2, jobs=1))


def pages_of(puzzles, layout=None, **style):
    pages = lay_out(puzzles, PackStyle(**style))[0].pages
    return [page for page in pages if layout in (None, page["layout"])]


@pytest.mark.parametrize(
    ("count", "per_page", "sizes"),
    [(4, 2, [2, 2]), (3, 2, [1, 2]), (6, 2, [1, 1, 2, 2]), (4, 3, [2, 2]), (4, 4, [4]), (3, 1, [1, 1, 1]), (1, 2, [1])],
)
def test_a_week_fills_both_sides_of_its_sheets(course, count, per_page, sizes):
    pages = on_whole_sheets(course[:count], per_page)
    assert [len(page) for page in pages] == sizes
    assert list(itertools.chain(*pages)) == course[:count]


def test_weekly_sheets_follow_each_other_with_nothing_between(course):
    pages = pages_of(course, "puzzles")
    first = pages[0]["number"]
    assert first % 2 == 1
    assert [(page["number"], page["heading"]) for page in pages] == [
        (first + n, f"Week {n // 2 + 1}") for n in range(10)
    ]


def test_each_idea_is_taught_once_before_it_is_needed_and_a_topic_on_its_own_sheet(course):
    taught = []
    for page in pages_of(course):
        taught += [idea.name for idea in page.get("ideas", ())]
        if page["layout"] == "puzzles":
            here = [course[item["number"] - 1] for item in page["items"]]
            assert {idea for puzzle in here for idea in puzzle.ideas()} <= set(taught)
            assert {TOPICS[idea.name] for idea in page["ideas"] if idea.name in TOPICS} <= {here[0].grade}
    assert len(taught) == len(set(taught))
    above = [idea.name for page in pages_of(course, "puzzles") for idea in page["ideas"]]
    assert [name for name in above if name in TOPICS] == list(TOPICS)


def tallest_line(page, style):
    """In mm."""
    dark = np.array(Image.open(io.BytesIO(typeset_png(page, style, 127))).convert("L")) < 128
    edges = np.flatnonzero(np.diff(dark.T.ravel().astype(int)))
    return np.diff(edges)[::2].max() / 5


@pytest.mark.parametrize(("paper", "square"), [("a4", 10), ("letter", 9)])
def test_printed_squares_are_the_size_of_the_pieces(course, paper, square):
    style = PackStyle(paper=paper, save_ink=True)
    pages = lay_out(course, style)[0].pages
    sheets = [page for page in pages if page["layout"] == "puzzles"]
    (strips,) = (page for page in pages if page["layout"] == "strips")
    for page in (sheets[3], sheets[8]):  # two boards alone, and one under the frog's example
        assert tallest_line(page, style) == pytest.approx(8 * square + 0.7, abs=0.5)
    rows = (tallest_line(strips, style) - 0.4) / square
    assert rows >= 9  # of several strips each
    assert rows == pytest.approx(round(rows), abs=0.05)
    assert strips["strip"]["square"] == square


def test_a_strip_has_the_pieces_that_the_answers_use():
    puzzles = puzzles_of(make_pack([">II*", ">C../##*#", ">*.*.*"], weeks=1))
    (page,) = pages_of(puzzles, "strips")
    assert sorted(page["strip"]["pieces"]) == ["blank", "blank", "crate", "puddle", "puddle", "turtle"]


def test_only_packs_with_pieces_have_squares_of_one_size():
    puzzles = puzzles_of(make_pack(["amber-barn", "amber-meadow", "tin-axle"]))

    def squares(**style):
        return [item["square"] for page in pages_of(puzzles, "puzzles", **style) for item in page["items"]]

    assert squares(kit=True) == [10, 10, None]
    assert squares() == squares(kit=True, per_page=4) == [None] * 3
    assert [strip["square"] for strip in pages_of(puzzles, "kit-pieces", kit=True)[0]["strips"]] == [10]


def test_a_child_sees_a_tier_only_as_its_shape():
    pack = make_pack(game="turtles", grades=[1], weeks=1, count=2, tiers=True, seed=1, jobs=1)
    pupil, teacher = lay_out(puzzles_of(pack), PackStyle(teacher_file=True))
    marked = [(page["layout"], page["tier"]) for page in pupil.pages if page["layout"] in ("cover", "puzzles")]
    assert marked == [(layout, tier) for tier in ("support", "core", "stretch") for layout in ("cover", "puzzles")]
    said = str([[page["footer"], page.get("subtitle")] for page in pupil.pages]) + str(pupil.bookmarks)
    assert not any(word in said.lower() for word in ("support", "core", "stretch"))
    assert any("Support (circle)" in page["footer"] for page in teacher.pages)


def test_a_course_of_the_first_release_keeps_its_weeks():
    pack = load_pack(Path(__file__).parents[2] / "promises/477d6f1/stored/course.json")
    pages = pages_of(puzzles_of(replace(pack, style=PackStyle())), "puzzles")
    printed = [(page["heading"], item["id"]) for page in pages for item in page["items"]]
    assert printed == [(f"Week {record['week']}", record["id"]) for record in pack.puzzles]
