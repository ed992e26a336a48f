"""The text of a game file, read into a deal and the players' entries. Whether those are legal is for the referee."""

import difflib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from solver.babbage.game.file.notes import parse_influence
from solver.babbage.game.rules.deal import (
    INFLUENCES,
    ROUNDS,
    VERBS,
    Computer,
    Deal,
    DealtRound,
    Patron,
    Player,
    Subroutine,
    check_influences,
    check_sheet,
    name_key,
)
from solver.babbage.notation.toml import unix_lines
from solver.babbage.rules.grid import COLUMNS, parse_tiles
from solver.babbage.rules.numbers import check_number, parse_number, split_list
from solver.babbage.rules.round import Ability, Box
from solver.errors import InputError, LimitError
from solver.text import fold

FORMAT = 1
MAX_CHARACTERS = 100_000  # a game takes a few thousand
MAX_LINE = 2000

_HEADING_KEYS = ("format", "lines", "a", "b", "influences", "seed", "timer")
_ROUND_KEYS = ("column", "patrons", "spares")
_COMMENT = re.compile(r"(?:#|//).*")
_ROUND = re.compile(r"round ?([0-9]{1,9}) ?:?", re.IGNORECASE)
_PLAYER = re.compile(r"player ([^:(]+?) ?(?:\((.*)\))? ?:(.*)", re.IGNORECASE)
_ENTRY = re.compile(rf"([^:]+?):? ({'|'.join(VERBS)})\b ?:?(.*)", re.IGNORECASE)
_SETTING = re.compile(r"(?:column (?=[a-e] ?:))?([a-z]+) ?[:=](.*)", re.IGNORECASE)
_BEFORE_NUMBER = re.compile(r"(?<![0-9-])(?=-?[0-9])")


class Entry(NamedTuple):
    """Something that a player did, on this `line` of the file."""

    line: int
    player: str
    verb: str
    text: str


@dataclass
class _Section:
    """The heading or a round. Each setting is kept with its line."""

    line: int
    settings: dict[str, tuple[int, str]] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)


