"""What the browser tests of every screen use."""

import time
from urllib.parse import quote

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


def take_a_breath(page):
    """The next press on the same spot is no longer the second half of a double tap."""
    page.mouse.click(1, 1)


def double_tap(target):
    """Two real touches on one spot, stamped a fifth of a second apart however slow the machine is."""
    target.scroll_into_view_if_needed()
    box, now = target.bounding_box(), time.time()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen = target.page.context.new_cdp_session(target.page)
    for moment in (now, now + 0.2):
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment})
        target.page.evaluate("new Promise(requestAnimationFrame)")
    screen.detach()
