// The desk for a question that is answered by pointing: at a square, a program, or cards to lay in given places.
// The referee marks the reply, and the turtle then acts it out.

import { Attempt } from "../journey/attempt.js";
import { addressOf } from "../shared/address.js";
import { CARDS, FROG } from "../shared/cards.js";
import { HEADINGS, cellsOf } from "../shared/cells.js";
import { art, find, redraw } from "../shared/dom.js";
import { notice } from "../shared/notices.js";
import { Latest, ask } from "../shared/server.js";
import { explain, said, sentences, t } from "../shared/words.js";
import { saying } from "./coach.js";
import { isAt, placesOf, rowsOf } from "./program.js";
import { light, showHand } from "./rows.js";
import { runner } from "./runner.js";
import { GAP, choicesView, givenRows, headingsView } from "./shown.js";

export const TASKS = ["predict", "choose", "fill", "debug"];
const ROWS = ["main", "function"];

const acting = new Latest();
const guess = art("turtle", { class: "guess" });
let puzzle = null;
let attempt;
let place = null; // where the next card goes
let advice;
let running = false;

const blank = () => ({ main: "", function: "", ...puzzle.program, choice: -1, cell: [], heading: "" });
const isSound = (found) =>
  ROWS.every((row) => /^[FLRZX?]*$/.test(found[row]) && found[row].length === blank()[row].length) &&
  found.choice < (puzzle.choices?.length ?? 0);

const placesIn = (rows, test) =>
  ROWS.flatMap((row) => [...rows[row]].flatMap((card, index) => (test(card, row, index) ? [{ row, index }] : [])));
const gaps = (rows) => placesIn(rows, (card) => card === GAP);
const swapped = () => placesIn(attempt.work, (card, row, index) => card !== blank()[row][index]);
const laysCards = () => ["fill", "debug"].includes(puzzle.task);

function hand() {
  const hasLaser = puzzle.grade > 1 || puzzle.board.includes("I");
  return `LFR${hasLaser ? "Z" : ""}${attempt.work.function && FROG}`;
}

const welcome = () =>
  saying(`page.ask.${puzzle.task}${puzzle.task === "choose" && runner.stage.hasSeveralJewels ? "_all" : ""}`)();

function advise(news) {
  advice = news;
  draw();
}

function refuse(error) {
  running = false;
  advise({ message: () => ({ tone: "warning", text: explain(error) }) });
}

function change(news) {
  halt();
  attempt.change(news);
  runner.rewind();
  advise({ message: welcome });
}

function start(news) {
  place = gaps({ ...attempt.work, ...news })[0] ?? null;
  change(news);
}

function clear() {
  attempt.clear();
  start({});
}

export function open(found) {
  puzzle = { ...found, cells: cellsOf(found.board) };
  attempt = new Attempt(puzzle, blank(), isSound);
  runner.begin(puzzle);
  start({});
}

export function halt() {
  acting.cancel();
  if (running) advice = { message: welcome };
  running = false;
}

/** Only one card is ever swapped, so picking another puts the first back. */
function pick(other) {
  const stays = puzzle.task === "fill" || swapped().some(({ row, index }) => isAt(other, row, index));
  place = other;
  change(stays ? {} : puzzle.program);
}

function lay(letter) {
  place ??= swapped().at(-1);
  if (!place) return advise({ message: saying("page.ask.no_place") });
  const [{ row, index }, { work }] = [place, attempt];
  if (letter === FROG && row !== "main") return refuse({ reason: { code: "program.frog_in_function" } });
  const news = { [row]: work[row].slice(0, index) + letter + work[row].slice(index + 1) };
  place = gaps({ ...work, ...news })[0] ?? place;
  change(news);
}

/** The reply, or else what it still `lacks`. */
function replyOf(work) {
  const { cell, heading, choice } = work;
  if (puzzle.task === "choose") return { reply: choice, lacks: choice < 0 && "no_choice" };
  if (laysCards()) return { reply: rowsOf(work), lacks: gaps(work).length && "no_card" };
  return { reply: { cell, heading }, lacks: !cell.length ? "no_square" : !heading && "no_heading" };
}

