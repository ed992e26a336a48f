// Play: lay cards, and watch the turtle obey them.

import { addressOf, keepAddress, restoreAddress } from "../shared/address.js";
import { CARDS, FROG } from "../shared/cards.js";
import { cellsOf } from "../shared/cells.js";
import { find, isTyping } from "../shared/dom.js";
import { History } from "../shared/history.js";
import { compiling, notice } from "../shared/notices.js";
import { addIdField, leadTo, levelName, showLevels } from "../shared/picker.js";
import { Latest, ask } from "../shared/server.js";
import { store, stored } from "../shared/store.js";
import { explain, t } from "../shared/words.js";
import { hintFor, outcome, welcome } from "./coach.js";
import { attachDragging } from "./dragging.js";
import { NO_CARDS, cardCount, light, placeFor, placesOf, showHand, showRows, withCard, withoutCard } from "./rows.js";
import { Runner } from "./runner.js";
import { sound } from "./sounds.js";

const BOOKLET_RULES = { laser: "beam", bump: "bug" };
const ARROW_CARDS = { ArrowUp: "F", ArrowLeft: "L", ArrowRight: "R" };
const FROG_SLOTS = 6;

const runner = new Runner(find("play-board"));
const loading = new Latest();
const acting = new Latest();
const switches = { follow: stored("follow", false), sound: stored("sound", true) };
let puzzle = null;
let rules = BOOKLET_RULES;
let frogAsked = false; // by the address, for a board whose par is without it
let programs = new History(NO_CARDS);
let gap = null; // where the next card goes
let advice = { message: welcome }; // a message, and perhaps `wrong` cards, a `ghost` card or a `win`
let running = false;

const endOf = (row) => ({ row, index: programs.present[row].length });
const usesFrog = () => frogAsked || puzzle.grade >= 5 || Boolean(puzzle.answer.function);
const hand = () => `LFR${puzzle.grade === 1 && !puzzle.board.includes("I") ? "" : "Z"}${usesFrog() ? FROG : ""}`;

function advise(news) {
  advice = news;
  gap = news.gap ?? gap;
  draw();
}

function refuse(error) {
  running = false;
  advise({ message: () => ({ tone: "warning", text: explain(error) }) });
}

function load(choice, { frog, ...chosenRules } = BOOKLET_RULES) {
  const arrive = leadTo(find("play-title"));
  halt();
  loading.run(async (signal) => {
    advise({ message: () => ({ tone: "busy", title: t("page.loading") }), loading: true });
    const onProgress = ({ stage }) => stage === "compiling" && advise({ message: compiling, loading: true });
    const found = await ask("turtles/puzzle", choice, { signal, onProgress });
    [puzzle, rules, frogAsked] = [{ ...found, cells: cellsOf(found.board) }, chosenRules, Boolean(frog)];
    programs = new History(NO_CARDS);
    runner.begin(puzzle, rules);
    keep();
    advise({ message: welcome, gap: endOf("main") });
    arrive();
  }, restoreAddress("play", refuse));
}

function keep() {
  const unusual = Object.entries(rules).filter(([name, value]) => value !== BOOKLET_RULES[name]);
  keepAddress("play", { id: puzzle.id, ...Object.fromEntries(unusual), frog: frogAsked && "yes" });
}

function halt() {
  acting.cancel();
  running = false;
}

function onStep(step) {
  light(find("play-rows"), placesOf(step));
  if (switches.sound) sound(step.event);
}

function go({ onwards = false } = {}) {
  acting.run(async (signal) => {
    running = !onwards;
    advise({ message: onwards ? welcome : () => ({ picture: "mascot", text: t("page.play.running") }) });
    find("play-board").scrollIntoView({ block: "nearest" }); // a narrow window may have scrolled down to the cards
    const trial = await runner.run(programs.present, { onwards, onStep, signal });
    running = false;
    // Half a program is no mistake, so while the turtle moves with each card, a longer way round goes unremarked.
    if (onwards && ["out_of_cards", "wrong_card"].includes(trial.mistake?.kind)) return advise({ message: welcome });
    advise({ ...outcome(trial, puzzle), win: trial.won && { starred: trial.cards <= puzzle.par } });
    runner.stage.blame(advice.blamed);
    if (trial.won) find("play-next").focus({ preventScroll: true });
  }, refuse);
}

function changed(nextGap) {
  halt();
  advise({ message: welcome, gap: nextGap });
  if (switches.follow) go({ onwards: true });
  else runner.rewind();
}

function edit(program, nextGap = { row: gap.row, index: program[gap.row].length }) {
  if (program.main !== programs.present.main || program.function !== programs.present.function)
    programs.change(program);
  changed(nextGap);
}

/** Laying the card that a hint offers also takes back the cards that the hint marked. */
function lay(letter, place = gap) {
  const hinted = letter === advice.ghost && advice.wrong.length && place === advice.gap;
  const before = hinted ? { ...programs.present, main: programs.present.main.slice(0, place.index) } : programs.present;
  const target = placeFor(letter, place, before);
  const program = withCard(before, target, letter);
  edit(program, { row: target.row, index: program[target.row].length });
}

