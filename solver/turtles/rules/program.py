"""Code cards, and the programs laid out with them."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solver.errors import InputError, LimitError
from solver.messages import Message

MAX_CARDS = 1000


class Card(StrEnum):
    FORWARD = "F"
    LEFT = "L"
    RIGHT = "R"
    LASER = "Z"
    FROG = "X"


_BY_LETTER = {card.value: card for card in Card}


class Slot(NamedTuple):
    """Where a card lies: its index in the main row, and in the function row if a frog ran it."""

    main: int
    function: int | None = None


_slot = functools.lru_cache(MAX_CARDS)(Slot)  # runs share their slots, which makes them quicker to make and to send


@dataclass(frozen=True)
class Program:
    """A main row and a function row, each a string of card letters."""

    main: str
    function: str = ""

    def __post_init__(self) -> None:
        if self.cards > MAX_CARDS:
            raise LimitError(Message("program.too_long", cards=self.cards, most=MAX_CARDS))
        if unknown := set(self.main + self.function) - _BY_LETTER.keys():
            raise InputError(Message("program.no_such_card", text=repr(min(unknown))))
        if Card.FROG in self.function:
            raise InputError(Message("program.frog_in_function"))

    @property
    def cards(self) -> int:
        """What the program costs."""
        return len(self.main) + len(self.function)

    def count(self, card: Card) -> int:
        return self.main.count(card) + self.function.count(card)

    def unrolled(self) -> Iterator[tuple[Slot, Card]]:
        """The cards that the turtle obeys, in order, with each frog replaced by the function."""
        for index, letter in enumerate(self.main):
            if letter == "X":
                for inner, called in enumerate(self.function):
                    yield _slot(index, inner), _BY_LETTER[called]
            else:
                yield _slot(index), _BY_LETTER[letter]
