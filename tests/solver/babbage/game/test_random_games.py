"""Invariants over games of random decisions, with wrong sums, debugs, crowded numbers and every ability."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from solver.babbage.game.file.reader import read_game
from solver.babbage.game.file.writer import game_text
from solver.babbage.game.players.planner import advise
from solver.babbage.game.rules.actions import Debug, Pick, Write
from solver.babbage.game.rules.deal import INFLUENCES, PATRONS_DEALT, Deal, DealtRound, Patron, Player, Subroutine
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.sheets import Stage
from solver.babbage.notation.chain_text import parse_chain
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.referee import next_lines
from solver.babbage.rules.round import Ability, CardKind
from solver.babbage.rules.tiles import Tile

NUMBERS = range(50, 61)  # so few that cards share numbers and players meet at patrons
SLIPS = parse_chain("A1 + 50, A2 - 55, B3 + 105")
TILES = ["+-3", "+-4", "=55", "=52", "copy", "*/3", "+6", "-6", "*/1"]


def random_deal(rng):
    def patrons(count):
        return tuple(Patron(rng.choice(NUMBERS), tuple(rng.sample(INFLUENCES, 2))) for _ in range(count))

    names = ["Ada", "Mary Ann", "小明", "A1"][: rng.randint(1, 4)]
    hands = [tuple(map(Subroutine, rng.sample(NUMBERS, 6), rng.sample(list(Ability), 6))) for _ in names]
    columns = [(), *(tuple(map(Tile.parse, rng.sample(TILES, 4))) for _ in range(3))]
    rounds = tuple(DealtRound(patrons(PATRONS_DEALT[len(names)]), column, patrons(4)) for column in columns)
    return Deal(players=tuple(map(Player, names, hands)), rounds=rounds)


def random_lines(rng, game, player):
    sheet, round = game.sheet(player), game.round_of(player)
    spent = {Ability.SIGMA} if any(line.sigma for line in sheet.lines[: sheet.resolved]) else set()
    round, chain = replace(round, abilities=round.abilities - spent), Chain(sheet.number)
    for _ in range(round.allowed_lines - sheet.resolved - rng.choice([0, 0, 0, 0, 1, 9])):
        options = list(next_lines(round, chain))
        chain = chain.then(rng.choice([line for line in options if line.completes] * 12 + options))
    return tuple(rng.choice(SLIPS) if rng.random() < 0.08 else line for line in parse_chain(str(chain)))


def random_action(rng, game):
    player = rng.choice(game.waiting_for)
    sheet = game.sheet(player)
    match game.stage:
        case Stage.PICK:
            return Pick(
                player, rng.choice(sheet.unfinished).number, {a for a in sorted(sheet.ready) if rng.random() < 0.7}
            )
        case Stage.WRITE:
            return Write(player, random_lines(rng, game, player))
        case Stage.DEBUG:
            return Debug(player, random_lines(rng, game, player) if rng.random() < 0.6 else None)
    return rng.choice([take for take in game.choices for _ in range(1 + 3 * len(take.abilities))])


@pytest.fixture(scope="module")
def games():
    """Every position of each game."""
    played = []
    for seed in range(24):
        rng = random.Random(seed)
        positions = [Game.start(random_deal(rng))]
        while not positions[-1].over:
            positions.append(positions[-1].play(random_action(rng, positions[-1])))
        played.append(positions)
    return played


def test_the_games_reach_every_ability_and_mishap(games):
    steps = [step for positions in games for step in positions[-1].steps]
    picks = [action for positions in games for _, action in positions[-1].history if isinstance(action, Pick)]
    assert {ability for pick in picks for ability in pick.abilities} == set(Ability)
    assert {a for step in steps if step.take for a in step.take.abilities} == {"near", "double", "both", "echo"}
    assert {award.reason for step in steps for award in step.awards} == {"subroutine", "bonus", "late", "debug"}
    assert any(step.take and step.marked.result is None for step in steps)
    assert any(step.take and step.take.card and step.take.card.copy for step in steps)


def test_cards_and_tiles_are_conserved(games):
    for game in (game for positions in games for game in positions):
        for sheet, player in zip(game.sheets, game.deal.players, strict=True):
            assert Counter(sheet.finished + sheet.unfinished) == Counter(player.subroutines)
            picks = [action for _, action in game.history if isinstance(action, Pick) and action.player == sheet.name]
            activated = [ability for pick in picks for ability in pick.abilities]
            assert Counter([*activated, *sheet.ready]) == Counter(card.ability for card in sheet.finished)
        if game.stage is Stage.WRITE:
            dealt = [tile for round in game.deal.rounds[: game.round] for tile in round.column]
            assert [tile for _, tile in game.round_of("Ada").grid.items()][8:] == dealt


def test_no_patron_rewards_a_player_twice_except_the_private_one(games):
    for positions in games:
        takes = [(step.round, step.take) for step in positions[-1].steps if step.take and step.take.card]
        assert max(Counter((round, t.player, t.card) for round, t in takes).values(), default=1) == 1
        private = Counter((round, t.player) for round, t in takes if t.card.kind is CardKind.PRIVATE)
        assert max(private.values(), default=0) <= 2
        givers = Counter((round, t.card) for round, t in takes if t.marks and t.card.kind is CardKind.PATRON)
        assert max(givers.values(), default=0) <= 2
        assert max(Counter((t.player, a) for _, t in takes for a in t.abilities).values(), default=0) <= 1


def test_every_point_and_mark_is_explained_by_a_step(games):
    for game in (positions[-1] for positions in games):
        for sheet in game.sheets:
            assert sum(game.points_by_reason(sheet.name).values()) == game.scores[sheet.name]
            takes = [step.take for step in game.steps if step.player == sheet.name]
            assert tuple(mark for take in takes if take for mark in take.marks) == sheet.marks
            assert takes.count(None) == sheet.debugs <= 2
        assert all(sum(shares) <= 13 for shares in game.majorities.values())


def test_undo_restores_the_state_exactly(games):
    for seed, positions in enumerate(games):
        for index in random.Random(seed).sample(range(1, len(positions)), 3):
            assert positions[index].undo() == positions[index - 1]


def test_a_saved_game_replays_to_the_same_state_and_score(games):
    for seed, positions in enumerate(games):
        savable = [game for game in positions if game.stage is not Stage.DEBUG]
        for game in (positions[-1], *random.Random(seed).sample(savable, 2)):
            again = read_game(game_text(game))
            assert (again.scores, again.steps) == (game.scores, game.steps)
            assert again == game


def test_advice_is_legal_at_every_stage(games):
    stages = Counter()
    for game in (game for positions in games[:5] for game in positions[:-1:5]):
        advice = advise(game, game.waiting_for[0])
        assert len(game.play(advice.action).history) == len(game.history) + 1
        stages[game.stage] += 1
    assert set(stages) == {Stage.PICK, Stage.WRITE, Stage.DEBUG, Stage.TAKE}
