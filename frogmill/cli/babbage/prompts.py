"""The questions that `babbage play` asks a person. Whether an answer is legal is for the referee to say."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from time import monotonic
from typing import TypeVar

from rich.console import Console
from rich.text import Text

from frogmill.babbage.games import advise
from frogmill.cli.babbage.views.game import hint_view, scores_view, table_view
from frogmill.cli.babbage.views.sheet import grid_table, plain_table
from frogmill.cli.common.console import sentence, typed_at, words
from solver.babbage.coaching.marking import DEBUG_PENALTY
from solver.babbage.game.file.notes import parse_noted_chain
from solver.babbage.game.rules.actions import Action, Debug, Pick, Take, Write, in_order
from solver.babbage.game.rules.records import ABILITY_TEXTS, describe_take
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.scoring import MAX_DEBUGS
from solver.babbage.game.rules.sheets import Stage
from solver.babbage.notation.chain_text import WrittenLine
from solver.babbage.rules.numbers import parse_number
from solver.babbage.rules.round import parse_abilities
from solver.errors import InputError
from solver.messages import Message
from solver.text import fold

MINUTE = 60
HOW_TO_PLAY = (
    "Reach your subroutine's number and the patrons' numbers. A line is a tile, a sign and the result: from 55, "
    '"A3 + 60" or "A4 swap 55". With the sigma ability, write sigma after the line that uses it. While writing, '
    "undo rubs out a line and done finishes. At any time you can type hint, score, help or quit."
)

_Answer = TypeVar("_Answer")
_Lines = tuple[WrittenLine, ...]


class Prompts:
    def __init__(self, console: Console) -> None:
        self._console = console

    def decide(self, game: Game, player: str) -> Action:
        if game.stage is Stage.PICK:
            return self._pick(game, player)
        return self._debug(game, player) if game.stage is Stage.DEBUG else self._take(game, player)

    def write(self, game: Game, player: str, first: tuple[str, float] | None) -> tuple[Write, float]:
        """The chain and the seconds that it took. `first` is who turns the timer over, and after how long."""
        self._console.print("", table_view(game, player))
        began = monotonic()
        with self._timer(first[1] if first else None, f"{first[0] if first else ''} has finished.") as expired:
            lines = self._lines(game, player, lambda lines: Write(player, lines), expired)
        return Write(player, lines), monotonic() - began

    def _ask(self, game: Game, player: str, prompt: str, understand: Callable[[str], _Answer]) -> _Answer:
        """Ask until the answer is understood, obeying the words that work at any time."""
        while True:
            try:
                typed = fold(typed_at(self._console, Text(f"{player}, {prompt}> ", "bold cyan"))).strip().lower()
                match typed:
                    case "quit" | "q" | "exit":
                        raise EOFError
                    case "help" | "?":
                        self._console.print(HOW_TO_PLAY)
                    case "score":
                        self._console.print(scores_view(game))
                    case "hint":
                        self._console.print(hint_view(game, advise(game, player)))
                    case _:
                        return understand(typed)
            except InputError as error:
                self._console.print(words(sentence(str(error)), "yellow"))

    def _pick(self, game: Game, player: str) -> Pick:
        sheet, table = game.sheet(player), plain_table("Subroutine", "Ability", "Once, in a later round")
        for card in sheet.unfinished:
            table.add_row(Text(f"{card.number:02}", "bold"), card.ability.value, ABILITY_TEXTS[card.ability])
        self._console.print(grid_table(game.seen_by(player).deal.grid(game.round)), table)
        self._console.print(f"\n{player} is on {sheet.number:02}. The patrons are dealt once everyone has picked.")

        def legal(pick: Pick) -> Pick:
            game.play(pick)
            return pick

        pick = Pick(player, None)
        if sheet.unfinished:
            pick = self._ask(game, player, "subroutine", lambda t: legal(Pick(player, parse_number("subroutine", t))))
        if not sheet.ready:
            return pick

        def activating(typed: str) -> Pick:
            abilities = sheet.ready if typed == "all" else parse_abilities("" if typed in ("no", "none") else typed)
            return legal(Pick(player, pick.subroutine, abilities))

        ready = ", ".join(in_order(sheet.ready))
        self._console.print(f"Ready to activate: {ready}. Type some of them, or all, or just Enter for none.")
        return self._ask(game, player, "activate", activating)

    def _lines(self, game: Game, player: str, act: Callable[[_Lines], Action], expired: Callable[[], bool]) -> _Lines:
        """Lines until the sheet is full, the player is done or the time is up. Wrong sums are let through."""
        sheet, allowed = game.sheet(player), game.round_of(player).allowed_lines
        lines: _Lines = ()

        def amended(typed: str) -> _Lines | None:
            if expired():
                self._console.print(Text("The minute was up before that." if typed else "Pens down.", "yellow"))
                return None
            if typed in ("", "done", "undo"):
                return lines[:-1] if typed == "undo" else None
            added = parse_noted_chain(typed, game.deal.influences, sheet.resolved + len(lines) + 1)
            longer = (*lines, *(line for line, _ in added))
            game.play(act(longer))
            return longer

        while (line := sheet.resolved + len(lines) + 1) <= allowed:
            number = lines[-1].result if lines else sheet.number
            if (changed := self._ask(game, player, f"line {line} from {number:02}", amended)) is None:
                break
            lines = changed
        return lines

    @contextlib.contextmanager
    def _timer(self, turned: float | None, cause: str) -> Iterator[Callable[[], bool]]:
        """Announces a minute that starts after `turned` seconds, if at all, and tells whether it has run out."""
        if turned is None:
            yield lambda: False
            return
        end = monotonic() + turned + MINUTE
        calls = {0: f"{cause} One minute left!", MINUTE - 15: "15 seconds left!", MINUTE: "Time is up. Press Enter."}
        timers = [
            threading.Timer(turned + after, self._console.print, [Text(f"\n{call}", "bold yellow")])
            for after, call in calls.items()
        ]
        try:
            for timer in timers:
                timer.start()
            yield lambda: monotonic() > end
        finally:
            for timer in timers:
                timer.cancel()

    def _debug(self, game: Game, player: str) -> Debug:
        sheet = game.sheet(player)
        self._console.print(Text(f"\nLine {sheet.resolved + 1} is wrong: {sheet.lines[sheet.resolved].fault}.", "red"))
        self._console.print(
            f"A debug costs {DEBUG_PENALTY} points and lets you rewrite from there ({MAX_DEBUGS - sheet.debugs} left). "
            "Otherwise your tiles are kept and the results worked out again."
        )
        if not self._ask(game, player, "debug (yes or no)", _yes_or_no):
            return Debug(player, None)
        self._console.print(table_view(game, player))
        with self._timer(0 if game.deal.timer else None, "The timer is turned.") as expired:
            return Debug(player, self._lines(game, player, lambda lines: Debug(player, lines), expired))

    def _take(self, game: Game, player: str) -> Take:
        sheet, choices = game.sheet(player), game.choices
        self._console.print(
            f"\nLine {sheet.resolved + 1} gives {sheet.lines[sheet.resolved].result:02}. It can complete:"
        )
        numbered = {str(number): take for number, take in enumerate(choices, 1)}
        for number, take in numbered.items():
            self._console.print(Text.assemble((f"  {number}  ", "bold"), describe_take(take)))

        def chosen(typed: str) -> Take:
            named = [take for take in choices if take.marks == (typed,) and not take.abilities]
            if typed not in numbered and len(named) != 1:
                raise InputError(Message("command.type_number", most=len(choices)))
            return numbered.get(typed) or named[0]

        return self._ask(game, player, "choice", chosen)


def _yes_or_no(typed: str) -> bool:
    if typed not in ("y", "yes", "n", "no"):
        raise InputError(Message("command.yes_or_no"))
    return typed.startswith("y")
