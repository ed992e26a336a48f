import pytest

from solver.turtles.rules.board import Heading, Layout, Player, Pose, Turtle


@pytest.fixture(scope="session")
def random_layout():
    """Scatters turtles, jewels and tiles: `random_layout(rng, height, width, players, stone=, ice=, crates=)`."""

    def scatter(rng, height, width, players, **counts):
        cells = [(row, column) for row in range(height) for column in range(width)]
        rng.shuffle(cells)
        turtles = list(Turtle)[:players]
        seated = tuple(Player(turtle, Pose(cells.pop(), Heading(rng.randrange(4))), cells.pop()) for turtle in turtles)
        tiles = {name: frozenset(cells.pop() for _ in range(count)) for name, count in counts.items()}
        return Layout(height=height, width=width, players=seated, **tiles)

    return scatter
