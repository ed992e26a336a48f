"""A board in the terminal. Shapes carry the meaning, so it reads without colour too."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from frogmill.cli.common.console import words
from solver.turtles.notation.ids import board_id
from solver.turtles.notation.phrases import box_note, tile_name
from solver.turtles.rules.board import ARROWS, JEWEL, Board, Cell, Heading, Layout, Tile, Turtle

TURTLE_COLOURS = {Turtle.DOT: "#7b2cbf", Turtle.PI: "#d9480f", Turtle.BEEP: "#1864ab", Turtle.PANGLE: "#2b8a3e"}
_LONE_TURTLE = "#087f5b"
_ROUTE = "#c2255c"
_GROUND = ("#fffdf5", "#e9edd3")
_SHADED = ("#c3f0ca", "#a9e4b4")
_PIECES = dict(zip(ARROWS + JEWEL, "▲▶▼◀◆", strict=True))
_IN_KEY = (Tile.STONE, Tile.ICE, Tile.CRATE, Tile.PUDDLE)
_TILES = {  # three characters, their colour, and the background if it is not the ground's
    Tile.EMPTY: (" · ", "#8a9478", None),
    Tile.STONE: ("▐█▌", "#495057", None),
    Tile.ICE: (" I ", "bold #0b4f79", "#9ad8ff"),
    Tile.CRATE: (" C ", "bold #4a2800", "#e0a458"),
    Tile.PUDDLE: (" ~ ", "#1c7ed6", None),
}
_ROUTE_PIECES = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"  # indexed by the sides that the route touches, with a bit for each heading
_CELL_WIDTH = 3
_KEY_WIDTH = 28


@dataclass(frozen=True)
class BoardView:
    """A board or layout with its coordinates and a key.

    `route` is drawn as a line, `shaded` cells are ones that the turtle can reach, and `marked` ones get brackets.
    `route_as` and `marked_as` are their words in the key.
    """

    board: Board | Layout
    route: Sequence[Cell] = ()
    shaded: Collection[Cell] = ()
    marked: Collection[Cell] = ()
    route_as: str = "route"
    marked_as: str = "marked"
    key: bool = True

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        grid = Text("\n", no_wrap=True, overflow="crop").join(self._grid_lines())
        key = list(self._key_lines()) if self.key else []
        if options.max_width < _CELL_WIDTH * self.board.width + _KEY_WIDTH + 8:
            yield Group(grid, *key)
        else:
            beside = Table.grid(padding=(0, 3))
            beside.add_row(grid, Group(Text(), *key))
            yield beside

    def _grid_lines(self) -> Iterator[Text]:
        board, sides = self.board, self._route_sides()
        yield Text("  ┌" + "─" * _CELL_WIDTH * board.width + "┐", "dim")
        for row, symbols in enumerate(board.symbols()):
            cells = [self._cell((row, column), symbol, sides[row, column]) for column, symbol in enumerate(symbols)]
            yield Text.assemble((f"{board.height - row} │", "dim"), *cells, ("│", "dim"))
        yield Text("  └" + "─" * _CELL_WIDTH * board.width + "┘", "dim")
        yield Text("   " + "".join(f" {board.cell_name((0, column))[0]} " for column in range(board.width)), "dim")

    def _route_sides(self) -> defaultdict[Cell, int]:
        sides: defaultdict[Cell, int] = defaultdict(int)
        for here, there in pairwise(self.route):
            for heading in Heading:
                if heading.next_to(here) == there:
                    sides[here] |= 1 << heading
                    sides[there] |= 1 << heading.turned(2)
        return sides

    def _cell(self, cell: Cell, symbol: str, sides: int) -> Text:
        ground = (_SHADED if cell in self.shaded else _GROUND)[sum(cell) % 2]
        characters, colour, background = _look(symbol)
        left, middle, right = ((character, colour) for character in characters)
        if symbol == Tile.EMPTY and sides:
            middle = _ROUTE_PIECES[sides], _ROUTE
        elif symbol == Tile.EMPTY and cell in self.shaded:
            middle = "o", _LONE_TURTLE
        if sides >> Heading.LEFT & 1 and left[0] == " ":
            left = "━", _ROUTE
        if sides >> Heading.RIGHT & 1:
            right = "━", _ROUTE
        if cell in self.marked:
            left, right = left if left[0].isdigit() else ("[", "bold #e03131"), ("]", "bold #e03131")
        return Text.assemble(left, middle, right, style=f"on {background or ground}")

    def _key_lines(self) -> Iterator[Text]:
        board = self.board
        if isinstance(board, Layout):
            for turtle, start, _ in board.players:
                symbols = (f"{turtle:d}{ARROWS[start.heading]}", f"{turtle:d}{JEWEL}")
                yield _key_line(f"{turtle.label} and jewel", *map(_look, symbols))
        else:
            yield _key_line("turtle", _look(ARROWS[board.start.heading]))
            yield _key_line("jewel", _look(JEWEL))
        yield from (_key_line(tile_name(tile), _TILES[tile]) for tile in _IN_KEY if board.cells_of(tile))
        if len(self.route) > 1:
            yield _key_line(self.route_as, ("━━━", _ROUTE, None))
        if self.shaded:
            yield _key_line("the turtle can get here", (" o ", _LONE_TURTLE, _SHADED[0]))
        if self.marked:
            yield _key_line(self.marked_as, ("[ ]", "bold #e03131", None))


def goal(board: Board) -> str:
    return "collect every jewel" if board.more_jewels else "reach its jewel"


def _look(symbol: str) -> tuple[str, str, str | None]:
    if symbol[-1] not in _PIECES:
        return _TILES[Tile(symbol)]
    number = symbol[:-1]
    colour = TURTLE_COLOURS[Turtle(int(number))] if number else _LONE_TURTLE
    characters = f"{number:1}{_PIECES[symbol[-1]]} "
    return (characters, f"bold {colour}", "#ffe066") if symbol[-1] == JEWEL else (characters, "bold #ffffff", colour)


def _key_line(meaning: str, *looks: tuple[str, str, str | None]) -> Text:
    samples = [(characters, f"{colour} on {background or _GROUND[0]}") for characters, colour, background in looks]
    return Text.assemble(*samples, " ", (meaning, "dim"))


def title_view(board: Board | Layout) -> Text:
    """The board's name, if it has one, and its ID."""
    return Text("  ").join([*([words(board.name, "bold")] if board.name else []), Text(board_id(board), "dim")])


def box_note_views(board: Board | Layout) -> list[RenderableType]:
    """The note on tiles that the box lacks, or nothing."""
    return [Text(note, "yellow")] if (note := box_note(board)) else []
