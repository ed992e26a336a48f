// What a question shows: rows of cards that are given, programs to choose from, and the four ways to face.

import { cardArt, cardName, rowName } from "../shared/cards.js";
import { HEADINGS } from "../shared/cells.js";
import { art, button, el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { isAt } from "./program.js";

export const GAP = "?";

/** A card that `canPick` is a button. `place` is the one that is picked, and the `changed` ones are the player's. */
export function givenRows(program, { place, changed = [], canPick = () => false, pick } = {}) {
  function card(row, letter, index) {
    const label = t("page.ask.card", { n: index + 1, card: letter === GAP ? t("page.ask.gap") : cardName(letter) });
    const settings = {
      class: [letter === GAP ? "gap" : "laid", changed.some((other) => isAt(other, row, index)) && "mine"],
      "aria-label": label,
      "data-row": row,
      "data-index": index,
    };
    const face = letter === GAP ? GAP : cardArt(letter);
    if (!canPick(row, index)) return el("span", { ...settings, role: "img" }, face);
    const choosing = { "data-key": `${row}-${index}`, "aria-pressed": isAt(place, row, index) };
    return button({ ...settings, ...choosing, onclick: () => pick({ row, index }) }, face);
  }
  const rowView = (row) =>
    el(
      "span",
      { class: "row given", role: "group", "aria-label": rowName(row), "data-row": row },
      el("span", { class: "row-name", "aria-hidden": true }, art(row === "main" ? "turtle" : "frog")),
      el(
        "span",
        { class: "slots" },
        [...program[row]].map((letter, index) => card(row, letter, index)),
      ),
    );
  return ["main", "function"].filter((row) => program[row]).map(rowView);
}

export function choicesView(programs, chosen, choose) {
  return programs.map((program, index) => {
    const settings = { class: "choice", "data-key": `choice-${index}`, "aria-pressed": index === chosen };
    const rows = el("span", { class: "rows" }, givenRows(program));
    return button({ ...settings, onclick: () => choose(index) }, el("b", {}, "ABCD"[index]), rows);
  });
}

export function headingsView(chosen, choose) {
  return HEADINGS.map((heading, turn) => {
    const label = t("page.ask.facing", { heading: t(`heading.${heading}`) });
    const settings = { class: "facing", "aria-label": label, title: label, "aria-pressed": heading === chosen };
    return button({ ...settings, "data-key": heading, onclick: () => choose(heading) }, art("turtle", { "--turn": turn }));
  });
}
