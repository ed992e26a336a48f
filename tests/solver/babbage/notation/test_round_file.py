import json

import pytest

from frogmill.babbage.loading import read_round, read_rounds
from solver.babbage.notation.ids import round_id
from solver.babbage.notation.round_file import round_from_json, round_text
from solver.babbage.rules.grid import PRINTED_GRID
from solver.babbage.rules.round import Box, Round
from solver.errors import InputError, LimitError

FILE = """start = 55
lines = 5
patrons = [60, 7, 88]
subroutine = 26
abilities = ["sigma", "extra-lines"]   # a comment with 07 and "quotes

[grid]
C = ["+-17", "*/4", "=22", "copy"]
"""
ROUND = Round(
    patrons=[60, 7, 88],
    subroutine=26,
    abilities={"sigma", "extra-lines"},
    grid=PRINTED_GRID.with_columns({"C": "+-17 */4 =22 copy"}),
)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("start", "\ufeffstart"),
        ("start", "START"),
        ("= 55", "=\u00a0055"),
        ("= 55", "＝ ５５"),
        ("= 55", '= "55"'),
        ("[60, 7, 88]", "[60, 07, 88,]"),
        ("[60, 7, 88]", "[60 07 88]"),
        ("[60, 7, 88]", "60, 07 88  # three"),
        ("[60, 7, 88]", '"60; 07; 88"'),
        ("[60, 7, 88]", "［６０，０７、８８］"),
        ("[60, 7, 88]", "[\n 60, # first\n 07,\n 88\n]"),
        ('["sigma", "extra-lines"]', "Sigma, extra lines"),
        ('["sigma", "extra-lines"]', "[“Σ”, ‘EXTRA_LINES’]"),
        ("[grid]\nC", "[Grid]\n  c"),
        ("[grid]\nC", "grid.C"),
        ('["+-17", "*/4", "=22", "copy"]', "± 17, ×÷4 = 22 COPY"),
        ('["+-17", "*/4", "=22", "copy"]', "[+-17, x/4, =22, copy]"),
    ],
)
def test_files_as_people_type_them(clean, typed):
    assert clean in FILE
    assert read_round(FILE.replace(clean, typed)) == ROUND


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("= 55", "= 100", "line 1: start: 100 is outside 0 to 99"),
        ("= 55", "= 5.5", "line 1: start: 5.5 is not a whole number"),
        ("= 55", "= true", "line 1: start: True is not a whole number"),
        ("= 55", "=", "line 1: this is not valid TOML"),
        ("lines = 5", "lines = 0", "line 2: lines: 0 is outside 1 to 12"),
        ("lines = 5", "Start = 5", "Start: the key is given twice"),
        ("lines = 5", "largest = 80", "line 3: patrons: 88 is outside 0 to 80"),
        ("lines = 5", "exact_division = 1", "line 2: exact_division: expected true or false"),
        ("lines = 5", "name = 3", "line 2: name: expected text"),
        ("88", "-1", "line 3: patrons: -1 is outside"),
        ("88", "8B", "line 3: patrons: '8B' is not a whole number"),
        ("patrons", "patorns", "line 3: patorns: unknown key; did you mean patrons?"),
        ('"sigma"', '"fly"', "line 5: abilities: 'fly' is unknown"),
        ('"sigma"', '"extra-lines"', "line 5: abilities: extra-lines is given twice"),
        ('"sigma"', '"private"', "private_patron: the ability private needs"),
        ("[grid]", "", "line 8: C: unknown key; a column goes under [grid]"),
        ("[grid]", "[grid]\njammed = 1", "line 8: jammed: this key must come above [grid]"),
        ("C =", "F =", "line 8: column F: there is no such column"),
        ("*/4", "*/0", "line 8: column C: the tile */0 would divide by zero"),
        ("*/4", "/0", "would divide by zero"),
        ("=22", "=100", "line 8: column C: the tile =100: 100 is outside 0 to 99"),
        ("copy", "flip", "line 8: column C: 'flip' is not a tile"),
        ('"=22"', "-3", "line 8: column C: write the tile -3 in quotes"),
        ('"copy"', '"copy", "swap"', "line 8: column C: a column holds at most 4 tiles, and this one has 5"),
        (FILE, "# nothing", "the file is empty"),
        (FILE, "x = " + "[" * 5000, "too deeply nested"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_input_names_the_line_the_field_and_the_cause(clean, typed, message):
    with pytest.raises(InputError) as error:
        read_round(FILE.replace(clean, typed), source="my.toml")
    assert str(error.value).startswith("my.toml")
    assert message in str(error.value)


@pytest.mark.parametrize("fields", [{"lines": 13}, {"lines": 11, "abilities": "extra-lines"}, {"patrons": [1] * 13}])
def test_limits(fields):
    with pytest.raises(LimitError, match="limit of 12"):
        round_from_json(fields)


def test_a_written_file_reads_back_whatever_the_box():
    name = 'Say "07" \\ \x7f\n 你好 😀 # [x]'
    grid = PRINTED_GRID.without("A", "B2").with_tile("E3", "/3")
    round = Round(name=name, start=0, private_patron=0, jammed=1, largest=20, exact_division=True, grid=grid)
    box = Box(lines=7, grid=PRINTED_GRID.with_columns({"A": "copy", "B": "=1"}))
    for text in (round_text(round), json.dumps(round.to_json()), json.dumps({"round": round.to_json()}, indent=1)):
        again = read_round(text, box=box)
        assert (again, again.name) == (round, name)
    assert read_round(round_id(round), box=box) == round


@pytest.mark.parametrize("broken", ["{oops", '{"round": {"patrons": [60]}'])
def test_a_list_of_ids_and_records_goes_on_past_a_bad_one(broken):
    text = f"{round_id(ROUND)}\n\nN-0001\n{broken}\n{json.dumps(ROUND.to_json())}\n"
    first, second, third, fourth = read_rounds(text, source="list")
    assert first == fourth == ROUND
    assert (second.line, third.line) == (3, 4)
