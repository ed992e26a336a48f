"""The conversation of `turtles play`. The rules are the table referee's."""

import contextlib
import time

from rich.text import Text

from frogmill.cli.common.console import make_console, sentence, typed_at, words
from frogmill.cli.turtles.searching import prepare_search
from frogmill.cli.turtles.views.board import title_view
from frogmill.cli.turtles.views.check import turtle_name
from frogmill.cli.turtles.views.game import (
    card_lines,
    hint_line,
    how_to_play,
    outcome_line,
    position_view,
    winners_line,
)
from solver.errors import InputError
from solver.text import fold
from solver.turtles.notation.cards import read_program
from solver.turtles.rules.program import Card
from solver.turtles.table.game import Mode, TableGame
from solver.turtles.table.planning import Coach, is_lost

_LONGEST_TURN_SECONDS = 8


class TurtleMover:
    """Asks each player in turn, and moves the turtles. `pace` is the pause after each card, in seconds."""

    def __init__(self, game: TableGame, pace: float) -> None:
        self._start = self._game = game
        self._console = make_console()
        self._pace = pace if self._console.is_terminal else 0.0
        self._coach, self._hints_given = Coach(), 0

    def host(self) -> None:
        """Play until everyone is home or the players leave."""
        self._console.print(title_view(self._game.layout), position_view(self._game), how_to_play(self._game.mode))
        with contextlib.suppress(EOFError):
            while turtle := self._game.to_play:
                try:
                    self._obey(typed_at(self._console, Text.assemble("\n", turtle_name(turtle), "> ")))
                except InputError as error:
                    self._console.print(words(sentence(error.cause), "yellow"))
        self._console.print(winners_line(self._game) if self._game.over else "Goodbye!")

    def _obey(self, typed: str) -> None:
        match fold(typed).strip().lower().rstrip("!"):
            case "quit" | "q" | "exit":
                raise EOFError
            case "help" | "?" | "":
                self._console.print(how_to_play(self._game.mode))
            case "board":
                self._console.print(position_view(self._game))
            case "hint" | "h":
                self._hint()
            case "restart":
                self._go_back(self._start, "Back to the start.")
            case "bug" | "b":
                before = self._game.bug()
                self._go_back(before, f"Bug! {before.layout.players[before.seat].turtle.label}'s turn is taken back.")
            case "pass" | "p":
                self._act_out(self._game.pass_turn())
            case _:
                program = read_program(typed)
                if self._game.mode is Mode.FROG and Card.FROG in program.main and not program.function:
                    program = read_program(typed, typed_at(self._console, Text("Function> ")))
                self._act_out(self._game.play(program))

    def _go_back(self, game: TableGame, message: str) -> None:
        self._game, self._hints_given = game, 0
        self._console.print(Text(message, "bold"), position_view(game))

    def _act_out(self, game: TableGame) -> None:
        before, self._game, outcome = self._game, game, game.last
        assert outcome
        lines = list(card_lines(game.layout, outcome))
        for line in lines:
            self._console.print(line)
            time.sleep(min(self._pace, _LONGEST_TURN_SECONDS / len(lines)))
        if lines:
            self._console.print(position_view(game))
        if last_word := outcome_line(outcome):
            self._console.print(last_word)
        if outcome.stands:
            self._hints_given = 0
        if is_lost(game) and not is_lost(before):
            self._console.print(Text("Uh-oh: now not everyone can get home. Type bug to take that back.", "yellow"))

    def _hint(self) -> None:
        game = self._game
        if game.position.crates or game.mode is Mode.FROG:
            prepare_search()
        hint = self._coach.hint(game)
        if hint.turn:
            self._console.print(hint_line(hint.turn.program, game.mode, self._hints_given))
            self._hints_given += 1
        elif hint.solvable is None:
            self._console.print("This one is too tangled for me to give a hint.")
        else:
            way_out = "bug" if game.may_call_bug and not is_lost(game.bug()) else "restart"
            self._console.print(f"Hint: not everyone can get home from here. Type {way_out}.")
