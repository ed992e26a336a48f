"""`serve --share`, between two loopback addresses. No test listens on a real network."""

import queue
import re
import socket
import threading
import webbrowser
from urllib.parse import urlsplit

import httpx
import ifaddr
import pytest
import zxingcpp
from PIL import Image

from frogmill import InputError
from frogmill.web import network
from frogmill.web.handlers import ROUTES
from frogmill.web.server import Server
from tests.frogmill.web.browsing import RULEBOOK, RULEBOOK_ID, design, press, score

SECOND = "127.0.0.2"
PATHS = ["/", "/static/main.js", "/static/art/frog.svg", "/api/packs/x/pack.pdf", "/nowhere"]


@pytest.fixture(scope="module")
def second_address():
    try:
        socket.create_server((SECOND, 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")


@pytest.fixture(scope="module")
def shared(second_address):
    running = Server(0, SECOND)
    thread = threading.Thread(target=running.run_until_stopped, daemon=True)
    thread.start()
    yield running
    running.should_exit = True
    thread.join(60)


@pytest.fixture
def tablet(shared):
    with httpx.Client(base_url=f"http://{SECOND}:{shared.port}", timeout=60, trust_env=False) as client:
        yield client


def have_adapters(monkeypatch, **addresses):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize("address", [SECOND, "127.0.0.1"])
def test_every_route_is_refused_without_the_key(shared, tablet, address):
    key = shared.url.partition("key=")[2]
    asked = [("GET", path) for path in PATHS] + [(route.method, f"/api/{name}") for name, route in ROUTES.items()]
    for method, path in asked:
        for wrong in ("", key[:-1], f"{key}0", "%E9%BE%9C"):
            url, cookie = f"http://{address}:{shared.port}{path}?key={wrong}", f"frogmill-{shared.port}={wrong}"
            response = tablet.request(method, url, headers={"cookie": cookie}, json={})
            assert (response.status_code, response.json()["code"]) == (403, "page.refusal.key")
            assert key not in response.text + str(response.headers)


def test_a_person_is_told_what_to_do_in_each_language(tablet):
    response = tablet.get("/", headers={"accept": "text/html"})
    assert (response.status_code, response.headers["content-type"]) == (403, "text/plain; charset=utf-8")
    assert "Scan the QR code" in response.text and "掃描" in response.text


def test_the_key_is_given_once_and_other_sites_stay_out(shared, tablet):
    assert "<title>frogmill</title>" in tablet.get(shared.url).text
    assert [tablet.get(path).status_code for path in PATHS] == [200, 200, 200, 404, 404]
    for origin, status in ((f"http://{SECOND}:{shared.port}", 200), ("http://frogs.example", 403)):
        assert tablet.post("/api/read", json={"text": ">*"}, headers={"origin": origin}).status_code == status
    bound = [socket.getsockname()[0] for listener in shared.servers for socket in listener.sockets]
    assert bound == ["127.0.0.1", SECOND]


def test_the_home_network_is_preferred(monkeypatch):
    never = {"lo": "127.0.0.1", "eth1": "169.254.3.4", "eth2": "203.0.113.5", "eth3": ("fe80::1", 0, 0)}
    have_adapters(monkeypatch, vboxnet0="192.168.56.1", eth0="10.1.2.3", wlan0="192.168.1.20", **never)
    assert network.home_addresses() == ["192.168.1.20", "10.1.2.3", "192.168.56.1"]


@pytest.mark.parametrize(("address", "why"), [([], "no home network"), (["tablet"], "not one of"), (["::1"], "IPv4")])
def test_an_address_that_cannot_be_shared(cli, monkeypatch, address, why):
    have_adapters(monkeypatch, lo="127.0.0.1")
    result = cli("serve", "--port", 0, "--no-browser", "--share", *address)
    assert (result.exit_code, why in result.stderr) == (2, True)


def test_all_addresses_at_once_are_refused():
    with pytest.raises(InputError, match="not one of"):
        network.shared_address("0.0.0.0")


def scanned(terminal):
    lines = re.findall(r"^[ █▀▄]{21,}$", terminal, re.MULTILINE)
    rows = [[255 * (sign in light) for sign in line] for line in lines for light in ("█▀", "█▄")]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    return zxingcpp.read_barcode(picture.resize((picture.width * 4, picture.height * 4), Image.NEAREST)).text


def test_the_terminal_shows_a_new_key_and_its_code_and_this_computer_keeps_its_address(
    cli, monkeypatch, second_address
):
    opened = queue.Queue()
    monkeypatch.setattr(network, "home_addresses", lambda: [SECOND, "127.0.0.3"])
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(Server, "run", lambda *_: None)
    keys = set()
    for _ in range(2):
        shown = cli("serve", "--share", "--port", 0).stderr
        url = re.search(rf"http://{SECOND}:\d+/\?key=\w{{32}}", shown)[0]
        assert (scanned(shown), opened.get(timeout=60)) == (url, url.replace(SECOND, "127.0.0.1"))
        assert "try --share 127.0.0.3." in shown
        keys.add(urlsplit(url).query)
    assert len(keys) == 2


def test_the_page_works_with_no_secure_context_and_after_a_reload(browser, expect, shared):
    with browser.new_context(locale="en-GB") as context:
        # Browsers trust every loopback address, so this takes away what plain HTTP would lack.
        context.add_init_script("delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID")
        page = context.new_page()
        page.goto(shared.url + design(RULEBOOK))
        expect(score(page, "frog")).to_have_text("9")
        page.goto(shared.url.partition("?")[0])
        page.reload()
        press(page, "Save")
        page.press("#copy-id", "Enter")
        expect(page.locator("#share-status")).to_contain_text("Copied")
        page.press("#share-dialog .close", "Enter")
        page.press("#design-open", "Enter")
        page.press("#open-text", "ControlOrMeta+v")
        expect(page.locator("#open-text")).to_have_value(RULEBOOK_ID)
