"""What holds on all four screens, in real Chromium."""

import re

import pytest

from tests.frogmill.web.browsing import (
    RULEBOOK,
    design,
    play,
    press,
)


@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_every_screen_fits_a_narrow_window_and_names_its_controls(visit, expect, locale):
    page = visit(design(RULEBOOK), narrow=True, locale=locale)
    expect(page.locator("html")).to_have_attribute("lang", locale.removesuffix("-GB"))

    def check():
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        spoken = page.locator("body").aria_snapshot()
        assert not re.search(
            r"- (button|link|textbox|combobox|spinbutton|radio|checkbox|gridcell|img)(?! \")\b", spoken
        )
        assert "undefined" not in spoken

    for screen, ready in (("design", ".grade .icon"), ("play", ".hand-card"), ("numbers", ".move"), ("pack", "form")):
        page.locator(f"#tab-{screen}").tap()
        if screen in ("play", "numbers"):
            check()
            page.locator("#journey .stone").first.tap()
        expect(page.locator(f"#{screen} {ready}").first).to_be_visible()
        check()


def test_errors_are_in_the_readers_language(visit, expect):
    page = visit("#play?id=T-31GY-WFJ9-NET0-X6R3", locale="zh-TW")
    expect(page.locator("#play-message")).to_contain_text("可能打錯或漏掉")
    page.route("**/api/**", lambda route: route.abort())
    for name in ("闖關地圖", "等級 2：雷射光", "第 1 關"):
        press(page, name)
    expect(page.locator("#play-message")).to_contain_text("連不上 frogmill")


def english_in(page):
    """Words on the screen, in tooltips or for screen readers, but for names and what a user types."""
    labels = page.locator("[title], [aria-label]").evaluate_all("all => all.flatMap(one => [one.title, one.ariaLabel])")
    text = re.sub(
        r"`.*?`|\.json|Robot Turtles|Lovelace & Babbage",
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
        ("#numbers?id=N-1E75-P9", "#numbers-message.warning"),
        ("#numbers?level=2&variety=missing", ".walker"),
        ("#play?set=T-DG93,N-1E75-P8", ".walker"),
        ("#play?set=T-DG93,N-1E75", "#journey-message.warning"),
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
        ("pack", "[name=count]", "#pack [name=title]", "\uffff", "#pack-message.warning"),
    ],
)
def test_a_chinese_screen_refuses_what_is_typed_without_english(visit, expect, screen, opener, field, text, shown):
    puzzle = {"play": "?id=T-DG93", "numbers": "?id=N-1E75-P8"}.get(screen, "")
    page = visit(f"#{screen}{puzzle}", locale="zh-TW")
    page.locator(opener).click()
    if opener == "#numbers-edit":
        page.get_by_text("改用打字").click()
    page.locator(field).fill(text)
    page.locator(field).evaluate("field => field.form.requestSubmit()")
    expect(page.locator(shown)).to_contain_text(re.compile("[一-鿿]"))
    assert english_in(page) == set()
