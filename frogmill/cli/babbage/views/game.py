"""A game in the terminal: each round line by line, the scores, and advice."""

from collections.abc import Iterable, Iterator

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from frogmill.cli.babbage.views.sheet import as_written, completion, grid_table, lines_sentence, plain_table
from frogmill.cli.common.console import sentence
from frogmill.cli.common.output import counted
from solver.babbage.game.file.notes import ways_to_note
from solver.babbage.game.players.advice import Advice, SoloPlan
from solver.babbage.game.rules.actions import Debug, Pick, Take, Write, in_order
from solver.babbage.game.rules.deal import Patron
from solver.babbage.game.rules.records import describe_award, describe_marks, describe_step, describe_take
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.sheets import Step
from solver.babbage.rules.grid import BLANK, COLUMNS
from solver.babbage.rules.round import Box
from solver.babbage.rules.tiles import Tile
from solver.messages import listed

_MAJORITIES = "The most marks give 9 and the next 4. Ties split their places, rounding down."
_PARTS = {
    "subroutine": "Subroutines",
    "bonus": "Column bonuses",
    "late": "Late at a patron",
    "debug": "Debugs",
}


def game_view(game: Game) -> RenderableType:
    rounds = dict.fromkeys(number for number, _ in game.history)
    played = (part for number in rounds for part in (_round_view(game, number), ""))
    parts = [*_box_lines(game.deal.box), "", *played, scores_view(game)]
    if not game.over:
        parts += ["", Text(sentence(game.status), "bold")]
    if game.choices:
        parts.append(f"After that line write {ways_to_note(game.choices, game.choices)}.")
    return Group(*parts)


def _column_line(name: str, tiles: Iterable[Tile | None]) -> str:
    return f"Column {name}: {'  '.join(tile.label if tile else BLANK for tile in tiles)}"


def _box_lines(box: Box) -> list[str]:
    """What a file may leave to the saved box."""
    columns = (_column_line(name, tiles) for name, tiles in box.grid.columns.items())
    return [lines_sentence(box), *columns]


def _round_view(game: Game, number: int) -> RenderableType:
    parts: list[RenderableType] = [Text(f"Round {number}", "bold underline")]
    for dealt in game.deal.rounds[number - 1 : number]:
        if dealt.column:
            parts.append(_column_line(COLUMNS[number], dealt.column))
        parts.append(_patrons_line(dealt.patrons))
    parts += [pick_line(action) for round, action in game.history if round == number and isinstance(action, Pick)]
    if steps := [step for step in game.steps if step.round == number]:
        parts += ["", steps_table(steps)]
    return Group(*parts)


def _patrons_line(patrons: Iterable[Patron]) -> RenderableType:
    """In columns, so that no patron is split between two lines."""
    table = Table.grid(padding=(0, 1))
    table.add_row("Patrons:", Columns(map(str, patrons), padding=(0, 2)))
    return table


def pick_line(pick: Pick) -> str:
    deeds = ["has no subroutine to pick" if pick.subroutine is None else f"picks subroutine {pick.subroutine:02}"]
    if pick.abilities:
        deeds.append(f"activates {' + '.join(in_order(pick.abilities))}")
    if pick.drawn:
        deeds.append(f"draws {pick.drawn}")
    return f"{pick.player} {listed(deeds)}."


def steps_table(steps: Iterable[Step]) -> RenderableType:
    table = plain_table("Line", "Player", "From", "Written", "Outcome", "Points")
    table.pad_edge, table.collapse_padding = False, True
    for column in (0, 2, 3, 5):
        table.columns[column].no_wrap = True
    for step in steps:
        outcome = Text(describe_step(step), "red" if step.marked.fault else "green")
        points = Text("\n".join(describe_award(step, award) for award in step.awards), "bold")
        table.add_row(str(step.line), step.player, f"{step.number:02}", str(step.marked.written), outcome, points)
    return table


