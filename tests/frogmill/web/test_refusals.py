"""What the server refuses. Every request here goes to the test's own server."""

import json

import pytest
from hypothesis import given, settings, strategies as st

from frogmill.web import lanes

BOARD = ">.*"
ROUND = {"patrons": [60]}
JSON = {"content-type": "application/json"}
GOOD_BODIES = {
    "read": {"text": BOARD, "spreadsheet": False},
    "turtles/read": {"text": BOARD, "spreadsheet": False},
    "turtles/draw": {"board": BOARD, "format": "svg"},
    "turtles/solve": {"board": BOARD, "laser": "beam", "bump": "stay", "mode": "frog"},
    "turtles/puzzle": {"board": BOARD, "grade": None, "seed": None},
    "turtles/run": {"board": BOARD, "main": "F", "function": ""},
    "turtles/hint": {"board": BOARD, "main": "F", "function": ""},
    "babbage/puzzle": {"round": ROUND, "grade": None},
    "babbage/chain": {"round": ROUND, "lines": []},
}


@pytest.fixture(autouse=True)
def no_progress(monkeypatch):
    """On a busy machine a line of progress could go out first, and then the status would already be 200."""
    monkeypatch.setattr(lanes, "QUIET_SECONDS", 60)


def test_only_the_loopback_address_is_bound(server, client):
    client.get("/")
    assert [socket.getsockname()[0] for listener in server.servers for socket in listener.sockets] == ["127.0.0.1"]


@pytest.mark.parametrize("host", ["frogs.example", "frogs.example:{port}", "localhost", "127.0.0.1.example:{port}", ""])
@pytest.mark.parametrize("path", ["/", "/static/main.js", "/api/turtles/box"])
def test_other_hosts(server, client, host, path):
    response = client.get(path, headers={"host": host.format(port=server.port)})
    assert response.status_code == 403
    assert server.url in response.json()["error"]


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://localhost:{port}", 200),
        ("https://localhost:{port}", 403),
        ("http://localhost", 403),
        ("http://localhost:{port}.example", 403),
        ("http://frogs.example", 403),
        ("null", 403),
    ],
)
def test_origins(server, client, origin, status):
    headers = {"host": f"localhost:{server.port}", "origin": origin.format(port=server.port)}
    assert client.post("/api/turtles/read", json={"text": BOARD}, headers=headers).status_code == status


@pytest.mark.parametrize("name", ["%2e%2e/app.py", "..%2fapp.py", "design", "fonts/none", "art/none.svg", "%00", ""])
def test_only_listed_files_are_served(client, name):
    assert client.get(f"/static/{name}").status_code == 404


def test_the_name_of_a_file_is_only_text(client, tmp_path):
    (tmp_path / "board.txt").write_text(BOARD)
    (tmp_path / "round.toml").write_text("patrons = [60]")
    for name in (str(tmp_path / "board.txt"), str(tmp_path / "round.toml"), "rulebook", "-"):
        bodies = {
            "read": {"text": name},
            "turtles/read": {"text": name},
            "turtles/solve": {"board": name},
            "turtles/puzzle": {"board": name},
            "babbage/puzzle": {"round": name},
            "packs": {"own": [{"id": name}]},
        }
        assert {client.post(f"/api/{route}", json=body).status_code for route, body in bodies.items()} == {400}


@pytest.mark.parametrize(
    ("content", "headers", "status"),
    [
        ('{"text": ">.*"}', {"content-type": "text/plain"}, 415),
        ("", JSON, 400),
        ("[]", JSON, 400),
        ('{"text": ">.*", "txet": 1}', JSON, 400),
        ('{"text": "\\ud800"}', JSON, 400),
        (b'{"text": "\xff"}', JSON, 400),
        pytest.param(json.dumps({"text": "." * 10_000_000}), JSON, 413, id="too large"),
    ],
)
def test_unreadable_bodies(client, content, headers, status):
    response = client.post("/api/turtles/read", content=content, headers=headers)
    assert (response.status_code, list(response.json())) == (status, ["error", "code", "params"])


