"""A game file played through the referee, as far as its entries go."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from solver.babbage.game.file.notes import Note, at_line, parse_noted_chain, ways_to_note
from solver.babbage.game.file.sections import Entry, parse_patrons, read_entries, split_cards
from solver.babbage.game.rules.actions import Action, Debug, Pick, Take, Write
from solver.babbage.game.rules.deal import Subroutine
from solver.babbage.game.rules.records import describe_take, illegal
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.scoring import MAX_DEBUGS
from solver.babbage.game.rules.sheets import Stage
from solver.babbage.notation.chain_text import WrittenLine
from solver.babbage.rules.round import DEFAULT_BOX, Ability, Box, parse_abilities
from solver.errors import InputError, cause_of
from solver.messages import Message


def read_game(text: str, *, source: str | None = None, box: Box = DEFAULT_BOX) -> Game:
    """The game in the text of a game file, finished or not. This opens no files."""
    try:
        deal, rounds = read_entries(text, box)
        game = Game.start(deal)
        for number, entries in enumerate(rounds, 1):
            if entries and game.round != number:
                cause = Message("gamefile.cannot_begin", round=number, status=game.status)
                raise InputError(cause, None, entries[0].line)
            game = _Round(game, entries).replay(followed=any(rounds[number:])) if entries else game
    except InputError as error:
        raise error.at(source) from None
    return game


def _picked_number(text: str, unfinished: Sequence[Subroutine]) -> int | None:
    """The number of `26`, `subroutine 26` or `26 near`."""
    text = text.lower().removeprefix("subroutine").strip(" .")
    if text == "nothing":
        return None
    cards = list(split_cards(text))
    if len(cards) != 1:
        raise InputError(Message("gamefile.one_pick"))
    number, words = cards[0]
    if words and Subroutine(number, Ability.parse(" ".join(words))) not in unfinished:
        raise InputError(Message("gamefile.no_subroutine", text=text))
    return number


class _Round:
    """One round's entries. Only the order of `writes`, and of one player's `debugs`, matters."""

    def __init__(self, game: Game, entries: Sequence[Entry]) -> None:
        self._game, self._number = game, game.round
        self._left: list[Entry] = []
        self._notes: dict[tuple[str, int], tuple[Note, Entry]] = {}  # by player and line
        for entry in entries:
            with at_line(entry.line):
                entry = entry._replace(player=game.sheet(entry.player).name)
                if entry.verb != "debugs" and any(entry[1:3] == earlier[1:3] for earlier in self._left):
                    raise self._illegal(entry, Message("gamefile.twice", verb=entry.verb))
            self._left.append(entry)

    def replay(self, followed: bool) -> Game:
        """`followed` says that later rounds have entries, so that this one must be complete."""
        while self._game.round == self._number and (action := self._next_action(followed)):
            before, (line, move) = self._game, action
            with at_line(line):
                self._game = before.play(move)
            self._check_notes(before)
        for entry in self._left:
            if entry.verb != "debugs" or self._game.round != self._number or self._game.over:
                raise self._illegal(entry, self._why_left(entry))
        return self._game

    def _illegal(self, entry: Entry, cause: Message, line: int | None = None) -> InputError:
        return illegal(self._number, entry.player, cause, line).at(None, entry.line)

    def _why_left(self, entry: Entry) -> Message:
        if entry.verb != "debugs":
            return Message("gamefile.too_soon", status=self._game.status)
        spent = self._game.sheet(entry.player).debugs == MAX_DEBUGS
        return Message("gamefile.no_debugs_left", n=MAX_DEBUGS) if spent else Message("gamefile.nothing_to_debug")

    def _pop(self, verb: str, players: Sequence[str]) -> Entry | None:
        entry = next((entry for entry in self._left if entry.verb == verb and entry.player in players), None)
        if entry:
            self._left.remove(entry)
        return entry

    def _next_action(self, followed: bool) -> tuple[int | None, Action] | None:
        game, players = self._game, self._game.waiting_for
        match game.stage:
            case Stage.PICK if entry := self._pop("picks", players):
                return self._pick(entry)
            case Stage.WRITE if entry := self._pop("writes", players):
                return entry.line, Write(entry.player, self._chain(entry, 1))
            case Stage.DEBUG if entry := self._pop("debugs", players):
                return entry.line, Debug(entry.player, self._chain(entry, game.sheet(entry.player).resolved + 1))
            case Stage.DEBUG:
                return None, Debug(players[0], None)
            case Stage.TAKE if take := self._take(players[0], followed):
                return None, take
        return None

    def _pick(self, picks: Entry) -> tuple[int, Pick]:
        """The pick from up to three entries, and the line to blame if the referee refuses it."""
        player, influences = picks.player, self._game.deal.influences
        activates, draws = (self._pop(verb, [player]) or picks._replace(text="") for verb in ("activates", "draws"))
        with self._reading(picks):
            number = _picked_number(picks.text, self._game.sheet(player).unfinished)
        with self._reading(activates):
            abilities = parse_abilities(activates.text.lower().replace(" and ", " ").strip(".").removeprefix("nothing"))
        with self._reading(draws):
            drawn = parse_patrons(draws.text, influences)
            if len(drawn) > 1:
                raise InputError(Message("gamefile.one_draw"))
        with at_line(picks.line):
            self._game.play(Pick(player, number))
        return activates.line if abilities else draws.line, Pick(player, number, abilities, drawn[0] if drawn else None)

    @contextmanager
    def _reading(self, entry: Entry) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise self._illegal(entry, cause_of(error), error.line) from None

    def _chain(self, entry: Entry, first: int) -> tuple[WrittenLine, ...]:
        with self._reading(entry):
            lines = parse_noted_chain(entry.text, self._game.deal.influences, first)
        self._notes |= {(entry.player, number): (note, entry) for number, (_, note) in enumerate(lines, first)}
        return tuple(line for line, _ in lines)

    def _take(self, player: str, followed: bool) -> Take | None:
        """What the line's note means. A choice left open is where a game in progress has got to."""
        line, choices = self._game.sheet(player).resolved + 1, self._game.choices
        note, entry = self._notes[player, line]
        meant = note.meant(choices)
        if len(meant) == 1:
            return meant[0]
        if meant and not followed:
            return None
        code = "gamefile.note.needed" if meant else "gamefile.note.impossible"
        raise self._illegal(entry, Message(code, note=note, ways=ways_to_note(meant or choices, choices)), line)

    def _check_notes(self, before: Game) -> None:
        """A line that left no choice must still agree with its note."""
        for step in self._game.steps[len(before.steps) :]:
            note, entry = self._notes[step.player, step.line]
            if step.take and not note.allows(step.take):
                code = "gamefile.note.skipped" if step.marked.result is None else "gamefile.note.contradicted"
                cause = Message(code, note=note, result=f"{step.marked.result or 0:02}", take=describe_take(step.take))
                raise self._illegal(entry, cause, step.line)
