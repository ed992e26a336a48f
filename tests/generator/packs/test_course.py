import itertools
from collections import Counter

import pytest

from frogmill import InputError, make_pack
from generator.kinds.registry import KINDS
from generator.packs.course import regrouped
from generator.packs.manifest import booklets, puzzles_of
from generator.packs.mixing import parts
from generator.packs.pages.weeks import weeks_of
from generator.packs.request import Request
from solver.assumptions import listening


def outline(**options):
    """Each week as its game's initial and its levels."""
    weeks = parts(Request(**options))
    return " ".join(week[0][0].game[0].upper() + "".join(sorted({str(n) for _, n in week})) for week in weeks)


def tasks(**options):
    return [" ".join(kind.task for kind, _ in week) for week in parts(Request(**options))]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"weeks": 1}, "T1"),
        ({"weeks": 8}, "T1 B1 T2 B2 T3 T4 B3 T5"),
        ({"weeks": 8, "game": "turtles"}, "T1 T2 T3 T123 T4 T5 T6 T456"),
        ({"weeks": 3, "game": "babbage", "grades": (2, 5)}, "B2 B5 B25"),
        ({"weeks": 2, "game": "turtles", "grades": (3, 4, 5)}, "T3 T4"),
        ({"weeks": 6, "grades": (1, 2)}, "T1 B1 T2 B2 T12 B12"),
        ({"weeks": 3, "tasks": ("shorten",)}, "T5 T6 T56"),
    ],
)
def test_the_order_of_topics(options, expected):
    assert outline(**options) == expected


@pytest.mark.parametrize("game", ["both", "turtles", "babbage"])
def test_any_course_meets_its_levels_in_order_and_reviews_only_with_weeks_to_spare(game):
    ranges = [tuple(range(low, high + 1)) for low, high in itertools.combinations_with_replacement(range(1, 7), 2)]
    for grades, count in itertools.product(ranges, [*range(1, 15), 52]):
        request, met, reviews = Request(game=game, grades=grades, weeks=count), {"turtles": [], "babbage": []}, 0
        for week in parts(request):
            (name,), levels = {kind.game for kind, _ in week}, {grade for _, grade in week}
            assert [kind for kind, _ in week] == sorted((kind for kind, _ in week), key=KINDS.index)
            assert (len(week), week[0][0].task, week[-1][0].task) == (4, "predict", "write")
            assert "debug" in [kind.task for kind, _ in week]
            if levels <= set(met[name]):
                reviews += 1
            else:
                assert levels == {grades[len(met[name])]}
                met[name] += levels
        assert reviews == max(count - len(grades) * len(request.games), 0)
        assert sum(map(len, met.values())) + reviews == count


def test_a_week_runs_from_predicting_through_mending_to_writing():
    assert tasks(game="turtles", grades=(4, 5), weeks=4) == [
        "predict debug write write",
        "predict fill debug write",
        "predict debug shorten write",
        "predict choose debug write",
    ]
    assert tasks(game="turtles", weeks=3, count=7) == ["predict debug write", "predict write", "predict write"]
    assert tasks(game="turtles", weeks=1, tasks=("choose", "fill")) == ["choose choose fill fill"]


def test_an_option_keeps_its_places_in_a_course():
    letters = [[kind.letter for kind, _ in week] for week in parts(Request(weeks=2, missing_tiles="some"))]
    assert letters[1] == ["S", "N", "Q", "Q"]
    assert {kind.section for week in parts(Request(weeks=2, players=2)) for kind, _ in week} == {"table"}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"weeks": 1, "grades": [1, 2]}, ["turtle level 2 or number levels 1 and 2; give it 4 weeks"]),
        ({"weeks": 1, "grades": [1], "game": "turtles"}, []),
        ({"weeks": 1, "own": ["amber-meadow"]}, []),
        ({"grades": [1, 2]}, []),
    ],
)
def test_a_course_says_which_levels_it_does_not_reach(options, expected):
    notes = []
    with listening(lambda note, *_: notes.append(note)):
        make_pack(count=1, seed=1, jobs=1, **options)
    assert all(words in note for words, note in zip(expected, notes, strict=True))


def test_tiers_add_puzzles_to_your_own():
    assert Request(own=1, tiers=True, weeks=2).total == 8


def test_no_week_is_left_empty():
    pack = make_pack(grades=[1], weeks=3, count=3, seed=1, jobs=1)
    assert [record["week"] for record in pack.puzzles] == [1, 2, 3]


def test_regrouping_keeps_the_order_and_breaks_between_groups_where_it_can():
    assert regrouped(["abc", "d", "e", "fgh"], 3) == ["abc", ["d", "e"], "fgh"]
    assert regrouped(["abcde", "f"], 4) == ["ab", "c", "de", "f"]


def test_own_puzzles_go_to_the_week_of_their_topic():
    pack = make_pack(["amber-igloo", "amber-pond"], game="turtles", weeks=3, count=5, seed=1, jobs=1)
    found = [(puzzle.week, puzzle.grade, bool(puzzle.name)) for puzzle in puzzles_of(pack)]
    assert found == [(1, 1, False), (2, 2, False), (2, 2, True), (3, 3, False), (3, 5, True)]


def test_a_course_of_own_puzzles_keeps_topics_apart():
    pack = make_pack(["amber-barn", "amber-meadow", "cosy-barn", "dizzy-barn", "tin-axle"], weeks=3)
    weeks = weeks_of(puzzles_of(pack))
    assert [(week.topic, len(week.booklets[""])) for week in weeks] == [
        (("turtles", 1), 1),
        (("turtles", 4), 3),
        (("babbage", 1), 1),
    ]


def test_tiers_share_their_numbers_weeks_levels_and_tasks_but_no_puzzle():
    puzzles = puzzles_of(make_pack(grades=[1], weeks=3, count=6, tiers=True, seed=1, jobs=1))
    by_tier = booklets(puzzles)
    assert list(by_tier) == ["support", "core", "stretch"]
    places = Counter((puzzle.number, puzzle.week, puzzle.topic, puzzle.task) for puzzle in puzzles)
    assert list(places.values()) == [3] * 6
    assert len({puzzle.id for puzzle in puzzles}) == 18
    assert [week.subject()["review"] for week in weeks_of(puzzles)] == [False, False, True]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"sets": 2}, "not both"),
        ({"player_grades": [1, 2]}, "each player"),
        ({"own": ["rulebook"], "count": 1}, "your own"),
    ],
)
def test_what_tiers_cannot_go_with(options, words):
    with pytest.raises(InputError, match=words):
        make_pack(tiers=True, **options)
