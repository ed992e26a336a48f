import itertools
import json
import re
import threading
from types import SimpleNamespace

import pytest

from frogmill import BudgetError, FrogmillError, ImpossibleError, InputError, babbage, make_pack, turtles
from generator.kinds.program import WriteProgram
from generator.packs import dealing
from generator.packs.dealing import matched
from generator.packs.manifest import puzzles_of
from generator.packs.mixing import wanted
from generator.packs.request import Request
from generator.turtles.grades import GRADES
from generator.turtles.grading import grade_board
from generator.turtles.proof import Facts
from solver.errors import message_of
from solver.limits import NEVER
from solver.turtles.geometry.symmetry import EVERY_IMAGE, canonical


def column(pack, *fields):
    return [tuple(puzzle.get(field) for field in fields) for puzzle in pack.puzzles]


def letters(request):
    return {(kind.letter[0], grade): count for (kind, grade), count in wanted(request).items()}


def test_the_default_is_two_of_every_grade_of_both_games():
    assert letters(Request(tasks=("write",))) == {(letter, grade): 2 for letter in "TN" for grade in range(1, 7)}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"count": 1}, {("T", 1): 1}),
        ({"count": 3, "game": "turtles"}, {("T", 1): 1, ("T", 3): 1, ("T", 6): 1}),
        ({"count": 5, "grades": (4, 2), "own": 2}, {("T", 2): 1, ("T", 4): 1, ("N", 2): 1}),
        (
            {"count": 4, "grades": (1,), "missing_tiles": "some"},
            {("T", 1): 2, ("N", 1): 1, ("Q", 1): 1},
        ),
        ({"players": 2, "player_grades": (1, 4)}, {("M", 4): 12}),
        ({"own": 3}, {}),
    ],
)
def test_the_count_is_the_total_and_is_spread_over_the_grades(options, expected):
    assert letters(Request(tasks=None if options == {"own": 3} else ("write",), **options)) == expected


@pytest.mark.parametrize(
    "options",
    [
        {"count": 0},
        {"count": 1001},
        {"count": 501, "sets": 2},
        {"game": "chess"},
        {"grades": []},
        {"grades": [7]},
        {"players": 5},
        {"players": 2, "game": "babbage"},
        {"players": 3, "player_grades": [1, 2]},
        {"player_grades": [1, 2], "grades": [3]},
        {"weeks": 5, "count": 4},
        {"own": [">*", ">.*"], "count": 1},
        {"seed": -1},
    ],
    ids=str,
)
def test_bad_options_are_refused_before_any_work(options):
    with pytest.raises(InputError):
        make_pack(**options, on_progress=lambda _: pytest.fail("work began"))


def test_a_seed_gives_one_pack_of_rising_grades():
    pack = make_pack(grades=[1, 2], count=6, seed=5, jobs=1)
    assert column(pack, "game", "grade") == [(game, grade) for game in ("turtles", "babbage") for grade in (1, 1, 2)]
    assert pack == make_pack(grades=[1, 2], count=6, seed=5, jobs=2)
    assert pack != make_pack(grades=[1, 2], count=6, seed=6)


@pytest.mark.parametrize("seed", range(3))
def test_a_level_opens_gently(seed):
    first, _, frog, _ = make_pack(game="turtles", grades=[1, 5], count=4, seed=seed, tasks=["write"]).puzzles
    assert "^" in first["board"] and re.fullmatch("F+[LR]F+", first["plain"]["main"])
    assert re.fullmatch("X+F?", frog["frog"]["main"]) and re.fullmatch("[FLR]{4,5}", frog["frog"]["function"])


def test_of_those_drawn_the_puzzle_least_like_its_neighbour_is_given():
    pack = make_pack(game="turtles", grades=[2], count=2, seed=3, tasks=["write"])
    opener, given = (WriteProgram(record) for record in pack.puzzles)
    drawn = [WriteProgram.of(puzzle.to_json()) for puzzle in turtles.generate(2, 4, seed=3)]
    shared = {puzzle.id: len(puzzle.traits() & opener.traits()) for puzzle in drawn}
    assert shared[given.id] == min(shared.values()) < max(shared.values())


def test_a_pack_may_take_every_board_that_there_is():
    found = []
    with pytest.raises(BudgetError):
        turtles.generate(1, 100, size=2, seed=1, on_progress=found.append)
    assert len(make_pack(game="turtles", grades=[1], size=2, count=len(found), seed=1).puzzles) == len(found) > 1


def test_exclude_avoids_earlier_puzzles_and_their_mirror_images():
    options = {"grades": [1], "count": 6, "seed": 1, "size": 4}
    old = make_pack(**options)
    assert not set(column(old, "id")) & set(column(make_pack(**options, exclude=[old]), "id"))
    first = turtles.read_board(old.puzzles[0]["board"])
    new = make_pack(**options, exclude=[make_pack([EVERY_IMAGE[3].board(first)])])
    assert canonical(first) not in {canonical(turtles.read_board(puzzle["board"])) for puzzle in new.puzzles[:3]}


