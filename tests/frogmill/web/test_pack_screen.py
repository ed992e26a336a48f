"""Pack, in real Chromium."""

import re

import pypdfium2

from tests.frogmill.web.browsing import (
    MARKUP,
    RULEBOOK,
    RULEBOOK_ID,
    design,
    press,
    stop_the_clock,
)


def test_making_a_pack_with_a_board_of_ones_own(visit, expect, tmp_path):
    page = visit(design(RULEBOOK, name=MARKUP))
    stop_the_clock(page)
    press(page, "Add to pack")
    expect(page.locator("#toast")).to_contain_text("Added")
    press(page, "Pack", "link")
    expect(page.locator("#pack-own li")).to_have_text(MARKUP)
    page.get_by_label("Puzzles in all").fill("3")
    page.get_by_label("Title").fill(MARKUP)
    press(page, "Letter", "radio")
    press(page, "Make the pack")
    expect(page.locator("#pack-message")).to_contain_text("3 puzzles")
    press(page, "Next page")
    expect(page.locator("#pack-page")).to_have_attribute("alt", re.compile("Page 2 of"))
    expect(page.locator("#pack-page")).not_to_have_js_property("naturalWidth", 0)
    with page.expect_download() as download:
        press(page, "Download the PDF", "link")
    pdf = pypdfium2.PdfDocument(download.value.path().read_bytes())
    texts = [" ".join(sheet.get_textpage().get_text_range().split()) for sheet in pdf]
    assert pdf[0].get_size() == (612, 792)
    assert MARKUP in texts[0]
    assert any(RULEBOOK_ID in text for text in texts)


def test_a_list_of_ids_of_both_games_is_added_whole_or_not_at_all(visit, expect):
    page = visit("#pack")
    press(page, "Add puzzles")
    page.locator("#open-text").fill(f"{RULEBOOK_ID}\n\nN-1E75-P9")
    press(page, "OK")
    expect(page.get_by_role("alert")).to_contain_text("Line 3: The ID's check character")
    page.locator("#open-text").fill("n 1e75 p8\nT-DG93\nN-1HFG-7Z4\n")
    press(page, "OK")
    expect(page.locator("#pack-own li")).to_have_text(["N-1E75-P8", "T-DG93", "N-1HFG-7Z4"])
