"""Everything that chance decides in a game: the players' subroutines, and each round's column and patrons."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from solver.babbage.rules.grid import COLUMNS, ROWS, Grid
from solver.babbage.rules.numbers import check_number, in_field
from solver.babbage.rules.round import DEFAULT_BOX, EXTRA_LINES, MAX_LINES, ROUNDS, Ability, Box
from solver.babbage.rules.tiles import Tile
from solver.errors import InputError, LimitError
from solver.messages import Message, joined
from solver.text import fold

HAND = 6
MAX_PLAYERS = 4
MAX_NAME = 30
PATRONS_DEALT = {1: 5, 2: 5, 3: 6, 4: 7}  # by the number of players; a solo game may have any count up to the most
INFLUENCES = ("art", "industry", "nature", "politics", "science")

# A game file gives these words a meaning of their own.
VERBS = ("picks", "activates", "draws", "writes", "debugs")
LINE_WORDS = ("swap", "copy", "tens", "ones", "x", "and", "subroutine", "patron", "nothing", *Ability)
_NAME = re.compile(r"\w[\w .'’-]*")


class Computer(StrEnum):
    """A kind of computer player."""

    GENTLE = "gentle"
    BEST_CHAIN = "best-chain"
    PLANNER = "planner"

    @classmethod
    def parse(cls, text: str) -> "Computer":
        try:
            return cls(name_key(text).replace(" ", "-"))
        except ValueError:
            raise InputError(Message("game.deal.no_computer", text=repr(text[:40]), kinds=joined(cls))) from None


def name_key(name: str) -> str:
    """What two spellings of one name share."""
    return " ".join(fold(name).casefold().replace("’", "'").split())


@dataclass(frozen=True)
class Patron:
    number: int
    influences: tuple[str, str]

    def __post_init__(self) -> None:
        check_number("patron", self.number)
        if len(self.influences) != 2 or len(set(self.influences)) != 2:
            raise InputError(Message("game.deal.two_influences", patron=f"{self.number:02}"))

    def __str__(self) -> str:
        return f"{self.number:02} {'/'.join(self.influences)}"

    def to_json(self) -> dict[str, Any]:
        return {"number": self.number, "influences": list(self.influences)}


@dataclass(frozen=True)
class Subroutine:
    number: int
    ability: Ability

    def __post_init__(self) -> None:
        check_number("subroutine", self.number)
        object.__setattr__(self, "ability", Ability.parse(self.ability))

    def __str__(self) -> str:
        return f"{self.number:02} {self.ability}"


@dataclass(frozen=True)
class Player:
    """A seat at the table. `subroutines` may leave out cards that are never picked; `computer` is None for a person."""

    name: str
    subroutines: tuple[Subroutine, ...]
    computer: Computer | None = None

    def __post_init__(self) -> None:
        if len(self.name) > MAX_NAME or not _NAME.fullmatch(self.name) or self.name != " ".join(self.name.split()):
            raise InputError(Message("game.deal.bad_name", text=repr(self.name[:40]), most=MAX_NAME))
        if set(re.findall(r"\w+", name_key(self.name))).intersection(VERBS):
            raise InputError(Message("game.deal.reserved_name", text=repr(self.name)))
        object.__setattr__(self, "computer", Computer.parse(self.computer) if self.computer else None)
        if not 1 <= len(self.subroutines) <= HAND:
            raise InputError(Message("game.deal.hand", player=self.name, n=len(self.subroutines), most=HAND))
        for faces in ([f"{c.number:02}" for c in self.subroutines], [str(c.ability) for c in self.subroutines]):
            if repeated := [face for face in faces if faces.count(face) > 1]:
                raise InputError(Message("game.deal.same_subroutine", player=self.name, face=repeated[0]))


@dataclass(frozen=True)
class DealtRound:
    """`column` is the round's new tiles, and empty in round 1. `spares` are drawn, in order, for `private`."""

    patrons: tuple[Patron, ...]
    column: tuple[Tile, ...] = ()
    spares: tuple[Patron, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Deal:
    """A set-up, with as many `rounds` as are known. Computer players draw their lots from `seed`.

    `timer` is whether `babbage play` keeps the one-minute timer.
    """

    players: tuple[Player, ...]
    rounds: tuple[DealtRound, ...] = ()
    box: Box = DEFAULT_BOX
    influences: tuple[str, ...] = INFLUENCES
    seed: int | None = None
    timer: bool = False

    def __post_init__(self) -> None:
        if not 1 <= len(self.players) <= MAX_PLAYERS:
            raise InputError(Message("game.deal.players", most=MAX_PLAYERS, n=len(self.players)))
        if len({name_key(player.name) for player in self.players}) < len(self.players):
            raise InputError(Message("game.deal.same_name"))
        if len(self.rounds) > ROUNDS:
            raise InputError(Message("game.deal.rounds", n=ROUNDS))
        if (most := max(self.box.lines_by_round)) + EXTRA_LINES > MAX_LINES:
            raise LimitError(in_field("lines", Message("round.too_many_lines", n=most, most=MAX_LINES)))
        if not len(set(self.influences)) == len(self.influences) == len(INFLUENCES):
            raise InputError(in_field("influences", Message("game.deal.influences", n=len(INFLUENCES))))
        for name in self.influences:
            if not name.isalpha() or name != name_key(name) or name in LINE_WORDS or len(name) > MAX_NAME:
                raise InputError(in_field("influences", Message("game.deal.bad_influence", text=repr(name[:40]))))
        for number, dealt in enumerate(self.rounds, 1):
            if fault := self._fault_in(number, dealt):
                raise InputError(Message("game.in_round", round=number, cause=fault))

    def _fault_in(self, number: int, dealt: DealtRound) -> Message | None:
        players, count = len(self.players), len(dealt.patrons)
        if players == 1 and not 1 <= count <= PATRONS_DEALT[MAX_PLAYERS]:
            return Message("game.deal.solo_patrons", most=PATRONS_DEALT[MAX_PLAYERS], n=count)
        if players > 1 and count != PATRONS_DEALT[players]:
            return Message("game.deal.patrons", players=players, wanted=PATRONS_DEALT[players], n=count)
        if number == 1 and dealt.column:
            return Message("game.deal.early_column")
        if number > 1 and len(dealt.column) != ROWS:
            return Message("game.deal.short_column", column=COLUMNS[number], rows=ROWS, n=len(dealt.column))
        strangers = [p for p in (*dealt.patrons, *dealt.spares) if not set(p.influences) <= set(self.influences)]
        return Message("game.deal.other_influence", patron=strangers[0]) if strangers else None

    def grid(self, round: int) -> Grid:
        """The tiles on the table once that round, counted from 1, has been dealt."""
        return self.box.grid.with_columns({COLUMNS[i]: dealt.column for i, dealt in enumerate(self.rounds[1:round], 2)})

    def lines(self, round: int) -> int:
        """The lines on a sheet in that round, before any ability."""
        return self.box.lines_by_round[round - 1]

    def seat(self, name: str) -> int:
        """Where the player with this name, in any letter case, comes in `players`."""
        keys = [name_key(player.name) for player in self.players]
        if name_key(name) not in keys:
            names = joined(player.name for player in self.players)
            raise InputError(Message("game.deal.not_playing", text=repr(name[:40]), players=names))
        return keys.index(name_key(name))

    def against(self, *computers: Computer | str) -> "Deal":
        """The same deal with these computer players in the last seats, and people in the others."""
        if len(computers) > len(self.players):
            raise InputError(Message("game.deal.too_many_computers", n=len(computers), seats=len(self.players)))
        kinds = [None] * (len(self.players) - len(computers)) + [Computer.parse(kind) for kind in computers]
        return replace(self, players=tuple(replace(p, computer=k) for p, k in zip(self.players, kinds, strict=True)))

    def alone(self, name: str) -> "Deal":
        """The same cards and tiles as a solo game for one of the players."""
        return replace(self, players=(self.players[self.seat(name)],))

    def to_json(self) -> dict[str, Any]:
        players = [
            {
                "name": player.name,
                "computer": player.computer and str(player.computer),
                "subroutines": [{"number": card.number, "ability": card.ability.value} for card in player.subroutines],
            }
            for player in self.players
        ]
        rounds = [
            {
                "column": [str(tile) for tile in dealt.column],
                "patrons": [patron.to_json() for patron in dealt.patrons],
                "spares": [patron.to_json() for patron in dealt.spares],
            }
            for dealt in self.rounds
        ]
        record = {"seed": self.seed, **self.box.to_json(), "influences": list(self.influences)}
        return record | {"players": players, "rounds": rounds}
