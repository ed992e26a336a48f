"""What each handler answers, with no server."""

import base64
import io
import json
import random
import threading
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image

import frogmill
from frogmill import babbage, turtles
from frogmill.web.handlers import answer, packs, with_messages
from solver import batches
from solver.limits import Deadline
from solver.messages import Message

RULEBOOK = "......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#....."
RULEBOOK_ID = "T-31GY-WFJ9-NET0-X6R2"
SHORTER_WITH_A_BEAM = "I#<..#.I/.#.I##I#/..II.##*/I.I.IC.I/.#I...../.#I.C.##/....#.../.....#.#"
ROUND = {"start": 55, "lines": 3, "patrons": [60, 6]}


@pytest.fixture(autouse=True, params=["threads", "no threads"])
def threads(request, monkeypatch):
    if request.param == "no threads":
        monkeypatch.setattr(batches, "HAS_THREADS", False)
        monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))


def test_the_box(api):
    box = api("turtles/box")
    assert box["tiles"] == {"stone": 20, "ice": 12, "crate": 4}
    assert turtles.read_board(box["layout"]) == turtles.standard_layout()
    assert box["layouts"] == [str(turtles.standard_layout(players)) for players in (2, 3, 4)]


@pytest.mark.parametrize(
    "body",
    [
        {"text": "\ufeff" + RULEBOOK.replace("/", "\r\n")},
        {"text": RULEBOOK_ID.lower()},
        {"text": "\n".join(";".join(row).replace(".", "") for row in RULEBOOK.split("/")), "spreadsheet": True},
    ],
)
def test_reading_a_board(api, body):
    (board,) = api("turtles/read", **body)["boards"]
    assert (board["board"], board["id"]) == (RULEBOOK, RULEBOOK_ID)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        (f"{RULEBOOK}\n\n>*", [RULEBOOK_ID, turtles.board_id(turtles.read_board(">*"))]),
        ("n 1e75 p8,\n\n t — 31gy wfj9-neto ｘ6r2. \nTDG93", ["N-1E75-P8", RULEBOOK_ID, "T-DG93"]),
        ("patrons = [60]", [babbage.round_id(babbage.round_from_json({"patrons": [60]}))]),
    ],
)
def test_reading_puzzles_of_either_game(api, text, ids):
    assert [puzzle["id"] for puzzle in api("read", text=text)["puzzles"]] == ids


@pytest.mark.parametrize("route", ["read", "turtles/read"])
def test_reading_gives_what_was_assumed(api, route):
    cause = {"code": "assumed.spaces_ignored", "params": {"height": 2, "width": 2}}
    assert api(route, text=">  #\n#  *")["notes"] == [
        {"code": "place.line", "params": {"source": "", "line": 1, "cause": cause}}
    ]
    assert api(route, text=">..#\n#..*")["notes"] == []


def test_messages_get_their_codes_at_any_depth():
    deck, line = Message("caveat.deck"), Message("place.line", line=2, cause=Message("id.mistyped"))
    coded = {"code": "place.line", "params": {"line": 2, "cause": {"code": "id.mistyped", "params": {}}}}
    assert with_messages({"name": "Mine", "all": [{"why": line, "caveats": (deck,), "none": ()}]}) == {
        "name": "Mine",
        "all": [
            {"why": line, "caveats": [deck], "none": [], "messages": {"why": coded, "caveats": [deck.to_json()]}},
        ],
    }


@pytest.mark.parametrize(("route", "body"), [("turtles/solve", {"board": RULEBOOK}), ("packs", {"count": 2})])
def test_work_that_is_stopped_at_its_first_progress_gives_no_answer(route, body):
    stop = threading.Event()
    reply = answer(route, json.dumps(body).encode(), Deadline.until(stop), lambda _: stop.set())
    assert reply.status == 422
    assert "stopped" in reply.record["code"]


def test_pictures_are_whole_files_that_carry_the_id(api):
    named = f"name: <b> & -->\n{RULEBOOK}"
    png, svg = (base64.b64decode(api("turtles/draw", board=named, format=f)["base64"]) for f in ("png", "svg"))
    with Image.open(io.BytesIO(png)) as picture:
        assert picture.text["Comment"] == f"frogmill-board:{RULEBOOK_ID};"
    assert RULEBOOK_ID.encode() in svg
    assert ElementTree.fromstring(svg).findtext("{*}title") == "<b> & -->"


