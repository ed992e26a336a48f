"""What happened in a game, in words and as JSON."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from solver.babbage.game.rules.actions import Action, Debug, Pick, Take, Write, in_order
from solver.babbage.game.rules.scoring import Award, Marks, Reason
from solver.babbage.game.rules.sheets import Step
from solver.babbage.rules.round import Ability, CardKind, ability_name
from solver.errors import InputError
from solver.messages import Message, joined, listed

if TYPE_CHECKING:
    from solver.babbage.game.rules.referee import Game

ABILITY_TEXTS = {
    Ability.NEAR: "complete a patron from 1 away",
    Ability.DOUBLE: "take two of an influence",
    Ability.SIGMA: "make one line's move twice",
    Ability.EXTRA_LINES: "write two more lines",
    Ability.BOTH: "first at a patron, take both influences",
    Ability.JAM: "everyone else has one line fewer",
    Ability.ECHO: "second at a patron, take either influence",
    Ability.PRIVATE: "draw your own patron, to complete twice",
}


def illegal(round: int, player: str, cause: Message, line: int | None = None) -> InputError:
    """The error for something that a player did, on this line of a chain if one is given."""
    code = "game.on_line" if line else "game.by_player"
    return InputError(Message(code, round=round, player=player, line=line or 0, cause=cause))


def describe_marks(marks: Marks) -> Message:
    return listed(name if count == 1 else f"{count} {name}" for name, count in Counter(marks).items())


def describe_take(take: Take) -> Message:
    """As in "patron 60, for 2 art (double)"."""
    if take.card is None:
        return Message("game.take.nothing")
    card = Message(f"round.card.{take.card.kind.name.lower()}", number=f"{take.card.number:02}")
    if take.card.kind is CardKind.SUBROUTINE:
        return card
    taken = Message("game.take.marks" if take.marks else "game.take.late", card=card, marks=describe_marks(take.marks))
    abilities = joined(map(ability_name, in_order(take.abilities)))
    return Message("game.take.using", take=taken, abilities=abilities) if abilities else taken


def describe_award(step: Step, award: Award) -> str:
    reason = f"column {step.marked.written.tile[0]}" if award.reason is Reason.BONUS else award.reason
    return f"{award.points:+} {reason}".replace("-", "−")


def describe_step(step: Step) -> Message:
    """What a line did, beginning with what was wrong with it. Empty for a right line that completes nothing."""
    marked, parts = step.marked, []
    if marked.fault:
        parts.append(Message("game.step.wrong", fault=marked.fault))
    if step.take is None:
        parts.append(Message("game.step.debugged"))
    elif marked.result is None:
        parts.append(Message("game.step.skipped"))
    elif marked.result != marked.written.result:
        parts.append(Message("game.step.recomputed", result=f"{marked.result:02}"))
    if step.take and step.take.card:
        parts.append(describe_take(step.take))
    return joined(parts, "clauses")


def action_record(action: Action) -> dict[str, Any]:
    record: dict[str, Any] = {"player": action.player, "action": type(action).__name__.lower()}
    match action:
        case Pick():
            drawn = action.drawn and action.drawn.to_json()
            return record | {"subroutine": action.subroutine, "abilities": in_order(action.abilities), "drawn": drawn}
        case Write() | Debug():
            return record | {"lines": None if action.lines is None else [str(line) for line in action.lines]}
    return record | _take_record(action)


def _take_record(take: Take) -> dict[str, Any]:
    card = take.card and f"{take.card.kind} {take.card.number}"
    return {"completes": card, "marks": list(take.marks), "abilities": in_order(take.abilities)}


def _step_record(step: Step) -> dict[str, Any]:
    return {
        "round": step.round,
        "player": step.player,
        "line": step.line,
        "from": step.number,
        **step.marked.to_json(),
        "debugged": step.take is None,
        **_take_record(step.take or Take(step.player, None)),
        "awards": [{"reason": award.reason.value, "points": award.points} for award in step.awards],
        "text": describe_step(step),
    }


def game_record(game: "Game") -> dict[str, Any]:
    scores, majorities = game.scores, game.majorities
    players = [
        {
            "name": sheet.name,
            "score": scores[sheet.name],
            "points": game.points_by_reason(sheet.name),
            "marks": {name: sheet.marks.count(name) for name in game.deal.influences},
            "majorities": {name: points[seat] for name, points in majorities.items()},
            "number": sheet.number,
            "finished": [card.number for card in sheet.finished],
            "ready": in_order(sheet.ready),
        }
        for seat, sheet in enumerate(game.sheets)
    ]
    return {
        "over": game.over,
        "round": game.round,
        "stage": game.stage.value,
        "waiting_for": list(game.waiting_for),
        "winners": list(game.winners),
        "players": players,
        "actions": [{"round": number, **action_record(action)} for number, action in game.history],
        "steps": [_step_record(step) for step in game.steps],
        "deal": game.deal.to_json(),
    }
