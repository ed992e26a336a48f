"""Boards, rounds and results as HTML, for Jupyter and its kin."""

import base64
from collections.abc import Iterable
from html import escape

from frogmill import babbage, turtles
from frogmill.turtles.drawing import Route
from generator.printing.art.sprites import sprites
from solver.babbage.rules.grid import ROWS
from solver.display import Shown
from solver.turtles.rules.settings import DEFAULT_RULES

_CELL_PIXELS = 40
_CARD_PIXELS = 24


def _image(svg: str, width: int, words: str) -> str:
    source = base64.b64encode(svg.encode()).decode()
    return (
        f'<img src="data:image/svg+xml;base64,{source}" width="{width}" alt="{escape(words)}" style="display:inline">'
    )


def _table(rows: Iterable[Iterable[object]]) -> str:
    first, *rest = ([escape(str(cell)) for cell in row] for row in rows)
    lines = [f"<th>{'</th><th>'.join(first)}</th>", *(f"<td>{'</td><td>'.join(row)}</td>" for row in rest)]
    return f"<table><tr>{'</tr><tr>'.join(lines)}</tr></table>"


def _board(board: turtles.Board | turtles.Layout, route: Route = None, rules: turtles.Rules = DEFAULT_RULES) -> str:
    """With the cards of the route, if that is one turtle's."""
    picture = _image(turtles.draw_svg(board, route=route, rules=rules), _CELL_PIXELS * (board.width + 1), str(board))
    if not isinstance(route, turtles.Program):
        return picture
    art = sprites()
    cards = {card.value: _image(art[f"card-{card.name.lower()}"], _CARD_PIXELS, card) for card in turtles.Card}
    rows = [route.main, *[f"X={route.function}"] * bool(route.function)]
    return picture + "".join(f"<div>{''.join(cards.get(letter, ' = ') for letter in row)}</div>" for row in rows)


def _round(round: babbage.Round, chain: babbage.Chain | None = None, missing: babbage.MissingTile | None = None) -> str:
    faces = {slot: tile.label for slot, tile in round.grid.items()} | ({missing.slot: "?"} if missing else {})
    columns = sorted({slot[0] for slot in faces})
    rows = ([row, *(faces.get(f"{column}{row}", "") for column in columns)] for row in range(1, ROWS + 1))
    parts = [_table([["", *columns], *rows])]
    if missing:
        parts.append(_table([["?", *(tile.label for tile in missing.choices)]]))
    if chain:
        lines = ([line, line.completes or "", f"+{line.bonus}" * bool(line.bonus)] for line in chain.lines)
        parts.append(_table([[f"Start {chain.start:02}", "Completes", "Bonus"], *lines]))
    return "".join(parts)


def _picture(thing: Shown) -> str:
    match thing:
        case turtles.Board() | turtles.Layout():
            return _board(thing)
        case turtles.Solution():
            return _board(thing.board, thing.best.program if thing.best else None, thing.rules)
        case turtles.Puzzle():
            return _board(thing.board, thing.answer.program, thing.rules)
        case turtles.Improvement():
            return _board(thing.board, best.program if (best := thing.frog or thing.plain) else None, thing.rules)
        case turtles.TableReport():
            found = {who: report.best.program for who, report in thing.reports.items() if report.best}
            return _board(thing.layout, found, next(iter(thing.reports.values())).rules)
        case turtles.FairLayout():
            return _board(thing.layout, {seat.turtle: seat.answer for seat in thing.seats})
        case babbage.Round():
            return _round(thing)
        case babbage.MissingTile():
            return _round(thing.round, missing=thing)
        case babbage.Solution():
            return _round(thing.round, thing.chain)
        case babbage.MissingTileSolution():
            return _round(thing.puzzle.round, next(iter(thing.working.values()), None), thing.puzzle)
    assert isinstance(thing, babbage.Puzzle)
    return _round(thing.round, thing.answer, thing.missing)


def html(thing: Shown) -> str:
    return f"<div><p>{escape(repr(thing)[1:-1])}</p>{_picture(thing)}</div>"
