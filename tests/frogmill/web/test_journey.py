"""Paths, stars, players and links, in real Chromium."""

import re

from frogmill import turtles
from frogmill.web.handlers.paths import level_paths
from solver import ids
from tests.frogmill.web.browsing import MARKUP, double_tap, play, press, skip_the_pauses, take_a_breath

NEAR, FAR = (play(board).partition("=")[2] for board in (">.*", ">..*"))
SUM = "N-4AFE-Y"  # +1 and +2 are a best chain


def stones(page):
    return page.locator("#journey-map .stone")


def win(page, expect, cards):
    expect(page.locator("#play-title")).to_be_focused()
    skip_the_pauses(page)
    page.keyboard.type(cards + "g")
    expect(page.locator("#play-win")).to_be_visible()


def test_a_path_keeps_its_stars_and_leads_on(visit, expect, api):
    first, second = (api("turtles/puzzle", board=id)["answer"]["main"] for id in level_paths()[0]["ids"][:2])
    page = visit("#play", size=(768, 1024))
    double_tap(stones(page).first)
    win(page, expect, first)
    expect(page.locator("#burst > *")).not_to_have_count(0)
    double_tap(page.locator("#play-next"))
    win(page, expect, "LR" + second)
    page.go_back()
    expect(page.locator("#play-trail [aria-current]")).to_have_text("1")
    page.go_back()
    expect(page.locator("#journey")).to_be_visible()
    page.reload()
    for index, name in enumerate(["Puzzle 1, star won", "Puzzle 2, solved", "Puzzle 3"]):
        expect(stones(page).nth(index)).to_have_accessible_name(name)
    expect(page.locator("#journey-map [aria-current]")).to_have_text("3")
    stones(page).first.tap()
    press(page, "Clear")
    page.locator("#play-title").focus()
    win(page, expect, "LR" + first)
    expect(page.locator("#burst > *")).to_have_count(0)  # only a new star is celebrated
    press(page, "Next puzzle")
    expect(page.locator("#play-trail [aria-current]")).to_have_text("3")
    press(page, "The path")
    expect(page.locator("#journey-stars")).to_have_text("1 / 25")


def test_missing_tile_puzzles_have_a_path_that_grows(visit, expect):
    page = visit("#numbers")
    for name in ("Missing tile", "Level 2: Two numbers"):
        press(page, name)
    expect(page.locator("#journey-title")).to_contain_text("Level 2")
    double_tap(page.get_by_role("button", name="Make another puzzle"))
    expect(page.locator("#numbers-choices")).to_be_visible()
    page.reload()
    expect(page.locator("#numbers-trail [aria-current]")).to_have_text("5")
    page.goto(page.url.partition("?")[0])
    expect(stones(page)).to_have_count(6)


def test_looking_at_the_best_chain_costs_the_star_until_the_sheet_is_cleared(visit, expect):
    page = visit(f"#numbers?id={SUM}")
    page.get_by_text("The best chain").click()
    for name in ("A1, +1", "A2, +2"):
        press(page, name)
    expect(page.locator("#numbers-message")).to_contain_text("That was the answer")
    page.reload()
    expect(page.locator("#numbers-trail .stars")).to_have_text("0")
    for name in ("Clear", "A1, +1", "A2, +2"):
        press(page, name)
    expect(page.locator("#numbers-trail .stars")).to_have_text("1")


def test_each_player_has_their_own_name_cards_and_stars(visit, expect):
    page = visit(f"#play?id={NEAR}", size=(390, 844))
    win(page, expect, "ff")
    badge, names = page.locator("#play-trail .player"), page.locator("#players-list .name")
    badge.tap()
    double_tap(page.locator("#players-add"))
    page.keyboard.type(MARKUP[:24])
    page.keyboard.press("Escape")
    expect(badge).to_have_text(f"{MARKUP[:24]}0")
    expect(page.locator(".laid")).to_have_count(0)
    page.keyboard.type("l")
    page.reload()
    expect(page.locator(".laid")).to_have_count(1)
    badge.tap()
    press(page, "Rename Player 1")
    page.keyboard.type("小美\n")
    expect(names).to_have_text(["小美", MARKUP[:24]])
    double_tap(page.get_by_role("button", name="Remove 小美"))
    expect(page.locator("#players-list")).to_contain_text("Remove 小美, with 1 star?")
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    for name in ("Cancel", f"Remove {MARKUP[:24]}", "Remove"):
        take_a_breath(page)
        press(page, name)
    expect(names).to_have_text(["小美"])
    expect(page.locator("#players-list button")).to_have_count(2)  # the last player cannot be removed
    names.tap()
    expect(badge).to_have_text("小美1")
    expect(page.locator(".laid")).to_have_count(2)


