// A chain, written line by line as on the game's sheet.

import { el, icon, range } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { cardName, printed, twoDigits } from "./faces.js";

function lineView({ tile, move, result, card, bonus, sigma, near }, targets) {
  const notes = [
    card !== null && cardName(targets[card]),
    near && t("paper.numbers.with_near"),
    bonus > 0 && t("paper.numbers.bonus", { n: bonus }),
  ];
  return el(
    "li",
    { class: card !== null && "completes" },
    el("small", { class: "slot" }, tile),
    el("span", { class: "step" }, printed(move), sigma && " Σ"),
    el("b", { class: "result" }, twoDigits(result)),
    el("small", { class: "note" }, card !== null && icon("tick"), notes.filter(Boolean).join(t("page.comma"))),
  );
}

export function sheetView(start, lines, targets, allowed = lines.length) {
  const first = el(
    "li",
    { class: "start" },
    el("span", {}, t("page.numbers.start")),
    el("b", { class: "result" }, twoDigits(start)),
  );
  const blank = () =>
    el(
      "li",
      { class: "blank", "aria-hidden": true },
      el("i"),
      el("span", { class: "step" }),
      el("b", { class: "result" }),
    );
  return [first, lines.map((line) => lineView(line, targets)), range(allowed - lines.length).map(blank)];
}
