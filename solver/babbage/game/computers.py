"""The computer players. Each sees only what a person in its seat would."""

from dataclasses import replace

from solver.babbage.game.actions import Action, Debug, Pick, Write
from solver.babbage.game.deal import Computer
from solver.babbage.game.planner import advise
from solver.babbage.game.referee import Game
from solver.babbage.game.sheets import Stage
from solver.babbage.search import best_chain

GENTLE_LINES = 3


def choose(game: Game, player: str, computer: Computer) -> Action:
    """What this kind of player does next. The best-chain player differs from the planner in its chain alone."""
    game = game.seen_by(player)
    if computer is Computer.GENTLE:
        return _gently(game, player)
    if computer is Computer.BEST_CHAIN and game.stage is Stage.WRITE:
        return Write(player, str(best_chain(game.round_of(player))))
    return advise(game, player).action


def _gently(game: Game, player: str) -> Action:
    """Short chains, no abilities, and the first influence on offer."""
    match game.stage:
        case Stage.PICK:
            sheet = game.sheet(player)
            numbers = (card.number for card in sheet.unfinished)
            return Pick(player, min(numbers, key=lambda number: abs(number - sheet.number), default=None))
        case Stage.WRITE:
            round = game.round_of(player)
            short = replace(round, jammed=round.jammed + max(0, round.allowed_lines - GENTLE_LINES))
            return Write(player, str(best_chain(short)))
        case Stage.DEBUG:
            return Debug(player, None)
    return game.choices[0]
