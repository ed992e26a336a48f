"""Write the program that takes one turtle to its jewel."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar, Self

import msgspec

from generator.kinds import floor
from generator.kinds.base import Hints, Kind, Options, Record, Row, Text
from generator.kinds.claims import PROOF_STEPS, Claim, Fewest, graded, proved, regraded
from generator.kinds.nudges import nudge
from generator.kinds.rivals import FEW_RIVALS, UNCOUNTED, Rivals
from generator.kinds.teaching import Pitfall, WarmUp
from generator.printing.art.board import board_svg, close_up
from generator.printing.style import Data
from generator.turtles.boards import generate
from generator.turtles.builders.looks import outlines, traits
from generator.turtles.grades import grade_numbered
from solver.errors import ImpossibleError, InputError
from solver.limits import Deadline
from solver.marks import Mark
from solver.messages import Message
from solver.tasks import WRITE
from solver.turtles.coaching.answers import mark_program
from solver.turtles.coaching.diagnosis import diagnose
from solver.turtles.notation.grid import board_record
from solver.turtles.notation.ids import board_id
from solver.turtles.notation.reader import read_board
from solver.turtles.rules.board import Board, Terrain, Tile
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Run
from solver.turtles.rules.settings import BOOKLET
from solver.turtles.search.solution import Answer

_LEAST_SIDES = {1: 2, 2: 2, 3: 3, 4: 3, 5: 3, 6: 4}  # by grade; docs/packs.md says how these are known
_LEAST_SIDES_FOR_JEWELS = {1: 2, 2: 3, 3: 3, 4: 4, 5: 4, 6: 6}
_FIRST_WRITINGS = (1, 5)  # the levels of a child's first program, and first function
_PICTURE_LEVELS = (1, 2)
_LEAST_GARDEN = 6  # cells a side
_SPARE_SLOTS = 3
_TWINS = 8  # the traits that one outline counts for
_MOST_SLOTS_BESIDE_A_FUNCTION = 30
_EXAMPLE_BOARD, _EXAMPLE_STEPS = "..*./..../^...", ["FF", "R", "FF"]
_FROG_BOARD, _FROG_PROGRAM = "^../##./*..", Program("XXX", "RFF")


class _Answer(Claim, kw_only=True):
    cards: int


class _Stored(msgspec.Struct):
    board: Text
    par: int
    plain: _Answer | None
    frog: _Answer | None = None
    name: str | None = None


def tiles_needed(terrain: Terrain) -> list[tuple[str, int]]:
    """As they lie on the board, so a puddle is not counted as the ice tile that it is in the box."""
    return [
        (tile.name.lower(), len(cells)) for tile in Tile if tile is not Tile.EMPTY and (cells := terrain.cells_of(tile))
    ]


def rows(program: Program) -> Data:
    return {"main": program.main, "function": program.function}


def opening(program: Program) -> str:
    return program.main[: (len(program.main) + 1) // 2]


def par_label(answer: Answer) -> Message:
    return Message("paper.turtles.par" if answer.proved else "paper.turtles.best_known", n=answer.cards)


def on_one_line(program: Program) -> str:
    """With the letters in fours, to be read against a child's."""

    def grouped(letters: str) -> str:
        return " ".join(letters[start : start + 4] for start in range(0, len(letters), 4))

    main, function = grouped(program.main), grouped(program.function)
    return f"{main}  (X\u00a0=\u00a0{function})" if function else main


def _half_turns(program: Program) -> list[str]:
    """Its rows, with each half turn made the same way."""
    return [re.sub("(?<!R)RR(?!R)", "LL", row) for row in (program.main, program.function)]


def marking_row(grade: int | None, answer: Answer) -> Row:
    return Row(grade, on_one_line(answer.program), f"{'' if answer.proved else '≤'}{answer.cards}")


