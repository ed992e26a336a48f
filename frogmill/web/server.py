"""Listening on the loopback address and, when shared, on one more."""

import contextlib
import errno
import secrets
import socket

import uvicorn

from frogmill.web.app import make_app
from frogmill.web.lanes import Lanes
from frogmill.web.network import shared_address
from solver.errors import InputError
from solver.messages import Message

_LOOPBACK = "127.0.0.1"
_GRACE_SECONDS = 3


class Server(uvicorn.Server):
    """Takes its port at once, so that a browser may connect before it runs.

    `url` is the address to give out. `own_url` is this computer's, under which its browser keeps the work.
    """

    def __init__(self, port: int, share: bool | str = False) -> None:
        address, key = (shared_address(share), secrets.token_hex(16)) if share else (_LOOPBACK, None)
        self._sockets = _listen(address, port)
        self.port: int = self._sockets[0].getsockname()[1]
        ending = f":{self.port}/?key={key}" if key else f":{self.port}/"
        self.url, self.own_url = f"http://{address}{ending}", f"http://{_LOOPBACK}{ending}"
        self.lanes = Lanes()
        config = uvicorn.Config(
            make_app(self.port, self.lanes, key),
            log_level="warning",
            interface="asgi3",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        super().__init__(config)

    def run_until_stopped(self) -> None:
        self.lanes.open()
        with self._sockets[0], self._sockets[-1], contextlib.suppress(KeyboardInterrupt):
            self.run(self._sockets)
        self.lanes.close()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.lanes.closing.set()  # or uvicorn would wait for every search to end
        await super().shutdown(sockets)


def _listen(address: str, port: int) -> list[socket.socket]:
    """On the loopback address and on this one, at the same port."""
    if not 0 <= port <= 65535:
        raise InputError(Message("page.port.range", port=port))
    listeners = []
    with contextlib.ExitStack() as opened:
        for each in dict.fromkeys((_LOOPBACK, address)):
            listeners.append(opened.enter_context(_listener(each, port)))
            port = listeners[0].getsockname()[1]
        opened.pop_all()
    return listeners


def _listener(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise InputError(Message("page.sharing.not_ours", address=address)) from None
        cause = Message("page.port.unusable", port=port, why=error.strerror)
        if error.errno == errno.EADDRINUSE:
            cause = Message("page.port.in_use", port=port, url=f"http://{_LOOPBACK}:{port}/")
        raise InputError(Message("page.port.any", cause=cause)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or every answer waits 40 ms after its headers
    return listener
