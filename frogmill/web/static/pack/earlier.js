// The packs that were made or opened here, each as the IDs of its puzzles, so that a new pack can leave them out.
// One that was made here has the `address` that its files are kept under, while they last, and the handler's `record`.

import { button, el } from "../shared/dom.js";
import { Refusal } from "../shared/server.js";
import { store, stored } from "../shared/store.js";
import { dotted, language, t } from "../shared/words.js";

const MOST_PACKS = 20;

const hasIds = ({ ids }) => ids.length > 0 && ids.every((id) => typeof id === "string");
const isPack = (pack) => hasIds(pack) && typeof pack.title === "string" && Number.isFinite(pack.time);
const isSame = (one, other) => String(one.ids) === String(other.ids);
export const earlierPacks = () => stored("earlier", [], (packs) => packs.every(isPack));

export const avoidedIds = () => [...new Set(earlierPacks().flatMap(({ ids, isAvoided }) => (isAvoided ? ids : [])))];

/** The `title` and `ids` in a list for reprinting. */
export function listedIn(manifest) {
  try {
    const { style, puzzles } = JSON.parse(manifest);
    const pack = { title: String(style?.title ?? ""), ids: puzzles.map(({ id }) => id) };
    if (hasIds(pack)) return pack;
  } catch {
    // refused below
  }
  throw new Refusal({ code: "page.pack.earlier.damaged" });
}

/** The oldest pack that is not ticked makes way. */
export function addEarlier(pack) {
  const packs = earlierPacks();
  const others = packs.filter((other) => !isSame(other, pack));
  if (others.length >= MOST_PACKS) others.splice(others.findLastIndex((other) => !other.isAvoided), 1);
  store("earlier", [{ time: Date.now(), ...packs.find((other) => isSame(other, pack)), ...pack }, ...others]);
}

/** `open(record)` shows a pack's files again. */
export function earlierView(open) {
  const item = (pack) => {
    const onchange = ({ target }) => {
      const ticked = (other) => (isSame(other, pack) ? { ...other, isAvoided: target.checked } : other);
      store("earlier", earlierPacks().map(ticked));
    };
    const when = new Date(pack.time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const facts = dotted(pack.title, t("paper.cover.puzzles", { n: pack.ids.length }), when);
    const box = el("input", { type: "checkbox", checked: Boolean(pack.isAvoided), onchange });
    const again = pack.record && button({ "data-once": true, onclick: () => open(pack.record) }, t("page.open.button"));
    return el("div", {}, el("label", { class: "switch" }, box, el("span", {}, facts)), again);
  };
  return earlierPacks().map(item);
}
