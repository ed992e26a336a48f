import pytest

from solver.babbage.rules.tiles import Tile


@pytest.mark.parametrize(
    ("tile", "number", "results"),
    [
        ("+-17", 20, [37, 3]),
        ("+-17", 90, [None, 73]),
        ("+-17", 16, [33, None]),
        ("*/4", 9, [36, 2]),
        ("*/4", 25, [None, 6]),
        ("=22", 99, [22]),
        ("swap", 7, [70]),
        ("swap", 70, [7]),
        ("copy", 37, [33, 77]),
        ("copy", 7, [0, 77]),
        ("+3", 96, [99]),
        ("-3", 3, [0]),
        ("*3", 33, [99]),
        ("/3", 2, [0]),
    ],
)
def test_moves(tile, number, results):
    assert [move.apply(number) for move in Tile.parse(tile).moves] == results


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("±17", "+-17"),
        ("+/- 17", "+-17"),
        ("＋－１７", "+-17"),
        ("×÷4", "*/4"),
        ("X/4", "*/4"),
        ("=07", "=7"),
        ("−3", "-3"),
        ("x3", "*3"),
        ("÷3", "/3"),
        ("Swap", "swap"),
    ],
)
def test_tile_spellings(typed, meant):
    assert str(Tile.parse(typed)) == meant
    assert Tile.parse(Tile.parse(typed).label) == Tile.parse(meant)
