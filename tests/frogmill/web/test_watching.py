"""Watching a search never changes its result: the display, the page and `--json` all prove the known optimum."""

import csv
import json
import re
from pathlib import Path

import pytest

EVERYDAY = list(csv.DictReader((Path(__file__).parents[2] / "cases/everyday.tsv").open(), delimiter="\t"))
FROG_SAVES_NOTHING = {"board": ">.I./.C#./...*", "laser": "beam", "bump": "stay", "plain": "7", "frog": "7"}
SOLVABLE = [case for case in EVERYDAY if case["plain"] != "none" and int(case["plain"]) <= 20]


@pytest.mark.parametrize("case", [FROG_SAVES_NOTHING, *SOLVABLE[::8]], ids=lambda case: case["board"])
def test_every_front_end_proves_the_same_optimum(cli, api, case):
    rules, best = {name: case[name] for name in ("laser", "bump")}, int(case["frog"])
    args = ("turtles", "solve", case["board"], *(f"--{name}={value}" for name, value in rules.items()))
    record = json.loads(cli(*args, "--json").stdout)
    (on_page,) = api("turtles/solve", board=case["board"], **rules)["turtles"]
    for found in (record, on_page):
        assert (found["status"], found["plain"]["cards"]) == ("optimal", int(case["plain"]))
        assert (found["frog"] or found["plain"])["cards"] == best
    shown = cli(*args)
    assert shown.exit_code == 0
    assert re.search(rf"\b{best} cards?\b", shown.stdout) and "not proved" not in shown.stdout.lower()