class WriteProgram(Kind):
    letter, resembles = "TJ", "TJP"
    game = section = "turtles"
    template = "program"
    adopts: ClassVar[tuple[type, ...]] = (Board,)

    plain_cards: int | None = None  # what it takes without the frog, once that is proved
    rivals = UNCOUNTED

    @classmethod
    def least(cls, grade: int, options: Options) -> dict[str, int]:
        sides = _LEAST_SIDES if options.jewels == 1 else _LEAST_SIDES_FOR_JEWELS
        return {"size": max(sides[grade], grade_numbered(grade, options.tier).least_side)}

    @classmethod
    def novelty(cls, grade: int) -> Hashable:
        return cls.section, grade, cls.task == WRITE and grade in _FIRST_WRITINGS

    @classmethod
    def generate(cls, options: Options, grade: int, count: int, **run: Any) -> list[Self]:
        run |= {"tier": options.tier, "size": options.size, "jewels": options.jewels, "gentle": options.gentle}
        return [cls.of(puzzle.to_json()) for puzzle in generate(grade, count, task=cls.task, **run)]

    @classmethod
    def adopt(cls, puzzle: Board, deadline: Deadline) -> Kind:
        try:
            fields = graded(puzzle, deadline).to_json()
        except ImpossibleError:
            why = diagnose(puzzle, deadline.part(steps=PROOF_STEPS)).explanation
            raise ImpossibleError(why or Message("pack.own.no_answer")) from None
        return cls.of(board_record(puzzle) | {name: fields[name] for name in ("grade", "par", "plain", "frog")})

    def size(self) -> tuple[int, ...]:
        return (self.answer.cards,)

    def traits(self) -> set[Hashable]:
        """The short answers of a tier are few, so two with one outline must weigh more than any other likeness."""
        outline = {(shape, n) for shape in outlines(self.answer.program) for n in range(_TWINS)} if self.tier else ()
        return traits(self.board, self.answer.run).union(outline)

    def load(self, record: Record) -> None:
        stored = msgspec.convert(record, _Stored)
        board = read_board(stored.board)
        self.confirm_id(board_id(board))
        assert isinstance(board, Board)  # its ID says so
        printed = stored.plain if stored.plain and stored.plain.cards == stored.par else stored.frog
        if printed is None or printed.cards != stored.par:
            raise InputError(Message("pack.record.no_par", cards=stored.par))
        self.board, self.name, self.side = board, stored.name or "", max(board.height, board.width)
        self.answer = printed.replayed(board, stored.par)
        self.frog = bool(printed.function)

    def prove(self, deadline: Deadline) -> bool:
        from solver.turtles.search.optima import optimal_programs

        self.answer, solution = proved(self.board, self.answer, deadline)
        self.plain_cards = solution.plain.cards if solution.plain and solution.plain.proved else None
        self.grade = regraded(self.board, self.grade, self.tier, deadline)
        if self.answer.proved:
            optima = optimal_programs(
                self.board, BOOKLET, deadline.part(steps=PROOF_STEPS), frog=self.frog, cap=FEW_RIVALS + 1
            )
            others = [each for each in optima.programs if _half_turns(each) != _half_turns(self.answer.program)]
            listed = map(on_one_line, others) if optima.complete and len(others) == optima.count - 1 else ()
            self.rivals = Rivals(max(optima.count - 1, 0), optima.complete, tuple(listed))
        return self.answer.proved

    @cached_property
    def fewest(self) -> Fewest:
        return Fewest(self.board, self.frog)

    def judge(self, text: str, deadline: Deadline) -> Mark:
        return mark_program(self.board, text, partial(self.fewest.cards, deadline), deadline)

    def what_to_type(self) -> Message:
        with_frog = {WRITE: "shorten", "debug": "debug_frog"} if self.frog else {}
        return Message(f"mark.type.turtles.{with_frog.get(self.task, self.task)}")

    def lesson(self, puzzles: Sequence[Self]) -> Data:
        board = Board.from_line(_EXAMPLE_BOARD)
        answer = Answer.refereed(board, Program("".join(_EXAMPLE_STEPS)), BOOKLET, 0)
        return {"board": board_svg(board, {None: answer.run}, save_ink=self.style.save_ink), "steps": _EXAMPLE_STEPS}

    def warm_up(self) -> WarmUp | None:
        return floor.warm_up(self.board, self.answer.program, self.grade, self.style)

    def pitfalls(self) -> Iterable[Pitfall]:
        return floor.pitfalls(self.board, self.answer.program, self.style)

    def look_back(self) -> dict[str, Message]:
        return floor.look_back(self.board, self.answer.program, self.grade) if self.task == WRITE else {}

    def ideas(self) -> list[str]:
        board = self.board
        present = {"laser": board.ice, "puddle": board.puddles, "stone": board.stone, "crate": board.crates}
        return (
            ["jewels"] * bool(board.more_jewels)
            + [idea for idea, cells in present.items() if cells]
            + ["frog"] * self.frog
        )

    def example(self, idea: str) -> Data | None:
        if idea != "frog":
            return None
        board = Board.from_line(_FROG_BOARD)
        answer = Answer.refereed(board, _FROG_PROGRAM, BOOKLET, 0)
        scores = [self.say("paper.turtles.score", n=n) for n in (len(answer.run.steps), answer.cards)]
        picture = board_svg(board, {None: answer.run}, save_ink=self.style.save_ink)
        return {"board": picture, "program": rows(answer.program), "scores": scores}

    def _slots(self) -> list[Data]:
        program = self.answer.program
        main = len(program.main) + _SPARE_SLOTS
        if not self.frog:
            return [{"label": self.say("paper.turtles.program"), "count": max(main, 9), "frog": False}]
        # A child who does not find the pattern can still write the whole route out.
        main = max(main, min(self.plain_cards or 0, _MOST_SLOTS_BESIDE_A_FUNCTION))
        return [
            {"label": self.say("paper.turtles.main"), "count": main, "frog": False},
            {"label": self.say("paper.turtles.function"), "count": max(len(program.function) + 1, 6), "frog": True},
        ]

    def boxes(self) -> int:
        """How many cards and slots need room beside the board."""
        return sum(row["count"] for row in self._slots())

    def most_per_page(self) -> int:
        slots = self.boxes()
        if slots <= 12 and self.board.height <= 6:
            return 8
        return 6 if slots <= 14 else 4 if slots <= 40 else 2 if slots <= 56 else 1

    def pieces(self) -> Counter[str]:
        board, states = self.board, [step.state for step in self.answer.run.steps]
        moved = max(len(board.crates - state.crates) for state in states)
        melted = len(board.ice - states[-1].ice)
        return Counter(turtle=1, puddle=melted, crate=moved, blank=moved + len(board.more_jewels))

    def question(self) -> Data:
        tiles = tiles_needed(self.board)
        garden = self.grade == 1 and not tiles and min(self.board.height, self.board.width) >= _LEAST_GARDEN
        return {
            "board": board_svg(self.board, save_ink=self.style.save_ink, garden=garden),
            "tiles": tiles,
            "note": self.say("paper.turtles.garden") if garden else None,
            "slots": self._slots(),
            "cards": "FLR" + Card.LASER * bool(self.board.ice) + Card.FROG * self.frog,
            "goal": self.say("paper.turtles.goal_all" if self.board.more_jewels else "paper.turtles.goal"),
            "par": par_label(self.answer).said_in(self.style.lang) if self.has_par() else None,
        }

    def hints(self) -> Hints:
        program = self.answer.program
        words, steps = nudge(self.board, self.answer)
        return Hints(
            words.said_in(self.style.lang),
            self.say("paper.hints.function" if self.frog else "paper.hints.begin"),
            rows(Program("", program.function) if self.frog else Program(opening(program))),
            self.sketch(self.answer.run, steps),
        )

    def sketch(self, run: Run, steps: int) -> str | None:
        """A nudge as a picture of the run's first steps, at the levels of children who cannot read."""
        return close_up(self.board, run, steps, self.style.save_ink) if self.grade in _PICTURE_LEVELS else None

    def key(self) -> Data:
        answer = self.answer
        notes = [self.rivals.note(self.style.lang) if answer.proved else self.say("paper.answers.unproved")]
        written = [*rows(answer.program).values(), *(each.replace(" ", "") for each in self.rivals.listed)]
        if any(turns in row for row in written for turns in ("LL", "RR")):
            notes.append(self.say("paper.answers.half_turn"))
        if self.frog and self.plain_cards:
            notes.append(self.say("paper.answers.without_frog", n=self.plain_cards))
        return {
            "board": board_svg(self.board, {None: answer.run}, save_ink=self.style.save_ink),
            "program": rows(answer.program),
            "score": self.say("paper.turtles.score", n=answer.cards),
            "notes": notes,
        }

    def summary(self) -> list[Row]:
        return [marking_row(self.grade, self.answer)]
