"""Design, in real Chromium."""

import threading

from frogmill import turtles
from tests.frogmill.web.browsing import MARKUP, RULEBOOK, RULEBOOK_ID, design, press, score, square


def test_drawing_the_rulebook_board_reads_14_and_9(visit, expect):
    page = visit()
    square(page, "E5").click()
    page.keyboard.press("Control+z")
    square(page, "E5").drag_to(square(page, "E4"))
    square(page, "D5").drag_to(square(page, "E5"))
    for name in ("C4", "F4", "B3", "E3", "A2", "D2", "C1"):
        square(page, name).click()
    page.get_by_role("button", name="Ice wall").click()
    square(page, "C2").click()
    expect(score(page, "plain")).to_have_text("14")
    expect(score(page, "frog")).to_have_text("9")
    expect(page.locator(".grade")).to_have_text("Level 5: The frog")
    expect(page.get_by_role("button", name="Stone wall, 11 left in the box")).to_be_visible()

    page.reload()
    expect(score(page, "frog")).to_have_text("9")
    press(page, "Save")
    expect(page.locator("#share-id")).to_have_value(RULEBOOK_ID)


def test_designing_by_keyboard_with_undo_and_a_mend(visit, expect):
    page = visit(design("^..*"))
    square(page, "A1").press("Enter")
    expect(square(page, "A1")).to_have_accessible_name("A1, Turtle, facing right")
    expect(score(page, "plain")).to_have_text("3")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("#")
    expect(page.locator("#design-verdict")).to_contain_text("The turtle is walled in by stone")
    expect(page.get_by_role("button", name="Play it")).to_be_disabled()
    page.keyboard.press("Control+z")
    expect(page.locator("#design-verdict")).to_contain_text("Solvable")
    expect(page.get_by_role("button", name="Play it")).to_be_enabled()
    page.keyboard.press("Control+y")
    press(page, "中文")
    expect(page.locator("#design-verdict")).to_contain_text("跑跑龜被石牆圍住了")
    press(page, "拿掉 B1 的石牆就有解")
    expect(square(page, "B1")).to_have_accessible_name("B1，空格")


def test_four_turtles(visit, expect):
    page = visit()
    press(page, "4", "radio")
    expect(page.locator("#design-verdict")).to_contain_text("Everyone can get home")
    expect(page.locator(".answer")).to_contain_text(["Dot", "Pi", "Beep", "Pangle"])
    press(page, "1", "radio")
    expect(score(page, "plain")).to_have_text("9")


def test_a_turtle_with_no_usual_place_is_asked_for(visit, expect):
    page = visit(design(">.*/..."))
    press(page, "2", "radio")
    expect(page.locator("#design-verdict")).to_contain_text("Now place Pi")
    for tool, name in (("Pi", "A1"), ("Pi's jewel", "C1")):
        press(page, tool)
        square(page, name).click()
    expect(page.locator("#design-verdict")).to_contain_text("Everyone can get home")


def test_a_slow_search_shows_its_best_so_far_and_the_next_edit_stops_it(visit, expect, endless_searches):
    page = visit(design(RULEBOOK))
    expect(score(page, "frog")).to_have_text("≤9")
    stop = endless_searches()
    assert not stop.is_set()
    square(page, "H8").click()
    assert stop.wait(60)


def test_the_compile_is_shown(visit, expect, server, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(server.lanes, "loaded", compiled)
    monkeypatch.setattr(server.lanes, "compiling", True)
    page = visit(design(RULEBOOK))
    expect(page.locator("#design-verdict")).to_contain_text("This happens once")
    compiled.set()
    expect(score(page, "frog")).to_have_text("9")


def test_boards_go_out_and_in_as_text_and_picture(visit, expect, tmp_path):
    page = visit(design(RULEBOOK, name=MARKUP))
    press(page, "Save")
    for button, name in (("Text file", "board.txt"), ("Picture", "board.png")):
        with page.expect_download() as download:
            press(page, button)
        download.value.save_as(tmp_path / name)
    assert turtles.load_board(tmp_path / "board.txt").name == MARKUP
    press(page, "Close")
    press(page, "Take away all tiles")

    press(page, "Open")
    (tmp_path / "wide.txt").write_text(RULEBOOK, encoding="utf-16")
    page.locator("#open-file").set_input_files(tmp_path / "wide.txt")
    expect(page.get_by_role("alert")).to_contain_text("not UTF-8")
    page.locator("#open-file").set_input_files(tmp_path / "board.png")
    expect(square(page, "C2")).to_have_accessible_name("C2, Ice wall")