function judge({ right, verdict }) {
  if (right) {
    attempt.win();
    advise({ message: () => attempt.praise("jewel", verdict), win: { starred: attempt.isStarred } });
    find("play-next").focus({ preventScroll: true });
  } else {
    const advice = puzzle.task === "debug" && !swapped().length ? "page.ask.find_it" : "page.ask.again";
    advise({ message: () => ({ tone: "warning", picture: "mascot", text: sentences(said(verdict), t(advice)) }) });
  }
}

function goOrStop() {
  if (running) return change({});
  const { reply, lacks } = replyOf(attempt.work);
  if (lacks) return advise({ message: saying(`page.ask.${lacks}`) });
  const go = async (signal) => {
    running = true;
    advise({ message: saying("page.play.running") });
    find("play-board").scrollIntoView({ block: "nearest" });
    const marked = await ask("turtles/reply", { question: puzzle.question_id, reply }, { signal });
    // A miss counts even if the run is stopped. To watch the bug at work is no miss.
    if (!marked.right && (puzzle.task !== "debug" || swapped().length)) attempt.miss();
    const rows = () => find("play-rows").querySelector(".choice[aria-pressed=true]") ?? find("play-rows");
    await runner.show(marked, { onStep: (step) => (light(rows(), placesOf(step)), drawGuess()), signal });
    running = false;
    judge(marked);
    find(marked.right ? "play-win" : "play-message").scrollIntoView({ block: "nearest" });
  };
  acting.run(go, refuse);
}

function hint() {
  change({});
  advise({ message: attempt.hint() });
  find("play-message").scrollIntoView({ block: "nearest" });
}

function drawGuess() {
  const [{ board }, { work }] = [runner.stage, attempt];
  const cell = puzzle.task === "predict" && work.cell.length ? work.cell : null;
  board.mark("guessed", cell ? [cell] : []);
  guess.style.setProperty("--turn", HEADINGS.indexOf(work.heading));
  if (cell && work.heading) board.square(cell)?.append(guess);
  else guess.remove();
}

export function draw() {
  const [{ task, choices, program }, { work }] = [puzzle, attempt];
  notice(find("play-message"), advice.message());
  runner.stage.draw();
  drawGuess();
  const canPick = (row, index) => task === "debug" || program[row][index] === GAP;
  const rows = choices
    ? choicesView(choices, work.choice, (choice) => change({ choice }))
    : givenRows(work, { place, changed: swapped(), canPick, pick });
  redraw(find("play-rows"), rows);
  if (laysCards()) showHand(find("play-hand"), { letters: hand(), lay });
  else redraw(find("play-hand"), !choices && headingsView(work.heading, (heading) => change({ heading })));
  find("play-hand").classList.remove("nudged");
  find("play-edit").href = addressOf("design", { board: puzzle.board, name: puzzle.name });
  find("play-go").classList.toggle("running", running);
  find("play-go").classList.remove("hinted");
  find("play-go-name").textContent = t(running ? "page.play.stop" : "page.play.go");
  find("play-win").hidden = !advice.win;
  find("play-win").classList.toggle("starred", Boolean(advice.win?.starred));
}

function pointAt(target) {
  const cell = puzzle.task === "predict" && runner.stage.board.cellOf(target);
  if (cell) change({ cell });
  return cell;
}

export function onKey(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toUpperCase();
  const shortcuts = { G: goOrStop, H: hint, ENTER: !event.target.closest("button, a, summary") && goOrStop };
  if (["ENTER", " "].includes(key) && pointAt(event.target));
  else if (laysCards() && Object.hasOwn(CARDS, key) && hand().includes(key)) lay(key);
  else if (shortcuts[key]) shortcuts[key]();
  else return;
  event.preventDefault();
}

const solution = () => (puzzle.choices ? { choice: puzzle.solution } : puzzle.solution);
export const actions = {
  "play-board": ({ target }) => pointAt(target),
  "play-go": goOrStop,
  "play-hint": hint,
  "play-clear": clear,
  "play-again": () => (clear(), find("play-title").focus({ preventScroll: true })),
  "play-answer": () => start({ ...solution(), copied: true }),
};
