"""Pictures of boards, in the artwork of the printed packs."""

from collections.abc import Mapping
from pathlib import Path

from generator.printing.art.board import board_svg
from generator.printing.typeset import svg_to_png, write_picture
from solver.errors import InputError
from solver.messages import Message
from solver.turtles.rules.board import Board, Layout, Turtle
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import Run, run
from solver.turtles.rules.settings import DEFAULT_RULES, Rules

Route = Program | Mapping[Turtle, Program] | None


def _runs(board: Board | Layout, route: Route, rules: Rules) -> dict[Turtle | None, Run]:
    if route is None:
        return {}
    if isinstance(board, Board) and isinstance(route, Program):
        return {None: run(board, route, rules)}
    if isinstance(board, Layout) and isinstance(route, Program) and len(board.players) == 1:
        route = {board.players[0].turtle: route}
    if isinstance(board, Board) or isinstance(route, Program):
        raise InputError(Message("command.route_each"))
    boards = {player.turtle: board.alone(player) for player in board.players}
    if absent := route.keys() - boards.keys():
        raise InputError(Message("command.route_absent", turtle=min(absent).label))
    return {turtle: run(boards[turtle], program, rules) for turtle, program in route.items()}


def draw_svg(
    board: Board | Layout, *, route: Route = None, rules: Rules = DEFAULT_RULES, save_ink: bool = False
) -> str:
    """The board as SVG, under its name, with the path that `route` takes. In a layout each turtle runs as if alone."""
    return board_svg(board, _runs(board, route, rules), save_ink=save_ink, named=True)


def draw_png(
    board: Board | Layout,
    *,
    route: Route = None,
    rules: Rules = DEFAULT_RULES,
    save_ink: bool = False,
    width: int = 1200,
) -> bytes:
    """The same picture as PNG, `width` pixels wide."""
    return svg_to_png(draw_svg(board, route=route, rules=rules, save_ink=save_ink), width)


def save_drawing(
    board: Board | Layout,
    path: str | Path,
    *,
    route: Route = None,
    rules: Rules = DEFAULT_RULES,
    save_ink: bool = False,
    width: int = 1200,
) -> None:
    """Write the picture as SVG or PNG, by the ending of `path`."""
    write_picture(draw_svg(board, route=route, rules=rules, save_ink=save_ink), Path(path), width)