def test_class_sets_differ_and_are_matched_in_par():
    pack = make_pack(game="turtles", grades=[1, 2], count=4, sets=3, seed=1)
    assert len(set(column(pack, "id"))) == 12
    pars = {
        name: [(grade, par) for s, grade, par in column(pack, "set", "grade", "par") if s == name] for name in "ABC"
    }
    assert len(pars["A"]) == 4
    assert pars["A"] == pars["B"] == pars["C"]


def test_matching_takes_the_closest_puzzles():
    figures = [(3, 1), (5, 9), (4, 2), (5, 3), (5, 4)]
    puzzles = [SimpleNamespace(size=lambda par=par: par, difficulty=lambda d=d: d) for par, d in figures]
    assert matched(puzzles, 2) == [puzzles[3:]]


def test_class_sets_open_with_the_easiest_pair_though_harder_ones_match_better():
    figures = [(3, 1), (3, 4), (7, 8), (7, 8), (9, 11), (9, 12)]
    puzzles = [SimpleNamespace(size=lambda par=par: par, difficulty=lambda d=d: d) for par, d in figures]
    dealer = dealing.Dealer(Request(sets=2), [], 1, NEVER, print)
    assert dealer._picked(puzzles, 2) == [puzzles[:2], puzzles[2:4]]


def test_every_class_set_opens_gently():
    for first in make_pack(game="turtles", grades=[1], count=2, sets=3, seed=1, tasks=["write"]).puzzles[::2]:
        assert "^" in first["board"] and re.fullmatch("F+[LR]F+", first["plain"]["main"])


def test_class_sets_draw_more_puzzles_until_the_pars_are_equal(monkeypatch):
    monkeypatch.setattr(dealing, "_SPARE", 1)
    pack = make_pack(game="turtles", grades=[3], count=2, sets=4, seed=1)
    assert len(set(column(pack, "id"))) == 8
    assert column(pack, "par") == column(pack, "par")[:2] * 4


def test_own_puzzles_are_graded_and_placed_among_the_rest():
    round = babbage.read_round("patrons = [66]")
    pack = make_pack([round, "rulebook", "1>.1*"], grades=[2], count=5, seed=1)
    assert column(pack, "game", "grade") == [
        ("turtles", 1),
        ("turtles", 2),
        ("turtles", 5),
        ("babbage", 1),
        ("babbage", 2),
    ]
    assert (pack.puzzles[2]["name"], pack.puzzles[2]["par"]) == ("Rulebook example", 9)