@contextmanager
def at_line(line: int | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(None, line) from None


def split_cards(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each number of a list with the words after it."""
    for piece in _BEFORE_NUMBER.split(text):
        if words := split_list(re.sub(r"[][()/&+.:]|(?<=[0-9])(?=[^\W\d])", " ", piece)):
            yield parse_number("card", words[0]), words[1:]


def parse_patrons(text: str, influences: tuple[str, ...]) -> tuple[Patron, ...]:
    patrons = []
    for number, words in split_cards(text):
        if len(words) != 2:
            raise InputError(
                f"patron {number:02} needs its two influences, as in {number:02} {'/'.join(influences[:2])}"
            )
        first, second = (parse_influence(word, influences) for word in words)
        patrons.append(Patron(number, (first, second)))
    return tuple(patrons)


def _parse_player(name: str, computer: str | None, hand: str) -> Player:
    subroutines = []
    for number, words in split_cards(hand):
        if not words:
            raise InputError(f"subroutine {number:02} needs its ability, as in {number:02} near")
        subroutines.append(Subroutine(number, Ability.parse(" ".join(words))))
    return Player(name, tuple(subroutines), Computer.parse(computer) if computer else None)


def _add_setting(sections: list[_Section], line: int, key: str, value: str) -> None:
    number = len(sections) - 1
    if 1 < number <= ROUNDS and key == COLUMNS[number].lower():
        key = "column"
    keys = _ROUND_KEYS if number else _HEADING_KEYS
    if key in _ROUND_KEYS + _HEADING_KEYS and key not in keys:
        raise InputError(f'{key}: this belongs {"above" if number else "under a heading such as"} "round 1"')
    if key not in keys:
        guesses = difflib.get_close_matches(key[:40], keys, n=1)
        hint = f"did you mean {guesses[0]}?" if guesses else f"the keys here are {', '.join(keys)}"
        raise InputError(f"{key[:40]}: unknown key; {hint}")
    if key in sections[-1].settings:
        raise InputError(f"{key}: the key is given twice")
    sections[-1].settings[key] = line, value.strip()
    if key == "format" and parse_number(key, value) != FORMAT:
        raise InputError(f"format: this frogmill reads format {FORMAT}; a newer one may read {value.strip()}")


def _sections(text: str) -> tuple[list[Player], list[_Section]]:
    players, sections = [], [_Section(1)]
    for number, raw in enumerate(unix_lines(text).split("\n"), 1):
        row = " ".join(_COMMENT.sub("", fold(raw)).split())
        with at_line(number):
            if len(row) > MAX_LINE:
                raise LimitError(f"the line is longer than the limit of {MAX_LINE:,} characters")
            if found := _ROUND.fullmatch(row):
                if int(found[1]) != len(sections) or len(sections) > ROUNDS:
                    raise InputError(f"the rounds must come in order, from 1 to {ROUNDS}")
                sections.append(_Section(number))
            elif found := _ENTRY.fullmatch(row):
                if len(sections) == 1:
                    raise InputError('what a player does belongs under a heading such as "round 1"')
                sections[-1].entries.append(Entry(number, found[1], found[2].lower(), found[3].strip()))
            elif found := _PLAYER.fullmatch(row):
                players.append(_parse_player(*found.groups()))
                Deal(players=tuple(players))
            elif found := _SETTING.fullmatch(row):
                _add_setting(sections, number, found[1].lower(), found[2])
            elif row:
                forms = '"player Ada: 26 near, ...", "round 1", "patrons: ..." or a name and one of'
                raise InputError(f"{row[:40]!r} is not part of a game; expected {forms} {', '.join(VERBS)}")
    return players, sections


def _setting(section: _Section, key: str, parse: Callable[[str], Any], default: Any) -> Any:
    if key not in section.settings:
        return default
    line, value = section.settings[key]
    with at_line(line):
        return parse(value)


def _parse_influences(text: str) -> tuple[str, ...]:
    influences = tuple(map(name_key, split_list(text)))
    check_influences(influences)
    return influences


def _parse_seed(text: str) -> int:
    seed = parse_number("seed", text)
    check_number("seed", seed, high=10**18)
    return seed


def _parse_timer(text: str) -> bool:
    if text.lower() not in ("on", "off"):
        raise InputError("timer: expected on or off")
    return text.lower() == "on"


def _parse_box(heading: _Section, box: Box) -> Box:
    for key, (line, value) in heading.settings.items():
        with at_line(line):
            if key == "lines":
                box = replace(box, lines=parse_number(key, value))
                check_sheet(box)
            elif key in ("a", "b"):
                box = replace(box, grid=box.grid.with_columns({key: value}))
    return box


def _with_round(deal: Deal, number: int, section: _Section) -> Deal:
    if number > len(deal.rounds) + 1:
        raise InputError(f"round {number - 1} has no patrons", None, section.line)
    dealt = DealtRound(
        _setting(section, "patrons", lambda text: parse_patrons(text, deal.influences), ()),
        _setting(section, "column", parse_tiles, ()),
        _setting(section, "spares", lambda text: parse_patrons(text, deal.influences), ()),
    )
    with at_line(section.line):
        return replace(deal, rounds=(*deal.rounds, dealt)) if dealt.patrons else deal


def read_entries(text: str, box: Box) -> tuple[Deal, list[list[Entry]]]:
    """The deal, and each round's entries in the order written. The box fills in what the text leaves out."""
    if len(text) > MAX_CHARACTERS:
        raise LimitError(f"the text is longer than the limit of {MAX_CHARACTERS:,} characters for one game")
    players, (heading, *rounds) = _sections(text)
    if not players:
        raise InputError('there are no players; give each a line such as "player Ada: 26 near, 41 double"')
    deal = Deal(
        players=tuple(players),
        box=_parse_box(heading, box),
        influences=_setting(heading, "influences", _parse_influences, INFLUENCES),
        seed=_setting(heading, "seed", _parse_seed, None),
        timer=_setting(heading, "timer", _parse_timer, False),
    )
    for number, section in enumerate(rounds, 1):
        deal = _with_round(deal, number, section)
    return deal, [section.entries for section in rounds]
