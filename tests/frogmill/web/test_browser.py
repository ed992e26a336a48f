"""The four screens, in real Chromium."""

import re
import threading
from urllib.parse import quote

import pypdfium2
import pytest

from frogmill import babbage, turtles

RULEBOOK = "......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#....."
RULEBOOK_ID = "T-31GY-WFJ9-NET0-X6R2"
MARKUP = '<img src=x onerror="alert(1)"> #b *3*'


def design(board, **fields):
    return "#design?" + "&".join(f"{name}={quote(value)}" for name, value in {"board": board, **fields}.items())


def play(board):
    return f"#play?id={turtles.board_id(turtles.read_board(board))}"


def numbers(**fields):
    return f"#numbers?id={babbage.round_id(babbage.round_from_json(fields))}"


def square(page, name, screen="design"):
    return page.locator(f"#{screen}-board [data-cell={name}]")


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def score(page, key):
    return page.locator(f".answer[data-key={key}] .score b")


def laid(page, row="main"):
    return "".join(page.locator(f".laid[data-row={row}]").evaluate_all("cards => cards.map(c => c.dataset.card)"))


def stop_the_clock(page):
    """What the page shows only for a moment now stays, however slow the machine is."""
    page.evaluate("() => { setTimeout = () => 0 }")


def skip_the_pauses(page):
    page.evaluate("() => { const later = setTimeout; setTimeout = (action) => later(action) }")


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


def test_typing_in_a_round_and_solving_it(visit, expect):
    page = visit("#numbers")
    expect(page.locator("#numbers-title")).to_contain_text("Level 1")
    press(page, "Your own round")
    for label, text in {"Start number": "55", "Lines": "3", "Patrons": "60 77", "C": "±17 plus"}.items():
        page.get_by_role("textbox", name=label, exact=True).fill(text)
    press(page, "Use this round")
    expect(page.get_by_role("alert")).to_contain_text("'plus' is not a tile")
    page.get_by_role("textbox", name="C", exact=True).fill("±17")
    press(page, "Use this round")
    expect(page.get_by_role("button", name="B3, +50")).to_be_disabled()
    for move in ("A1, +1", "Undo", "A3, +5", "C1, +17"):
        press(page, move)
    expect(page.locator("#numbers-message")).to_contain_text("Nobody can do better! 2 cards, bonus 1, 2 lines")
    page.get_by_text("The best chain").click()
    expect(page.locator("#numbers-best-sheet .result")).to_have_text(["55", "60", "77"])
    page.get_by_text("How many lines from 77?").click()
    expect(page.get_by_role("cell", name="94: 1 line")).to_be_visible()


def test_abilities_are_the_players_choice(visit, expect):
    page = visit(numbers(start=50, patrons=[60, 63], abilities=["sigma", "near"]))
    for name in ("Σ Move twice", "A3, +5", "A2, +2", "patron 63"):
        press(page, name)
    expect(page.locator("#numbers-sheet .result").nth(2)).to_have_text("62")
    expect(page.locator(".target.done")).to_have_count(2)
    expect(page.get_by_role("button", name="A2, +2")).to_be_focused()


def test_hints_solve_a_missing_tile_puzzle(visit, expect):
    (puzzle,) = babbage.generate(1, missing_tile=True, seed=1, jobs=1)
    page = visit(f"#numbers?id={puzzle.id}")
    press(page, puzzle.tile.label)
    for _ in puzzle.answer.lines:
        press(page, "Hint")
        page.locator(".move.hinted").click()
    expect(page.locator("#numbers-message")).to_contain_text("You found the tile!")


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


