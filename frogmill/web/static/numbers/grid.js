// The operator grid. Each move of a tile is a button, which is on only if the referee allows its line.

import { button, el, range } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { EXAMPLES, printed } from "./faces.js";

function moveButton(slot, move, { linesFor, hinted, write }) {
  const settings = {
    "aria-label": `${slot}${t("page.comma")}${printed(move)}`,
    "aria-disabled": !linesFor(slot, move).length,
    "data-once": linesFor(slot, move).length > 1, // "Which card?" may come up under the finger
  };
  const isHinted = hinted?.tile === slot && hinted.move === move;
  return button(
    {
      class: ["move", EXAMPLES[move] && "worded", isHinted && "hinted"],
      "data-key": `${slot} ${move}`,
      ...settings,
      onclick: () => write(slot, move),
    },
    el("b", {}, printed(move.split(" ")[0])),
    EXAMPLES[move] && el("small", {}, EXAMPLES[move]),
  );
}

function tileView(slot, moves, view) {
  const missing = slot === view.missingSlot;
  const faces = moves.map((move) => moveButton(slot, move, view));
  return el(
    "div",
    { class: ["tile", !moves.length && "blank", missing && "missing"] },
    faces,
    missing && !moves.length && "?",
  );
}

export function gridView(columns, view) {
  const slot = view.missingSlot;
  if (slot && !columns.some(({ name }) => name === slot[0]))
    columns = [...columns, { name: slot[0], tiles: range(4).map(() => []) }];
  return columns.map(({ name, bonus, tiles }) =>
    el(
      "div",
      { class: ["column", bonus > 0 && "dealt"], role: "group", "aria-label": t("page.numbers.column", { name }) },
      el("p", {}, el("b", {}, name), bonus > 0 && el("small", {}, t("paper.numbers.bonus", { n: bonus }))),
      tiles.map((moves, row) => tileView(name + (row + 1), moves, view)),
    ),
  );
}
