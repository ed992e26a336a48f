"""Advice for one player, and the computer players. Each sees only what a person in its seat would."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from solver.babbage.game.players.advice import Advice, AdvisedLine
from solver.babbage.game.players.lookahead import (
    FAR,
    distances_to,
    endings,
    majority_lead,
    mark_counts,
    pick_costs,
    subroutine_worth,
)
from solver.babbage.game.players.race import UNSEEN_ROUNDS, Arrival, Race, card_weights, promising_chains
from solver.babbage.game.rules.actions import Action, Debug, Pick, Take, Write, in_order
from solver.babbage.game.rules.deal import Computer
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.scoring import SUBROUTINE_POINTS
from solver.babbage.game.rules.sheets import Sheet, Stage
from solver.babbage.rules.chain import Chain, Line
from solver.babbage.rules.referee import next_lines, replay
from solver.babbage.rules.round import EXTRA_LINES, ROUNDS, Ability, CardKind, ability_name
from solver.babbage.search.outcomes import Outcomes, best_chain
from solver.errors import InputError
from solver.messages import Message, listed

_CARD_SETS = 12
_ORDERS = 4
GENTLE_LINES = 3


def advise(game: Game, player: str | None = None) -> Advice:
    """What the player should do next. With no player, the one that the game is waiting for."""
    if player is None and len(game.waiting_for) > 1:
        raise InputError(Message("game.advice.which_player", status=game.status))
    sheet = game.sheet(player) if player is not None else next(map(game.sheet, game.waiting_for), None)
    if sheet is None or not (sheet.name in game.waiting_for or (game.stage is Stage.PICK and not sheet.pick)):
        code = "game.advice.player_idle" if sheet else "game.advice.all_idle"
        raise InputError(Message(code, player=sheet.name if sheet else "", status=game.status))
    adviser = {Stage.PICK: _pick, Stage.WRITE: _write, Stage.DEBUG: _debug, Stage.TAKE: _take}[game.stage]
    return adviser(game.seen_by(sheet.name), sheet)


def _pick(game: Game, sheet: Sheet) -> Advice:
    grid = game.deal.grid(game.round)
    costs = pick_costs(sheet.unfinished, sheet.number, grid, game.round)
    best = min(costs, key=costs.__getitem__, default=None)
    lines = distances_to(grid, best.number)[sheet.number] if best else 0
    reasons = []
    if best:
        way = Message("game.lines", n=lines) if lines < FAR else Message("game.advice.far")
        code = "game.advice.pick_for_ability" if game.round < ROUNDS else "game.advice.pick"
        numbers = {"subroutine": f"{best.number:02}", "number": f"{sheet.number:02}"}
        reasons.append(Message(code, way=way, ability=ability_name(best.ability), **numbers))
    jams = sum(Ability.JAM in other.pick.abilities for other in game.sheets if other.pick)
    abilities = sheet.ready
    if game.round < ROUNDS:
        abilities &= {Ability.EXTRA_LINES} if 0 < lines - (game.deal.lines(game.round) - jams) <= EXTRA_LINES else set()
    used, kept = (listed(map(ability_name, in_order(some))) for some in (abilities, sheet.ready - abilities))
    if used:
        code = "game.advice.use_last" if game.round == ROUNDS else "game.advice.use_to_reach"
        reasons.append(Message(code, abilities=used))
    if kept:
        reasons.append(Message("game.advice.keep", abilities=kept, round=ROUNDS))
    return Advice(game.round, Pick(sheet.name, best.number if best else None, abilities), tuple(reasons))


def _next_cost(game: Game, sheet: Sheet, chain: Chain) -> float:
    """What the chain's last number costs in the next round."""
    if game.round == ROUNDS:
        return 0.0
    done = [card.number for card in chain.completed if card.kind is CardKind.SUBROUTINE]
    left = tuple(card for card in sheet.unfinished if card.number not in done)
    return min(pick_costs(left, chain.end, game.deal.grid(game.round), game.round + 1).values(), default=0.0)


def _write(game: Game, sheet: Sheet) -> Advice:
    round, race = game.round_of(sheet.name), Race(game, sheet.name)

    def worth(chain: Chain) -> float:
        finishes = any(card.kind is CardKind.SUBROUTINE for card in chain.completed)
        own = chain.bonus + (subroutine_worth(sheet, game.round) if finishes else 0)
        return own + race.run(chain)[0] - _next_cost(game, sheet, chain)

    outcomes = Outcomes(round)
    chain = max(promising_chains(outcomes, card_weights(game, sheet.name), _CARD_SETS, _ORDERS), key=worth)
    while True:  # spare lines go towards the next subroutine
        longer = (chain.then(line) for line in next_lines(round, chain) if not line.completes)
        nearest = min([chain, *longer], key=lambda each: _next_cost(game, sheet, each))
        if nearest is chain:
            break
        chain = nearest
    lines = tuple(_advised_lines(replay(round, chain), race.run(chain)[1]))
    return Advice(game.round, Write(sheet.name, str(chain)), tuple(_chain_reasons(game, sheet, lines)), lines)


