"""Design, in real Chromium."""

import queue
import threading

import pytest

from frogmill import turtles
from generator.turtles.improving.improvement import Brief
from tests.frogmill.web.browsing import (
    MARKUP,
    RULEBOOK,
    RULEBOOK_ID,
    design,
    press,
    score,
    square,
    stop_the_clock,
    take_a_breath,
)


def drawn(page):
    return "".join(page.locator("#design .square").evaluate_all("all => all.map(one => one.dataset.symbol)"))


def setting(page, name):
    return page.locator(f"#design-settings [name={name}]")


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


def test_a_fresh_board_gets_the_standard_set_up_and_typing_spares_the_turtles(visit, expect):
    page = visit()
    for players in (2, 3, 4):
        press(page, str(players), "radio")
        expect(page.locator(".square[data-symbol$='*']")).to_have_count(players)
        assert drawn(page) == str(turtles.standard_layout(players)).replace("/", "")
    expect(page.locator("#design-verdict")).to_contain_text("Everyone can get home")
    expect(page.locator(".answer")).to_contain_text(["Dot", "Pi", "Beep", "Pangle"])
    for key in "v#*":
        square(page, "A8").press(key)
        expect(square(page, "A8")).to_have_accessible_name("A8, Pi, facing down")
    expect(square(page, "A1")).to_have_accessible_name("A1, Dot, facing up")
    page.keyboard.press("Control+z")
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


def test_a_board_goes_out_and_in_with_its_name_and_rules(visit, expect, tmp_path):
    name = f"{MARKUP} 迷宮 --> frogmill-board:T-DG93;"
    page = visit(design(RULEBOOK, name=name, laser="adjacent"))
    press(page, "Save")
    files = {"Text file": tmp_path / "board.txt", "Picture": tmp_path / "board.png", "SVG": tmp_path / "board.svg"}
    for button, file in files.items():
        take_a_breath(page)
        with page.expect_download() as download:
            press(page, button)
        download.value.save_as(file)
    saved = turtles.load_board(files["Text file"])
    assert (str(saved), saved.name) == (RULEBOOK, name)
    press(page, "Close")

    for file in files.values():
        visit(design(">.*", bump="bug"))
        page.locator("#design-open").press("Enter")
        page.locator("#open-file").set_input_files(file)
        expect(square(page, "C2")).to_have_accessible_name("C2, Ice wall")
        assert [setting(page, field).input_value() for field in ("title", "laser", "bump")] == [
            name,
            "adjacent",
            "stay",
        ]


def test_a_name_comes_with_an_id_and_goes_to_play_and_back(visit, expect):
    page = visit(f"#design?id={RULEBOOK_ID}&name=Maze")
    expect(setting(page, "title")).to_have_value("Maze")
    press(page, "Play it")
    expect(page.locator("#play-id")).to_have_text(RULEBOOK_ID)
    take_a_breath(page)
    page.locator("#play-edit").click()
    expect(page.locator("#design")).to_be_visible()
    expect(setting(page, "title")).to_have_value("Maze")


def test_opening_refuses_a_bad_file_offers_a_choice_and_tells_what_was_assumed(visit, expect, tmp_path):
    page = visit(design(">.*"))
    press(page, "Open")
    (tmp_path / "wide.txt").write_text(RULEBOOK, encoding="utf-16")
    page.locator("#open-file").set_input_files(tmp_path / "wide.txt")
    expect(page.get_by_role("alert")).to_contain_text("not UTF-8")

    def with_a_note(route):
        route.fulfill(json=route.fetch().json() | {"notes": [{"code": "level.number", "params": {"n": 7}}]})

    page.route("**/turtles/read", with_a_note)
    page.locator("#open-text").fill("name: Cold\n>I*/...\nname: Wet\n>~*/...")
    press(page, "OK")
    page.get_by_role("button", name="Wet").press("Enter")
    expect(page.locator("#notes-list li")).to_have_text(["Level 7"])
    page.keyboard.press("Escape")
    expect(square(page, "B2")).to_have_accessible_name("B2, Puddle")


