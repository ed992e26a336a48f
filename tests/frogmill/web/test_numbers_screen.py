"""Numbers, in real Chromium."""

from frogmill import babbage
from tests.frogmill.web.browsing import double_tap, numbers, press, take_a_breath


def test_open_names_the_screen_for_a_board_and_says_what_it_assumed(visit, expect):
    page = visit("#numbers?id=N-1E75-P8", locale="zh-TW")
    page.locator("#numbers-file").click()
    page.locator("#open-file").set_input_files({"name": "a.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-\xff"})
    expect(page.locator("#open-error")).to_contain_text("PDF 無法讀取")
    for text, place, words in [
        ("T-6DT9", "#open-error", "這是跑跑龜的圖板，請到「設計」開啟。"),
        ("N-4AFE-Y\nTitle: Mine", "#notes-list", "當成了上面那一題的名稱"),
    ]:
        page.locator("#open-text").fill(text)
        page.locator("#open-form .primary").press("Enter")
        expect(page.locator(place)).to_contain_text(words)
    expect(page.locator("#numbers-title")).to_have_text("Mine")


def test_typing_in_a_round_and_solving_it(visit, expect):
    page = visit("#numbers")
    press(page, "Your own round")
    page.get_by_text("Type it instead").click()
    for label, text in {"Start number": "55", "Lines": "3", "Patrons": "60 77", "C": "±17 plus"}.items():
        page.get_by_role("textbox", name=label, exact=True).fill(text)
    press(page, "Use this round")
    expect(page.get_by_role("alert")).to_contain_text("'plus' is not a tile")
    page.get_by_role("textbox", name="C", exact=True).fill("±17")
    take_a_breath(page)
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


def tap_keys(page, keys):
    for key in keys.split():
        page.locator("#round-keys").get_by_role("button", name=key.replace("_", " "), exact=True).tap()


def test_a_real_round_is_tapped_in_with_slips_and_outlasts_a_reload(visit, expect):
    page = visit("#numbers", size=(390, 844))
    press(page, "Your own round")
    tap_keys(page, "6 0 9 9 7 Next_place 7 7")
    press(page, "Patron 2: 99")
    tap_keys(page, "Rub_out")
    press(page, "Start number: 55")
    tap_keys(page, "4 0")
    press(page, "C2: empty")
    tap_keys(page, "1 7 ×÷ 0 Next_place")
    double_tap(page.locator("#round-keys").get_by_role("button", name="copy"))
    for part in ("#round-table", "#round-keys", "#round-form .primary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.reload()
    for name in ("Your own round", "Use this round"):
        press(page, name)
    expect(page.locator("#round-error")).to_be_in_viewport()
    expect(page.locator("#round-error")).to_contain_text("0")
    press(page, "C3: ×÷0")
    tap_keys(page, "4 =")
    press(page, "Use this round")
    meant = babbage.round_from_json({"start": 40, "patrons": [60, 7, 77], "grid": {"C": "_ +-17 =4 copy"}})
    expect(page.locator("#numbers-id")).to_have_text(babbage.round_id(meant))


def results(page):
    return page.locator("#numbers-sheet li:not(.blank) .result")


def test_a_hint_follows_the_players_own_best_chain_and_agrees_with_the_praise(visit, expect):
    page = visit("#numbers?id=N-4AFE-Y")
    message = page.locator("#numbers-message")
    for first, second in (("A1, +1", "A2, +2"), ("A2, +2", "A1, +1")):
        for name in (first, "Hint"):
            press(page, name)
        expect(page.locator(".move.hinted")).to_have_accessible_name(second)
        for name in (second, "Hint", "B1, +10", "Hint"):
            press(page, name)
        expect(results(page)).to_have_count(4)
        expect(message).to_have_text("Nobody can do better! 1 card, 2 lines")
        press(page, "Clear")
    for name in ("B1, +10", "B2, +20", "B1, +10"):
        press(page, name)
    expect(message).to_have_text("No lines left No card is completed yet. The best is 1 card, 2 lines.")
    press(page, "Hint")
    expect(message).to_contain_text("Undo 3 lines")


def test_a_double_tap_on_which_card_writes_one_line(visit, expect):
    page = visit(numbers(start=50, patrons=[60, 61], abilities=["near"]), size=(390, 844))
    double_tap(page.get_by_role("button", name="B1, +10"))
    double_tap(page.get_by_role("button", name="patron 60"))
    press(page, "A2, +2")
    press(page, "none")
    expect(results(page)).to_have_text(["50", "60", "62"])


def test_each_puzzles_chain_outlasts_a_reload_a_wrong_id_back_and_a_second_tab(visit, expect):
    (puzzle,) = babbage.generate(1, missing_tile=True, seed=1, jobs=1)
    page = visit(f"#numbers?id={puzzle.id}")
    for name in (puzzle.tile.label, "Hint"):
        press(page, name)
    page.locator(".move.hinted").click()
    expect(results(page)).to_have_count(2)
    page.evaluate("location.hash = '#numbers?id=N-4AFE-Z'")
    expect(page.locator("#numbers-message")).to_contain_text("check character")
    page.reload()
    expect(results(page)).to_have_count(2)
    page.evaluate("location.hash = '#numbers?id=N-4AFE-Y'")
    expect(results(page)).to_have_count(1)
    page.go_back()
    for tab in (page, visit(f"#numbers?id={puzzle.id}", new_tab=True)):
        expect(results(tab)).to_have_count(2)
        expect(tab.locator(".candidate[aria-pressed=true]")).to_have_text(puzzle.tile.label)


def test_ones_own_round_starts_from_the_box_and_keeps_what_is_typed_in_sight(visit, expect, server):
    babbage.save_box(babbage.Box(lines=7))
    page = visit(numbers(start=5, patrons=[9], lines=3, largest=20, abilities=["sigma"]))
    expect(page.locator("#numbers-sigma")).to_be_visible()
    press(page, "Your own round")
    expect(page.locator("#round-form [name=lines]")).to_have_value("7")
    expect(page.locator("#round-form :checked")).to_have_count(0)
    expect(page.locator("#round-form [name=largest]")).to_be_empty()
    page.get_by_text("Abilities and limits").click()
    page.locator("#round-form [name=largest]").fill("30")
    tap_keys(page, "6 0")
    press(page, "Use this round")
    expect(page.get_by_role("alert")).not_to_be_empty()
    page.keyboard.press("Escape")
    page.reload()
    press(page, "Your own round")
    expect(page.locator("#round-form [name=patrons]")).to_have_value("60")
    expect(page.locator("#round-form [name=largest]")).to_be_visible()
    press(page, "Start afresh")
    tap_keys(page, "6 0")
    press(page, "Use this round")
    expect(page.locator("#numbers-left i")).to_have_count(7)
    expect(page.locator("#numbers-sigma")).to_be_hidden()