function remove(place) {
  const hadFocus = find("play-rows").contains(document.activeElement);
  edit(withoutCard(programs.present, place), place);
  if (hadFocus) find("play-rows").querySelector("[data-key=gap]").focus({ preventScroll: true });
}

function drop(letter, from, to) {
  if (!from) return to && lay(letter, to);
  const rest = withoutCard(programs.present, from);
  if (!to) return edit(rest, from);
  const place = to.row === from.row && to.index > from.index ? { ...to, index: to.index - 1 } : to;
  edit(withCard(rest, placeFor(letter, place, rest), letter));
}

function aim(place) {
  advise({ ...advice, ghost: null, gap: place });
}

function bug() {
  programs.undo();
  changed(endOf(gap.row));
}

function hint() {
  halt();
  acting.run(async (signal) => advise(await hintFor(programs.present, puzzle, rules, signal)), refuse);
}

function goOrStop() {
  if (running) changed(gap);
  else if (programs.present.main) go();
  else advise({ message: () => ({ picture: "mascot", text: t("page.play.no_cards") }), nudge: true });
}

function flip(name) {
  store(name, (switches[name] = !switches[name]));
  if (name === "follow") changed(gap);
  else draw();
}

function drawPuzzle() {
  const { answer, grade, par, id } = puzzle;
  const program = programs.present;
  const { wrong = [], ghost, win } = advice;
  runner.stage.draw();
  // With the frog, how par divides between the rows is half the puzzle, so the slots must not tell.
  const slots = usesFrog() ? FROG_SLOTS : par;
  const rows = usesFrog() ? ["main", "function"] : ["main"];
  showRows(find("play-rows"), { program, rows, slots, gap, wrong, ghost, lay, remove, aim });
  showHand(find("play-hand"), { letters: hand(), ghost, lay });
  find("play-hand").classList.toggle("nudged", Boolean(advice.nudge));
  find("play-title").textContent = grade ? levelName("turtles", grade) : t("level.ungraded");
  find("play-id").textContent = id;
  find("play-edit").href = addressOf("design", { board: puzzle.board, ...rules });
  find("play-count").textContent = cardCount(program);
  find("play-counted").textContent = t("page.play.count", { n: cardCount(program) });
  find("play-par").textContent = t(answer.lower_bound === par ? "page.play.par" : "page.play.best_known", { n: par });
  find("play-score").classList.toggle("over", cardCount(program) > par);
  find("play-go").classList.toggle("running", running);
  find("play-go").classList.toggle("hinted", Boolean(advice.ready));
  find("play-go-name").textContent = t(running ? "page.play.stop" : "page.play.go");
  find("play-bug").ariaDisabled = !programs.canUndo;
  find("play-win").hidden = !win;
  find("play-win").classList.toggle("starred", Boolean(win?.starred));
  for (const [name, on] of Object.entries(switches)) find(`play-${name}`).ariaPressed = on;
}

export function draw() {
  showLevels(find("play-levels"), "turtles", puzzle?.grade, (grade) => load({ grade }));
  notice(find("play-message"), advice.message());
  find("play").classList.toggle("empty", !puzzle);
  find("play-board").inert = find("play-desk").inert = Boolean(advice.loading);
  if (puzzle) drawPuzzle();
}

export function enter({ id, laser = BOOKLET_RULES.laser, bump = BOOKLET_RULES.bump, frog }) {
  const same =
    puzzle &&
    (!id || (id === puzzle.id && laser === rules.laser && bump === rules.bump && Boolean(frog) === frogAsked));
  if (!same) return id ? load({ board: id, laser }, { laser, bump, frog }) : load({ grade: 1 });
  loading.cancel();
  keep();
  changed(gap);
}

export function leave() {
  loading.cancel();
  halt();
}

export function onKey(event) {
  const taken = isTyping(event) || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
  if (taken || !puzzle || advice.loading) return;
  const letter = ARROW_CARDS[event.key] ?? event.key.toUpperCase();
  const { row, index } = event.target.dataset;
  const onControl = event.target.closest("button, a, summary");
  const shortcuts = { BACKSPACE: bug, G: goOrStop, H: hint, ENTER: !onControl && goOrStop };
  if (Object.hasOwn(CARDS, letter) && hand().includes(letter)) lay(letter, index ? { row, index: Number(index) } : gap);
  else if (letter === "ARROWDOWN" && usesFrog()) aim(endOf(gap.row === "main" ? "function" : "main"));
  else if (shortcuts[letter]) shortcuts[letter]();
  else return;
  event.preventDefault();
}

addIdField(find("play-open"));
attachDragging(find("play-desk"), drop);
const actions = {
  "play-go": goOrStop,
  "play-bug": bug,
  "play-hint": hint,
  "play-clear": () => edit(NO_CARDS, { row: "main", index: 0 }),
  "play-again": () => {
    changed(gap);
    find("play-title").focus({ preventScroll: true });
  },
  "play-next": () => load({ grade: puzzle.grade ?? 1 }),
  "play-answer": () => edit({ main: puzzle.answer.main, function: puzzle.answer.function }),
  "play-follow": () => flip("follow"),
  "play-sound": () => flip("sound"),
};
for (const [id, action] of Object.entries(actions)) find(id).addEventListener("click", action);
