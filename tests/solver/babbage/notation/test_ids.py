import pytest
from hypothesis import given, strategies as st

from solver import ids
from solver.babbage.notation.ids import pack_round, round_from_id, round_id
from solver.babbage.rules.grid import PRINTED_GRID, Grid
from solver.babbage.rules.round import Ability, Round
from solver.babbage.rules.tiles import Tile, TileKind
from solver.errors import InputError

PINNED = {
    "N-WKCB-Q": Round(patrons=[60], lines=2),
    "N-HBHY-ZWWH-JXEH-PQH": Round(
        patrons=[60, 13, 88], subroutine=26, grid=PRINTED_GRID.with_columns({"C": "+-17 */4 =22 copy"})
    ),
    "N-CMQR-B7FH-7ZMY-HXS0-JZPJ-X3YV-J0A6-S992-0FXS-M6JM-QMEW-E0VS-QX": Round(
        start=7,
        lines=9,
        patrons=[0, 40, 40],
        subroutine=0,
        abilities={"near", "extra-lines", "both", "echo"},
        jammed=2,
        private_patron=31,
        largest=50,
        exact_division=True,
        grid=Grid().with_columns({"B": "+3 -4 *5 /6", "D": "_ */11 swap", "E": "=0 +-99 */10 */1"}),
    ),
}


@pytest.mark.parametrize(("text", "round"), PINNED.items())
def test_printed_ids_never_change(text, round):
    assert round_id(round) == text
    assert round_from_id(text.lower().replace("0", "o")) == round


def test_each_ability_keeps_its_place():
    names = ["near", "sigma", "extra-lines", "double", "both", "jam", "echo"]
    assert (
        " ".join(round_id(Round(abilities={name})) for name in names)
        == "N-4G8E-QK N-7GDS-Q7 N-DGRF-QB N-1HJR-KQ7 N-31NE-3QX N-61TS-3QR N-C25F-3QY"
    )


numbers = st.integers(0, 99)
faces = [Tile(kind, n) for kind in TileKind if kind not in ("swap", "copy") for n in range(1, 100)]
tiles = st.sampled_from([None, Tile.parse("swap"), Tile.parse("copy"), Tile.parse("*0")]) | st.sampled_from(faces)


@given(
    st.builds(
        Round,
        start=numbers,
        lines=st.integers(1, 10),
        patrons=st.lists(numbers, max_size=12),
        subroutine=st.none() | numbers,
        abilities=st.sets(st.sampled_from([ability for ability in Ability if ability != "private"])),
        jammed=st.integers(0, 12),
        private_patron=st.none() | numbers,
        grid=st.builds(Grid, st.tuples(*[tiles] * 20)),
        exact_division=st.booleans(),
    )
)
def test_every_round_comes_back(round):
    assert round_from_id(round_id(round)) == round


def test_the_longest_id_is_still_an_id():
    grid = Grid((Tile.parse("/99"),) * 20)
    round = Round(lines=12, patrons=[99] * 12, subroutine=99, private_patron=99, grid=grid)
    assert round_from_id(round_id(round)) == round


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ids.spell("T", 12345), "begins with N"),
        (ids.spell("N", pack_round(Round()) + 10**40 * 2**20 * 3 * 13 * 101), "does not spell a round"),
        (round_id(Round(patrons=[60]))[:-1], "check character"),
    ],
)
def test_other_ids_are_refused(text, message):
    with pytest.raises(InputError, match=message):
        round_from_id(text)
