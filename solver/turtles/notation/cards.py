"""Programs and decks as people type them."""

import re

from solver.errors import InputError, LimitError
from solver.messages import Message
from solver.text import fold
from solver.turtles.rules.program import MAX_CARDS, Card, Program
from solver.turtles.rules.settings import BOX_DECK, Deck

_CARDS = {card.name.lower(): card for card in Card} | {card.lower(): card for card in Card}
_CARDS |= {"forwards": Card.FORWARD, "lefts": Card.LEFT, "rights": Card.RIGHT, "lasers": Card.LASER, "frogs": Card.FROG}
_WORD = re.compile(r"[^\s,;.、。/|>→+\-\"'\[\]]+")
_CARD = re.compile("|".join(sorted(_CARDS, key=len, reverse=True)))
_COUNT = re.compile(r"([a-z]+)\s*[=:]\s*(\d{1,9})(?!\d)")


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
            raise InputError(Message("program.unreadable", text=repr(word[0][:40]), row=Message(f"word.{row}")))
        cards += (_CARDS[name] for name in names)
        if len(cards) > MAX_CARDS:
            raise LimitError(Message("program.long_row", row=Message(f"word.{row}"), most=MAX_CARDS))
    return "".join(cards)


def read_deck(text: str) -> Deck | None:
    """`unlimited` (None), `box`, or counts such as `F=10,frog=3`. A card that is not named has the box's count."""
    typed = fold(text).strip().lower()
    if typed in ("unlimited", "box"):
        return BOX_DECK if typed == "box" else None
    counts = _COUNT.findall(typed)
    if not counts or _COUNT.sub("", typed).strip(",; "):
        raise InputError(Message("deck.unreadable", text=repr(text[:40])))
    named: dict[str, int] = {}
    for name, count in counts:
        if name not in _CARDS:
            raise InputError(Message("deck.no_such_card", text=repr(name[:40])))
        if (field := _CARDS[name].name.lower()) in named:
            raise InputError(Message("deck.twice", card=Message(f"word.{field}")))
        named[field] = int(count)
    return Deck(**named)
