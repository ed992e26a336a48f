"""Putting a pack together: generating its puzzles, matching class sets, and sharing them out over weeks."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.kinds.base import Kind, Record
from generator.kinds.registry import KINDS
from generator.packs.manifest import Pack
from generator.packs.request import SET_NAMES, OnProgress, Request, begin_stage
from generator.printing.fonts import check_printable
from generator.printing.style import one_line
from solver import ids
from solver.babbage.notation.missing_tile import Question
from solver.errors import BudgetError, ImpossibleError, InputError, message_of
from solver.limits import Deadline
from solver.messages import Message
from solver.turtles.rules.board import Board, Layout

OwnPuzzle = Board | Layout | Question
_SPARE = 3  # class sets are matched from at least this many times the puzzles that they need
_UNGRADED = 7


class Own(NamedTuple):
    """A user's own puzzle, and the words that say where it came from."""

    puzzle: OwnPuzzle
    source: str

    @property
    def kind(self) -> type[Kind]:
        return next(kind for kind in KINDS if isinstance(self.puzzle, kind.adopts))

    @property
    def name(self) -> str:
        return self.kind.name_of(self.puzzle)

    @property
    def label(self) -> str:
        return Message("pack.own.named", source=self.source, name=self.name[:60]) if self.name else self.source

    def adopted(self, deadline: Deadline) -> Kind:
        try:
            return self.kind.adopt(self.puzzle, deadline)
        except InputError as error:
            raise error.at(self.label) from None
        except (ImpossibleError, BudgetError) as error:
            deadline.check("stopped.pack")
            raise type(error)(Message("pack.own.refused", puzzle=self.label, why=message_of(error))) from None


def wanted(request: Request) -> Counter[tuple[type[Kind], int]]:
    """How many puzzles to generate for each set, by kind and grade."""
    return Counter(
        (next(kind for kind in reversed(KINDS) if kind.game == game and kind.takes(request, place)), grade)
        for game, grades in request.places().items()
        for place, grade in enumerate(grades)
    )


def matched(puzzles: Sequence[Kind], sets: int) -> list[list[Kind]]:
    """As many groups of `sets` puzzles of one size as there can be, the closest in difficulty first."""
    groups = []
    rising = sorted(puzzles, key=lambda puzzle: (puzzle.size(), puzzle.difficulty()))
    for _, run in itertools.groupby(rising, lambda puzzle: puzzle.size()):
        alike = list(run)
        groups += [alike[start : start + sets] for start in range(0, len(alike) - sets + 1, sets)]
    return sorted(groups, key=lambda group: group[-1].difficulty() - group[0].difficulty())


def _to_draw(request: Request, kind: type[Kind], count: int) -> int:
    return count * request.sets * _SPARE if request.sets > 1 else count + kind.spares


@dataclass
class _Dealer:
    """Never gives a puzzle twice, nor one whose ID is in `known`, rotations and mirror images included."""

    request: Request
    known: list[str]
    jobs: int | None
    deadline: Deadline
    advance: Callable[[int], None]

    def _draw(self, kind: type[Kind], grade: int, count: int) -> list[Kind]:
        exclude = [known for known in self.known if ids.read(known)[0] in kind.resembles]
        run = {"seed": self.request.seed, "jobs": self.jobs, "stop": self.deadline.budget.stop}
        drawn = kind.generate(self.request, grade, count, exclude=exclude, on_progress=lambda _: self.advance(1), **run)
        self.known += (puzzle.id for puzzle in drawn)
        return drawn

    def _rising(self, kind: type[Kind], grade: int, count: int) -> list[Kind]:
        """An even rise from the easiest of those drawn, since the first is where a child meets the level's idea."""
        drawn = _to_draw(self.request, kind, count)
        try:
            puzzles = self._draw(kind, grade, drawn)
        except BudgetError:
            if drawn == count or self.deadline.limit:
                raise
            return self._draw(kind, grade, count)  # tiny boards may have just enough
        return [puzzles[index * drawn // count] for index in range(count)]

    def _groups(self, kind: type[Kind], grade: int, count: int) -> list[list[Kind]]:
        """`count` groups with a puzzle for each set, easiest first. Pars are few, so drawing more soon fills them."""
        sets = self.request.sets
        if sets == 1:
            return [[puzzle] for puzzle in self._rising(kind, grade, count)]
        puzzles = self._draw(kind, grade, _to_draw(self.request, kind, count))
        while len(groups := matched(puzzles, sets)) < count:
            puzzles += self._draw(kind, grade, sets)
        return sorted(groups[:count], key=lambda group: sum(puzzle.difficulty() for puzzle in group))

    def deal(self) -> list[list[Kind]]:
        """The puzzles of each set."""
        groups = [group for slot, count in wanted(self.request).items() for group in self._groups(*slot, count)]
        # Dealing to and fro keeps any one set from getting the harder puzzle of every group.
        dealt = [group[::-1] if index % 2 else group for index, group in enumerate(groups)]
        return [[group[index] for group in dealt] for index in range(self.request.sets)]


def _section(puzzle: Kind) -> int:
    return [kind.section for kind in KINDS].index(puzzle.section)


def _position(puzzle: Kind) -> tuple[int, int, int]:
    return _section(puzzle), puzzle.grade or _UNGRADED, KINDS.index(type(puzzle))


def _in_weeks(puzzles: list[Kind], weeks: int) -> list[Record]:
    """Each record with a `week`. Every section rises through the whole course, and weeks differ by one at most."""
    paced = []
    for _, run in itertools.groupby(puzzles, _section):
        section = list(run)
        paced += [((index + 0.5) / len(section), puzzle) for index, puzzle in enumerate(section)]
    paced.sort(key=lambda pair: pair[0])
    weekly = [(1 + index * weeks // len(paced), puzzle) for index, (_, puzzle) in enumerate(paced)]
    weekly.sort(key=lambda pair: (pair[0], _section(pair[1])))
    return [puzzle.record | {"week": week} for week, puzzle in weekly]


def choose(
    request: Request,
    own: Sequence[Own],
    exclude: Iterable[Pack],
    jobs: int | None,
    deadline: Deadline,
    on_progress: OnProgress,
) -> Pack:
    """Each section's puzzles by rising grade. The user's own come last in their grade, and are in every set."""
    for each in own:
        check_printable(one_line(each.name), each.label)
    drawn = sum(_to_draw(request, kind, count) for (kind, _), count in wanted(request).items())
    advance = begin_stage("generating", len(own) + drawn, deadline, on_progress)
    mine = []
    for each in own:
        mine.append(each.adopted(deadline))
        advance(1)
    known = [puzzle.id for puzzle in mine] + [record["id"] for pack in exclude for record in pack.puzzles]
    records: list[Record] = []
    for name, generated in zip(SET_NAMES, _Dealer(request, known, jobs, deadline, advance).deal(), strict=False):
        puzzles = sorted(generated + mine, key=_position)
        written = _in_weeks(puzzles, request.weeks) if request.weeks else [puzzle.record for puzzle in puzzles]
        records += (record | {"set": name} if request.sets > 1 else record for record in written)
    return Pack(seed=request.seed, puzzles=tuple(records))
