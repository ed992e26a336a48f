"""Random choices that are the same on every machine and in every version of Python."""

import random
import secrets
from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

_Item = TypeVar("_Item")
_FRESH_SEEDS = 10**9  # short enough to type in again


def fresh_seed() -> int:
    return secrets.randbelow(_FRESH_SEEDS)


class Chance:
    """A stream named by its labels, such as a seed and an index.

    Python promises to keep only seeding and `random()` as they are, so every choice is made from those.
    """

    def __init__(self, *labels: object) -> None:
        self.fraction = random.Random("/".join(map(str, labels))).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def happens(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[self.below(len(items))]

    def weighted(self, weights: Mapping[_Item, float]) -> _Item:
        totals = list(accumulate(weights.values()))
        return list(weights)[bisect(totals, self.fraction() * totals[-1], hi=len(totals) - 1)]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        """Sort a set first: its own order may differ from run to run."""
        return sorted(items, key=lambda _: self.fraction())
