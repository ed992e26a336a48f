"""The engine in a browser gives what it gives on a computer."""

import base64
import csv
import io
import json
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

import frogmill
from frogmill import turtles
from tests.frogmill.web.browsing import RULEBOOK

pytestmark = pytest.mark.site
CASES = Path(__file__).parents[1] / "cases"
LONGEST = "...#...I/I#.I#.#I/..#...#I/..####.I/..I#I.I#/.#.#I##./I..#I.../.#v.#*#."
PACK_FILE = """async ([pack, name]) => {
  const { packFile } = await import("./static/shared/server.js");
  const blob = await (await fetch(await packFile(pack, name))).blob();
  const reader = new FileReader();
  await new Promise((onload) => Object.assign(reader, { onload }).readAsDataURL(blob));
  return reader.result;
}"""


def pack_file(engine, pack, name):
    return base64.b64decode(engine.evaluate(PACK_FILE, [pack, name]).partition(",")[2])


def optima(solved):
    if not solved:
        return "none", "none"
    (found,) = solved
    assert found["status"] in ("optimal", "unsolvable")
    return tuple(str(found[kind]["cards"]) if found[kind] else "none" for kind in ("plain", "frog"))


@pytest.mark.parametrize("cases", ["everyday", "jewels"])
def test_the_cases_have_the_same_optima(engine, cases):
    rows = list(csv.DictReader((CASES / f"{cases}.tsv").read_text().splitlines(), delimiter="\t"))
    found = engine.evaluate(
        """async (rows) => {
      const [{ ask }, found] = [await import("./static/shared/server.js"), []];
      for (const { board, laser, bump } of rows) {
        found.push((await ask("turtles/solve", { board, laser, bump })).turtles);
      }
      return JSON.stringify(found);
    }""",
        rows,
    )
    assert list(map(optima, json.loads(found))) == [(row["plain"], row["frog"]) for row in rows]


def test_a_withdrawn_search_gives_up_the_engine_without_restarting_it(engine, ask):
    ask("turtles/solve", board=">*")
    workers = list(engine.workers)
    heard = engine.evaluate(
        """async (board) => {
      const { ask } = await import("./static/shared/server.js");
      const [edit, heard] = [new AbortController(), []];
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (question) {
        Worker.prototype.postMessage = postMessage;
        this.addEventListener("message", ({ data }) => {
          if (data.ticket === question.ticket) heard.push(data);
          if (data.progress?.stage === "solving") edit.abort();
        });
        this.postMessage(question);
      };
      await ask("turtles/solve", { board }, { signal: edit.signal }).catch(() => {});
      await ask("turtles/box");
      return heard.at(-1);
    }""",
        LONGEST,
    )
    assert heard.get("withdrawn")
    assert engine.workers == workers


def test_a_chinese_pack_has_the_same_puzzles_and_words(engine, ask):
    pack = ask("packs", count=4, seed=1, style={"lang": "zh-TW"})
    native = frogmill.print_pack(frogmill.make_pack(count=4, seed=1), frogmill.PackStyle(lang="zh-TW"))
    assert json.loads(pack_file(engine, pack, "pack.json")) == json.loads(native.manifest)
    here, there = (
        ["".join(sheet.get_textpage().get_text_range().split()) for sheet in pypdfium2.PdfDocument(pdf)]
        for pdf in (pack_file(engine, pack, "pack.pdf"), native.pdf)
    )
    assert list(map(sorted, here)) == list(map(sorted, there))


def test_a_number_game_is_dealt_and_printed(engine, ask):
    pack = ask("packs", count=0, players=2, seed=1, style={"kit": True})
    native = frogmill.print_pack(frogmill.make_pack(count=0, players=2, seed=1, kit=True))
    assert (pack_file(engine, pack, "pack-game.txt"), pack["pages"]) == (native.game_file, native.pages)


def test_a_board_is_saved_as_a_picture(ask):
    png = base64.b64decode(ask("turtles/draw", board=RULEBOOK, format="png")["base64"])
    here, there = (Image.open(io.BytesIO(file)) for file in (png, turtles.draw_png(turtles.read_board(RULEBOOK))))
    assert here.size == there.size
    small = [picture.convert("RGB").resize((8, 8)).tobytes() for picture in (here, there)]
    assert max(abs(ours - theirs) for ours, theirs in zip(*small, strict=True)) < 16


def test_typesetting_keeps_no_memory(engine, ask):
    ask("turtles/box")
    sizes = engine.workers[0].evaluate(
        """async (part) => {
      const { fetchAll } = await import(new URL("downloads.js", location));
      const printer = await import(new URL("printer.js?another", location));
      const files = await fetchAll(part, () => {});
      await printer.start(files);
      await printer.useFonts([]);
      const { memory } = await files["typst.mjs"].default();
      return [1, 2, 3, 4].map((n) => {
        const sources = { "/main.typ": `#let hundred-megabytes = "${String(n).repeat(1000)}" * 100000` };
        printer.typeset(JSON.stringify({ main: "/main.typ", sources, inputs: {} }));
        return memory.buffer.byteLength;
      });
    }""",
        json.loads(engine.locator("#site-data").text_content())["parts"]["print"],
    )
    assert sizes[0] == sizes[-1]
