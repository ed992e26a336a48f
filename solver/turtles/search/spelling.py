"""The rows of cards that make a function do one given thing."""

import functools
import itertools
from collections.abc import Iterator
from typing import NamedTuple

from solver.turtles.rules.settings import Deck

_IMPOSSIBLE = 100
# Lefts and rights never share a run, and four of either undo themselves.
_RUNS = (("",), ("R", "LLL"), ("LL", "RR"), ("L", "RRR"))


class Junction(NamedTuple):
    """What happens between two forwards. Directions are quarter turns to the right of the heading on arrival."""

    turn: int
    shots: tuple[int, ...]  # by direction


def junctions_of(function: str) -> list[Junction]:
    def junction(cards: str) -> Junction:
        facings = [*itertools.accumulate(({"R": 1, "L": -1, "Z": 0}[card] for card in cards), initial=0)]
        aims = [facing % 4 for card, facing in zip(cards, facings, strict=False) if card == "Z"]
        return Junction(facings[-1] % 4, tuple(map(aims.count, range(4))))

    return [junction(cards) for cards in function.split("F")]


def _runs(quarters: int, letters: str) -> list[str]:
    return [run for run in _RUNS[quarters % 4] if run[:1] in letters]


def turn_letters(deck: Deck | None) -> str:
    """The turn cards that there are any of."""
    return "L" * (deck is None or deck.left > 0) + "R" * (deck is None or deck.right > 0)


@functools.cache
def _direct_words(junction: Junction, letters: str) -> list[str]:
    """The spellings that face each direction once, shortest first. No other spelling saves a card of any kind."""
    words = []
    for order in itertools.permutations(way for way in range(4) if junction.shots[way]):
        legs = [_runs(to - start, letters) for start, to in itertools.pairwise((0, *order, junction.turn))]
        shots = [*("Z" * junction.shots[way] for way in order), ""]
        words += ["".join(map(str.__add__, runs, shots)) for runs in itertools.product(*legs)]
    return sorted(words, key=lambda word: (len(word), word))


def turn_cards(letters: str) -> list[tuple[int, ...]]:
    """The fewest turn cards for a junction, by its turn and by the set of directions that it fires in."""

    def fewest(turn: int, aims: int) -> int:
        words = _direct_words(Junction(turn, tuple(aims >> way & 1 for way in range(4))), letters)
        return len(words[0]) - aims.bit_count() if words else _IMPOSSIBLE

    return [tuple(fewest(turn, aims) for aims in range(16)) for turn in range(4)]


def shortest_spelling(junctions: list[Junction]) -> str:
    return "F".join([_direct_words(junction, "LR")[0] for junction in junctions])


def thrifty_spellings(junctions: list[Junction], deck: Deck, most: int) -> list[str]:
    """Spellings within the deck and `most` cards, shortest first: the shortest for each number of lefts."""
    rows = {0: ""}
    for index, junction in enumerate(junctions):
        words = _direct_words(junction, turn_letters(deck))
        longer = sorted((row + "F" * bool(index) + word for row in rows.values() for word in words), key=len)
        rows = {}
        for row in longer:
            if len(row) <= most and row.count("L") <= deck.left and row.count("R") <= deck.right:
                rows.setdefault(row.count("L"), row)
    return list(rows.values())


def _every_word(junction: Junction, facing: int, most: int) -> Iterator[str]:
    if most < sum(junction.shots):
        return
    if not any(junction.shots):
        yield from (run for run in _runs(junction.turn - facing, "LR") if len(run) <= most)
    for way in (way for way in range(4) if junction.shots[way]):
        rest = junction._replace(shots=tuple(count - (other == way) for other, count in enumerate(junction.shots)))
        for run in _runs(way - facing, "LR"):
            yield from (f"{run}Z{word}" for word in _every_word(rest, way, most - len(run) - 1))


def every_spelling(junctions: list[Junction], most: int) -> list[str]:
    """All spellings of at most `most` cards."""
    spare = most - len(shortest_spelling(junctions))
    rows = [("", spare)]
    for index, junction in enumerate(junctions):
        least = len(_direct_words(junction, "LR")[0])
        rows = [
            (row + "F" * bool(index) + word, left + least - len(word))
            for row, left in rows
            for word in _every_word(junction, 0, least + left)
        ]
    return [row for row, _ in rows]