def _advised_lines(chain: Chain, arrivals: list[Arrival]) -> Iterator[AdvisedLine]:
    for index, line in enumerate(chain.lines):
        here = [arrival for arrival in arrivals if arrival.line == index]
        firsts = [arrival for arrival in here if arrival.first]
        marks = Counter(arrival.marks for arrival in firsts or here).most_common(1)[0][0] if here else ()
        raced = line.completes and line.completes.kind is CardKind.PATRON
        yield AdvisedLine(line, marks, round(len(firsts) / len(here), 2) if raced else None)


def _chain_reasons(game: Game, sheet: Sheet, lines: tuple[AdvisedLine, ...]) -> Iterator[Message]:
    if any(each.line.completes and each.line.completes.kind is CardKind.SUBROUTINE for each in lines):
        yield Message("game.advice.subroutine", n=SUBROUTINE_POINTS[len(sheet.finished)])
    if bonus := sum(each.line.bonus for each in lines):
        yield Message("game.advice.bonus", n=bonus)
    for name in dict.fromkeys(mark for each in lines for mark in each.marks):
        yield _standing(game, sheet, name)
    if lines and not lines[-1].line.completes:
        yield Message("game.advice.ending", number=f"{lines[-1].line.result:02}")


def _standing(game: Game, sheet: Sheet, influence: str) -> Message:
    others = [("game.advice.other_marks", other) for other in game.sheets if other.name != sheet.name]
    sheets = [("game.advice.own_marks", sheet), *others]
    counts = listed(Message(code, player=each.name, n=each.marks.count(influence)) for code, each in sheets)
    return Message("game.advice.standing", influence=influence, counts=counts)


def _best_ending(before: Game, sheet: Sheet, action: Take | Debug) -> float:
    """The worth of the action, if the player then chooses well. The others' lines are unseen, and so left out."""
    seat, later = before.deal.seat(sheet.name), ROUNDS - before.round + UNSEEN_ROUNDS

    def worth(after: Game) -> float:
        own = after.sheets[seat]
        unscored = 0.0
        if len(own.finished) > len(sheet.finished):
            unscored = subroutine_worth(sheet, before.round) - SUBROUTINE_POINTS[len(sheet.finished)]
        return own.points + unscored + sum(majority_lead(each, seat, later) for each in mark_counts(after).values())

    return max(map(worth, endings(before.play(action))))


def _take(game: Game, sheet: Sheet) -> Advice:
    take = max(game.choices, key=lambda choice: _best_ending(game, sheet, choice))
    influences = dict.fromkeys(mark for choice in game.choices for mark in choice.marks)
    return Advice(game.round, take, tuple(_standing(game, sheet, name) for name in influences))


def _debug(game: Game, sheet: Sheet) -> Advice:
    round = game.round_of(sheet.name)
    opening = Chain(round.start)
    for step in game.steps:
        move, result = step.marked.move, step.marked.result
        if (step.round, step.player) == (game.round, sheet.name) and step.take and move and result is not None:
            opening = opening.then(Line(step.marked.written.tile, move, result, step.take.card, step.marked.sigma))
    best = next(Outcomes(round, opening).chains(card_weights(game, sheet.name)))
    keep, rewrite = Debug(sheet.name, None), Debug(sheet.name, str(Chain(round.start, best.lines[sheet.resolved :])))
    gain = _best_ending(game, sheet, rewrite) - _best_ending(game, sheet, keep)
    reasons = (
        Message("game.advice.debug_gains" if gain > 0 else "game.advice.debug_loses", points=f"{abs(gain):.1f}"),
    )
    if gain <= 0:
        return Advice(game.round, keep, reasons)
    return Advice(game.round, rewrite, reasons, tuple(map(AdvisedLine, best.lines[sheet.resolved :])))


def choose(game: Game, player: str, computer: Computer) -> Action:
    """What this kind of player does next. The best-chain player differs from the planner in its chain alone."""
    game = game.seen_by(player)
    if computer is Computer.GENTLE:
        return _gently(game, player)
    if computer is Computer.BEST_CHAIN and game.stage is Stage.WRITE:
        return Write(player, str(best_chain(game.round_of(player))))
    return advise(game, player).action


def _gently(game: Game, player: str) -> Action:
    """Short chains, no abilities, and the first influence on offer."""
    match game.stage:
        case Stage.PICK:
            sheet = game.sheet(player)
            numbers = (card.number for card in sheet.unfinished)
            return Pick(player, min(numbers, key=lambda number: abs(number - sheet.number), default=None))
        case Stage.WRITE:
            round = game.round_of(player)
            short = replace(round, jammed=round.jammed + max(0, round.allowed_lines - GENTLE_LINES))
            return Write(player, str(best_chain(short)))
        case Stage.DEBUG:
            return Debug(player, None)
    return game.choices[0]
