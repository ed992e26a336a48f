"""What a puzzle gives to the booklet's lessons and to its week's lesson plan. A kind may leave out any of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from generator.printing.style import Data
from solver.messages import Message


class WarmUp(NamedTuple):
    """Something for a class to act out, made from a puzzle. A week takes the one of least `cost`.

    `gives` says how much of the puzzle it gives away. The `picture` is for `plans.typ`.
    """

    cost: int
    ready: Message
    steps: list[Message]
    gives: Message
    picture: Data


class Pitfall(NamedTuple):
    """A slip to expect. A week's plan tries not to repeat a `name`. The `sketch` is SVG."""

    name: str
    words: Message
    sketch: str | None = None


class Taught:
    # For the child

    def lesson(self, puzzles: Sequence[Self]) -> Data:
        """For the template's `lesson`, which teaches these puzzles."""
        return {}

    def ideas(self) -> list[str]:
        """What a child must know beyond the lesson, as names in `paper.ideas` and in the template's `ideas`."""
        return []

    def example(self, idea: str) -> Data | None:
        """A worked example for the picture of one of its ideas, such as its task, if that picture takes data."""
        return None

    def largest(self) -> int:
        """The limit on its sums, if it has any. A pack's examples keep to the highest such limit."""
        return 0

    # For the teacher

    def terms(self) -> list[str]:
        """The ideas that a lesson plan must explain. Those with no entry in `plan.glossary` are passed over."""
        return self.ideas()

    def warm_up(self) -> WarmUp | None:
        return None

    def pitfalls(self) -> Iterable[Pitfall]:
        """Those that are planted in it, or else likely, with the most telling first."""
        return ()

    def more(self) -> Message | None:
        """Further work on it, with the answers, if it is over too soon to fill a lesson."""
        return None

    def look_back(self) -> dict[str, Message]:
        """Its answer to each question in `plan.ask` that suits it, with the most telling first."""
        return {}
