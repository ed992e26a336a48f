// Play: the turtle's puzzles. Each task has a desk; see journey/puzzle.js.

import { puzzleScreen } from "../journey/puzzle.js";
import { find } from "../shared/dom.js";
import * as write from "./desk.js";
import * as question from "./question.js";
import { BOOKLET_RULES } from "./runner.js";
import { drawSpeed } from "./switches.js";

/** The rules that are not the booklet's, and whether the frog is offered on a board whose par is without it. */
function settingsOf(fields) {
  const unusual = Object.keys(BOOKLET_RULES).filter((name) => fields[name] && fields[name] !== BOOKLET_RULES[name]);
  return { ...Object.fromEntries(unusual.map((name) => [name, fields[name]])), frog: fields.frog && "yes" };
}

/**
 * Where the board is above the cards, it gets the height that they and the message leave. It then keeps that size,
 * so that nothing moves under a finger.
 */
function fitBoard() {
  const box = (selector) => find("play").querySelector(selector).getBoundingClientRect();
  const below = Math.max(box("#play-rows").bottom, box("#play-message").bottom) - box(".easel").bottom;
  find("play").style.setProperty("--taken", `${box(".easel").top + scrollY + below}px`);
}

export const { enter, leave, draw, onKey } = puzzleScreen("play", {
  desks: { write, shorten: write, ...Object.fromEntries(question.TASKS.map((task) => [task, question])) },
  settingsOf,
  onDraw: drawSpeed,
  onOpen: fitBoard,
  request: (board, { laser }) => ({ board, laser }),
});

matchMedia("(orientation: portrait)").addEventListener("change", fitBoard);
