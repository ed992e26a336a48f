"""What a class found hard. Only answers that were attempted and read count for or against anything."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from generator.kinds.base import Kind
from generator.packs.marking.labels import booklet_label
from solver.marks import Mark, Verdict
from solver.messages import Message, say

_Key = TypeVar("_Key", bound=Hashable)
Answers = Sequence[tuple[Kind, Mark]]


class Tally:
    def __init__(self, marks: Iterable[Mark]) -> None:
        self.marks = list(marks)
        self.verdicts = Counter(mark.verdict for mark in self.marks)
        self.wrong = self.verdicts[Verdict.WRONG]
        self.tried = self.wrong + self.verdicts[Verdict.PAR] + self.verdicts[Verdict.RIGHT]

    def counts(self) -> dict[str, int]:
        return {verdict.value: self.verdicts[verdict] for verdict in Verdict}

    def slips(self) -> list[tuple[Message, int]]:
        return Counter(mark.slip for mark in self.marks if mark.slip).most_common()

    def hardness(self) -> float:
        """The share that is wrong, as if two more had got it right: one wrong of one is not worse than six of eight."""
        return self.wrong / (self.tried + 2)

    def to_json(self, lang: str) -> dict[str, Any]:
        slip = next((slip.said_in(lang) for slip, _ in self.slips()), None)
        return {"wrong": self.wrong, "tried": self.tried, "slip": slip}


def _hardest(answers: Answers, key: Callable[[Kind], _Key]) -> list[tuple[_Key, Tally]]:
    groups: dict[_Key, list[Mark]] = {}
    for puzzle, mark in answers:
        groups.setdefault(key(puzzle), []).append(mark)
    tallies = ((each, Tally(marks)) for each, marks in groups.items())
    return sorted((pair for pair in tallies if pair[1].wrong), key=lambda pair: -pair[1].hardness())


def _topic(game: str, grade: int | None, lang: str) -> dict[str, Any]:
    return {"game": game, "grade": grade, "topic": say(lang, f"skill.{game}.{grade}" if grade else "level.ungraded")}


def hard_record(answers: Answers, lang: str) -> dict[str, Any]:
    """The puzzles, topics and slips with any wrong answer, hardest or commonest first."""

    def booklet(name: str) -> dict[str, str]:
        return {"booklet": name, "booklet_label": booklet_label(name).said_in(lang)}

    puzzles = [
        {"number": puzzle.number, **booklet(puzzle.booklet), "week": puzzle.week, "task": puzzle.task}
        | _topic(puzzle.game, puzzle.grade, lang)
        | tally.to_json(lang)
        for puzzle, tally in _hardest(answers, lambda puzzle: puzzle)
    ]
    topics = []
    for topic, tally in _hardest(answers, lambda puzzle: (puzzle.game, puzzle.grade)):
        own = [(puzzle, mark) for puzzle, mark in answers if (puzzle.game, puzzle.grade) == topic and puzzle.tier]
        tiers = [booklet(name) | each.to_json(lang) for name, each in _hardest(own, lambda puzzle: puzzle.booklet)]
        topics.append(_topic(*topic, lang) | tally.to_json(lang) | {"tiers": tiers})
    slips = Tally(mark for _, mark in answers).slips()
    return {"puzzles": puzzles, "topics": topics, "slips": [{"slip": s.said_in(lang), "count": n} for s, n in slips]}