def scores_view(game: Game) -> RenderableType:
    table = plain_table("Score" if game.over else "If it ended now", *(sheet.name for sheet in game.sheets))
    for column in table.columns[1:]:
        column.justify = "right"
    parts = [game.points_by_reason(sheet.name) for sheet in game.sheets]
    for reason, label in _PARTS.items():
        if any(part[reason] for part in parts):
            table.add_row(label, *(str(part[reason]).replace("-", "−") for part in parts))
    for name, shares in game.majorities.items():
        counts = [sheet.marks.count(name) for sheet in game.sheets]
        cells = (
            Text.assemble((f"{counted(count, 'mark')} ", "dim"), f"{share:2}") if count else "0"
            for count, share in zip(counts, shares, strict=True)
        )
        table.add_row(f"Majority in {name}", *cells)
    table.add_row("Total", *(str(score).replace("-", "−") for score in game.scores.values()), style="bold")
    return Group(table, "", _MAJORITIES, Text(_outcome(game), "bold")) if game.over else table


def _outcome(game: Game) -> str:
    points = counted(max(game.scores.values()), "point")
    if len(game.sheets) == 1:
        return f"{game.winners[0]} scores {points}."
    return f"{listed(game.winners)} {'wins' if len(game.winners) == 1 else 'share the win'} with {points}."


def table_view(game: Game, player: str) -> RenderableType:
    """What a player looks at while writing."""
    round, sheet = game.round_of(player), game.sheet(player)
    patrons = plain_table("Card", "Number", "Gives")
    for patron in game.deal.rounds[game.round - 1].patrons:
        patrons.add_row("Patron", Text(f"{patron.number:02}", "bold"), " or ".join(patron.influences))
    if sheet.pick and (drawn := sheet.pick.drawn):
        patrons.add_row("Private, twice", Text(f"{drawn.number:02}", "bold"), " and ".join(drawn.influences))
    for card in (card for card in sheet.unfinished if card.number == round.subroutine):
        patrons.add_row("Subroutine", Text(f"{card.number:02}", "bold"), card.ability.value)
    jammed = f", after losing {round.jammed} to jam" if round.jammed else ""
    abilities = f" Active: {', '.join(in_order(round.abilities))}." if round.abilities else ""
    start = f"{player} starts from {round.start:02} and has {counted(round.allowed_lines, 'line')}{jammed}.{abilities}"
    return Group(grid_table(round.grid), patrons, "", start)


def advice_view(advice: Advice, game: Game) -> RenderableType:
    player = advice.action.player
    title = Text(f"Advice for {player} in round {advice.round}", "bold underline")
    writing = isinstance(advice.action, Write)
    seen = table_view(game, player) if writing else grid_table(game.seen_by(player).deal.grid(game.round))
    return Group(title, seen, "", hint_view(game, advice), Text("This is an estimate, not a proof.", "dim"))


def hint_view(game: Game, advice: Advice) -> RenderableType:
    return Group(*_action(advice, game.sheet(advice.action.player).resolved + 1), *advice.reasons)


def _action(advice: Advice, first_line: int) -> Iterator[RenderableType]:
    match action := advice.action:
        case Pick():
            yield Text(pick_line(action), "bold green")
        case Take():
            yield Text(f"With line {first_line}, complete {describe_take(action)}.", "bold green")
        case Debug(lines=None):
            yield Text("Do not debug: let the chain be recomputed.", "bold green")
        case Debug():
            yield Text(f"Debug, and write {'these lines' if action.lines else 'nothing more'}.", "bold green")
        case Write(lines=()):
            yield Text("Write nothing.", "bold green")
    if advice.lines:
        yield _lines_table(advice, first_line)
        yield ""


def _lines_table(advice: Advice, first_line: int) -> RenderableType:
    table = plain_table("Line", "Write", "Completes", "Bonus", "Take", "First there")
    for number, each in enumerate(advice.lines, first_line):
        line, chance = each.line, "" if each.first is None else f"{each.first:.0%}"
        cells = Text(as_written(line), "bold"), completion(line), f"+{line.bonus}" if line.bonus else ""
        table.add_row(str(number), *cells, describe_marks(each.marks), chance)
    return table


def solo_view(plan: SoloPlan) -> RenderableType:
    if plan.status.proved:
        verdict = Text("Proved best: no plan scores more.", "bold green")
    else:
        bound = counted(plan.upper_bound, "point")
        verdict = Text(f"Not proved: the search was cut short. No plan scores more than {bound}.", "bold yellow")
    return Group(game_view(plan.game), verdict)