def test_solving_a_board(api):
    progress = []
    found = api("turtles/solve", progress.append, board=RULEBOOK)
    assert list(dict.fromkeys(record["stage"] for record in progress)) == ["checking", "solving", "grading"]
    (turtle,) = found["turtles"]
    assert found["check"]["solvable"]
    assert (turtle["status"], turtle["plain"]["cards"], turtle["frog"]["cards"]) == ("optimal", 14, 9)
    assert turtle["grade"] == 5
    assert turtle["plain"]["route"][:: len(turtle["plain"]["route"]) - 1] == [[7, 0], [4, 4]]


def test_the_rules_reach_the_search(api):
    board = ">.I*"
    shots = {laser: api("turtles/run", board=board, main="Z", laser=laser) for laser in ("beam", "adjacent")}
    assert [shot["steps"][0]["event"] for shot in shots.values()] == ["melted", "missed"]
    assert api("turtles/solve", board="1>.1*/2>.2*", mode="frog")["check"]["mode"] == "frog"


def test_an_impossible_board_has_a_reason_and_a_mend(api):
    found = api("turtles/solve", board=">.#*")
    assert (found["check"]["reason"], found["check"]["remove"]["name"]) == ("jewel_walled_in", "C1")
    assert found["turtles"] == []


def test_each_turtle_of_a_layout_is_solved_alone(api):
    found = api("turtles/solve", board="1>.1*./2>..2*")
    assert found["check"]["solvable"]
    assert [(seat["turtle"], seat["plain"]["cards"]) for seat in found["turtles"]] == [("Dot", 2), ("Pi", 3)]


@pytest.mark.parametrize("grade", [1, 5])
def test_a_turtle_puzzle_has_the_same_par_by_grade_and_by_id(api, grade):
    puzzle = api("turtles/puzzle", grade=grade, seed=3)
    again = api("turtles/puzzle", board=puzzle["id"])
    assert (puzzle["grade"], puzzle["par"]) == (again["grade"], again["par"]) == (grade, puzzle["answer"]["cards"])
    rows = {row: puzzle["answer"][row] for row in ("main", "function")}
    assert api("turtles/run", board=puzzle["id"], bump="bug", **rows)["won"]


def test_a_short_laser_gets_an_answer_of_its_own(api):
    puzzle = api("turtles/puzzle", board=SHORTER_WITH_A_BEAM, laser="adjacent")
    rows = {row: puzzle["answer"][row] for row in ("main", "function")}
    assert puzzle["par"] == 13
    assert api("turtles/run", board=SHORTER_WITH_A_BEAM, laser="adjacent", bump="bug", **rows)["won"]


def test_a_hint(api):
    assert api("turtles/hint", board=RULEBOOK, main="F")["card"] == "L"


def test_a_chain_is_refereed_line_by_line(api):
    first = {"tile": "A3", "move": "+5", "card": 0}
    sheet = api("babbage/chain", round=ROUND, lines=[first])
    assert (sheet["cards"], sheet["chain"][0]["result"], sheet["distances"][60]) == (1, 60, 0)
    assert [line["card"] for line in sheet["next"] if line["move"] == "swap"] == [1]
    assert not [line for line in sheet["next"] if line["move"] in ("+50", "*2")]
    assert api("babbage/puzzle", round=ROUND)["best"]["lines"] == 2


@pytest.mark.parametrize("grade", [1, 2, 3, 4])
def test_obeying_number_hints_ends_on_a_best_chain_from_any_lines(api, grade):
    rng = random.Random(grade)
    for seed in range(3):
        puzzle = api("babbage/puzzle", grade=grade, seed=seed)
        lines = []

        def ask(route, lines, puzzle=puzzle):
            written = [{name: line[name] for name in ("tile", "move", "sigma", "card")} for line in lines]
            return api(f"babbage/{route}", round=puzzle["round"], lines=written)

        for _ in range(seed + 1):
            lines.append(rng.choice(ask("chain", lines)["next"]))
        while (hint := ask("hint", lines))["next"]:
            lines = [*lines[: len(lines) - hint["take_back"]], hint["next"]]
        while lines[-1]["card"] is None:
            lines.pop()
        assert all(ask("chain", lines)[part] == puzzle["best"][part] for part in ("cards", "bonus", "lines"))


