import click

from frogmill.cli.common.options import LazyGroup


@click.group(
    "turtles", cls=LazyGroup, package=__name__, names=["check", "draw", "generate", "improve", "play", "run", "solve"]
)
def command() -> None:
    """Robot Turtles: solve, check, generate, improve and play boards."""
