"""Levels 4 to 6 have a look of their own."""

import io
from dataclasses import replace

import pypdf
import pytest

from frogmill import PackStyle, make_pack, print_pack
from generator.packs.manifest import puzzles_of
from generator.packs.pages.order import lay_out
from solver.messages import catalogue


@pytest.fixture(scope="module")
def mixed():
    return make_pack(grades=[3, 4], count=4, tasks=["write"], seed=1, jobs=1)


def older(pack):
    return replace(pack, puzzles=tuple(puzzle | {"week": 1} for puzzle in pack.puzzles if puzzle["grade"] == 4))


def texts(pack, **style):
    return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(print_pack(pack, PackStyle(**style)).pdf)).pages]


def test_in_a_mixed_pack_only_the_pages_of_higher_levels_change(mixed):
    pages = [text for text in texts(mixed, per_page=1, cover=False, hints=False, answers=False) if "Level" in text]
    assert [("Level 4" in text, "Solved" in text) for text in pages] == [(False, False), (True, True)] * 2


def test_a_page_with_a_lower_level_on_it_does_not_change(mixed):
    document, _ = lay_out(puzzles_of(mixed), PackStyle(per_page=2))
    assert not any(page["senior"] for page in document.pages if page["layout"] == "puzzles")


@pytest.mark.parametrize(
    ("lang", "childish"),
    [
        ("en", ["olour in", "My progress", "I made", "I reached", "hat)", "top hat"]),
        ("zh-TW", ["塗", "我的進度", "高帽"]),
    ],
)
def test_a_pack_of_higher_levels_has_their_words_throughout(mixed, lang, childish):
    young, old = ("".join(texts(pack, lang=lang)) for pack in (mixed, older(mixed)))
    assert [words for words in childish if words in old] == []
    assert childish[0] in young
    assert catalogue(lang)["paper.senior.course.chart"] in old


def test_the_back_of_a_sheet_has_the_look_of_its_front(mixed):
    style = PackStyle(per_page=1, cover=False, lessons=False)
    document, _ = lay_out(puzzles_of(replace(mixed, puzzles=mixed.puzzles[1:])), style)
    assert [page["senior"] for page in document.pages[:5]] == [True, False, True, True, False]


def test_each_senior_phrase_stands_in_for_one_that_exists():
    phrases = catalogue("en")
    assert {code.replace(".senior.", ".") for code in phrases} <= phrases.keys()
