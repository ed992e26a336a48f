import itertools
import random
import threading
from pathlib import Path

import pytest

from solver.babbage.game.file.reader import read_game
from solver.babbage.game.file.writer import game_text
from solver.babbage.game.players.solo import plan_solo
from solver.babbage.game.rules.actions import Pick, Write
from solver.babbage.game.rules.deal import INFLUENCES, Deal, DealtRound, Patron, Player, Subroutine
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.sheets import Stage
from solver.babbage.rules.grid import Grid
from solver.babbage.rules.referee import result_of
from solver.babbage.rules.round import Ability, Box
from solver.babbage.rules.tiles import Tile
from solver.errors import InputError
from solver.limits import Budget, Deadline, Status

EXAMPLE = (Path(__file__).parents[5] / "docs/examples/solo-deal.txt").read_text(encoding="utf-8")


def small_deal(seed, abilities, lines=1):
    rng = random.Random(seed)

    def patrons(count):
        return tuple(Patron(rng.randint(53, 57), tuple(rng.sample(INFLUENCES, 2))) for _ in range(count))

    hand = tuple(map(Subroutine, rng.sample(range(54, 58), len(abilities)), abilities))
    columns = [(), *((Tile.parse(rng.choice(["=53", "=56", "=57", "-2"])),) * 4 for _ in range(3))]
    rounds = tuple(DealtRound(patrons(2), column, patrons(1)) for column in columns)
    box = Box(grid=Grid().with_columns({"A": "+-1"}), lines=lines)
    return Deal(players=(Player("Ada", hand),), rounds=rounds, box=box)


def every_chain(round, number, lines, sigma):
    yield ""
    slots = [(slot, tile) for slot, tile in round.grid.items() if slot[1] == "1" and lines]
    for (slot, tile), twice in itertools.product(slots, {False, sigma}):
        for move in tile.moves:
            if (result := result_of(round, number, move, twice)) is not None:
                for rest in every_chain(round, result, lines - 1, sigma and not twice):
                    yield f"{slot} {move.operation} {result} {'sigma' * twice} {rest}"


def every_action(game):
    sheet = game.sheets[0]
    if game.stage is Stage.PICK:
        subsets = [c for size in range(4) for c in itertools.combinations(sheet.ready, size)]
        return [Pick("Ada", n, c) for n in [card.number for card in sheet.unfinished] or [None] for c in subsets]
    if game.stage is Stage.WRITE:
        round = game.round_of("Ada")
        chains = every_chain(round, round.start, round.allowed_lines, Ability.SIGMA in round.abilities)
        return [Write("Ada", chain) for chain in chains]
    return game.choices


def brute_force(game, known):
    """The best score, by asking the referee about every action."""
    if game.over:
        return game.scores["Ada"]
    sheet = game.sheets[0]
    key = game.round, sheet.number, sheet.unfinished, sheet.ready, frozenset(sheet.marks)
    if game.stage is Stage.PICK and key in known:
        return known[key] + sheet.points
    best = max(brute_force(game.play(action), known) for action in every_action(game))
    if game.stage is Stage.PICK:
        known[key] = best - sheet.points
    return best


@pytest.mark.parametrize(
    ("seed", "abilities"),
    [(1, ["near", "both"]), (2, ["private", "double"]), (3, ["sigma", "jam"]), (5, ["extra-lines"])],
)
def test_the_plan_scores_what_brute_force_does(seed, abilities):
    game = Game.start(small_deal(seed, abilities))
    plan = plan_solo(game)
    assert (plan.status, plan.score) == (Status.OPTIMAL, brute_force(game, {}))


def test_the_plan_gives_up_points_now_for_a_better_start_later():
    game = read_game("""
        lines: 1
        A: +-1
        B:
        player Ada: 56 jam, 53 echo, 52 double, 51 near
        round 1
        patrons: 99 a/s
        round 2
        column: =0 =0 =0 =0
        patrons: 53 a/s
        round 3
        column: =0 =0 =0 =0
        patrons: 52 i/n
        round 4
        column: =0 =0 =0 =0
        patrons: 51 p/n
    """)
    plan = plan_solo(game)
    assert [step.marked.result for step in plan.game.steps] == [54, 53, 52, 51]
    assert plan.score == 27


@pytest.fixture(scope="module")
def example():
    return plan_solo(read_game(EXAMPLE))


def test_a_full_deal_is_proved_and_its_plan_replays(example):
    assert (example.status, example.score, example.upper_bound) == (Status.OPTIMAL, 94, 94)
    assert read_game(game_text(example.game)).scores == {"Ada": 94}


def test_a_game_in_progress_is_planned_from_where_it_stands(example):
    game = read_game(EXAMPLE)
    for round, action in example.game.history:
        if round < 3 or (round == 3 and isinstance(action, Pick)):
            game = game.play(action)
    plan = plan_solo(game)
    assert (plan.score, plan.game.history[: len(game.history)]) == (94, game.history)


def test_a_search_cut_short_gives_a_whole_plan_and_a_true_bound(example):
    stop = threading.Event()
    stop.set()
    for budget in (Budget(seconds=None, steps=1), Budget(stop=stop)):
        plan = plan_solo(read_game(EXAMPLE), Deadline(budget))
        assert plan.status is Status.UNPROVED
        assert plan.game.over
        assert plan.score <= example.score <= plan.upper_bound


def test_every_round_must_be_known():
    with pytest.raises(InputError, match="all four rounds"):
        plan_solo(read_game(EXAMPLE.partition("round 4")[0]))
