"""A class round on a projector: its handler, and its screen in real Chromium."""

from pathlib import Path

import pytest

import frogmill
from frogmill import babbage
from generator.packs.game import best_chains
from generator.packs.manifest import manifest_text
from tests.frogmill.web.browsing import MARKUP, RULEBOOK_ID, double_tap, press, take_a_breath


def round_id(**fields):
    return babbage.round_id(babbage.round_from_json(fields))


GAME = Path(__file__).parents[3] / "docs/examples/solo-deal.txt"
TWO_LINES = round_id(start=47, lines=2, patrons=[52, 26, 24])  # +5 and ÷2, and with a third line −2
DOUBLE_PRESS_MS = 400
OTHER = round_id(start=11, lines=5, patrons=[22])
COLUMNS = {"C": "+-17 */4 copy =22", "D": "+-33 */7 +-19 =01", "E": "+-44 */3 +-28 */10"}
LARGE = round_id(lines=7, patrons=[13, 27, 38, 64, 71], subroutine=46, abilities=["near", "sigma"], grid=COLUMNS)

# The page reads the time of day for its minute and an event's stamp for double presses. Both now move as the test says.
CLOCK = """() => {
  const now = Date.now;
  let presses = 0;
  Date.now = () => now() + (window.ahead ?? 0);
  Object.defineProperty(KeyboardEvent.prototype, "timeStamp", { get: () => performance.now() + 1000 * ++presses });
}"""


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def results(page):
    return page.locator("#projector-chain li b")


def moves(shown):
    return [(line["tile"], line["move"], line["result"]) for line in shown["best"]["chain"]]


def moves_of(chain):
    return [(line.tile, str(line.move), line.result) for line in chain.lines]


def test_the_chain_is_the_one_in_a_pack_s_key(api):
    for name in ("tin-axle", "brass-cog", "gold-cog"):
        puzzle = babbage.load_puzzle(name)
        shown = api("babbage/show", round=puzzle.id)
        assert (moves(shown), shown["count"]) == (moves_of(puzzle.answer), puzzle.best_chains)


def test_other_lines_are_proved_again_whatever_lengthened_or_cut_the_sheet(api):
    assert [api("babbage/show", round=TWO_LINES, lines=lines)["best"]["cards"] for lines in (None, 1, 5)] == [2, 1, 3]
    shown = api("babbage/show", round=round_id(patrons=[9], abilities=["extra-lines", "near"], jammed=1), lines=5)
    assert (shown["own_lines"], shown["allowed_lines"]) == (6, 5)
    assert [rule["code"] for rule in shown["rules"]] == ["paper.numbers.near"]


@pytest.mark.parametrize("body", [{"round": RULEBOOK_ID}, {"round": {"start": 5}}, {"round": OTHER, "lines": 13}])
def test_what_is_no_round_is_refused(api, body):
    assert api("babbage/show", **body)["error"]


def test_a_game_gives_the_rounds_and_chains_of_its_printed_key(api):
    text = GAME.read_text("utf-8").replace("lines: 5", "lines: 5-7")
    manifest = manifest_text(frogmill.Pack(seed=1, puzzles=(), deal=(deal := babbage.read_game(text).deal)))
    for source in (text, manifest):
        (game,) = api("babbage/sets", text=source)["sets"]
        shown = [api("babbage/show", round=id) for id in game["ids"]]
        sizes = [(len(round["columns"]), round["allowed_lines"]) for round in shown]
        assert sizes == [(number + 1, deal.lines(number)) for number in (1, 2, 3, 4)]
        assert (sizes[0], sizes[-1]) == ((2, 5), (5, 7))
        for round, (_, chain) in zip(shown, best_chains(deal), strict=True):
            assert (round["round"]["start"], moves(round)) == (chain.start, moves_of(chain))


def test_a_clicker_goes_through_a_set(visit, expect):
    page = visit(f"#projector?set={TWO_LINES},{TWO_LINES},,{OTHER}&name={MARKUP.partition(' #')[0]}")
    page.evaluate(CLOCK)
    status, lit = page.locator("#projector-status"), page.locator("#projector :is(.place, .target).lit")
    expect(page.locator("#projector-given b")).to_have_text(["47", "2"])
    expect(page.locator("#projector-title")).to_contain_text("Round 1 of 2 · <img")
    keys(page, "PageDown", "PageDown")
    expect(status).to_have_text("Time is up!")
    expect(results(page)).to_have_count(0)
    keys(page, "PageUp")
    expect(status).to_have_text("Paused")
    keys(page, "PageDown", "PageDown", "PageDown", "ArrowRight")
    expect(results(page)).to_have_text(["47", "52", "26"])
    keys(page, "PageUp")
    page.reload()
    page.evaluate(CLOCK)
    expect(results(page)).to_have_text(["47", "52"])
    expect(lit).to_have_text(["52", "+−5"])
    expect(page.locator("#projector-score")).to_be_empty()
    keys(page, "Space", "Space")
    expect(page.locator("#projector-score")).to_contain_text("2 cards, 2 lines")
    keys(page, "Space")
    expect(page.locator("#projector-given b")).to_have_text(["11", "5"])
    expect(page.locator("#projector-time")).to_have_text("1:00")
    page.go_back()
    expect(page.locator("#projector-given b")).to_have_text(["47", "2"])


