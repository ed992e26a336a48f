"""A designed grid, and a dealt set-up."""

from collections.abc import Iterator
from statistics import fmean

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from frogmill.cli.views.sheet import ChainText, grid_table, plain_table
from generator.babbage.hardness import rate_hands
from solver.babbage.design import GridDesign
from solver.babbage.game.deal import Deal
from solver.babbage.grid import COLUMNS, Grid
from solver.budget import Status
from solver.wording import counted

_PATRON_WIDTH = len("00 industry/politics")


def design_view(design: GridDesign) -> RenderableType:
    goal = f"every number asked for within {counted(design.lines, 'line')} of {design.start:02}"
    choice = f"choice of up to {counted(design.most, 'tile')}, from the {len(design.offered)} on offer,"
    if design.grid:
        return Group(grid_table(design.grid), "", *_designed(design, design.grid, goal))
    if design.status is Status.UNSOLVABLE:
        return Text(f"Impossible: no {choice} puts {goal}.", "bold red")
    return Text(f"The search stopped before it knew whether any {choice} puts {goal}.", "bold yellow")


def _designed(design: GridDesign, grid: Grid, goal: str) -> Iterator[RenderableType]:
    added = [f"{slot} {tile.label}" for slot, tile in grid.items() if slot in design.added]
    if not added:
        yield Text(f"The grid already has {goal}.", "bold green")
    else:
        yield Text(f"Add {', '.join(added)} to put {goal}.", "bold green")
        proved = design.status is Status.OPTIMAL
        yield "No fewer tiles would do." if proved else "Fewer tiles may do; that is not proved either way."
    table = plain_table("Number", "Chain")
    for chain in design.chains:
        table.add_row(f"{chain.end:02}", ChainText(chain.lines, empty="the start"))
    yield from ("", table)


def deal_view(deal: Deal) -> RenderableType:
    rounds = plain_table("Round", "Adds", "Patrons")
    for index, dealt in enumerate(deal.rounds):
        patrons = Columns([str(patron) for patron in dealt.patrons], width=_PATRON_WIDTH)
        rounds.add_row(str(index + 1), COLUMNS[index + 1] if dealt.column else "", patrons)
    note = "In brackets: the mean lines to that number, from any other and over the four rounds."
    return Group(grid_table(deal.grid(len(deal.rounds))), "", rounds, "", _hands(deal), Text(note, "dim"))


def _hands(deal: Deal) -> RenderableType:
    hands = rate_hands(deal)
    table = plain_table("Subroutine", *hands)
    cards = zip(*(zip(player.subroutines, hands[player.name], strict=True) for player in deal.players), strict=True)
    for matched in cards:
        table.add_row(matched[0][0].ability, *(f"{card.number:02} ({hard.mean:.2f})" for card, hard in matched))
    table.add_row("whole hand", *(f"   ({fmean(h.mean for h in hand):.2f})" for hand in hands.values()), style="bold")
    return table
