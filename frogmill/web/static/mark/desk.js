// One pupil's answer to one puzzle. Each tap changes the cell's text, which is kept at once, and which Python marks.

import { goTo, keepAddress } from "../shared/address.js";
import { Board } from "../shared/board.js";
import { programView } from "../shared/cards.js";
import { cellName, cellsOf, everyCell } from "../shared/cells.js";
import { button, el, find, isTyping, redraw } from "../shared/dom.js";
import { notice, spinner } from "../shared/notices.js";
import { Latest } from "../shared/server.js";
import { store, stored } from "../shared/store.js";
import { capital, dotted, explain, said, t } from "../shared/words.js";
import { addressWith, askAbout, bookletChoice, change, numbersOf, pack, place, pupils, sheetOf, verdictName, verdictSign, weekOf } from "./book.js";
import { givenView, padView, pressed, rubbedOut } from "./pad.js";
import { assign, move, write } from "./register.js";

const [BLANK, CROSS] = ["-", "✗"];
const TONES = { par: "good", right: "good", wrong: "bad", unread: "warning" };

const field = find("mark-cell");
const board = new Board(find("mark-board"), { editable: true });
const marking = new Latest();
const known = new Map(); // marks, by all that they depend on
let failure = null;

const week = () => weekOf(place.n);
const sheet = () => sheetOf(pupils()[place.pupil - 1], week());
const puzzle = () => pack.booklets[sheet().booklet]?.[place.n - 1];
const cell = () => sheet().cells[place.n] ?? "";
const isUnwritten = () => [BLANK, CROSS].includes(cell());
const nameOf = (booklet, number, text) => [pack.key, booklet, number, text.trim()].join(" ");

function fetchMarks() {
  const { booklet, cells } = sheet();
  const wanted = numbersOf(week()).filter((number) => cells[number] && !known.has(nameOf(booklet, number, cells[number])));
  if (!wanted.length || !puzzle()) return;
  const answers = Object.fromEntries(wanted.map((number) => [number, cells[number]]));
  const mark = async (signal) => {
    const { pupils } = await askAbout("marks", { answers: [{ name: "", booklet, answers }] }, signal);
    for (const mark of pupils[0].marks) known.set(nameOf(booklet, mark.number, mark.text), mark);
    failure = null;
    drawMarks();
  };
  marking.run(mark, (error) => ((failure = error), drawMarks()));
}

function drawVerdict(mark) {
  const region = find("mark-verdict");
  const title = dotted(t("mark.sheet.puzzle", { n: place.n }), puzzle() && capital(t(`task.${puzzle().task}`)));
  if (!puzzle()) return notice(region, { tone: "warning", text: t("page.mark.no_booklet") });
  if (!cell()) return notice(region, { sign: verdictSign(), title, text: t(`page.mark.${puzzle().squares ? "tap_square" : "tap_in"}`) });
  if (!mark) return notice(region, failure ? { tone: "warning", text: explain(failure) } : { sign: spinner(), title });
  const text = mark.message && explain({ reason: mark.message });
  notice(region, { tone: mark.guess ? "warning" : TONES[mark.verdict], sign: verdictSign(mark.verdict), title: dotted(title, capital(verdictName(mark.verdict))), text });
}

function drawMarks() {
  const { booklet, cells } = sheet();
  const markOf = (number) => known.get(nameOf(booklet, number, cells[number] ?? ""));
  const stop = (n) => {
    const verdict = markOf(n)?.verdict;
    const settings = { "data-key": n, "aria-pressed": n === place.n, "aria-label": dotted(t("mark.sheet.puzzle", { n }), verdictName(verdict)) };
    return button({ ...settings, onclick: () => turnTo({ n }) }, n, verdictSign(verdict));
  };
  redraw(find("mark-strip"), numbersOf(week()).map(stop));
  drawVerdict(markOf(place.n));
}

function drawCell() {
  const [text, { pad = [], board: line, squares } = {}] = [cell(), puzzle() ?? {}];
  if (field.value !== text) field.value = text;
  if (document.activeElement !== field) field.scrollLeft = field.scrollWidth;
  redraw(find("mark-pad"), padView(pad, text, press));
  const tapped = squares ? everyCell(cellsOf(line)).filter(({ cell }) => cellName(cellsOf(line), cell) === text.split(" ")[0]) : [];
  board.mark("guessed", tapped.map(({ cell }) => cell));
  drawMarks();
  fetchMarks();
}

