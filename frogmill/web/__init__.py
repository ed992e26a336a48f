"""The pages of `frogmill serve`. `handlers` answers what they ask, and `app`, `lanes` and `server` carry it."""

from collections.abc import Callable

DEFAULT_PORT = 8055


def serve(
    *, port: int = DEFAULT_PORT, open_browser: bool = True, on_ready: Callable[[str], object] | None = None
) -> None:
    """Serve the pages to this computer alone, until Ctrl-C. Port 0 is any free one. `on_ready` gets the address."""
    import threading
    import webbrowser

    from frogmill.web.server import Server

    server = Server(port)
    if on_ready:
        on_ready(server.url)
    if open_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
    server.run_until_stopped()
