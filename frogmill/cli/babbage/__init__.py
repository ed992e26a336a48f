import click

from frogmill.cli.group import LazyGroup


@click.group("babbage", cls=LazyGroup, package=__name__)
def command() -> None:
    """Lovelace & Babbage: solve, check and generate rounds; score, plan and play games."""
