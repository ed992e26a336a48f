// The main and function rows, and the hand of cards that fills them.

import { FROG, cardArt, cardName, rowName } from "../shared/cards.js";
import { art, button, el, range, redraw } from "../shared/dom.js";
import { t } from "../shared/words.js";

export const NO_CARDS = { main: "", function: "" };
export const cardCount = (program) => program.main.length + program.function.length;

/** A place is a row and an index in it. */
export function withCard(program, { row, index }, letter) {
  return { ...program, [row]: program[row].slice(0, index) + letter + program[row].slice(index) };
}

export function withoutCard(program, { row, index }) {
  return { ...program, [row]: program[row].slice(0, index) + program[row].slice(index + 1) };
}

const isAt = (place, row, index) => place?.row === row && place.index === index;

function laidCard(row, index, view) {
  const letter = view.program[row][index];
  const wrong = view.wrong.some((place) => isAt(place, row, index));
  const label = t(wrong ? "page.play.wrong_card" : "page.play.laid_card", { n: index + 1, card: cardName(letter) });
  const data = { "data-key": `${row}-${index}`, "data-row": row, "data-index": index, "data-card": letter };
  const onclick = () => view.remove({ row, index });
  return button({ class: ["laid", wrong && "wrong"], "aria-label": label, ...data, onclick }, cardArt(letter));
}

/** The gap is where the next card goes. A hint shows that card in it, and then a tap lays it. */
function gap(row, index, view) {
  const active = isAt(view.gap, row, index);
  const label = t("page.play.lay_here", { row: rowName(row) });
  const settings = { "aria-label": label, "aria-pressed": active, "data-key": active ? "gap" : `${row}-end` };
  const ghost = active && view.ghost;
  const onclick = () => (ghost ? view.lay(ghost) : view.aim({ row, index }));
  return button({ class: "gap", ...settings, onclick }, ghost && cardArt(ghost));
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
    view.rows.map((row) => cardRow(row, view)),
  );
}

export function showHand(root, { letters, ghost, lay }) {
  const card = (letter) => {
    const settings = { "aria-label": cardName(letter), title: cardName(letter), "aria-keyshortcuts": letter };
    const data = { "data-key": letter, "data-card": letter };
    return button(
      { class: ["hand-card", letter === ghost && "hinted"], ...settings, ...data, onclick: () => lay(letter) },
      cardArt(letter),
    );
  };
  redraw(root, [...letters].map(card));
}

/** The cards that a step of the trace stands for: one in the main row, and one in the function if a frog ran it. */
export function placesOf({ main, function: inner }) {
  return [
    { row: "main", index: main },
    { row: "function", index: inner },
  ].filter(({ index }) => index !== null);
}

export function light(root, places) {
  for (const card of root.querySelectorAll(".laid")) {
    card.classList.toggle(
      "lit",
      places.some((place) => isAt(place, card.dataset.row, Number(card.dataset.index))),
    );
  }
}

/** The function cannot hold a frog, so a frog always goes to the main row. */
export const placeFor = (letter, place, program) =>
  letter === FROG && place.row !== "main" ? { row: "main", index: program.main.length } : place;
