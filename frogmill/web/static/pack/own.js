// The user's own puzzles, which wait in the browser's storage for the next pack.

import { thumbnail } from "../shared/board.js";
import { cellsOf } from "../shared/cells.js";
import { art, button, el, find, icon } from "../shared/dom.js";
import { toast } from "../shared/notices.js";
import { store, stored } from "../shared/store.js";
import { t } from "../shared/words.js";

const isPuzzle = ({ id, board }) => typeof id === "string" && (!board || cellsOf(board));

export const ownPuzzles = () => stored("own", [], (puzzles) => puzzles.every(isPuzzle));

/** A puzzle has an `id`, perhaps a `name`, and a `board` unless it is a number puzzle. An ID alone keeps its name. */
export function addOwn(...puzzles) {
  const own = new Map(ownPuzzles().map((puzzle) => [puzzle.id, puzzle]));
  for (const { name, board, ...ids } of puzzles) {
    const id = ids.question_id ?? ids.id;
    own.set(id, { id, name: name || own.get(id)?.name, board });
  }
  store("own", [...own.values()]);
  toast(t("page.pack.added", { n: own.size }));
}

export function ownView(onChange) {
  const item = ({ id, name, board }) => {
    const onclick = () => {
      const others = ownPuzzles().filter((other) => other.id !== id);
      store("own", others);
      onChange();
      find("pack-add").focus({ preventScroll: true });
    };
    const remove = button(
      { class: "quiet", "data-once": true, "aria-label": t("page.pack.remove", { name: name || id }), onclick },
      icon("cross"),
    );
    return el(
      "li",
      {},
      board ? thumbnail(cellsOf(board)) : art("engine"),
      el("span", { class: "name" }, name || id),
      remove,
    );
  };
  return ownPuzzles().map(item);
}
