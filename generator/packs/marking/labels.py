"""What teachers call a booklet."""

import re
from collections.abc import Sequence

from generator.tiers import TIERS
from solver.errors import InputError
from solver.marks import tidied, words_for
from solver.messages import Message, as_message, listed


def booklet_label(name: str) -> Message:
    """A set's letter, or a tier's symbol and word."""
    return Message(f"mark.tier.{name}") if name in TIERS else as_message(name)


def booklet_choices(names: Sequence[str]) -> Message:
    return listed(map(booklet_label, names), "or")


def booklet_named(text: str, names: Sequence[str]) -> str:
    """Which of a pack's booklets is meant, by its letter, word, shape or symbol. One alone need not be named."""
    typed = re.sub(rf"{words_for('booklet')}|{words_for('group')}|[\s():.,_–—-]", " ", tidied(text)).strip()
    if names == [""] or (len(names) == 1 and not typed):
        return names[0]
    for name in names:
        if re.fullmatch(f"(?:{words_for(name)} *){{1,4}}" if name in TIERS else name.lower(), typed):
            return name
    code = "bad_booklet" if text.strip() else "no_booklet"
    raise InputError(Message(f"mark.sheet.{code}", text=repr(text[:40]), choices=booklet_choices(names)))
