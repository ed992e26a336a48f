"""The page's translations."""

import json
import re

import pytest

from frogmill import turtles
from frogmill.reading import Kind
from frogmill.web.files import page_files
from solver.messages import Message, catalogue, languages

UNSOLVABLE = turtles.board_id(turtles.read_board(">#*"))
EASY = turtles.board_id(turtles.read_board(">.*"))
COMMON_MISTAKES = [
    *(
        ("turtles/read", {"text": text})
        for text in [
            "",
            "hello",
            ">..x/...*",
            ">...",
            "1>../2>2*",
            ">>.*",
            ">.......*",
            ">*" + "/.." * 8,
            ">../.*/...",
            "T-31GY-WFJ9-NET0-X6R3",
        ]
    ),
    ("read", {"text": '{"format": 1, "puzzles": []}'}),
    ("read", {"text": "patrons = [60"}),
    ("read", {"text": "patron = 60\nstart = 5"}),
    ("turtles/puzzle", {"board": EASY, "laser": "wide"}),
    ("turtles/puzzle", {"board": "N-1E75-P8"}),
    ("turtles/puzzle", {"board": ">#*"}),
    ("turtles/puzzle", {"board": "1>1*/2>2*"}),
    ("turtles/run", {"board": ">*", "main": "F" * 1001}),
    ("babbage/puzzle", {"round": EASY}),
    *(
        ("babbage/puzzle", {"round": {"patrons": "60"} | fields})
        for fields in [
            {"start": "five"},
            {"start": "100"},
            {"lines": "13"},
            {"patrons": ""},
            *({"grid": {"C": column}} for column in ("plus", "+1 +2 +3 +4 +5", "/0", "+100")),
        ]
    ),
    ("packs", {"count": 1, "grades": [1], "style": {"title": "\uffff"}}),
    ("packs", {"count": 1, "own": [{"id": EASY}, {"id": UNSOLVABLE}]}),
    ("packs", {"own": [{"id": UNSOLVABLE}]}),
    ("packs", {"count": 1000, "sets": 2}),
    ("packs", {"count": 2, "weeks": 3}),
    ("packs", {"style": {"teacher_file": True, "hints": False, "answers": False}}),
]


NEVER_IN_PLAY = ("impossible", "short_of_cards")  # its boards are solvable, and its deck is unlimited
SOURCE = "".join(file.read().decode() for file in page_files().values() if file.suffix in (".html", ".js"))


def message_in(record):
    params = {name: message_in(value) if isinstance(value, dict) else value for name, value in record["params"].items()}
    return Message(record["code"], **params)


def test_the_page_gets_each_catalogue_and_the_languages_own_names():
    names = json.loads(page_files()["words/languages.json"].read())
    assert (list(names), names["zh-TW"]) == (languages(), "中文")
    assert all(json.loads(page_files()[f"words/{name}.json"].read()) == catalogue(name) for name in names)


def test_every_phrase_that_the_page_names_exists():
    named = set(re.findall(r'(?:\bt\(|data-(?:text|label|hint)=|code: |(?="pa(?:ge|per)\.))"([^"]+)"', SOURCE))
    named |= {f"page.mistakes.{kind}" for kind in turtles.MistakeKind if kind not in NEVER_IN_PLAY}
    named |= {f"page.instead.{kind.value}" for kind in Kind}
    assert len(named) > 100
    assert named - {code.removesuffix(".other") for code in catalogue("en")} == set()


@pytest.mark.parametrize(("route", "body"), COMMON_MISTAKES)
def test_common_mistakes_are_explained_in_chinese(api, route, body):
    refusal = api(route, **body)
    chinese = message_in(refusal).said_in("zh-TW")
    assert re.search("[一-鿿]", chinese), refusal
    assert not re.search(r"[a-z]{2,} [a-z]{2,}", re.sub("`.*?`", "", chinese)), chinese
