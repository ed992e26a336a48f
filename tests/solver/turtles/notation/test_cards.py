import pytest

from solver.errors import InputError, LimitError
from solver.turtles.notation.cards import read_deck, read_program
from solver.turtles.rules.program import Program
from solver.turtles.rules.settings import BOX_DECK, Deck


@pytest.mark.parametrize(
    "text",
    [
        "FLRZX",
        "flrzx",
        "F L R Z X",
        "F,L,R,Z,X.",
        "ＦＬＲＺＸ",
        "Forward, left, RIGHT, laser, frog",
        "forward -> left -> RZ frog",
        "forwardleftrightlaserfrog",
    ],
)
def test_letters_and_words_are_the_same_cards(text):
    assert read_program(text, "forward left") == Program("FLRZX", "FL")


@pytest.mark.parametrize(
    ("main", "function", "cause"),
    [("F foward", "", "'foward' in the main row"), ("X", "3F", "'3f' in the function row"), ("X", "frog", "a frog")],
)
def test_what_is_not_a_card_is_named(main, function, cause):
    with pytest.raises(InputError, match=cause):
        read_program(main, function)


@pytest.mark.parametrize(("main", "function"), [("F" * 1001, ""), ("left " * 600, "F" * 401)])
def test_more_than_1000_cards_are_refused(main, function):
    with pytest.raises(LimitError):
        read_program(main, function)


@pytest.mark.parametrize(
    ("text", "deck"),
    [
        ("unlimited", None),
        ("Box", BOX_DECK),
        ("F=10,X=0", Deck(forward=10, frog=0)),
        ("frogs: 3; laser = 1", Deck(frog=3, laser=1)),
        (str(Deck(1, 2, 3, 4, 5)), Deck(1, 2, 3, 4, 5)),
    ],
)
def test_a_deck_is_named_or_counted(text, deck):
    assert read_deck(text) == deck


@pytest.mark.parametrize("text", ["", "big", "F=-1", "F=1.5", "Q=3", "F=1,forward=2", "F=3,L", "F=" + "9" * 30])
def test_a_bad_deck_is_refused(text):
    with pytest.raises(InputError, match="deck"):
        read_deck(text)
