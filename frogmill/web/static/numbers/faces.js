// How numbers, moves and cards look and sound.

import { art, el, icon } from "../shared/dom.js";
import { t } from "../shared/words.js";

const SIGNS = { "+-": "±", "*/": "×÷", "-": "−", "*": "×", "/": "÷" };
const WORDS = {
  swap: "tile.swap",
  copy: "tile.copy",
  "copy tens": "grid.move.copy_tens",
  "copy ones": "grid.move.copy_ones",
};
export const EXAMPLES = { swap: "37→73", "copy tens": "37→33", "copy ones": "37→77" };
const KINDS = { patron: "card.patron", subroutine: "card.subroutine", "private patron": "round.card.private" };

export const twoDigits = (number) => String(number).padStart(2, "0");

/** A move or a whole tile, as it is printed. */
export function printed(text) {
  if (WORDS[text]) return t(WORDS[text]);
  const [, sign, number] = text.match(/(\D+)(\d+)/);
  return sign === "=" ? sign + twoDigits(number) : (SIGNS[sign] ?? sign) + number;
}

export const cardName = ({ kind, number }) => t(KINDS[kind], { number: twoDigits(number) });

/** A patron wears a top hat, and a subroutine is a punched card with a corner cut off. */
export function targetView(card, done = false) {
  const label = done ? t("page.numbers.done", { card: cardName(card) }) : cardName(card);
  return el(
    "span",
    { class: ["target", card.kind.split(" ")[0], done && "done"], role: "img", "aria-label": label, title: label },
    card.kind !== "subroutine" && art("hat"),
    el("b", {}, twoDigits(card.number)),
    done && icon("tick"),
  );
}

export function scoreText({ cards, bonus, lines }) {
  return [
    t("paper.numbers.cards", { n: cards }),
    bonus && t("paper.numbers.bonus", { n: bonus }),
    t("paper.numbers.lines", { n: lines }),
  ]
    .filter(Boolean)
    .join(t("page.comma"));
}
