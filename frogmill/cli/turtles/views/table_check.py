"""Whether everyone at a table can get home, and how."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Column, Table
from rich.text import Text

from frogmill.cli.turtles.views.board import BoardView, box_note_views, title_view
from frogmill.cli.turtles.views.cards import card_key, rules_view
from frogmill.cli.turtles.views.check import limit_words, turtle_name
from solver.turtles.rules.board import Turtle
from solver.turtles.table.check import TableCheck
from solver.turtles.table.facts import FactKind
from solver.turtles.table.game import Mode, Turn

TURN_WORDS = {
    Mode.ONE_CARD: "one card a turn",
    Mode.THREE_CARDS: "three cards a turn",
    Mode.PROGRAM: "a whole program a turn",
    Mode.FROG: "a whole program a turn, with the frog",
}
_NAME_WIDTH = 7
_PASS = "-"


def table_check_view(check: TableCheck) -> Group:
    marked = [fact.cell for fact in check.facts if fact.cell]
    board = BoardView(check.layout, marked=marked, marked_as="take this away")
    facts = [
        Text.assemble(
            ("Careful! ", "bold yellow") if fact.kind is FactKind.STRANDS else "", fact.sentence(check.layout)
        )
        for fact in check.facts
    ]
    notes = [*box_note_views(check.layout), rules_view(check.rules)]
    return Group(title_view(check.layout), board, Text(), _headline(check), *facts, *_schedule_views(check), *notes)


def _headline(check: TableCheck) -> Text:
    turn = TURN_WORDS[check.mode]
    if check.solvable:
        return Text.assemble(("Everyone can get home", "bold green"), f" with {turn}.")
    if check.solvable is None:
        return Text.assemble(("Not known.", "bold yellow"), f" {limit_words(check.limit)}")
    return Text.assemble(("Impossible.", "bold red"), f" Not everyone can get home with {turn}.")


def _schedule_views(check: TableCheck) -> list[RenderableType]:
    if not check.schedule:
        return []
    if not check.mode.whole_trips:
        return [
            Text(),
            Text(f"One way to do it, round by round ({_PASS} is a pass):"),
            _Rounds(check.schedule),
            card_key(),
        ]
    trips = Table.grid(Column(), Column(), Column(overflow="fold"), padding=(0, 1))
    for number, (turtle, program) in enumerate(((turtle, cards) for turtle, cards in check.schedule if cards), 1):
        trips.add_row(f"{number}.", turtle_name(turtle), program.main)
    return [
        Text(),
        Text("One way to do it, in this order, passing until your program is due:"),
        trips,
        Text(),
        card_key(),
    ]


@dataclass(frozen=True)
class _Rounds:
    """A row of turns for each turtle, wrapped to the terminal's width."""

    turns: Sequence[Turn]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        rows: dict[Turtle, list[str]] = {}
        for turtle, program in self.turns:
            rows.setdefault(turtle, []).append(program.main if program else _PASS)
        rounds = max(map(len, rows.values()))
        width = 1 + max(len(str(rounds)), *(len(cards) for row in rows.values() for cards in row))
        across = max((options.max_width - _NAME_WIDTH) // width, 1)
        for first in range(0, rounds, across):
            numbers = range(first + 1, min(first + across, rounds) + 1)
            yield Text(" " * _NAME_WIDTH + "".join(f"{number:<{width}}" for number in numbers).rstrip(), "dim")
            for turtle, row in rows.items():
                if cards := "".join(f"{cards:<{width}}" for cards in row[first : first + across]).rstrip():
                    yield Text.assemble(turtle_name(turtle), " " * (_NAME_WIDTH - len(turtle.label)), cards)
            yield Text()
