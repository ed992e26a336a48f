"""Building a round of a grade around its answer.

Hardly any random round keeps a high grade's promise. So the builder begins with a sketch that does, and fills its grid
one slot at a time, passing over any tile that would open a shortcut. The full search has the last word.
"""

import itertools
from collections import Counter
from dataclasses import replace

from generator.babbage.builders.sketch import Brief, Sketch, Sketcher, is_pleasant
from generator.babbage.builders.stock import Arithmetic, Tiles, clashes, grid_of, stock_for
from generator.babbage.difficulty import with_openings
from generator.babbage.grades import CHAIN_ABILITIES, Grade
from generator.babbage.grading import Puzzle, puzzle_from
from generator.babbage.proof import Evidence
from generator.babbage.skills import SKILLS, Skill
from generator.chance import Chance
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.grid import BONUS
from solver.babbage.rules.tiles import Tile
from solver.babbage.search.reach import Reach, bits, members

_SKETCHES = 60  # in one attempt
_REPAIRS = 8  # of one sketch
_DRAWS = 8  # of a tile for one slot from its own stock, and as many again from its column's
_MOST_USES = 2  # of one tile in an answer
_FAVOURED = {"multiplying": 4, "dividing": 1}  # the trap often divides as well
_FILLED_FIRST = {"B": 0, "A": 1}  # among few numbers B has the fewest tiles that suit, and could be left with none


def is_pleasant_answer(answer: Chain, remainders: bool) -> bool:
    numbers = [answer.start, *(line.result for line in answer.lines)]
    return (
        len(set(numbers)) == len(numbers)
        and max(Counter(line.tile for line in answer.lines).values()) <= _MOST_USES
        and all(is_pleasant(before.end, line.move, line.result, remainders) for before, line in with_openings(answer))
    )


class _Filler:
    """Turns a sketch into a puzzle. The tiles that it adds to the new columns are the decoys."""

    def __init__(self, brief: Brief, sketch: Sketch, chance: Chance, decoys: bool) -> None:
        self._brief, self._chance = brief, chance
        self._round, self._sketched = sketch
        self._tiles = dict(sketch.tiles)
        self._stock = stock_for(brief.arithmetic, brief.grade.columns if decoys else "")

    def puzzle(self) -> Puzzle | None:
        """Where the best chain comes out tied or unpleasant, a decoy is drawn again, by choice one that it uses."""
        grade, shape = self._brief.grade, self._brief.shape
        for _ in range(_REPAIRS if self._holds(self._tiles) else 0):
            if not self._fill_grid():
                break
            evidence = Evidence(replace(self._round, grid=grid_of(self._tiles)))
            answer, tied = evidence.answer, grade.planning and evidence.best_chains > 1
            if not tied and len(answer.lines) == shape.lines and is_pleasant_answer(answer, grade.planning):
                kept = evidence.practises(self._brief.arithmetic.skill) and evidence.keeps(grade)
                return puzzle_from(evidence) if kept else None
            chains = itertools.islice(evidence.outcomes.chains(), 1 + tied)
            used = [evidence.round.grid[line.tile] for chain in chains for line in chain.lines]
            if not (decoys := [slot for slot in self._tiles if slot not in self._sketched and BONUS[slot[0]]]):
                break
            del self._tiles[self._chance.pick([slot for slot in decoys if self._tiles[slot] in used] or decoys)]
        return None

    def _holds(self, tiles: Tiles) -> bool:
        """Whether these tiles leave no way round the trap, the answer's length, the ability or a new column."""
        round, grade = self._round, self._brief.grade
        every = Reach(tiles.values(), round)
        lesser = (Reach((tile for slot, tile in tiles.items() if slot[0] != name), round) for name in grade.columns)
        return not (
            (grade.planning and every.completes_all(round, round.lines, hasty=True))
            or every.completes_all(round, self._brief.shape.lines - 1)
            or (grade.ability and every.completes_all(round, round.lines, abilities=False))
            or any(reach.completes_all(round, round.lines) for reach in lesser)
        )

    def _tempts(self, tile: Tile) -> bool:
        """Whether the tile leads straight to a card from the start or from another card."""
        reach, cards = Reach([tile], self._round), bits(card.number for card in self._round.cards)
        return any(reach.after(1 << n) & cards & ~(1 << n) for n in members(cards | 1 << self._round.start))

    def _candidates(self, slot: str, tempting: bool) -> list[Tile]:
        pick = self._chance.pick
        if not BONUS[slot[0]]:
            return list(self._stock[slot])
        column = [tiles for other, tiles in self._stock.items() if other[0] == slot[0]]
        own = [pick(self._stock[slot]) for _ in range(_DRAWS)]
        own.sort(key=lambda tile: tempting and self._tempts(tile), reverse=True)
        return list(dict.fromkeys(own + [pick(pick(column)) for _ in range(_DRAWS)]))

    def _fill_grid(self) -> bool:
        """Fill the empty slots, printed ones first. Each new column is offered a tile that tempts.

        Among few numbers a slot for which no tile is safe stays empty, but no column may.
        """
        empty = self._chance.shuffled(slot for slot in self._stock if slot not in self._tiles)
        begun = set()
        for slot in sorted(empty, key=lambda slot: _FILLED_FIRST.get(slot[0], len(_FILLED_FIRST))):
            if BONUS[slot[0]] and sum(other[0] == slot[0] for other in self._tiles) >= self._brief.arithmetic.rows:
                continue
            fresh = (t for t in self._candidates(slot, slot[0] not in begun) if not clashes(t, self._tiles.values()))
            begun.add(slot[0])
            if tile := next((tile for tile in fresh if self._holds(self._tiles | {slot: tile})), None):
                self._tiles[slot] = tile
            elif not self._brief.arithmetic.cramped:
                return False
        return {slot[0] for slot in self._tiles} >= {slot[0] for slot in self._stock}


def _favoured(grade: Grade, arithmetic: Arithmetic, chance: Chance) -> Skill | None:
    """Few numbers are small enough to multiply, so lines drawn freely would nearly all add or subtract."""
    roomy = not (arithmetic.add_only or arithmetic.cramped)
    return SKILLS[chance.weighted(_FAVOURED)] if grade.planning and roomy else None


def build_round(grade: Grade, arithmetic: Arithmetic, chance: Chance, decoys: bool = True) -> Puzzle | None:
    """One attempt at a puzzle. Without `decoys` the new columns hold only the tiles of the answer."""
    # These are settled for all the sketches, so that the kinds that are easiest to build do not take over.
    shape, ability = chance.pick(grade.shapes), chance.pick(CHAIN_ABILITIES) if grade.ability else None
    brief = Brief(grade, arithmetic, shape, ability, arithmetic.skill or _favoured(grade, arithmetic, chance))
    sketcher = Sketcher(brief, chance)
    for _ in range(_SKETCHES):
        if (sketch := sketcher.sketch()) and (puzzle := _Filler(brief, sketch, chance, decoys).puzzle()):
            return puzzle
    return None
