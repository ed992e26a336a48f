// A puzzle drawn small, and the one pad for every task. Python says which keys it has.
// A key adds its `text` to the cell, or with `at` puts it in the place of that word. Nothing here knows what a cell means.

import { printed, targetView, twoDigits } from "../numbers/faces.js";
import { givenRows } from "../play/shown.js";
import { cardArt, cardName } from "../shared/cards.js";
import { HEADINGS } from "../shared/cells.js";
import { art, button, el } from "../shared/dom.js";
import { said, t } from "../shared/words.js";

export function pressed(cell, { text, at }) {
  const isNewNumber = /^\d$/.test(text) && /\d\d$/.test(cell);
  if (at === undefined) return (isNewNumber ? `${cell} ` : cell) + text;
  const words = Object.assign(cell.split(" "), { [at]: text });
  return Array.from(words).join(" ") + (words.length > 1 ? "" : " ");
}

/** Without what the last key wrote. */
export function rubbedOut(cell, pad) {
  const lengths = pad.flat().map(({ text }) => (cell.endsWith(text) ? text.length : 1));
  return cell.slice(0, -Math.max(1, ...lengths));
}

function face({ text, card, heading, move, label }) {
  if (card) return [cardName(card), cardArt(card)];
  if (heading) return [t("page.ask.facing", { heading: t(`heading.${heading}`) }), art("turtle", { "--turn": HEADINGS.indexOf(heading) })];
  const words = move ? printed(move) : said(label ?? text);
  return [words, el("b", {}, words)];
}

export function padView(pad, cell, press) {
  const keyView = (key, place) => {
    const [name, picture] = face(key);
    const settings = {
      class: key.label && "worded",
      "data-key": `key-${place}`,
      "aria-label": [key.note, name].filter(Boolean).join(t("page.comma")),
      "aria-pressed": key.at === undefined ? null : cell.split(" ")[key.at] === key.text,
    };
    return button({ ...settings, onclick: () => press(key) }, picture, key.note && el("small", {}, key.note));
  };
  return pad.map((keys, row) => el("div", { class: ["keys", keys.length > 6 && "many"] }, keys.map((key, index) => keyView(key, `${row}-${index}`))));
}

/** What the child was given, beside the board. */
export function givenView({ programs = [], start, lines = [], targets = [] }) {
  const number = (value) => el("b", {}, value === null ? "?" : twoDigits(value));
  const program = (rows, index) => el("div", { class: "choice" }, programs.length > 1 && el("b", {}, "ABCD"[index]), el("span", { class: "rows" }, givenRows(rows)));
  const line = ({ move, result, sigma }) => el("span", {}, el("i", {}, sigma && "Σ ", move ? printed(move) : "?"), number(result));
  return [
    programs.map(program),
    start !== undefined && el("p", { class: "sums" }, el("span", {}, t("page.numbers.start"), number(start)), lines.map(line)),
    targets.length > 0 && el("p", { class: "cards" }, targets.map((card) => targetView(card))),
  ];
}
