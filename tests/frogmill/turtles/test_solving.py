import pytest

from frogmill import Budget, InputError, Status, turtles
from frogmill.turtles import Deck, Rules
from solver.turtles.search import solver

RULEBOOK = "......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#....."
RACETRACK = ">......./#######./*......."
SPIRAL = ">......./#######./......#./.####.#./.#.*#.#./.#....#./.######./........"


def counts(solution):
    return [answer and answer.cards for answer in (solution.plain, solution.frog)]


def test_further_searches_run_only_when_asked_for():
    report = turtles.solve(RULEBOOK)
    assert (report.status, counts(report)) == (Status.OPTIMAL, [14, 9])
    assert (report.playable, report.bump_free, report.optima) == (None, None, None)


@pytest.mark.parametrize("board", [RULEBOOK, RACETRACK, SPIRAL, ">#*", ">IIIIII*"])
def test_the_playable_and_bump_free_answers_are_those_of_their_own_rules(board):
    report = turtles.solve(board, playable=True)
    for found, rules in ((report.playable, Rules(bump="bug", deck=Deck())), (report.bump_free, Rules(bump="bug"))):
        direct = turtles.solve(board, rules)
        assert (found.rules, found.status, counts(found)) == (rules, direct.status, counts(direct))


def test_optimal_programs_are_counted_past_the_cap():
    optima = turtles.solve(".*./.#./.^.", frog=False, optima=1).optima
    assert (optima.count, len(optima.programs), optima.complete) == (2, 1, True)


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_batch_keeps_its_order_and_goes_on_past_errors(jobs):
    boards = [RULEBOOK, "nonsense", ">*", InputError("unread"), "1>1*/2>", ">#*"] * 40
    results = turtles.solve_many(boards, jobs=jobs)
    outcomes = ["error" if isinstance(result, InputError) else counts(result) for result in results]
    assert outcomes == [[14, 9], "error", [1, 1], "error", "error", [None, None]] * 40


def test_a_batch_gives_a_table_report_for_several_turtles():
    alone, shared = turtles.solve_many(["2>.2*", "1>1*./2>.2*"], playable=True, optima=0)
    assert counts(alone) == [2, 2]
    assert [(counts(each.playable), each.optima.count) for each in shared.reports.values()] == [
        ([1, 1], 1),
        ([2, 2], 1),
    ]


def test_the_optimum_is_told_before_the_further_searches(monkeypatch):
    events, solve = [], solver.solve
    monkeypatch.setattr(solver, "solve", lambda *args, **options: events.append("search") or solve(*args, **options))
    turtles.solve(RACETRACK, playable=True, on_progress=lambda report: events.append(report.status))
    assert events.index(Status.OPTIMAL) + 1 == events.index("search", 1)


def test_the_first_search_has_the_whole_time_limit_and_the_further_ones_a_moment(monkeypatch):
    seconds, solve = [], solver.solve

    def slow(board, rules, deadline, **options):
        seconds.append(deadline.budget.seconds)
        found = solve(board, rules, **options)
        deadline._began -= deadline.budget.seconds
        return found

    monkeypatch.setattr(solver, "solve", slow)
    turtles.solve(RACETRACK, playable=True, budget=Budget(seconds=20))
    assert seconds[0] == 20
    assert 0 < seconds[1] <= 0.2


@pytest.mark.parametrize(
    ("board", "deck"),
    [
        (">../.../..*", Deck(forward=100, left=0, right=0)),
        (">II*", Deck(100, 100, 100, laser=1, frog=1)),
        (">III*", Deck(100, 100, 100, laser=1, frog=2)),
    ],
)
def test_a_large_deck_that_lacks_one_kind_of_card_is_proved_too_small(board, deck):
    report = turtles.solve(board, Rules(deck=deck))
    assert (report.status, report.short_of_cards) == (Status.UNSOLVABLE, True)


@pytest.mark.parametrize(
    "misuse", [lambda: Rules(deck="box"), lambda: Deck(forward=2.5), lambda: turtles.solve_many(">.*")]
)
def test_likely_slips_are_input_errors(misuse):
    with pytest.raises(InputError):
        misuse()


@pytest.mark.parametrize("layout", [">*", "1>1*"])
def test_a_table_game_takes_text(layout):
    assert turtles.TableGame.start(layout, Rules(bump="bug")).play("forward").over
