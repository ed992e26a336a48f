"""What a booklet says, and how it is laid out, once tasks are mixed and boards have several jewels."""

from dataclasses import replace

import pypdfium2
import pytest

from frogmill import PackStyle, make_pack, print_pack
from generator.packs.manifest import puzzles_of
from generator.packs.pages.order import lay_out

SHORT = ["P-3B1W-2ED9-5", "P-M49V-HR5V-H0T6-76W", "P-1CAC-9086-P", "P-7JMC-ECVE-8", "T-48DF-J", "T-73D8-V"]


def words(sources, **style):
    pdf = print_pack(make_pack(sources), PackStyle(cover=False, **style)).pdf
    return " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf)).split())


def pages(sources, **style):
    style = PackStyle(**style)
    return lay_out(puzzles_of(replace(make_pack(sources), style=style)), style)[0].pages


@pytest.mark.parametrize(("board", "wins"), [("^.*", "reaches the jewel wins"), (">*.*", "gets every jewel wins")])
def test_the_lesson_says_what_wins(board, wins):
    assert wins in words([board], hints=False, answers=False)


def test_no_rule_speaks_of_the_jewel_where_there_are_several():
    said = words(["J-3PVB-H24"])
    assert "New: the frog" in said
    assert said.count("the jewel") - said.count("the jewels") == said.count("to face the jewel") == 1  # the example's


def test_a_lesson_before_questions_promises_no_star_and_no_spare_boxes():
    said = words(SHORT[2:3], hints=False, answers=False)
    assert "How to play" in said
    assert "star" not in said
    assert "every box" not in said


def test_short_questions_share_a_crowded_page():
    assert [len(page["items"]) for page in pages(SHORT, per_page=8) if page["layout"] == "puzzles"] == [6]


def test_a_long_program_does_not_shrink_the_words():
    pack = make_pack([*SHORT[2:5], "P-2VPG-EM7S-NAY3-CVR2-J2Y5-S9BZ-W8Q"])  # bugs among 7 cards and among 17
    style = PackStyle(per_page=4, cover=False, lessons=False, hints=False, answers=False)
    text = pypdfium2.PdfDocument(print_pack(pack, style).pdf)[0].get_textpage()
    search = text.search("Bug!", match_case=True)
    short, long = (text.get_charbox(search.get_next()[0]) for _ in range(2))
    assert long[3] - long[1] == pytest.approx(short[3] - short[1], rel=0.02)


def test_later_ideas_fill_the_page_that_earlier_ones_needed():
    laid = pages([*SHORT[:3], SHORT[4], "misty-igloo", "misty-barn", "misty-pond"], per_page=4)
    (ideas,) = (page["ideas"] for page in laid if page["layout"] == "ideas")
    assert {"turtles_predict", "frog"} <= {name for name, *_ in ideas}


def test_the_marking_sheet_leaves_the_slip_to_the_key():
    (sheet,) = (page for page in pages(["S-919R-KFND-SN8P"]) if page["layout"] == "summary")
    assert [line["answer"] for line in sheet["items"]] == ["Line 2 should give 99, not 79."]


def test_the_kit_has_jewels_for_any_board():
    (kit,) = (page for page in pages(["^.*"], kit=True) if page["layout"] == "kit-pieces")
    assert kit["sprites"].count("jewel") == 4
