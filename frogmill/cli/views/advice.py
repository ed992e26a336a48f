"""The answers of `babbage plan`."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from frogmill.cli.views.game import game_view, pick_line, table_view
from frogmill.cli.views.sheet import as_written, completion, grid_table, plain_table
from solver.babbage.game.actions import Debug, Pick, Take, Write
from solver.babbage.game.advice import Advice, SoloPlan
from solver.babbage.game.narration import describe_marks, describe_take
from solver.babbage.game.referee import Game
from solver.wording import counted


def advice_view(game: Game, advice: Advice) -> RenderableType:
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
