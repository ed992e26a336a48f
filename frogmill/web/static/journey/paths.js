// Paths. Each is a list of `stops`, with the `id` of a puzzle and the `screen` that opens it.
// A level's path has a `game`, a `grade` and a `variety`, and can grow. A set's has a `name`, and comes from a link.

import { addressOf } from "../shared/address.js";
import { ask } from "../shared/server.js";
import { draft, keepDraft, store, stored } from "../shared/store.js";
import { t } from "../shared/words.js";
import { marks } from "./players.js";

export const GAMES = { play: "turtles", numbers: "babbage" }; // by screen
const READY_MADE = await (await fetch("/static/paths.json")).json();
const MAX_ADDED = 100; // to one path
const MAX_SETS = 6;

const isText = (value) => typeof value === "string";
const isSet = ({ name, screen, stops }) =>
  isText(name) && GAMES[screen] && stops.length && stops.every(({ id, screen }) => isText(id) && isText(screen));
const addedName = ({ game, grade, variety }) => `more.${game}.${grade}.${variety}`;
const added = (path) => stored(addedName(path), [], (ids) => ids.every(isText));

export const idsOf = (path) => path.stops.map(({ id }) => id);
export const levelName = (game, grade) => t("page.level_and_skill", { n: grade, skill: t(`skill.${game}.${grade}`) });
export const pathName = ({ game, grade, name }) => (grade ? levelName(game, grade) : name || t("page.journey.set"));

export function levelPaths(screen) {
  const grown = (path) => ({ ...path, screen, stops: [...path.ids, ...added(path)].map((id) => ({ id, screen })) });
  return READY_MADE.filter(({ game }) => game === GAMES[screen]).map(grown);
}

/** What is not asked for, or does not exist, is the first. */
export function levelPath(screen, { level, variety }) {
  const all = levelPaths(screen);
  const ofLevel = all.filter(({ grade }) => grade === Number(level));
  return ofLevel.find((path) => path.variety === variety) ?? ofLevel[0] ?? all[0];
}

export function fieldsOf(path) {
  if (!path.grade) return { set: idsOf(path).join(","), name: path.name };
  return { level: path.grade, variety: path.variety !== levelPath(path.screen, {}).variety && path.variety };
}

export const pathAddress = (path) => addressOf(path.screen, fieldsOf(path));

/** Makes one more puzzle for a level's path, and gives its record. */
export async function extend(path, asking) {
  const found = await ask(`${path.game}/puzzle`, { grade: path.grade, ...path.options }, asking);
  const id = found.question_id ?? found.id;
  if (!idsOf(path).includes(id)) store(addedName(path), [...added(path), id].slice(-MAX_ADDED));
  return found;
}

/** The sets that links have brought, newest first. They stay, so that a child needs the link only once. */
export const keptSets = () => stored("sets", [], (sets) => sets.every(isSet));
const setsBut = (path) => keptSets().filter((other) => String(idsOf(other)) !== String(idsOf(path)));
export const forgetSet = (path) => store("sets", setsBut(path));

export async function openSet(screen, ids, name, signal) {
  const kept = keptSets().find((path) => String(idsOf(path)) === ids);
  const stops = kept?.stops ?? (await ask("sets", { text: ids.replaceAll(",", "\n") }, { signal })).sets[0].puzzles;
  const path = { screen, name: name.slice(0, 200), stops };
  if (kept?.name !== path.name) store("sets", [path, ...setsBut(path)].slice(0, MAX_SETS));
  return path;
}

export const follow = (path) => keepDraft("path", pathAddress(path));

/** The path that a puzzle lies on: the one last looked at, if it lies on several. Else it is its level's. */
export function pathOf(screen, id, grade) {
  const holding = [...levelPaths(screen), ...keptSets()].filter((path) => idsOf(path).includes(id));
  const followed = holding.find((path) => pathAddress(path) === draft("path", ""));
  return followed ?? holding[0] ?? levelPath(screen, { level: grade });
}

/** The first stop that the player has not solved, after the puzzle with this ID if there is one. */
export function nextStop(path, after) {
  const won = marks();
  return path.stops.slice(idsOf(path).indexOf(after) + 1).find(({ id }) => !won[id]);
}
