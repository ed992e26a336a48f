// The tools. Each tile, and the jewel of a lone turtle, shows how many are left in the box.

import { EMPTY, JEWEL, TILES, nameOf, spriteOf } from "../shared/cells.js";
import { art, button, el, icon, redraw } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** A puddle is an ice tile turned over. */
export function tilesLeft(cells, { tiles, jewels }) {
  const count = (symbols) => cells.flat().filter((symbol) => symbols.includes(symbol)).length;
  const [stone, ice, crate] = [tiles.stone - count(["#"]), tiles.ice - count(["I", "~"]), tiles.crate - count(["C"])];
  return { stone, ice, crate, jewel: jewels - count([JEWEL]) };
}

export function showPalette(root, { owners, tool, missing, left, choose }) {
  function toolButton(symbol) {
    const name = symbol === EMPTY ? t("page.design.eraser") : nameOf(symbol);
    const n = left?.[spriteOf(symbol)];
    const stock = n === undefined ? "" : t(n < 0 ? "page.design.over" : "page.design.left", { n: Math.abs(n) });
    const label = [name, stock].filter(Boolean).join(t("page.comma"));
    const settings = {
      "aria-label": label,
      title: label,
      "aria-pressed": symbol === tool,
      onclick: () => choose(symbol),
    };
    return button(
      {
        class: ["tool", symbol === missing && symbol !== tool && "hinted"],
        "data-key": spriteOf(symbol) ?? "eraser",
        ...settings,
      },
      symbol === EMPTY ? icon("eraser") : art(spriteOf(symbol)),
      stock && el("b", { class: ["count", n < 0 && "over"] }, String(n).replace("-", "−")),
    );
  }
  const pieces = owners.flatMap((owner) => [`${owner}^`, owner + JEWEL]);
  root.classList.toggle("crowded", owners.length > 1);
  redraw(root, [...Object.keys(TILES), EMPTY, ...pieces].map(toolButton));
}
