"""Programs and decks as people type them."""

import re

from solver.errors import InputError, LimitError
from solver.text import fold
from solver.turtles.rules.program import MAX_CARDS, Card, Program
from solver.turtles.rules.settings import BOX_DECK, Deck

_CARDS = {card.name.lower(): card for card in Card} | {card.lower(): card for card in Card}
_CARDS |= {"forwards": Card.FORWARD, "lefts": Card.LEFT, "rights": Card.RIGHT, "lasers": Card.LASER, "frogs": Card.FROG}
_WORD = re.compile(r"[^\s,;.、。/|>→+\-\"'\[\]]+")
_CARD = re.compile("|".join(sorted(_CARDS, key=len, reverse=True)))
_COUNT = re.compile(r"([a-z]+)\s*[=:]\s*(\d{1,9})(?!\d)")
_NAMES = "F forward, L left, R right, Z laser and X frog"


def read_program(main: str, function: str = "") -> Program:
    """A program from letters (`FFLZ`) or words (`forward, left`), in either letter case."""
    return Program(_row(main, "main"), _row(function, "function"))


def as_program(program: Program | str) -> Program:
    """Text is a main row."""
    return read_program(program) if isinstance(program, str) else program


def _row(text: str, row: str) -> str:
    cards: list[Card] = []
    for word in _WORD.finditer(fold(text).lower()):
        names = _CARD.findall(word[0])
        if "".join(names) != word[0]:
            raise InputError(f"{word[0][:40]!r} in the {row} row is not made of cards; the cards are {_NAMES}")
        cards += (_CARDS[name] for name in names)
        if len(cards) > MAX_CARDS:
            raise LimitError(f"the {row} row has more than the limit of {MAX_CARDS} cards")
    return "".join(cards)


def read_deck(text: str) -> Deck | None:
    """`unlimited` (None), `box`, or counts such as `F=10,frog=3`. A card that is not named has the box's count."""
    typed = fold(text).strip().lower()
    if typed in ("unlimited", "box"):
        return BOX_DECK if typed == "box" else None
    counts = _COUNT.findall(typed)
    if not counts or _COUNT.sub("", typed).strip(",; "):
        raise InputError(f"the deck must be unlimited, box, or counts such as F=10,L=4,X=3, not {text[:40]!r}")
    named: dict[str, int] = {}
    for name, count in counts:
        if name not in _CARDS:
            raise InputError(f"{name[:40]!r} in the deck is not a card; the cards are {_NAMES}")
        if (field := _CARDS[name].name.lower()) in named:
            raise InputError(f"the deck gives the number of {field} cards twice")
        named[field] = int(count)
    return Deck(**named)
