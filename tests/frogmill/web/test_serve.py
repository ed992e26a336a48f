"""The command, and what it serves."""

import signal
import socket
import subprocess
import sys
import threading
import webbrowser
from collections import deque

import httpx
import pytest

from frogmill.web.handlers import packs
from frogmill.web.server import Server


def test_the_page_and_everything_it_names_are_served(client):
    page = client.get("/")
    assert page.headers["content-type"].startswith("text/html")
    assert "default-src 'self'" in page.headers["content-security-policy"]
    kinds = {"main.js": "text/javascript", "art/frog.svg": "image/svg+xml", "fonts/display": "font/ttf"}
    for name, kind in kinds.items():
        assert client.get(f"/static/{name}").headers["content-type"].startswith(kind)


def test_a_route_that_takes_nothing(client):
    assert client.get("/api/turtles/box").json()["tiles"]["stone"] == 20


def test_the_files_of_only_the_last_packs_are_served(client, api, monkeypatch):
    monkeypatch.setattr(packs, "_shelf", deque(maxlen=1))
    bare = dict.fromkeys(["cover", "lessons", "hints", "answers"], False)
    old, new = (api("packs", own=[{"id": "T-DG93"}], style=bare)["address"] for _ in range(2))
    assert client.get(f"{old}/pack.pdf").status_code == 404
    kinds = [client.get(f"{new}/{name}").headers["content-type"] for name in ("pack.pdf", "pack.json", "1.png")]
    assert kinds == ["application/pdf", "application/json", "image/png"]


def test_a_port_in_use_gets_advice(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("serve", "--port", port, "--no-browser")
    assert result.exit_code == 2
    assert f"port {port} is in use" in result.stderr
    assert "--port 0" in result.stderr


def test_the_browser_is_opened_at_the_address(cli, monkeypatch):
    opened, called = [], threading.Event()
    monkeypatch.setattr(webbrowser, "open", lambda url: (opened.append(url), called.set()))
    monkeypatch.setattr(Server, "run", lambda *_: called.wait(60))
    result = cli("serve", "--port", 0)
    assert result.exit_code == 0
    assert opened[0].startswith("http://127.0.0.1:")
    assert opened[0] in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_it_serves_until_ctrl_c_and_ends_quietly():
    command = [sys.executable, "-m", "frogmill", "serve", "--port", "0", "--no-browser"]

    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a run in the background inherits "ignore"

    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c) as process:
        try:
            url = next(word for word in process.stderr.readline().split() if word.startswith("http://127.0.0.1:"))
            assert "<title>frogmill</title>" in httpx.get(url, timeout=60, trust_env=False).text
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), process.stderr.read()) == (0, "")
        finally:
            process.kill()
