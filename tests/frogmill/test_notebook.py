import base64
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from frogmill import babbage, turtles

MARKUP = '<script>"&'
BOARD = replace(turtles.load_board("rulebook"), name=MARKUP)
ROUND = replace(babbage.load_round("example"), name=MARKUP)
MISSING = babbage.generate(1, missing_tile=True, seed=1, jobs=1)[0].missing
THINGS = {
    "board": lambda: BOARD,
    "report": lambda: turtles.solve(BOARD, playable=True, optima=3),
    "no program": lambda: turtles.solve(">#*"),
    "several jewels": lambda: turtles.solve(">.*/*.."),
    "puzzle": lambda: turtles.grade_board(BOARD),
    "improvement": lambda: turtles.improve(BOARD, "tidy", jobs=1),
    "layout": lambda: turtles.standard_layout(2),
    "table report": lambda: turtles.solve_table("1>.1*/2>#2*"),
    "fair layout": lambda: turtles.generate_layouts(2, [1, 1], seed=1, jobs=1)[0],
    "round": lambda: ROUND,
    "chain": lambda: babbage.solve(ROUND),
    "number puzzle": lambda: babbage.grade_round(MISSING),
    "missing tile": lambda: MISSING,
    "its answer": lambda: babbage.solve_missing(MISSING),
}


@pytest.mark.parametrize("name", THINGS)
def test_it_prints_as_a_line_or_two_and_draws_itself(name):
    thing = THINGS[name]()
    assert len(repr(thing)) < 240 and "\n" not in repr(thing)
    page = ElementTree.fromstring(re.sub("(<img[^>]*)>", r"\1/>", thing._repr_html_()))
    assert page.find("p").text == repr(thing)[1:-1] and page.find(".//script") is None
    assert page.find("img") is not None or page.find("table") is not None


def test_a_report_shows_its_route_and_cards():
    report = turtles.solve(BOARD)
    picture, *cards = re.findall(r'base64,(.*?)" width="\d+" alt="(.*?)"', report._repr_html_())
    assert base64.b64decode(picture[0]).decode() == turtles.draw_svg(BOARD, route=report.frog.program)
    assert "".join(letter for _, letter in cards) == report.frog.program.main + "XFLFR"
    assert len(repr(report.frog)) < 240
