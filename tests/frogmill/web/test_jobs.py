"""Slow searches: progress, cancelling, the cap and the one-time compile."""

import contextlib
import json
import logging
import threading

from frogmill import turtles
from frogmill.web import jobs

QUESTION = {"board": ">......*"}


def stream(client):
    return client.stream("POST", "/api/turtles/solve", json=QUESTION)


def test_a_slow_search_sends_its_best_so_far_and_stops_when_the_page_hangs_up(client, endless_searches):
    with stream(client) as response:
        stop = endless_searches()
        lines = map(json.loads, response.iter_lines())
        line = next(line for line in lines if line.get("turtles") and "frog" in line["turtles"][0])
        assert (line["stage"], line["turtles"][0]["status"]) == ("solving", "unproved")
        assert not stop.is_set()
    assert stop.wait(60)


def test_searches_past_the_cap_are_refused_and_quick_work_goes_on(client, api, endless_searches, monkeypatch):
    with contextlib.ExitStack() as searches:
        for _ in range(jobs.MAX_SEARCHES):
            searches.enter_context(stream(client))
        with monkeypatch.context() as impatient:
            impatient.setattr(jobs, "PATIENCE_SECONDS", 0.05)
            assert client.post("/api/turtles/solve", json=QUESTION).status_code == 429
        assert api("turtles/read", text=">*")["boards"]
    assert api("turtles/run", board=">*", main="F")["won"]


def test_shutting_down_stops_every_search(server, client, endless_searches):
    with stream(client) as response:
        stop = endless_searches()
        server.servers[0].get_loop().call_soon_threadsafe(server.jobs.stop_all)
        assert "stopped" in json.loads(list(response.iter_lines())[-1])["error"]
        assert stop.is_set()


def test_work_that_breaks_as_the_server_stops_leaves_no_traceback(server, client, monkeypatch, caplog):
    workers = []

    def check(board, *, budget):
        workers.append(threading.current_thread())
        server.servers[0].get_loop().call_soon_threadsafe(server.jobs.stop_all)
        budget.stop.wait(60)
        raise RuntimeError("a worker process was killed")

    monkeypatch.setattr(turtles, "check", check)
    monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
    assert "stopped" in client.post("/api/turtles/solve", json=QUESTION).text
    workers[0].join(60)
    assert "killed" not in caplog.text


def test_the_compile_is_announced(server, client, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(server.jobs.kernels, "ready", compiled)
    monkeypatch.setattr(server.jobs.kernels, "compiling", True)
    with stream(client) as response:
        lines = map(json.loads, response.iter_lines())
        assert next(lines) == {"stage": "compiling"}
        compiled.set()
        assert list(lines)[-1]["turtles"][0]["plain"]["cards"] == 7


def test_a_fault_is_reported_without_its_details(client, monkeypatch, caplog):
    monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
    monkeypatch.setattr(turtles, "read_boards", lambda *_, **__: 1 / 0)
    response = client.post("/api/turtles/read", json={"text": ">*"})
    assert response.status_code == 500
    assert "division" in caplog.text
    assert "division" not in response.text
