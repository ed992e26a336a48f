"""A new kind of puzzle costs a class, a template, its words and a line in the list. A new language costs one file."""

import json
import shutil

import pypdfium2
import pytest

from frogmill import InputError, PackStyle, make_pack, print_pack, read_pack
from generator.kinds.base import Hints, Kind, Row
from generator.kinds.registry import KINDS
from generator.printing import typeset
from solver import ids, messages
from solver.messages import catalogue

TEMPLATE = """
#import "../theme.typ": *
#let puzzle(puzzle, wide) = column(puzzle-head(puzzle), [Double #puzzle.given.], puzzle-id(puzzle.id))
#let answer(answer) = column(puzzle-head(answer), [It makes #answer.result.])
#let lesson(page) = page-title(say("paper.how_to.double.title"), hues.babbage)
"""
WORDS = {"paper.how_to.double.title": "How to double", "paper.answers.double": "Only one number is right."}


class Double(Kind):
    letter = resembles = "D"
    game = section = "babbage"
    template = "double"

    @classmethod
    def takes(cls, options, place):
        return place > 0

    @classmethod
    def generate(cls, options, grade, count, exclude, **run):
        free = [given for given in range(21, 50) if ids.spell("D", given) not in exclude][:count]
        return [cls.of({"id": ids.spell("D", n), "grade": grade, "given": n, "difficulty": n}) for n in free]

    def size(self):
        return (1,)

    def load(self, record):
        self.given = record["given"]
        self.confirm_id(ids.spell("D", self.given))

    def prove(self, deadline):
        return True

    def question(self):
        return {"given": self.given}

    def key(self):
        return {"result": 2 * self.given}

    def hints(self):
        return Hints("Add it to itself.", f"It is more than {2 * self.given - 2}.")

    def summary(self):
        return [Row(self.grade, f"Twice {self.given}")]


@pytest.fixture
def doubling(tmp_path, monkeypatch):
    templates = shutil.copytree(typeset._TEMPLATE.parent, tmp_path / "templates")
    (templates / "kinds" / "double.typ").write_text(TEMPLATE)
    monkeypatch.setattr(typeset, "_TEMPLATE", templates / "pack.typ")
    for code, phrase in WORDS.items():
        for phrases in (catalogue("en"), catalogue("en", "paper")):
            monkeypatch.setitem(phrases, code, phrase)
    KINDS.append(Double)
    yield
    KINDS.remove(Double)


def text_of(printed):
    return " ".join(page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(printed.pdf))


@pytest.mark.parametrize("options", [{}, {"sets": 2, "weeks": 2}], ids=str)
def test_a_new_kind_is_chosen_stored_and_printed(doubling, options):
    pack = make_pack(game="babbage", grades=[1], count=2, seed=1, **options)
    assert [puzzle["id"][0] for puzzle in pack.puzzles] == ["N", "D"] * options.get("sets", 1)
    text = text_of(print_pack(read_pack(json.dumps(pack.to_json()))))
    for words in (*WORDS.values(), "How to play: numbers", "Double 21", "more than 40", "It makes 42", "Twice 21"):
        assert words in text
    edited = pack.to_json() | {"puzzles": [pack.puzzles[1] | {"given": 7}]}
    with pytest.raises(InputError, match="the ID of another puzzle"):
        read_pack(json.dumps(edited))


def test_a_new_language_is_one_file(tmp_path, monkeypatch):
    phrases = catalogue("en") | {"paper.lang": "fr", "paper.region": "FR", "paper.turtles.program": "Mon programme"}
    lines = (f'"{code}" = {json.dumps(phrase, ensure_ascii=False)}\n' for code, phrase in phrases.items())
    folder = shutil.copytree(messages._FOLDER, tmp_path / "messages")
    (folder / "fr.toml").write_text("".join(lines), encoding="utf-8")
    monkeypatch.setattr(messages, "_FOLDER", folder)
    assert "Mon programme" in text_of(print_pack(make_pack([">.*"]), PackStyle(lang="fr", cover=False)))
