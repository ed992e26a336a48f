"""The page's translations."""

import json
import re
from pathlib import Path

import pytest

import frogmill.web
from frogmill import babbage, turtles
from solver.messages import catalogue, languages

STATIC = Path(frogmill.web.__file__).parent / "static"
WORDS = {lang: json.loads((STATIC / "words" / f"{lang}.json").read_text(encoding="utf-8")) for lang in languages()}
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
    ("packs", {"count": 1, "grades": [1], "style": {"title": "🐢"}}),
    ("packs", {"count": 1, "own": [{"id": EASY}, {"id": UNSOLVABLE}]}),
    ("packs", {"own": [{"id": UNSOLVABLE}]}),
    ("packs", {"count": 1000, "sets": 2}),
    ("packs", {"count": 2, "weeks": 3}),
    ("packs", {"style": {"teacher_file": True, "hints": False, "answers": False}}),
]


def phrases(table, prefix=""):
    """Each phrase by its dotted key. A plural is taken in its `other` form."""
    for name, value in table.items() if isinstance(table, dict) else enumerate(table):
        if isinstance(value, str) or "other" in value and "one" in value:  # noqa: RUF021
            yield f"{prefix}{name}", value if isinstance(value, str) else value["other"]
        elif name not in ("messages", "terms"):
            yield from phrases(value, f"{prefix}{name}.")


@pytest.mark.parametrize("lang", languages())
def test_every_language_has_every_phrase_with_the_same_blanks(lang):
    def blanks(table):
        return {key: set(re.findall(r"{\w+}", phrase)) for key, phrase in phrases(table)}

    assert blanks(WORDS[lang]) == blanks(WORDS["en"])


def test_every_phrase_that_the_page_names_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in [STATIC / "index.html", *STATIC.rglob("*.js")])
    named = set(re.findall(r'(?:\bt\(|data-(?:text|label|hint)=|phrase: )"([^"]+)"', source))
    named |= {f"reasons.{reason}" for reason in turtles.Reason}
    named |= {f"facts.{kind}" for kind in turtles.FactKind if kind != "remove"}
    named |= {f"mistakes.{kind}" for kind in turtles.MistakeKind if kind != "short_of_cards"}
    named |= {f"kinds.{kind}" for kind in babbage.CardKind}
    assert len(named) > 100
    assert named - dict(phrases(WORDS["en"])).keys() == set()


@pytest.mark.parametrize("lang", languages())
def test_the_game_terms_are_the_booklets(lang):
    page, booklet = dict(phrases(WORDS[lang])), catalogue(lang)
    for ours, theirs in {"skills.": "skill.", "card.": "card.", "names.": "turtle."}.items():
        terms = {phrase for key, phrase in page.items() if key.startswith(ours)}
        assert terms
        assert terms <= {phrase for key, phrase in booklet.items() if key.startswith(theirs)}


@pytest.mark.parametrize(("route", "body"), COMMON_MISTAKES)
def test_common_mistakes_are_explained_in_chinese(api, route, body):
    refusal = api(route, **body)
    cause = refusal.get("cause", refusal["error"])
    assert any(re.search(pattern, cause) for pattern, _ in WORDS["zh-TW"]["messages"]), cause
