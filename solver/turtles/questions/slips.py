"""The slips that children make in a program. They are planted in questions, and named in the key."""

import itertools
import re
from collections.abc import Iterable
from typing import NamedTuple

from solver.messages import Message, joined
from solver.turtles.questions.question import Question, Reply, Task, program_of, spelling, spot_of
from solver.turtles.rules.board import Board, Heading
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import Event, run

# Each kind of slip, with patterns for the right cards and what is laid instead. Its name is `slip.KIND`.
_SLIPS = {
    "mirror": {"L": "R", "R": "L"},
    "turn_for_step": {"(?<=L)F": "L", "(?<=R)F": "R"},
    "no_laser": {"Z": "F", "Z(?=.)": ""},
    "early_laser": {"LZ": "ZL", "RZ": "ZR"},
    "late_laser": {"ZF": "FZ"},
    "too_few": {"(?<!F)F(?=F)": ""},
    "too_many": {"(?<!F)F": "FF"},
    "no_turn": {"[LR]": "F"},
    "early_turn": {"(?<=F)FL": "LF", "(?<=F)FR": "RF"},
    "late_turn": {"LF(?=F)": "FL", "RF(?=F)": "FR"},
    "few_frogs": {"(?<!X)X(?=X)": ""},
    "many_frogs": {"(?<!X)X": "XX"},
    "frog_for_step": {"X": "F"},
}
# The same in reading a program: what the child plays for each turn.
_MISREADINGS = {"mirror": {"L": "R", "R": "L"}, "turn_for_step": {"L": "LF", "R": "RF"}}
_IN_READING_TOO = ("mirror", "mirror_down", "too_few", "few_frogs")
_MOST_MISREADINGS = 3


class Slip(NamedTuple):
    """In a program's spelling, the cards from `spot` up to `end` become `cards`."""

    kind: str
    spot: int
    end: int
    cards: str

    @property
    def growth(self) -> int:
        return len(self.cards) - (self.end - self.spot)

    @property
    def swaps_one_card(self) -> bool:
        return len(self.cards) == self.end - self.spot == 1


class Lure(NamedTuple):
    """A wrong reply, and the kinds of slip that lead to it. A question made by hand may have none."""

    reply: Reply
    kinds: tuple[str, ...]

    @property
    def explanation(self) -> Message:
        return joined((Message(f"slip.{kind}") for kind in dict.fromkeys(self.kinds or ["other"])), "clauses")


def slips(board: Board, program: Program) -> list[Slip]:
    """Those that a child could make in a program."""
    steps, spelt = run(board, program).steps, spelling(program)
    before = (board.start, *(step.state.pose for step in steps))
    poses = [(spot_of(program, step.slot), pose) for step, pose in zip(steps, before, strict=False)]
    facing_down = {spot for spot, pose in poses if pose.heading is Heading.DOWN}
    melting = {spot_of(program, step.slot) for step in steps if step.event is Event.MELTED}
    return [
        Slip("mirror_down" if kind == "mirror" and found.start() in facing_down else kind, *found.span(), cards)
        for kind, patterns in _SLIPS.items()
        for pattern, cards in patterns.items()
        for found in re.finditer(pattern, spelt)
        if kind != "no_laser" or found.start() in melting
    ]


def apart(one: Slip, other: Slip) -> bool:
    return one.end <= other.spot or other.end <= one.spot


def slipped(spelt: str, made: Iterable[Slip]) -> str:
    """With slips that lie apart."""
    for slip in sorted(made, key=lambda slip: -slip.spot):
        spelt = spelt[: slip.spot] + slip.cards + spelt[slip.end :]
    return spelt


def slips_between(board: Board, program: Program, wrong: str) -> tuple[str, ...]:
    """The kinds of the one slip, or the two, that make this spelling of a right program."""
    right, possible = spelling(program), slips(board, program)
    pairs = (pair for pair in itertools.combinations(possible, 2) if apart(*pair))
    made = next((made for made in itertools.chain(zip(possible), pairs) if slipped(right, made) == wrong), ())
    return tuple(slip.kind for slip in made)


def _misreadings(question: Question) -> list[Lure]:
    """At most one for each kind of slip and each place to stop. A child would notice a bump, and think again."""
    spelt, found = question.shown[0], {question.answer: ""}
    misread = [(kind, spelt.translate(str.maketrans(cards))) for kind, cards in _MISREADINGS.items()]
    made = (slip for slip in slips(question.board, question.program) if slip.kind in _IN_READING_TOO)
    for kind, wrong in misread + [(slip.kind, slipped(spelt, [slip])) for slip in made]:
        played = run(question.board, program_of(wrong))
        if played.steps and not (played.bumps or played.won or kind in found.values()):
            found.setdefault(played.steps[-1].state.pose, kind)
    return [Lure(pose, (kind,)) for pose, kind in found.items() if kind][:_MOST_MISREADINGS]


def lures(question: Question) -> list[Lure]:
    """The wrong choices, the program with its bug, or where a child who misreads the program would stop."""
    if question.task is Task.CHOOSE:
        wrong = ((index, spelt) for index, spelt in enumerate(question.shown) if index != question.answer)
        return [Lure(index, slips_between(question.board, question.program, spelt)) for index, spelt in wrong]
    if question.task is Task.DEBUG:
        return [Lure(program_of(question.shown[0]), slips_between(question.board, question.program, question.shown[0]))]
    return _misreadings(question) if question.task is Task.PREDICT else []
