"""The Mark screen in a browser: tapping writes what a spreadsheet would hold, and none of it is lost."""

import csv
import io
from dataclasses import replace
from pathlib import Path

import pytest

import frogmill
from generator.packs.manifest import manifest_text
from solver.turtles.questions.question import Question, Task
from solver.turtles.rules.board import Board
from tests.frogmill.web.browsing import MARKUP, double_tap, press, take_a_breath

CORNER = Board.from_line("..*/^..")


@pytest.fixture(scope="module")
def manifest():
    """Two tiers with the same puzzles: three boards in the first week, and 55 to 61 in the second."""
    own = [Question(CORNER, Task.PREDICT, ("FRF=",)), Question(CORNER, Task.DEBUG, ("FLFF=",)), CORNER]
    own.append(frogmill.babbage.round_from_json({"start": 55, "lines": 2, "patrons": [61]}))
    packs = [frogmill.make_pack([puzzle], jobs=1) for puzzle in own]
    records = [
        pack.puzzles[0] | {"tier": tier, "week": week}
        for tier in ("support", "core")
        for pack, week in zip(packs, (1, 1, 1, 2), strict=True)
    ]
    return manifest_text(replace(packs[0], puzzles=tuple(records)))


def give(page, button, text):
    page.set_input_files(f"#{button}-file", {"name": "a", "mimeType": "text/plain", "buffer": text.encode()})


def tap(page, *targets):
    for target in targets:
        take_a_breath(page)
        page.click(target)


def saved(page, which):
    with page.expect_download() as download:
        tap(page, f"#mark-files [value={which}]")
    return [*csv.reader(io.StringIO(Path(download.value.path()).read_text("utf-8-sig")))]


def expect_grid(page, expect, *rows):
    verdicts = [f"verdict-sign {verdict}".strip("- ") for row in rows for verdict in row.split()]
    expect(page.locator("#mark-results:not([hidden]) #mark-grid .verdict-sign")).to_have_class(verdicts)


@pytest.fixture
def page(visit, manifest):
    """A phone at the first answer of a class of two."""
    page = visit("#mark", narrow=True)
    give(page, "mark-open", manifest)
    page.fill("#mark-names", f"王小明，{MARKUP}")
    page.reload()
    tap(page, "#mark-add", "[data-key=pupil-1-support]", "#mark-begin")
    return page


def test_a_class_is_marked_by_tapping_and_typing_and_outlasts_a_reload(page, expect):
    verdict, cell = page.locator("#mark-verdict"), page.locator("#mark-cell")
    press(page, "Facing right")
    tap(page, "#mark-board [data-cell=A2]")
    expect(verdict).to_contain_text("It stops on B2")
    tap(page, "#mark-board [data-cell=B2]")
    expect(cell).to_have_value("B2 →")
    tap(page, "#mark-next")
    double_tap(page.locator("#mark-key"))
    for card in ["3", "0", "2", "0", "0", "1"]:
        page.click(f"[data-key=key-0-{card}]")
    page.reload()
    tap(page, "#mark-rub")
    expect(cell).to_have_value("ZFRFF")
    expect(verdict).to_contain_text("5 cards, and par is 4")
    tap(page, "#mark-next", "#mark-blank")
    page.keyboard.type("1 r\nfrff\n")
    expect_grid(page, expect, "right right right", "blank wrong par")
    expect(page.locator("#mark-findings")).to_contain_text("1 of 1 wrong")
    assert saved(page, "answers")[2:] == [
        ["王小明", "△ core", "B2 →", "2 R", "ZFRFF"],
        [MARKUP, "○ support", "'-", "1 r", "frff"],
    ]
    assert [row[2:5] for row in saved(page, "marks")[1:]] == [["0", "3", "0"], ["1", "0", "1"]]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.go_back()
    expect(cell).to_have_value("frff")
    assert "img" not in page.url


def test_a_pupil_who_changes_tier_keeps_the_earlier_weeks(page, expect):
    page.check("#mark-down")
    tap(page, "#mark-key")
    expect(page.locator("#mark-pupil")).to_have_value("2")
    page.select_option("#mark-week", "2")
    for digit in "6061":
        press(page, digit)
    expect(page.locator("#mark-cell")).to_have_value("60 61")
    tap(page, "[data-key=booklet-support]", "#mark-views [data-key=results]")
    page.select_option("#mark-week", "all")
    expect_grid(page, expect, "right - - par", "- - - -")
    expect(page.locator("#mark-grid tbody th")).to_have_text(["▲● 王小明", f"● {MARKUP}"])
    assert [row[:4] for row in saved(page, "marks")[1:]] == [
        ["王小明", "△ core → ○ support", "1", "1"],
        [MARKUP, "○ support", "0", "0"],
    ]


def test_a_guess_is_listed_and_coming_back_leads_to_the_next_week(page, expect):
    page.set_viewport_size({"width": 844, "height": 390})
    expect(page.locator("#mark-key")).to_be_in_viewport()
    page.keyboard.type("B2\n=====")
    expect(page.locator("#mark-findings")).to_contain_text("Marked on a guess")
    tap(page, "#mark-views [data-key=class]")
    page.fill("#mark-names", "王小明")
    tap(page, "#mark-add")
    expect(page.get_by_text("Already in the class: 王小明")).to_be_visible()
    tap(page, "#mark-title", "#mark-list a")
    expect(page.locator("#mark-week")).to_have_value("2")


def test_a_filled_in_sheet_is_added_mended_and_erased(page, expect):
    tap(page, "#mark-cross", "#mark-views [data-key=class]")
    assert [row[0] for row in saved(page, "empty")[2:]] == ["王小明", MARKUP]
    sheet = "Name,1,2\n王小明,B2 right,dunno\nAda,B2 right,\n"
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        give(page, "mark-import", sheet)
    assert "changes 1 answer" in asked.value.message
    expect(page.locator("#mark-pupils input")).to_have_count(2)
    page.once("dialog", lambda dialog: dialog.accept())
    give(page, "mark-import", sheet)
    expect_grid(page, expect, "right unread -", "- - -", "unread - -")
    tap(page, "#mark-findings a:has-text('王小明')")
    page.fill("#mark-cell", "２　Ｒ")
    page.go_back()
    tap(page, "#mark-findings a:has-text('Ada')", "[data-key=booklet-core]", "#mark-views [data-key=results]")
    expect_grid(page, expect, "right right -", "- - -", "right - -")
    page.once("dialog", lambda dialog: dialog.accept())
    tap(page, "#mark-title", "#mark-list button")
    expect(page.locator("#mark-list li")).to_have_count(0)
    assert "Ada" not in page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])")
    page.go_back()
    expect(page.locator("#mark-message")).to_contain_text("no longer kept")


def test_a_pack_that_was_just_made_is_offered_the_last_class(page, expect):
    tap(page, "#tab-pack", "#pack-add")
    page.fill("#open-text", ">.*")
    page.press("#open-form button.primary", "Enter")
    page.check("[name=only_own]")
    tap(page, "#pack-make", "#pack-mark")
    expect(page.locator("#mark-names")).to_have_value(f"王小明\n{MARKUP}")
    page.fill("#mark-names", "Name\tAge\nAda\t9\nAda\t8")
    tap(page, "#mark-begin")
    expect(page.locator("#mark-pupil option")).to_have_text(["Ada", "Ada (2)"])
    page.keyboard.press("=")
    page.keyboard.press("=")
    expect_grid(page, expect, "par", "par")
    tap(page, "#mark-title")
    expect(page.locator("#mark-list li")).to_have_count(2)
