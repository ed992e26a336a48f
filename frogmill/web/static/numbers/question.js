// The desk for a question about a written sheet. Tap a box, then fill it from the keypad or the tiles.
// Python marks the whole sheet.

import { Attempt } from "../journey/attempt.js";
import { addOwn } from "../pack/own.js";
import { button, el, find, icon, redraw } from "../shared/dom.js";
import { notice } from "../shared/notices.js";
import { Latest, ask } from "../shared/server.js";
import { explain, said, sentences, t } from "../shared/words.js";
import { printed, targetView, twoDigits } from "./faces.js";
import { gridView } from "./grid.js";

export const TASKS = ["predict", "debug", "fill", "back"];
const DIGITS = [..."1234567890"];

// A box is named for its part and its line, such as `move2`. The start is `result0`.
const isMove = (box) => box.startsWith("move");
const lineOf = (box) => Number(box.match(/\d+/));

const marking = new Latest();
let puzzle = null;
let boxes = []; // those that can be written in, in the order in which they are worked
let attempt; // its reply is the `entries` by box, each digits or a slot and a move such as `A3 +5`
let place = null; // the box that is being filled
let isTypingOn = false; // the next digit goes after the one in the box
let advice = {}; // a `message` to show instead of the task, and perhaps a `line` to look at

const entries = () => attempt.work.entries;
const isSolved = () => attempt.work.solved;
const movesOf = ({ columns }) =>
  columns.flatMap(({ name, tiles }) => tiles.flatMap((moves, row) => moves.map((move) => `${name}${row + 1} ${move}`)));
const fits = ([box, entry]) => boxes.includes(box) && (isMove(box) ? movesOf(puzzle).includes(entry) : /^\d\d?$/.test(entry));
const empty = () => (puzzle.task === "debug" ? [] : boxes.filter((box) => !entries()[box]));

function boxesOf({ task, sheet: { start, lines } }) {
  const open = ({ move, result }, index) => [!move && `move${index + 1}`, (result === null || task === "debug") && `result${index + 1}`];
  const all = [start === null && "result0", ...lines.flatMap(open)].filter(Boolean);
  return task === "back" ? all.reverse() : all;
}

function advise(news) {
  advice = news;
  draw();
}

function tell(news) {
  advise(news);
  find("numbers-message").scrollIntoView({ block: "nearest" });
}

const warn = (words, line) => tell({ message: () => ({ tone: "warning", text: words() }), line });

export function open(found) {
  [puzzle, boxes, advice] = [found, boxesOf(found), {}];
  attempt = new Attempt(puzzle, { entries: {} }, (kept) => Object.entries(kept.entries).every(fits));
  [place, isTypingOn] = [isSolved() ? null : (empty()[0] ?? null), false];
}

export const halt = () => marking.cancel();

function change(entries, next, isHalfTyped = false) {
  halt();
  attempt.change({ entries });
  [place, isTypingOn] = [next, isHalfTyped];
  advise({});
  find("numbers-asked").querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
}

/** Only one result is ever wrong, so picking another puts the first back. */
const pick = (box) => change(puzzle.task === "debug" && !entries()[box] ? {} : entries(), box);

function write(entry, isWhole) {
  const written = { ...entries(), [place]: entry };
  const later = [...boxes.slice(boxes.indexOf(place)), ...boxes].find((box) => !written[box]);
  change(written, (isWhole && puzzle.task !== "debug" && later) || place, !isWhole);
}

function type(digit) {
  if (!place || isMove(place)) return isSolved() || warn(() => t(`page.sheet.${place ? "no_tile" : "no_place"}`));
  write(isTypingOn ? entries()[place] + digit : digit, isTypingOn);
}

function rubOut() {
  if (!place) return;
  const box = entries()[place] ? place : (boxes.slice(0, boxes.indexOf(place)).findLast((box) => entries()[box]) ?? place);
  change(Object.fromEntries(Object.entries(entries()).filter(([other]) => other !== box)), box);
}

/** The sheet with the entries in it, and null in any box that is still blank. */
function filled() {
  const number = (line, shown) => (entries()[`result${line}`] ? Number(entries()[`result${line}`]) : shown);
  const fill = (shown, index) => {
    const [tile = shown.tile, move = shown.move] = entries()[`move${index + 1}`]?.split(/ (.*)/) ?? [];
    return { ...shown, tile, move, result: number(index + 1, shown.result) };
  };
  return { start: number(0, puzzle.sheet.start), lines: puzzle.sheet.lines.map(fill) };
}

