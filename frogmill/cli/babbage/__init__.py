import click

from frogmill.cli.common.options import LazyGroup


@click.group(
    "babbage",
    cls=LazyGroup,
    package=__name__,
    names=["box", "check", "generate", "grid", "plan", "play", "reach", "score", "solve"],
)
def command() -> None:
    """Lovelace & Babbage: solve, check and generate rounds; score, plan and play games."""
