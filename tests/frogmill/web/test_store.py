"""What the page keeps in the browser, and how the address goes with it, in real Chromium."""

import json

import pytest

from tests.frogmill.web.browsing import RULEBOOK, RULEBOOK_ID, design, play, press, square, take_a_breath

FIRST_RELEASE = {
    "language": "zh-TW",
    "follow": True,
    "sound": False,
    "own": [{"id": RULEBOOK_ID, "name": "Maze", "board": RULEBOOK}, {"id": "N-1E75-P8"}],
    "address.design": "#design?board=%3EI*&name=Cold&laser=adjacent",
    "address.play": f"#play?id={RULEBOOK_ID}&bump=stay",
    "address.numbers": "#numbers?id=N-1E75-P8",
    "address.pack": "#pack",
}
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
FULL = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError") }"""


def seeded(values):
    return "".join(
        f"localStorage['frogmill.{key}'] = {json.dumps(json.dumps(value))};" for key, value in values.items()
    )


def with_store(page, script):
    return page.evaluate(f"async () => {{ const kept = await import('./static/shared/store.js'); {script} }}")


def test_what_the_first_release_kept_opens_whole(visit, expect):
    page = visit(before=seeded(FIRST_RELEASE))
    expect(square(page, "B1")).to_have_accessible_name("B1，冰牆")
    expect(page.locator("#design [name=title]")).to_have_value("Cold")
    expect(page.locator("#design [name=laser]")).to_have_value("adjacent")
    page.locator("#tab-play").click()
    expect(page.locator("#play-id")).to_have_text(RULEBOOK_ID)
    assert "bump=stay" in page.url
    expect(page.locator("#play-follow")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#play-sound")).to_have_attribute("aria-pressed", "false")
    page.locator("#tab-numbers").click()
    expect(page.locator("#numbers-id")).to_have_text("N-1E75-P8")
    page.locator("#tab-pack").click()
    expect(page.locator("#pack-own .name")).to_have_text(["Maze", "N-1E75-P8"])


def test_work_from_before_there_were_players_is_the_first_players(visit, expect):
    drafts = {
        "address.play": f"#play?id={RULEBOOK_ID}",
        f"cards.{RULEBOOK_ID}": {
            "main": "FX",
            "function": "L",
            "copied": False,
            "hinted": {"main": "", "function": ""},
        },
        "address.numbers": "#numbers?id=N-4AFE-Y",
        "chain.N-4AFE-Y": {"lines": [{"tile": "A1", "move": "+1", "sigma": False, "card": None}], "tile": None},
        "fields.round-form": {"patrons": ["60, 7"], "C": ["± 17 */4"]},
    }
    page = visit("#pack", before=seeded({f"draft.{name}": {"time": 1, "value": kept} for name, kept in drafts.items()}))
    page.locator("#tab-play").click()
    expect(page.locator(".laid")).to_have_count(3)
    page.locator("#tab-numbers").click()
    expect(page.locator("#numbers-left .used")).to_have_count(1)
    press(page, "Your own round")
    expect(page.locator("#round-table .patrons b")).to_have_text(["60", "07", ""])
    expect(page.get_by_role("button", name="C2: ×÷4")).to_be_visible()


def every_value_is(text):
    return f"Storage.prototype.getItem = (key) => key.endsWith('format') ? null : {json.dumps(text)}"


@pytest.mark.parametrize(
    "storage",
    [BLOCKED, FULL, *map(every_value_is, ["{", "[null]", '{"value": {"present": 1, "title": 2}}'])],
    ids=["blocked", "full", "cut short", "wrong list", "wrong draft"],
)
def test_every_screen_works_without_sound_storage(visit, expect, storage):
    page = visit(before=storage)
    for screen, ready in (("design", ".grade .icon"), ("play", ".hand-card"), ("numbers", ".move"), ("pack", "form")):
        page.locator(f"#tab-{screen}").click()
        if screen in ("play", "numbers"):
            page.locator("#journey .stone").first.click()
        expect(page.locator(f"#{screen} {ready}").first).to_be_visible()
    expect(page.locator("#unsaved")).to_be_visible(visible=storage in (BLOCKED, FULL))


@pytest.mark.parametrize("storage", [BLOCKED, FULL, seeded({"format": 2})], ids=["blocked", "full", "later format"])
def test_what_cannot_be_saved_lasts_as_long_as_the_page(visit, storage):
    page = visit("#pack", before=storage)
    script = """kept.keepDraft("a", "one"), kept.store("b", "two");
        await kept.storeFiles("c", { file: new Blob(["three"]) });
        return [kept.draft("a"), kept.stored("b"), await (await kept.storedFiles("c")).file.text()]"""
    assert with_store(page, script) == ["one", "two", "three"]
    page.reload()
    assert with_store(page, "return [kept.draft('a'), kept.stored('b')]") == [None, None]


def test_each_tab_gets_its_own_draft_back_and_a_new_tab_the_newest(visit):
    first = visit("#pack")
    with_store(first, "kept.keepDraft('cards', 'FF')")
    second = visit("#pack", new_tab=True)
    assert with_store(second, "return kept.draft('cards')") == "FF"
    with_store(second, "kept.keepDraft('cards', 'LL')")
    first.reload()
    assert with_store(first, "return kept.draft('cards')") == "FF"
    assert with_store(visit("#pack", new_tab=True), "return kept.draft('cards')") == "LL"


def test_the_oldest_drafts_and_files_make_way(visit):
    page = visit("#pack")
    script = """let now = Date.now();
        Date.now = () => ++now;
        kept.store("own", []);
        for (let n = 0; n < 7; n++) {
            kept.keepDraft(n, "x".repeat(300_000));
            await kept.storeFiles(n, { file: new Blob([new Uint8Array(3_000_000 + n)]) });
        }"""
    with_store(page, script)
    page.reload()
    left = """return Promise.all([1, 2, 3, 4, 6].map(
        async (n) => [Boolean(kept.draft(n)), (await kept.storedFiles(n))?.file.size ?? 0]))"""
    assert with_store(page, left) == [[False, 0], [False, 3000002], [False, 3000003], [True, 3000004], [True, 3000006]]
    assert with_store(page, "return kept.stored('own')") == []


def test_typed_text_outlasts_esc_a_refusal_and_a_reload_until_it_is_used(visit, expect):
    page = visit(design(">.*"))
    text = page.locator("#open-text")
    press(page, "Open")
    text.fill(">I?")
    press(page, "OK")
    expect(page.get_by_role("alert")).not_to_be_empty()
    page.keyboard.press("Escape")
    page.reload()
    press(page, "Open")
    expect(text).to_have_value(">I?")
    text.fill(">I*")
    press(page, "OK")
    expect(square(page, "B1")).to_have_accessible_name("B1, Ice wall")
    take_a_breath(page)
    press(page, "Open")
    expect(text).to_be_empty()


@pytest.mark.parametrize(("screen", "good", "bad"), [("play", "T-DG93", "T-DG94"), ("numbers", "N-1E75-P8", "N-1E75")])
def test_a_mistyped_id_never_replaces_the_good_address(visit, expect, screen, good, bad):
    page = visit(f"#{screen}?id={good}")
    expect(page.locator(f"#{screen}-id")).to_have_text(good)
    page.evaluate(f"location.hash = '{screen}?id={bad}'")
    expect(page.locator(f"#{screen}-message.warning")).to_be_visible()
    page.reload()
    expect(page.locator(f"#{screen}-id")).to_have_text(good)


def test_back_returns_to_the_puzzle_before(visit, expect):
    page = visit(play(">.*"))
    expect(page.locator("#play-par")).to_have_text("Par 2")
    page.evaluate(f"location.hash = '{play('>..*')}'")
    expect(page.locator("#play-par")).to_have_text("Par 3")
    page.go_back()
    expect(page.locator("#play-par")).to_have_text("Par 2")


def test_a_double_tap_counts_once_even_on_what_comes_under_the_finger(visit, expect):
    page = visit(design(">......*/" + "/".join(["........"] * 7)))
    expect(square(page, "D4")).to_be_visible()
    cover = """() => {
        const lid = document.body.appendChild(document.createElement("button"));
        Object.assign(lid.style, { position: "fixed", inset: 0, width: "100%", height: "100%", zIndex: 99 });
        Object.assign(lid, { onclick: () => lid.remove() }).dataset.once = "";
        Object.defineProperty(Event.prototype, "timeStamp", { value: 0 });
    }"""
    page.evaluate(cover)
    box = square(page, "D4").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    square(page, "F4").tap()
    expect(square(page, "F4")).to_have_accessible_name("F4, Stone wall")
    expect(square(page, "D4")).to_have_accessible_name("D4, Empty")
