"""Mending a program by changing one card."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, Literal

from solver.limits import Deadline
from solver.messages import Message
from solver.turtles.notation.phrases import card_name
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import MAX_CARDS, Card, Program
from solver.turtles.rules.referee import run
from solver.turtles.rules.settings import Rules

_MOST_CARDS_PLAYED = 100_000  # a fraction of a second, and enough to try every change to any program from one deck


@dataclass(frozen=True)
class Fix:
    """One change that makes a program win: to the card at `index` of `row`, or a new card laid there."""

    action: Literal["replace", "remove", "insert"]
    row: Literal["main", "function"]
    index: int
    card: Card | None
    program: Program

    @property
    def explanation(self) -> str:
        slot = Message(f"program.slot.{self.row}", card=self.index + (self.action != "insert"))
        code = f"start_of.{self.row}" if self.action == "insert" and not self.index else self.action
        return Message(f"mend.{code}", slot=slot, card=self.card and card_name(self.card))

    def to_json(self) -> dict[str, Any]:
        return {
            "action": self.action,
            "row": self.row,
            "index": self.index,
            "card": self.card and self.card.value,
            "main": self.program.main,
            "function": self.program.function,
            "explanation": self.explanation,
        }


def one_card_fix(board: Board, program: Program, rules: Rules, deadline: Deadline) -> Fix | None:
    """The winning change with the fewest bumps and wasted cards. Of those, the likeliest slip, latest in its row."""
    winners, cards_played = [], program.count(Card.FROG) * len(program.function)
    for fix in chain(changes(program, "main"), changes(program, "function") if program.function else ()):
        if cards_played > _MOST_CARDS_PLAYED or deadline.limit:
            break
        played = run(board, fix.program, rules)
        cards_played += len(played.steps)
        if played.won and (not rules.deck or rules.deck.fits(fix.program)):
            unused = len(fix.program.main) - 1 - played.steps[-1].slot.main
            rank = (
                played.bumps,
                unused,
                not _swaps_a_turn(program, fix),
                fix.program.cards,
                fix.row != "main",
                -fix.index,
            )
            winners.append((rank, fix))
    return min(winners, key=lambda winner: winner[0])[1] if winners else None


def _swaps_a_turn(program: Program, fix: Fix) -> bool:
    return fix.action == "replace" and {getattr(program, fix.row)[fix.index], fix.card} == {Card.LEFT, Card.RIGHT}


def changes(program: Program, row: Literal["main", "function"]) -> Iterator[Fix]:
    """Every change of one card in a row."""
    cards: str = getattr(program, row)
    choices = [card for card in Card if card is not Card.FROG or (row == "main" and program.function)]

    def changed(new: str) -> Program:
        return Program(new, program.function) if row == "main" else Program(program.main, new)

    for index in range(len(cards) + 1):
        before, rest = cards[:index], cards[index:]
        if rest:
            yield Fix("remove", row, index, None, changed(before + rest[1:]))
        for card in choices:
            if rest and card != rest[0]:
                yield Fix("replace", row, index, card, changed(before + card + rest[1:]))
            if program.cards < MAX_CARDS:
                yield Fix("insert", row, index, card, changed(before + card + rest))
