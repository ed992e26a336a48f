"""Posing a question about a graded board: draw likely ones until the referee finds one with a single answer."""

import contextlib
import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace

from generator.chance import Chance
from generator.turtles.grading import Puzzle
from solver.errors import ImpossibleError
from solver.turtles.questions.question import BETWEEN, GAP, MOST_CARDS, Question, Task, program_of, spelling
from solver.turtles.questions.slips import Slip, apart, slipped, slips
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Ending, Event, run
from solver.turtles.rules.settings import ANY_TABLE

Shown = tuple[str, ...]
_TRIES = 12
_FEWEST_CARDS = 3
_LONGEST_ROW = 36  # to shorten, which fits beside a board on half a page
_GAPS = {1: 1, 2: 2, 3: 2, 4: 3, 5: 2, 6: 3}  # by grade
# How often each kind of slip is planted, where it can be. The others count 1.
_WEIGHTS = {"mirror_down": 8, "no_laser": 4, "mirror": 3, "too_few": 3, "turn_for_step": 1.5}
_FOR_A_GAP = {GAP: 0, Card.FORWARD: 1}  # the other cards count 4, since most of any program is forwards


def _likely_first(chance: Chance, possible: list[Slip]) -> Iterator[Slip]:
    """By their kind, so that a kind does not gain from having many places."""
    left = chance.shuffled(possible)
    while left:
        kind = chance.weighted({slip.kind: _WEIGHTS.get(slip.kind, 1) for slip in left})
        yield left.pop([slip.kind for slip in left].index(kind))


def _predict(puzzle: Puzzle, chance: Chance) -> Iterator[Shown]:
    """Most of the answer, or of a slip in it, so that the jewel is no guide. Those that use most ideas come first."""
    right = spelling(puzzle.answer.program)
    strays = itertools.islice(_likely_first(chance, slips(puzzle.board, puzzle.answer.program)), _TRIES)
    found = {}
    for whole in map(program_of, [right, *(slipped(right, [slip]) for slip in strays)]):
        for length in range(len(whole.main) * 2 // 3, len(whole.main) + 1):
            program = Program(whole.main[:length], whole.function)
            played = run(puzzle.board, program, ANY_TABLE)
            events = {step.event for step in played.steps} - {Event.MISSED}
            if (
                played.ending is Ending.OUT_OF_CARDS
                and len(played.steps) >= _FEWEST_CARDS
                and Event.TURNED in events
                and played.route[-1] != played.route[0]
                and (program.count(Card.FROG) > 1 or not program.function)
                and not any(idle in program.main for idle in ("LR", "RL"))
            ):
                found[spelling(program)] = len(events)
    return zip(sorted(chance.shuffled(found), key=lambda spelt: -found[spelt]))


def _choose(puzzle: Puzzle, chance: Chance) -> Iterator[Shown]:
    """The answer, with one slip, with both and with the other, starting anywhere in that ring.

    So each choice is as like the rest as any other, and no vote among them finds the answer. One slip at most changes
    the length, and is as likely to add a card as to drop one.
    """
    right, possible = spelling(puzzle.answer.program), slips(puzzle.board, puzzle.answer.program)
    losing = [slip for slip in possible if not run(puzzle.board, program_of(slipped(right, [slip]))).won]
    growths = {slip.growth for slip in losing}
    growth = chance.pick([-1, 0, 1]) if growths >= {-1, 1} else 0
    for one in _likely_first(chance, [slip for slip in losing if slip.growth == growth]):
        others = [slip for slip in losing if not slip.growth and slip.kind != one.kind and apart(one, slip)]
        for other in itertools.islice(_likely_first(chance, others), 2):
            first, second = chance.shuffled([one, other])
            ring = [slipped(right, made) for made in ([], [first], [first, second], [second])]
            start = chance.below(len(ring))
            if len(set(ring)) == len(ring):
                yield (*ring[start:], *ring[:start])


def _fill(puzzle: Puzzle, chance: Chance) -> Iterator[Shown]:
    """A frog program has a gap in each row. No gap is the last step, which is always a forward."""
    program, gaps = puzzle.answer.program, _GAPS[puzzle.grade or 1]
    right, between = spelling(program), len(program.main)
    rows = [range(between - (program.main[-1] == Card.FORWARD)), range(between + 1, len(right))]
    while True:
        cards = list(right)
        for row in itertools.islice(itertools.cycle(filter(None, reversed(rows))), gaps):
            cards[chance.weighted({spot: _FOR_A_GAP.get(cards[spot], 4) for spot in row})] = GAP
        yield ("".join(cards),)


def _debug(puzzle: Puzzle, chance: Chance) -> Iterator[Shown]:
    possible = [slip for slip in slips(puzzle.board, puzzle.answer.program) if slip.swaps_one_card]
    return zip(slipped(spelling(puzzle.answer.program), [slip]) for slip in _likely_first(chance, possible))


def _shorten(puzzle: Puzzle, chance: Chance) -> Iterator[Shown]:
    """No program is shorter than par, and the answer that makes par unrolls to this row."""
    row = "".join(card for _, card in puzzle.answer.program.unrolled())
    if len(row) <= _LONGEST_ROW:
        yield (row + BETWEEN,)


_DRAWS: dict[Task, Callable[[Puzzle, Chance], Iterator[Shown]]] = {
    Task.PREDICT: _predict,
    Task.CHOOSE: _choose,
    Task.FILL: _fill,
    Task.DEBUG: _debug,
    Task.SHORTEN: _shorten,
}


def posed(puzzle: Puzzle, task: Task, chance: Chance) -> Puzzle | None:
    """A generated puzzle with a question, or None if its board has no good one."""
    if not _FEWEST_CARDS <= puzzle.par < MOST_CARDS:
        return None
    for shown in itertools.islice(_DRAWS[task](puzzle, chance), _TRIES):
        with contextlib.suppress(ImpossibleError):
            if (question := Question(puzzle.board, task, shown)).program:
                return replace(puzzle, question=question)
    return None
