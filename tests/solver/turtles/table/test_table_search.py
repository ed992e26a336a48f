"""The search against brute force, and its limits."""

import itertools
import random
import threading
from collections import Counter
from dataclasses import replace

import pytest

from solver.limits import NEVER, Budget, Deadline, Limit
from solver.turtles.notation.reader import read_board
from solver.turtles.rules.board import Heading, Pose, Tile
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Event, Others, State, play_card
from solver.turtles.rules.settings import EVERY_TABLE
from solver.turtles.table import search
from solver.turtles.table.check import check_layout
from solver.turtles.table.game import Mode, TableGame, move
from solver.turtles.table.model import Model
from solver.turtles.table.orders import best_first, wandering
from solver.turtles.table.schedule import legs_of, schedule
from solver.turtles.table.search import Decider

# Everyone can get home, but only after much shuffling.
TANGLED = "2*I..##../#I#.I#I4>/4*..I#.CI/I.#.#I.#/..#I#3*#C/#.3>.#C.1*/#.#C#I#./I.#I2v.1v#"


def closure(start, successors):
    seen, stack = {start}, [start]
    while stack:
        yield (state := stack.pop())
        new = set(successors(state)) - seen
        seen |= new
        stack += sorted(new, key=hash)


def by_every_turn(game):
    """Whether any sequence of turns that the table referee allows ends the game."""

    def trips(now):
        """Every whole program, told apart by where it leads."""

        def cards(position):
            if position.poses[now.seat]:
                yield from (move(now.layout, position, now.seat, Program(card), now.rules)[0] for card in "FLRZ")

        ends = (position for position in closure(now.position, cards) if not position.poses[now.seat])
        return [replace(now, position=end, seat=min(end.seats, default=0)) for end in ends]

    def turns(now):
        if now.mode.whole_trips:
            return [now.pass_turn(), *trips(now)]
        hands = itertools.product("FLRZ", repeat=1 if now.mode is Mode.ONE_CARD else 3)
        return [now.pass_turn(), *(now.play(Program("".join(hand))) for hand in hands if hand.count("Z") < 2)]

    return any(now.over for now in closure(game, turns))


def by_every_step(game, goal=None, order=None):
    """The same without headings or turn order, which is quick enough for boards with room for crates.

    Only the seats of `goal` need get home, and the second seat of `order` stays still until the first is home.
    """
    layout = game.layout

    def steps(state):
        cells, ice, crates, busy = state
        for seat, cell in enumerate(cells):
            if not cell or busy not in (-1, seat) or (order and seat == order[1] and cells[order[0]]):
                continue
            rest = [other for other in range(len(cells)) if cells[other] and other != seat]
            others = Others(frozenset(cells[o] for o in rest), frozenset(layout.players[o].jewel for o in rest))
            for heading, card in itertools.product(Heading, (Card.FORWARD, Card.LASER)):
                start = State(Pose(cell, heading), ice, crates)
                end, event, _ = play_card(layout, {layout.players[seat].jewel}, start, card, game.rules.laser, others)
                there = () if event is Event.WON else end.pose.cell
                still_busy = seat if there and game.mode.whole_trips else -1
                yield (*cells[:seat], there, *cells[seat + 1 :]), end.ice, end.crates, still_busy

    start = tuple(player.start.cell for player in layout.players), layout.ice, layout.crates, -1
    return any(not any(state[0][seat] for seat in goal or game.position.seats) for state in closure(start, steps))


def decided(game):
    """The search's verdict, with any plan played out in cards."""
    solvable, plan = Decider(NEVER.part()).decide(Model.of(game))
    if solvable:
        assert game.replay(schedule(game, legs_of(game, plan))).over
    return solvable


def outcome(model, order=best_first):
    """The plan, or None."""
    steps = order(model)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


@pytest.mark.parametrize("mode", Mode)
def test_the_verdict_is_that_of_trying_every_turn(random_layout, mode):
    rng, verdicts = random.Random(mode.value), Counter()
    for _ in range(8 if mode is Mode.THREE_CARDS else 30):
        shape = rng.choice([(2, 3), (1, 6)] if mode is Mode.THREE_CARDS else [(2, 3), (2, 4), (1, 7)])
        layout = random_layout(rng, *shape, 2, ice=rng.randint(0, 1), crates=rng.randint(0, 1))
        game = TableGame.start(layout, mode=mode, rules=rng.choice(EVERY_TABLE))
        verdicts[solvable := decided(game)] += 1
        assert solvable == by_every_turn(game), str(layout)
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize("mode", [Mode.ONE_CARD, Mode.THREE_CARDS, Mode.PROGRAM])
def test_the_verdict_and_every_shortcut_agree_with_trying_every_step(random_layout, mode):
    rng, verdicts = random.Random(mode.value), Counter()
    for _ in range(60):
        players = rng.choice([2, 2, 3])
        layout = random_layout(rng, 3, 4, players, stone=rng.randint(1, 3), ice=rng.randint(0, 1), crates=2)
        game = TableGame.start(layout, mode=mode, rules=rng.choice(EVERY_TABLE))
        verdicts[truth := by_every_step(game)] += 1
        assert decided(game) == truth, str(layout)
        for _, trusted, shortcut in search._shortcuts(Model.of(game)):
            assert trusted == truth or (outcome(shortcut) is not None) != trusted, str(layout)
        plan = outcome(Model.of(game), wandering)
        assert (plan is not None) == truth, str(layout)
        assert not truth or game.replay(schedule(game, legs_of(game, plan))).over
    assert min(verdicts[True], verdicts[False]) >= 5


