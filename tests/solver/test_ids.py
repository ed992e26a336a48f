import pytest
from hypothesis import given, strategies as st

from solver import ids
from solver.errors import InputError

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
ID = "T-31GY-WFJ9-NET0-X6R2"


@given(st.sampled_from("TMN"), st.integers(0, 2**200))
def test_an_id_gives_back_its_kind_and_number(kind, number):
    assert ids.read(ids.spell(kind, number)) == (kind, number)


@pytest.mark.parametrize(
    "typed", ["t-31gy-wfj9-net0-x6r2", " T 3lGY WFJ9 NETO X6R2 ", "T–3IGY–WFJ9–NET0–X6R2", "Ｔ－３１GYWFJ9NET0X6R2"]
)
def test_an_id_reads_as_people_type_it(typed):
    assert ids.read(typed) == ids.read(ID)


def test_any_one_wrong_character_or_swap_of_neighbours_is_noticed():
    digits = ID[2:].replace("-", "")
    wrong = {digits[:i] + other + digits[i + 1 :] for i in range(len(digits)) for other in ALPHABET}
    wrong |= {digits[:i] + digits[i + 1] + digits[i] + digits[i + 2 :] for i in range(len(digits) - 1)}
    for mistyped in wrong - {digits}:
        with pytest.raises(InputError, match="mistyped"):
            ids.read(f"T-{mistyped}")


@pytest.mark.parametrize("text", ["", "T", "T-1", "rulebook", "T-UUUU", ">.*"])
def test_other_text_is_not_an_id(text):
    with pytest.raises(InputError, match="not a puzzle ID"):
        ids.read(text)
