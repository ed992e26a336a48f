"""A deal or a game as the text of a game file."""

from collections.abc import Iterable, Iterator, Sequence

from solver.babbage.game.file.notes import note_for
from solver.babbage.game.file.sections import FORMAT
from solver.babbage.game.rules.actions import Debug, Pick, Write, in_order
from solver.babbage.game.rules.deal import Deal
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.sheets import Step
from solver.babbage.notation.chain_text import WrittenLine


def game_text(game: Game | Deal) -> str:
    """The game file, which means the same whatever box is saved."""
    game = Game.start(game) if isinstance(game, Deal) else game
    rounds = max([len(game.deal.rounds), *(number for number, _ in game.history)])
    sections = [list(_heading(game.deal))]
    sections += [[*_dealt(game.deal, number), *_entries(game, number)] for number in range(1, rounds + 1)]
    return "\n".join("".join(f"{line}\n" for line in section) for section in sections)


def _commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def _heading(deal: Deal) -> Iterator[str]:
    yield f"format: {FORMAT}"
    yield f"lines: {_commas([deal.box.lines, *deal.box.later_lines])}"
    yield from (f"{name}: {' '.join(tiles)}".rstrip() for name, tiles in deal.box.grid.to_json().items())
    yield f"influences: {_commas(deal.influences)}"
    if deal.seed is not None:
        yield f"seed: {deal.seed}"
    if deal.timer:
        yield "timer: on"
    for player in deal.players:
        yield f"player {player.name}{f' ({player.computer})' if player.computer else ''}: {_commas(player.subroutines)}"


def _dealt(deal: Deal, number: int) -> Iterator[str]:
    yield f"round {number}"
    for dealt in deal.rounds[number - 1 : number]:
        if dealt.column:
            yield f"column: {' '.join(map(str, dealt.column))}"
        yield f"patrons: {_commas(dealt.patrons)}"
        if dealt.spares:
            yield f"spares: {_commas(dealt.spares)}"


def _entries(game: Game, number: int) -> Iterator[str]:
    # A player's steps follow the lines as written, up to a debug, and then the lines of that debug.
    steps = {s.name: iter([t for t in game.steps if (t.round, t.player) == (number, s.name)]) for s in game.sheets}
    for action in (action for round, action in game.history if round == number):
        match action:
            case Pick(player, subroutine, abilities, drawn):
                yield f"{player} picks {'nothing' if subroutine is None else f'{subroutine:02}'}"
                if abilities:
                    yield f"{player} activates {_commas(in_order(abilities))}"
                if drawn:
                    yield f"{player} draws {drawn}"
            case Write(player, lines):
                yield f"{player} writes {_noted(lines, steps[player])}"
            case Debug(player, lines) if lines is not None:
                yield f"{player} debugs {_noted(lines, steps[player])}"


def _noted(lines: Sequence[WrittenLine], steps: Iterator[Step]) -> str:
    texts, counts = [], True
    for line in lines:
        step = next(steps, None) if counts else None
        counts = bool(step and step.take)
        note = note_for(step.take, step.cards) if step and step.take else ""
        texts.append(f"{line} {note}".rstrip())
    return _commas(texts) or "nothing"
