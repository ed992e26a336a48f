"""The text of a game file, read into a deal and the players' entries. Whether those are legal is for the referee."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from solver.babbage.game.file.notes import at_line, parse_influence
from solver.babbage.game.rules.deal import VERBS, Computer, Deal, DealtRound, Patron, Player, Subroutine, name_key
from solver.babbage.notation.round_file import MAX_CHARACTERS, unknown_key
from solver.babbage.notation.toml import unix_lines
from solver.babbage.rules.grid import COLUMNS, parse_tiles
from solver.babbage.rules.numbers import check_number, in_field, parse_number, split_list
from solver.babbage.rules.round import ROUNDS, Ability, Box
from solver.errors import InputError, LimitError
from solver.messages import Message, joined
from solver.text import fold

FORMAT = 1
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


def split_cards(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each number of a list with the words after it."""
    for piece in _BEFORE_NUMBER.split(text):
        if words := split_list(re.sub(r"[][()/&+.:]|(?<=[0-9])(?=[^\W\d])", " ", piece)):
            yield parse_number("card", words[0]), words[1:]


def parse_patrons(text: str, influences: tuple[str, ...]) -> tuple[Patron, ...]:
    patrons = []
    for number, words in split_cards(text):
        if len(words) != 2:
            raise InputError(Message("gamefile.patron", number=f"{number:02}", influences="/".join(influences[:2])))
        first, second = (parse_influence(word, influences) for word in words)
        patrons.append(Patron(number, (first, second)))
    return tuple(patrons)


def _parse_player(name: str, computer: str | None, hand: str) -> Player:
    subroutines = []
    for number, words in split_cards(hand):
        if not words:
            raise InputError(Message("gamefile.subroutine", number=f"{number:02}"))
        subroutines.append(Subroutine(number, Ability.parse(" ".join(words))))
    return Player(name, tuple(subroutines), Computer.parse(computer) if computer else None)


def _add_setting(sections: list[_Section], line: int, key: str, value: str) -> None:
    number = len(sections) - 1
    if 1 < number <= ROUNDS and key == COLUMNS[number].lower():
        key = "column"
    keys = _ROUND_KEYS if number else _HEADING_KEYS
    if key in _ROUND_KEYS + _HEADING_KEYS and key not in keys:
        raise InputError(Message("gamefile.key_too_late" if number else "gamefile.key_too_soon", key=key))
    if key not in keys:
        raise unknown_key(key, keys, Message("gamefile.keys", keys=joined(keys)))
    if key in sections[-1].settings:
        raise InputError(Message("round.file.key_twice", key=key))
    sections[-1].settings[key] = line, value.strip()
    if key == "format" and parse_number(key, value) != FORMAT:
        raise InputError(in_field(key, Message("gamefile.format", format=FORMAT, found=value.strip())))


def _sections(text: str) -> tuple[list[Player], list[_Section]]:
    players, sections = [], [_Section(1)]
    for number, raw in enumerate(unix_lines(text).split("\n"), 1):
        row = " ".join(_COMMENT.sub("", fold(raw)).split())
        with at_line(number):
            if len(row) > MAX_LINE:
                raise LimitError(Message("gamefile.line_too_long", most=f"{MAX_LINE:,}"))
            if found := _ROUND.fullmatch(row):
                if int(found[1]) != len(sections) or len(sections) > ROUNDS:
                    raise InputError(Message("gamefile.round_order", n=ROUNDS))
                sections.append(_Section(number))
            elif found := _ENTRY.fullmatch(row):
                if len(sections) == 1:
                    raise InputError(Message("gamefile.entry_too_soon"))
                sections[-1].entries.append(Entry(number, found[1], found[2].lower(), found[3].strip()))
            elif found := _PLAYER.fullmatch(row):
                players.append(_parse_player(*found.groups()))
                Deal(players=tuple(players))
            elif found := _SETTING.fullmatch(row):
                _add_setting(sections, number, found[1].lower(), found[2])
            elif row:
                raise InputError(Message("gamefile.stray", text=repr(row[:40]), verbs=joined(VERBS)))
    return players, sections


def _with_setting(deal: Deal, key: str, value: str) -> Deal:
    """The deal with one line of the heading."""
    match key:
        case "lines":
            return replace(deal, box=deal.box.with_lines(value))
        case "a" | "b":
            return replace(deal, box=replace(deal.box, grid=deal.box.grid.with_columns({key: value})))
        case "influences":
            return replace(deal, influences=tuple(map(name_key, split_list(value))))
        case "seed":
            check_number(key, seed := parse_number(key, value), high=10**18)
            return replace(deal, seed=seed)
        case "timer" if value.lower() not in ("on", "off"):
            raise InputError(in_field(key, Message("gamefile.on_or_off")))
        case "timer":
            return replace(deal, timer=value.lower() == "on")
    return deal


def _with_round(deal: Deal, number: int, section: _Section) -> Deal:
    if number > len(deal.rounds) + 1:
        raise InputError(Message("gamefile.no_patrons", round=number - 1), None, section.line)
    fields: dict[str, Any] = {"patrons": ()}
    for key, (line, value) in section.settings.items():
        with at_line(line):
            fields[key] = parse_tiles(value) if key == "column" else parse_patrons(value, deal.influences)
    with at_line(section.line):
        return replace(deal, rounds=(*deal.rounds, DealtRound(**fields))) if fields["patrons"] else deal


def read_entries(text: str, box: Box) -> tuple[Deal, list[list[Entry]]]:
    """The deal, and each round's entries in the order written. The box fills in what the text leaves out."""
    if len(text) > MAX_CHARACTERS:
        raise LimitError(Message("gamefile.too_long", most=f"{MAX_CHARACTERS:,}"))
    players, (heading, *rounds) = _sections(text)
    if not players:
        raise InputError(Message("gamefile.no_players"))
    # A box whose sheet is too long for a game is no fault where the file gives its own lines.
    deal = Deal(players=tuple(players), box=Box(grid=box.grid) if "lines" in heading.settings else box)
    for key, (line, value) in heading.settings.items():
        with at_line(line):
            deal = _with_setting(deal, key, value)
    for number, section in enumerate(rounds, 1):
        deal = _with_round(deal, number, section)
    return deal, [section.entries for section in rounds]
