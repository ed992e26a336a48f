// From IDs to addresses: the field that opens a printed ID, and the dialog that makes a link to a set.
// Only Python knows what an ID is, and which screen opens it.

import { addressOf, goTo } from "../shared/address.js";
import { button, el, find, icon, redraw } from "../shared/dom.js";
import { keepFields } from "../shared/fields.js";
import { copyField } from "../shared/files.js";
import { toast } from "../shared/notices.js";
import { askForPuzzle } from "../shared/opener.js";
import { Latest, ask } from "../shared/server.js";
import { bookletName, bookletSign, dotted, explain, sentences, t } from "../shared/words.js";

const THIS_COMPUTER = ["127.0.0.1", "localhost"];
const title = find("links-name");
let sets = [];
let site; // where the links lead

const setAddress = (puzzles, name) =>
  addressOf(puzzles[0].screen === "numbers" ? "numbers" : "play", { set: puzzles.map(({ id }) => id).join(","), name });

/** The address of the puzzle or the set in a text. A link may be pasted too, since a home-screen app is sent none. */
export async function addressFor(text, signal) {
  const link = text.trim().match(/#(play|numbers|design|projector)\?\S+$/);
  if (link) return link[0];
  const [{ puzzles }] = (await ask("sets", { text }, { signal })).sets;
  return puzzles.length > 1 ? setAddress(puzzles) : addressOf(puzzles[0].screen, { id: puzzles[0].id });
}

/** Other refusals of a broken ID speak of boards or of TOML, since the reader tries those too. */
export const isClear = ({ reason }) => ["id.mistyped", "page.error.offline", "page.site.download"].includes(reason.code);

export function addIdField(form) {
  const field = el("input", { name: "typed", "data-label": "page.id.label", "data-hint": "page.id.hint" });
  Object.assign(field, { required: true, autocomplete: "off", spellcheck: false, autocapitalize: "characters" });
  form.append(field, el("button", { "data-label": "page.id.open" }, icon("next")));
  keepFields(form).restore();
  const opening = new Latest();
  const open = async (signal) => {
    goTo(await addressFor(field.value, signal));
    form.reset(); // a mistyped ID stays, to be mended
    field.blur(); // or the keys for the cards would type into it
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    opening.run(open, (error) => toast(isClear(error) ? explain(error) : t("page.id.unknown")));
  });
}

function linkView({ set, tier, week, puzzles }) {
  const [booklet, when] = [set ?? tier, week && t("paper.course.week", { n: week })];
  const address = setAddress(puzzles, dotted(title.value.trim(), tier ? bookletSign(tier) : bookletName(set), when));
  const field = el("input", { readonly: true, value: site + address });
  const label = dotted(when, bookletName(booklet), t("page.links.count", { n: puzzles.length }));
  const copy = async () => (find("links-status").textContent = sentences(await copyField(field), sets.length > 1 && label));
  const open = () => (find("links-dialog").close(), goTo(address));
  return el(
    "div",
    { class: "copyable" },
    el("label", {}, el("span", {}, label), field),
    el(
      "span",
      { class: "pair" },
      button({ class: "primary", onclick: copy }, t("page.share.copy")),
      button({ "data-once": true, onclick: open }, t("page.open.button")),
    ),
  );
}

function drawLinks() {
  redraw(find("links-list"), sets.map(linkView));
  find("links-status").textContent = "";
}

/** Shows the links to the puzzles in a text, such as a pack's manifest. It may throw a refusal. */
export async function showLinks(source, signal) {
  const found = await ask("sets", source, { signal });
  [sets, title.value, site] = [found.sets, found.title, found.site ?? location.href.split("#")[0]];
  find("links-local").hidden = Boolean(found.site) || !THIS_COMPUTER.includes(location.hostname);
  drawLinks();
  find("links-dialog").showModal();
  return found;
}

export const askForLink = () => askForPuzzle("set", showLinks);

title.addEventListener("input", drawLinks);
