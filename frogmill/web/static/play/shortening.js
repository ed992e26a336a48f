// The coach for shortening a row. It is laid like any program, but only that very row will do. See coach.js.

import { range } from "../shared/dom.js";
import { ask } from "../shared/server.js";
import { said, t } from "../shared/words.js";
import * as writing from "./coach.js";
import { cardCount, rowsOf } from "./program.js";

export const welcome = writing.saying("page.ask.shorten");

const marked = (program, { question_id }, signal) =>
  ask("turtles/reply", { question: question_id, reply: rowsOf(program) }, { signal });

export async function outcome(trial, program, puzzle, signal) {
  const { same_row, verdict } = await marked(program, puzzle, signal);
  if (same_row && cardCount(program) < puzzle.program.main.length) return writing.outcome(trial, program, puzzle);
  const text = () => (same_row ? t("page.ask.no_saving") : said(verdict));
  return { message: () => ({ tone: "warning", picture: "mascot", text: text() }), mild: !trial.won && !trial.bumps };
}

/** The first card that parts from the answer, the function's before the main row's. */
export async function hintFor(program, advice, puzzle, rules, signal) {
  if ((await marked(program, puzzle, signal)).right)
    return { message: () => ({ picture: "bulb", text: t("page.play.hint_go") }), ready: true };
  const row = ["function", "main"].find((name) => program[name] !== puzzle.answer[name]);
  const index = range(program[row].length + 1).find((at) => program[row][at] !== puzzle.answer[row][at]);
  const wrong = range(program[row].length - index, index).map((at) => ({ row, index: at }));
  const ghost = puzzle.answer[row][index];
  const key = !wrong.length ? `hint_${row}` : ghost ? "hint_take_back" : "hint_remove";
  return writing.offer(`page.play.${key}`, ghost, { row, index }, ghost ? wrong : wrong.slice(0, 1));
}
