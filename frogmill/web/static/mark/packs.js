// Which pack to mark: one that has a class already, or one whose files the browser still keeps.

import { earlierPacks } from "../pack/earlier.js";
import { addressOf } from "../shared/address.js";
import { button, el, find, icon, redraw } from "../shared/dom.js";
import { storedFiles } from "../shared/store.js";
import { dotted, language, t } from "../shared/words.js";
import { classOf, erasePack, manifestOf, markedPacks } from "./register.js";

export const manifestMade = async (address) => (await storedFiles(address))?.["pack.json"]?.text();

function item({ title, puzzles, time }, fields, pupils, ...more) {
  const when = new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const facts = dotted(t("paper.cover.puzzles", { n: puzzles }), pupils && t("page.mark.pupils", { n: pupils }), when);
  const link = { class: "button", href: addressOf("mark", fields), "data-once": true };
  return el("li", {}, el("a", link, el("b", {}, title || t("page.screens.pack")), el("small", {}, facts)), more);
}

function markedItem(pack) {
  const onclick = () => confirm(t("page.mark.sure_erase")) && (erasePack(pack.key), draw());
  const erase = button({ class: "quiet", "data-once": true, onclick }, icon("bin"), t("page.mark.erase"));
  return item(pack, { pack: pack.key }, classOf(pack.key).pupils.length, erase);
}

export async function draw() {
  const made = earlierPacks().filter(({ address }) => typeof address === "string");
  const manifests = await Promise.all(made.map(({ address }) => manifestMade(address)));
  const known = markedPacks().map(({ key }) => manifestOf(key));
  const fresh = made.filter((_, index) => manifests[index] && !known.includes(manifests[index]));
  const freshItem = (pack) => item({ ...pack, puzzles: pack.ids.length }, { made: pack.address });
  redraw(find("mark-list"), markedPacks().map(markedItem), fresh.map(freshItem));
}
