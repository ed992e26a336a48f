"""The Pack screen in a browser: nothing typed, added or made is lost."""

import json
from pathlib import Path
from urllib.parse import unquote_plus

import pytest

from frogmill import babbage, turtles
from frogmill.web.handlers import packs

PDF, LIST = "[data-file='pack.pdf']", "[data-file='pack.json']"


def add(page, expect, text):
    page.click("#pack-add")
    page.fill("#open-text", text)
    page.press("#open-form button.primary", "Enter")
    expect(page.locator("#open-dialog")).to_be_hidden()


def downloaded(page, link):
    with page.expect_download() as download:
        page.press(link, "Enter")
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


@pytest.fixture
def made(visit, expect):
    """A phone that has made a pack of one puzzle, with a double tap."""
    page = visit("#pack", size=(390, 844))
    add(page, expect, "name: Moat\n>.*")
    page.press("[name=only_own]", "Space")
    page.fill("#pack [name=title]", "../3B: a/b?")
    page.dblclick("#pack-make")
    expect(page.locator("#pack-message")).to_contain_text("Your pack is ready")
    return page


def test_the_form_and_the_pack_outlast_a_refusal_a_cancel_a_reload_and_the_server(made, visit, expect):
    page, before = made, downloaded(made, PDF)
    assert before[0] == "3B a b.pdf"
    page.fill("#pack [name=title]", "\uffff")
    page.press("#pack-make", "Enter")
    expect(page.locator("#pack-message")).to_contain_text("The title: No font")
    page.fill("#pack [name=title]", "Next")
    page.route("**/api/packs", lambda route: None)
    page.press("#pack-make", "Enter")
    page.press("#pack-cancel", "Enter")
    assert downloaded(page, PDF) == before
    packs._shelf.clear()
    page.reload()
    for tab in (page, visit("#pack", new_tab=True)):
        expect(tab.locator("#pack-message")).to_contain_text("Your pack is ready")
        expect(tab.locator("#pack [name=title]")).to_have_value("Next")
        expect(tab.locator("[name=only_own]")).to_be_checked()
        assert downloaded(tab, PDF) == before


def test_a_pack_that_is_gone_is_not_called_ready_and_its_list_brings_it_back(made, expect):
    page, before, (name, manifest) = made, downloaded(made, PDF), downloaded(made, LIST)
    packs._shelf.clear()
    page.evaluate("new Promise((done) => (indexedDB.deleteDatabase('frogmill').onsuccess = done))")
    page.reload()
    expect(page.locator("#pack-message")).to_contain_text("no longer kept")
    expect(page.locator(PDF)).to_be_hidden()
    page.set_input_files("#pack-list", {"name": name, "mimeType": "application/json", "buffer": manifest})
    expect(page.locator("#pack-message")).to_contain_text("Your pack is ready")
    assert downloaded(page, PDF) == before


def test_own_puzzles_keep_their_names_across_tabs_and_a_double_tap_removes_one(visit, expect, api):
    page, other = visit("#pack"), visit("#pack", new_tab=True)
    add(page, expect, "name: Moat\n>.*\n\nname: Hill\n>..*")
    add(other, expect, api("read", text=">.*")["puzzles"][0]["id"])
    for tab in (page, other):
        expect(tab.locator("#pack-own .name")).to_have_text(["Moat", "Hill"])
    other.locator("#pack-own button").first.dblclick()
    expect(page.locator("#pack-own .name")).to_have_text(["Hill"])


def test_the_count_says_what_it_means_with_sets(visit, expect):
    page = visit("#pack")
    expect(page.get_by_label("Puzzles in all")).to_have_attribute("placeholder", "24")
    page.click("#pack-form summary")
    page.fill("[name=sets]", "3")
    page.reload()
    expect(page.get_by_label("Puzzles in each set")).to_have_attribute("placeholder", "24")
    expect(page.locator("[name=sets]")).to_be_visible()


def test_what_was_assumed_in_a_file_is_shown(visit, expect):
    page = visit("#pack")
    note = {"code": "join.text", "params": {"text": "a blank row was taken as floor"}}
    page.route("**/api/read", lambda route: route.fulfill(json={"puzzles": [{"id": "N-1E75-P8"}], "notes": [note]}))
    add(page, expect, "anything")
    expect(page.locator("#notes-list")).to_have_text("A blank row was taken as floor")


def test_a_pack_of_small_boards_leaves_out_the_earlier_packs_that_are_ticked(visit, expect):
    def make():
        expect(page.locator("#pack-make")).to_be_visible()
        page.press("#pack-make", "Enter")
        expect(page.locator("#pack-message")).to_contain_text("Your pack is ready")
        return {puzzle["id"] for puzzle in json.loads(downloaded(page, LIST)[1])["puzzles"]}

    page = visit("#pack")
    page.click("#pack-form summary")
    for name, value in {"count": "1", "seed": "1"}.items():
        page.fill(f"#pack [name={name}]", value)
    page.select_option("#pack [name=size]", "4")
    page.select_option("#pack [name=jewels]", "2")
    first = make()
    assert [(board.height, len(board.jewels)) for board in map(turtles.read_board, first)] == [(4, 2)]
    page.get_by_label("1 puzzle").check()
    page.reload()
    second = make()
    assert second != first
    page.locator("#pack-earlier :checked").uncheck()
    assert make() == first
    manifest = downloaded(page, LIST)[1]
    page.click("#pack-add-earlier")
    page.fill("#open-text", '{"format": 1, "puzzles": [')
    page.press("#open-form button.primary", "Enter")
    expect(page.locator("#open-error")).to_contain_text("damaged")
    page.set_input_files("#open-file", {"name": "a.json", "mimeType": "text/json", "buffer": manifest})
    expect(page.locator("#pack-earlier :checked")).to_have_count(1)
    assert make() == second


