"""What is asked of a board beyond its grade's promise, so that a run of boards is not all of the commonest sort.

Each attempt draws its wishes from the grade's row of `_SHARES`, the builders aim at them, and a board that misses one
is dropped. Some attempts wish for nothing, so a request that leaves no room for a wish still gets its boards.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from generator.chance import Chance
from generator.tiers import CORE, STRETCH, SUPPORT
from generator.turtles.grades import Grade
from generator.turtles.proof import Facts, first_jewel
from solver.turtles.geometry.bitboards import bit, floor_of, mask, rings
from solver.turtles.rules.board import Heading, Tile
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Event
from solver.turtles.search.solution import Answer

Wish = Callable[[Facts, Answer], bool]
_NARROW_SHARE = 0.6  # of attempts at a narrow request that wish for nothing
_ANY = ".+"
_RING, _STAIRS = "[LR]F{3,4}|F{3,4}[LR]", "[LR]F[LR]F|F[LR]F[LR]"  # the functions that anyone can see


def turns(answer: Answer) -> list[str]:
    """Each turn that the turtle makes, a half turn counting as one."""
    return re.findall("[LR]+", "".join(step.card for step in answer.run.steps))


def turns_at_all(facts: Facts, answer: Answer) -> bool:
    return bool(turns(answer))


def turns_twice(facts: Facts, answer: Answer) -> bool:
    return len(turns(answer)) > 1


def never_turns_round(facts: Facts, answer: Answer) -> bool:
    return all(len(turn) == 1 for turn in turns(answer))


def chooses_its_ice(facts: Facts, answer: Answer) -> bool:
    """Whether it costs cards to set off the direct way and melt whatever is met, or the ice could be walked round."""
    board = facts.board
    if not board.ice or not (direct := Facts(replace(board, ice=frozenset())).best()):
        return False
    blind = direct.cards + len(board.ice.intersection(direct.run.route))
    return blind > answer.cards or not facts.needs(Tile.ICE)


def must_go_round(facts: Facts, answer: Answer) -> bool:
    """Whether the stone adds squares to every walk, and not only turns."""
    board = facts.board

    def squares(floor: int) -> int:
        return next(n for n, ring in enumerate(rings(bit(board.start.cell), floor)) if ring & mask(board.jewels))

    return squares(floor_of(board, board.stone)) > squares(floor_of(board))


def has_trap(facts: Facts, answer: Answer) -> bool:
    return bool(facts.traps(answer))


def mixes_its_cards(facts: Facts, answer: Answer) -> bool:
    """Whether the main row is more than frogs."""
    return set(answer.program.main) != {Card.FROG}


def runs_to_its_end(facts: Facts, answer: Answer) -> bool:
    """Whether the turtle obeys every card, and does not win in the middle of a frog."""
    return len(answer.run.steps) == len(list(answer.program.unrolled()))


def faces_up(facts: Facts, answer: Answer) -> bool:
    """As the child does, so that the turtle's left is the child's."""
    return facts.board.start.heading is Heading.UP


def sets_off_at_once(facts: Facts, answer: Answer) -> bool:
    return answer.run.steps[0].card is Card.FORWARD


def goes_some_way(facts: Facts, answer: Answer) -> bool:
    return len(answer.run.route) > 3


def repeats(program: Program, function: str) -> bool:
    """Whether it is one stretch over and over, which matches a regular expression."""
    return bool(re.fullmatch(function, program.function) and re.fullmatch("X{3,}F?", program.main))


def _is_evident(facts: Facts, answer: Answer, function: str) -> bool:
    """Whether the repeats walk a shortest route, so that a child who finds the route can see them."""
    plain = facts.best()
    return repeats(answer.program, function) and plain is not None and plain.cards == len(answer.run.steps)


def repeats_plainly(facts: Facts, answer: Answer) -> bool:
    return _is_evident(facts, answer, _ANY)


def goes_round(facts: Facts, answer: Answer) -> bool:
    return _is_evident(facts, answer, _RING)


def climbs_stairs(facts: Facts, answer: Answer) -> bool:
    return _is_evident(facts, answer, _STAIRS)


def order_matters(facts: Facts, answer: Answer) -> bool:
    return facts.nearest_first_fails(answer)


def takes_the_nearest_first(facts: Facts, answer: Answer) -> bool:
    return facts.nearest_jewels() == {first_jewel(answer.run)}


def jewels_keep_time(facts: Facts, answer: Answer) -> bool:
    """Whether one card of the function collects every jewel, so that the jewels mark out the pattern."""
    slots = {step.slot.function for step in answer.run.steps if step.event in (Event.COLLECTED, Event.WON)}
    return len(slots) == 1 and None not in slots


PLAIN_PATTERNS: dict[Wish, str] = {repeats_plainly: _ANY, goes_round: _RING, climbs_stairs: _STAIRS}
_SHARES: dict[str, dict[int, dict[Wish, float]]] = {
    SUPPORT: {
        1: {turns_at_all: 1, never_turns_round: 1, faces_up: 0.6},
        2: {turns_at_all: 1, never_turns_round: 1, faces_up: 0.6},
        3: {never_turns_round: 0.9, faces_up: 0.5},
        4: {turns_at_all: 1, never_turns_round: 0.9, faces_up: 0.5},
        5: {repeats_plainly: 1, faces_up: 0.5},
        6: {repeats_plainly: 1, faces_up: 0.5},
    },
    CORE: {
        1: {turns_at_all: 0.8},
        2: {turns_twice: 0.93, sets_off_at_once: 0.6, chooses_its_ice: 0.6},
        3: {chooses_its_ice: 0.4},
        4: {chooses_its_ice: 0.15},
        5: {turns_twice: 0.9, mixes_its_cards: 0.75, runs_to_its_end: 0.98},
        6: {mixes_its_cards: 0.9, runs_to_its_end: 0.9, has_trap: 0.85},
    },
    STRETCH: {
        1: {turns_twice: 0.95},
        2: {turns_twice: 0.98, chooses_its_ice: 0.8},
        3: {chooses_its_ice: 0.5},
        4: {chooses_its_ice: 0.15},
        5: {turns_twice: 0.9, mixes_its_cards: 0.95, runs_to_its_end: 0.98},
        6: {mixes_its_cards: 0.9, runs_to_its_end: 0.9},
    },
}
_GENTLE: dict[int, tuple[Wish, ...]] = {
    1: (faces_up, sets_off_at_once, turns_at_all, goes_some_way),
    2: (faces_up, sets_off_at_once, turns_at_all),
    3: (faces_up,),
    4: (faces_up,),
    5: (faces_up, runs_to_its_end),
}
_PLAIN_UP_TO = 9  # the par of the longest ring or stairs


def demands(grade: Grade, par: int, jewels: int) -> tuple[Wish, ...]:
    """What every generated board of this par must have."""
    if jewels == 1:
        return (must_go_round,) * grade.roundabout + (has_trap,) * grade.needs_trap(par)
    return (jewels_keep_time,) * grade.frog + (order_matters,) * grade.order


def draw_wishes(chance: Chance, grade: Grade, jewels: int, gentle: bool, narrow: bool) -> tuple[Wish, ...]:
    """The wishes of one attempt, quickest to judge first. A `gentle` board is where a child meets the grade's idea."""
    if jewels > 1 and grade.frog:  # its jewels make the pattern plain, and leave little room for other wishes
        return (faces_up,) * gentle
    if gentle and grade.number in _GENTLE:
        if grade.frog and grade.par.start <= _PLAIN_UP_TO:  # a ring is the harder to build
            return (*_GENTLE[grade.number], chance.weighted({goes_round: 3, climbs_stairs: 1}))
        return _GENTLE[grade.number] + (takes_the_nearest_first,) * (jewels > 1 and not grade.order)
    if narrow and chance.happens(_NARROW_SHARE):
        return ()
    return tuple(wish for wish, share in _SHARES[grade.tier][grade.number].items() if chance.happens(share))
