"""Play, in real Chromium."""

from urllib.parse import quote

import pytest

from tests.frogmill.web.browsing import (
    MARKUP,
    RULEBOOK_ID,
    double_tap,
    laid,
    play,
    press,
    skip_the_pauses,
    square,
    stop_the_clock,
    take_a_breath,
)


def test_playing_a_puzzle_to_the_jewel_by_touch(visit, expect):
    page = visit(play("..*/>I."), narrow=True)
    skip_the_pauses(page)
    for card in ("Forward", "Go"):
        page.get_by_role("button", name=card, exact=True).tap()
    expect(page.locator(".laid.wrong")).to_have_count(1)
    for card in ("Bug!", "Laser", "Forward", "Forward", "Turn left", "Forward", "Go"):
        page.get_by_role("button", name=card, exact=True).tap()
    expect(page.locator("#play-message")).to_contain_text("You reached the jewel! 5 cards: that is par.")
    expect(square(page, "C2", "play")).to_have_accessible_name("C2, Turtle, facing up")
    expect(square(page, "B1", "play")).to_have_accessible_name("B1, Puddle")
    expect(page.locator("#play-win")).to_have_class("starred")
    page.keyboard.press("Enter")
    expect(page.locator("#play-title")).to_be_focused()
    assert laid(page) == ""


def test_hints_lead_to_par_and_the_running_cards_are_lit(visit, expect):
    page = visit(f"#play?id={RULEBOOK_ID}")
    expect(page.locator("#play-par")).to_have_text("Par 9")
    for offered in [".gap img", *[".hand-card.hinted"] * 8]:
        press(page, "Hint")
        page.locator(offered).click()
    assert (len(laid(page)), len(laid(page, "function"))) == (5, 4)
    press(page, "Hint")
    expect(page.locator("#play-message")).to_contain_text("Your program works")
    stop_the_clock(page)
    press(page, "Go")
    expect(page.locator(".laid.lit")).to_have_count(2)
    take_a_breath(page)
    press(page, "Stop")
    expect(square(page, "A1", "play")).to_have_accessible_name("A1, Turtle, facing right")


def test_a_sloppily_typed_id_opens_its_puzzle_ready_for_the_keys(visit, expect):
    page = visit(play(">.*"), narrow=True)
    field = page.get_by_role("textbox", name="Puzzle ID")
    field.fill(" t — 31gy wfj9-neto ｘ6r2. ")
    field.press("Enter")
    expect(page.locator("#play-title")).to_be_focused()
    expect(page.locator("#play-id")).to_have_text(RULEBOOK_ID)
    expect(field).to_be_empty()
    page.keyboard.press("f")
    assert laid(page) == "F"

    field.scroll_into_view_if_needed()
    expect(square(page, "A8", "play")).not_to_be_in_viewport()
    page.keyboard.press("g")
    expect(square(page, "A8", "play")).to_be_in_viewport()


def test_cards_are_laid_by_keyboard_and_by_dragging(visit, expect):
    page = visit(play(">C../..*."))
    expect(page.locator("#play-par")).to_contain_text("Par")
    for key in ("ArrowUp", "l", "r", "x", "Backspace"):
        page.keyboard.press(key)
    assert laid(page) == "FL"
    page.locator(".hand-card[data-card=R]").drag_to(page.locator(".laid").last, target_position={"x": 3, "y": 20})
    assert laid(page) == "FRL"
    page.locator(".laid").last.drag_to(page.locator("#play-board"))
    assert laid(page) == "FR"
    press(page, "Move with each card")
    expect(square(page, "B2", "play")).to_have_accessible_name("B2, Turtle, facing down")
    expect(square(page, "C2", "play")).to_have_accessible_name("C2, Crate")


TOUCH_SIZES = [(390, 844), (768, 1024), (1024, 768)]


