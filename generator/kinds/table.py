"""Several turtles on one board, printed as a set-up card. Its lesson has every idea, as cards are used in any order."""

import contextlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Self

import msgspec

from generator.kinds import claims, floor, program
from generator.kinds.base import Grade, Hints, Kind, Options, Record, Row, Text
from generator.kinds.nudges import facing, nudge
from generator.kinds.teaching import Pitfall, WarmUp
from generator.printing.art.board import board_svg
from generator.printing.style import Data
from generator.turtles.fair.layouts import generate_layouts
from solver.errors import BudgetError, ImpossibleError, InputError
from solver.limits import Deadline
from solver.marks import RIGHT, Mark, kindest, marked, standing
from solver.messages import Message, joined, languages
from solver.turtles.coaching.answers import mark_program
from solver.turtles.notation.grid import board_record
from solver.turtles.notation.ids import board_id
from solver.turtles.notation.reader import read_board
from solver.turtles.rules.board import Board, Layout, Player, Turtle
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import Run
from solver.turtles.rules.settings import BOOKLET
from solver.turtles.search.solution import Answer
from solver.turtles.table.check import check_layout
from solver.turtles.table.game import Mode, TableGame, Turn


class _Turn(claims.Claim, kw_only=True):
    turtle: str


class _Seat(_Turn, kw_only=True):
    grade: Grade
    par: int | None


class _Stored(msgspec.Struct):
    board: Text
    seats: list[_Seat]
    mode: str
    schedule: list[_Turn]
    name: str | None = None


@dataclass
class Seat:
    """One player, with the board to itself. It has no answer if it needs the others' help."""

    turtle: Turtle
    board: Board
    grade: int | None
    answer: Answer | None

    @property
    def name(self) -> Message:
        return Message(f"turtle.{self.turtle.name.lower()}")

    @cached_property
    def fewest(self) -> claims.Fewest:
        return claims.Fewest(self.board, bool(self.answer and self.answer.program.function))

    def mark(self, text: str, deadline: Deadline) -> Mark:
        if not self.answer:
            raise InputError(Message("mark.unread.needs_help", name=self.name))
        mark = mark_program(self.board, text.replace("–", "-"), partial(self.fewest.cards, deadline), deadline)
        return mark._replace(why=mark.why and Message("paper.hints.seat", name=self.name, hint=mark.why))

    def prove(self, deadline: Deadline, tier: str | None) -> None:
        from solver.turtles.search.reach import reach

        if self.answer:
            self.answer, _ = claims.proved(self.board, self.answer, deadline)
            self.grade = claims.regraded(self.board, self.grade, tier, deadline)
        elif reach(self.board, deadline.part(steps=claims.PROOF_STEPS)).solvable:
            raise InputError(Message("pack.record.needs_no_help", name=self.name))
        else:
            self.grade = None


def _seat_record(layout: Layout, player: Player, deadline: Deadline) -> Record:
    try:
        puzzle = claims.graded(layout.alone(player), deadline)
    except ImpossibleError:
        return {"turtle": player.turtle.label, "grade": None, "par": None, "main": "", "function": ""}
    answer = program.rows(puzzle.answer.program) | {"lower_bound": puzzle.answer.lower_bound}
    return {"turtle": player.turtle.label, "grade": puzzle.grade, "par": puzzle.par, **answer}


def _unrolled(cards: Program) -> str:
    return "".join(card for _, card in cards.unrolled())


