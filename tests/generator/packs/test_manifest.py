import functools
import json
import operator
from dataclasses import replace

import pytest

import frogmill
from frogmill import InputError, LimitError
from generator.kinds import claims
from generator.kinds.rivals import Rivals
from generator.packs.manifest import blaming, manifest_text, puzzles_of
from solver import ids
from solver.limits import NEVER


def proved(fields):
    puzzles = puzzles_of(frogmill.read_pack(json.dumps(fields)))
    for number, puzzle in enumerate(puzzles, 1):
        with blaming(number):
            puzzle.prove(NEVER)
    return puzzles


def edit(fields, path, value):
    *parents, last = (int(part) if part.isdigit() else part for part in path.split("."))
    functools.reduce(operator.getitem, parents, fields)[last] = value


def test_format_1_gives_the_answers_that_it_stored(fields):
    laser, rulebook, mastery, helped, fair, pair, near, gap = proved(fields)
    programs = [entry.answer.program for entry in (laser, rulebook, mastery)]
    assert [(p.main, p.function) for p in programs] == [("FRZFZFF", ""), ("XZXXX", "FLFR"), ("ZFXXX", "ZFRFLFFL")]
    assert (rulebook.name, rulebook.plain_cards, laser.rivals) == (
        "Rulebook example",
        14,
        Rivals(1, listed=("FRZZ FFF",)),
    )
    assert mastery.rivals == Rivals(0)  # its six other optima bump, which the booklet calls a bug
    assert [seat.answer and seat.answer.cards for seat in helped.seats + fair.seats] == [None, 5, 12, 12]
    assert (str(pair.chain), pair.rivals) == ("A2 - 57, A4 swap 75, B2 - 55, A3 - 50", Rivals(11))
    assert (near.chain.cards, near.chain.bonus, near.rivals) == (5, 9, Rivals(0))
    assert (gap.gap.slot, str(gap.tile)) == ("C4", "+-4")
    assert all(puzzle.prove(NEVER) for puzzle in (laser, rulebook, mastery, helped, fair))


def test_a_manifest_is_written_as_it_was_read(stored):
    assert manifest_text(stored) == stored.source.read_text(encoding="utf-8")


def test_a_manifest_saved_by_an_editor_reads_the_same(stored, fields, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(fields, indent=4), encoding="utf-8-sig", newline="\r\n")
    assert frogmill.load_pack(tmp_path / "a.json") == stored


def test_fields_of_later_releases_are_kept(fields):
    fields["puzzles"][0]["novelty"] = fields["style"]["novelty"] = fields["novelty"] = 1
    assert frogmill.read_pack(json.dumps(fields)).puzzles[0]["novelty"] == 1


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("format", 2, "has format 2"),
        ("puzzles", [], "1 to 1,000 puzzles, not 0"),
        ("puzzles.0", 7, "Expected `object`"),
        ("style.paper", "a3", "paper must be one of"),
        ("puzzles.0.game", "chess", "puzzle 1 .* Invalid enum value"),
        ("puzzles.0.game", "babbage", "is the ID of another puzzle"),
        ("puzzles.0.id", ids.spell("Z", 1234), "no puzzle whose ID begins with Z"),
        ("puzzles.0.board", "1>.1*", "is the ID of another puzzle"),
        ("puzzles.3.board", ">.*", "is the ID of another puzzle"),
        ("puzzles.7.missing", None, "Expected `object`"),
        ("puzzles.0.grade", 7, "<= 6"),
        ("puzzles.0.week", 1, "only some of its puzzles have a week"),
        ("puzzles.0.board", ">.*", "is the ID of another puzzle"),
        ("puzzles.0.board", "nonsense", "puzzle 1 "),
        ("puzzles.0.id", "T-6QN4-8SRT-V7V7-3C", "check character"),
        ("puzzles.0.par", 6, "no answer of 6 cards"),
        ("puzzles.0.plain.main", "FRZFZFL", "does not reach the jewel"),
        ("puzzles.0.plain.main", "FRZFZFFF", "has 8 cards, not 7"),
        ("puzzles.0.plain.main", "FRZFZF?", "is not a card"),
        ("puzzles.1.frog.function", "FLFL", "puzzle 2 .* does not reach the jewel"),
        ("puzzles.3.schedule", [], "does not get everyone home"),
        ("puzzles.3.mode", "chaos", "the mode must be"),
        ("puzzles.4.seats.0.turtle", "Beep", "not the turtles on its board"),
        ("puzzles.4.seats.0.par", None, "Dot has no answer, but can get home alone"),
        ("puzzles.5.round.start", 58, "is the ID of another puzzle"),
        ("puzzles.5.chain.1.result", 74, "line 2 of its chain is against the rules"),
        ("puzzles.5.lines", 3, "does not have the cards, bonus and lines"),
        ("puzzles.7.missing.tile", "+-6", "line 3 of its chain"),
    ],
)
def test_an_edited_manifest_is_refused(fields, path, value, cause):
    edit(fields, path, value)
    with pytest.raises(InputError, match=cause):
        frogmill.print_pack(frogmill.read_pack(json.dumps(fields)))


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1, "puzzles": [{"ga', "[" * 100_000, "\ud800"], ids=len)
def test_a_damaged_manifest_is_refused_by_name(text):
    with pytest.raises(InputError, match=r"^old\.json: this is not a pack's manifest"):
        frogmill.read_pack(text, source="old.json")


def test_a_longer_program_cannot_be_passed_off_as_par(fields):
    fields["puzzles"][0] |= {"par": 9, "plain": {"cards": 9, "main": "LRFRZFZFF"}}
    with pytest.raises(InputError, match="has 9 cards, and 7 are enough"):
        proved(fields)


def test_the_level_printed_is_the_one_proved(fields):
    for puzzle in fields["puzzles"]:
        for part in (puzzle, *puzzle.get("seats", ())):
            part["grade"] = 4 if part["grade"] == 1 else 1
    laser, rulebook, mastery, helped, fair, *rounds = proved(fields)
    assert [entry.grade for entry in (laser, rulebook, mastery, *rounds)] == [2, 5, 6, 2, 6, 3]
    assert [seat.grade for seat in helped.seats + fair.seats] == [None, 1, 4, 4]


def test_an_answer_stored_as_unproved_is_kept_and_stays_unproved(fields):
    fields["puzzles"][0] |= {"par": 9, "plain": {"cards": 9, "main": "LRFRZFZFF", "lower_bound": 5}}
    entry = proved(fields)[0]
    assert (entry.answer.cards, entry.answer.proved) == (9, False)


def test_a_worse_chain_cannot_be_passed_off_as_the_best(fields):
    puzzle = fields["puzzles"][5]
    puzzle |= {"cards": 1, "lines": 2, "chain": puzzle["chain"][:2]}
    with pytest.raises(InputError, match=r"puzzle 6 .* not the best"):
        proved(fields)


def test_a_par_is_not_proved_by_a_search_that_ran_out(fields, monkeypatch):
    monkeypatch.setattr(claims, "PROOF_STEPS", 1)
    assert not proved(fields)[2].answer.proved


def test_a_manifest_has_at_most_1000_puzzles(stored):
    with pytest.raises(LimitError):
        frogmill.print_pack(replace(stored, puzzles=stored.puzzles[:1] * 1001))
