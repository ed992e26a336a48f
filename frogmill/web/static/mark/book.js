// The pack that is being marked, the place in it, and what its three views share.

import { addressOf } from "../shared/address.js";
import { button, el, icon } from "../shared/dom.js";
import { ask } from "../shared/server.js";
import { bookletName, bookletSign, language, t } from "../shared/words.js";
import { addPack, bookletFor, changeClass, classOf } from "./register.js";

const SIGNS = { par: "star", right: "tick", wrong: "cross", blank: "dash", unread: "warning" };
export const ALL = "all"; // in the place of a week
export const VERDICTS = Object.keys(SIGNS);

export let pack = null; // the handler's record of it, and its `manifest`
export const place = {}; // the address: the `view`, the `pack`, its `week`, the `pupil` from 1, and the puzzle's `n`

export async function openPack(manifest, signal) {
  if (manifest !== pack?.manifest) pack = { ...(await ask("marks/pack", { manifest }, { signal })), manifest };
  addPack(pack, manifest);
}

export const askAbout = (route, body, signal) => ask(route, { manifest: pack.manifest, lang: language, ...body }, { signal });
export const readRows = (text, names, signal) => ask("marks/read", { manifest: pack.manifest, text, names }, { signal });
export const addressWith = (changes = {}) => addressOf("mark", { ...place, ...changes });

export const booklets = () => Object.keys(pack.booklets);
export const pupils = () => classOf(pack.key).pupils;
export const change = (action) => changeClass(pack.key, action);

/** Those of a week's puzzles, which every booklet shares. In a pack with no weeks, every puzzle's is null. */
export function numbersOf(week) {
  const puzzles = Object.values(pack.booklets).flat().filter((puzzle) => week === ALL || puzzle.week === week);
  return [...new Set(puzzles.map(({ number }) => number))];
}

export const weekOf = (number) => Object.values(pack.booklets).flat().find((puzzle) => puzzle.number === number).week;

/** A pupil's booklet and cells for a week. */
export function sheetOf(pupil, week) {
  const booklet = bookletFor(pupil, numbersOf(week));
  return { booklet, cells: pupil.answers[booklet] ?? {} };
}

/** As a spreadsheet has them: a row for each booklet in which a pupil has answered any of these puzzles, and at least one. */
export function rowsOf(numbers) {
  return pupils().flatMap(({ name, booklet, answers }, index) => {
    const row = (booklet) => {
      const given = numbers.filter((number) => answers[booklet]?.[number]);
      return { name, booklet, answers: Object.fromEntries(given.map((number) => [number, answers[booklet][number]])) };
    };
    const rows = Object.keys(answers).map(row).filter((row) => Object.keys(row.answers).length);
    return (rows.length ? rows : [row(booklet)]).map((row) => ({ pupil: index + 1, row }));
  });
}

export const verdictName = (verdict) => t(verdict ? `mark.verdict.${verdict}` : "page.mark.not_yet");
export const verdictSign = (verdict) => el("span", { class: ["verdict-sign", verdict] }, verdict && icon(SIGNS[verdict]));

/** Buttons for a few booklets, and a list for many. */
export function bookletChoice(chosen, key, choose) {
  const settings = { "aria-label": t("page.mark.booklet"), "data-key": key };
  if (booklets().length > 4) {
    const option = (name) => el("option", { value: name, selected: name === chosen }, name);
    return el("select", { ...settings, onchange: ({ target }) => choose(target.value) }, !chosen && option(""), booklets().map(option));
  }
  const choice = (name) => {
    const words = { "aria-label": bookletName(name), title: bookletName(name), "data-key": `${key}-${name}` };
    return button({ ...words, "aria-pressed": name === chosen, onclick: () => choose(name) }, bookletSign(name));
  };
  return booklets().length > 1 && el("span", { class: "booklets", role: "group", ...settings }, booklets().map(choice));
}
