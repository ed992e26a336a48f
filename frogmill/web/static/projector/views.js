// A round, drawn for the back of a classroom. `lines` are those of the best chain that have been shown so far.

import { EXAMPLES, printed, scoreText, targetView, twoDigits } from "../numbers/faces.js";
import { el, icon, range } from "../shared/dom.js";
import { t } from "../shared/words.js";

const ROWS = 4;
const WORDED = { swap: EXAMPLES.swap, copy: "37→33/77" };

const figure = (name, value) => el("p", { class: "figure" }, el("small", {}, name), el("b", {}, value));

export const givenView = ({ round, allowed_lines }) => [
  figure(t("paper.numbers.start"), twoDigits(round.start)),
  figure(t("page.round.lines"), allowed_lines),
];

export function cardsView({ targets }, lines) {
  return targets.map((target, index) => {
    const view = targetView(target, lines.some((line) => line.card === index));
    view.classList.toggle("lit", lines.at(-1)?.card === index);
    return view;
  });
}

/** A whole tile, as it is printed in the game: its two signs lie one above the other. */
function faceView(tile) {
  const face = printed(tile);
  if (WORDED[tile]) return el("b", { class: "worded" }, face, el("small", {}, WORDED[tile]));
  const [, signs, number] = face.replace("±", "+−").match(/(\D+)(\d+)/);
  const stack = el("span", { class: signs[1] && "signs" }, [...signs].map((sign) => el("i", {}, sign)));
  return el("b", { role: "img", "aria-label": face }, stack, number);
}

export function boardView({ round, columns }, litSlot) {
  const place = ({ name, tiles }, row) => {
    if (!tiles[row - 1]?.length) return el("i");
    return el("div", { class: ["place", name + row === litSlot && "lit"] }, faceView(round.grid[name][row - 1]));
  };
  const head = ({ name, bonus }) => el("p", {}, name, bonus > 0 && el("small", {}, t("paper.numbers.bonus", { n: bonus })));
  return [
    [el("i"), range(ROWS, 1).map((row) => el("p", {}, row))],
    columns.map((column) => [head(column), range(ROWS, 1).map((row) => place(column, row))]),
  ];
}

export function chainView({ round }, lines) {
  const line = ({ tile, move, result, card, sigma, near }, index) =>
    el(
      "li",
      { class: [index === lines.length - 1 && "lit", card !== null && "completes"] },
      el("small", {}, tile),
      el("span", { class: EXAMPLES[move] && "worded" }, sigma && "Σ", printed(move)),
      el("b", {}, twoDigits(result)),
      el("small", {}, card !== null && (near ? "≈" : icon("tick"))),
    );
  const start = el("li", {}, el("span", { class: "start" }, t("paper.numbers.start")), el("b", {}, twoDigits(round.start)));
  return [start, lines.map(line)];
}

export function scoreView({ best, count }) {
  if (!best.cards) return el("b", {}, t("page.numbers.impossible"));
  return [el("b", {}, scoreText(best)), el("small", {}, t(`page.projector.${count > 1 ? "tied" : "only"}`))];
}