def lay(page, expect, main, function=""):
    expect(page.locator("#play-par")).not_to_be_empty()
    skip_the_pauses(page)
    page.keyboard.type(main)
    if function:
        page.keyboard.press("ArrowDown")
        page.keyboard.type(function)


def go(page, expect):
    """Runs the program, and gives the message once the run is over."""
    page.keyboard.press("g")
    expect(page.locator("#play-go")).to_have_text("Go")
    return page.locator("#play-message")


def obey_a_hint(page):
    page.keyboard.press("h")
    page.locator(".gap:has(img)").press("Enter")


def test_a_hint_does_not_keep_the_card_that_go_marked(visit, expect):
    page = visit("#play?id=T-2639-QZTN-AT4D-BW")
    lay(page, expect, "FRZLF")
    expect(go(page, expect)).to_contain_text("Try another way from card 4")
    obey_a_hint(page)
    assert laid(page) == "FRZF"


def test_the_slip_is_marked_and_tapping_the_marks_reaches_the_jewel(visit, expect):
    page = visit("#play?id=T-6DT9")
    lay(page, expect, "FFFLFFFF")
    expect(go(page, expect)).to_have_text("Bump! Card 4 is the wrong card. Tap it, then lay another.")
    expect(page.locator(".laid.wrong")).to_have_attribute("data-index", "3")
    double_tap(page.locator("#play-bug"))
    assert laid(page) == "FFFFFFF"
    expect(go(page, expect)).to_contain_text("A card is missing")
    expect(page.locator(".laid.wrong")).to_have_count(0)
    page.locator(".gap.missing").tap()
    take_a_breath(page)
    double_tap(page.locator(".gap img"))
    assert laid(page) == "FFFRFFFF"
    expect(go(page, expect)).to_contain_text("You reached the jewel!")


def test_a_hint_mends_a_slip_in_either_row_and_keeps_the_good_cards(visit, expect):
    page = visit("#play?id=T-6DT9")
    lay(page, expect, "FFFLFFFF")
    obey_a_hint(page)
    assert laid(page) == "FFFRFFFF"

    page = visit("#play?id=T-7EP5-B4KP-T0QZ-75N9", new_tab=True)
    lay(page, expect, "XX", "ZFFFLF")
    expect(go(page, expect)).to_contain_text("Card 5 of the function is the wrong card")
    expect(page.locator(".laid.wrong")).to_have_attribute("data-row", "function")
    press(page, "Hint")
    expect(page.locator(".gap img")).to_be_visible()
    page.locator(".laid.wrong").tap()
    assert (laid(page), laid(page, "function")) == ("XX", "ZFFFRF")


@pytest.mark.parametrize(("main", "then"), [("XX", "that is par"), ("X", "Lay some more cards"), ("LXX", "card 2")])
def test_a_hint_mends_a_function_that_is_one_card_from_par(visit, expect, main, then):
    page = visit("#play?id=T-7EP5-B4KP-T0QZ-75N9")
    lay(page, expect, main, "ZFFFLF")
    obey_a_hint(page)
    assert (laid(page), laid(page, "function")) == (main, "ZFFFRF")
    expect(go(page, expect)).to_contain_text(then)
    expect(page.locator(".laid.wrong[data-row=function]")).to_have_count(0)


@pytest.mark.parametrize("first", ["", "X"])
def test_go_never_faults_the_cards_that_hints_gave(visit, expect, api, first):
    puzzle = api("turtles/puzzle", board="T-2G84-NM8N-953N-S")
    page = visit(f"#play?id={puzzle['id']}")
    main = puzzle["answer"]["main"]
    begun = main[: main.index(first) + len(first)]
    lay(page, expect, begun)
    for _ in range(puzzle["par"] - len(begun)):
        expect(go(page, expect)).to_have_class("notice plain")
        obey_a_hint(page)
    expect(go(page, expect)).to_contain_text("that is par")


