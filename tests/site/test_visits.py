"""First visits, later ones, and what goes wrong between."""

import json
import re
import shutil

import pypdfium2
import pytest
import zxingcpp

from tests.frogmill.web.browsing import RULEBOOK, design, laid, press, score, square
from website import offline
from website.trying import ASK, SITE, Host

pytestmark = pytest.mark.site
KEPT = "navigator.serviceWorker.ready.then(() => null)"


@pytest.fixture
def host(tmp_path):
    """A copy of the site, which a test may change or stop."""
    running = Host(shutil.copytree(SITE, tmp_path / "site"))
    yield running
    running.stop()


def sent(host, name):
    return any(file.name.startswith(name) for file in host.sent)


def test_from_a_sub_path_it_proves_and_prints_and_then_works_offline(newcomer, host, expect):
    page = newcomer
    page.goto(host.url + design(RULEBOOK))
    expect(score(page, "plain")).to_have_text("14")
    expect(score(page, "frog")).to_have_text("9")
    expect(page.locator(".grade .icon").first).to_be_visible()
    page.evaluate(KEPT)
    assert host.bytes_sent(before=offline.NAME) < 12e6
    assert not sent(host, "typst")

    press(page, "Pack", "link")
    page.locator("#pack [name=count]").fill("3")
    press(page, "Make the pack")
    page.locator("#pack-result").wait_for()
    expect(page.locator("#pack-page")).not_to_have_js_property("naturalWidth", 0)
    with page.expect_download() as download:
        press(page, "Download the PDF", "link")
    pdf = pypdfium2.PdfDocument(download.value.path().read_bytes())
    text = " ".join(sheet.get_textpage().get_text_range() for sheet in pdf)
    assert len(set(re.findall(r"\b[A-Z]-[-0-9A-Z]{4,}", text))) >= 3
    assert not sent(host, "chinese.zip")
    assert len(page.workers) == 1
    links = [code.text for sheet in pdf for code in zxingcpp.read_barcodes(sheet.render(3).to_pil(), zxingcpp.QRCode)]
    assert [link.partition("#")[0] for link in links] == [host.url] * 3

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url + design(">..../####./*...."))
    page.reload()
    expect(score(page, "plain")).to_have_text("12")
    press(page, "Numbers", "link")
    press(page, "Puzzle 1")
    expect(page.locator("#numbers .move").first).to_be_visible()
    press(page, "Mark", "link")
    page.click("#mark-list a")
    page.fill("#mark-names", "Ada")
    page.press("#mark-begin", "Enter")
    expect(page.locator("#mark-key")).to_be_visible()
    page.press("#mark-key", "Enter")
    expect(page.locator("#mark-strip :is(.par, .right)")).to_have_count(1)


def test_cards_can_be_laid_without_the_engine_and_its_download_tried_again(newcomer, host, expect, tmp_path):
    (file,) = (tmp_path / "site" / "engine").glob("pyodide.asm.wasm-*")
    whole = file.read_bytes()
    file.write_bytes(whole[:1000])
    page = newcomer
    page.goto(f"{host.url}#play")
    expect(page.locator("#site-loading")).to_contain_text("The download did not finish")
    press(page, "Puzzle 1")
    page.locator(".hand-card").first.click()
    assert len(laid(page)) == 1
    file.write_bytes(whole)
    with page.expect_navigation():
        press(page, "Try again")
    expect(page.locator(".laid")).to_have_count(1)
    expect(page.locator("#site-loading")).to_be_hidden()


def test_work_past_the_memory_limit_is_refused_and_the_engine_goes_on(newcomer, host, tmp_path):
    script = tmp_path / "site" / "static" / "site" / "worker.js"
    script.write_text(script.read_text().replace("800 << 20", "100 << 20"))
    newcomer.goto(f"{host.url}#pack")
    largest = {"lines": 12, "patrons": list(range(3, 99, 8)), "private_patron": 50, "abilities": ["near", "sigma"]}
    assert newcomer.evaluate(ASK, ["babbage/puzzle", {"round": largest}]) == {"refused": "page.site.memory"}
    assert newcomer.evaluate(ASK, ["babbage/puzzle", {"grade": 1}])["grade"] == 1


def test_a_new_version_replaces_the_old_whole_and_keeps_the_work(newcomer, host, expect, tmp_path):
    page, folder = newcomer, tmp_path / "site"
    page.goto(host.url + design(">..*"))
    page.evaluate(KEPT)
    square(page, "B1").click()
    painted = square(page, "B1").get_attribute("aria-label")

    index = (folder / "index.html").read_text()
    (folder / "index.html").write_text(index.replace("<body>", '<body data-version="new">'))
    names = [file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()]
    shown = {name: (folder / name).read_bytes() for name in names if not name.startswith(("engine/", "service-"))}
    parts = json.loads(page.locator("#site-data").text_content())["parts"]
    (folder / offline.NAME).write_bytes(offline.service_worker(shown, parts))
    page.evaluate("""async () => {
      const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
      if (!waiting) await new Promise((resolve) => (installing.onstatechange = resolve));
    }""")
    assert page.locator("body").get_attribute("data-version") is None

    page.reload()
    expect(page.locator("body")).to_have_attribute("data-version", "new")
    expect(square(page, "B1")).to_have_attribute("aria-label", painted)
    page.evaluate(KEPT)
    assert len([name for name in page.evaluate("caches.keys()") if name.startswith("frogmill-page")]) == 1
