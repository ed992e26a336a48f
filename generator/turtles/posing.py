"""Posing a question about a graded board: draw likely ones until the referee finds one with a single answer."""

import contextlib
import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace

from generator.chance import Chance
from generator.turtles.grades import grade_numbered
from generator.turtles.grading import Puzzle
from generator.turtles.proof import Facts
from solver.errors import InputError
from solver.limits import Deadline
from solver.messages import Message
from solver.turtles.questions.question import BETWEEN, GAP, MOST_CARDS, Question, Task, program_of, spelling
from solver.turtles.questions.slips import Slip, apart, slipped, slips
from solver.turtles.rules.board import Tile
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Ending, Event, run
from solver.turtles.rules.settings import ANY_TABLE

Shown = tuple[str, ...]
_TRIES = 12
_FEWEST_CARDS = 3
_LONGEST_ROW = 36  # to shorten, which fits beside a board on half a page
# How often each kind of slip is planted, where it can be. The others count 1.
_WEIGHTS = {"mirror_down": 8, "no_laser": 4, "mirror": 3, "too_few": 3, "late_laser": 2, "turn_for_step": 1.5}
_TELLING = ("no_laser", "frog_for_step")  # among choices, since the right one would have the most of that card
_DEEDS = {Tile.ICE: Event.MELTED, Tile.CRATE: Event.PUSHED}
_FOR_A_GAP = {GAP: 0, Card.FORWARD: 1}  # the other cards count 4, since most of any program is forwards


def _likely_first(chance: Chance, possible: list[Slip]) -> Iterator[Slip]:
    """By their kind, so that a kind does not gain from having many places."""
    left = chance.shuffled(possible)
    while left:
        kind = chance.weighted({slip.kind: _WEIGHTS.get(slip.kind, 1) for slip in left})
        yield left.pop([slip.kind for slip in left].index(kind))


def _worth_following(puzzle: Puzzle, program: Program) -> int:
    """How many kinds of thing the turtle does, or 0 if it is no question.

    That is, if there is too little to do, the grade's laser or push is left out, or the jewel tells. In a tier it is
    about as long as par, so that the tiers stay in order.
    """
    board, needs = puzzle.board, grade_numbered(puzzle.grade or 1).needs
    played = run(board, program, ANY_TABLE)
    events = {step.event for step in played.steps} - {Event.MISSED}
    dull = (
        played.ending is not Ending.OUT_OF_CARDS
        or not events >= {Event.TURNED, *(_DEEDS[tile] for tile in needs if tile in _DEEDS)}
        or (puzzle.tier and puzzle.par - program.cards not in (0, 1))
        or len(set(played.route)) < _FEWEST_CARDS
        or (program.function and program.count(Card.FROG) < 2)
        or run(board, replace(program, main=program.main + Card.FORWARD)).won
    )
    return 0 if dull else len(events)


def _predict(puzzle: Puzzle, chance: Chance) -> Iterator[Shown]:
    """Most of the answer, or of the answer with a slip in it. Those in which most happens come first."""
    right = spelling(puzzle.answer.program)
    possible = [slip for slip in slips(puzzle.board, puzzle.answer.program) if slip.kind != "turn_for_step"]
    strays = (slipped(right, [slip]) for slip in itertools.islice(_likely_first(chance, possible), _TRIES))
    worth = {
        spelling(program): _worth_following(puzzle, program)
        for whole in map(program_of, [right, *strays])
        for length in range(len(whole.main) * 2 // 3, len(whole.main) + 1)
        if (program := replace(whole, main=whole.main[:length])).main
    }
    return zip(sorted(chance.shuffled(filter(worth.get, worth)), key=lambda spelt: -worth[spelt]))


def _choose(puzzle: Puzzle, chance: Chance) -> Iterator[Shown]:
    """The answer, with one slip, with both and with the other, starting anywhere in that ring.

    So each choice is as like the rest as any other, and no vote among them finds the answer. One slip at most changes
    the length, and is as likely to add a card as to drop one.
    """
    right, possible = spelling(puzzle.answer.program), slips(puzzle.board, puzzle.answer.program)
    fair = (slip for slip in possible if slip.kind not in _TELLING)
    losing = [slip for slip in fair if not run(puzzle.board, program_of(slipped(right, [slip]))).won]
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
    """A frog program has a gap in each row. No gap is the last step, and not every gap is a forward."""
    program, gaps = puzzle.answer.program, grade_numbered(puzzle.grade or 1, puzzle.tier).gaps
    right, between = spelling(program), len(program.main)
    rows = [range(between - (program.main[-1] == Card.FORWARD)), range(between + 1, len(right))]
    for _ in range(_TRIES):
        cards = list(right)
        for row in itertools.islice(itertools.cycle(filter(None, reversed(rows))), gaps):
            cards[chance.weighted({spot: _FOR_A_GAP.get(cards[spot], 4) for spot in row})] = GAP
        if any(card == GAP and right[spot] != Card.FORWARD for spot, card in enumerate(cards)):
            yield ("".join(cards),)


def _debug(puzzle: Puzzle, chance: Chance) -> Iterator[Shown]:
    """Never the first card, or there would be nothing to follow."""
    possible = [slip for slip in slips(puzzle.board, puzzle.answer.program) if slip.swaps_one_card and slip.spot]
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


def check_question(question: Question, deadline: Deadline) -> None:
    """Raises `InputError` unless it has one answer, and `BudgetError` if the search cannot tell."""
    cards = question.program.cards
    if question.task is Task.SHORTEN and (rival := Facts(question.board, deadline).shorter(cards, frog=True)):
        raise InputError(Message("question.shorter", cards=cards, enough=rival.cards))


def posed(puzzle: Puzzle, task: Task, chance: Chance) -> Puzzle | None:
    """A generated puzzle with a question, or None if its board has no good one."""
    if not _FEWEST_CARDS <= puzzle.par < MOST_CARDS:
        return None
    for shown in itertools.islice(_DRAWS[task](puzzle, chance), _TRIES):
        with contextlib.suppress(InputError):
            if (question := Question(puzzle.board, task, shown)).program:
                return replace(puzzle, question=question)
    return None
