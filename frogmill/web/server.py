"""Listening on the loopback address."""

import contextlib
import errno
import socket

import uvicorn

from frogmill import InputError
from frogmill.web.app import make_app
from frogmill.web.jobs import Jobs

_LOOPBACK = "127.0.0.1"
_GRACE_SECONDS = 3


class Server(uvicorn.Server):
    """Takes its port at once, so that a browser may connect before it runs."""

    def __init__(self, port: int) -> None:
        self._socket = _listen(port)
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http://{_LOOPBACK}:{self.port}/"
        self.jobs = Jobs()
        config = uvicorn.Config(
            make_app(self.port, self.jobs),
            log_level="warning",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        super().__init__(config)

    def run_until_stopped(self) -> None:
        self.jobs.kernels.load()
        with self._socket, contextlib.suppress(KeyboardInterrupt):
            self.run([self._socket])
        self.jobs.wait_for_abandoned()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.jobs.stop_all()  # or uvicorn would wait for every search to end
        await super().shutdown(sockets)


def _listen(port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(f"the port must be from 0 to 65535, not {port}")
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = f"port {port} cannot be used: {error.strerror}."
        if error.errno == errno.EADDRINUSE:
            cause = f"port {port} is in use. If frogmill is already running, open http://{_LOOPBACK}:{port}/ instead."
        raise InputError(f"{cause} To take any free port, run `frogmill serve --port 0`") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or every answer waits 40 ms after its headers
    return listener
