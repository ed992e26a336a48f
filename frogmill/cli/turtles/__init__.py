import click

from frogmill.cli.group import LazyGroup


@click.group("turtles", cls=LazyGroup, package=__name__)
def command() -> None:
    """Robot Turtles: solve, check, generate and play boards."""
