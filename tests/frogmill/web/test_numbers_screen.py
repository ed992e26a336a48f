"""Numbers, in real Chromium."""

from frogmill import babbage
from tests.frogmill.web.browsing import numbers, press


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
