"""What the Turtle Mover shows and says during `turtles play`."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Group
from rich.text import Text

from frogmill.cli.turtles.views.board import TURTLE_COLOURS, BoardView
from frogmill.cli.turtles.views.cards import card_key
from frogmill.cli.turtles.views.check import turtle_name
from solver.messages import listed
from solver.turtles.notation.phrases import card_name, narrate
from solver.turtles.rules.board import JEWEL, Cell, Layout
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Ending, Event
from solver.turtles.table.game import Mode, Outcome, TableGame

_ASKS = {
    Mode.ONE_CARD: "one card, such as F",
    Mode.THREE_CARDS: "three cards with at most one laser, such as FFL",
    Mode.PROGRAM: "a whole program that reaches your jewel, such as FFLFF",
    Mode.FROG: "a whole program that reaches your jewel, such as XXF; if it has a frog you are asked for the function",
}
_NOISES = {Event.MELTED: "Zap!", Event.MISSED: "Zap!", Event.BUMPED: "Bonk!"}


@dataclass(frozen=True, kw_only=True)
class _Snapshot(Layout):
    """A layout in the middle of a game, where a turtle may hide another's jewel."""

    def pieces(self) -> list[tuple[Cell, str]]:
        jewels_first = sorted(super().pieces(), key=lambda piece: not piece[1].endswith(JEWEL))
        return list(dict(jewels_first).items())


def position_view(game: TableGame) -> BoardView:
    """The board as it stands, with the way that the last turn went."""
    layout, (poses, ice, crates) = game.layout, game.position
    players = tuple(player._replace(start=pose) for player, pose in zip(layout.players, poses, strict=True) if pose)
    puddles = (layout.puddles | layout.ice) - ice - crates - {player.start.cell for player in players}
    snapshot = _Snapshot(
        height=layout.height,
        width=layout.width,
        stone=layout.stone,
        ice=ice,
        crates=crates,
        puddles=puddles,
        players=players,
    )
    run = game.last.run if game.last and game.mode is not Mode.ONE_CARD else None
    return BoardView(snapshot, route=run.route if run else ())


def how_to_play(mode: Mode) -> Group:
    return Group(
        Text(f"I am the Turtle Mover. On your turn, type {_ASKS[mode]}."),
        card_key(),
        Text("You can also type: bug (take back the last turn), hint, pass, board, restart, help, quit.", "dim"),
    )


def card_lines(layout: Layout, outcome: Outcome) -> Iterator[Text]:
    """A line for each card of a turn, with its sound. A turtle calls its own name as it moves or turns."""
    turtle = outcome.turn.turtle
    for step in outcome.run.steps if outcome.run else ():
        card = f"{Card.FROG}:{step.card}" if step.slot.function is not None else step.card
        sound = f"{_NOISES.get(step.event, turtle.label + '!'):8}", f"bold {TURTLE_COLOURS[turtle]}"
        yield Text.assemble((f"{card:>4}  ", "dim"), sound, f"{turtle.label} {narrate(layout, step)}.")


def outcome_line(outcome: Outcome) -> Text | None:
    """What the Turtle Mover adds when a turn is over, if anything."""
    name, run = turtle_name(outcome.turn.turtle), outcome.run
    if run is None:
        return Text.assemble(name, " passes.")
    if not outcome.stands:
        cause = "was blocked" if run.ending is Ending.BUG else "did not reach the jewel"
        return Text.assemble(("Bug! ", "bold red"), name, f" {cause}, so everything goes back. Try again.")
    return Text.assemble(name, " is home, and leaves the board with the jewel!") if run.won else None


def hint_line(program: Program | None, mode: Mode, hints_before: int) -> Text:
    """A hint. A program is given away three cards at a time, after its function."""
    if program is None:
        return Text("Hint: pass, and let the others go first.")
    if not mode.whole_trips:
        return Text(f"Hint: play {program.main} ({', '.join(card_name(Card(card)) for card in program.main)}).")
    shown = program.main[: 3 * (hints_before + 1)]
    function = f", with the function {program.function}" if program.function else ""
    if shown == program.main:
        return Text(f"Hint: play {shown}{function}.")
    return Text(f"Hint: {program.cards} cards will do it. Begin with {shown}{function}. Ask again for more.")


def winners_line(game: TableGame) -> Text:
    names = listed([turtle.label for turtle in game.home])
    return Text(f"Everyone wins! Well done, {names}." if len(game.home) > 1 else f"{names} wins!", "bold green")
