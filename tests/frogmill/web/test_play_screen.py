"""Play, in real Chromium."""

from tests.frogmill.web.browsing import RULEBOOK_ID, laid, play, press, skip_the_pauses, square, stop_the_clock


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
