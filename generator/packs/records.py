"""From a stored puzzle to one that can be printed: its fields are checked and the referee replays its answer.

The structs below are the fields that format 1 relies on. A record may have others, which are kept and not read.
"""

from dataclasses import replace
from typing import Annotated, Any, Literal

import msgspec

from generator.printing.content import Entry, Gap, NumberEntry, Rivals, Seat, TableEntry, TurtleEntry
from solver import ids
from solver.babbage.notation.ids import round_id
from solver.babbage.notation.missing_tile import MissingTile
from solver.babbage.notation.round_file import round_from_json
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.referee import next_lines
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Tile
from solver.errors import InputError, RefereeError
from solver.turtles.notation.ids import board_id
from solver.turtles.notation.reader import read_board
from solver.turtles.rules.board import Board, Layout
from solver.turtles.rules.program import Program
from solver.turtles.rules.settings import BOOKLET
from solver.turtles.search.solution import Answer
from solver.turtles.table.game import TableGame, Turn

_UNCOUNTED = Rivals(0, complete=False)
_Grade = Annotated[int, msgspec.Meta(ge=1, le=6)] | None
_Text = Annotated[str, msgspec.Meta(max_length=2000)]


class _Puzzle(msgspec.Struct, kw_only=True):
    game: Literal["turtles", "babbage"]
    id: _Text
    grade: _Grade
    set: Annotated[str, msgspec.Meta(pattern=r"\A[A-Z]\Z")] | None = None
    week: Annotated[int, msgspec.Meta(ge=1, le=999)] | None = None

    def place(self, true_id: str) -> dict[str, Any]:
        if ids.read(self.id) != ids.read(true_id):
            raise InputError(f"{self.id} is the ID of another puzzle")
        return {"id": true_id, "grade": self.grade, "set": self.set, "week": self.week}


class _Cards(msgspec.Struct, kw_only=True):
    main: _Text
    function: _Text = ""

    def program(self) -> Program:
        return Program(self.main, self.function)


class _Claim(_Cards, kw_only=True):
    lower_bound: int | None = None  # left out, it claims that the answer is optimal


class _Answer(_Claim, kw_only=True):
    cards: int


class _Board(_Puzzle, kw_only=True):
    board: _Text
    name: str | None = None
    par: int
    plain: _Answer | None
    frog: _Answer | None = None


class _Seat(_Claim, kw_only=True):
    turtle: str
    grade: _Grade
    par: int | None


class _Turn(_Cards, kw_only=True):
    turtle: str


class _Layout(_Puzzle, kw_only=True):
    board: _Text
    name: str | None = None
    seats: list[_Seat]
    mode: str
    schedule: list[_Turn]


class _Line(msgspec.Struct):
    tile: str
    move: str
    result: int
    completes: str | None = None
    sigma: bool = False


class _Missing(msgspec.Struct):
    slot: str
    choices: list[str]
    tile: str


class _Round(_Puzzle, kw_only=True):
    round: dict[str, Any]
    cards: int
    bonus: int
    lines: int
    chain: list[_Line]
    missing: _Missing | None = None


def _replayed(board: Board, cards: _Claim, count: int) -> Answer:
    """The answer, with the lower bound that the record only claims."""
    try:
        answer = Answer.refereed(board, cards.program(), BOOKLET, cards.lower_bound or count)
    except RefereeError:
        raise InputError(f"the program {cards.main} {cards.function}".strip() + " does not reach the jewel") from None
    if answer.cards != count:
        raise InputError(f"its answer has {answer.cards} cards, not {count}")
    return answer


def _named(stored: _Board | _Layout) -> Board | Layout:
    return replace(read_board(stored.board), name=stored.name or "")


def _turtle_entry(stored: _Board) -> TurtleEntry:
    board = _named(stored)
    if not isinstance(board, Board):
        raise InputError("a layout needs its seats")
    place = stored.place(board_id(board))
    printed = stored.plain if stored.plain and stored.plain.cards == stored.par else stored.frog
    if printed is None or printed.cards != stored.par:
        raise InputError(f"it has no answer of {stored.par} cards, which it gives as par")
    answer = _replayed(board, printed, stored.par)
    return TurtleEntry(**place, board=board, answer=answer, rivals=_UNCOUNTED, frog=bool(printed.function))


def _table_entry(stored: _Layout) -> TableEntry:
    layout = _named(stored)
    turtles = {player.turtle.label: player.turtle for player in layout.players} if isinstance(layout, Layout) else {}
    named = {turn.turtle for turn in stored.schedule}
    if not isinstance(layout, Layout) or [seat.turtle for seat in stored.seats] != list(turtles) or named - {*turtles}:
        raise InputError("its seats are not the turtles on its board")
    place = stored.place(board_id(layout))
    seats = (
        Seat(player.turtle, seat.grade, None if seat.par is None else _replayed(layout.alone(player), seat, seat.par))
        for seat, player in zip(stored.seats, layout.players, strict=True)
    )
    schedule = tuple(Turn(turtles[turn.turtle], turn.program() if turn.main else None) for turn in stored.schedule)
    if not TableGame.start(layout, mode=stored.mode, rules=BOOKLET).replay(schedule).over:
        raise InputError("its schedule does not get everyone home")
    return TableEntry(**place, layout=layout, seats=tuple(seats), schedule=schedule)


def _chain(round: Round, stored: _Round) -> Chain:
    chain = Chain(round.start)
    for number, line in enumerate(stored.chain, 1):
        legal = (legal for legal in next_lines(round, chain) if msgspec.convert(legal.to_json(), _Line) == line)
        if (found := next(legal, None)) is None:
            raise InputError(f"line {number} of its chain is against the rules")
        chain = chain.then(found)
    if not chain.cards or (chain.cards, chain.bonus, len(chain.lines)) != (stored.cards, stored.bonus, stored.lines):
        raise InputError("its chain does not have the cards, bonus and lines that it claims")
    return chain


def _number_entry(stored: _Round) -> NumberEntry:
    round = round_from_json(stored.round)
    if stored.missing is None:
        return NumberEntry(**stored.place(round_id(round)), round=round, chain=_chain(round, stored), rivals=_UNCOUNTED)
    puzzle = MissingTile(round, stored.missing.slot, tuple(map(Tile.parse, stored.missing.choices)))
    gap = Gap(puzzle.slot, puzzle.choices, Tile.parse(stored.missing.tile))
    place, chain = stored.place(puzzle.id), _chain(puzzle.filled(gap.tile), stored)
    if gap.tile not in gap.choices or chain.cards < len(round.cards) or all(x.tile != gap.slot for x in chain.lines):
        raise InputError(f"its chain does not complete every card with one of the choices in {gap.slot}")
    return NumberEntry(**place, round=round, chain=chain, rivals=_UNCOUNTED, gap=gap)


def entry_from(record: dict[str, Any]) -> Entry:
    """Raises `InputError` or `msgspec.ValidationError` for a record that is not as frogmill wrote it."""
    if record.get("game") == "babbage":
        return _number_entry(msgspec.convert(record, _Round))
    if "seats" in record:
        return _table_entry(msgspec.convert(record, _Layout))
    msgspec.convert(record, _Puzzle)
    return _turtle_entry(msgspec.convert(record, _Board))
