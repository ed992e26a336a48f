// What is kept of marking: the list of packs, and for each its manifest and its class. All tabs share them.
// A pupil is `{name, booklet, answers}`. `answers[booklet][number]` is a cell's text, so a pupil can change tier in mid-term.

import { store, stored } from "../shared/store.js";

const isText = (value) => typeof value === "string";
const isPupil = ({ name, booklet, answers }) =>
  [name, booklet, ...Object.values(answers).flatMap(Object.values)].every(isText);

export const markedPacks = () => stored("marks", [], (packs) => packs.every(({ key, title }) => isText(key) && isText(title)));
export const manifestOf = (key) => stored(`marks.${key}.manifest`, "");

/** The `pupils`, and the names that are `typed` but not yet added. */
export const classOf = (key) => stored(`marks.${key}`, { pupils: [], typed: "" }, ({ pupils }) => pupils.every(isPupil));

export function changeClass(key, change) {
  const kept = classOf(key);
  change(kept);
  store(`marks.${key}`, kept);
}

const others = (key) => markedPacks().filter((other) => other.key !== key);

/** A new pack is offered the names of the last class. */
export function addPack({ key, title, puzzles }, manifest) {
  const [known, last] = [markedPacks().find((pack) => pack.key === key), others(key)[0]];
  if (!known && last) changeClass(key, (kept) => (kept.typed = classOf(last.key).pupils.map(({ name }) => name).join("\n")));
  if (manifest !== manifestOf(key)) store(`marks.${key}.manifest`, manifest);
  store("marks", [{ time: Date.now(), ...known, key, title, puzzles }, ...others(key)]);
}

export function erasePack(key) {
  store("marks", others(key));
  for (const name of [`marks.${key}`, `marks.${key}.manifest`]) store(name, null);
}

/** The booklet that a pupil did these puzzles in: the one that has answers to them, or else the pupil's own. */
export function bookletFor({ booklet, answers }, numbers) {
  return [booklet, ...Object.keys(answers)].find((name) => numbers.some((number) => answers[name]?.[number])) ?? booklet;
}

export function write(pupil, booklet, number, text) {
  const cells = (pupil.answers[booklet] ??= {});
  if (text) cells[number] = text;
  else delete cells[number];
}

/** Moves the answers to these puzzles into another booklet. */
export function move(pupil, booklet, numbers) {
  for (const [before, cells] of Object.entries(pupil.answers)) {
    for (const number of numbers.filter((number) => before !== booklet && cells[number])) {
      write(pupil, booklet, number, cells[number]);
      write(pupil, before, number, "");
    }
  }
}

/** Gives a pupil a booklet from now on, and for the answers that came in a sheet that named none. */
export function assign(pupil, booklet) {
  move(pupil, booklet, Object.keys(pupil.answers[""] ?? {}));
  pupil.booklet = booklet;
}

/** A name that comes twice is numbered, since a sheet's rows are matched to pupils by name. */
export function unusedName(name, taken) {
  let free = name;
  for (let count = 2; taken.includes(free); count++) free = `${name} (${count})`;
  return free;
}
