"""Listening on the loopback address."""

import contextlib
import errno
import socket

import uvicorn

from frogmill.web.app import make_app
from frogmill.web.lanes import Lanes
from solver.errors import InputError
from solver.messages import Message

_LOOPBACK = "127.0.0.1"
_GRACE_SECONDS = 3


class Server(uvicorn.Server):
    """Takes its port at once, so that a browser may connect before it runs."""

    def __init__(self, port: int) -> None:
        self._socket = _listen(port)
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http://{_LOOPBACK}:{self.port}/"
        self.lanes = Lanes()
        config = uvicorn.Config(
            make_app(self.port, self.lanes),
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
        with self._socket, contextlib.suppress(KeyboardInterrupt):
            self.run([self._socket])
        self.lanes.close()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.lanes.closing.set()  # or uvicorn would wait for every search to end
        await super().shutdown(sockets)


def _listen(port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(Message("page.port.range", port=port))
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = Message("page.port.unusable", port=port, why=error.strerror)
        if error.errno == errno.EADDRINUSE:
            cause = Message("page.port.in_use", port=port, url=f"http://{_LOOPBACK}:{port}/")
        raise InputError(Message("page.port.any", cause=cause)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or every answer waits 40 ms after its headers
    return listener
