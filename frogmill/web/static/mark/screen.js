// Mark: choose a pack, then go between its class, the answers and the results. The address holds places, and no names.

import { addressOf, goTo, keepAddress } from "../shared/address.js";
import { el, find, redraw } from "../shared/dom.js";
import { readFile } from "../shared/files.js";
import { notice } from "../shared/notices.js";
import { showNotes } from "../shared/opener.js";
import { Latest, Refusal } from "../shared/server.js";
import { onStored } from "../shared/store.js";
import { dotted, explain, t, topicName } from "../shared/words.js";
import { ALL, addressWith, numbersOf, openPack, pack, place, pupils, sheetOf, weekOf } from "./book.js";
import * as answers from "./desk.js";
import * as packs from "./packs.js";
import { manifestOf } from "./register.js";
import * as results from "./results.js";
import * as roll from "./roll.js";
import { openSheet, saveSheet } from "./sheets.js";

const VIEWS = { class: roll, answers, results };
const working = new Latest();
const watched = new Set();
let message = null; // a function, so that it follows the language

const shown = () => VIEWS[place.view] ?? packs;

/** The first week that is no more than half marked, so that coming back does not lead to writing over the last. */
function weekToMark(weeks) {
  const isMarked = (week) => {
    const cells = pupils().flatMap((pupil) => numbersOf(week).map((number) => sheetOf(pupil, week).cells[number]));
    return 2 * cells.filter(Boolean).length > cells.length;
  };
  return weeks.find((week) => !isMarked(week)) ?? weeks.at(-1) ?? null;
}

/** Whatever the address says, the place is one that there is. */
function settle({ view, week, pupil, n }) {
  const weeks = pack.weeks.map(({ week }) => week);
  view = !pupils().length ? "class" : Object.hasOwn(VIEWS, view) ? view : "answers";
  week = weeks.includes(Number(week)) ? Number(week) : week === ALL && view !== "answers" ? ALL : weekToMark(weeks);
  n = numbersOf(week).includes(Number(n)) ? Number(n) : numbersOf(week)[0];
  Object.assign(place, { pack: pack.key, view, week, pupil: pupils()[pupil - 1] ? Number(pupil) : 1, n });
}

function drawBar() {
  const tab = (view) => {
    const settings = { class: "button", href: addressOf("mark", { pack: pack.key, view }), "aria-current": view === place.view ? "page" : null };
    const onclick = (event) => (event.preventDefault(), goTo(addressWith({ view })));
    return el("a", { ...settings, "data-key": view, onclick }, t(`page.mark.views.${view}`));
  };
  const option = (value, text) => el("option", { value, selected: value === place.week }, text);
  const weeks = pack.weeks.map((each) => option(each.week, dotted(t("paper.course.week", { n: each.week }), topicName(each))));
  find("mark-title").lastChild.textContent = pack.title || t("page.mark.other_pack");
  redraw(find("mark-views"), Object.keys(VIEWS).map(tab));
  redraw(find("mark-week"), weeks, place.view !== "answers" && option(ALL, t("page.mark.all_weeks")));
  find("mark-week").hidden = !weeks.length;
}

export function draw() {
  for (const view of Object.keys(VIEWS)) find(`mark-${view}`).hidden = view !== place.view;
  find("mark-packs").hidden = !(find("mark-bar").hidden = !place.view);
  find("mark-files").hidden = !place.view || place.view === "answers";
  for (const save of find("mark-files").querySelectorAll("[value$=s]")) save.hidden = place.view !== "results";
  if (place.view) drawBar();
  shown().draw();
  if (message) notice(find("mark-message"), message());
  find("mark-message").hidden = !message && shown() !== results;
}

function tell(news) {
  message = news;
  if (news) notice(find("mark-message"), news());
  find("mark-message").hidden = !news;
  find("mark-message").scrollIntoView({ block: "nearest" });
}

const work = (action) => working.run(action, (error) => tell(() => ({ tone: "warning", text: explain(error) })));

async function open(manifest, signal) {
  if (!manifest) throw new Refusal({ code: "page.mark.gone" });
  tell(() => ({ tone: "busy", title: t("page.mark.opening") }));
  await openPack(manifest, signal);
  message = null;
  if (!watched.has(pack.key)) onStored(`marks.${pack.key}`, () => find("mark").hidden || !place.view || enter(place));
  watched.add(pack.key);
}

export function leave() {
  working.cancel();
  shown().leave?.();
}

export function enter(given) {
  const [fields, before] = [{ ...given }, place.view];
  const arrive = () => {
    settle(fields);
    keepAddress("mark", place);
    draw();
    if (place.view !== before) scrollTo(0, 0);
  };
  leave();
  message = place.view = null;
  if (pack && fields.pack === pack.key && manifestOf(pack.key)) return arrive();
  draw();
  if (!fields.pack && !fields.made) return keepAddress("mark");
  work(async (signal) => {
    await open(fields.made ? await packs.manifestMade(fields.made) : manifestOf(fields.pack), signal);
    arrive();
  });
}

export const onKey = (event) => shown().onKey?.(event);

function onFile(id, accept, use) {
  const onchange = ({ target }) => {
    const [file] = target.files;
    if (file) work((signal) => use(file, signal));
    target.value = "";
  };
  const input = el("input", { id: `${id}-file`, type: "file", accept, hidden: true, onchange });
  find(id).after(input);
  find(id).addEventListener("click", () => input.click());
}

onFile("mark-open", ".json,application/json", async (file, signal) => {
  await open((await readFile(file)).text, signal);
  goTo(addressOf("mark", { pack: pack.key }));
});
onFile("mark-import", ".csv,.tsv,.txt,text/*", async (file, signal) => {
  const found = await openSheet(file, signal);
  if (!found) return;
  const given = found.pupils.flatMap(({ answers }) => Object.keys(answers).filter((number) => answers[number]).map(Number));
  const weeks = [...new Set([...new Set(given)].map(weekOf))];
  goTo(addressWith(given.length ? { view: "results", week: weeks.length > 1 ? ALL : weeks[0] } : { view: "class" }));
  if (found.notes.length) showNotes(found.notes);
});
for (const save of find("mark-files").querySelectorAll("[value]")) {
  save.addEventListener("click", () => work((signal) => saveSheet(save.value, signal)));
}
find("mark-week").addEventListener("change", ({ target }) => enter({ ...place, week: target.value, pupil: 1 }));
