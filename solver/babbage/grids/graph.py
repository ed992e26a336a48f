"""The numbers as a graph, with an edge wherever one line leads from a number to another. Cards play no part."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from solver.babbage.rules.chain import Chain, Line
from solver.babbage.rules.grid import Grid
from solver.babbage.rules.numbers import LARGEST, MAX_LISTED, check_number
from solver.babbage.rules.referee import next_lines, replay
from solver.babbage.rules.round import Round

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True)
class ReachMap:
    """`distances[n]` is the fewest lines from the start to n, or None if no chain gets there."""

    start: int
    grid: Grid
    distances: tuple[int | None, ...]

    @property
    def unreachable(self) -> tuple[int, ...]:
        return tuple(number for number, lines in enumerate(self.distances) if lines is None)

    @property
    def longest(self) -> int:
        return max(lines for lines in self.distances if lines is not None)

    def to_json(self) -> dict[str, Any]:
        return {
            "from": self.start,
            "distances": list(self.distances),
            "longest": self.longest,
            "unreachable": list(self.unreachable),
            "grid": self.grid.to_json(),
        }


@dataclass(frozen=True)
class ShortestChains:
    """The first few of the `count` shortest chains between two numbers."""

    start: int
    end: int
    grid: Grid
    count: int
    chains: tuple[Chain, ...]

    @property
    def lines(self) -> int | None:
        return len(self.chains[0].lines) if self.chains else None

    def to_json(self) -> dict[str, Any]:
        return {
            "from": self.start,
            "to": self.end,
            "lines": self.lines,
            "count": self.count,
            "chains": [[line.to_json() for line in chain.lines] for chain in self.chains],
            "grid": self.grid.to_json(),
        }


def number_graph(rules: Round) -> "nx.DiGraph[int]":
    """The graph of a round without cards. An edge's `lines` has the line for each slot that makes the step."""
    import networkx as nx

    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(range(rules.largest + 1))
    for number in range(rules.largest + 1):
        for line in next_lines(rules, Chain(number)):
            if line.result != number:
                graph.add_edge(number, line.result)
                graph[number][line.result].setdefault("lines", {}).setdefault(line.tile, line)
    return graph


def reach_map(grid: Grid, start: int, *, largest: int = LARGEST, exact_division: bool = False) -> ReachMap:
    """How many lines each number is from the start."""
    import networkx as nx

    graph = number_graph(Round(start=start, grid=grid, largest=largest, exact_division=exact_division))
    distances = nx.single_source_shortest_path_length(graph, start)
    return ReachMap(start, grid, tuple(distances.get(number) for number in graph))


def shortest_chains(
    grid: Grid, start: int, end: int, *, top: int = 10, largest: int = LARGEST, exact_division: bool = False
) -> ShortestChains:
    """Count the shortest chains from one number to another, and list the first `top`."""
    import networkx as nx

    rules = Round(start=start, grid=grid, largest=largest, exact_division=exact_division)
    check_number("end", end, high=largest)
    check_number("top", top, low=1, high=MAX_LISTED)
    graph = number_graph(rules)
    counts = {start: 1}
    for before, layer in itertools.pairwise(nx.bfs_layers(graph, start)):
        for number in layer:
            sources = [source for source in before if graph.has_edge(source, number)]
            counts[number] = sum(counts[source] * len(graph[source][number]["lines"]) for source in sources)
    listed = itertools.islice(_spellings(graph, start, end), top) if end in counts else ()
    return ShortestChains(start, end, grid, counts.get(end, 0), tuple(_refereed(rules, lines) for lines in listed))


def shortest_chain_to_each(rules: Round, ends: Iterable[int]) -> dict[int, Chain]:
    """One shortest chain from the start to each of these numbers that can be reached."""
    import networkx as nx

    graph = number_graph(rules)
    reached = (end for end in ends if nx.has_path(graph, rules.start, end))
    return {end: _refereed(rules, next(_spellings(graph, rules.start, end))) for end in reached}


def _spellings(graph: "nx.DiGraph[int]", start: int, end: int) -> Iterator[tuple[Line, ...]]:
    import networkx as nx

    for path in nx.all_shortest_paths(graph, start, end):
        yield from itertools.product(*(graph[a][b]["lines"].values() for a, b in itertools.pairwise(path)))


def _refereed(rules: Round, lines: tuple[Line, ...]) -> Chain:
    """The chain, replayed a line at a time because it may be longer than any round."""
    chain = Chain(rules.start)
    for line in lines:
        replay(replace(rules, start=chain.end), Chain(chain.end, (line,)))
        chain = chain.then(line)
    return chain