class PlayTogether(Kind):
    letter = resembles = "M"
    game = "turtles"
    section = template = "table"
    adopts = (Layout,)
    spares = 0
    hints_per_page = 6
    answer_shape = (1, 3)

    @classmethod
    def takes(cls, options: Options, place: int) -> bool:
        return options.players > 1

    @classmethod
    def generate(cls, options: Options, grade: int, count: int, **run: Any) -> list[Self]:
        made = generate_layouts(options.players, options.player_grades or grade, count, tier=options.tier, **run)
        return [cls.of(layout.to_json()) for layout in made]

    @classmethod
    def adopt(cls, puzzle: Layout, deadline: Deadline) -> Kind:
        if len(puzzle.players) == 1:
            return program.WriteProgram.adopt(puzzle.alone(puzzle.players[0]), deadline)
        check = check_layout(puzzle, Mode.ONE_CARD, BOOKLET, deadline.part(steps=claims.PROOF_STEPS))
        if check.solvable is None:
            raise BudgetError(Message("pack.own.no_schedule"))
        if not check.solvable:
            raise ImpossibleError(joined((fact.sentence(puzzle) for fact in check.facts), "sentences"))
        seats = [_seat_record(puzzle, player, deadline) for player in puzzle.players]
        grade = max((seat["grade"] for seat in seats if seat["grade"]), default=None)
        play = {"mode": check.mode.value, "schedule": [turn.to_json() for turn in check.schedule]}
        return cls.of(board_record(puzzle) | {"grade": grade, "seats": seats, **play})

    def _answers(self) -> list[tuple[Seat, Answer]]:
        return [(seat, seat.answer) for seat in self.seats if seat.answer]

    def size(self) -> tuple[int, ...]:
        return (max(answer.cards for seat, answer in self._answers() if seat.grade == self.grade),)

    def difficulty(self) -> float:
        return sum(answer.cards for _, answer in self._answers())

    def load(self, record: Record) -> None:
        stored = msgspec.convert(record, _Stored)
        layout = read_board(stored.board)
        self.confirm_id(board_id(layout))
        assert isinstance(layout, Layout)  # its ID says so
        turtles = {player.turtle.label: player.turtle for player in layout.players}
        if [seat.turtle for seat in stored.seats] != [*turtles] or any(
            t.turtle not in turtles for t in stored.schedule
        ):
            raise InputError(Message("pack.record.seats"))
        self.layout, self.name = layout, stored.name or ""
        self.seats = [
            Seat(turtles[seat.turtle], board, seat.grade, None if seat.par is None else seat.replayed(board, seat.par))
            for seat, board in zip(stored.seats, map(layout.alone, layout.players), strict=True)
        ]
        self.schedule = [
            Turn(turtles[turn.turtle], Program(turn.main, turn.function) if turn.main else None)
            for turn in stored.schedule
        ]
        if not TableGame.start(layout, mode=stored.mode, rules=BOOKLET).replay(self.schedule).over:
            raise InputError(Message("pack.record.schedule"))

    def prove(self, deadline: Deadline) -> bool:
        for seat in self.seats:
            seat.prove(deadline, self.tier)
        return self._proved()

    def _all_get_home(self, typed: dict[Turtle, str]) -> bool:
        """Whether these are everyone's turns, as the key gives them, in a game that is won."""
        game = TableGame.start(self.layout, mode=self.record["mode"], rules=BOOKLET)
        turn = "[FLRZ]|[-–]" if game.mode is Mode.ONE_CARD else "[FLRZ]+|[-–]"
        if not all(re.fullmatch("[-–flrz, ]+", text) for text in typed.values()):
            return False
        turns = {turtle: re.findall(turn, text.upper()) for turtle, text in typed.items()}
        with contextlib.suppress(InputError):
            while game.to_play and (left := turns.get(game.to_play)):
                game = game.play(cards) if (cards := left.pop(0)).isalpha() else game.pass_turn()
                if not (game.last and game.last.stands):
                    return False
        return game.over

    def judge(self, text: str, deadline: Deadline) -> Mark:
        """Each turtle that is named must get home alone, or else all together. With no name, any turtle may."""
        seats = {seat.name.said_in(lang).lower(): seat for seat in self.seats for lang in languages()}
        before, *parts = re.split(f"({'|'.join(seats)}) ?:?", text)
        if not parts:
            alone = [seat for seat in self.seats if seat.answer] or self.seats
            return kindest(seat.mark(text, deadline) for seat in alone)
        if before:
            raise InputError(Message("mark.unread.sheet", how=self.what_to_type()))
        named = [(seats[name], cards.strip(",;、 ")) for name, cards in zip(parts[::2], parts[1::2], strict=True)]
        marks = (marked(cards, partial(seat.mark, deadline=deadline)) for seat, cards in named)
        together = [RIGHT] * self._all_get_home({seat.turtle: cards for seat, cards in named})
        return kindest([max(marks, key=standing), *together])

    def what_to_type(self) -> Message:
        return Message("mark.type.table", name=self.seats[0].name)

    def _proved(self) -> bool:
        return all(answer.proved for _, answer in self._answers())

    def grades(self) -> list[int]:
        return [seat.grade for seat in self.seats if seat.grade]

    def head(self) -> Data:
        """Each seat shows a level of its own."""
        players = self.say("paper.turtles.players", n=len(self.seats))
        return super().head() | {"level": None, "level_label": players, "caption": self.caption()}

    def _seat(self, seat: Seat) -> Data:
        board = seat.board
        cells = {"start": board.cell_name(board.start.cell), "jewel": board.cell_name(board.jewel)}
        return {
            "turtle": seat.turtle.name.lower(),
            "level": self.level_label(seat.grade) if seat.answer else self.say("paper.turtles.needs_help"),
            "places": self.say("paper.turtles.places", heading=facing(board.start.heading), **cells),
            "par": program.par_label(seat.answer).said_in(self.style.lang) if self.has_par() and seat.answer else None,
        }

    def question(self) -> Data:
        return {
            "board": board_svg(self.layout, save_ink=self.style.save_ink),
            "tiles": program.tiles_needed(self.layout),
            "seats": [self._seat(seat) for seat in self.seats],
        }

    def _said_of(self, seats: Sequence[Seat], text: str) -> str:
        return self.say("paper.hints.seat", name=joined(seat.name for seat in seats), hint=text)

    def _hints(self, answer: Answer | None) -> tuple[str, str]:
        if answer is None:
            return Message("paper.turtles.needs_help"), ""
        function = answer.program.function
        cards = " ".join(function or program.opening(answer.program))
        stronger = Message("paper.hints.seat_function" if function else "paper.hints.seat_begin", cards=cards)
        return nudge(self.layout, answer).words, stronger

    def _said_once(self, hints: Sequence[str]) -> str:
        """A line for each different hint, after the names of the seats that it is for."""
        seats: dict[str, list[Seat]] = {}
        for seat, hint in zip(self.seats, hints, strict=True):
            seats.setdefault(hint, []).append(seat)
        return "\n".join(self._said_of(seats[hint], hint) for hint in seats if hint)

    def hints(self) -> Hints:
        nudges, stronger = zip(*(self._hints(seat.answer) for seat in self.seats), strict=True)
        return Hints(self._said_once(nudges), self._said_once(stronger))

    def terms(self) -> list[str]:
        tiles = ["laser" if tile == "ice" else tile for tile, _ in program.tiles_needed(self.layout)]
        return tiles + ["frog" for _, answer in self._answers() if answer.program.function]

    def warm_up(self) -> WarmUp | None:
        made = (floor.warm_up(seat.board, answer.program, seat.grade, self.style) for seat, answer in self._answers())
        return next(filter(None, made), None)

    def pitfalls(self) -> Iterable[Pitfall]:
        for seat, answer in self._answers():
            for pitfall in floor.pitfalls(seat.board, answer.program, self.style):
                yield pitfall._replace(words=Message("paper.hints.seat", name=seat.name, hint=pitfall.words))

    def _turns(self, seat: Seat) -> list[str]:
        """What the seat plays on each of its turns, with a dash for a pass."""
        return [_unrolled(cards) if cards else "–" for turtle, cards in self.schedule if turtle is seat.turtle]

    def _together(self) -> list[str]:
        """The turns that get everyone home, unless each turtle simply plays its own answer."""
        if all(seat.answer and "".join(self._turns(seat)) == _unrolled(seat.answer.program) for seat in self.seats):
            return []
        turns = [self._said_of([seat], " ".join(self._turns(seat))) for seat in self.seats]
        return [self.say("paper.answers.together"), *turns]

    def key(self) -> Data:
        runs: dict[Turtle | None, Run] = {seat.turtle: answer.run for seat, answer in self._answers()}
        return {
            "board": board_svg(self.layout, runs, save_ink=self.style.save_ink),
            "seats": [
                {"turtle": seat.turtle.name.lower(), "program": program.rows(answer.program)}
                | {"score": self.say("paper.turtles.score", n=answer.cards)}
                for seat, answer in self._answers()
            ],
            "notes": ["\n".join(self._together() + [self.say("paper.answers.unproved")] * (not self._proved()))],
        }

    def summary(self) -> list[Row]:
        rows = [(seat, program.marking_row(seat.grade, answer)) for seat, answer in self._answers()]
        return [row._replace(answer=self._said_of([seat], row.answer)) for seat, row in rows]
