"""The whole number game that a pack may hold: a user's own, or one dealt for the kit."""

from dataclasses import replace

from generator.babbage.deals import completed, deal
from generator.kinds.base import Options
from generator.packs.manifest import Pack
from solver.assumptions import assume
from solver.babbage.game.rules.deal import MAX_PLAYERS, Deal
from solver.babbage.game.rules.referee import Game
from solver.babbage.rules.numbers import LARGEST
from solver.babbage.rules.round import DEFAULT_BOX, Box
from solver.messages import Message

_SEEDS = 10**18  # as many as a game file can hold


def own_game(game: Game | Deal, seed: int, source: str) -> Deal:
    """The game as it was before anyone played, with every card that four rounds need."""
    if isinstance(game, Game) and game.history:
        assume(Message("pack.game.from_the_start"), source)
    given = (game.deal if isinstance(game, Game) else game).against()
    if (whole := completed(given, seed)) != given:
        assume(Message("pack.game.completed"), source)
    return whole


def kit_game(seed: int, box: Box, options: Options) -> Deal:
    """A fair game, for four unless the options name two or three players."""
    if options.largest < LARGEST or (options.exact_division and not options.add_only):
        assume(Message("pack.game.whole_range"))
    players = options.players if options.players > 1 else MAX_PLAYERS
    return deal(players, seed=seed % _SEEDS, box=box, add_only=options.add_only)


def with_game(pack: Pack, box: Box = DEFAULT_BOX) -> Pack:
    """The pack ready to print: one that was made with no kit, or edited, may lack some or all of its game."""
    seed = pack.seed or 0
    if pack.deal:
        return replace(pack, deal=completed(pack.deal, seed))
    if pack.style.kit and any(puzzle["game"] == "babbage" for puzzle in pack.puzzles):
        return replace(pack, deal=kit_game(seed, box, Options()))
    return pack