@pytest.mark.parametrize("depth", [400, 900, 990, 100_000])
def test_deeply_nested_bodies(client, depth):
    content = '{"round": {"abilities": ' + "[" * depth + "]" * depth + "}}"
    assert client.post("/api/babbage/puzzle", content=content, headers=JSON).status_code == 400


def test_wrong_routes(client):
    assert (client.get("/api/turtles/solve").status_code, client.post("/api/none").status_code) == (405, 404)
    assert client.get("/api/packs/none/pack.pdf").status_code == 404


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("turtles/solve", {"board": ">.......*"}, 400, "the limit is 8"),
        ("turtles/solve", {"board": BOARD, "laser": "wide"}, 400, "laser must be beam or adjacent"),
        ("turtles/solve", {"board": BOARD, "mode": "race"}, 400, "mode"),
        ("turtles/read", {"text": f"{BOARD}\n\n" * 1001}, 400, "limit of 1,000"),
        ("turtles/read", {"text": "patrons = [60]"}, 400, "frogmill babbage solve"),
        ("read", {"text": f"{BOARD}\n\n" * 1001}, 400, "more than 1,000"),
        ("read", {"text": '{"format": 1, "puzzles": []}'}, 400, "manifest"),
        ("read", {"text": "start = 5"}, 400, "no card"),
        ("turtles/run", {"board": BOARD, "main": "F" * 1001}, 400, "limit"),
        ("turtles/run", {"board": BOARD, "main": "X", "function": "X"}, 400, "frog"),
        ("turtles/run", {"board": "1>1*/2>2*"}, 400, "one turtle"),
        ("turtles/puzzle", {}, 400, "either a board or a grade"),
        ("turtles/puzzle", {"grade": 7}, 400, "grade"),
        ("turtles/puzzle", {"board": ">#*"}, 422, "no program can win"),
        ("babbage/puzzle", {"round": ROUND, "grade": 1}, 400, "either a round or a grade"),
        ("babbage/puzzle", {"round": ROUND | {"lines": 13}}, 400, "limit of 12"),
        ("babbage/puzzle", {"round": {"patrons": list(range(13))}}, 400, "limit of 12"),
        ("babbage/chain", {"round": ROUND, "lines": [{"tile": "B3", "move": "+50"}]}, 400, "line 1: the rules"),
        ("babbage/chain", {"round": ROUND, "lines": [{"tile": "A3", "move": "+5"}]}, 400, "line 1: the rules"),
        ("packs", {"count": 1001}, 400, "1,000"),
        ("packs", {"count": 10**30}, 400, "count"),
        ("packs", {"grades": []}, 400, "grades"),
        ("packs", {"largest": 0}, 400, "largest"),
        ("packs", {"style": {"paper": "a0"}}, 400, "paper"),
        ("packs", {"style": {"title": "x" * 501}}, 400, "limit is 500"),
    ],
)
def test_bad_requests_name_their_cause(client, route, body, status, cause):
    response = client.post(f"/api/{route}", json=body)
    assert response.status_code == status
    assert cause in response.json()["error"]


_KEYS = st.sampled_from(["start", "lines", "patrons", "grid", "A", "C", "abilities", "missing", "tile", "move", "name"])
_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9) | st.text("12>^*.#IC/\n TNQ-FX=+é", max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=150)
@given(st.data())
def test_no_body_is_a_fault_of_the_server(client, data):
    route = data.draw(st.sampled_from(sorted(GOOD_BODIES)))
    field = data.draw(st.sampled_from(sorted(GOOD_BODIES[route])))
    response = client.post(f"/api/{route}", json=GOOD_BODIES[route] | {field: data.draw(_VALUES)})
    assert response.status_code in (200, 400, 422), response.text
