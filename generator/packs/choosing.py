"""Putting a pack together: generating its puzzles, matching class sets, and sharing them out over weeks."""

import itertools
from collections.abc import Iterable, Sequence

from generator.packs.manifest import Pack, Record
from generator.packs.own import Own, own_record
from generator.packs.progress import Tracker
from generator.packs.request import SET_NAMES, Request
from generator.packs.supply import Supply
from solver.errors import BudgetError

_SPARE = 3  # class sets are matched from at least this many times the puzzles that they need
_EXTRA = 3  # a level is picked from this many more puzzles than it needs
_UNGRADED = 7


def _par(record: Record) -> tuple[int, ...]:
    """The size of the answer: a chain's cards and lines, or par, which in a layout is that of the highest grade."""
    return (record["cards"], record["lines"]) if record["game"] == "babbage" else (record["par"],)


def _difficulty(record: Record) -> float:
    return float(sum(seat["par"] for seat in record["seats"]) if "seats" in record else record["difficulty"])


def matched(records: Sequence[Record], sets: int) -> list[list[Record]]:
    """As many groups of `sets` puzzles with one par as there can be, the closest in difficulty score first."""
    groups = []
    for _, run in itertools.groupby(sorted(records, key=lambda record: (_par(record), _difficulty(record))), _par):
        alike = list(run)
        groups += [alike[start : start + sets] for start in range(0, len(alike) - sets + 1, sets)]
    return sorted(groups, key=lambda group: _difficulty(group[-1]) - _difficulty(group[0]))


def _to_draw(request: Request, kind: str, count: int) -> int:
    if request.sets > 1:
        return count * request.sets * _SPARE
    return count if kind == "table" else count + _EXTRA  # set-up cards are used in any order


def _rising(supply: Supply, kind: str, grade: int, count: int) -> list[Record]:
    """An even rise from the easiest of those drawn, since the first is where a child meets the level's idea."""
    drawn = _to_draw(supply.request, kind, count)
    try:
        records = supply.take(kind, grade, drawn)
    except BudgetError:
        if drawn == count or supply.tracker.deadline.limit:
            raise
        return supply.take(kind, grade, count)  # tiny boards may have just enough
    return [records[index * drawn // count] for index in range(count)]


def _groups(supply: Supply, kind: str, grade: int, count: int) -> list[list[Record]]:
    """`count` groups with a puzzle for each set, easiest first. Pars are few, so drawing more soon fills them."""
    sets = supply.request.sets
    if sets == 1:
        return [[record] for record in _rising(supply, kind, grade, count)]
    records = supply.take(kind, grade, _to_draw(supply.request, kind, count))
    while len(groups := matched(records, sets)) < count:
        records += supply.take(kind, grade, sets)
    return sorted(groups[:count], key=lambda group: sum(map(_difficulty, group)))


def _generated(request: Request, supply: Supply) -> list[list[Record]]:
    """The puzzles of each set."""
    groups = [group for slot, count in request.wanted().items() for group in _groups(supply, *slot, count)]
    # Dealing to and fro keeps any one set from getting the harder puzzle of every group.
    dealt = [group[::-1] if index % 2 else group for index, group in enumerate(groups)]
    return [[group[index] for group in dealt] for index in range(request.sets)]


def _section(record: Record) -> int:
    return 2 if record["game"] == "babbage" else "seats" in record


def _position(record: Record) -> tuple[int, int, bool]:
    return _section(record), record["grade"] or _UNGRADED, bool(record.get("missing"))


def _in_weeks(records: list[Record], weeks: int) -> list[Record]:
    """The same puzzles with a `week`. Every game rises through the whole course, and weeks differ by one at most."""
    paced = []
    for _, run in itertools.groupby(records, _section):
        section = list(run)
        paced += [((index + 0.5) / len(section), record) for index, record in enumerate(section)]
    paced.sort(key=lambda pair: pair[0])
    weekly = [record | {"week": 1 + index * weeks // len(paced)} for index, (_, record) in enumerate(paced)]
    return sorted(weekly, key=lambda record: (record["week"], _section(record)))


def choose(request: Request, own: Sequence[Own], exclude: Iterable[Pack], jobs: int | None, tracker: Tracker) -> Pack:
    """Each game's puzzles by rising grade. The user's own come last in their grade, and are in every set."""
    for puzzle in own:
        puzzle.check_name()
    drawn = sum(_to_draw(request, kind, count) for (kind, _), count in request.wanted().items())
    tracker.begin("generating", len(own) + drawn)
    mine = []
    for puzzle in own:
        mine.append(own_record(puzzle, tracker))
        tracker.advance()
    known = [record["id"] for record in itertools.chain(mine, *(pack.puzzles for pack in exclude))]
    puzzles: list[Record] = []
    for name, generated in zip(SET_NAMES, _generated(request, Supply(request, jobs, tracker, known)), strict=False):
        records = sorted(generated + mine, key=_position)
        records = _in_weeks(records, request.weeks) if request.weeks else records
        puzzles += (record | {"set": name} if request.sets > 1 else record for record in records)
    return Pack(seed=request.seed, puzzles=tuple(puzzles))
