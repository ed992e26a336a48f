// The words, from the catalogues that paper uses too. A message is a `code` with `params`, which may be messages.

import { store, stored } from "./store.js";

const load = async (name) => (await fetch(`/static/words/${name}.json`)).json();

export const LANGUAGES = await load("languages"); // each one's own name
let table = {};
export let language = "en";
let onWords;
export const hasWords = new Promise((resolve) => (onWords = resolve));

export function preferredLanguage() {
  const wishes = [stored("language", ""), ...navigator.languages].filter(Boolean);
  const match = (wish) => Object.keys(LANGUAGES).find((known) => known.split("-")[0] === wish.split("-")[0]);
  return wishes.map(match).find(Boolean) ?? "en";
}

/** Loads a language, and fills in every element that names a phrase in `data-text`, `data-label` or `data-hint`. */
export async function useLanguage(name) {
  table = await load(name);
  language = document.documentElement.lang = name;
  store("language", name);
  onWords();
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = t(node.dataset.text);
  for (const node of document.querySelectorAll("[data-hint]")) node.placeholder = t(node.dataset.hint);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = node.title = t(node.dataset.label);
}

export const capital = (text) => text.replace(/^./u, (first) => first.toUpperCase());
const space = (left, right) => (/[一-鿿][\da-z]|[\da-z][一-鿿]/i.test(left.slice(-1) + right.slice(0, 1)) ? " " : "");

/** `t("level.number", {n: 2})` gives "Level 2". The blanks follow the rules of `say` in solver/messages. */
export function t(code, params = {}) {
  const phrase = table[code] ?? table[`${code}.${params.n === 1 ? "one" : "other"}`];
  return phrase.replace(/\{(\w+)\}/g, (whole, blank, at) => {
    const value = said(params[blank.toLowerCase()]);
    const text = /^[A-Z]/.test(blank) ? capital(value) : value;
    return space(phrase.slice(0, at), text) + text + space(text, phrase.slice(at + whole.length));
  });
}

export const said = (value) => (value.code ? t(value.code, value.params) : String(value));
export const joined = (items, between) =>
  items.map(said).reduce((first, last) => t(`join.${between}`, { first, last }));
export const listed = (items) =>
  joined(items.length > 2 ? [joined(items.slice(0, -1), "comma"), items.at(-1)] : items, "and");
export const sentences = (...parts) => (parts.some(Boolean) ? joined(parts.filter(Boolean), "sentences") : "");
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** A booklet goes by a set's letter or by a tier, of which a child sees only the sign. A pack's only booklet has no name. */
export const bookletSign = (booklet) => table[`page.tiers.${booklet}`] ?? booklet;
export function bookletName(booklet) {
  if (!booklet) return "";
  return booklet.length === 1 ? t("paper.set", { name: booklet }) : `${bookletSign(booklet)}\u00a0${t(`paper.tiers.names.${booklet}`)}`;
}

/** What a week of a course is about. */
export function topicName({ game, grades, review }) {
  return dotted(t(`page.pack.${game}`), review ? t("page.pack.course.review") : t(`skill.${game}.${grades[0]}`));
}

/** A refusal as a sentence, in the page's own words if it has any. Its first line goes without saying. */
export function explain({ reason, line }) {
  const text = table[`page.instead.${reason.code}`] ?? said(reason);
  const cause = capital(text).replace(/[^.?!。？！]$/u, (last) => last + t("page.error.stop"));
  return line > 1 ? capital(t("place.line", { line, cause })) : cause;
}
