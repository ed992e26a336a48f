// The pack form, as the request that it stands for.

import { language } from "../shared/words.js";
import { isSite } from "../site/transport.js";
import { avoidedIds } from "./earlier.js";

const NUMBERS = ["count", "size", "jewels", "players", "sets", "weeks", "seed", "largest"];
const SWITCHES = ["cover", "lessons", "par", "hints", "answers", "teacher_file", "kit", "save_ink"];
const LETTER_COUNTRIES = ["US", "CA", "MX", "PH"];

export function requestOf(form, own) {
  const [data, fields] = [new FormData(form), form.elements];
  const style = {
    title: data.get("title"),
    paper: data.get("paper"),
    lang: data.get("lang"),
    site: data.get("site"),
    per_page: Number(data.get("per_page")),
    ...Object.fromEntries(SWITCHES.map((name) => [name, data.has(name)])),
  };
  const request = { own: own.map(({ id, name }) => ({ id, name })), style };
  if (own.length && fields.only_own.checked) return request;
  const numbers = NUMBERS.filter((name) => data.get(name)).map((name) => [name, Number(data.get(name))]);
  return {
    ...request,
    ...Object.fromEntries(numbers),
    game: data.get("game"),
    grades: data.getAll("grades").map(Number),
    tasks: [...fields.tasks].every(({ checked }) => checked) ? null : data.getAll("tasks"),
    exclude: avoidedIds(),
    missing_tiles: data.get("missing_tiles"),
    practise: data.get("practise") || null,
    add_only: data.has("add_only"),
    exact_division: data.has("exact_division"),
  };
}

/** The booklet follows the page's language and address and the browser's country, until the user chooses. */
export function suggest(form, chosen) {
  if (!chosen.has("lang")) form.elements.lang.value = language;
  if (!chosen.has("site") && isSite) form.elements.site.value = new URL(".", location).href;
  const country = navigator.language.split("-")[1];
  if (!chosen.has("paper")) form.elements.paper.value = LETTER_COUNTRIES.includes(country) ? "letter" : "a4";
}
