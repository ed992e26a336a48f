"""Find the one tile on offer that fills the gap in the grid, so that a chain completes every card."""

from typing import Any, Self

import msgspec

from generator.babbage.proof import Evidence
from generator.kinds.base import Hints, Options, Record, Row
from generator.kinds.chain import StoredChain, WriteChain
from generator.printing.style import Data
from solver.babbage.coaching.answers import mark_tile
from solver.babbage.notation.missing_tile import MissingTile
from solver.babbage.notation.round_file import round_from_json
from solver.babbage.rules.tiles import Tile
from solver.errors import InputError
from solver.limits import Deadline
from solver.marks import Mark
from solver.messages import Message

_BLANK: Data = {"blank": True, "signs": [], "number": "?"}


class _Missing(msgspec.Struct):
    slot: str
    choices: list[str]
    tile: str


class _Stored(StoredChain):
    missing: _Missing


class FindTile(WriteChain):
    letter = "Q"
    adopts = (MissingTile,)
    scored = False

    @classmethod
    def takes(cls, options: Options, place: int) -> bool:
        return options.missing_tiles == "all" or (options.missing_tiles == "some" and place % 2 == 1)

    @classmethod
    def generate(cls, options: Options, grade: int, count: int, **run: Any) -> list[Self]:
        return super().generate(options, grade, count, missing_tile=True, **run)

    def load(self, record: Record) -> None:
        stored = msgspec.convert(record, _Stored)
        self.round, self.tile = round_from_json(stored.round), Tile.parse(stored.missing.tile)
        self.gap = MissingTile(self.round, stored.missing.slot, tuple(map(Tile.parse, stored.missing.choices)))
        self.confirm_id(self.gap.id)
        self.name, self.chain = self.round.name or "", stored.replayed(self.gap.filled(self.tile))
        if self.tile not in self.gap.choices or self.chain.cards < len(self.round.cards):
            raise InputError(Message("pack.record.wrong_tile", slot=self.gap.slot))
        if all(line.tile != self.gap.slot for line in self.chain.lines):
            raise InputError(Message("pack.record.unused_tile"))

    def _works(self, tile: Tile, deadline: Deadline) -> bool:
        from solver.babbage.search.outcomes import best_chain

        return tile == self.tile or best_chain(self.gap.filled(tile), deadline=deadline).cards == self.chain.cards

    def prove(self, deadline: Deadline) -> bool:
        for tile in self.gap.choices:
            if tile != self.tile and self._works(tile, deadline):
                raise InputError(Message("pack.record.other_tile", tile=str(tile)))
        self.grade = Evidence(self.gap.filled(self.tile), deadline).grade
        return True

    def judge(self, text: str, deadline: Deadline) -> Mark:
        return mark_tile(self.gap, text, lambda tile: self._works(tile, deadline))

    def what_to_type(self) -> Message:
        return Message("mark.type.babbage.tile", slot=self.gap.slot)

    def tiles(self) -> list[Tile]:
        return [*super().tiles(), *self.gap.choices]

    def ideas(self) -> list[str]:
        return [*super().ideas(), "missing"]

    def is_small(self) -> bool:
        return False  # the choices need room

    def faces(self) -> dict[str, Data]:
        return super().faces() | {self.gap.slot: _BLANK}

    def question(self) -> Data:
        choices = [self.face(tile) for tile in self.gap.choices]
        return super().question() | {"choices": choices, "goal": self.say("paper.numbers.goal_missing")}

    def hints(self) -> Hints:
        index = [line.tile for line in self.chain.lines].index(self.gap.slot)
        results = [f"{number:02}" for number in (self.chain.start, *(line.result for line in self.chain.lines))]
        stronger = self.say("paper.hints.missing_move", before=results[index], after=results[index + 1])
        return Hints(self.say("paper.hints.missing_line", n=index + 1), stronger)

    def _label(self) -> str:
        return self.say("paper.numbers.missing_tile", slot=self.gap.slot)

    def key(self) -> Data:
        tile = {"tile": self.face(self.tile), "tile_label": self._label()}
        return super().key() | tile | {"notes": [self.say("paper.answers.only_tile")]}

    def summary(self) -> list[Row]:
        return [Row(self.grade, f"{self._label()} {self.face(self.tile).get('word', self.tile.label)}")]
