"""Play's questions: their routes, and each task's desk in a browser."""

import pytest

from frogmill import turtles
from frogmill.web.handlers.paths import level_paths
from tests.frogmill.web.browsing import laid, press, skip_the_pauses, square, stop_the_clock

CORNER, STAIRS = "..*/^..", "#.*/..#/>#."


def asking(board, task, *shown):
    return turtles.Question(turtles.read_board(board), turtles.Task(task), shown).id


PREDICT, CHOOSE = asking(CORNER, "predict", "RFF="), asking(CORNER, "choose", "FRF=", "FLFF=", "FRFF=")
FILL, DEBUG = asking(STAIRS, "fill", "X?=LF?F"), asking(CORNER, "debug", "FLFF=")
SHORTEN = asking(STAIRS, "shorten", "LFRFLFRF=")


def test_each_task_has_a_path_of_sound_questions_at_each_of_its_levels():
    paths = [path for path in level_paths() if path["game"] == "turtles" and "task" in path["options"]]
    assert len(paths) == 4 * 6 + 2
    for path in paths:
        questions = [turtles.Question.from_id(id) for id in path["ids"]]
        assert {(question.task, bool(question.program)) for question in questions} == {(path["variety"], True)}


def test_a_question_is_made_or_opened_with_its_task(api):
    made = api("turtles/puzzle", grade=1, task="debug", seed=1)
    assert api("turtles/puzzle", board=made["question_id"].lower()) == made
    assert api("turtles/puzzle", board=made["question_id"] + ".") == made  # a link at the end of a sentence
    assert api("turtles/reply", question=made["question_id"], reply=made["solution"])["right"]
    assert api("turtles/puzzle", grade=1, task="shorten")["code"] == "generate.no_shortening"
    assert api("turtles/puzzle", board=asking(CORNER, "debug", "FRFF="))["code"] == "question.no_one_answer"


def test_a_fold_is_not_called_shortest_where_another_route_is_shorter(api):
    roundabout = asking(".../.../*.^", "shorten", "FFLFFLFF=")
    assert "error" in api("turtles/reply", question=roundabout, reply={"main": "XXFF", "function": "FFL"})
    assert api("turtles/reply", question=SHORTEN, reply={"main": "XX", "function": "LFRF"})["right"]


def test_a_question_may_have_several_jewels(api):
    opened = api("turtles/puzzle", board=asking("*.*/^..", "debug", "FLFF="))
    assert (opened["id"][0], opened["solution"]["main"]) == ("J", "FRFF")


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (CHOOSE, 3),
        (CHOOSE, -1),
        (CHOOSE, "A"),
        (PREDICT, {"cell": [0]}),
        (FILL, None),
        (FILL, {"main": "X?"}),
        ("T-6HN8", 0),
    ],
    ids=str,
)
def test_a_reply_of_the_wrong_shape_is_refused(api, question, reply):
    assert "error" in api("turtles/reply", question=question, reply=reply)


@pytest.fixture
def desk(visit, expect):
    def open_desk(id, **how):
        page = visit(f"#play?id={id}", size=(390, 844), **how)
        expect(page.locator("#play-id")).to_have_text(id)
        skip_the_pauses(page)
        return page

    return open_desk


@pytest.fixture
def go(expect):
    def press_go(page, told):
        page.press("#play-go", "Enter")
        expect(page.locator("#play-message")).to_contain_text(told)

    return press_go


def stars(page):
    return page.locator("#play-trail .stars").inner_text()


def test_a_prediction_is_a_square_and_a_way_to_face(desk, go):
    page = desk(PREDICT)
    go(page, "Tap the square")
    square(page, "C1", "play").tap()
    go(page, "faces the right way")
    press(page, "Facing right")
    go(page, "just where it stops")
    assert stars(page) == "1"


def test_a_wrong_choice_is_explained_and_a_reload_does_not_win_the_star_back(desk, go, expect):
    page = desk(CHOOSE, locale="zh-TW")
    page.locator(".choice").first.tap()
    go(page, "少走了一步")
    page.reload()
    expect(page.locator(".choice").first).to_have_attribute("aria-pressed", "true")
    skip_the_pauses(page)
    page.locator(".choice").last.tap()
    go(page, "第一次就答對才有星星")
    assert stars(page) == "0"


