import pytest

from solver.assumptions import listening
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
        "F → L → R → Z → X",
        "F ↑ L ← R → Z * X ƒ",
        "Forward, Turn left, then turn right, fire laser and Frog",
        "向前走、向左轉、向右轉、雷射光、青蛙",
        "先前進，然後左轉右轉，再發射雷射，青蛙。",
        "1. forward 2. left 3. right 4. laser 5. frog",
    ],
)
def test_letters_and_words_are_the_same_cards(text):
    assert read_program(text, "forward left") == Program("FLRZX", "FL")


@pytest.mark.parametrize(
    ("text", "main", "function", "notes"),
    [
        ("↑→↑ ⬅️ Z", "FRFLZ", "", 0),
        ("^^>^<", "FFRFL", "", 0),
        ("↑ -> ← -> ↑", "FLF", "", 0),
        ("→", "R", "", 0),
        ("F → L → F", "FLF", "", 0),
        ("F F → F", "FFF", "", 1),
        ("X → X (X = ↑↑)", "XRX", "FF", 0),
        ("XXXX XF  (X = ZFFR F)", "XXXXXF", "ZFFRF", 0),
        ("XX with FL", "XX", "FL", 0),
        ("XX, with the function FL", "XX", "FL", 0),
        ("主程式：青蛙、青蛙 函數：向前走", "XX", "F", 0),
        ("Main row X\n╭───╮\n│X ƒ│\n╰─1─╯\nFunction ZR\n╭───╮╭───╮\n│Z *││R →│\n╰─1─╯╰─2─╯", "X", "ZR", 0),
        ("F x3, (left, forward) × 2", "FFFLFLF", "", 0),
        ("X×2 (X = forward 2 steps)", "XX", "FF", 0),
        ("前進三格，左轉兩次", "FFFLL", "", 0),
    ],
)
def test_a_program_reads_as_it_is_printed_or_written(text, main, function, notes):
    heard = []
    with listening(lambda *note: heard.append(note)):
        assert (read_program(text), len(heard)) == (Program(main, function), notes)


@pytest.mark.parametrize("text", ["F x3 (X = F)", "FL x3", "X(FFL)", "XXX=F", "↓", "left 2 steps", "X with F with L"])
def test_a_program_that_could_mean_two_things_is_refused(text):
    with pytest.raises(InputError):
        read_program(text)


@pytest.mark.parametrize(
    ("main", "function", "cause"),
    [("F foward", "", "'foward' in the main row"), ("X", "3F", "'3f' in the function row"), ("X", "frog", "a frog")],
)
def test_what_is_not_a_card_is_named(main, function, cause):
    with pytest.raises(InputError, match=cause):
        read_program(main, function)


@pytest.mark.parametrize(("main", "function"), [("F" * 1001, ""), ("F×9999 " * 9999, ""), ("left " * 600, "F" * 401)])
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
