"""The two usual ways to solve a game with a function row: try every program, or compress a shortest route."""

import itertools
from typing import Any, cast

import numba
import numpy as np

from solver.turtles.rules.board import Board
from solver.turtles.rules.settings import DEFAULT_RULES
from solver.turtles.search.kernels.hand import FORWARD, FROG, LASER, TURN_LEFT, TURN_RIGHT
from solver.turtles.search.kernels.maze import Maze, State, forward, has_won, shoot, starting_state, turn
from solver.turtles.search.kernels.toolchain.compiler import teach_numba
from solver.turtles.search.kernels.toolchain.loader import load_kernels
from solver.turtles.search.workspace import maze_of


def _play(maze: Maze, state: State, card: int) -> State:
    if card == FORWARD:
        return forward(maze, state)
    return shoot(maze, state, 0) if card == LASER else turn(state, 3 if card == TURN_LEFT else 1)


def _any_program_wins(maze: Maze, length: int, main: int, cards: Any, states: Any) -> bool:
    """Depth first through the function's cards and then the main row's, skipping turns that undo each other."""
    depth, cards[0] = 0, -1
    states[length] = starting_state(maze)
    while depth >= 0:
        cards[depth] = card = cards[depth] + 1
        before = cards[depth - 1] if depth not in (0, length) else FORWARD
        if card > (FROG if length and depth >= length else LASER):
            depth -= 1
        elif (card == LASER and not maze.ice) or (card + before == TURN_LEFT + TURN_RIGHT and card and before):
            continue
        else:
            if depth >= length:
                state = State(states[depth, 0], states[depth, 1], states[depth, 2], states[depth, 3])
                for step in range(length if card == FROG else 1):
                    state = play(maze, state, cards[step] if card == FROG else card)
                if has_won(maze, state):
                    return True
                states[depth + 1] = state
            if depth + 1 < length + main:
                depth += 1
                cards[depth] = -1
    return False


load_kernels()
teach_numba()
play, any_program_wins = numba.njit(_play), numba.njit(_any_program_wins)


def enumerated_optimum(board: Board) -> int:
    """Tries every program of one card, then two, and so on. It is compiled, and moves the turtle as frogmill does."""
    maze = np.frombuffer(cast(Any, maze_of(board, DEFAULT_RULES)), Maze.struct)[0]
    cards, states = np.zeros(64, np.int64), np.zeros((64, 4), np.int64)
    return next(
        total
        for total in itertools.count(1)
        if any(any_program_wins(maze, length, total - length, cards, states) for length in (0, *range(2, total - 1)))
    )


def compressed_length(route: str) -> int:
    """The fewest cards that unroll to this route, where the last call may run on past the jewel."""
    best = len(route)
    for function in {route[start:end] for start, end in itertools.combinations(range(len(route) + 1), 2)}:
        rest = [0] * (len(route) + len(function) + 1)
        for at in reversed(range(len(route))):
            called = function.startswith(route[at : at + len(function)])
            rest[at] = 1 + min(rest[at + 1], rest[at + len(function)] if called else len(route))
        best = min(best, rest[0] + len(function))
    return best
