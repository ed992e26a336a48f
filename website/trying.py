"""Trying a built site in Chromium, for its tests and its benchmark."""

import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import takewhile
from pathlib import Path
from typing import Any

SITE = Path(__file__).parents[1] / "site"
SUB_PATH = "/some/folder/"
# For Playwright's `evaluate`: the page's own way to ask, which gives a refusal's code in the place of a record.
ASK = """async ([route, body]) => {
  const { ask } = await import("./static/shared/server.js");
  return ask(route, body).catch((error) => ({ refused: error.reason.code }));
}"""


class Host(ThreadingHTTPServer):
    """A plain file server on a free loopback port. It compresses nothing, and has the site under `SUB_PATH` only."""

    request_queue_size = 128  # the page, the worker and the service worker all ask at once

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), functools.partial(_Files, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.sent: list[Path] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def bytes_sent(self, before: str = "") -> int:
        """In all, or until the file with this name was first sent."""
        return sum(file.stat().st_size for file in takewhile(lambda file: file.name != before, self.sent))


class _Files(SimpleHTTPRequestHandler):
    server: Host

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/elsewhere")

    def copyfile(self, source: Any, outputfile: Any) -> None:
        self.server.sent.append(Path(source.name))
        super().copyfile(source, outputfile)

    def log_message(self, *_: Any) -> None:
        pass
