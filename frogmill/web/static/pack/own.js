// The user's own puzzles, which wait in the browser's storage for the next pack.

import { thumbnail } from "../shared/board.js";
import { cellsOf } from "../shared/cells.js";
import { art, button, el, find, icon } from "../shared/dom.js";
import { remember, remembered } from "../shared/memory.js";
import { toast } from "../shared/notices.js";
import { t } from "../shared/words.js";

export let own = remembered("own", []);

const keep = (puzzles) => remember("own", (own = puzzles));

/** A puzzle has an `id`, perhaps a `name`, and a `board` unless it is a number puzzle. */
export function addOwn(...puzzles) {
  const entries = [...own, ...puzzles].map(({ id, name, board }) => [id, { id, name, board }]);
  keep([...new Map(entries).values()]);
  toast(t("page.pack.added", { n: own.length }));
}

// Another tab may add puzzles too, and they must not be written over.
addEventListener("storage", () => (own = remembered("own", own)));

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
