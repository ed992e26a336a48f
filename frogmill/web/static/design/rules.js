// A board's rule settings, in an address and in a saved text. There they are a comment, which every reader skips.

import { find } from "../shared/dom.js";

const NAMES = ["laser", "bump", "mode"];
const COMMENT = /^\/\/ rules: (.*)/gm;

const choices = (name) => [...find("design-settings").elements[name].options].map((option) => option.value);
const picked = (fields, isWanted) =>
  Object.fromEntries(NAMES.filter((name) => isWanted(name, fields[name])).map((name) => [name, fields[name]]));

export const USUAL_RULES = Object.fromEntries(NAMES.map((name) => [name, choices(name)[0]]));
export const rulesAmong = (fields) => picked(fields, (name, value) => choices(name).includes(value));
export const unusualRules = (rules) => picked(rules, (name, value) => value !== USUAL_RULES[name]);

export function rulesComment({ rules, numbered }) {
  const names = NAMES.filter((name) => numbered || name !== "mode");
  return `// rules: ${names.map((name) => `${name}=${rules[name]}`).join(" ")}\n`;
}

/** The settings in each such comment of a text. */
export const rulesIn = (text) =>
  [...text.matchAll(COMMENT)].map(([, pairs]) =>
    rulesAmong(Object.fromEntries(pairs.split(/\s+/).map((pair) => pair.split("=")))),
  );
