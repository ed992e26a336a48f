import pytest

from frogmill import LimitError, PackStyle
from generator.babbage.grades import GRADES as NUMBER_GRADES
from generator.printing.fonts import fonts_for
from generator.turtles.grades import GRADES as TURTLE_GRADES
from solver.messages import catalogue, languages


@pytest.mark.parametrize("lang", languages())
def test_the_fonts_have_every_character_of_a_language(lang):
    said = [phrase for code, phrase in catalogue(lang).items() if not code.startswith(("typed.", "mark."))]
    assert fonts_for("".join(said).replace("\n", "") + "✓→←Σ≤−…·–") == ()


@pytest.mark.parametrize(("game", "grades"), [("turtles", TURTLE_GRADES), ("babbage", NUMBER_GRADES)])
def test_every_grade_has_a_skill(game, grades):
    assert sum(code.startswith(f"skill.{game}.") for code in catalogue("en")) == len(grades)


def test_a_title_is_one_line_of_composed_characters():
    assert PackStyle(title=" Zoe\u0308's\r\nclass\t3 ").title == "Zoë's class 3"
    with pytest.raises(LimitError):
        PackStyle(title="x" * 501)
