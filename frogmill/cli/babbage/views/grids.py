"""What `babbage reach` and `babbage grid` show."""

from collections.abc import Iterator
from statistics import fmean

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from frogmill.babbage.games import RatedDeal
from frogmill.cli.babbage.views.sheet import ChainText, grid_table, lines_sentence, numbers_text, plain_table
from frogmill.cli.common.output import counted
from generator.printing.art.reach_map import colours
from solver.babbage.grids.design import GridDesign
from solver.babbage.grids.graph import ReachMap, ShortestChains
from solver.babbage.grids.rating import GridRating
from solver.babbage.rules.grid import COLUMNS, Grid
from solver.limits import Status

_BAR = 36
_MAX_BARS = 12
_PATRON_WIDTH = len("00 industry/politics")


def reach_view(answer: ReachMap | ShortestChains) -> RenderableType:
    return Group(grid_table(answer.grid), "", *(_map(answer) if isinstance(answer, ReachMap) else _chains(answer)))


def _unreachable(start: int, numbers: tuple[int, ...]) -> str:
    if not numbers:
        return f"Every number can be reached from {start:02}."
    return f"{counted(len(numbers), 'number')} cannot be reached from {start:02}: {numbers_text(numbers)}."


def _map(reach: ReachMap) -> Iterator[RenderableType]:
    yield Text(f"Lines from {reach.start:02} to each number", "bold")
    yield Text("    " + "".join(f"{f'_{ones}':>3} " for ones in range(10)), "dim")
    for first in range(0, len(reach.distances), 10):
        row = Text.assemble((f" {first // 10}_ ", "dim"))
        for lines in reach.distances[first : first + 10]:
            fill, ink = colours(lines)
            row.append(f"{'·' if lines is None else lines:>3} ", "dim" if lines is None else f"{ink} on {fill}")
        yield row
    yield ""
    if reach.longest:
        farthest = numbers_text(number for number, lines in enumerate(reach.distances) if lines == reach.longest)
        yield f"Farthest, at {counted(reach.longest, 'line')}: {farthest}."
    yield _unreachable(reach.start, reach.unreachable)


def _chains(answer: ShortestChains) -> Iterator[RenderableType]:
    journey = f"from {answer.start:02} to {answer.end:02}"
    if answer.lines is None:
        yield Text(f"Impossible: no chain leads {journey}.", "bold red")
    elif not answer.lines:
        yield Text(f"It takes no lines to get {journey}.", "bold")
    else:
        yield Text(f"{counted(answer.lines, 'line')} {journey}, in {counted(answer.count, 'way')}:", "bold green")
        yield from (ChainText(chain.lines, "  ") for chain in answer.chains)
        if more := answer.count - len(answer.chains):
            yield Text(f"  and {more:,} more, which --top lists", "dim")


def rating_view(rating: GridRating) -> RenderableType:
    return Group(grid_table(rating.grid), "", *_figures(rating), "", *_tiles(rating))


def _figures(rating: GridRating) -> Iterator[RenderableType]:
    yield Text(_unreachable(rating.start, rating.unreachable), "bold red" if rating.unreachable else "bold green")
    if rating.unconnected:
        yield f"{rating.unconnected:,} of the {rating.pairs:,} pairs of numbers have no chain from one to the other."
    if rating.farthest is None:
        return
    first, last = rating.farthest
    yield f"Mean distance: {rating.mean:.2f} lines. Longest: {rating.longest}, as from {first:02} to {last:02}."
    bars = {str(lines): pairs for lines, pairs in enumerate(rating.spread[:_MAX_BARS]) if lines}
    if rest := sum(rating.spread[_MAX_BARS:]):
        bars[f"{_MAX_BARS}+"] = rest
    table = plain_table("Lines", "Pairs", "")
    for lines, pairs in bars.items():
        table.add_row(lines, f"{pairs:>5,}", Text("█" * round(_BAR * pairs / max(bars.values())) or "▏", "cyan"))
    yield from ("", table)


def _tiles(rating: GridRating) -> Iterator[RenderableType]:
    if not rating.tiles:
        return
    table = plain_table("Without", "Pairs further apart", "Pairs cut off")
    for tile in rating.tiles:
        table.add_row(f"{tile.slot} {tile.tile.label}", f"{tile.lengthened:>5,}", f"{tile.cut_off:>5,}")
    yield from (table, "")
    idle = ", ".join(f"{tile.slot} {tile.tile.label}" for tile in rating.tiles if tile.slot in rating.idle)
    yield Text(f"Tiles that add nothing, bonus aside: {idle}.", "yellow") if idle else "Every tile adds something."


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


def deal_view(rated: RatedDeal) -> RenderableType:
    deal, rounds = rated.deal, plain_table("Round", "Adds", "Patrons")
    for index, dealt in enumerate(deal.rounds):
        patrons = Columns([str(patron) for patron in dealt.patrons], width=_PATRON_WIDTH)
        rounds.add_row(str(index + 1), COLUMNS[index + 1] if dealt.column else "", patrons)
    note = "In brackets: the mean lines to that number, from any other and over the four rounds."
    return Group(
        grid_table(deal.grid(len(deal.rounds))),
        lines_sentence(deal.box),
        "",
        rounds,
        "",
        _hands(rated),
        Text(note, "dim"),
    )


def _hands(rated: RatedDeal) -> RenderableType:
    deal, hands = rated
    table = plain_table("Subroutine", *hands)
    cards = zip(*(zip(player.subroutines, hands[player.name], strict=True) for player in deal.players), strict=True)
    for matched in cards:
        table.add_row(matched[0][0].ability, *(f"{card.number:02} ({hard.mean:.2f})" for card, hard in matched))
    table.add_row("whole hand", *(f"   ({fmean(h.mean for h in hand):.2f})" for hand in hands.values()), style="bold")
    return table
