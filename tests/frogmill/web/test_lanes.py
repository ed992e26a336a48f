"""Slow searches: progress, cancelling, the cap and the one-time compile."""

import contextlib
import json
import logging
import threading

import pytest

from frogmill.web import lanes
from frogmill.web.handlers import design, exchange

QUESTION = {"board": ">......*"}


@pytest.fixture
def closing(server):
    yield server.lanes.closing
    server.lanes.closing.clear()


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


def test_searches_past_the_cap_are_refused_and_quick_work_goes_on(client, endless_searches, monkeypatch):
    with contextlib.ExitStack() as searches:
        for _ in range(lanes.MAX_SEARCHES):
            searches.enter_context(stream(client))
        with monkeypatch.context() as impatient:
            impatient.setattr(lanes, "PATIENCE_SECONDS", 0.05)
            assert client.post("/api/turtles/solve", json=QUESTION).status_code == 429
        assert client.post("/api/turtles/read", json={"text": ">*"}).json()["boards"]
    assert client.post("/api/turtles/run", json={"board": ">*", "main": "F"}).json()["won"]


def test_shutting_down_stops_every_search(closing, client, endless_searches):
    with stream(client) as response:
        stop = endless_searches()
        closing.set()
        assert "stopped" in json.loads(list(response.iter_lines())[-1])["error"]
        assert stop.wait(60)


def test_work_that_breaks_as_the_server_stops_leaves_no_traceback(closing, client, monkeypatch, caplog):
    real_refusal, ended = lanes.refusal, threading.Event()

    def diagnose(board, deadline):
        closing.set()
        deadline.budget.stop.wait(60)
        raise RuntimeError("a worker process was killed")

    def refusal(status, message):
        if status == 500:
            ended.set()
        return real_refusal(status, message)

    monkeypatch.setattr(design, "diagnose", diagnose)
    monkeypatch.setattr(lanes, "refusal", refusal)
    monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
    assert "stopped" in client.post("/api/turtles/solve", json=QUESTION).text
    assert ended.wait(60)
    assert "killed" not in caplog.text


def test_the_compile_is_announced(server, client, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(server.lanes, "loaded", compiled)
    monkeypatch.setattr(server.lanes, "compiling", True)
    with stream(client) as response:
        lines = map(json.loads, response.iter_lines())
        assert next(lines) == {"stage": "compiling"}
        compiled.set()
        assert list(lines)[-1]["turtles"][0]["plain"]["cards"] == 7


def test_a_fault_is_reported_without_its_details(client, monkeypatch, caplog):
    monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
    monkeypatch.setattr(exchange, "board_record", lambda _: 1 / 0)
    response = client.post("/api/turtles/read", json={"text": ">*"})
    assert response.status_code == 500
    assert "division" in caplog.text
    assert "division" not in response.text