def test_columns_tell_their_bonus(api):
    columns = api("babbage/chain", round=ROUND | {"grid": {"E": "copy _ =7"}})["columns"]
    assert columns[-1] == {"name": "E", "bonus": 4, "tiles": [["copy tens", "copy ones"], [], ["=7"], []]}


def test_a_round_uses_the_saved_box(api):
    babbage.save_box(babbage.Box(lines=7))
    assert api("babbage/puzzle", round={"patrons": "60"})["round"]["lines"] == 7


def file_of(pack, name):
    return packs.file(pack["address"].rpartition("/")[2], name)


def test_a_manifest_is_printed_again_in_its_own_style_and_with_no_other_puzzles(api):
    made = api("packs", own=[{"id": "T-DG93"}], style={"title": "3B", "lessons": False, "answers": False})
    manifest = file_of(made, "pack.json").decode()
    again = api("packs", manifest=manifest)
    assert (again["title"], file_of(again, "pack.pdf")) == ("3B", file_of(made, "pack.pdf"))
    assert api("packs", manifest=manifest, count=3)["code"] == "pack.reprint.alone"
    assert "damaged" in api("packs", manifest=manifest[:-40])["error"]


def test_a_number_game_is_dealt_with_the_saved_box_and_printed_again_from_its_file(api):
    babbage.save_box(babbage.Box(grid=babbage.Box().grid.with_columns({"A": "+-3 +-4"})))
    style = {"lessons": False, "answers": False}
    made = api("packs", game="babbage", count=0, players=2, lines="5-7", seed=1, style=style | {"kit": True})
    text = file_of(made, "pack-game.txt").decode()
    assert babbage.read_game(text).deal == babbage.deal(2, seed=1, box=babbage.load_box().with_lines([5, 6, 7, 7]))
    assert file_of(api("packs", game_file=text, style=style), "pack.pdf") == file_of(made, "pack.pdf")


def test_a_reprint_that_adds_the_kit_deals_from_the_saved_box(api):
    own = [{"id": babbage.round_id(babbage.round_from_json(ROUND))}]
    manifest = file_of(api("packs", own=own, style={"lessons": False, "answers": False}), "pack.json").decode()
    babbage.save_box(babbage.Box(lines=7))
    again = api("packs", manifest=manifest, style={"kit": True})
    assert again["has_rounds"]
    assert babbage.read_game(file_of(again, "pack-game.txt").decode()).deal.lines(1) == 7


def test_a_pack_is_the_one_that_the_api_makes(api):
    own = [{"id": RULEBOOK_ID, "name": "Mine"}, {"id": babbage.round_id(babbage.round_from_json(ROUND))}]
    style = {"paper": "letter", "lessons": False, "teacher_file": True}
    made = api("packs", own=own, count=3, game="babbage", grades=[1], seed=4, style=style)
    files = {name: file_of(made, name) for name in made["files"]}
    assert set(files) == {"pack.pdf", "pack-teacher.pdf", "pack.json"}
    assert len(pypdfium2.PdfDocument(files["pack.pdf"])) == made["pages"]
    assert frogmill.print_pack(frogmill.read_pack(files["pack.json"].decode())).pdf == files["pack.pdf"]
    assert {entry["id"] for entry in own} < {puzzle["id"] for puzzle in json.loads(files["pack.json"])["puzzles"]}
    assert file_of(made, f"{made['pages']}.png").startswith(b"\x89PNG")
    with pytest.raises(frogmill.InputError, match="no such file or page"):
        file_of(made, f"{made['pages'] + 1}.png")


def test_improving_keeps_the_pieces_and_changes_little(api):
    found = api("turtles/improve", board=".#.../>.#.*/.....", goal="unique", frog=False, seed=1)
    assert found["reached"] and found["after"] == 1 < found["before"] and 1 <= len(found["changes"]) <= 4
    assert found["board"].split("/")[1][::4] == ">*" and found["messages"]["summary"]["code"] == "improve.unique.better"
    assert api("turtles/improve", board=">.*/#..", goal="tidy")["board"] == ">.*/..."
    assert api("turtles/improve", board=">#*", goal="plain")["code"] == "improve.unsolvable"
