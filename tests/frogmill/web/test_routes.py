"""What each route answers."""

import base64
import io
import json
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image

import frogmill
from frogmill import babbage, turtles
from frogmill.web.api import packs

RULEBOOK = "......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#....."
RULEBOOK_ID = "T-31GY-WFJ9-NET0-X6R2"
ROUND = {"start": 55, "lines": 3, "patrons": [60, 6]}


def test_the_page_and_everything_it_names_are_served(client):
    page = client.get("/")
    assert page.headers["content-type"].startswith("text/html")
    assert "default-src 'self'" in page.headers["content-security-policy"]
    kinds = {"main.js": "text/javascript", "art/frog.svg": "image/svg+xml", "fonts/display": "font/ttf"}
    for name, kind in kinds.items():
        assert client.get(f"/static/{name}").headers["content-type"].startswith(kind)


def test_the_box(client):
    box = client.get("/api/turtles/box").json()
    assert box["tiles"] == {"stone": 20, "ice": 12, "crate": 4}
    assert turtles.read_board(box["layout"]) == turtles.standard_layout()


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


def test_pictures_are_whole_files_that_carry_the_id(api):
    named = f"name: <b> & -->\n{RULEBOOK}"
    png, svg = (base64.b64decode(api("turtles/draw", board=named, format=f)["base64"]) for f in ("png", "svg"))
    with Image.open(io.BytesIO(png)) as picture:
        assert picture.text["Comment"] == f"frogmill-board:{RULEBOOK_ID};"
    assert RULEBOOK_ID.encode() in svg
    assert ElementTree.fromstring(svg).findtext("{*}title") == "<b> & -->"


def test_solving_a_board(api):
    found = api("turtles/solve", board=RULEBOOK)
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
    answer = {row: puzzle["answer"][row] for row in ("main", "function")}
    assert api("turtles/run", board=puzzle["id"], bump="bug", **answer)["won"]


def test_par_for_a_board_of_ones_own_is_the_one_in_its_pack(api):
    board = "#.#I.#/..I#.#/II..*./..I##I/I##II#/..I.>."
    (printed,) = json.loads(frogmill.print_pack(frogmill.make_pack([turtles.read_board(board)])).manifest)["puzzles"]
    assert api("turtles/puzzle", board=printed["id"])["par"] == printed["par"] == 12
    assert api("turtles/puzzle", board=printed["id"], laser="adjacent")["par"] == 13


def test_a_hint(api):
    assert api("turtles/hint", board=RULEBOOK, main="F")["card"] == "L"


def test_a_chain_is_refereed_line_by_line(api):
    first = {"tile": "A3", "move": "+5", "card": 0}
    sheet = api("babbage/chain", round=ROUND, lines=[first])
    assert (sheet["cards"], sheet["chain"][0]["result"], sheet["distances"][60]) == (1, 60, 0)
    assert [line["card"] for line in sheet["next"] if line["move"] == "swap"] == [1]
    assert not [line for line in sheet["next"] if line["move"] in ("+50", "*2")]
    assert api("babbage/puzzle", round=ROUND)["best"]["lines"] == 2


def test_columns_tell_their_bonus(api):
    columns = api("babbage/chain", round=ROUND | {"grid": {"E": "copy _ =7"}})["columns"]
    assert columns[-1] == {"name": "E", "bonus": 4, "tiles": [["copy tens", "copy ones"], [], ["=7"], []]}


def test_a_round_uses_the_saved_box(api):
    babbage.save_box(babbage.Box(lines=7))
    assert api("babbage/puzzle", round={"patrons": "60"})["round"]["lines"] == 7


def test_a_pack_is_the_one_that_the_api_makes(client, api):
    own = [{"id": RULEBOOK_ID, "name": "Mine"}, {"id": babbage.round_id(babbage.round_from_json(ROUND))}]
    style = {"paper": "letter", "lessons": False, "teacher_file": True}
    made = api("packs", own=own, count=3, game="babbage", grades=[1], seed=4, style=style)
    files = {name: client.get(f"{made['address']}/{name}").content for name in made["files"]}
    assert set(files) == {"pack.pdf", "pack-teacher.pdf", "pack.json"}
    assert len(pypdfium2.PdfDocument(files["pack.pdf"])) == made["pages"]
    assert frogmill.print_pack(frogmill.read_pack(files["pack.json"].decode())).pdf == files["pack.pdf"]
    assert {entry["id"] for entry in own} < {puzzle["id"] for puzzle in json.loads(files["pack.json"])["puzzles"]}
    assert client.get(f"{made['address']}/{made['pages']}.png").content.startswith(b"\x89PNG")
    assert client.get(f"{made['address']}/{made['pages'] + 1}.png").status_code == 404


def test_only_the_last_packs_are_kept(client, api, monkeypatch):
    monkeypatch.setattr(packs, "PACKS_KEPT", 1)
    bare = dict.fromkeys(["cover", "lessons", "hints", "answers"], False)
    made = [api("packs", own=[{"id": RULEBOOK_ID}], style=bare) for _ in range(2)]
    assert [client.get(f"{pack['address']}/pack.pdf").status_code for pack in made] == [404, 200]
