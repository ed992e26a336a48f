"""The plain optimum as a shortest path in a networkx graph of states."""

import networkx as nx

from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Card
from solver.turtles.rules.referee import Event, State, play_card, starting_state
from solver.turtles.rules.settings import Laser

START, WON = 0, -1


def state_graph(board: Board, laser: Laser) -> "nx.DiGraph[int]":
    """The states in order of distance, numbered, and only as far as the first win."""
    graph: nx.DiGraph[int] = nx.DiGraph()
    states = [starting_state(board)]
    numbers: dict[State, int] = {states[0]: START}
    for number, state in enumerate(states):
        for card in (Card.FORWARD, Card.LEFT, Card.RIGHT, Card.LASER):
            after, event, _ = play_card(board, board.jewels, state, card, laser)
            if event is Event.WON:
                graph.add_edge(number, WON)
                return graph
            if after not in numbers:
                numbers[after] = len(states)
                states.append(after)
            graph.add_edge(number, numbers[after])
    return graph


def shortest_path(graph: "nx.DiGraph[int]") -> int:
    return len(nx.shortest_path(graph, START, WON)) - 1
