"""The four things that a player decides."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from solver.babbage.game.rules.deal import Patron
from solver.babbage.notation.chain_text import WrittenLine, parse_chain
from solver.babbage.rules.round import Ability, Card, parse_abilities


@dataclass(frozen=True)
class Pick:
    """The round's subroutine and the abilities to activate. With `private` and no `drawn`, a spare patron is drawn."""

    player: str
    subroutine: int | None
    abilities: frozenset[Ability] = frozenset()
    drawn: Patron | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "abilities", parse_abilities(self.abilities))


def _as_lines(lines: str | Iterable[WrittenLine]) -> tuple[WrittenLine, ...]:
    """Where `near` is used is a later choice, made by a Take, so a mark for it is not kept."""
    return tuple(replace(line, near=False) for line in (parse_chain(lines) if isinstance(lines, str) else lines))


@dataclass(frozen=True, init=False)
class Write:
    """A finished chain, right or wrong, as lines or as text. The order of these in a round is its turn order."""

    player: str
    lines: tuple[WrittenLine, ...]

    def __init__(self, player: str, lines: str | Iterable[WrittenLine]) -> None:
        object.__setattr__(self, "player", player)
        object.__setattr__(self, "lines", _as_lines(lines))


@dataclass(frozen=True, init=False)
class Debug:
    """The lines that replace a wrong line and those after it, or None to have the chain recomputed instead."""

    player: str
    lines: tuple[WrittenLine, ...] | None

    def __init__(self, player: str, lines: str | Iterable[WrittenLine] | None) -> None:
        object.__setattr__(self, "player", player)
        object.__setattr__(self, "lines", None if lines is None else _as_lines(lines))


@dataclass(frozen=True)
class Take:
    """What a line completes, and the marks of influence taken from it. `abilities` are the ones that this uses up."""

    player: str
    card: Card | None
    marks: tuple[str, ...] = ()
    abilities: frozenset[Ability] = field(default=frozenset(), compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "marks", tuple(sorted(self.marks)))


Action = Pick | Write | Debug | Take


def in_order(abilities: Iterable[Ability]) -> list[str]:
    chosen = set(abilities)
    return [ability.value for ability in Ability if ability in chosen]
