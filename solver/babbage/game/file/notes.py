"""The words after a line in a game file, which say what the player took: `A3 + 60 art`, `B1 - 50 subroutine`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from string import ascii_lowercase

from solver.babbage.game.rules.actions import Take, in_order
from solver.babbage.game.rules.deal import name_key
from solver.babbage.notation.chain_text import WrittenLine, parse_line, split_chain
from solver.babbage.notation.conditions import CARD_WORDS
from solver.babbage.rules.round import Ability, Card, CardKind
from solver.babbage.rules.tiles import plain_signs
from solver.errors import InputError
from solver.messages import Message, joined

_BEFORE_SLOT = re.compile(r"(?<![^\W\d])(?=[a-wyz][0-9])")  # x is the times sign
_PATRON = re.compile(r"(?<!private )patron ?([0-9]{1,2})([a-z]\b)?")
_WORD = re.compile(r"[^\W\d_]++(?![0-9])")
_PUNCTUATION = re.compile(r"[][(){}!]|(?<=[^\W\d])\s*[/+&]\s*(?=[^\W\d])")
_OF_THE_SUM = ("swap", "copy", "tens", "ones", "x", "sigma", "σ", "ς")
_ABILITIES = (Ability.NEAR, Ability.DOUBLE, Ability.BOTH, Ability.ECHO)


@dataclass(frozen=True)
class Note:
    """As much as was said. `number` and `copy` single out a face-up patron."""

    kind: CardKind | None = None
    number: int | None = None
    copy: int | None = None
    marks: tuple[str, ...] = ()
    abilities: frozenset[Ability] = frozenset()

    def __str__(self) -> str:
        card = [word for word, kind in CARD_WORDS.items() if kind is self.kind]
        if self.number is not None:
            card.append(f"{self.number:02}{'' if self.copy is None else ascii_lowercase[self.copy]}")
        return " ".join([*card, *self.marks, *in_order(self.abilities)])

    def allows(self, take: Take) -> bool:
        actual = (take.card.kind, take.card.number, take.card.copy) if take.card else (None, None, None)
        said = (self.kind, self.number, self.copy)
        same_card = all(part in (None, fact) for part, fact in zip(said, actual, strict=True))
        return same_card and Counter(self.marks) <= Counter(take.marks) and self.abilities <= take.abilities

    def meant(self, choices: Sequence[Take]) -> list[Take]:
        """The choices that fit. An ability is used only where the note cannot be met without it."""
        fitting = [take for take in choices if self.allows(take)]
        return [take for take in fitting if not any(other.abilities < take.abilities for other in fitting)]


@contextmanager
def at_line(line: int | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(None, line) from None


def note_for(take: Take, cards: Sequence[Card | None]) -> Note:
    """A note that means this take and no other, where the line could have completed any of `cards`."""
    note = Note(marks=take.marks, abilities=take.abilities)
    rivals = [card for card in cards if card and card != take.card]
    if take.card is None or not rivals:
        return note
    if take.card.kind is not CardKind.PATRON:
        return replace(note, kind=take.card.kind)
    twins = any(card.kind is CardKind.PATRON and card.number == take.card.number for card in rivals)
    return replace(note, kind=CardKind.PATRON, number=take.card.number, copy=take.card.copy if twins else None)


def ways_to_note(takes: Sequence[Take], choices: Sequence[Take]) -> Message:
    """What to write after a line for each of these takes, of all its `choices`."""
    cards = [take.card for take in choices]
    return joined((f'"{note_for(take, cards)}"' for take in takes if take.card), "or")


def parse_influence(word: str, influences: Sequence[str]) -> str:
    """An influence, from its name or from enough of its first letters."""
    key = name_key(word)
    found = [key] if key in influences else [name for name in influences if key and name.startswith(key)]
    if len(found) != 1:
        raise InputError(Message("gamefile.influence", text=repr(word[:40]), influences=joined(influences)))
    return found[0]


def _split_note(text: str, influences: Sequence[str]) -> tuple[str, Note]:
    """The line's sum, and the note made of its other words."""
    note = Note()
    if patron := _PATRON.search(text):
        note = Note(CardKind.PATRON, int(patron[1]), ascii_lowercase.index(patron[2]) if patron[2] else None)
        text = text.replace(patron[0], " ")
    for word in _WORD.findall(text):
        if word in CARD_WORDS:
            note = replace(note, kind=note.kind or CARD_WORDS[word])
        elif word in _ABILITIES:
            note = replace(note, abilities=note.abilities | {Ability(word)})
        elif word not in (*_OF_THE_SUM, "and"):
            note = replace(note, marks=(*note.marks, parse_influence(word, influences)))
    return _WORD.sub(lambda word: word[0] if word[0] in _OF_THE_SUM else " ", text), note


def parse_noted_chain(text: str, influences: Sequence[str], first: int = 1) -> list[tuple[WrittenLine, Note]]:
    """Each line of a chain with its note. An error's `line` is the chain's, counted from `first`."""
    text = " ".join(_PUNCTUATION.sub(" ", plain_signs(text)).split())
    pieces = [piece for piece in _BEFORE_SLOT.split(text) if piece.strip(" ,;.")]
    lines = []
    for number, piece in enumerate([] if text.strip(".") == "nothing" else pieces, first):
        with at_line(number):
            sum, note = _split_note(piece, influences)
            written, *_ = map(parse_line, split_chain(sum) or [piece.strip(" ,;.")])
            lines.append((written, note))
    return lines
