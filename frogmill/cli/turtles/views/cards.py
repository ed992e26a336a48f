"""Programs as rows of code cards, and the rules that they were played under."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.text import Text

from solver.turtles.notation.phrases import card_name
from solver.turtles.rules.program import Card, Program, Slot
from solver.turtles.rules.settings import Bump, Laser, Rules

CARD_COLOURS = {
    Card.FORWARD: "#339af0",
    Card.LEFT: "#e0a800",
    Card.RIGHT: "#b168e8",
    Card.LASER: "#f03e3e",
    Card.FROG: "#37b24d",
}
_FACES = {Card.FORWARD: "F ↑", Card.LEFT: "L ←", Card.RIGHT: "R →", Card.LASER: "Z *", Card.FROG: "X ƒ"}
_CARD_WIDTH = 5


@dataclass(frozen=True)
class CardRow:
    """Numbered cards that wrap to the terminal's width. The one at index `marked` has a double edge."""

    cards: str
    marked: int | None = None

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        drawn = [_card(Card(letter), index + 1, index == self.marked) for index, letter in enumerate(self.cards)]
        across = max(options.max_width // _CARD_WIDTH, 1)
        for first in range(0, len(drawn), across):
            yield from (Text().join(line) for line in zip(*drawn[first : first + across], strict=True))


def _card(card: Card, number: int, marked: bool) -> list[Text]:
    top, side, bottom = ("╔═══╗", "║", f"╚{number:═^3}╝") if marked else ("╭───╮", "│", f"╰{number % 1000:─^3}╯")
    colour = CARD_COLOURS[card]
    edge = "bold red" if marked else colour
    face = (_FACES[card], f"bold #000000 on {colour}")
    return [Text(top, edge), Text.assemble((side, edge), face, (side, edge)), Text(bottom, edge)]


def program_view(program: Program, marked: Slot | None = None) -> Group:
    """Both rows as cards, each with its letters for copying."""
    main = CardRow(program.main, marked.main if marked else None)
    if not program.function:
        return Group(Text(program.main, "dim"), main)
    function = CardRow(program.function, marked.function if marked else None)
    return Group(Text(f"Main row {program.main}", "dim"), main, Text(f"Function {program.function}", "dim"), function)


def card_key() -> Text:
    return Text("Cards: " + ", ".join(f"{card} {card_name(card)}" for card in Card) + ".", "dim")


def rules_view(rules: Rules) -> Text:
    laser = "melts the first ice in line" if rules.laser is Laser.BEAM else "melts only the next cell"
    bump = "the turtle stays put" if rules.bump is Bump.STAY else "the program fails"
    deck = rules.to_json()["deck"]
    return Text(f"Rules: laser {rules.laser} ({laser}), bump {rules.bump} ({bump}), deck {deck}.", "dim")
