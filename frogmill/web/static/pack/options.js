// The pack form, as the request that it stands for.

import { language } from "../shared/words.js";
import { isSite } from "../site/transport.js";
import { avoidedIds } from "./earlier.js";

const NUMBERS = ["count", "size", "jewels", "players", "sets", "weeks", "seed", "largest"];
const SWITCHES = ["cover", "lessons", "par", "hints", "answers", "teacher_file", "kit", "save_ink"];
const CLUB_WEEKS = 8;
const LETTER_COUNTRIES = ["US", "CA", "MX", "PH"];

export function styleOf(form) {
  const data = new FormData(form);
  return {
    title: data.get("title"),
    paper: data.get("paper"),
    lang: data.get("lang"),
    site: data.get("site"),
    per_page: Number(data.get("per_page")),
    ...Object.fromEntries(SWITCHES.map((name) => [name, data.has(name)])),
  };
}

export function requestOf(form, own) {
  const [data, fields, style] = [new FormData(form), form.elements, styleOf(form)];
  if (data.has("only_game")) {
    const table = { players: Number(data.get("seats")), lines: data.get("lines").trim() || null, add_only: data.has("game_add_only") };
    return { game: "babbage", count: 0, ...table, style: { ...style, kit: true } };
  }
  const request = { own: own.map(({ id, name }) => ({ id, name })), style };
  if (own.length && fields.only_own.checked) return request;
  const numbers = NUMBERS.filter((name) => data.get(name)).map((name) => [name, Number(data.get(name))]);
  return {
    ...request,
    ...Object.fromEntries(numbers),
    game: data.get("game"),
    grades: data.getAll("grades").map(Number),
    tasks: [...fields.tasks].every(({ checked }) => checked) ? null : data.getAll("tasks"),
    tiers: data.has("tiers"),
    exclude: avoidedIds(),
    missing_tiles: data.get("missing_tiles"),
    practise: data.get("practise") || null,
    add_only: data.has("add_only"),
    exact_division: data.has("exact_division"),
  };
}

/** Makes the form ask for a `single` booklet, a term's `club` or a number `game`. */
export function choosePurpose(form, chosen, purpose) {
  const { only_game, only_own, weeks, count, tiers, teacher_file } = form.elements;
  const isClub = purpose === "club";
  only_game.checked = purpose === "game";
  [weeks.value, tiers.checked] = [isClub ? CLUB_WEEKS : "", isClub];
  if (isClub) [count.value, only_own.checked, teacher_file.checked] = ["", false, true];
  for (const { name } of [only_game, only_own, weeks, count, tiers]) chosen.keep(name);
  if (chosen.has("teacher_file")) chosen.keep("teacher_file");
}

/** Until the user chooses, the booklet follows the page and the browser's country, and a course has a teacher's file. */
export function suggest(form, chosen) {
  if (!chosen.has("teacher_file")) form.elements.teacher_file.checked = Boolean(form.elements.weeks.value);
  if (!chosen.has("lang")) form.elements.lang.value = language;
  if (!chosen.has("site") && isSite) form.elements.site.value = new URL(".", location).href;
  const country = navigator.language.split("-")[1];
  if (!chosen.has("paper")) form.elements.paper.value = LETTER_COUNTRIES.includes(country) ? "letter" : "a4";
}