@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_every_screen_fits_a_narrow_window_and_names_its_controls(visit, expect, locale):
    page = visit(design(RULEBOOK), narrow=True, locale=locale)
    expect(page.locator("html")).to_have_attribute("lang", locale.removesuffix("-GB"))
    for screen, ready in (("design", ".grade .icon"), ("play", ".hand-card"), ("numbers", ".move"), ("pack", "form")):
        page.locator(f"#tab-{screen}").tap()
        expect(page.locator(f"#{screen} {ready}").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        spoken = page.locator("body").aria_snapshot()
        assert not re.search(
            r"- (button|link|textbox|combobox|spinbutton|radio|checkbox|gridcell|img)(?! \")\b", spoken
        )
        assert "undefined" not in spoken


def test_errors_are_in_the_readers_language(visit, expect):
    page = visit("#play?id=T-31GY-WFJ9-NET0-X6R3", locale="zh-TW")
    expect(page.locator("#play-message")).to_contain_text("可能打錯或漏掉")
    page.route("**/api/**", lambda route: route.abort())
    press(page, "等級 2：雷射光")
    expect(page.locator("#play-message")).to_contain_text("連不上 frogmill")


def english_in(page):
    """Words on the screen, in tooltips or for screen readers, but for names and what a user types."""
    labels = page.locator("[title], [aria-label]").evaluate_all("all => all.flatMap(one => [one.title, one.ariaLabel])")
    text = re.sub(
        "`.*?`|Robot Turtles|Lovelace & Babbage",
        "",
        " ".join([page.locator("body").inner_text(), *filter(None, labels)]),
    )
    return set(re.findall(r"[A-Za-z]*[a-z]{2,}", text)) - {"frogmill", "English", "Letter", "swap", "copy"}


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        (design(">#*"), ".mend"),
        (design(">C*"), ".mend"),
        (design("1>2</##/1*2*"), "#design-verdict li"),
        (design("2*1>2<1*"), "#design-verdict li"),
        (design("I#<..#.I/.#.I##I#/..II.##*/I.I.IC.I/.#I...../.#I.C.##/....#.../.....#.#"), ".grade em[title]"),
        (design(">>.*"), "#design-verdict.warning"),
        ("#design?id=N-1E75-P8", "#toast:not(:empty)"),
        ("#play?id=T-DG93&laser=wide", "#play-message.warning"),
        (play(">#*"), "#play-message.warning"),
        (play("1>1*/2>2*"), "#play-message.warning"),
        ("#numbers?id=N-1E75-P9", "#numbers-message.warning"),
        ("#numbers?id=T-DG93", "#numbers-message.warning"),
    ],
)
def test_a_chinese_screen_explains_a_puzzle_without_english(visit, expect, address, shown):
    page = visit(address, locale="zh-TW")
    expect(page.locator(shown).first).to_be_visible()
    assert english_in(page) <= {"laser"}  # the address's own field


@pytest.mark.parametrize(
    ("screen", "opener", "field", "text", "shown"),
    [
        ("design", "#design-open", "#open-text", ">.?/..*", "#open-error"),
        ("play", "#play-open input", "#play-open input", "你好", "#toast"),
        ("play", "#play-open input", "#play-open input", "T-DG94", "#toast"),
        ("numbers", "#numbers-file", "#open-text", ">..*", "#open-error"),
        ("numbers", "#numbers-edit", "[name=start]", "五", "#round-error"),
        ("numbers", "#numbers-edit", "[name=C]", "/0", "#round-error"),
        ("pack", "#pack-add", "#open-text", "T-DG93\nN-1E75-P9", "#open-error"),
        ("pack", "[name=count]", "#pack [name=title]", "🐢", "#pack-message.warning"),
    ],
)
def test_a_chinese_screen_refuses_what_is_typed_without_english(visit, expect, screen, opener, field, text, shown):
    page = visit(f"#{screen}", locale="zh-TW")
    page.locator(opener).click()
    page.locator(field).fill(text)
    page.locator(field).evaluate("field => field.form.requestSubmit()")
    expect(page.locator(shown)).to_contain_text(re.compile("[一-鿿]"))
    assert english_in(page) == set()
