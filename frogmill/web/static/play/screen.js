// Play: the turtle's puzzles. Each task has a desk; see journey/puzzle.js.

import { puzzleScreen } from "../journey/puzzle.js";
import * as write from "./desk.js";
import * as question from "./question.js";
import { BOOKLET_RULES } from "./runner.js";

/** The rules that are not the booklet's, and whether the frog is offered on a board whose par is without it. */
function settingsOf(fields) {
  const unusual = Object.keys(BOOKLET_RULES).filter((name) => fields[name] && fields[name] !== BOOKLET_RULES[name]);
  return { ...Object.fromEntries(unusual.map((name) => [name, fields[name]])), frog: fields.frog && "yes" };
}

export const { enter, leave, draw, onKey } = puzzleScreen("play", {
  desks: { write, shorten: write, ...Object.fromEntries(question.TASKS.map((task) => [task, question])) },
  settingsOf,
  request: (board, { laser }) => ({ board, laser }),
});
