"""The rules of a whole game. A `Game` never changes: `play` gives the next one.

A round goes PICK, DEAL (only while the deal lacks the round), WRITE, and then its lines resolve by themselves,
stopping at DEBUG or TAKE wherever a player has a choice.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from solver.babbage.coaching.marking import DEBUG_PENALTY, MarkedLine, recompute
from solver.babbage.game.rules.actions import Action, Debug, Pick, Take, Write, in_order
from solver.babbage.game.rules.deal import Deal, Patron
from solver.babbage.game.rules.records import game_record, illegal
from solver.babbage.game.rules.scoring import (
    LATE_POINTS,
    MAX_DEBUGS,
    SUBROUTINE_POINTS,
    Award,
    Marks,
    Reason,
    majority_points,
    offers,
    usable_at,
)
from solver.babbage.game.rules.sheets import Sheet, Stage, Step
from solver.babbage.notation.chain_text import WrittenLine
from solver.babbage.rules.grid import BONUS
from solver.babbage.rules.referee import claims
from solver.babbage.rules.round import ROUNDS, Ability, Card, CardKind, Round, ability_name
from solver.errors import InputError
from solver.messages import Message, listed


@dataclass(frozen=True)
class Game:
    """A game at any point. `order` is the last turn order, and `finishers` the next one so far, both as seats."""

    deal: Deal
    sheets: tuple[Sheet, ...]
    order: tuple[int, ...]
    round: int = 1
    finishers: tuple[int, ...] = ()
    steps: tuple[Step, ...] = field(default=(), repr=False)
    history: tuple[tuple[int, Action], ...] = field(default=(), repr=False)  # each action with its round
    over: bool = False

    @classmethod
    def start(cls, deal: Deal) -> "Game":
        sheets = tuple(Sheet(player.name, player.subroutines) for player in deal.players)
        return cls(deal, sheets, tuple(range(len(sheets))))

    def sheet(self, player: str) -> Sheet:
        return self.sheets[self.deal.seat(player)]

    @property
    def stage(self) -> Stage:
        if self.over:
            return Stage.OVER
        if not all(sheet.pick for sheet in self.sheets):
            return Stage.PICK
        if len(self.finishers) < len(self.sheets):
            return Stage.WRITE if self.round <= len(self.deal.rounds) else Stage.DEAL
        sheet = self._resolving()
        may_debug = sheet.lines[sheet.resolved].fault and not sheet.recomputed and sheet.debugs < MAX_DEBUGS
        return Stage.DEBUG if may_debug else Stage.TAKE

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """Who may act now. All write at once, and in round 1 the order of picking is left to chance."""
        match self.stage:
            case Stage.PICK:
                names = [self.sheets[seat].name for seat in self.order if not self.sheets[seat].pick]
                return tuple(names if self.round == 1 else names[:1])
            case Stage.WRITE:
                return tuple(self.sheets[seat].name for seat in self.order if seat not in self.finishers)
            case Stage.DEBUG | Stage.TAKE:
                return (self._resolving().name,)
        return ()

    def round_of(self, player: str) -> Round:
        """The round that the player writes a chain for, once all have picked and the patrons are dealt."""
        sheet = self.sheet(player)
        if self.stage in (Stage.PICK, Stage.DEAL, Stage.OVER) or not sheet.pick:
            raise InputError(Message("game.no_chain", status=self.status))
        jams = sum(Ability.JAM in other.pick.abilities for other in self.sheets if other.pick and other is not sheet)
        return sheet.round or Round(
            start=sheet.number,
            lines=self.deal.lines(self.round),
            patrons=tuple(patron.number for patron in self.deal.rounds[self.round - 1].patrons),
            subroutine=sheet.pick.subroutine,
            abilities=sheet.pick.abilities,
            jammed=jams,
            private_patron=sheet.pick.drawn.number if sheet.pick.drawn else None,
            grid=self.deal.grid(self.round),
        )

    def patron_of(self, player: str, card: Card | None) -> Patron | None:
        """The patron behind one of the cards of the player's round."""
        if card is None or card.kind is CardKind.SUBROUTINE:
            return None
        if card.kind is CardKind.PRIVATE:
            pick = self.sheet(player).pick
            return pick.drawn if pick else None
        return [p for p in self.deal.rounds[self.round - 1].patrons if p.number == card.number][card.copy]

    def _visits(self, player: str, card: Card) -> list[Marks]:
        """What each earlier visit took from this patron. A private patron's visits are all its owner's."""
        takes = [step.take for step in self.steps if step.round == self.round and step.take and step.take.card]
        if card.kind is CardKind.PRIVATE:
            return [take.marks for take in takes if take.player == player and take.card and take.card.kind is card.kind]
        return [take.marks for take in takes if take.card == card]

    @property
    def choices(self) -> tuple[Take, ...]:
        """Everything that the line being resolved may take. Empty at any other stage."""
        if self.stage is not Stage.TAKE:
            return ()
        sheet = self._resolving()
        return tuple(take for card in _cards_in_reach(sheet) for take in self._takes(sheet, card))

    def _takes(self, sheet: Sheet, card: Card | None) -> list[Take]:
        patron = self.patron_of(sheet.name, card)
        if card is None or patron is None:
            return [Take(sheet.name, card)]
        near = {Ability.NEAR} if card.number != sheet.lines[sheet.resolved].result else set()
        offered = offers(patron, self._visits(sheet.name, card), usable_at(card, sheet.active))
        return [Take(sheet.name, card, marks, used | near) for marks, used in offered]

    @property
    def majorities(self) -> dict[str, tuple[int, ...]]:
        """Each influence's points by seat, if the game ended now."""
        return {name: majority_points([s.marks.count(name) for s in self.sheets]) for name in self.deal.influences}

    @property
    def scores(self) -> dict[str, int]:
        """Each player's total, if the game ended now."""
        shares = zip(*self.majorities.values(), strict=True)
        return {sheet.name: sheet.points + sum(share) for sheet, share in zip(self.sheets, shares, strict=True)}

    def points_by_reason(self, player: str) -> dict[str, int]:
        """The parts of the player's total."""
        seat = self.deal.seat(player)
        awards = [award for step in self.steps if step.player == self.sheets[seat].name for award in step.awards]
        parts = {reason.value: sum(award.points for award in awards if award.reason is reason) for reason in Reason}
        return parts | {"majority": sum(points[seat] for points in self.majorities.values())}

    @property
    def winners(self) -> tuple[str, ...]:
        """Who has the most points at the end. A tie is shared."""
        scores = self.scores
        return tuple(name for name in scores if self.over and scores[name] == max(scores.values()))

    @property
    def status(self) -> Message:
        """What the game is waiting for, in words."""
        stage = "first_deal" if self.stage is Stage.DEAL and self.round == 1 else self.stage
        line = self._resolving().resolved + 1 if stage in (Stage.DEBUG, Stage.TAKE) else 0
        return Message(f"game.status.{stage}", round=self.round, who=listed(self.waiting_for), line=line)

    def play(self, action: Action) -> "Game":
        """The game after the action. An illegal one raises InputError, naming the round, the player and the line."""
        action = replace(action, player=self.sheet(action.player).name)
        due = {Pick: Stage.PICK, Write: Stage.WRITE, Debug: Stage.DEBUG, Take: Stage.TAKE}[type(action)]
        if due is not self.stage or action.player not in self.waiting_for:
            raise illegal(self.round, action.player, Message(f"game.cannot.{due}", status=self.status))
        game = replace(self, history=(*self.history, (self.round, action)))
        match action:
            case Pick():
                return game._pick(action)
            case Write():
                game = game._write(action)
            case Debug():
                game = game._debug(action)
            case Take() if action in self.choices:
                game = game._take(self.choices[self.choices.index(action)])
            case _:
                raise illegal(self.round, action.player, Message("game.illegal.choice"), self._resolving().resolved + 1)
        return game._run_on()

    def undo(self) -> "Game":
        """The game before its last action."""
        if not self.history:
            raise InputError(Message("game.nothing_to_undo"))
        game = Game.start(self.deal)
        for _, action in self.history[:-1]:
            game = game.play(action)
        return game

    def seen_by(self, player: str) -> "Game":
        """The game without what the player cannot see: cards and tiles to come, and the others' unresolved lines."""
        shown = self.deal.rounds[: self.round - (self.stage is Stage.PICK)]
        deal = replace(self.deal, rounds=tuple(replace(dealt, spares=()) for dealt in shown), seed=None)
        own = self.sheet(player)
        sheets = tuple(s if s is own else replace(s, lines=s.lines[: s.resolved]) for s in self.sheets)
        return replace(self, deal=deal, sheets=sheets, history=())

    def to_json(self) -> dict[str, Any]:
        return game_record(self)

    def _with(self, sheet: Sheet) -> "Game":
        return replace(self, sheets=tuple(sheet if old.name == sheet.name else old for old in self.sheets))

    def _resolving(self) -> Sheet:
        """Lines resolve interleaved: of those with a line left, the first in turn order with the fewest resolved."""
        sheets = (self.sheets[seat] for seat in self.finishers)
        return min((sheet for sheet in sheets if sheet.resolved < len(sheet.lines)), key=lambda sheet: sheet.resolved)

    def _pick(self, pick: Pick) -> "Game":
        sheet = self.sheet(pick.player)
        refuse = partial(illegal, self.round, sheet.name)
        numbers = [card.number for card in sheet.unfinished]
        if pick.subroutine not in numbers and (numbers or pick.subroutine is not None):
            left = listed(f"{number:02}" for number in numbers)
            raise refuse(Message("game.illegal.pick" if left else "game.illegal.none_to_pick", numbers=left))
        for name in in_order(pick.abilities - sheet.ready):
            gone = any(card.ability == name for card in sheet.finished)
            raise refuse(Message("game.illegal.spent" if gone else "game.illegal.unearned", ability=ability_name(name)))
        if Ability.PRIVATE in pick.abilities:
            pick = replace(pick, drawn=pick.drawn or self._next_spare(sheet.name))
        elif pick.drawn:
            raise refuse(Message("game.illegal.drawn"))
        if pick.drawn and not set(pick.drawn.influences) <= set(self.deal.influences):
            raise refuse(Message("game.deal.other_influence", patron=pick.drawn))
        game = replace(self, history=(*self.history[:-1], (self.round, pick)))
        return game._with(replace(sheet, pick=pick, active=pick.abilities, ready=sheet.ready - pick.abilities))

    def _next_spare(self, player: str) -> Patron:
        spares = self.deal.rounds[self.round - 1].spares if self.round <= len(self.deal.rounds) else ()
        drawn = sum(bool(sheet.pick and sheet.pick.drawn) for sheet in self.sheets)
        if drawn >= len(spares):
            cause = Message("game.illegal.not_drawn", player=player, influences="/".join(self.deal.influences[:2]))
            raise illegal(self.round, player, cause)
        return spares[drawn]

    def _write(self, write: Write) -> "Game":
        sheet = replace(self.sheet(write.player), round=self.round_of(write.player))
        game = self._with(replace(sheet, lines=self._marked(sheet, write.lines)))
        return replace(game, finishers=(*self.finishers, self.deal.seat(sheet.name)))

    def _marked(self, sheet: Sheet, written: Sequence[WrittenLine]) -> tuple[MarkedLine, ...]:
        """Wrong sums are part of the game. A line that could never be carried out is an illegal entry."""
        round, refuse = self.round_of(sheet.name), partial(illegal, self.round, sheet.name)
        for number, line in enumerate(written, 1):
            if number > round.allowed_lines:
                code = "game.illegal.sheet_jammed" if round.jammed else "game.illegal.sheet_full"
                lines = Message("game.lines", n=round.allowed_lines)
                raise refuse(Message(code, lines=lines, jammed=round.jammed), number)
            if round.grid[line.tile] is None:
                raise refuse(Message("game.illegal.no_tile", slot=line.tile), number)
        marked = recompute(round, written)
        for number, entry in enumerate(marked, 1):
            if entry.fault and (entry.move is None or entry.sigma != entry.written.sigma):
                raise refuse(entry.fault, number)
        return marked

    def _debug(self, debug: Debug) -> "Game":
        sheet = self._resolving()
        if debug.lines is None:
            return self._with(replace(sheet, recomputed=True))
        lines = self._marked(sheet, [*(line.written for line in sheet.lines[: sheet.resolved]), *debug.lines])
        game = self._record(sheet, None, [Award(Reason.DEBUG, -DEBUG_PENALTY)])
        return game._with(replace(sheet, lines=lines, debugs=sheet.debugs + 1, points=sheet.points - DEBUG_PENALTY))

    def _take(self, take: Take) -> "Game":
        before = sheet = self._resolving()
        line, awards = sheet.lines[sheet.resolved], []
        if take.card and take.card.kind is CardKind.SUBROUTINE:
            awards.append(Award(Reason.SUBROUTINE, SUBROUTINE_POINTS[len(sheet.finished)]))
            sheet = _finish(sheet, take.card.number)
        elif take.card and not take.marks:
            awards.append(Award(Reason.LATE, LATE_POINTS))
        if take.card and (bonus := BONUS[line.written.tile[0]]):
            awards.append(Award(Reason.BONUS, bonus))
        sheet = replace(
            sheet,
            number=sheet.number if line.result is None else line.result,
            marks=sheet.marks + take.marks,
            points=sheet.points + sum(award.points for award in awards),
            active=sheet.active - take.abilities,
            resolved=sheet.resolved + 1,
            completed=sheet.completed + ((take.card,) if take.card else ()),
        )
        return self._record(before, take, awards)._with(sheet)

    def _record(self, sheet: Sheet, take: Take | None, awards: Sequence[Award]) -> "Game":
        line, cards = sheet.lines[sheet.resolved], tuple(_cards_in_reach(sheet))
        step = Step(self.round, sheet.name, sheet.resolved + 1, sheet.number, line, take, tuple(awards), cards)
        return replace(self, steps=(*self.steps, step))

    def _run_on(self) -> "Game":
        """Resolve lines until someone has a choice, and end the round after the last."""
        game = self
        if len(game.finishers) < len(game.sheets):
            return game
        while any(sheet.resolved < len(sheet.lines) for sheet in game.sheets):
            if len(choices := game.choices) != 1:
                return game
            game = game._take(choices[0])
        sheets, over = tuple(_rested(sheet) for sheet in game.sheets), game.round == ROUNDS
        round = game.round if over else game.round + 1
        return replace(game, sheets=sheets, order=game.finishers, finishers=(), round=round, over=over)


def _cards_in_reach(sheet: Sheet) -> list[Card | None]:
    """What the next line may complete. The private patron's second visit waits for its first."""
    result = sheet.lines[sheet.resolved].result
    if result is None or sheet.round is None:
        return [None]
    cards = claims(sheet.round, result, sheet.completed, Ability.NEAR in sheet.active)
    return [c for c in cards if not (c and c.kind is CardKind.PRIVATE and c.copy and replace(c, copy=0) in cards)]


def _rested(s: Sheet) -> Sheet:
    """The sheet without what lasts for one round."""
    return Sheet(s.name, s.unfinished, s.finished, s.ready, s.number, s.marks, s.points, s.debugs)


def _finish(sheet: Sheet, number: int) -> Sheet:
    card = next(card for card in sheet.unfinished if card.number == number)
    unfinished = tuple(other for other in sheet.unfinished if other != card)
    return replace(sheet, unfinished=unfinished, finished=(*sheet.finished, card), ready=sheet.ready | {card.ability})
