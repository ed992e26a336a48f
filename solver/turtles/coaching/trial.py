"""Marking a player's program: whether it wins, the first card that goes wrong, and how it compares with the best."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from solver.limits import Deadline
from solver.messages import Message
from solver.turtles.coaching.hint import Guide
from solver.turtles.coaching.repair import Fix, one_card_fix
from solver.turtles.notation.grid import board_record, pose_record
from solver.turtles.notation.phrases import card_name, last_jewel, more_cards, narrate, slot_name
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Card, Program, Slot
from solver.turtles.rules.referee import Ending, Event, Run, Step, run
from solver.turtles.rules.settings import BOX_DECK, Rules
from solver.turtles.search.report import solution_record
from solver.turtles.search.solution import Solution


class MistakeKind(StrEnum):
    IMPOSSIBLE = "impossible"  # no program wins on this board
    NO_FUNCTION = "no_function"  # a frog card, but an empty function row
    DEAD_END = "dead_end"  # a push after which a jewel cannot be reached
    BUG = "bug"  # a blocked forward, under `bump = bug`
    BUMP = "bump"  # the first blocked forward of a program that then misses
    WRONG_CARD = "wrong_card"  # the card that takes the turtle off its way
    OUT_OF_CARDS = "out_of_cards"  # on the way, but not there yet
    SHORT_OF_CARDS = "short_of_cards"  # reaches the jewel, but the rules' deck cannot lay it out


@dataclass(frozen=True)
class Mistake:
    """What went wrong first, and at which `step` of the run. `slot` is the card at fault, which may be an earlier one.

    Where changing one card wins, that is the card at fault. Where one is missing, it is the card that comes too soon.
    """

    kind: MistakeKind
    explanation: str
    slot: Slot | None = None
    step: int | None = None

    def to_json(self) -> dict[str, Any]:
        main, function = self.slot or (None, None)
        place = {"step": self.step, "main": main, "function": function}
        return {"kind": self.kind.value, **place, "explanation": self.explanation}


@dataclass(frozen=True)
class Trial:
    """A program played on a board. `solution` holds the optima to compare it with, if they were asked for."""

    board: Board
    rules: Rules
    program: Program
    run: Run
    mistake: Mistake | None = None
    fix: Fix | None = None
    solution: Solution | None = None

    @property
    def won(self) -> bool:
        return self.mistake is None

    @property
    def unused(self) -> int:
        """The cards of the main row that lie after the one that won."""
        return len(self.program.main) - 1 - self.run.steps[-1].slot.main if self.run.won else 0

    @property
    def extra_cards(self) -> int | None:
        """How much longer a winning program is than the proved best of its kind, plain or with the frog."""
        best = self.solution and (self.solution.frog if Card.FROG in self.program.main else self.solution.plain)
        return self.program.cards - best.cards if self.won and best and best.proved else None

    def to_json(self) -> dict[str, Any]:
        return board_record(self.board) | {
            "rules": self.rules.to_json(),
            "won": self.won,
            "main": self.program.main,
            "function": self.program.function,
            "cards": self.program.cards,
            "bumps": self.run.bumps,
            "fits_deck": BOX_DECK.fits(self.program),
            "unused": self.unused,
            "extra_cards": self.extra_cards,
            "mistake": self.mistake and self.mistake.to_json(),
            "fix": self.fix and self.fix.to_json(),
            "solution": self.solution and solution_record(self.solution),
            "start": pose_record(self.board.start),
            "steps": [_step_record(step) for step in self.run.steps],
        }


def _step_record(step: Step) -> dict[str, Any]:
    return {
        "main": step.slot.main,
        "function": step.slot.function,
        "card": step.card.value,
        "event": step.event.value,
        **pose_record(step.state.pose),
        "target": step.target and list(step.target),
    }


def mark(
    board: Board, program: Program, rules: Rules, deadline: Deadline, *, compare: bool, frog: bool = True
) -> Trial:
    guide = Guide(board, rules, deadline)
    trial = Trial(board, rules, program, run(board, program, rules))
    if trial.run.won:
        trial = replace(trial, mistake=_deck_mistake(program, rules))
    elif guide.is_lost(trial.run.stages[0]):
        trial = replace(trial, mistake=_mistake(MistakeKind.IMPOSSIBLE))
    else:
        trial = replace(trial, fix=one_card_fix(board, program, rules, deadline))
        trial = replace(trial, mistake=_first_mistake(trial, guide))
    if compare:
        from solver.turtles.search.solver import solve

        trial = replace(trial, solution=solve(board, rules, deadline, frog=frog))
    return trial


def _deck_mistake(program: Program, rules: Rules) -> Mistake | None:
    if not rules.deck or rules.deck.fits(program):
        return None
    return _mistake(MistakeKind.SHORT_OF_CARDS, more=more_cards(rules.deck.missing(program)))


def _first_mistake(trial: Trial, guide: Guide) -> Mistake:
    program, steps = trial.program, trial.run.steps
    if Card.FROG in program.main and not program.function:
        return _mistake(MistakeKind.NO_FUNCTION, Slot(program.main.index(Card.FROG)))
    dead_end = guide.dead_end(trial.run)
    bump = next((index for index, step in enumerate(steps) if step.event is Event.BUMPED), len(steps))
    if dead_end is not None and dead_end < bump:
        return _at(trial, MistakeKind.DEAD_END, dead_end, _mended_step(trial, dead_end))
    stray = _first_stray_step(trial, guide, bump)
    if trial.run.ending is Ending.BUG:
        return _at(trial, MistakeKind.BUG, bump, _mended_step(trial, stray))
    if stray < bump:
        return _at(trial, MistakeKind.WRONG_CARD, stray, _mended_step(trial, stray))
    if bump < len(steps):
        return _at(trial, MistakeKind.BUMP, bump, _mended_step(trial, bump))
    end = trial.run.stages[-1]
    where = trial.board.cell_name(end.state.pose.cell)
    if rest := guide.way_on(end):
        where = Message("mistake.to_go", cell=where, n=len(rest), jewel=last_jewel(trial.board))
    return _mistake(MistakeKind.OUT_OF_CARDS, where=where)


def _first_stray_step(trial: Trial, guide: Guide, end: int) -> int:
    """The step, before `end`, where the turtle leaves its way. `end` itself if it never does.

    A longer way round is no mistake, so the first card that is not the best one need not be wrong. Where changing one
    card wins, the turtle strays where the two runs part. Otherwise it strays when it leaves its closest point.
    """
    steps = trial.run.steps[:end]
    if trial.fix:
        mended = run(trial.board, trial.fix.program, trial.rules).steps
        pairs = enumerate(zip(steps, mended, strict=False))
        return next((index for index, (own, right) in pairs if own.state != right.state), end)
    if trial.program.function and end == len(trial.run.steps) and _is_nearest_yet(trial, guide):
        return end
    # By the steps taken when the turtle was last at each stage. A long run has few, and passes them often.
    taken = {stage: index for index, stage in enumerate(trial.run.stages[: end + 1])}
    distances = {index: len(way) for stage, index in taken.items() if (way := guide.way_on(stage))}
    if len(distances) < len(taken):
        return end
    return min(distances, key=lambda index: (distances[index], -index))


def _is_nearest_yet(trial: Trial, guide: Guide) -> bool:
    """Whether no earlier main card left fewer to lay. With a function, that may be far off the shortest route."""
    start, *later = trial.run.stages
    after_card = {step.slot.main: stage for step, stage in zip(trial.run.steps, later, strict=True)}
    cards = [len(guide.way_on(stage, trial.program.function) or "") for stage in (start, *after_card.values())]
    return cards[-1] == min(cards) > 0


def _mistake(kind: MistakeKind, slot: Slot | None = None, step: int | None = None, **params: object) -> Mistake:
    return Mistake(kind, Message(f"mistake.{kind}", slot=slot and slot_name(slot), **params), slot, step)


def _mended_step(trial: Trial, otherwise: int) -> int:
    """The first step that plays the card which the fix changes, or the card that it puts another before."""
    if (fix := trial.fix) is None:
        return otherwise
    places = (step.slot.main if fix.row == "main" else step.slot.function for step in trial.run.steps)
    return next((index for index, place in enumerate(places) if place == fix.index), otherwise)


def _at(trial: Trial, kind: MistakeKind, index: int, cause: int) -> Mistake:
    """The run goes wrong at step `index`, through the card that is played at step `cause`."""
    step, fix = trial.run.steps[index], trial.fix
    slot = trial.run.steps[cause].slot
    slot = Slot(slot.main) if fix and fix.row == "main" and fix.index == slot.main else slot
    card = Card(trial.program.main[slot.main] if slot.function is None else trial.program.function[slot.function])
    does = narrate(trial.board, step)
    does = does if cause == index else Message("mistake.later", does=does, slot=slot_name(step.slot))
    return _mistake(kind, slot, index, card=card_name(card), does=does, jewel=last_jewel(trial.board))