def test_back_forward_a_mistyped_id_and_a_reload_keep_the_newest_board_and_its_undo(visit, expect):
    page = visit(design(">..*"))
    for screen in ("design", "play", "design"):
        page.locator(f"#tab-{screen}").click()
        expect(page.locator(f"#tab-{screen}")).to_have_attribute("aria-current", "page")
    square(page, "B1").click()
    for move, screen in ((page.go_back, "play"), (page.go_back, "design"), (page.go_forward, "play")):
        move()
        expect(page.locator(f"#tab-{screen}")).to_have_attribute("aria-current", "page")
    press(page, "Design", "link")
    expect(page.locator("#design-verdict")).to_contain_text("Impossible")
    stop_the_clock(page)
    page.evaluate("location.hash = 'design?id=T-DG94'")
    expect(page.locator("#toast")).not_to_be_empty()
    page.reload()
    expect(page.locator("#design-verdict")).to_contain_text("Impossible")
    assert drawn(page) == ">#.*"
    press(page, "Undo")
    assert drawn(page) == ">..*"


def test_naming_is_no_step_and_resizing_loses_nothing(visit, expect):
    page = visit(design("..#*/>..I"))
    square(page, "B1").click()
    square(page, "C1").click()
    press(page, "Undo")
    setting(page, "title").press_sequentially("Mine")
    press(page, "Redo")
    assert drawn(page) == "..#*>##I"
    for side, size in (("columns", "2"), ("rows", "1"), ("columns", "4"), ("rows", "2")):
        setting(page, side).select_option(size)
    assert drawn(page) == "..#*>##I"
    for _ in range(6):
        press(page, "Undo")
    assert drawn(page) == "..#*>..I"
    expect(setting(page, "title")).to_have_value("Mine")


def test_a_mend_cannot_be_pressed_once_the_board_has_changed(visit, expect):
    page = visit(design(">#*"))
    expect(page.locator(".mend")).to_be_enabled()
    page.route("**/turtles/solve", lambda route: None)
    square(page, "B1").press("*")
    expect(page.locator(".mend")).to_be_disabled()
    press(page, "中文")
    page.locator(".mend").click(force=True)
    assert drawn(page) == ">**"


def test_pressing_a_program_shows_its_route_and_each_turtle_has_its_frog(visit, expect):
    page = visit(design(">..*"))
    page.locator(".answer[data-key=plain]").click()
    expect(page.locator("#design .route")).to_have_count(1)
    visit(design("1>......1*/2>......2*"))
    expect(page.locator("#design .route")).to_have_count(2)
    frog = page.locator(".answer[data-key=pi-frog]")
    expect(frog.locator(".card-row")).to_have_count(2)
    frog.click()
    expect(page.locator("#design .route")).to_have_class("route pi")


def swipe(page, start, end, held=None):
    """A real finger, which the browser may take for scrolling. It rests until `held()` returns."""
    boxes = [square(page, name).bounding_box() for name in (start, end)]
    (x, y), (to_x, to_y) = ((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes)
    session = page.context.new_cdp_session(page)
    for step in range(13):
        point = {"x": x + (to_x - x) * step / 12, "y": y + (to_y - y) * step / 12}
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]}
        )
        if held and not step:
            held()
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_finger_paints_and_carries_but_a_swipe_only_scrolls(visit, expect):
    page = visit(size=(390, 844))
    walls = page.locator("#design .square[data-symbol='#']")
    swipe(page, "H8", "H6", held=lambda: expect(walls).to_have_count(1))
    expect(walls).to_have_count(3)
    page.evaluate("() => { const soon = setTimeout; setTimeout = (action, wait) => wait < 100 && soon(action) }")
    swipe(page, "B7", "E7")
    swipe(page, "A1", "A3")
    square(page, "C3").tap()
    expect(walls).to_have_count(8)
    expect(square(page, "A3")).to_have_accessible_name("A3, Turtle, facing right")
    assert page.evaluate("scrollY") == 0
    swipe(page, "G2", "G6")
    page.wait_for_function("() => scrollY > 0")
    expect(walls).to_have_count(8)


