// The main and function rows, and the hand of cards that fills them.

import { cardArt, cardName, rowName } from "../shared/cards.js";
import { art, button, el, range, redraw } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { isAt } from "./program.js";

function laidCard(row, index, view) {
  const letter = view.program[row][index];
  const wrong = view.wrong.some((place) => isAt(place, row, index));
  const label = t(wrong ? "page.play.wrong_card" : "page.play.laid_card", { n: index + 1, card: cardName(letter) });
  const data = { "data-key": `${row}-${index}`, "data-row": row, "data-index": index, "data-card": letter };
  const settings = { class: ["laid", wrong && "wrong"], "aria-label": label, "data-once": true };
  return button({ ...settings, ...data, onclick: () => view.remove({ row, index }) }, cardArt(letter));
}

/** The gap is where the next card goes. A tap on a question mark in it asks for a hint, and one on a hint lays it. */
function gap(row, index, view) {
  const active = isAt(view.gap, row, index);
  const [ghost, missing] = [active && view.ghost, active && view.missing];
  const label = t(missing ? "page.play.missing_here" : "page.play.lay_here", { row: rowName(row) });
  const data = { "data-key": active ? "gap" : `${row}-end`, "data-once": true };
  const onclick = () => (ghost ? view.lay(ghost) : missing ? view.hint() : view.aim({ row, index }));
  const settings = { class: ["gap", missing && "missing"], "aria-label": label, "aria-pressed": active };
  return button({ ...settings, ...data, onclick }, ghost && cardArt(ghost), missing && "?");
}

function cardRow(row, view) {
  const { length } = view.program[row];
  const cards = range(length).map((index) => [
    isAt(view.gap, row, index) && gap(row, index, view),
    laidCard(row, index, view),
  ]);
  const spare = range(Math.max(0, view.slots - length - 1)).map(() => el("span", { class: "spare" }));
  const onclick = ({ target }) => target.isConnected && !target.closest("button") && view.aim({ row, index: length });
  return el(
    "div",
    {
      class: ["row", view.gap.row === row && "active"],
      role: "group",
      "aria-label": rowName(row),
      "data-row": row,
      onclick,
    },
    el(
      "span",
      { class: "row-name", "aria-hidden": true },
      art(row === "main" ? "turtle" : "frog"),
      el("small", {}, rowName(row)),
    ),
    el("span", { class: "slots" }, cards, gap(row, length, view), spare),
  );
}

export function showRows(root, view) {
  redraw(
    root,
    view.given,
    view.rows.map((row) => cardRow(row, view)),
  );
}

export function showHand(root, { letters, ghost, lay }) {
  const card = (letter) => {
    const settings = { "aria-label": cardName(letter), title: cardName(letter), "aria-keyshortcuts": letter };
    const data = { "data-key": letter, "data-card": letter, "data-once": letter === ghost };
    return button(
      { class: ["hand-card", letter === ghost && "hinted"], ...settings, ...data, onclick: () => lay(letter) },
      cardArt(letter),
    );
  };
  redraw(root, [...letters].map(card));
}

export function light(root, places) {
  for (const card of root.querySelectorAll(root.querySelector(".row:not(.given)") ? ".row:not(.given) .laid" : ".laid")) {
    card.classList.toggle(
      "lit",
      places.some((place) => isAt(place, card.dataset.row, Number(card.dataset.index))),
    );
  }
}
