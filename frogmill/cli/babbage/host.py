"""The course of `babbage play`: whose turn it is, what everyone is shown, and saving."""

import itertools
from pathlib import Path

from rich.text import Text

from frogmill.babbage.games import computer_action, draw_lots, save_game
from frogmill.cli.babbage.prompts import HOW_TO_PLAY, MINUTE, Prompts
from frogmill.cli.babbage.views.game import pick_line, scores_view, steps_table
from frogmill.cli.common.console import make_console, words
from solver.babbage.game.rules.actions import Action, Pick
from solver.babbage.game.rules.deal import Computer
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.sheets import Stage
from solver.babbage.rules.round import ROUNDS
from solver.errors import InputError
from solver.messages import listed

_QUICKEST = 30  # seconds; against the timer a computer takes from this long to a minute, so it is never cut off


def _fresh_path() -> Path:
    names = (f"babbage-game{f'-{number}' if number > 1 else ''}.txt" for number in itertools.count(1))
    return next(path for path in map(Path, names) if not path.exists())


class GameHost:
    def __init__(self, game: Game, path: Path | None) -> None:
        self._game, self._path = game, path or _fresh_path()
        self._console = make_console()
        self._prompts = Prompts(self._console)
        self._shown = len(game.steps)

    def host(self) -> None:
        """Play until the game is over or the players leave."""
        if not self._game.over:
            save_game(self._game, self._path)
            self._welcome()
        if self._game.history:
            self._console.print(scores_view(self._game))
        try:
            while not self._game.over:
                self._play_round()
        except (EOFError, KeyboardInterrupt):
            name = f'"{self._path}"' if " " in str(self._path) else self._path
            resume = f"frogmill babbage play {name}"
            self._console.print(words(f"\nGoodbye! To go on from round {self._game.round}: {resume}"))

    def _welcome(self) -> None:
        deal = self._game.deal
        players = [f"{player.name} ({player.computer})" if player.computer else player.name for player in deal.players]
        seed = "" if deal.seed is None else f" Seed {deal.seed}."
        self._console.print(Text("Lovelace & Babbage", "bold"), f"with {listed(players)}.{seed}")
        if len(people := [player.name for player in deal.players if not player.computer]) > 1:
            self._console.print(f"{listed(people)} share the keyboard. --against gives seats to computer players.")
        self._console.print(words(f"The game is saved in {self._path} after each round."), HOW_TO_PLAY, sep="\n")

    def _play_round(self) -> None:
        number = self._game.round
        self._console.line()
        self._console.rule(f"Round {number} of {ROUNDS}")
        while self._game.round == number and not self._game.over:
            if self._game.stage is Stage.WRITE:
                self._write_chains()
            else:
                self._play(self._decide(next(iter(draw_lots(self._game)))))
        self._save()
        self._show_steps()
        self._console.print("", scores_view(self._game))

    def _computer(self, player: str) -> Computer | None:
        return self._game.deal.players[self._game.deal.seat(player)].computer

    def _decide(self, player: str) -> Action:
        if computer := self._computer(player):
            return computer_action(self._game, player, computer)
        self._show_steps()
        return self._prompts.decide(self._game, player)

    def _play(self, action: Action) -> None:
        self._game = self._game.play(action)
        if isinstance(played := self._game.history[-1][1], Pick):
            self._console.print(pick_line(played))

    def _write_chains(self) -> None:
        """All write from the same position. With the timer the quickest goes first, and without it lots decide."""
        game, finish = self._game, draw_lots(self._game)
        chains = {name: computer_action(game, name, kind) for name in finish if (kind := self._computer(name))}
        if game.deal.timer:
            finish = {name: _QUICKEST + finish[name] * (MINUTE - _QUICKEST) for name in chains}
        for name in (name for name in game.waiting_for if name not in chains):
            first = min(finish, key=finish.__getitem__, default=None) if game.deal.timer else None
            chains[name], seconds = self._prompts.write(game, name, (first, finish[first]) if first else None)
            finish.setdefault(name, seconds)
        order = sorted(finish, key=finish.__getitem__)
        if len(order) > 1:
            self._console.print(f"\nTurn order{'' if game.deal.timer else ', by lot'}: {', '.join(order)}.")
        for name in order:
            self._play(chains[name])

    def _show_steps(self) -> None:
        if steps := self._game.steps[self._shown :]:
            self._console.print("", steps_table(steps))
        self._shown = len(self._game.steps)

    def _save(self) -> None:
        """A file that has been changed meanwhile is left alone, and a save that fails does not end the game."""
        for path in (self._path, _fresh_path()):
            try:
                save_game(self._game, path)
            except InputError as error:
                self._console.print(words(f"Not saved: {error}.", "yellow"))
                continue
            if path != self._path:
                self._console.print(words(f"Saved in {path} instead.", "yellow"))
                self._path = path
            return
