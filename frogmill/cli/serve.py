"""`frogmill serve`."""

import click

from frogmill.cli.common.output import say
from frogmill.web import DEFAULT_PORT, serve


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    metavar="N",
    help="The port to listen on. 0 takes any free one.",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
def command(port: int, no_browser: bool) -> None:
    """Design boards, play puzzles and make packs in your browser.

    The page works offline, and only this computer can open it.

    \b
    Example:
      frogmill serve --port 8056
    """
    serve(port=port, open_browser=not no_browser, on_ready=lambda url: say(f"frogmill is at {url}  (Ctrl-C stops it)"))
