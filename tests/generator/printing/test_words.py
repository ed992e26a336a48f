import pytest

from frogmill import InputError, LimitError, PackStyle
from generator.babbage.grades import GRADES as NUMBER_GRADES
from generator.printing.fonts import check_printable
from generator.turtles.grades import GRADES as TURTLE_GRADES
from solver.messages import catalogue, languages


@pytest.mark.parametrize("lang", languages())
def test_the_fonts_have_every_character_of_a_language(lang):
    assert check_printable("".join(catalogue(lang).values()).replace("\n", "") + "✓→←Σ≤−…·–", lang) is None


@pytest.mark.parametrize(("game", "grades"), [("turtles", TURTLE_GRADES), ("babbage", NUMBER_GRADES)])
def test_every_grade_has_a_skill(game, grades):
    assert sum(code.startswith(f"skill.{game}.") for code in catalogue("en")) == len(grades)


@pytest.mark.parametrize(("title", "named"), [("Turtles 🐢", r"🐢 \(U\+1F422\)"), ("a\x1bb", r"character \(U\+001B\)")])
def test_a_character_that_no_font_has_is_named(title, named):
    with pytest.raises(InputError, match=f"the title: no font has .*{named}"):
        PackStyle(title=title)


def test_a_title_is_one_line_of_composed_characters():
    assert PackStyle(title=" Zoe\u0308's\r\nclass\t3 ").title == "Zoë's class 3"
    with pytest.raises(LimitError):
        PackStyle(title="x" * 501)
