// The desk for a question about a written sheet. Tap a box, then fill it from the keypad or the tiles.
// Python marks the whole sheet. As in Play, a star is for being right the first time.

import { own } from "../journey/players.js";
import { finish } from "../journey/puzzle.js";
import { addOwn } from "../pack/own.js";
import { button, el, find, icon, isTyping, redraw } from "../shared/dom.js";
import { notice } from "../shared/notices.js";
import { Latest, ask } from "../shared/server.js";
import { draft, keepDraft } from "../shared/store.js";
import { explain, said, sentences, t } from "../shared/words.js";
import { printed, targetView, twoDigits } from "./faces.js";
import { gridView } from "./grid.js";

export const TASKS = ["debug", "fill", "back"];
const DIGITS = [..."1234567890"];
const FRESH = { entries: {}, misses: 0, solved: false };

// A box is named for its part and its line, such as `move2`. The start is `result0`.
const isMove = (box) => box.startsWith("move");
const lineOf = (box) => Number(box.match(/\d+/));

const marking = new Latest();
let puzzle = null;
let boxes = []; // those that can be written in, in the order in which they are worked
let work; // `entries` by box, each digits or a slot and a move such as `A3 +5`; the `misses` so far; whether `solved`
let place = null; // the box that is being filled
let isTypingOn = false; // the next digit goes after the one in the box
let hints = 0;
let advice = {}; // a `message` to show instead of the task, and perhaps a `line` to look at

const kept = () => own(`reply.${puzzle.question_id}`);
const keep = (news) => keepDraft(kept(), (work = { ...work, ...news }));
const movesOf = ({ columns }) =>
  columns.flatMap(({ name, tiles }) => tiles.flatMap((moves, row) => moves.map((move) => `${name}${row + 1} ${move}`)));
const fits = ([box, entry]) => boxes.includes(box) && (isMove(box) ? movesOf(puzzle).includes(entry) : /^\d\d?$/.test(entry));
const empty = () => (puzzle.task === "debug" ? [] : boxes.filter((box) => !work.entries[box]));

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
  [puzzle, boxes, hints, advice] = [found, boxesOf(found), 0, {}];
  work = draft(kept(), FRESH, ({ entries }) => Object.entries(entries).every(fits));
  [place, isTypingOn] = [work.solved ? null : (empty()[0] ?? null), false];
}

export const halt = () => marking.cancel();

function change(entries, next, isHalfTyped = false) {
  halt();
  keep({ entries, solved: false });
  [place, isTypingOn] = [next, isHalfTyped];
  advise({});
}

/** Only one result is ever wrong, so picking another puts the first back. */
const pick = (box) => change(puzzle.task === "debug" && !work.entries[box] ? {} : work.entries, box);

function write(entry, isWhole) {
  const entries = { ...work.entries, [place]: entry };
  const later = [...boxes.slice(boxes.indexOf(place)), ...boxes].find((box) => !entries[box]);
  change(entries, (isWhole && puzzle.task !== "debug" && later) || place, !isWhole);
}

function type(digit) {
  if (!place || isMove(place)) return work.solved || warn(() => t(`page.sheet.${place ? "no_tile" : "no_place"}`));
  write(isTypingOn ? work.entries[place] + digit : digit, isTypingOn);
}

function rubOut() {
  if (!place) return;
  const box = work.entries[place] ? place : (boxes.slice(0, boxes.indexOf(place)).findLast((box) => work.entries[box]) ?? place);
  change(Object.fromEntries(Object.entries(work.entries).filter(([other]) => other !== box)), box);
}

