import dataclasses
import functools
import json
import os
import queue
import shutil
import threading
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest

from frogmill import Status
from frogmill.web import lanes
from frogmill.web.handlers import answer
from frogmill.web.server import Server
from solver.limits import Deadline
from solver.turtles.search.report import Inquiry
from website.trying import SITE, Host

WAIT_SECONDS = 60  # only a failure waits this long
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
LASTING_WORKERS = Path(__file__).with_name("lasting_workers.js")


@pytest.fixture(scope="session")
def server():
    """The real server on a free loopback port, in this process, so that a test can slow its searches down."""
    running = Server(0)
    thread = threading.Thread(target=running.run_until_stopped, daemon=True)
    thread.start()
    running.lanes.loaded.wait()
    yield running
    running.should_exit = True
    thread.join(WAIT_SECONDS)


@pytest.fixture(scope="session")
def site():
    """What `make site` built, on a plain file server."""
    assert SITE.exists(), "run `make site` first"
    running = Host(SITE)
    yield running
    running.stop()


def pytest_generate_tests(metafunc):
    """A test that visits the page runs over HTTP and on the site, unless it asks for the `server` itself."""
    if "transport" in metafunc.fixturenames:
        others = [] if "server" in metafunc.fixturenames else [pytest.param("site", marks=pytest.mark.site)]
        metafunc.parametrize("transport", ["server", *others], indirect=True, scope="module")


@pytest.fixture(scope="module")
def transport(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """On a busy machine a cancelled search may be slow to give up its place."""
    monkeypatch.setattr(lanes, "PATIENCE_SECONDS", WAIT_SECONDS)


@pytest.fixture(scope="session")
def client(server):
    with httpx.Client(base_url=server.url, timeout=WAIT_SECONDS, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def api():
    """`api("turtles/run", board=...)` gives the handler's record as the page would get it, with no server between."""

    def ask(route, on_progress=bool, **body):
        reply = answer(route, json.dumps(body).encode(), Deadline.until(None), on_progress)
        return json.loads(json.dumps(reply.record))

    return ask


@pytest.fixture
def endless_searches(server, monkeypatch):
    """Each search reports the real answer as unproved, then runs until it is stopped. Gives their stop events."""
    real_solve, started, stops = Inquiry.of_board, queue.Queue(), []

    def solve(inquiry, board, deadline, jobs):
        found, stop = real_solve(Inquiry(inquiry.rules), board, deadline, jobs), deadline.budget.stop
        frog = dataclasses.replace(found.frog, lower_bound=1)
        inquiry.on_progress(dataclasses.replace(found, status=Status.UNPROVED, frog=frog))
        stops.append(stop)
        started.put(stop)
        stop.wait(WAIT_SECONDS)
        return found

    monkeypatch.setattr(Inquiry, "of_board", solve)
    yield lambda: started.get(timeout=WAIT_SECONDS)
    for stop in stops:
        stop.set()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker("browser")


def _no_browser(why):
    if os.environ.get("FROGMILL_REQUIRE_BROWSER") == "1":
        pytest.fail(f"FROGMILL_REQUIRE_BROWSER is set, but {why}", pytrace=False)
    pytest.skip(f"the browser tests need Chromium, and {why}")


# Playwright keeps an event loop running in the test thread, so it must not outlive the module that uses it.
@pytest.fixture(scope="module")
def browser():
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        _no_browser("Playwright is not installed")
    program = os.environ.get("FROGMILL_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        try:
            launched = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        except Error as error:
            advice = "put it on PATH, name it in FROGMILL_BROWSER, or run `playwright install chromium`"
            _no_browser(f"none could be started ({error.message.splitlines()[0]}); {advice}")
        yield launched
        launched.close()


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=WAIT_SECONDS * 1000)
    return expect


@pytest.fixture(scope="module")
def tab(browser, transport):
    """One tab for each language, shared by the tests, because a new one takes longer than most tests do."""

    origin = urljoin(transport.url, "/")

    @functools.cache
    def open_tab(locale):
        context = browser.new_context(locale=locale, has_touch=True, reduced_motion="reduce")
        context.set_default_timeout(WAIT_SECONDS * 1000)
        faults = []
        context.on("weberror", lambda failure: faults.append(failure.error.stack))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", lambda request: origin not in request.url and faults.append(request.url))
        if isinstance(transport, Host):
            context.add_init_script(path=LASTING_WORKERS)
            context.new_page().goto(f"{transport.url}licences.txt")
        return context.new_page(), faults

    return open_tab


@pytest.fixture
def visit(tab, transport):
    """Loads the page afresh. The test fails if it throws, breaks its security policy or asks another host.

    `new_tab` opens a further tab of the same browser. `before` is a script to run there before the page's own.
    """
    visited = {}

    def load(address="", *, narrow=False, size=(1000, 720), locale="en-GB", new_tab=False, before=None):
        page, faults = tab(locale)
        visited[page] = faults
        if new_tab or before:
            page = page.context.new_page()
        if isinstance(transport, Host):
            page.route = lambda *_: pytest.skip("the rest of this test intercepts HTTP")
        if before:
            page.add_init_script(before)
        width, height = (360, 740) if narrow else size
        page.set_viewport_size({"width": width, "height": height})
        page.goto(transport.url + address)
        page.locator("body[data-screen]").wait_for(state="attached")  # its scripts go on after it has loaded
        return page

    yield load
    found = []
    for page, faults in visited.items():
        for further in page.context.pages[page.context.pages.index(page) + 1 :]:
            further.close()
        page.unroute_all()
        page.goto(f"{transport.url}static/art/star.svg")  # the page is gone, but its storage is within reach
        page.evaluate("localStorage.clear(), sessionStorage.clear(), void indexedDB.deleteDatabase('frogmill')")
        found += faults
        faults.clear()
    assert not found
