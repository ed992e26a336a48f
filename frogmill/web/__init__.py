"""The pages of `frogmill serve`. `handlers` answers what they ask, and the other modules carry it."""

from collections.abc import Callable

DEFAULT_PORT = 8055


def serve(
    *,
    port: int = DEFAULT_PORT,
    open_browser: bool = True,
    on_ready: Callable[[str], object] | None = None,
    share: bool | str = False,
) -> None:
    """Serve the pages until Ctrl-C. Port 0 is any free one. `on_ready` gets the address.

    Only this computer can open them, unless `share` is true or is one of its IPv4 addresses. They are then served on
    the home network too, and every request needs the random key that is in the address.
    """
    import threading
    import webbrowser

    from frogmill.web.server import Server

    server = Server(port, share)
    if on_ready:
        on_ready(server.url)
    if open_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[server.own_url], daemon=True).start()
    server.run_until_stopped()
