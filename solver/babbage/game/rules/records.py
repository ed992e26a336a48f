"""What happened in a game, in words and as JSON."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from solver.babbage.game.rules.actions import Action, Debug, Pick, Take, Write, in_order
from solver.babbage.game.rules.scoring import Award, Marks, Reason
from solver.babbage.game.rules.sheets import Step
from solver.babbage.rules.round import Ability, CardKind
from solver.wording import listed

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


def place(round: int, player: str, line: int | None = None) -> str:
    return f"round {round}, {player}{f', line {line}' if line else ''}"


def describe_marks(marks: Marks) -> str:
    return listed([name if count == 1 else f"{count} {name}" for name, count in Counter(marks).items()])


def describe_take(take: Take) -> str:
    """As in "patron 60, for 2 art (double)"."""
    if take.card is None:
        return "nothing"
    if take.card.kind is CardKind.SUBROUTINE:
        return str(take.card)
    abilities = f" ({', '.join(in_order(take.abilities))})" if take.abilities else ""
    return f"{take.card}, {f'for {describe_marks(take.marks)}' if take.marks else 'with no influence left'}{abilities}"


def describe_award(step: Step, award: Award) -> str:
    reason = f"column {step.marked.written.tile[0]}" if award.reason is Reason.BONUS else award.reason
    return f"{award.points:+} {reason}".replace("-", "−")


def describe_step(step: Step) -> str:
    """What a line did, beginning with what was wrong with it. Empty for a right line that completes nothing."""
    marked, parts = step.marked, []
    if marked.fault:
        parts.append(f"wrong: {marked.fault}")
    if step.take is None:
        parts.append("debugged")
    elif marked.result is None:
        parts.append("skipped")
    elif marked.result != marked.written.result:
        parts.append(f"recomputed as {marked.result:02}")
    if step.take and step.take.card:
        parts.append(describe_take(step.take))
    return "; ".join(parts)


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