function check() {
  const [reply, [blank]] = [filled(), empty()];
  isTypingOn = false;
  if (blank) return (place = blank), warn(() => t("page.sheet.blanks"));
  if (JSON.stringify(reply) === JSON.stringify(puzzle.sheet)) return warn(() => t("page.sheet.debug"));
  const mark = async (signal) => {
    const { right, line, verdict } = await ask("babbage/reply", { question: puzzle.question_id, reply }, { signal });
    if (!right) return attempt.miss(), warn(() => said(verdict), line);
    attempt.win();
    place = null;
    tell({ message: () => attempt.praise("engine", verdict) });
    find("numbers-next").focus({ preventScroll: true });
  };
  marking.run(mark, (error) => warn(() => explain(error)));
}

function boxView(box, text, ...more) {
  const [part, line] = [isMove(box) ? "step" : "result", lineOf(box)];
  if (!boxes.includes(box)) return el("b", { class: [part, "given"] }, text, more);
  const name = line ? t(`page.sheet.${part}`, { n: line }) : t("page.numbers.start");
  const settings = { "aria-label": [name, text || t("page.sheet.blank")].join(t("page.comma")), "aria-pressed": box === place };
  const look = [part, entries()[box] ? "written" : text ? "given" : "vacant"];
  return button({ class: look, "data-key": box, ...settings, onclick: () => pick(box) }, text, more);
}

function sheetView() {
  const { start, lines } = filled();
  const digits = (number, line) => (isTypingOn && place === `result${line}` ? String(number) : number === null ? "" : twoDigits(number));
  const line = ({ move, result, sigma }, index) => {
    const before = puzzle.sheet.lines[index].result;
    return el(
      "li",
      { class: advice.line === index + 1 && "doubted" },
      el("small", {}, index + 1),
      boxView(`move${index + 1}`, move && printed(move), sigma && el("i", {}, "Σ")),
      icon("next"),
      boxView(`result${index + 1}`, digits(result, index + 1)),
      before !== null && before !== result && el("s", {}, twoDigits(before)),
    );
  };
  return [el("li", { class: "start" }, el("span", {}, t("page.numbers.start")), boxView("result0", digits(start, 0))), lines.map(line)];
}

function padView() {
  if (puzzle.task === "fill" && (!place || isMove(place))) {
    const lay = (slot, move) => (place ? write(`${slot} ${move}`, true) : isSolved() || warn(() => t("page.sheet.no_place")));
    const columns = puzzle.columns.map((column) => ({ ...column, bonus: 0 }));
    return el("div", { class: "tiles", "data-once": true }, gridView(columns, { linesFor: () => [true], write: lay }));
  }
  const key = (digit) => button({ "data-key": digit, onclick: () => type(digit) }, digit);
  return el("div", { class: "keypad" }, DIGITS.map(key));
}

export function draw() {
  const task = () => ({ picture: "engine", text: sentences(t(`page.sheet.${puzzle.task}`), ...puzzle.rules.map(said)) });
  notice(find("numbers-message"), (advice.message ?? (isSolved() ? () => attempt.praise("engine") : task))());
  find("numbers-message").classList.toggle("news", Boolean(advice.message));
  const targets = puzzle.shows_cards ? puzzle.targets : [];
  redraw(find("numbers-makes"), targets.length > 0 && [el("p", {}, t("sheet.makes", { n: targets.length })), targets.map((card) => targetView(card, isSolved()))]);
  redraw(find("numbers-asked"), sheetView());
  redraw(find("numbers-pad"), padView());
  find("numbers-undo").ariaDisabled = find("numbers-clear").ariaDisabled = !Object.keys(entries()).length;
  find("numbers-undo").classList.remove("hinted");
  find("numbers-check").hidden = isSolved();
  find("numbers-next").hidden = !isSolved();
}

export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isOnOtherControl = event.target.closest("button:not([aria-pressed=true]), a, summary");
  if (DIGITS.includes(event.key)) type(event.key);
  else if (event.key === "Backspace") rubOut();
  else if (event.key === "Enter" && !isOnOtherControl) check();
  else return;
  event.preventDefault();
  if (place && find("numbers-asked").contains(document.activeElement))
    find("numbers-asked").querySelector(`[data-key="${place}"]`).focus();
}

export const actions = {
  "numbers-check": check,
  "numbers-hint": () => tell({ message: attempt.hint() }),
  "numbers-undo": rubOut,
  "numbers-clear": () => {
    attempt.clear();
    change({}, puzzle.task === "debug" ? null : boxes[0]);
  },
  "numbers-keep": () => addOwn({ id: puzzle.question_id, name: puzzle.name }),
};