function setCell(text) {
  const { booklet } = sheet();
  change(({ pupils }) => write(pupils[place.pupil - 1], booklet, place.n, text.slice(0, field.maxLength)));
}

function press(key) {
  setCell(pressed(isUnwritten() ? "" : cell(), key));
  drawCell();
}

function chooseBooklet(booklet) {
  change(({ pupils }) => {
    move(pupils[place.pupil - 1], booklet, numbersOf(week()));
    assign(pupils[place.pupil - 1], booklet);
  });
  draw();
}

export function draw() {
  const [all, shown, numbers] = [pupils(), puzzle(), numbersOf(week())];
  const option = (pupil, index) => {
    const { cells } = sheetOf(pupil, week());
    const isDone = numbers.every((number) => cells[number]);
    return el("option", { value: index + 1, selected: index + 1 === place.pupil }, pupil.name, isDone && " ✓");
  };
  redraw(find("mark-pupil"), all.map(option));
  find("mark-before").ariaDisabled = place.pupil === 1;
  find("mark-after").ariaDisabled = place.pupil === all.length;
  redraw(find("mark-booklet"), bookletChoice(sheet().booklet, "booklet", chooseBooklet));
  find("mark-easel").hidden = !shown?.board;
  find("mark-easel").inert = !shown?.squares;
  if (shown?.board) board.show(cellsOf(shown.board));
  const answer = shown?.answer && el("div", {}, el("small", {}, t("page.mark.key")), programView(shown.answer));
  redraw(find("mark-given"), shown && givenView(shown), answer);
  find("mark-dock").classList.toggle("idle", !shown);
  find("mark-key").lastChild.textContent = shown?.key;
  field.placeholder = shown ? said(shown.help) : "";
  find("mark-down").checked = stored("mark_down", false);
  drawCell();
  const current = find("mark-strip").querySelector("[aria-pressed=true]");
  find("mark-strip").scrollLeft = current.offsetLeft - find("mark-strip").clientWidth / 2;
}

function turnTo(changes) {
  Object.assign(place, changes);
  place.pupil = Math.min(Math.max(place.pupil, 1), pupils().length);
  keepAddress("mark", place);
  draw();
  if (document.activeElement === field) field.select();
}

/** Along a pupil's sheet and on to the next, or down the pile. After the last come the results. */
function goOn() {
  const [numbers, last] = [numbersOf(week()), pupils().length];
  const [n, pupil] = [numbers[numbers.indexOf(place.n) + 1], place.pupil < last && place.pupil + 1];
  const [along, down] = [n && { n }, pupil && { pupil }];
  const next = stored("mark_down", false) ? down || (n && { n, pupil: 1 }) : along || (pupil && { pupil, n: numbers[0] });
  if (!next) return goTo(addressWith({ view: "results" }));
  turnTo(next);
  if (next.pupil) find("mark-pupil").animate({ background: ["var(--gold)", "var(--card)"] }, 900);
}

const settle = (text) => puzzle() && (setCell(text), goOn());

export const leave = () => marking.cancel();

/** Typing anywhere goes into the cell. `=` in an empty one is the key. */
export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || (isTyping(event) && event.target !== field)) return;
  if (event.key === "=" && !cell()) event.preventDefault(), event.repeat || settle(puzzle()?.key);
  else if (/^(\S|Backspace)$/.test(event.key) && event.target !== field) {
    field.focus();
    if (isUnwritten()) field.select();
  }
}

field.addEventListener("input", () => (setCell(field.value), drawCell()));
find("mark-form").addEventListener("submit", (event) => (event.preventDefault(), goOn()));
find("mark-rub").addEventListener("click", () => (setCell(rubbedOut(cell(), puzzle().pad)), drawCell()));
find("mark-blank").addEventListener("click", () => settle(BLANK));
find("mark-cross").addEventListener("click", () => settle(CROSS));
find("mark-key").addEventListener("click", () => settle(puzzle().key));
find("mark-board").addEventListener("click", ({ target }) => target.dataset.cell && press({ text: target.dataset.cell, at: 0 }));
find("mark-pupil").addEventListener("change", ({ target }) => turnTo({ pupil: Number(target.value) }));
find("mark-before").addEventListener("click", () => turnTo({ pupil: place.pupil - 1 }));
find("mark-after").addEventListener("click", () => turnTo({ pupil: place.pupil + 1 }));
find("mark-down").addEventListener("change", ({ target }) => store("mark_down", target.checked));
