"""The levels' paths, and the sets that links hold."""

import json

import pytest

import frogmill
from frogmill import babbage, turtles
from frogmill.web.files import page_files
from frogmill.web.handlers.paths import MAX_IN_LINK
from generator.packs.manifest import manifest_text
from solver import ids

PATHS = json.loads(page_files()["paths.json"].read())


def test_each_level_has_a_path_of_each_variety_and_no_puzzle_comes_twice():
    every = [id for path in PATHS for id in path["ids"]]
    assert len(every) == len(set(every)) == 6 * (25 + 44) + 7 * (5 * 6 + 2)
    assert all(len(path["ids"]) >= 4 for path in PATHS if path["variety"] in ("boards", "rounds", "missing", "small"))
    assert PATHS[0]["ids"][0] == turtles.board_id(turtles.load_board("amber-meadow"))


@pytest.mark.parametrize("path", [path for path in PATHS if path["grade"] == 2], ids=lambda path: path["variety"])
def test_one_more_puzzle_is_like_those_on_its_path(api, path):
    route, field = f"{path['game']}/puzzle", "board" if path["game"] == "turtles" else "round"
    made = api(route, grade=2, seed=1, **path["options"])
    first = api(route, **{field: [*path["ids"], made.get("question_id")][0]})

    def looks(record):
        return record["grade"], record["id"][0], record.get("round", {}).get("largest")

    assert looks(made) == looks(first)
    assert first["grade"] == 2


def test_a_set_says_which_screen_opens_each_id_and_holds_it_once(api):
    table = turtles.board_id(turtles.standard_layout(2))
    missing = next(path["ids"][0] for path in PATHS if path["variety"] == "missing")
    (found,) = api("sets", text=f"t-dg93\nN-1E75-P8\n{table}\n{missing}\nT-DG93")["sets"]
    assert [(stop["id"], stop["screen"]) for stop in found["puzzles"]] == [
        ("T-DG93", "play"),
        ("N-1E75-P8", "numbers"),
        (table, "design"),
        (missing, "numbers"),
    ]


def test_a_manifest_gives_a_set_for_each_week_of_each_class_set(api):
    pack = frogmill.make_pack(game="turtles", grades=[1], count=4, sets=2, weeks=2, seed=1, jobs=1)
    found = api("sets", text=manifest_text(pack))["sets"]
    assert [(each["set"], each["week"]) for each in found] == [("A", 1), ("A", 2), ("B", 1), ("B", 2)]
    for each in found:
        meant = [
            record.get("question_id", record["id"])
            for record in pack.puzzles
            if (record["set"], record["week"]) == (each["set"], each["week"])
        ]
        assert [stop["id"] for stop in each["puzzles"]] == meant


def test_a_link_has_a_limit(api):
    many = [babbage.round_id(babbage.Round(start=n % 50, patrons=(60 + n // 50,))) for n in range(MAX_IN_LINK + 1)]
    assert len(api("sets", text="\n".join(many[1:]))["sets"][0]["puzzles"]) == 100
    assert api("sets", text="\n".join(many))["code"] == "page.refusal.long_link"


@pytest.mark.parametrize("text", ["", "\n \n", "hello", "T-DG93\nT-DG9", ids.spell("Z", 99999), '{"format": 1}'])
def test_what_is_no_set_is_refused(api, text):
    assert api("sets", text=text)["error"]
