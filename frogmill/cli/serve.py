"""`frogmill serve`."""

import io
from urllib.parse import urlsplit

import click

from frogmill.cli.common.output import say
from frogmill.web import DEFAULT_PORT, serve

_FIND = "auto"


def _announce(url: str) -> None:
    say(f"frogmill is at {url}  (Ctrl-C stops it)")


def _invite(url: str) -> None:
    import segno

    from frogmill.web.network import home_addresses

    _announce(url)
    segno.make_qr(url).terminal(picture := io.StringIO(), compact=True)
    for line in picture.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black", err=True)  # the blocks are the light squares
    say("Scan this with a tablet or phone on the same network. Anyone there who has the address can use the page.")
    if others := [address for address in home_addresses() if address != urlsplit(url).hostname]:
        say(f"If it does not open, try {' or '.join(f'--share {address}' for address in others)}.")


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
@click.option(
    "--share",
    is_flag=False,
    flag_value=_FIND,
    metavar="[ADDRESS]",
    help="Let in a tablet on the home network, by a QR code with a key. ADDRESS picks one of this computer's own.",
)
def command(port: int, no_browser: bool, share: str | None) -> None:
    """Design boards, play puzzles and make packs in your browser.

    The page works offline. Without --share, only this computer can open it.

    \b
    Examples:
      frogmill serve --port 8056
      frogmill serve --share
    """
    where = share == _FIND or share or False
    serve(port=port, open_browser=not no_browser, on_ready=_invite if where else _announce, share=where)
