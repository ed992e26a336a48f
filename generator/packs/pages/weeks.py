"""The weeks of a course, as its puzzles show them. A manifest stores only each puzzle's week."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.kinds.base import Puzzles, Topic, grouped
from generator.packs.manifest import booklets
from solver.messages import Message


class Week(NamedTuple):
    """`topic` is the first that the week brings, and a review has none. Its puzzles are by booklet."""

    number: int
    topic: Topic | None
    booklets: Mapping[str, Puzzles]

    def subject(self) -> dict[str, Any]:
        """Its number and game, and the level that it teaches or those that it reviews."""
        puzzles = next(iter(self.booklets.values()))
        grades = [self.topic.grade] if self.topic else sorted({puzzle.grade for puzzle in puzzles if puzzle.grade})
        game = self.topic.game if self.topic else puzzles[0].game
        return {"week": self.number, "game": game, "grades": grades, "review": not self.topic}

    def title(self) -> Message:
        if self.topic:
            return Message(f"skill.{self.topic.game}.{self.topic.grade}")
        subject = self.subject()
        return Message(f"plan.review.{subject['game']}" if subject["grades"] else "plan.own")


def weeks_of(everything: Puzzles) -> list[Week]:
    """Empty unless the pack is a course."""
    weeks, met = [], set[Topic | None]({None})
    for number, puzzles in grouped(everything, "week").items():
        if number:
            topics = [puzzle.topic for puzzle in puzzles]
            new = next((topic for topic in topics if topic not in met), None)
            weeks.append(Week(number, new, booklets(puzzles)))
            met.update(topics)
    return weeks