def test_a_turtle_pack_leaves_out_the_options_for_numbers(visit, expect):
    page = visit("#pack")
    page.locator("#pack-form summary").click()
    page.fill("[name=count]", "1")
    page.select_option("[name=practise]", "multiplying")
    page.check("[name=add_only]")
    page.press("[name=game][value=turtles]", "Space")
    expect(page.locator("[name=add_only]")).to_be_disabled()
    page.press("#pack-make", "Enter")
    expect(page.locator("#pack-message")).to_contain_text("Your pack is ready")


def test_one_tap_asks_for_a_club_whose_links_show_a_child_only_the_symbol(visit, expect):
    page = visit("#pack", narrow=True)
    page.fill("[name=count]", "5")
    page.click("#pack-club")
    page.reload()
    expect(page.locator("[name=weeks]")).to_have_value("8")
    expect(page.get_by_label("Puzzles in each tier")).to_have_value("")
    expect(page.locator("[name=sets]")).to_be_disabled()
    page.fill("[name=weeks]", "1")
    page.fill("[name=count]", "1")
    page.press("#pack-make", "Enter")
    expect(page.locator("#pack-message")).to_contain_text("3 puzzles")
    expect(page.locator("#pack-weeks li")).to_have_count(1)
    first = page.locator("#pack-page[src]").get_attribute("src")
    page.check("[name=shown][value=teacher-]")
    expect(page.locator("#pack-page")).not_to_have_attribute("src", first)
    page.wait_for_function("() => document.getElementById('pack-page').naturalWidth > 0")
    page.click("#pack-link")
    expect(page.locator("#links-list label")).to_contain_text(["Support", "Core", "Stretch"])
    links = [unquote_plus(field.input_value()) for field in page.locator("#links-list input").all()]
    assert [link.split("&name=")[1] for link in links] == [f"{sign} · Week 1" for sign in "●▲■"]
    page.keyboard.press("Escape")
    expect(page.locator("#pack-message")).to_contain_text("The course is too short to reach")
    expect(page.locator("#pack-project")).to_be_hidden()
    page.click("#pack-single")
    expect(page.locator("[name=teacher_file]")).not_to_be_checked()
    expect(page.locator("[name=tiers]")).not_to_be_checked()


def test_a_number_game_is_printed_alone_and_its_file_prints_it_again(visit, expect):
    page, game = visit("#pack", narrow=True), "[data-file='pack-game.txt']"
    page.click("#pack-game")
    page.select_option("[name=seats]", "1")
    page.fill("#pack [name=lines]", "５，６，７，７")
    page.reload()
    expect(page.locator("[name=seats]")).to_have_value("1")
    page.press("#pack-make", "Enter")
    expect(page.locator("#pack-message")).to_contain_text("A number game on")
    expect(page.locator("#pack-mark")).to_be_hidden()
    expect(page.locator("[data-file='pack.pdf']")).to_be_in_viewport()
    text, first = downloaded(page, game)[1], page.get_attribute(game, "href")
    assert len(babbage.read_game(text.decode()).deal.players) == 1
    page.click("#pack-game-file")
    page.set_input_files("#open-file", {"name": "game.txt", "mimeType": "text/plain", "buffer": text})
    expect(page.locator(game)).not_to_have_attribute("href", first)
    assert downloaded(page, game)[1] == text
    page.press("#pack-project", "Enter")
    expect(page.locator("#projector-title")).to_contain_text("1 of 4")


def test_an_earlier_pack_is_opened_again_and_back_closes_its_dialog(visit, expect):
    page = visit("#mark", narrow=True)
    page.click("#tab-pack")
    page.press("[name=game][value=turtles]", "Space")
    page.fill("[name=count]", "1")
    for title in ("First", "Second"):
        page.fill("#pack [name=title]", title)
        page.press("#pack-make", "Enter")
        expect(page.locator("#pack-jump")).to_contain_text(title)
    page.reload()
    page.press("#pack-earlier > :has-text('First') button", "Enter")
    expect(page.locator(LIST)).to_be_in_viewport()
    expect(page.locator("#pack-jump")).to_contain_text("First")
    assert b'"First"' in downloaded(page, LIST)[1]
    page.press("#pack-link", "Enter")
    expect(page.locator("#links-dialog")).to_be_visible()
    page.go_back()
    expect(page.locator("#links-dialog")).to_be_hidden()