def test_the_speed_sets_the_turtles_pace_and_is_kept(visit, expect):
    page = visit(f"#play?id={FAR}")
    paces = []
    for name in ("Fast", "Slow"):
        page.click("#play-speed")
        page.reload()
        expect(page.locator("#play-speed")).to_have_accessible_name(f"Speed, {name}")
        win(page, expect, "" if paces else "fff")
        paces.append(
            page.evaluate("parseFloat(document.querySelector('#play-board .layer').style.getPropertyValue('--pace'))")
        )
    assert paces[1] == 6 * paces[0]


def test_a_teacher_makes_a_link_and_a_child_follows_it_through_both_games(visit, expect):
    page = visit("#play", size=(1024, 768))
    press(page, "Send as a link")
    page.locator("#open-text").fill(f"{NEAR}\n{SUM[:-1]}Z")
    press(page, "OK")
    expect(page.locator("#open-error")).to_contain_text("Line 2")
    page.locator("#open-text").fill(f"{NEAR.lower()}\n{SUM}")
    press(page, "OK")
    page.locator("#links-name").fill(MARKUP)
    link = page.locator("#links-list input").input_value()

    page = visit(link[link.index("#") :], new_tab=True)
    expect(page.locator("#journey-title")).to_have_text(MARKUP)
    press(page, "Puzzle 1")
    win(page, expect, "ff")
    for name in ("Next puzzle", "A1, +1", "A2, +2", "Next puzzle"):
        press(page, name)
    expect(page.locator("#journey-stars")).to_have_text("2 / 2")
    expect(page.locator(".goal-jewel")).to_have_class(re.compile("reached"))
    press(page, "Level 3: The long way round")
    page.reload()
    press(page, MARKUP)
    expect(stones(page)).to_have_count(2)
    press(page, "Put this set away")
    expect(page.locator("#journey-title")).to_contain_text("Level 3")
    expect(page.locator("#journey .set")).to_have_count(0)


def test_a_link_takes_ids_of_any_letter_and_says_when_it_is_cut_short(visit, expect):
    page = visit(f"#play?id={SUM}")
    expect(page.locator("#numbers-id")).to_have_text(SUM)
    for address, shown, text in [
        (f"#numbers?id={NEAR}", "#play-id", NEAR),
        (f"#play?id={turtles.board_id(turtles.standard_layout(2))}", "#design-verdict", "Everyone can get home"),
        (f"#play?id={NEAR},{FAR},{SUM}", "#journey-stars", "0 / 3"),
        (f"#play?set={NEAR},{SUM[:-3]}", "#journey-message", "cut short"),
        ("#play?level=9&variety=none", "#journey-title", "Level 1"),
    ]:
        page.evaluate("address => location.hash = address", address)
        expect(page.locator(shown)).to_be_visible()
        expect(page.locator(shown)).to_contain_text(text)
    page.locator("#journey-open input").fill(f"https://example.org/#play?set={FAR},{NEAR}&name=Pasted")
    page.keyboard.press("Enter")
    expect(page.locator("#journey-title")).to_have_text("Pasted")


def test_a_set_opens_a_puzzle_of_every_kind_that_has_a_screen(visit, expect):
    kinds = {id[0]: id for path in level_paths() if path["grade"] == 1 for id in path["ids"]}
    assert set(kinds) == set(ids.KINDS) - {"M"}  # several turtles open in Design
    page = visit(f"#play?set={','.join(kinds.values())}", locale="zh-TW")
    for number, id in enumerate(kinds.values(), 1):
        press(page, f"第 {number} 關")
        expect(page.locator("main > section:not([hidden]) .extras code")).to_have_text(id)
        expect(page.locator("main > section:not([hidden]) .trail [aria-current]")).to_have_text(str(number))
        page.go_back()
        take_a_breath(page)


def test_a_finished_pack_gives_a_link(visit, expect):
    page = visit("#pack")
    page.locator("[name=count]").fill("4")
    page.locator("#pack [name=title]").fill("Friday")
    page.locator("#pack-form summary").first.click()
    page.locator("#pack [name=site]").fill("https://example.org/frogs/")
    press(page, "Make the pack")
    press(page, "Send as a link")
    expect(page.locator("#links-list input")).to_have_value(re.compile(r"^https://example.org/frogs/#play\?set="))
    page.locator("#links-dialog").get_by_role("button", name="Open").click()
    expect(page.locator("#journey-title")).to_have_text("Friday")
    expect(stones(page)).to_have_count(4)