/** The sheet with the entries in it, and null in any box that is still blank. */
function filled() {
  const number = (line, shown) => (work.entries[`result${line}`] ? Number(work.entries[`result${line}`]) : shown);
  const fill = (shown, index) => {
    const [tile = shown.tile, move = shown.move] = work.entries[`move${index + 1}`]?.split(/ (.*)/) ?? [];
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
    if (!right) return keep({ misses: work.misses + 1 }), warn(() => said(verdict), line);
    keep({ solved: true });
    place = null;
    finish(puzzle, !work.misses);
    tell({ message: () => praise(said(verdict)) });
    find("numbers-next").focus({ preventScroll: true });
  };
  marking.run(mark, (error) => warn(() => explain(error)));
}

function praise(verdict) {
  const text = sentences(verdict, work.misses > 0 && t("page.ask.late"));
  return { tone: "good", picture: work.misses ? "engine" : "star", title: t("page.ask.right"), text };
}

function hint() {
  const shown = puzzle.hints.slice(0, ++hints);
  tell({ message: () => ({ picture: "bulb", text: sentences(...shown.map(said)) }) });
}

function boxView(box, text, ...more) {
  const [part, line] = [isMove(box) ? "step" : "result", lineOf(box)];
  if (!boxes.includes(box)) return el("b", { class: [part, "given"] }, text, more);
  const name = line ? t(`page.sheet.${part}`, { n: line }) : t("page.numbers.start");
  const settings = { "aria-label": [name, text || t("page.sheet.blank")].join(t("page.comma")), "aria-pressed": box === place };
  const look = [part, work.entries[box] ? "written" : text ? "given" : "vacant"];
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
    const lay = (slot, move) => (place ? write(`${slot} ${move}`, true) : work.solved || warn(() => t("page.sheet.no_place")));
    const columns = puzzle.columns.map((column) => ({ ...column, bonus: 0 }));
    return el("div", { class: "tiles" }, gridView(columns, { linesFor: () => [true], write: lay }));
  }
  const key = (digit) => button({ "data-key": digit, onclick: () => type(digit) }, digit);
  return el("div", { class: "keypad" }, DIGITS.map(key));
}

export function draw() {
  const task = () => ({ picture: "engine", text: sentences(t(`page.sheet.${puzzle.task}`), ...puzzle.rules.map(said)) });
  notice(find("numbers-message"), (advice.message ?? (work.solved ? praise : task))());
  find("numbers-message").classList.toggle("news", Boolean(advice.message));
  find("numbers-par").textContent = t(`sheet.title.${puzzle.task}`);
  const targets = puzzle.shows_cards ? puzzle.targets : [];
  redraw(find("numbers-makes"), targets.length > 0 && [el("p", {}, t("sheet.makes", { n: targets.length })), targets.map((card) => targetView(card, work.solved))]);
  redraw(find("numbers-asked"), sheetView());
  redraw(find("numbers-pad"), padView());
  find("numbers-undo").ariaDisabled = find("numbers-clear").ariaDisabled = !Object.keys(work.entries).length;
  find("numbers-undo").classList.remove("hinted");
  find("numbers-check").hidden = work.solved;
  find("numbers-next").hidden = !work.solved;
}

export function onKey(event) {
  if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const isOnOtherControl = event.target.closest("button:not([aria-pressed=true]), a, summary");
  if (DIGITS.includes(event.key)) type(event.key);
  else if (event.key === "Backspace") rubOut();
  else if (event.key === "Enter" && !isOnOtherControl) check();
  else return;
  event.preventDefault();
  if (place && find("numbers-asked").contains(document.activeElement))
    find("numbers-asked").querySelector(`[data-key="${place}"]`).focus();
}

const actions = {
  "numbers-check": check,
  "numbers-hint": hint,
  "numbers-undo": rubOut,
  "numbers-clear": () => {
    if (work.solved) keep(FRESH);
    change({}, puzzle.task === "debug" ? null : boxes[0]);
  },
  "numbers-keep": () => addOwn({ id: puzzle.question_id, name: puzzle.name }),
};
for (const [id, action] of Object.entries(actions))
  find(id).addEventListener("click", () => TASKS.includes(find("numbers").dataset.task) && action());
