// The translations. A new language is one more file in words/, and one more entry here.

import { remembered, remember } from "./memory.js";

export const LANGUAGES = { en: "English", "zh-TW": "中文" };
let table = {};
export let language = "en";

export function preferredLanguage() {
  const wishes = [remembered("language"), ...navigator.languages].filter(Boolean);
  const match = (wish) => Object.keys(LANGUAGES).find((known) => known.split("-")[0] === wish.split("-")[0]);
  return wishes.map(match).find(Boolean) ?? "en";
}

/** Loads a language, and fills in every element that names a phrase in `data-text`, `data-label` or `data-hint`. */
export async function useLanguage(name) {
  table = await (await fetch(`/static/words/${name}.json`)).json();
  language = document.documentElement.lang = name;
  remember("language", name);
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = t(node.dataset.text);
  for (const node of document.querySelectorAll("[data-hint]")) node.placeholder = t(node.dataset.hint);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = node.title = t(node.dataset.label);
}

/** `t("level", {n: 2})` gives "Level 2". A phrase with `one` and `other` is chosen by n. */
export function t(key, values = {}) {
  let phrase = key.split(".").reduce((part, name) => part?.[name], table);
  if (phrase === undefined) throw new Error(`no phrase ${key}`);
  if (typeof phrase === "object") phrase = values.n === 1 ? phrase.one : phrase.other;
  return phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const listed = (items) => new Intl.ListFormat(t("locale")).format(items);
export const sentences = (...parts) => parts.filter(Boolean).join(t("gap"));

/** The server speaks English. Another language lists patterns for the common messages, and quotes the rest. */
export function explain(error) {
  if (error.phrase) return t(error.phrase);
  const cause = error.record?.cause ?? error.message;
  const known = table.messages.find(([pattern]) => new RegExp(pattern).test(cause));
  const text = known
    ? fromPattern(known, cause)
    : t("error.other", { cause: cause[0].toUpperCase() + cause.slice(1).replace(/\.$/, "") });
  return error.record?.line > 1 ? t("error.line", { line: error.record.line, text }) : text;
}

function fromPattern([pattern, phrase], cause) {
  const found = cause.match(new RegExp(pattern));
  const term = (word) => (Object.hasOwn(table.terms, word) ? table.terms[word] : word);
  return phrase.replace(/\{(\d)\}/g, (_, index) => term(found[index]));
}
