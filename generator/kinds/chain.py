"""Write the chain of sums that makes the numbers on the cards."""

import itertools
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Self

import msgspec

from generator.babbage.grades import GRADES, grade_numbered
from generator.babbage.grading import grade_round
from generator.babbage.proof import Evidence
from generator.babbage.rounds import generate
from generator.babbage.skills import skill_named
from generator.kinds import engine
from generator.kinds.base import Hints, Kind, Options, Record, Row
from generator.kinds.rivals import FEW_RIVALS, UNCOUNTED, Rivals
from generator.kinds.teaching import Pitfall, WarmUp
from generator.printing.style import Data
from solver.babbage.coaching.answers import mark_chain
from solver.babbage.coaching.wording import round_rules
from solver.babbage.notation.ids import round_id
from solver.babbage.notation.round_file import round_from_json
from solver.babbage.rules.chain import Chain, Line
from solver.babbage.rules.grid import BONUS, PRINTED_GRID, SLOTS
from solver.babbage.rules.referee import next_lines
from solver.babbage.rules.round import Ability, CardKind, Round
from solver.babbage.rules.tiles import Move, Operation, Tile, TileKind
from solver.errors import ImpossibleError, InputError
from solver.limits import Deadline
from solver.marks import Mark
from solver.messages import Message

# No generated grid has these unless its numbers reach 50, so the examples stay below that.
_WORDED = {TileKind.SWAP: ("tile.swap", "12 → 21"), TileKind.COPY: ("tile.copy", "12 → 11 / 22")}
_MOVE_WORDS = {Operation.SWAP: "tile.swap", Operation.COPY_TENS: "tile.copy", Operation.COPY_ONES: "tile.copy"}

# The lesson's example: the start, and each line's tile and step.
_SUMS, _SUMS_REACH = (12, {"A3": 5, "B1": 10, "A2": -2}), 27
_SMALL_SUMS = 1, {"A3": 5, "A2": 2, "A1": 1}
_ALWAYS_SHOWN = ("+-1", "+-2", "+-5")  # so that the example's tiles keep their slots
_TAUGHT_IF_USED = {"multiply": ("*/2", {Operation.MULTIPLY, Operation.DIVIDE}), "swap": ("swap", {Operation.SWAP})}


class _Line(msgspec.Struct):
    tile: str
    move: str
    result: int
    completes: str | None = None
    sigma: bool = False


class StoredChain(msgspec.Struct):
    round: dict[str, Any]
    cards: int
    bonus: int
    lines: int
    chain: list[_Line]

    def replayed(self, round: Round) -> Chain:
        chain = Chain(round.start)
        for number, line in enumerate(self.chain, 1):
            legal = (legal for legal in next_lines(round, chain) if msgspec.convert(legal.to_json(), _Line) == line)
            if (found := next(legal, None)) is None:
                raise InputError(Message("pack.record.illegal_line", line=number))
            chain = chain.then(found)
        if not chain.cards or (chain.cards, chain.bonus, len(chain.lines)) != (self.cards, self.bonus, self.lines):
            raise InputError(Message("pack.record.score"))
        return chain


def _example(tiles: set[Tile], largest: int) -> Record:
    """A round and its chain, on those printed tiles that the pack has: easy sums get an easy lesson."""
    start, sums = _SUMS if largest >= _SUMS_REACH else _SMALL_SUMS
    moves = [Move(Operation.ADD if step > 0 else Operation.SUBTRACT, abs(step)) for step in sums.values()]
    _, *results = itertools.accumulate(sums.values(), initial=start)
    shown = {*tiles, *(PRINTED_GRID[slot] for slot in sums), *map(Tile.parse, _ALWAYS_SHOWN)}
    columns = {name: [tile for tile in column if tile in shown] for name, column in PRINTED_GRID.columns.items()}
    round = Round(start=start, lines=3, patrons=(results[0], results[-1]), grid=PRINTED_GRID.with_columns(columns))
    chain = Chain(start, tuple(map(Line, sums, moves, results, (round.cards[0], None, round.cards[1]))))
    return {"id": round_id(round), "grade": None, "round": round.to_json(), **chain.to_json()}


def _on_one_line(chain: Chain) -> str:
    return ",  ".join(f"{line.tile}{'Σ' * line.sigma}→{line.result:02}" for line in chain.lines)