def test_the_minute_follows_the_clock(visit, expect):
    page = visit(f"#projector?id={TWO_LINES}")
    page.evaluate(CLOCK)
    time, status = page.locator("#projector-time"), page.locator("#projector-status")
    press(page, "Sound")
    press(page, "+30 s")
    expect(time).to_have_text("1:30")
    keys(page, "Space")  # which must not press that button again
    page.evaluate("ahead = 31000")
    expect(time).to_contain_text("0:")
    keys(page, "Space")
    paused = time.text_content()
    page.evaluate("ahead = 500000")
    press(page, "Sound")
    expect(time).to_have_text(paused)
    keys(page, "Space")
    page.evaluate("ahead = 600000")  # as after the computer has slept
    expect(status).to_have_text("Time is up!")
    expect(results(page)).to_have_count(0)
    press(page, "Reset")
    expect(time).to_have_text("1:00")


def test_no_slip_gives_the_answer_away(visit, expect):
    page = visit(f"#projector?id={TWO_LINES}", size=(1024, 768))
    status = page.locator("#projector-status")
    expect(page.locator("#projector-time")).to_have_text("1:00")
    click = "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'PageDown', bubbles: true}))"
    page.evaluate(f"{click}, {click}")
    expect(status).to_have_text("Finish your lines!")
    page.wait_for_timeout(DOUBLE_PRESS_MS)
    double_tap(page.get_by_role("button", name="Call time"))
    expect(status).to_have_text("Time is up!")
    expect(results(page)).to_have_count(0)
    page.evaluate(CLOCK)
    keys(page, "PageDown")
    expect(results(page)).to_have_count(2)
    page.goto(page.url + "&name=bookmarked")
    expect(page.locator("#projector-time")).to_have_text("1:00")
    expect(results(page)).to_have_count(0)


def test_from_a_round_to_the_projector_and_more_lines_but_then_no_star(visit, expect):
    page = visit(f"#numbers?id={TWO_LINES}")
    page.evaluate(CLOCK)
    press(page, "On a projector", "link")
    press(page, "Start the timer")
    press(page, "5 lines")
    expect(page.locator("#projector-given b")).to_have_text(["47", "5"])
    expect(page.locator("#projector-status")).to_have_text("Finish your lines!")
    keys(page, *["PageDown"] * 5)
    expect(page.locator("#projector-score")).to_contain_text("3 cards, 3 lines")
    assert page.url.endswith(f"#projector?lines=5&id={TWO_LINES}")
    press(page, "Leave the projector", "link")
    expect(page.locator("#journey-map")).to_be_visible()
    page.evaluate(f"location.hash = '#numbers?id={TWO_LINES}'")
    for move in ("A3 +5", "B4 /2"):
        page.locator(f'#numbers-grid [data-key="{move}"]').click()
    expect(page.locator("#numbers-message")).to_contain_text("That was the answer")


def test_a_level_gives_new_rounds_and_others_can_be_brought(visit, expect):
    page = visit("#numbers?level=2")
    press(page, "On a projector", "link")
    expect(page.locator("#projector-cards .target")).to_have_count(2)
    first = page.url
    take_a_breath(page)
    press(page, "Next round")
    page.wait_for_url(lambda url: url != first and "level=2&id=N-" in url)
    page.locator("#projector-choose").press("Enter")
    page.locator("#projector-bring").press("Enter")
    page.locator("#open-text").fill(RULEBOOK_ID)
    page.locator("#open-form .primary").press("Enter")
    expect(page.locator("#open-error")).to_have_text("There is no number puzzle in this.")
    page.locator("#open-text").fill(f"{RULEBOOK_ID}\n{OTHER}\n{TWO_LINES}")
    page.locator("#open-form .primary").press("Enter")
    expect(page.locator("#projector-title")).to_have_text("Round 1 of 2")
    page.locator("#projector-choose").press("Enter")
    page.locator("#projector-bring").press("Enter")
    page.locator("#open-file").set_input_files(GAME)
    expect(page.locator("#projector-title")).to_have_text("Round 1 of 4 · The whole game")


def test_everything_fits_each_screen_in_both_languages(visit, expect):
    page = visit(f"#projector?id={LARGE}")
    page.evaluate(CLOCK)
    expect(page.locator("#projector .place")).to_have_count(20)
    astray = """() => [...document.querySelectorAll("#projector :is(b, button, li, .target)")].filter((node) => {
        const { width, left, right, bottom } = node.getBoundingClientRect();
        const room = node.parentNode.closest(".place, li, #projector > *").getBoundingClientRect();
        return width && (left < room.left - 1 || right > Math.min(room.right + 1, innerWidth) || bottom > innerHeight);
    }).map((node) => node.textContent)"""
    for presses in (1, 9):
        keys(page, *["PageDown"] * presses)
        for width, height in ((1024, 768), (1920, 1080), (740, 360), (360, 640)):
            page.set_viewport_size({"width": width, "height": height})
            for lang in ("zh-TW", "en"):
                page.evaluate("document.querySelector('#language').click()")
                expect(page.locator("html")).to_have_attribute("lang", lang)
                page.evaluate("document.body.offsetWidth, document.fonts.ready")
                assert page.evaluate(astray) == [], (width, height, lang)
