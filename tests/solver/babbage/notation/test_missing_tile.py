import json

import pytest

from frogmill.babbage.loading import read_round
from solver import ids
from solver.babbage.notation.missing_tile import MissingTile
from solver.babbage.notation.round_file import read_questions, round_text
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Tile
from solver.babbage.search.solution import solve_missing
from solver.errors import InputError
from solver.limits import Status


def puzzle(choices, slot="C1"):
    return MissingTile(Round(patrons=(62,), lines=1), slot, [Tile.parse(tile) for tile in choices.split()])


FILE = 'lines = 1\npatrons = [62]\n\n[missing]\nslot = "c1"\nchoices = ["±7", "+-9"]\n'


def test_a_printed_id_opens_for_ever():
    every_kind = puzzle("+-7 */3 =62 swap copy +9 -8 /5")
    assert every_kind.id == "Q-1MKS-GYW6-QCAR-XHMV-GE91-FMY"
    assert MissingTile.from_id("q 1mks gyw6 qcar xhmv ge91 fmy") == every_kind
    assert MissingTile.from_id(puzzle("*3", "E4").id) == puzzle("*3", "E4")


@pytest.mark.parametrize("text", ["Q-1MKS-GYW6-QCAR-XHMV-GE91-FMZ", ids.spell("Q", 0), "N-S8TN-0"])
def test_a_wrong_id_is_refused(text):
    with pytest.raises(InputError, match="ID"):
        MissingTile.from_id(text)


def test_each_choice_is_tried():
    assert solve_missing(puzzle("+-6 +-7 +-8")).only_answer() == Tile.parse("+-7")
    several, none = solve_missing(puzzle("+-7 =62 +-8")), solve_missing(puzzle("+-6 -7"))
    assert (several.to_json()["working"], several.to_json()["cards_by_choice"]) == (["+-7", "=62"], [1, 1, 0])
    assert (none.status, none.to_json()["chain"]) == (Status.UNSOLVABLE, None)
    for solution, cause in ((several, "=62 do"), (none, "none does")):
        with pytest.raises(InputError, match=cause):
            solution.only_answer()


def test_every_stored_form_reads_the_same():
    wanted = puzzle("+-7 +-9")
    bare = FILE.replace('["±7", "+-9"]', "[±7, +-9]")
    for text in (FILE, bare, round_text(wanted), wanted.id, json.dumps(solve_missing(wanted).to_json())):
        assert list(read_questions(text)) == [wanted]


def test_where_a_round_is_wanted_the_answer_is_put_in():
    assert str(read_round(FILE).grid["C1"]) == "+-7"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("c1", "A1", "A1 must be blank"),
        ("c1", "F1", "not a place"),
        ("+-9", "+-7", "offered twice"),
        ('"±7", "+-9"', "", "offer 1 to 8"),
        ('"±7"', "7", "not a tile"),
        ("slot", "slto", "did you mean slot"),
        ('slot = "c1"', "", "needs slot"),
        ('[missing]\nslot = "c1"\nchoices = ["±7", "+-9"]', 'missing = "C1"', "expected a table"),
        ("patrons = [62]", "", "no card"),
    ],
)
def test_a_bad_file_names_the_cause(old, new, cause):
    (error,) = read_questions(FILE.replace(old, new), source="gap.toml")
    assert cause in error.cause
    assert error.source == "gap.toml"
