"""Questions about a number sheet: their marking, and their desk in real Chromium."""

import pytest

from frogmill import babbage
from frogmill.babbage import Round, SheetLine, SheetQuestion
from frogmill.sources import shipped_files
from tests.frogmill.web.browsing import press, take_a_breath

(PLUS_5, _), (_, MINUS_2), (_, HALF) = (babbage.Tile.parse(tile).moves for tile in ("+-5", "+-2", "*/2"))
ROUND = Round(start=47, lines=3, patrons=(52, 24))  # +5, ÷2, −2


def asking(task, *results, blank=()):
    moves = [("A3", PLUS_5), ("B4", HALF), ("A2", MINUS_2)]
    lines = (SheetLine(*(None, None) if at in blank else moves[at], result) for at, result in enumerate(results))
    return SheetQuestion(ROUND, task, tuple(lines)).id


PREDICT, DEBUG, FILL, BACK = (
    asking("predict", None, None, None),
    asking("debug", 42, 21, 19),
    asking("fill", 52, None, 24, blank=(0, 2)),
    asking("back", None, None, 24),
)


def sheet(start, *results):
    moves = [("A3", "+5"), ("B4", "/2"), ("A2", "-2")]
    lines = [
        {"tile": tile, "move": move, "result": result} for (tile, move), result in zip(moves, results, strict=False)
    ]
    return {"start": start, "lines": lines}


@pytest.mark.parametrize(
    ("question", "reply", "line", "code"),
    [
        (DEBUG, sheet(47, 42, 26, 19), 2, "was_right"),
        (DEBUG, sheet(47, 53, 21, 19), 1, "still_wrong"),
        (PREDICT, sheet(47, 52, 13, 12), 2, "wrong_sum"),
        (FILL, sheet(47, 52, 25, 24), 2, "wrong_sum"),
        (BACK, sheet(47, 52, 25, 24), 3, "wrong_sum"),
        (BACK, sheet(48, 53, 26, 24), None, "misses_card"),
    ],
)
def test_a_wrong_sheet_is_told_where_to_look(api, question, reply, line, code):
    marked = api("babbage/reply", question=question, reply=reply)
    assert (marked["right"], marked["line"], marked["verdict"]["code"]) == (False, line, f"sheet.verdict.{code}")


def test_only_the_one_answer_is_right(api):
    for question, reply in [
        (PREDICT, sheet(47, 52, 26, 24)),
        (DEBUG, sheet(47, 52, 21, 19)),
        (FILL, sheet(47, 52, 26, 24)),
        (BACK, sheet(47, 52, 26, 24)),
    ]:
        assert api("babbage/reply", question=question, reply=reply)["right"]
        assert not api("babbage/reply", question=question, reply=reply | {"start": 46})["right"]
    for question, reply in [
        (FILL, sheet(47, 52)),
        (FILL, sheet(47, 52, 26, 100)),
        ("N-1E75-P8", sheet(47, 52, 26, 24)),
    ]:
        assert api("babbage/reply", question=question, reply=reply)["error"]


def check(page):
    take_a_breath(page)
    page.locator("#numbers-check").click()


def stars(page):
    return page.locator("#numbers-trail .player .stars")


def test_predicting_hides_the_cards_and_names_a_slip(visit, expect):
    page = visit(f"#numbers?id={PREDICT}")
    expect(page.locator("#numbers-asked .vacant")).to_have_count(3)
    expect(page.locator("#numbers .target:visible")).to_have_count(0)
    expect(page.locator("#numbers-project")).to_be_hidden()
    page.keyboard.type("422119")
    check(page)
    expect(page.locator("#numbers-message")).to_contain_text("Line 1 does not work yet.")
    expect(page.locator("#numbers-message")).to_contain_text("The wrong sign was used.")
    press(page, "Line 1, result, 42")
    press(page, "Clear")
    page.keyboard.type("522624")
    check(page)
    expect(page.locator("#numbers-next")).to_be_visible()


def test_mending_a_line_after_a_miss_earns_no_star(visit, expect):
    page = visit(f"#numbers?id={DEBUG}")
    message = page.locator("#numbers-message")
    expect(page.locator("#numbers-asked .result")).to_have_text(["47", "42", "21", "19"])
    expect(page.locator("#numbers .target:visible")).to_have_count(0)
    for name in ("Line 2, result, 21", "2", "6"):
        press(page, name)
    check(page)
    expect(message).to_contain_text("Line 2 was right as it was.")
    page.reload()
    for name in ("Line 1, result, 42", "5", "2"):
        press(page, name)
    expect(page.locator("#numbers-asked .result")).to_have_text(["47", "52", "21", "19"])
    check(page)
    expect(message).to_contain_text("should give 52, not 42")
    expect(message).to_contain_text("A star is for getting it right the first time.")
    expect(stars(page)).to_have_text("0")


def test_filling_in_moves_and_a_result_earns_a_star(visit, expect):
    page = visit(f"#numbers?id={FILL}")
    press(page, "A3, +5")
    check(page)
    expect(page.locator("#numbers-message")).to_contain_text("There is still an empty box.")
    for name in ("2", "6", "A1, +1", "Undo", "A2, −2", "Hint"):
        press(page, name)
    expect(page.locator("#numbers-message")).to_contain_text("Line 1 uses a tile from column A.")
    check(page)
    expect(stars(page)).to_have_text("1")
    page.reload()
    expect(page.locator("#numbers-message")).to_contain_text("That is right!")


def test_working_back_by_keyboard_from_a_path_in_chinese(visit, expect):
    page = visit("#numbers?level=2", locale="zh-TW")
    press(page, "倒推回起點")
    page.locator("#journey-map .stone").first.click()
    expect(page.locator("#numbers-asked .vacant").first).to_be_visible()
    first, second, *_ = shipped_files("babbage")["sheet-back-2"].read_text().split()
    chain = babbage.read_puzzle(first).sheet.chain
    numbers = [chain.start, *(line.result for line in chain.lines[:-1])]
    page.keyboard.type("".join(f"{number:02}" for number in reversed(numbers)))
    page.keyboard.press("Enter")
    expect(page.locator("#numbers-message")).to_contain_text("答對了！")
    page.locator("#numbers-next").click()
    expect(page.locator("#numbers-id")).to_have_text(second)
    expect(stars(page)).to_have_text("1")
