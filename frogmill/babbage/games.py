"""Whole games: read, score and save them, ask for advice, and let the computer players take their turns."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from frogmill.reading import GAME
from generator.chance import Chance
from solver.babbage.game.file.writer import game_text
from solver.babbage.game.players.advice import Advice, SoloPlan
from solver.babbage.game.rules.actions import Action
from solver.babbage.game.rules.deal import Computer, Deal
from solver.babbage.game.rules.referee import Game
from solver.babbage.rules.round import DEFAULT_BOX, Box
from solver.batches import all_good
from solver.errors import InputError
from solver.limits import DEFAULT_BUDGET, Budget, Deadline
from solver.messages import Message
from solver.text import read_file, write_whole

if TYPE_CHECKING:
    from generator.babbage.deals import Hardness


class RatedDeal(NamedTuple):
    """A deal with what `rate_hands` says of it."""

    deal: Deal
    hands: "dict[str, tuple[Hardness, ...]]"

    def to_json(self) -> dict[str, Any]:
        hardness = {name: [card.to_json() for card in hand] for name, hand in self.hands.items()}
        return self.deal.to_json() | {"hardness": hardness}


def load_game(source: str | Path, *, box: Box = DEFAULT_BOX) -> Game:
    """The game in a file, or with `-` on standard input. For text from someone else use `read_game`."""
    return next(all_good(GAME.load(source, box=box)))


def read_game(text: str, *, source: str | None = None, box: Box = DEFAULT_BOX) -> Game:
    """The game in the text of a game file, finished or not. This opens no files."""
    return next(all_good(GAME.read(text, source, box)))


def save_game(game: Game | Deal, path: str | Path, *, force: bool = False) -> None:
    """Write the game file, whole. Unless forced, it replaces only an earlier save of this same game."""
    game = Game.start(game) if isinstance(game, Deal) else game
    if not force and not may_save(game, Path(path)):
        raise InputError(Message("file.other_game"), str(path))
    write_whole({Path(path): game_text(game).encode()})


def may_save(game: Game, path: Path) -> bool:
    """Whether writing the game there would lose nothing, not even a comment."""
    try:
        if not path.exists():
            return True
        text = read_file(path)
        saved = read_game(text)
    except (InputError, OSError):
        return False
    same_cards = replace(saved.deal.against(), timer=game.deal.timer) == game.deal.against()
    earlier = same_cards and saved.history == game.history[: len(saved.history)]
    return earlier and text.splitlines() == game_text(saved).splitlines()


def advise(game: Game, player: str | None = None) -> Advice:
    """What a player should do next, from what that player can see. By default, the player whose turn it is."""
    from solver.babbage.game.players import planner

    return planner.advise(game, player)


def plan_solo(game: Game | Deal, *, budget: Budget = DEFAULT_BUDGET) -> SoloPlan:
    """The best way to play the rest of a one-player game whose four rounds are all dealt."""
    from solver.babbage.game.players import solo

    return solo.plan_solo(Game.start(game) if isinstance(game, Deal) else game, Deadline(budget))


def computer_action(game: Game, player: str, computer: Computer | str) -> Action:
    """What this kind of computer player would do next in the player's seat."""
    from solver.babbage.game.players import planner

    return planner.choose(game, player, Computer.parse(computer))


def draw_lots(game: Game) -> dict[str, float]:
    """A fraction for each player who may act, lowest first. It depends on the seed, the round and the seat alone."""
    lots = {name: Chance(game.deal.seed, game.stage, game.round, game.deal.seat(name)) for name in game.waiting_for}
    return dict(sorted(((name, chance.fraction()) for name, chance in lots.items()), key=lambda lot: lot[1]))


def play_computers(game: Game) -> Game:
    """The game once it waits for a person, or is over. The computers' order of finishing is drawn by lot."""
    while True:
        players = (game.deal.players[game.deal.seat(name)] for name in draw_lots(game))
        actions = [computer_action(game, player.name, player.computer) for player in players if player.computer]
        if not actions:
            return game
        for action in actions:
            game = game.play(action)
