"""A deal as the text of a game file."""

from collections.abc import Iterable, Iterator

from solver.babbage.game.deal import Deal

FORMAT = 1


def deal_text(deal: Deal) -> str:
    """The game file of a game that has not begun."""
    sections = [_heading(deal), *(_dealt(deal, number) for number in range(1, len(deal.rounds) + 1))]
    return "\n".join("".join(f"{line}\n" for line in section) for section in sections)


def _commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def _heading(deal: Deal) -> Iterator[str]:
    yield f"format: {FORMAT}"
    yield f"lines: {deal.box.lines}"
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
