"""The site that `make site` built, on a plain file server. `make test-site` runs these."""

from pathlib import Path

import pytest

from tests.frogmill.web import conftest as over_http
from tests.frogmill.web.conftest import browser, expect, tab, visit  # noqa: F401
from website.trying import ASK, Host

SITE = Path(__file__).parents[2] / "site"
WAIT_SECONDS = 240  # only a failure waits this long, but every visit starts an engine


@pytest.fixture(scope="module", autouse=True)
def patience():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(over_http, "WAIT_SECONDS", WAIT_SECONDS)
        yield


@pytest.fixture(scope="session")
def server():
    assert SITE.exists(), "run `make site` first"
    host = Host(SITE)
    yield host
    host.stop()


@pytest.fixture(scope="module")
def engine(browser, server):  # noqa: F811
    """One page whose engine stays loaded."""
    page = browser.new_page()
    page.goto(f"{server.url}#pack")
    return page


@pytest.fixture
def ask(engine):
    return lambda route, **body: engine.evaluate(ASK, [route, body])


@pytest.fixture
def newcomer(browser):  # noqa: F811
    """A page in a browser that has never seen the site. It must not throw, or ask any other host."""
    context, faults = browser.new_context(locale="en-GB", reduced_motion="reduce"), []
    context.set_default_timeout(WAIT_SECONDS * 1000)
    context.on("weberror", lambda failure: faults.append(failure.error.stack))
    context.on("request", lambda request: "//127.0.0.1:" not in request.url and faults.append(request.url))
    yield context.new_page()
    context.close()
    assert not faults
