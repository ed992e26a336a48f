"""Putting a pack together: generating its puzzles, matching class sets, and sharing them out over weeks."""

import itertools
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from generator.kinds.base import Kind, Puzzles, Record, grouped
from generator.kinds.registry import KINDS
from generator.packs.course import regrouped
from generator.packs.manifest import Pack
from generator.packs.mixing import Slot, levels, parts, wanted
from generator.packs.request import GRADES, SET_NAMES, OnProgress, Request, begin_stage
from generator.printing.fonts import check_printable
from generator.printing.style import one_line
from solver import ids
from solver.assumptions import assume
from solver.babbage.notation.missing_tile import Question
from solver.errors import BudgetError, ImpossibleError, InputError, cause_of, message_of
from solver.limits import Deadline
from solver.messages import Message, joined, listed
from solver.tasks import WRITE
from solver.turtles.questions.question import Question as BoardQuestion
from solver.turtles.rules.board import Board, Layout

OwnPuzzle = Board | Layout | BoardQuestion | Question
_SPARE = 3  # class sets are matched from at least this many times the puzzles that they need
_NEIGHBOURS = 3
_UNGRADED = 7


class Own(NamedTuple):
    """A user's own puzzle, and the words that say where it came from."""

    puzzle: OwnPuzzle
    source: str

    @property
    def kind(self) -> type[Kind]:
        task = getattr(self.puzzle, "task", WRITE)
        return next(kind for kind in KINDS if isinstance(self.puzzle, kind.adopts) and kind.task == task)

    @property
    def name(self) -> str:
        """A question's is that of its board or round."""
        named: Any = getattr(self.puzzle, "board", getattr(self.puzzle, "round", self.puzzle))
        return named.name or ""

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


def _check_room(request: Request) -> None:
    """Refuse an option that leaves no room for a grade that is wanted, and name the grades that would work."""

    def unmet(slots: Iterable[Slot]) -> list[tuple[str, int, int]]:
        needs = (
            (option, grade, least)
            for (kind, grade), options in itertools.product(slots, request.by_tier)
            for option, least in kind.least(grade, options).items()
        )
        return [(option, grade, least) for option, grade, least in needs if (getattr(request, option) or least) < least]

    slots = wanted(request)
    if request.practise is not None and all(kind.game != "babbage" for kind, _ in slots):
        raise InputError(Message("pack.request.practise_game"))
    if request.jewels > 1 and all(kind.game != "turtles" for kind, _ in slots):
        raise InputError(Message("pack.request.jewels_game"))
    if not (faults := unmet(slots)):
        return
    option = faults[0][0]
    if working := [grade for grade in GRADES if not unmet((kind, grade) for kind, _ in slots)]:
        others = Message("pack.request.would_work", **_named(working))
    else:
        option, _, least = unmet((kind, GRADES[0]) for kind, _ in slots)[0]
        others = Message("pack.request.none_would_work", least=least)
    starved = {grade for name, grade, _ in faults if name == option}
    figures = {"option": Message(f"pack.option.{option}"), "value": getattr(request, option)}
    cause = Message("pack.request.too_small", others=others, **figures, **_named(starved))
    raise InputError(Message("pack.request.tiers_room", cause=cause) if request.tiers else cause)


def _say_if_short(request: Request) -> None:
    """A course with fewer weeks than topics leaves out the highest levels."""
    if not (request.weeks and (slots := wanted(request))):
        return
    asked, met = levels(request), {(kind.game, grade) for kind, grade in slots}
    missed = {game: [grade for grade in grades if (game, grade) not in met] for game, grades in asked.items()}
    if names := [Message(f"pack.short.{game}", **_named(grades)) for game, grades in missed.items() if grades]:
        assume(Message("pack.short.note", missed=joined(names, "or"), n=sum(map(len, asked.values()))))


def _named(grades: Collection[int]) -> dict[str, object]:
    return {"n": len(grades), "levels": listed(sorted(grades))}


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
class _Dealer:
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


def _section(puzzle: Kind) -> int:
    return [kind.section for kind in KINDS].index(puzzle.section)


def _position(puzzle: Kind) -> tuple[int, int, int]:
    return _section(puzzle), puzzle.grade or _UNGRADED, KINDS.index(type(puzzle))


def _in_weeks(generated: list[list[Kind]], mine: list[Kind], count: int) -> list[Puzzles]:
    """Each of the user's puzzles joins the first week to reach its level, or with none of its section has its own."""
    weeks, apart = [list(week) for week in generated], []
    for puzzle in sorted(mine, key=_position):
        if alike := [week for week in weeks if week[0].section == puzzle.section]:
            reached = (week for week in alike if _position(week[-1])[:2] >= _position(puzzle)[:2])
            next(reached, alike[-1]).append(puzzle)
        else:
            apart.append(puzzle)
    return regrouped([*(sorted(week, key=_position) for week in weeks), *grouped(apart, "topic").values()], count)


def _records(generated: list[list[Kind]], mine: list[Kind], weeks: int | None) -> list[Record]:
    if not weeks:
        return [puzzle.record for puzzle in sorted(itertools.chain(*generated, mine), key=_position)]
    numbered = enumerate(_in_weeks(generated, mine, weeks), 1)
    return [puzzle.record | {"week": number} for number, week in numbered for puzzle in week]


def choose(
    request: Request,
    own: Sequence[Own],
    exclude: Iterable[str],
    jobs: int | None,
    deadline: Deadline,
    on_progress: OnProgress,
) -> Pack:
    """By week, or else by section and rising grade. The user's own come last in their grade, in every booklet."""
    for each in own:
        check_printable(one_line(each.name), each.label)
    _check_room(request)
    _say_if_short(request)
    stage = "generating" if wanted(request) else "checking"
    advance = begin_stage(stage, request.total * request.booklets, deadline, on_progress)
    mine = []
    for each in own:
        mine.append(each.adopted(deadline))
        advance(request.booklets)
    known = [puzzle.id for puzzle in mine] + list(exclude)
    records: list[Record] = []
    for asked in request.by_tier:
        for name, generated in zip(SET_NAMES, _Dealer(asked, known, jobs, deadline, advance).deal(), strict=False):
            booklet = {"tier": asked.tier} if asked.tier else {"set": name} if request.sets > 1 else {}
            records += (record | booklet for record in _records(generated, mine, request.weeks))
    return Pack(seed=request.seed, puzzles=tuple(records))