def test_the_answer_earns_no_star_and_playing_again_starts_over(visit, expect):
    page = visit(play(">.*"))
    double_tap(page.locator("#play-answer"))
    page.reload()
    lay(page, expect, "")
    expect(go(page, expect)).to_contain_text("That was the answer")
    expect(page.locator("#play-win")).not_to_have_class("starred")
    press(page, "Play this one again")
    double_tap(page.locator("#play-follow"))
    page.keyboard.type("ff")
    expect(page.locator("#play-win")).to_have_class("starred")
    press(page, "Play this one again")
    expect(square(page, "A1", "play")).to_have_accessible_name("A1, Turtle, facing right")
    assert laid(page) == ""


def test_a_double_tap_on_go_or_on_a_laid_card_counts_once(visit, expect):
    page = visit(play(">..*"), size=(768, 1024))
    lay(page, expect, "LFFF")
    double_tap(page.locator(".laid").first)
    assert laid(page) == "FFF"
    stop_the_clock(page)
    double_tap(page.locator("#play-go"))
    expect(page.locator(".laid.lit")).to_have_count(1)
    expect(page.locator("#play-go")).to_have_text("Stop")


@pytest.mark.parametrize("size", TOUCH_SIZES)
def test_par_is_in_sight_and_the_hand_stays_under_the_finger(visit, expect, size):
    page = visit(f"#play?id={RULEBOOK_ID}", size=size)
    for part in ("#play-par", "#play-board", "#play-go"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    card = page.locator(".hand-card[data-card=L]").bounding_box()
    for _ in range(30):
        page.touchscreen.tap(card["x"] + 10, card["y"] + 10)
    assert laid(page) == "L" * 30
    press(page, "Hint")
    expect(page.locator(".gap img")).to_be_in_viewport()
    assert page.locator("#play-hand").bounding_box()["y"] == pytest.approx(card["y"])


def test_each_puzzles_cards_outlast_a_reload_a_wrong_id_back_and_a_second_tab(visit, expect):
    address = f"#play?id={RULEBOOK_ID}"
    page = visit(address)
    lay(page, expect, "FLX", "FR")
    page.evaluate("location.hash = '#play?id=T-6DT8'")
    expect(page.locator("#play-message")).to_contain_text("check character")
    assert page.url.endswith(address)
    page.reload()
    expect(page.locator(".laid")).to_have_count(5)
    page.evaluate("location.hash = '#play?id=T-6DT9'")
    expect(page.locator(".laid")).to_have_count(0)
    page.keyboard.type("R")
    page.go_back()
    expect(page.locator(".laid")).to_have_count(5)
    page.go_forward()
    expect(page.locator(".laid")).to_have_count(1)

    other = visit(address, new_tab=True)
    expect(other.locator(".laid")).to_have_count(5)
    press(other, "Bug!")
    assert (laid(other), laid(other, "function")) == ("FL", "FR")


def test_a_boards_name_is_shown_and_goes_back_to_design(visit, expect):
    page = visit(f"{play('>.*')}&name={quote(MARKUP)}")
    expect(page.locator("#play-title")).to_have_text(MARKUP)
    page.reload()
    press(page, "Edit", "link")
    expect(page.locator("#design [name=title]")).to_have_value(MARKUP)


def test_a_collected_jewel_vanishes(visit, expect):
    page = visit(play(">*.*"))
    skip_the_pauses(page)
    expect(page.locator("#play-message")).to_contain_text("collect every jewel")
    for card in ("Forward", "Forward", "Go"):
        press(page, card)
    expect(page.locator("#play-message")).to_contain_text("Not there yet")
    expect(square(page, "B1", "play")).to_have_accessible_name("B1, Empty")
    expect(page.locator("#play-board .jewel").first).to_have_css("opacity", "0")
    expect(page.locator("#play-board .jewel").last).to_have_css("opacity", "1")
    for card in ("Forward", "Go"):
        press(page, card)
    expect(page.locator("#play-message")).to_contain_text("You collected every jewel! 3 cards")
