"""Games as JSON."""

from typing import TYPE_CHECKING, Any

from solver.babbage.game.actions import Action, Debug, Pick, Take, Write, in_order
from solver.babbage.game.narration import describe_step
from solver.babbage.game.sheets import Step

if TYPE_CHECKING:
    from solver.babbage.game.referee import Game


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
