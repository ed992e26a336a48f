"""A round as an ID of kind N. IDs are printed in packs, so nothing here may ever change.

The number is a row of digits in mixed bases, the first in the lowest place:

    start, lines, count of patrons, each patron, subroutine
    1 if the options follow: abilities, jammed, the private patron if any, largest, exact division
    for each column, 1 if its four tiles follow, or 0 for the usual ones

Zeros at the end take no room, so a round on the printed tiles is short.
"""

import contextlib
from collections.abc import Callable, Iterator
from typing import TypeVar

from solver import ids
from solver.babbage.rules.grid import Grid
from solver.babbage.rules.round import Ability, Round
from solver.babbage.rules.tiles import Tile, TileKind
from solver.errors import InputError
from solver.messages import Message

KIND = "N"

_Read = TypeVar("_Read")
_Digit = tuple[int, int]  # value and base
_ABILITIES = [Ability(name) for name in "near sigma extra-lines private double both jam echo".split()]  # noqa: SIM905
_RARE_KINDS = [TileKind(sign) for sign in ("*/", "+", "-", "*", "/")]
_COMMON_TILES = [
    None,
    Tile(TileKind.SWAP),
    Tile(TileKind.COPY),
    *(Tile(TileKind.MULTIPLY_DIVIDE, operand) for operand in range(2, 11)),
    *(Tile(kind, operand) for kind in (TileKind.ADD_SUBTRACT, TileKind.BECOME) for operand in range(100)),
]
_RARE = len(_COMMON_TILES)  # a kind and an operand follow
_CODES = {tile: code for code, tile in enumerate(_COMMON_TILES)}
_USUAL = Grid().with_columns({"A": "+-1 +-2 +-5 swap", "B": "+-10 +-20 +-50 */2"}).tiles


def _digits(round: Round) -> Iterator[_Digit]:
    yield from ((round.start, 100), (round.lines - 1, 12), (len(round.patrons), 13))
    yield from ((patron, 100) for patron in round.patrons)
    yield 0 if round.subroutine is None else round.subroutine + 1, 101
    options = list(_option_digits(round))
    has_options = any(value for value, _ in options)
    yield has_options, 2
    yield from options if has_options else ()
    for first in range(0, 20, 4):
        tiles = round.grid.tiles[first : first + 4]
        unusual = tiles != _USUAL[first : first + 4]
        yield unusual, 2
        for tile in tiles if unusual else ():
            yield _CODES.get(tile, _RARE), _RARE + 1
            if tile and tile not in _CODES:
                yield from ((_RARE_KINDS.index(tile.kind), len(_RARE_KINDS)), (tile.operand or 0, 100))


def _option_digits(round: Round) -> Iterator[_Digit]:
    yield from ((ability in round.abilities, 2) for ability in _ABILITIES)
    yield round.jammed, 13
    if round.private_patron is not None:
        yield round.private_patron, 100
    yield from ((99 - round.largest, 99), (round.exact_division, 2))


def pack_round(round: Round, *first: _Digit) -> int:
    """The round's number, with any other digits in the lowest places."""
    number = 0
    for value, base in reversed([*first, *_digits(round)]):
        number = number * base + value
    return number


class DigitReader:
    def __init__(self, number: int) -> None:
        self._number = number

    def digit(self, base: int) -> int:
        self._number, value = divmod(self._number, base)
        return value

    def tile(self) -> Tile | None:
        code = self.digit(_RARE + 1)
        return _COMMON_TILES[code] if code < _RARE else Tile(_RARE_KINDS[self.digit(len(_RARE_KINDS))], self.digit(100))

    def grid(self) -> Grid:
        tiles = list(_USUAL)
        for first in range(0, 20, 4):
            if self.digit(2):
                tiles[first : first + 4] = [self.tile() for _ in range(4)]
        return Grid(tuple(tiles))

    def round(self) -> Round:
        start, lines = self.digit(100), self.digit(12) + 1
        patrons = tuple(self.digit(100) for _ in range(self.digit(13)))
        subroutine = self.digit(101)
        options = self if self.digit(2) else DigitReader(0)
        abilities = frozenset(ability for ability in _ABILITIES if options.digit(2))
        return Round(
            start=start,
            lines=lines,
            patrons=patrons,
            subroutine=subroutine - 1 if subroutine else None,
            abilities=abilities,
            jammed=options.digit(13),
            private_patron=options.digit(100) if Ability.PRIVATE in abilities else None,
            largest=99 - options.digit(99),
            exact_division=bool(options.digit(2)),
            grid=self.grid(),
        )


def decode(text: str, kind: str, read: Callable[[DigitReader], _Read], id_of: Callable[[_Read], str]) -> _Read:
    """What an ID of this kind encodes. Each thing has one ID, so digits that do not spell it again are mistyped."""
    found, number = ids.read(text)
    if found != kind:
        raise InputError(Message(f"round.other_id.{kind}"), text)
    with contextlib.suppress(InputError):
        if id_of(decoded := read(DigitReader(number))) == ids.spell(kind, number):
            return decoded
    raise InputError(Message(f"round.mistyped_id.{kind}"), text)


def round_id(round: Round) -> str:
    """The ID that encodes everything about a round but its name."""
    return ids.spell(KIND, pack_round(round))


def round_from_id(text: str) -> Round:
    """The round that an ID encodes."""
    return decode(text, KIND, DigitReader.round, round_id)
