import functools
import itertools
from collections import Counter

import pytest

from frogmill import InputError, turtles
from generator.chance import Chance
from generator.turtles.posing import posed
from solver.turtles.questions.slips import lures
from solver.turtles.rules.referee import run
from solver.turtles.rules.settings import EVERY_TABLE


@functools.cache
def boards(grade):
    return turtles.generate(grade, 4, seed=1, jobs=1)


def records(task, grade, tries=2):
    found = (posed(puzzle, turtles.Task(task), Chance(n)) for puzzle in boards(grade) for n in range(tries))
    found = [(puzzle, puzzle.to_json()) for puzzle in found if puzzle]
    assert found
    return found


def wins(board, rows):
    return {run(board, turtles.Program(**rows), rules).won for rules in EVERY_TABLE}


def rivals(record):
    """All that a child could answer, worked out apart from the question's own list."""
    if record["task"] == "choose":
        return record["choices"]
    main, function = record["program"].values()
    cards = ["FLRZX" if function else "FLRZ"] * len(main) + ["FLRZ"] * len(function)
    shown = main + function
    if record["task"] == "fill":
        found = set(itertools.product(*(cards[n] if card == "?" else card for n, card in enumerate(shown))))
    else:
        found = {shown[:n] + card + shown[n + 1 :] for n in range(len(shown)) for card in cards[n]}
    return [{"main": "".join(each[: len(main)]), "function": "".join(each[len(main) :])} for each in found]


@pytest.mark.parametrize("grade", [1, 2, 4, 5])
@pytest.mark.parametrize("task", ["choose", "fill", "debug"])
def test_just_one_answer_wins_and_each_slip_has_a_name(task, grade):
    for puzzle, record in records(task, grade):
        answer = record["choices"][record["answer"]] if task == "choose" else record["answer"]
        assert [rows for rows in rivals(record) if True in wins(puzzle.board, rows)] == [answer]
        assert wins(puzzle.board, answer) == {True} and answer != record.get("program")
        assert all(lure.kinds for lure in lures(puzzle.question))
        assert turtles.Question.from_id(record["question_id"]) == puzzle.question


@pytest.mark.parametrize("grade", [1, 2, 4, 5])
def test_a_prediction_holds_at_every_table(grade):
    for (puzzle, record), rules in itertools.product(records("predict", grade), EVERY_TABLE):
        played = run(puzzle.board, turtles.Program(**record["program"]), rules)
        cell, heading = played.steps[-1].state.pose
        assert record["answer"] == {"cell": list(cell), "heading": heading.name.lower()}
        assert not played.won and not played.bumps


def test_a_shortened_row_makes_par():
    for puzzle in turtles.generate(5, 2, task="shorten", seed=1, jobs=1):
        record = puzzle.to_json()
        main, function = record["answer"].values()
        assert main.replace("X", function) == record["program"]["main"]
        assert len(main + function) == record["par"] == turtles.solve(puzzle.board).frog.cards


def test_no_place_length_or_count_of_lasers_gives_the_choice_away():
    places, lengths = Counter(), Counter()
    for _, record in records("choose", 2, tries=60):
        sizes, right = [len(rows["main"]) for rows in record["choices"]], record["answer"]
        places[right] += 1
        lengths[4 * sizes[right] - sum(sizes)] += 1
        assert sizes.count(sizes[right]) in (2, 4)
        assert len({rows["main"].count("Z") for rows in record["choices"]}) == 1
    assert len(places) == 4 and max(places.values()) < 1.5 * min(places.values())
    assert 2 / 3 < lengths[2] / lengths[-2] < 3 / 2


@pytest.mark.parametrize(("task", "told"), [("shorten", "try grade 5 or 6"), ("sing", "shorten or write, not 'sing'")])
def test_a_task_that_the_grade_lacks_is_refused(task, told):
    with pytest.raises(InputError, match=told):
        turtles.generate(4, task=task)
