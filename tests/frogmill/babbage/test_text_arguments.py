"""The number game's API takes the same text as its commands."""

import pytest

from frogmill import InputError, babbage

ID = "N-HBHY-ZWWH-JXEH-PQH"


def test_a_round_may_be_its_text_or_its_id():
    round = babbage.read_round(ID)
    for given in (ID, babbage.round_text(round)):
        assert babbage.solve(given) == babbage.solve(round)
        assert babbage.check(given, "A3 + 61") == babbage.check(round, "A3 + 61")
        assert babbage.grade_round(given) == babbage.grade_round(round)
    assert list(map(type, babbage.solve_many(["patrons = 100", ID]))) == [InputError, babbage.Solution]


def test_text_is_a_list_of_words_and_never_of_characters():
    round = babbage.Round(patrons="60, 07", abilities="sigma")
    assert (round.patrons, round.abilities) == ((60, 7), {babbage.Ability.SIGMA})
    assert babbage.Round(patrons=range(3)).patrons == (0, 1, 2)
    assert babbage.Pick("Ada", 3, "near, extra lines").abilities == {"near", "extra-lines"}
    assert babbage.MissingTile(round, "C1", "±3 x4").choices == (babbage.Tile.parse("+-3"), babbage.Tile.parse("*4"))
    assert babbage.design_grid("13, 26-28", 2).targets == (13, 26, 27, 28)
    first = babbage.generate(1, seed=1)
    assert babbage.generate(1, seed=1, exclude=first[0].id) != first


def test_a_grid_of_the_wrong_type_is_refused_at_once():
    with pytest.raises(InputError, match="grid: expected a Grid"):
        babbage.Round(grid={"C": "+3"})


@pytest.mark.parametrize("load", [babbage.load_round, babbage.load_game])
def test_closed_standard_input_is_bad_input(load, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    with pytest.raises(InputError, match="standard input: it is closed"):
        load("-")


def test_a_folder_does_not_hide_a_shipped_puzzle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("example", "week-1"):
        (tmp_path / name).mkdir()
    assert babbage.round_id(babbage.load_round("example")) == ID
    with pytest.raises(InputError, match="week-1: this is a folder"):
        babbage.load_round("week-1")
