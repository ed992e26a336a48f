import re

import pytest

from frogmill import InputError, LimitError, PackStyle
from generator.babbage.grades import GRADES as NUMBER_GRADES
from generator.printing.fonts import check_printable
from generator.printing.words import LANGUAGES, words_in
from generator.turtles.grades import GRADES as TURTLE_GRADES


def phrases(value, key=""):
    """Each phrase by its key. A phrase with a singular counts as its plural."""
    if isinstance(value, str):
        return {key: value}
    if isinstance(value, dict) and "other" in value:
        return {key: value["other"]}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {name: phrase for part, inner in parts for name, phrase in phrases(inner, f"{key}.{part}").items()}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_every_phrase_with_the_same_blanks(lang):
    def blanks(lang):
        return {key: set(re.findall(r"\{\w+\}", phrase)) for key, phrase in phrases(words_in(lang).table).items()}

    assert blanks(lang) == blanks("en")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_fonts_have_every_character_of_a_language(lang):
    assert check_printable("".join(phrases(words_in(lang).table).values()) + "✓→←Σ≤−…·–", lang) is None


def test_every_grade_has_a_skill():
    skills = words_in("en")["skills"]
    assert (len(skills["turtles"]), len(skills["babbage"])) == (len(TURTLE_GRADES), len(NUMBER_GRADES))


def test_one_is_singular():
    assert [words_in("en")("turtles.par", n=n) for n in (1, 2)] == ["Par: 1 card", "Par: 2 cards"]


@pytest.mark.parametrize(("title", "named"), [("Turtles 🐢", r"🐢 \(U\+1F422\)"), ("a\x1bb", r"character \(U\+001B\)")])
def test_a_character_that_no_font_has_is_named(title, named):
    with pytest.raises(InputError, match=f"the title: no font has .*{named}"):
        PackStyle(title=title)


def test_a_title_is_one_line_of_composed_characters():
    assert PackStyle(title=" Zoe\u0308's\r\nclass\t3 ").title == "Zoë's class 3"
    with pytest.raises(LimitError):
        PackStyle(title="x" * 501)