@pytest.mark.parametrize("mode", Mode)
def test_full_box_layouts_are_decided_in_few_steps_and_their_plans_play_out(random_layout, mode):
    rng = random.Random(mode.value)
    for _ in range(25):
        game = TableGame.start(random_layout(rng, 8, 8, 4, stone=16, ice=12, crates=4), mode=mode)
        solvable, plan = Decider(NEVER.part(steps=30_000)).decide(Model.of(game))
        assert solvable is not None, str(game.layout)
        assert not solvable or game.replay(schedule(game, legs_of(game, plan))).over


def test_a_scene_is_hopeless_in_all_its_states_or_in_none(random_layout):
    rng, hopes = random.Random(1), Counter()
    for _ in range(150):
        model = Model.of(TableGame.start(random_layout(rng, 3, 5, 2, stone=2, ice=3, crates=3)))
        model, scenes = replace(model, ghosts=frozenset(rng.choice([(), (0,)]))), {}
        for state in closure(model.first_state(), lambda now, model=model: dict(model.moves(now, 0)).values()):
            hopes[hopeless := model.distance(state) is None] += 1
            assert scenes.setdefault(model.scene(state), hopeless) == hopeless
    assert min(hopes[True], hopes[False]) > 100


@pytest.mark.parametrize(
    "layout", [TANGLED, "#C.#I.I./.#.2*##3>#/I#C#1v#../I#..C.../.###2>#.#/III.1*..4>/#.4*3*#II./I#.CII##"]
)
def test_turtles_that_must_shuffle_past_each_other_get_home(layout):
    game = TableGame.start(read_board(layout))
    solvable, plan = Decider(NEVER.part(steps=50_000)).decide(Model.of(game))
    assert solvable and len(plan) < 100
    assert game.replay(schedule(game, legs_of(game, plan))).over


@pytest.mark.parametrize("mode", [Mode.ONE_CARD, Mode.PROGRAM])
def test_the_facts_agree_with_trying_every_step(random_layout, mode):
    rng, kinds = random.Random(mode.value), set()
    for _ in range(60):
        game = TableGame.start(random_layout(rng, 3, 4, 2, stone=2, ice=1, crates=2), mode=mode)
        for fact in check_layout(game.layout, mode, game.rules, NEVER.part()).facts:
            kinds.add(fact.kind)
            seats, others = ([turtle - 1 for turtle in group] for group in (fact.turtles, fact.others))
            if fact.kind in ("wait", "help", "make-way"):
                assert not by_every_step(game, order=(*seats, *others))
            elif fact.kind == "remove":
                assert by_every_step(TableGame.start(game.layout.with_tile(fact.cell, Tile.EMPTY), mode=mode))
            elif fact.kind == "other-mode":
                assert by_every_step(replace(game, mode=Mode.ONE_CARD))
            elif fact.kind != "strands":
                assert not by_every_step(game, goal=seats)
    assert kinds >= {"wait", "stuck", "walled-in", "remove"}


def stopped():
    stop = threading.Event()
    stop.set()
    return stop


@pytest.mark.parametrize(
    ("budget", "limit"),
    [(Budget(steps=500), Limit.STEPS), (Budget(seconds=0.01), Limit.TIME), (Budget(stop=stopped()), Limit.STOPPED)],
)
def test_a_limit_gives_no_verdict(budget, limit):
    decider = Decider(Deadline(budget))
    assert decider.decide(Model.of(TableGame.start(read_board(TANGLED)))).solvable is None
    assert decider.limit is limit


def test_the_search_stops_before_it_outgrows_its_memory(monkeypatch):
    monkeypatch.setattr(search, "_BYTES_A_STATE", 1 << 20)
    decider = Decider(Deadline(Budget(memory_mib=400)))
    assert decider.decide(Model.of(TableGame.start(read_board(TANGLED)))).solvable is None
    assert decider.limit is Limit.MEMORY