def test_gaps_are_filled_in_turn_and_the_function_takes_no_frog(desk, go, expect):
    page = desk(FILL)
    page.keyboard.type("xx")
    expect(page.locator("#play-message")).to_contain_text("cannot hold a frog")
    go(page, "still a gap")
    press(page, "Turn right")
    go(page, "Those were the missing cards")
    assert stars(page) == "1"


def test_watching_a_bug_costs_no_star_and_only_one_card_is_ever_swapped(desk, go):
    page = desk(DEBUG)
    go(page, "Tap the card where it goes wrong")
    for name in ("Card 3, Forward", "Turn left", "Card 2, Turn left", "Turn right"):
        press(page, name)
    go(page, "You mended the bug")
    assert stars(page) == "1"


def test_the_answer_earns_no_star_and_leaves_nothing_on_the_next_desk(desk, go, expect):
    page = desk(PREDICT)
    page.press("#play-answer", "Enter")
    go(page, "That was the answer")
    page.evaluate(f"location.hash = '#play?id={turtles.board_id(turtles.read_board(CORNER))}'")
    expect(page.locator("#play-par")).to_have_text("Par 4")
    expect(page.locator(".guess")).to_be_hidden()
    assert (stars(page), laid(page)) == ("0", "")


def test_the_star_can_be_earned_once_the_answer_is_cleared(desk, go):
    page = desk(CHOOSE)
    for control in ("#play-answer", "#play-clear", "[data-key=choice-2]"):
        page.press(control, "Enter")
    go(page, "That is right")
    assert stars(page) == "1"


@pytest.mark.parametrize(("screen", "id"), [("play", "J-S"), ("numbers", "S")])
def test_a_link_that_is_cut_short_says_so(visit, expect, screen, id):
    expect(visit(f"#{screen}?id={id}").locator(f"#{screen}-message")).to_contain_text("cut short")


def test_a_run_stops_while_the_player_is_changed(visit, expect):
    page = visit(f"#play?id={CHOOSE}")
    page.locator(".choice").last.tap()
    stop_the_clock(page)
    page.press("#play-go", "Enter")
    expect(page.locator(".lit")).to_have_count(1)
    page.press("#play-trail .player", "Enter")
    page.keyboard.press("Escape")
    expect(page.locator("#play-go")).to_have_text("Go")


def test_a_phone_shows_the_whole_question_above_the_hand(desk):
    for path in level_paths():
        if (path["game"], path["grade"]) == ("turtles", 6):
            page = desk(path["ids"][0])
            *shown, dock = (page.locator(part).bounding_box() for part in ("#play-rows", "#play-message", ".dock"))
            assert max(box["y"] + box["height"] for box in shown) <= dock["y"], path["variety"]


def test_only_the_very_row_will_do_and_hints_lead_to_it(desk, go, expect):
    page = desk(SHORTEN)
    page.keyboard.type("lfrflfrf")
    go(page, "no shorter")
    page.keyboard.type("f")
    go(page, "do not play the same row")
    for _ in "LFRFXX":
        page.keyboard.press("h")
        page.locator("[data-key=gap]:has(img)").press("Enter")
    go(page, "6 cards: that is par")
    assert stars(page) == "1"


def test_a_task_is_chosen_on_the_map_and_in_the_pack_form(visit, expect):
    page = visit("#play?level=5")
    press(page, "Make it shorter")
    page.locator("#journey-map .stone").first.click()
    expect(page.locator("#play")).to_have_attribute("data-task", "shorten")
    page.click("#tab-pack")
    for box in page.locator("[name=tasks]").all():
        box.press("Space")
    page.press("#pack-make", "Enter")
    expect(page.locator("#pack-message")).to_contain_text("at least one task")
    page.press("[name=tasks][value=choose]", "Space")
    page.press("[name=game][value=babbage]", "Space")
    page.press("#pack-make", "Enter")
    expect(page.locator("#pack-message")).to_contain_text("no puzzle with the task choose")
