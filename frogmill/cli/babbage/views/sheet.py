"""The parts of a Lovelace & Babbage round in the terminal: the grid, the cards and the player's sheet."""

import textwrap
from collections.abc import Iterable
from typing import Any

import rich.box
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.measure import Measurement
from rich.table import Column, Table
from rich.text import Text

from frogmill.babbage.loading import SavedBox
from frogmill.cli.common.console import words
from frogmill.cli.common.output import counted
from solver.babbage.notation.ids import round_id
from solver.babbage.notation.missing_tile import MissingTile
from solver.babbage.rules.chain import DEFAULT_WEIGHT, Chain, Line, Weights
from solver.babbage.rules.grid import BONUS, ROWS, Grid
from solver.babbage.rules.numbers import LARGEST
from solver.babbage.rules.round import Ability, Box, Round
from solver.messages import listed

_ROOMY = 60  # columns


class _FittingTable(Table):
    """In a narrow terminal the padding goes, and words are folded, never cut short."""

    def __init__(self, *headings: str, **style: Any) -> None:
        super().__init__(*(Column(heading, overflow="fold") for heading in headings), **style)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if options.max_width < _ROOMY:
            self.padding = 0
        return super().__rich_console__(console, options)


def numbers_text(numbers: Iterable[int]) -> str:
    return " ".join(f"{number:02}" for number in numbers)


def plain_table(*headings: str) -> Table:
    return _FittingTable(*headings, box=rich.box.SIMPLE_HEAD, show_edge=False, header_style="bold")


def grid_table(grid: Grid, missing: str | None = None) -> RenderableType:
    """The tiles, with a question mark in the slot that is `missing`."""
    faces = {slot: tile.label for slot, tile in grid.items()} | ({missing: "?"} if missing else {})
    if not faces:
        return Text("The grid has no tiles.")
    columns = sorted({slot[0] for slot in faces})
    headings = (f"{name} (bonus {BONUS[name]})" if BONUS[name] else name for name in columns)
    table = _FittingTable("", *headings, box=rich.box.ROUNDED, border_style="dim")
    for row in range(ROWS):
        table.add_row(Text(str(row + 1), "bold"), *(faces.get(f"{name}{row + 1}", "") for name in columns))
    return table


def round_view(question: Round | MissingTile, title: str | None = None) -> RenderableType:
    """Everything that an answer assumes."""
    round, missing = (question, None) if isinstance(question, Round) else (question.round, question)
    facts = {
        "Start": f"{round.start:02}",
        "Lines": f"{round.allowed_lines}"
        + (f" ({round.lines} on the sheet)" if round.lines != round.allowed_lines else ""),
        "Patrons": numbers_text(round.patrons),
        "Subroutine": "" if round.subroutine is None else f"{round.subroutine:02}",
        "Private patron": "" if round.private_patron is None else f"{round.private_patron:02}, twice",
        "Abilities": ", ".join(ability for ability in Ability if ability in round.abilities),
        "Jammed": f"{counted(round.jammed, 'line')} lost" if round.jammed else "",
        "Largest number": f"{round.largest:02}" if round.largest < LARGEST else "",
        "Division": "exact only" if round.exact_division else "",
        "ID": missing.id if missing else round_id(round),
    }
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim")
    table.add_column(overflow="fold")
    for name, fact in facts.items():
        if fact:
            table.add_row(name, fact)
    heading = round.name or title
    grid = grid_table(round.grid, missing.slot if missing else None)
    return Group(*([words(heading, "bold")] if heading else []), table, grid)


def lines_sentence(box: Box) -> str:
    if box.later_lines:
        return f"The four rounds have {listed(map(str, box.lines_by_round))} lines."
    return f"A round has {counted(box.lines, 'line')}."


def box_view(saved: SavedBox) -> RenderableType:
    box, path = saved
    place = f"Your box, saved in {path}" if path.is_file() else "No box is saved, so frogmill assumes this one."
    return Group(words(place, "bold"), lines_sentence(box), grid_table(box.grid))


def as_written(line: Line) -> str:
    """The line as it goes on the sheet."""
    sign = line.move.label.rstrip("0123456789").partition(" ")[0]
    return f"{line.tile} {sign}{'Σ' * line.sigma} {line.result:02}"


def working(number: int, line: Line) -> str:
    return f"{number:02} {line.move.label}{' twice' * line.sigma}"


def completion(line: Line) -> Text:
    return Text(f"{line.completes}{', by near' * line.near}" if line.completes else "", "green")


def sheet(round: Round, chain: Chain, weights: Weights | None = None) -> RenderableType:
    table = plain_table("Line", "Write", "Working", "Completes", "Bonus", *(["Points"] if weights is not None else []))
    table.add_row("0", f"{round.start:02}", "start", style="dim")
    number = round.start
    for index, line in enumerate(chain.lines, 1):
        cells: list[RenderableType] = [
            str(index),
            Text(as_written(line), "bold"),
            working(number, line),
            completion(line),
        ]
        cells.append(f"+{line.bonus}" if line.bonus else "")
        if weights is not None and line.completes:
            cells.append(str(weights.get(line.completes, DEFAULT_WEIGHT) + line.bonus))
        table.add_row(*cells)
        number = line.result
    return table


def score(chain: Chain, weights: Weights | None = None) -> str:
    parts = [counted(chain.cards, "card"), counted(chain.bonus, "bonus point"), counted(len(chain.lines), "line")]
    return ", ".join(parts) if weights is None else f"{counted(chain.points(weights), 'point')} ({', '.join(parts)})"


class ChainText:
    """Lines in a row that wraps only between them."""

    def __init__(self, lines: Iterable[Line], lead: str = "", empty: str = "no lines") -> None:
        self._text = ", ".join(as_written(line).replace(" ", "_") for line in lines) or empty
        self._lead = lead

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        indent = " " * len(self._lead)
        for row in textwrap.wrap(self._text, options.max_width, initial_indent=self._lead, subsequent_indent=indent):
            yield Text(row.replace("_", " "))

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(console, options, Text(self._lead + self._text))
