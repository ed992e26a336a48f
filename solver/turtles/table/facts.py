"""What can be said about a table. Each fact is proved by asking the search about a variation of the table."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from solver.messages import Message, listed
from solver.turtles.geometry.bitboards import bit
from solver.turtles.notation.phrases import tile_name, turtle_name
from solver.turtles.rules.board import Cell, Terrain, Turtle
from solver.turtles.rules.program import Program
from solver.turtles.table.game import TableGame
from solver.turtles.table.model import Model
from solver.turtles.table.planning import SIDE_STEPS, Stranding
from solver.turtles.table.search import Decider

_STEPS_A_TILE = 256


class FactKind(StrEnum):
    WAIT = "wait"
    MAKE_WAY = "make-way"
    HELP = "help"
    STRANDS = "strands"
    WALLED_IN = "walled-in"
    STUCK = "stuck"
    JAM = "jam"
    CONFLICT = "conflict"
    OTHER_MODE = "other-mode"
    REMOVE = "remove"


@dataclass(frozen=True)
class Fact:
    """Something true of `turtles`. Empty `others` stands for some other turtle, with no single one to name."""

    kind: FactKind
    turtles: tuple[Turtle, ...] = ()
    others: tuple[Turtle, ...] = ()
    cell: Cell | None = None
    program: Program | None = None

    def sentence(self, layout: Terrain) -> str:
        return Message(
            f"fact.{self.kind}",
            turtles=listed(map(turtle_name, self.turtles)),
            others=listed(map(turtle_name, self.others)) or Message("fact.another"),
            n=len(self.turtles) - 1,  # one other makes "both"
            program=self.program and self.program.main,
            tile=self.cell and tile_name(layout.tile(self.cell)),
            cell=self.cell and layout.cell_name(self.cell),
        )

    def to_json(self, layout: Terrain) -> dict[str, Any]:
        return {
            "kind": self.kind.value,
            "turtles": [turtle.label for turtle in self.turtles],
            "others": [turtle.label for turtle in self.others],
            "cell": self.cell and list(self.cell),
            "cell_name": self.cell and layout.cell_name(self.cell),
            "tile": self.cell and layout.tile(self.cell).name.lower(),
            "program": self.program and self.program.main,
            "text": self.sentence(layout),
        }


class Reasons:
    """A question that takes more than a few steps goes unanswered, and its fact is left out."""

    def __init__(self, game: TableGame, decider: Decider) -> None:
        self._game, self._decider = game, decider
        self._model = Model.of(game)
        self._seats = game.position.seats

    def why_not(self) -> list[Fact]:
        """Why not everyone can get home, and what would mend it."""
        facts = [*self._walled_in()] or [*self._jam()] or [*self._stuck()] or [self._conflict()]
        if not self._model.parking and self._holds(replace(self._model, parking=True)):
            facts.append(Fact(FactKind.OTHER_MODE))
        return [*facts, *itertools.islice(self._removals(), 1)]

    def who_waits(self, strandings: list[Stranding]) -> list[Fact]:
        """Who has to wait for whom, and whose shortest route is a trap for the others."""
        spoilers = {stranding.seat for stranding in strandings}
        waits = (self._wait(seat, seat in spoilers) for seat in self._seats)
        return [*_paired(list(filter(None, waits))), *map(self._stranded, strandings)]

    def _holds(self, model: Model, steps: int = SIDE_STEPS) -> bool:
        return self._decider.decide(model, steps).solvable is True

    def _fails(self, model: Model) -> bool:
        return self._decider.decide(model, SIDE_STEPS).solvable is False

    def _turtles(self, seats: Iterable[int]) -> tuple[Turtle, ...]:
        return tuple(self._game.layout.players[seat].turtle for seat in sorted(seats))

    def _alone(self, seat: int) -> Model:
        return self._model.without(self._model.seats - {seat})

    def _walled_in(self) -> Iterator[Fact]:
        for seat in self._seats:
            if self._fails(replace(self._alone(seat), crates=0)):
                yield Fact(FactKind.WALLED_IN, self._turtles([seat]))

    def _jam(self) -> Iterator[Fact]:
        """The turtles are to blame if they fail with no crates at all, or if they would succeed as ghosts."""
        model = replace(self._model, crates=0)
        if not self._fails(model):
            model = self._model
            if not (model.parking and self._holds(replace(model, ghosts=model.seats))):
                return
        for seat in reversed(self._seats):
            if len(model.seats - model.ghosts) > 2 and self._fails(
                fewer := replace(model, ghosts=model.ghosts | {seat})
            ):
                model = fewer
        yield Fact(FactKind.JAM, self._turtles(model.seats - model.ghosts))

    def _stuck(self) -> Iterator[Fact]:
        for seat in self._seats:
            if len(self._seats) == 1 or self._fails(replace(self._model, goal=frozenset({seat}))):
                yield Fact(FactKind.STUCK, self._turtles([seat]))

    def _conflict(self) -> Fact:
        groups = (group for size in range(2, len(self._seats)) for group in itertools.combinations(self._seats, size))
        failing = (group for group in groups if self._fails(replace(self._model, goal=frozenset(group))))
        return Fact(FactKind.CONFLICT, self._turtles(next(failing, self._seats)))

    def _removals(self) -> Iterator[Fact]:
        model, position = self._model, self._game.position
        for cell in (*sorted(position.crates), *sorted(self._game.layout.stone), *sorted(position.ice)):
            gone = bit(cell)
            cleared = replace(model, floor=model.floor | gone, crates=model.crates & ~gone, ice=model.ice & ~gone)
            if self._holds(cleared, _STEPS_A_TILE):
                yield Fact(FactKind.REMOVE, cell=cell)

    def _wait(self, seat: int, spoils: bool) -> Fact | None:
        """A turtle waits for those that must move before it gets home, for its own sake or for everyone's."""
        model, rest = replace(self._model, goal=frozenset({seat})), self._model.seats - {seat}
        if self._fails(model.with_still(rest)):
            needed = [other for other in rest if self._fails(model.with_still(frozenset({other})))]
            kind = FactKind.HELP if self._fails(self._alone(seat)) else FactKind.WAIT
            return Fact(kind, self._turtles([seat]), self._turtles(needed))
        if spoils and (first := [other for other in rest if self._fails(replace(self._model, order=(seat, other)))]):
            return Fact(FactKind.WAIT, self._turtles([seat]), self._turtles(first))
        return None

    def _stranded(self, stranding: Stranding) -> Fact:
        after = Model.of(replace(self._game, position=stranding.after))
        lost = [seat for seat in after.seats if self._fails(replace(after, goal=frozenset({seat})))]
        return Fact(FactKind.STRANDS, self._turtles([stranding.seat]), self._turtles(lost), program=stranding.route)


def _paired(waits: list[Fact]) -> Iterator[Fact]:
    """Two turtles that wait only for each other become one fact, which would otherwise read as a deadlock."""
    for wait in waits:
        if wait.kind is not FactKind.WAIT or Fact(FactKind.WAIT, wait.others, wait.turtles) not in waits:
            yield wait
        elif wait.turtles < wait.others:
            yield Fact(FactKind.MAKE_WAY, wait.turtles + wait.others)
