// The user's own puzzles, which wait in the browser's storage for the next pack.

import { thumbnail } from "../shared/board.js";
import { cellsOf } from "../shared/cells.js";
import { art, button, el, find, icon } from "../shared/dom.js";
import { toast } from "../shared/notices.js";
import { onStored, store, stored } from "../shared/store.js";
import { t } from "../shared/words.js";

const isPuzzle = ({ id, board }) => typeof id === "string" && (!board || cellsOf(board));
const storedOwn = () => stored("own", [], (puzzles) => puzzles.every(isPuzzle));

export let own = storedOwn();

const keep = (puzzles) => store("own", (own = puzzles));

/** A puzzle has an `id`, perhaps a `name`, and a `board` unless it is a number puzzle. */
export function addOwn(...puzzles) {
  const entries = [...own, ...puzzles].map(({ id, name, board }) => [id, { id, name, board }]);
  keep([...new Map(entries).values()]);
  toast(t("page.pack.added", { n: own.length }));
}

// Another tab may add puzzles too, and they must not be written over.
onStored("own", () => (own = storedOwn()));

export function ownView(onChange) {
  const item = ({ id, name, board }) => {
    const onclick = () => {
      keep(own.filter((other) => other.id !== id));
      onChange();
      find("pack-add").focus();
    };
    const remove = button(
      { class: "quiet", "aria-label": t("page.pack.remove", { name: name || id }), onclick },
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
  return own.map(item);
}