def test_every_kind_of_id_can_be_given_as_a_puzzle(stored):
    ids = [puzzle["id"] for puzzle in stored.puzzles]
    assert {entry.id for entry in puzzles_of(make_pack(ids))} == set(ids)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", ">*\n\nname: Moat\n>#*", r"a\.txt, puzzle 2 \(Moat\) cannot go in a pack\. .*[Ss]tone"),
        ("b.txt", "2* 1> 2< 1*", r"b\.txt cannot go in a pack\. Dot and Pi"),
        ("c.toml", "lines = 1\npatrons = [99]", r"c\.toml cannot go in a pack\. No chain"),
    ],
)
def test_an_unsolvable_puzzle_is_refused_by_name(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(ImpossibleError, match=cause):
        make_pack([tmp_path / name])


def test_a_list_may_mix_the_games(stored, tmp_path):
    board, round = stored.puzzles[0], stored.puzzles[5]
    (tmp_path / "ids.txt").write_text(f"{round['id']}\n\n{board['id'].lower()}\n", newline="\r\n")
    (tmp_path / "lines.txt").write_text(f"{json.dumps(board)}\n{json.dumps(round)}\n")
    for name in ("ids.txt", "lines.txt"):
        assert column(make_pack(tmp_path / name), "id") == [(board["id"],), (round["id"],)]


@pytest.mark.parametrize(
    ("text", "game"),
    [("Narrow path\n>.*", "turtles"), ("N 1 of 3\n>.*", "turtles"), ("# Friday\nPatrons = 60, 13", "babbage")],
)
def test_a_text_file_is_known_by_what_it_holds(tmp_path, text, game):
    (tmp_path / "mine.txt").write_text(text)
    assert column(make_pack(tmp_path / "mine.txt"), "game") == [(game,)]


def test_players_get_the_grades_asked_for():
    (entry,) = puzzles_of(make_pack(player_grades=[1, 3], count=1, seed=1))
    assert [seat.grade for seat in entry.seats] == [1, 3]


def test_arithmetic_limits_reach_the_rounds():
    pack = make_pack(game="babbage", grades=[2], count=2, add_only=True, largest=40, missing_tiles="some", seed=1)
    plain, missing = puzzles_of(pack)
    assert [(puzzle.id[0], puzzle.round.largest) for puzzle in (plain, missing)] == [("N", 40), ("Q", 40)]
    assert {line.move.operation for line in plain.chain.lines + missing.chain.lines} <= {"+", "-"}


def test_generating_reports_progress_and_can_be_stopped():
    stop, seen = threading.Event(), []

    def watch(progress):
        seen.append((progress.stage, progress.done, progress.total))
        if progress.done == 2:
            stop.set()

    with pytest.raises(BudgetError, match="stopped"):
        make_pack(count=100, on_progress=watch, stop=stop)
    assert list(dict.fromkeys(seen)) == [("generating", done, 100) for done in range(3)]


@pytest.mark.parametrize(
    ("options", "stage", "total"),
    [
        ({"count": 4, "grades": [1, 2]}, "generating", 4),
        ({"own": [">*"], "count": 3, "sets": 2, "grades": [1]}, "generating", 6),
        ({"own": [">*", ">.*"]}, "checking", 2),
    ],
)
def test_progress_counts_the_puzzles_of_the_pack_and_names_only_what_happens(options, stage, total):
    seen = []
    assert len(make_pack(**options, seed=1, on_progress=seen.append).puzzles) == total
    assert {(progress.stage, progress.total) for progress in seen} == {(stage, total)}
    counts = [progress.done for progress in seen]
    assert (counts, counts[0], counts[-1]) == (sorted(counts), 0, total)


@pytest.mark.parametrize(
    ("sets", "told"), [(1, "5 of the 10 asked for could be made;"), (2, "of the 10 asked for .* each of the 2 sets")]
)
def test_a_shortfall_is_told_in_the_numbers_asked_for(sets, told):
    with pytest.raises(BudgetError, match=f"Turtle puzzles, level 1: .*{told}"):
        make_pack(game="turtles", grades=[1], size=2, count=10, sets=sets, seed=1)


def test_class_sets_do_without_spare_puzzles_if_they_must():
    pack = make_pack(game="turtles", grades=[1], size=3, count=6, sets=3, seed=1)
    assert len(set(column(pack, "id"))) == 18
    assert column(pack, "par") == column(pack, "par")[:6] * 3


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"largest": 10}, "largest is 10, .* levels 5 and 6; .* levels 1, 2, 3 and 4 would work"),
        ({"largest": 14, "missing_tiles": "all"}, "level 6; .* levels 1, 2, 3, 4 and 5 would work"),
        ({"size": 3}, "size is 3, .* level 6; .* levels 1, 2, 3, 4 and 5 would work"),
        ({"size": 5, "jewels": 2}, "size is 5, .* level 6; .* levels 1, 2, 3, 4 and 5 would work"),
        ({"size": 3, "jewels": 4}, "size is 3, .* levels 4, 5 and 6; .* levels 1, 2 and 3 would work"),
        ({"size": 2, "largest": 12}, "size is 2, .* levels 3, 4, 5 and 6; .* levels 1 and 2 would work"),
        ({"size": 2, "largest": 9}, "largest is 9, .* no level works below 10"),
    ],
    ids=str,
)
def test_options_that_starve_a_level_are_refused_at_once_with_the_levels_that_work(options, told):
    with pytest.raises(InputError, match=told):
        make_pack(**options, on_progress=lambda _: pytest.fail("work began"))


@pytest.mark.parametrize(
    "options",
    [
        {"size": 2, "grades": [1, 2], "game": "turtles", "largest": 1},
        {"size": 3, "grades": [3, 5], "game": "turtles"},
        {"largest": 10, "grades": [1, 3], "game": "babbage", "add_only": True, "size": 2},
    ],
    ids=str,
)
def test_the_least_options_are_accepted_and_bind_only_their_own_game(options):
    assert [grade for (grade,) in column(make_pack(**options, count=2, seed=1), "grade")] == options["grades"]


def test_no_board_of_two_by_two_is_long_enough_for_level_3():
    boards = {
        f"{a}{b}/{c}{d}"
        for tiles in itertools.product(".#IC", repeat=2)
        for a, b, c, d in itertools.permutations((">", "*", *tiles))
    }
    longest = max(best.cards for board in boards if (best := Facts(turtles.read_board(board)).best()))
    assert longest < min(grade.par.start + grade.saving for grade in GRADES.values() if grade.number >= 3)


def test_an_own_board_has_the_par_and_grade_that_grading_gives():
    board = turtles.read_board("I#<..#.I/.#.I##I#/..II.##*/I.I.IC.I/.#I...../.#I.C.##/....#.../.....#.#")
    graded = grade_board(board, NEVER)
    assert column(make_pack([board]), "par", "grade") == [(12, graded.grade)] == [(graded.par, graded.grade)]


@pytest.mark.parametrize(
    "options", [{"count": 0}, {"weeks": 5, "count": 4}, {"own": [">*", ">#*"]}, {"own": ["2* 1> 2< 1*"]}], ids=str
)
def test_a_refusal_can_be_said_with_no_english(options):
    own = [turtles.read_board(board) for board in options.get("own", ())]
    with pytest.raises(FrogmillError) as refusal:
        make_pack(**options | {"own": own})
    assert not re.search("[a-z]{2}", message_of(refusal.value).said_in("zh-TW"))
