// The cards that the player has laid. A program is never changed in place.

import { own } from "../journey/players.js";
import { FROG } from "../shared/cards.js";
import { draft, keepDraft } from "../shared/store.js";

/** A program also knows whether it was `copied` from the answer, and its rows as the last hint left them. */
export const NO_CARDS = { main: "", function: "", copied: false, hinted: { main: "", function: "" } };
export const rowsOf = (program) => ({ main: program.main, function: program.function });
export const cardCount = (program) => program.main.length + program.function.length;
export const hasFrog = (program) => program.main.includes(FROG) || program.function !== "";

const isSound = (program) => /^[FLRZX]*$/.test(program.main) && /^[FLRZ]*$/.test(program.function);
export const keptProgram = (id) => draft(own(`cards.${id}`), NO_CARDS, isSound);
export const keepProgram = (id, program) => keepDraft(own(`cards.${id}`), program);

/** A place is a row and an index in it. */
export const endOf = (program, row) => ({ row, index: program[row].length });

export function withCard(program, { row, index }, letter) {
  return { ...program, [row]: program[row].slice(0, index) + letter + program[row].slice(index) };
}

export function withoutCards(program, places) {
  const rest = (row) => [...program[row]].filter((_, index) => !places.some((place) => isAt(place, row, index)));
  return { ...program, main: rest("main").join(""), function: rest("function").join("") };
}

export const isAt = (place, row, index) => place?.row === row && place.index === index;

/** Without the last card of a row, or of the other row if that one is empty. */
export function withoutLast(program, wanted) {
  const row = [wanted, "main", "function"].find((name) => program[name]) ?? wanted;
  const rest = withoutCards(program, [{ row, index: program[row].length - 1 }]);
  return cardCount(rest) ? rest : NO_CARDS;
}

/** The cards that a step of the trace stands for: one in the main row, and one in the function if a frog ran it. */
export function placesOf({ main, function: inner }) {
  return [
    { row: "main", index: main },
    { row: "function", index: inner },
  ].filter(({ index }) => index !== null);
}

/** The function cannot hold a frog, so a frog always goes to the main row. */
export const placeFor = (letter, place, program) =>
  letter === FROG && place.row !== "main" ? endOf(program, "main") : place;
