"""The Mark screen's handlers."""

import json
from dataclasses import replace

import pytest

import frogmill
from frogmill.web.handlers import marks
from frogmill.web.handlers.paths import level_paths
from generator.packs.manifest import manifest_text

TABLE = "1>.1*/2>.2*"


@pytest.fixture(scope="module")
def every_kind():
    """The first puzzle on each path of an easy level and of one with the frog, and a set-up card."""
    ids = [path["ids"][0] for path in level_paths() if path["grade"] in (2, 5)]
    return manifest_text(frogmill.make_pack([*ids, frogmill.turtles.read_board(TABLE)], jobs=1))


@pytest.fixture(scope="module")
def tiered():
    return frogmill.make_pack(game="turtles", grades=[1], tasks=["write"], count=2, weeks=2, tiers=True, seed=1, jobs=1)


def can_be_tapped(desk):
    """Whether its key is made of the pad's texts, and perhaps a square."""
    rest = desk["key"].replace(" ", "")[2 * desk.get("squares", 0) :]
    texts = sorted(("".join(key["text"].split()) for row in desk["pad"] for key in row), key=len, reverse=True)
    while text := next((text for text in texts if text and rest.startswith(text)), None):
        rest = rest.removeprefix(text)
    return not rest


def test_every_kind_has_a_key_that_can_be_tapped_and_gets_the_best_mark(api, every_kind):
    desks = api("marks/pack", manifest=every_kind)["booklets"][""]
    assert len({(desk["help"]["code"]) for desk in desks}) == 14
    assert [desk["key"] for desk in desks if not can_be_tapped(desk)] == []
    row = {"name": "Ada", "answers": {desk["number"]: desk["key"] for desk in desks}}
    (pupil,) = api("marks", manifest=every_kind, answers=[row])["pupils"]
    assert {(mark["verdict"], mark["why"]) for mark in pupil["marks"]} == {("par", None), ("right", None)}


def test_a_sheet_is_marked_as_the_command_does_and_the_manifest_is_read_once(api, tiered):
    manifest, sheet = manifest_text(tiered), "Name,Tier,1,2\nAda,circle,F,?!\nBo,stretch,-,LL"
    marks._opened.cache_clear()
    for lang in ("en", "zh-TW"):
        expected = json.loads(json.dumps(frogmill.mark_pack(tiered, sheet, lang=lang).to_json()))
        assert api("marks", manifest=manifest, answers=sheet, lang=lang) == expected
    assert marks._opened.cache_info().misses == 1


def test_a_pack_keeps_its_key_when_printed_again_and_another_has_another(api, tiered):
    reprinted, shorter = (
        replace(tiered, style=frogmill.PackStyle(per_page=1)),
        replace(tiered, puzzles=tiered.puzzles[:2]),
    )
    first, again, other = (
        api("marks/pack", manifest=manifest_text(pack))["key"] for pack in (tiered, reprinted, shorter)
    )
    assert first == again != other


def test_rows_come_back_from_their_sheet_and_a_slipped_row_is_left_empty(api, tiered):
    manifest = manifest_text(tiered)
    rows = [{"name": "=Ada", "booklet": "core", "answers": {"1": "-", "2": "FF; X = L"}}]
    text = api("marks/csv", manifest=manifest, answers=rows)["csv"] + "Bo,purple,F,F,F\n"
    found = api("marks/read", manifest=manifest, text=text)
    assert found["pupils"] == [*rows, {"name": "Bo", "booklet": "", "answers": {}}]
    assert [note["params"]["row"] for note in found["notes"]] == [4]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("marks/pack", {"manifest": "{"}),
        ("marks/read", {"text": "hello"}),
        ("marks/csv", {"week": 3}),
        ("marks", {"lang": "fr"}),
        ("marks", {"answers": [{"name": "", "answers": {"3": "F"}}]}),
    ],
)
def test_bad_input_is_refused(api, tiered, route, body):
    assert api(route, **{"manifest": manifest_text(tiered)} | body)["error"]
