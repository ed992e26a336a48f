// Code cards, by their letters.

import { art, el } from "./dom.js";
import { t } from "./words.js";

export const CARDS = { F: "forward", L: "left", R: "right", Z: "laser", X: "frog" };
export const FROG = "X";

export const cardName = (letter) => t(`card.${CARDS[letter]}`);
export const rowName = (row) => t(row === "main" ? "paper.turtles.main" : "page.function_row");
export const cardArt = (letter, settings = {}) => art(`card-${CARDS[letter]}`, settings);

/** A program to look at: the main row, then the function beside a frog. */
export function programView({ main, function: body }) {
  const row = (letters, name, ...first) => {
    const spoken = `${rowName(name)}: ${[...letters].map(cardName).join(t("page.comma"))}`;
    return el(
      "span",
      { class: "card-row", role: "img", "aria-label": spoken },
      first,
      [...letters].map((card) => cardArt(card)),
    );
  };
  const frog = [art("frog", { class: "frog" }), el("b", {}, "=")];
  return el("span", { class: "program" }, row(main, "main"), body && row(body, "function", frog));
}
