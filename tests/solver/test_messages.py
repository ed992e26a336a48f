"""The catalogues against each other, and against the source that names their codes."""

import ast
import pickle
import re
from pathlib import Path

import pytest

from solver.messages import BLANK, Message, catalogue, joined, languages, listed

ROOT = Path(__file__).parents[2]
FILES = [file for package in ("solver", "generator", "frogmill") for file in sorted((ROOT / package).rglob("*"))]
CALLS = [
    (f"{file.relative_to(ROOT)}:{node.lineno}", node)
    for file in FILES
    if file.suffix == ".py"
    for node in ast.walk(ast.parse(file.read_bytes()))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.args
]


def blanks(language):
    """By code, with the forms `one` and `other` taken together."""
    found = {}
    for code, phrase in catalogue(language).items():
        found.setdefault(re.sub(r"\.(one|other)$", "", code), set()).update(map(str.lower, BLANK.findall(phrase)))
    return found


@pytest.mark.parametrize("language", languages()[1:])
def test_every_language_has_every_phrase_with_the_same_blanks(language):
    optional = {"detail"}  # a library's own English
    assert {code: names - optional for code, names in blanks(language).items()} == {
        code: names - optional for code, names in blanks("en").items()
    }


@pytest.mark.parametrize("language", languages())
def test_a_counted_phrase_has_both_forms(language):
    phrases = catalogue(language)
    counted = [code.removesuffix(".other") for code in phrases if code.endswith(".other") and "{n}" in phrases[code]]
    assert [code for code in counted if f"{code}.one" not in phrases] == []


def test_no_error_is_raised_with_bare_text():
    ours = {"FrogmillError", "InputError", "LimitError", "ImpossibleError", "BudgetError", "Halted"}
    raised = [(place, call.args[0]) for place, call in CALLS if call.func.id in ours]
    assert len(raised) > 200
    assert [place for place, cause in raised if isinstance(cause, ast.Constant | ast.JoinedStr | ast.BinOp)] == []


def test_every_message_names_a_phrase_and_fills_its_blanks():
    english, checked = blanks("en"), 0
    for place, call in CALLS:
        if call.func.id == "Message" and isinstance(call.args[0], ast.Constant):
            given, checked = {keyword.arg for keyword in call.keywords}, checked + 1
            assert None in given or english[call.args[0].value] <= given, place
    assert checked > 200


def test_chinese_keeps_a_space_beside_digits_and_latin_letters():
    assert listed([4, 5, 6]).said_in("zh-TW") == "4、5 和 6"
    assert listed(["A1", Message("turtle.dot")], "or").said_in("zh-TW") == "A1 或嘟嘟"


def test_chinese_has_its_own_punctuation_and_one_name_for_each_thing():
    faults = re.compile(r"[一-鿿][,;:?!(]|種子|分層|(?<!謎)題本|對局|遊戲檔|Bug")
    said = {code: phrase for code, phrase in catalogue("zh-TW").items() if "typed." not in code}
    assert {code: found[0] for code, phrase in said.items() if (found := faults.search(phrase))} == {}


def test_a_message_is_english_text_that_can_be_said_again():
    names = listed(Message(f"turtle.{name}") for name in ("dot", "pi", "beep"))
    message = pickle.loads(pickle.dumps(Message("fact.conflict", turtles=names, n=2)))
    assert message == "Dot, Pi and Beep cannot all get home."
    assert message.said_in("zh-TW") == "嘟嘟、啪啪和嗶嗶沒辦法都拿到寶石。"
    assert joined(["{n}"] * 5000).said_in("zh-TW").count("{n}") == 5000


@pytest.mark.parametrize("language", languages())
def test_each_phrase_is_found_under_its_topic(language):
    for code, phrase in catalogue(language).items():
        assert catalogue(language, code.partition(".")[0])[code] == phrase
