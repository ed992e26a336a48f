"""What only the site does. The tests of the screens, in `tests/frogmill/web`, run on it too."""

import pytest

from tests.frogmill.web.conftest import WAIT_SECONDS, browser, expect, site  # noqa: F401
from website.trying import ASK


@pytest.fixture(scope="module")
def engine(browser, site):  # noqa: F811
    """One page whose engine stays loaded."""
    page = browser.new_page()
    page.goto(f"{site.url}#pack")
    return page


@pytest.fixture
def ask(engine):
    return lambda route, **body: engine.evaluate(ASK, [route, body])


@pytest.fixture
def newcomer(browser):  # noqa: F811
    """A page in a browser that has never seen the site. It must not throw, or ask any other host."""
    context, faults = browser.new_context(locale="en-GB", reduced_motion="reduce"), []
    context.set_default_timeout(4 * WAIT_SECONDS * 1000)
    context.on("weberror", lambda failure: faults.append(failure.error.stack))
    context.on("request", lambda request: "//127.0.0.1:" not in request.url and faults.append(request.url))
    yield context.new_page()
    context.close()
    assert not faults
