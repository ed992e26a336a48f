"""Generating the puzzles for a pack's places, and matching class sets."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from generator.kinds.base import Kind, Puzzles
from generator.kinds.registry import KINDS
from generator.packs.mixing import parts, wanted
from generator.packs.request import Request
from solver import ids
from solver.errors import BudgetError, cause_of
from solver.limits import Deadline
from solver.messages import Message, joined
from solver.tasks import WRITE

_SPARE = 3  # class sets are matched from at least this many times the puzzles that they need
_NEIGHBOURS = 3


def matched(puzzles: Sequence[Kind], sets: int) -> list[list[Kind]]:
    """As many groups of `sets` puzzles of one size as there can be, the closest in difficulty first."""
    groups = []
    rising = sorted(puzzles, key=lambda puzzle: (puzzle.size(), puzzle.difficulty()))
    for _, run in itertools.groupby(rising, lambda puzzle: puzzle.size()):
        alike = list(run)
        groups += [alike[start : start + sets] for start in range(0, len(alike) - sets + 1, sets)]
    return sorted(groups, key=lambda group: group[-1].difficulty() - group[0].difficulty())


def _difficulty(group: Puzzles) -> float:
    return sum(puzzle.difficulty() for puzzle in group)


@dataclass
class Dealer:
    """Never gives a puzzle twice, nor one whose ID is in `known`, rotations and mirror images included.

    It draws more puzzles than it gives. Progress and shortfalls are told in those that it gives.
    """

    request: Request
    known: list[str]
    jobs: int | None
    deadline: Deadline
    advance: Callable[[int], None]
    dealt: list[list[Kind]] = field(default_factory=list)  # groups with a puzzle for each set

    def _draw(self, kind: type[Kind], grade: int, count: int, on_found: Callable[[], None]) -> list[Kind]:
        exclude = [known for known in self.known if ids.read(known)[0] in kind.resembles]
        run = {"seed": self.request.seed, "jobs": self.jobs, "stop": self.deadline.budget.stop}
        drawn = kind.generate(self.request, grade, count, exclude=exclude, on_progress=lambda _: on_found(), **run)
        self.known += (puzzle.id for puzzle in drawn)
        return drawn

    def _picked(self, puzzles: list[Kind], count: int) -> list[list[Kind]]:
        """Up to `count` groups with a puzzle for each set, easiest first."""
        if self.request.sets > 1:
            # The easiest, to open with, and then the best matched.
            groups = matched(puzzles, self.request.sets)
            easiest = min(groups, key=_difficulty, default=None)
            return sorted(sorted(groups, key=lambda group: group is not easiest)[:count], key=_difficulty)
        # An even rise: from each stretch of difficulty, the easiest of those least like the puzzles just before.
        count, picked = min(count, len(puzzles)), [group[0] for group in self.dealt[-_NEIGHBOURS:]]
        for index in range(count):
            stretch = puzzles[index * len(puzzles) // count : (index + 1) * len(puzzles) // count]
            before = [puzzle.traits() for puzzle in picked[-_NEIGHBOURS:]]
            picked.append(min(stretch, key=lambda puzzle: sum(len(puzzle.traits() & each) for each in before)))
        return [[puzzle] for puzzle in picked[len(picked) - count :]]

    def _groups(self, kind: type[Kind], grade: int, count: int) -> list[list[Kind]]:
        """`count` groups. Pars are few, so for class sets drawing more soon fills them."""
        sets, found, told = self.request.sets, 0, 0
        given = count * sets
        # Any gentle puzzle will do to open a level.
        opens = self.request.gentle and all(group[0].grade != grade for group in self.dealt[-1:])
        first_draw = given * _SPARE if sets > 1 else count + (0 if opens else kind.spares)

        def on_found() -> None:
            nonlocal found, told
            found += 1
            more = min(found * given // first_draw, given - 1) - told
            told += more
            self.advance(more)

        puzzles: list[Kind] = []
        try:
            while len(groups := self._picked(puzzles, count)) < count:
                puzzles += self._draw(kind, grade, sets if puzzles else first_draw, on_found)
        except BudgetError as error:
            self.deadline.check("stopped.pack")
            # Tiny boards may have just enough. A shorter run gives again what the longer one began with.
            if again := (found if sets > 1 else min(found, count)) - len(puzzles):
                puzzles += self._draw(kind, grade, again, lambda: self.advance(0))
            if len(groups := self._picked(puzzles, count)) < count:
                code = "pack.request.short_in_sets" if sets > 1 else "pack.request.short"
                had = sum((type(group[0]), group[0].grade) == (kind, grade) for group in self.dealt)
                figures = {"grade": grade, "found": had + len(groups), "count": had + count, "sets": sets}
                section, advice = Message(f"paper.sections.{kind.section}"), cause_of(error).params["advice"]
                if tier := self.request.tier:
                    section = joined([section, Message(f"paper.tiers.names.{tier}")])
                raise BudgetError(Message(code, section=section, advice=advice, **figures)) from None
        self.advance(given - told)
        return groups

    def _deal_gently(self, kind: type[Kind], grade: int) -> bool:
        """Deal a gentle puzzle, since here a child meets something new. Small boards may have none."""
        try:
            self.dealt += replace(self, request=replace(self.request, gentle=True))._groups(kind, grade, 1)
        except BudgetError:
            self.deadline.check("stopped.pack")
            return False
        return True

    def _deal_or_write(self, kind: type[Kind], grade: int, count: int) -> None:
        """Few small boards have a question. Unless the tasks were named, its places then go to writing."""
        try:
            self.dealt += self._groups(kind, grade, count)
        except BudgetError:
            self.deadline.check("stopped.pack")
            if kind.task == WRITE or self.request.tasks:
                raise
            writing = next(other for other in KINDS if (other.game, other.task) == (kind.game, WRITE))
            self.dealt += self._groups(writing, grade, count)

    def deal(self) -> Iterator[list[list[Kind]]]:
        """Each set's puzzles, in the pack's `parts`. Of the places that are alike, the first gets the easiest."""
        slots, met, places = wanted(self.request), set(), {}
        for kind, grade in sorted(
            slots, key=lambda slot: (self.request.games.index(slot[0].game), slot[1], KINDS.index(slot[0]))
        ):
            count = slots[kind, grade]
            places[kind, grade] = itertools.count(len(self.dealt))
            if (novelty := kind.novelty(grade)) and novelty not in met:
                met.add(novelty)
                count -= self._deal_gently(kind, grade)
            self._deal_or_write(kind, grade, count)
        # Dealing to and fro keeps any one set from getting the harder puzzle of every group.
        dealt = [group[::-1] if index % 2 else group for index, group in enumerate(self.dealt)]
        groups = [[dealt[next(places[slot])] for slot in part] for part in parts(self.request)]
        return ([[group[index] for group in part] for part in groups] for index in range(self.request.sets))