class WriteChain(Kind):
    letter, resembles = "N", "NQS"
    game = section = "babbage"
    template = "chain"
    adopts: ClassVar[tuple[type, ...]] = (Round,)
    scored: ClassVar = True  # whether one right answer can be better than another

    rivals = UNCOUNTED

    @classmethod
    def least(cls, grade: int, options: Options) -> dict[str, int]:
        skill = None if options.practise is None else skill_named(options.practise, options.add_only)
        least = grade_numbered(grade, options.tier).least_range
        return {"largest": max(least, skill.least_ranges[grade - 1]) if skill else least}

    @classmethod
    def generate(cls, options: Options, grade: int, count: int, **run: Any) -> list[Self]:
        run |= {"add_only": options.add_only, "largest": options.largest, "exact_division": options.exact_division}
        made = generate(grade, count, task=cls.task, tier=options.tier, practise=options.practise, **run)
        return [cls.of(puzzle.to_json()) for puzzle in made]

    @classmethod
    def adopt(cls, puzzle: Any, deadline: Deadline) -> "WriteChain":
        graded = grade_round(puzzle, deadline)
        if not graded.answer.cards:
            raise ImpossibleError(Message("pack.own.no_chain"))
        return cls.of(replace(graded, tier=None).to_json())  # in a record, a tier names a booklet

    def size(self) -> tuple[int, ...]:
        return self.chain.cards, len(self.chain.lines)

    def traits(self) -> set[Hashable]:
        """The few numbers and tiles of a support puzzle soon come round again."""
        lines = self.chain.lines if self.tier else ()
        return {trait for line in lines for trait in (self.chain.start, line.result, line.move)}

    def load(self, record: Record) -> None:
        stored = msgspec.convert(record, StoredChain)
        self.round = round_from_json(stored.round)
        self.confirm_id(round_id(self.round))
        self.name, self.chain = self.round.name or "", stored.replayed(self.round)

    def prove(self, deadline: Deadline) -> bool:
        evidence = Evidence(self.round, deadline)
        if evidence.answer.rank() > self.chain.rank():
            raise InputError(Message("pack.record.not_best", chain=str(evidence.answer)))
        few = evidence.best_chains if evidence.best_chains <= FEW_RIVALS + 1 else 0
        written = dict.fromkeys(map(_on_one_line, itertools.islice(evidence.outcomes.chains(), few)))
        others = tuple(each for each in written if each != _on_one_line(self.chain))  # some differ only in their ticks
        self.grade = evidence.grade
        self.rivals = Rivals(len(others) if few else evidence.best_chains - 1, listed=others)
        return True

    @cached_property
    def best(self) -> Chain:
        """The printed chain, unless the manifest has been edited and there is a better one."""
        from solver.babbage.search.outcomes import best_chain

        return max(self.chain, best_chain(self.round), key=Chain.rank)

    def judge(self, text: str, deadline: Deadline) -> Mark:
        return mark_chain(self.round, text, self.best)

    def what_to_type(self) -> Message:
        return Message(f"mark.type.babbage.{self.task}")

    def lesson(self, puzzles: Sequence[Self]) -> Data:
        """It teaches the pack's own limits, and no kind of tile that the pack never uses."""
        rounds = [puzzle.round for puzzle in puzzles]
        largest = max(round.largest for round in rounds)
        tiles = {tile for round in rounds for _, tile in round.grid.items()}
        used = {move.operation for tile in tiles for move in tile.moves}
        taught = {"add": "+-5"} | {name: tile for name, (tile, moves) in _TAUGHT_IF_USED.items() if used & moves}
        phrases = {"multiply": "multiply_exactly"} if all(round.exact_division for round in rounds) else {}
        example = WriteChain.of(_example(tiles, largest), self.style)
        question = example.question()
        return {
            "example": question | {"cards": [card | {"ticked": True} for card in question["cards"]]},
            "written": example.lines(),
            "tiles": [
                (self.face(Tile.parse(tile)), self.say(f"paper.how_to.chain.{phrases.get(name, name)}"))
                for name, tile in taught.items()
            ],
            "range": [f"0–{largest}", self.say("paper.how_to.chain.range", n=largest)],
        }

    def warm_up(self) -> WarmUp | None:
        return engine.warm_up(self.round, self.chain, self.faces())

    def pitfalls(self) -> Iterable[Pitfall]:
        if self.scored and self.grade and GRADES[self.grade].planning:
            yield from engine.pitfalls_of_order(self.round, self.chain)
        yield from engine.pitfalls(self.round, self.chain)

    def more(self) -> Message | None:
        return engine.two_lines_away(self.round) if self.scored and self.grade in (1, 2) else None

    def look_back(self) -> dict[str, Message]:
        return engine.look_back(self.chain, self.grade) if self.scored else {}

    def terms(self) -> list[str]:
        return self.ideas() + ["swap" for tile in self.tiles() if tile.kind is TileKind.SWAP]

    def largest(self) -> int:
        return self.round.largest

    def tiles(self) -> list[Tile]:
        """All that the puzzle shows."""
        return [tile for _, tile in self.round.grid.items()]

    def ideas(self) -> list[str]:
        round, kinds = self.round, {tile.kind for tile in self.tiles()}
        present = {
            "cards": len(round.cards) > 1,
            "subroutine": round.subroutine is not None,
            "private": len({card.number for card in round.cards}) < len(round.cards),
            "bonus": self.scored and any(BONUS[name] for name in round.grid.columns),
            "become": TileKind.BECOME in kinds,
            "copy": TileKind.COPY in kinds,
            "near": Ability.NEAR in round.abilities,
            "sigma": Ability.SIGMA in round.abilities,
        }
        return [idea for idea, is_present in present.items() if is_present]

    def has_par(self) -> bool:
        return self.scored and super().has_par()

    def is_small(self) -> bool:
        return len(self.round.grid.columns) <= 2 and self.round.allowed_lines <= 4

    def most_per_page(self) -> int:
        if self.is_small():
            return 8 if self.round.allowed_lines <= 3 else 6
        size = max(self.round.allowed_lines, len(self.round.cards))
        return 4 if size <= 7 else 2 if size <= 9 else 1

    def face(self, tile: Tile) -> Data:
        """A tile as a word with an example, or as its signs and number."""
        if tile.kind in _WORDED:
            word, example = _WORDED[tile.kind]
            return {"word": self.say(word), "example": example}
        return {"signs": [move.label[0] for move in tile.moves], "number": tile.moves[0].label[1:]}

    def faces(self) -> dict[str, Data]:
        return {slot: self.face(tile) for slot, tile in self.round.grid.items()}

    def _bonus(self, points: int) -> str | None:
        return self.say("paper.numbers.bonus", n=points) if points and self.scored else None

    def _columns(self) -> list[Data]:
        faces = self.faces()
        rows = range(1, max(int(slot[1]) for slot in faces) + 1)
        return [
            {"name": name, "bonus": self._bonus(BONUS[name]), "tiles": [faces.get(f"{name}{row}") for row in rows]}
            for name in dict.fromkeys(slot[0] for slot in SLOTS if slot in faces)
        ]

    def _rules(self) -> list[str]:
        return [rule.said_in(self.style.lang) for rule in round_rules(self.round)]

    def _completes_all(self) -> bool:
        return self.chain.cards == len(self.round.cards)

    def _score(self) -> str:
        cards = None if self._completes_all() else self.say("paper.numbers.cards", n=self.chain.cards)
        lines = self.say("paper.numbers.lines", n=len(self.chain.lines))
        return self.joined(filter(None, (cards, lines, self._bonus(self.chain.bonus))))

    def _move(self, line: Line) -> str:
        word = _MOVE_WORDS.get(line.move.operation)
        return "Σ " * line.sigma + (self.say(word) if word else line.move.label)

    def _completion(self, line: Line) -> str | None:
        if line.completes is None:
            return None
        code = "card.subroutine" if line.completes.kind is CardKind.SUBROUTINE else "card.patron"
        card = self.say(code, number=f"{line.completes.number:02}")
        near = self.say("paper.numbers.with_near") if line.near else None
        return self.joined(filter(None, (card, near, self._bonus(line.bonus))))

    def lines(self) -> list[Data]:
        return [
            {"tile": line.tile, "move": self._move(line), "result": f"{line.result:02}"}
            | {"completes": self._completion(line)}
            for line in self.chain.lines
        ]

    def question(self) -> Data:
        round, extent = self.round, "all" if self._completes_all() else "some"
        return {
            "task": self.say(f"paper.numbers.task_{extent}", n=len(round.cards)),
            "cards": [{"kind": card.kind.value, "number": f"{card.number:02}"} for card in round.cards],
            "columns": self._columns(),
            "start": f"{round.start:02}",
            "lines": round.allowed_lines,
            "rules": self.joined(self._rules(), "sentences"),
            "goal": self.say(f"paper.numbers.goal_{extent}", n=len(round.cards)),
            "par": self.say("paper.numbers.par", score=self._score()) if self.has_par() else None,
        }

    def hints(self) -> Hints:
        chain, say = self.chain, self.say
        first, targets = chain.lines[0], [f"{card.number:02}" for card in chain.completed]
        numbers = {"start": f"{chain.start:02}", "result": f"{first.result:02}"}
        stronger = [say("paper.hints.first_line", slot=first.tile, move=self._move(first), **numbers)]
        if len(targets) > 2:
            stronger.append(say("paper.hints.order", numbers=self.joined(targets)))
        elif first.completes and len(chain.lines) > 2:  # the nudge has all but given the first line away
            stronger.append(say("paper.hints.next_line", slot=chain.lines[1].tile))
        for index, line in enumerate(chain.lines, 1):
            used = ["Σ"] * line.sigma + [say("paper.numbers.with_near")] * line.near
            stronger += [say("paper.hints.ability", ability=ability, n=index) for ability in used]
        nudge = "paper.hints.first_target" if len(targets) > 1 else "paper.hints.use_tile"
        return Hints(say(nudge, number=targets[0], slot=chain.lines[-1].tile), self.joined(stronger, "sentences"))

    def key(self) -> Data:
        score = self._score() if self.scored else None
        return {
            "start": f"{self.chain.start:02}",
            "chain": self.lines(),
            "score": score,
            "notes": [self.rivals.note(self.style.lang)],
        }

    def summary(self) -> list[Row]:
        return [Row(self.grade, _on_one_line(self.chain), self._score())]