@pytest.mark.parametrize("size", [(768, 1024), (1024, 768)])
def test_on_a_tablet_the_counts_are_in_view_with_the_board(visit, expect, size):
    page = visit(design(RULEBOOK), size=size)
    expect(score(page, "frog")).to_have_text("9")
    for part in (square(page, "A8"), score(page, "plain"), score(page, "frog"), page.locator(".grade")):
        expect(part).to_be_in_viewport(ratio=1)


def test_harder_one_answer_and_tidy_can_each_be_undone(visit, expect):
    start = "#..../>.#.*/#...."
    page, outcome = visit(design(start)), "#design-outcome"
    expect(score(page, "plain")).to_have_text("9")
    for name, words in (("Harder", "up from 9"), ("One answer", "just one shortest"), ("Tidy", "down from 3")):
        press(page, name)
        expect(page.locator(outcome)).to_contain_text(words)
        changed = [old != new for old, new in zip(start.replace("/", ""), drawn(page), strict=True)]
        assert 0 < sum(changed) == page.locator(".square.changed").count() <= 4
        press(page, "Undo")
        assert drawn(page) == start.replace("/", "")
        expect(page.locator(outcome)).to_be_empty()


def test_the_page_says_when_nothing_better_was_found(visit, expect):
    page = visit(design(">*"))
    press(page, "Harder")
    expect(page.locator("#design-outcome")).to_contain_text("No board with a longer route was found")
    expect(score(page, "plain")).to_have_text("1")
    page.get_by_role("button", name="Eraser").click()
    square(page, "B1").click()
    expect(page.get_by_role("button", name="Harder")).to_be_disabled()


def test_an_edit_or_stop_ends_an_improvement(visit, expect, server, monkeypatch):
    stops = queue.Queue()

    def endless(brief, deadline, jobs):
        stops.put(deadline.budget.stop)
        deadline.budget.stop.wait(60)
        deadline.check()

    monkeypatch.setattr(Brief, "carry_out", endless)
    page = visit(design(">..*/...."))
    for interrupt in (square(page, "B1").click, lambda: press(page, "Stop")):
        take_a_breath(page)
        press(page, "Harder")
        stop = stops.get(timeout=60)
        interrupt()
        assert stop.wait(60)
        expect(page.locator("#design-outcome")).to_be_empty()
        expect(score(page, "plain")).to_have_text("3")
    assert drawn(page) == ">..*.#.."


def test_painting_up_to_four_jewels(visit, expect):
    page = visit(design(">.*../....."))
    press(page, "Jewel, 3 left in the box")
    for name in ("E2", "A1", "B1", "C1"):
        square(page, name).click()
    expect(page.locator("#toast")).to_contain_text("up to 4 jewels")
    square(page, "A1").drag_to(square(page, "E1"))
    square(page, "B1").click()
    assert drawn(page) == ">.*.*....*"
    expect(score(page, "plain")).to_have_text("6")

    for columns in ("3", "5"):
        setting(page, "columns").select_option(columns)
    assert drawn(page) == ">.*.*....*"
    press(page, "2", "radio")
    expect(square(page, "E2")).to_have_accessible_name("E2, Empty")
    assert drawn(page) == "1>.1*......."


def test_a_set_up_cards_link_shows_no_answer_until_asked(visit, expect):
    page = visit(f"#design?id={turtles.board_id(turtles.standard_layout(2))}")
    expect(page.locator("#design-answers")).to_have_text("Answer")
    page.reload()
    expect(page.locator("#design-verdict.good")).to_be_visible()
    shown = page.locator("#design-board .route, #design .answer")
    expect(shown).to_have_count(0)
    press(page, "Answer")
    expect(page.locator("#design-board .route").first).to_be_attached()
