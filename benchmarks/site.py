"""The site in Chromium, against the same handlers in this process. Run `make site` first.

The files come from a plain server on this computer, so the times leave out the network. Both sides use one core. The
pack is timed once its parts are loaded. Peak memory is that of the tab's whole process, and is measured on Linux only.
That tab is a new one with its parts already on the device, because Playwright makes a tab keep all that it downloads.
"""

import json
import os
import shutil
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

import frogmill
from benchmarks.peers.boards import case_boards
from benchmarks.report import Table, peak_mib, timed
from frogmill.web.handlers import answer
from solver.limits import NEVER
from website.trying import ASK, SITE, Host

_RULEBOOK = "#design?id=T-31GY-WFJ9-NET0-X6R2"
_SOLVE = """async (boards) => {
  const { ask } = await import("./static/shared/server.js");
  for (const board of boards) await ask("turtles/solve", { board });
}"""
_STOP = """async (board) => {
  const { ask } = await import("./static/shared/server.js");
  await ask("turtles/solve", { board }, { signal: AbortSignal.timeout(700) }).catch(() => {});
  const stopped = performance.now();
  await ask("turtles/box");
  return (performance.now() - stopped) / 1000;
}"""


def _ask(page: Page, route: str, **body: Any) -> None:
    if "refused" in (record := page.evaluate(ASK, [route, body])):
        raise RuntimeError(record)


def _visit(page: Page, host: Host) -> list[str]:
    """The seconds until the rulebook's board is proved, and the MB sent before the service worker was."""
    page.goto("about:blank")
    host.sent.clear()
    began = time.perf_counter()
    page.goto(host.url + _RULEBOOK)
    page.locator(".grade .icon").first.wait_for()
    seconds = time.perf_counter() - began
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    return [f"{seconds:.1f}", f"{host.bytes_sent(before='service-worker.js') / 1e6:.1f}"]


def _against_native(name: str, here: float, there: float) -> list[str]:
    return [name, f"{here:.1f}", f"{there:.1f}", f"{there / here:.1f}×"]


def _tab_seconds(browser: Browser) -> Counter[int]:
    """The processor time of each process that runs pages."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return Counter({each["id"]: each["cpuTime"] for each in processes if each["type"] == "renderer"})


def _watch_memory(process: int, done: threading.Event) -> str:
    """Chromium resets the system's record of the peak now and then, so it is read often."""
    peaks = [peak_mib(process)]
    while not done.wait(0.1):
        peaks.append(peak_mib(process))
    return max(peaks, key=lambda peak: (len(peak), peak))


def _hard_boards(page: Page, name: str, repeats: int, boards: list[str]) -> list[str]:
    bodies = [json.dumps({"board": board}).encode() for board in boards]
    return _against_native(
        f"{len(boards)} hard boards, {name}",
        timed(lambda: [answer("turtles/solve", body, NEVER, bool) for body in bodies], repeats)[1],
        timed(lambda: page.evaluate(_SOLVE, boards), repeats)[1],
    )


def _pack_in_a_new_tab(browser: Browser, context: BrowserContext, host: Host, **order: Any) -> tuple[float, str]:
    """Its seconds, after a small pack, and the tab's peak memory."""
    before, done = _tab_seconds(browser), threading.Event()
    _visit(page := context.new_page(), host)
    ((tab, _),) = (_tab_seconds(browser) - before).most_common(1)
    with ThreadPoolExecutor() as pool:
        watching = pool.submit(_watch_memory, tab, done)
        try:
            _ask(page, "packs", count=2, seed=2)
            seconds = timed(lambda: _ask(page, "packs", **order))[1]
        finally:
            done.set()
    page.close()
    return seconds, watching.result()


def _measure(browser: Browser, host: Host, quick: bool) -> list[Table]:
    context = browser.new_context()
    context.set_default_timeout(300_000)
    page = context.new_page()
    visits = [[name, *_visit(page, host)] for name in ("First", "Second")]
    hard, count = [str(board) for board in case_boards("hard")[: 2 if quick else None]], 2 if quick else 24
    frogmill.print_pack(frogmill.make_pack(count=2, seed=2, jobs=1))
    boards = [_hard_boards(page, "straight after starting", 1, hard), _hard_boards(page, "best of five", 5, hard)]
    stop = max(page.evaluate(_STOP, str(board)) for board in case_boards("long")[: 1 if quick else None])
    _ask(page, "packs", count=2, seed=2)
    page.close()
    here = timed(lambda: frogmill.print_pack(frogmill.make_pack(count=count, seed=1, jobs=1)))[1]
    there, memory = _pack_in_a_new_tab(browser, context, host, count=count, seed=1)
    pack, weeks = _against_native(f"A pack of {count}", here, there), 1 if quick else 8
    seconds, most = _pack_in_a_new_tab(
        browser, context, host, weeks=weeks, tiers=True, seed=1, style={"teacher_file": True}
    )
    return [
        Table("Site: the first proved answer", ["Visit", "Seconds", "MB loaded"], visits),
        Table("Site: speed", ["Work", "Native, s", "Browser, s", "Ratio"], [*boards, pack]),
        Table("Site: limits", ["Peak MiB after the pack", "Longest wait for a stop, s"], [[memory, f"{stop:.2f}"]]),
        Table("Site: a course in tiers", ["Weeks", "Seconds", "Peak MiB"], [[str(weeks), f"{seconds:.0f}", most]]),
    ]


def run(quick: bool) -> list[Table]:
    program = os.environ.get("FROGMILL_BROWSER") or shutil.which("chromium")
    if not (program and SITE.exists()):
        return [Table("Site", ["Not run"], [["It needs `make site`, and Chromium on PATH or in FROGMILL_BROWSER."]])]
    host = Host(SITE)
    try:
        with sync_playwright() as playwright:
            return _measure(playwright.chromium.launch(executable_path=program), host, quick)
    finally:
        host.stop()
