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
import { hintFor, outcome, saying, welcome } from "./coach.js";
import { attachDragging } from "./dragging.js";
import {
  NO_CARDS,
  cardCount,
  endOf,
  hasFrog,
  isAt,
  keepProgram,
  keptProgram,
  placeFor,
  placesOf,
  rowsOf,
  withCard,
  withoutCards,
  withoutLast,
} from "./program.js";
import { light, showHand, showRows } from "./rows.js";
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
let frogLaid = false; // on an earlier visit, whose address asked for it
let programs = new History(NO_CARDS);
let gap = null; // where the next card goes
let advice = { message: welcome }; // see coach.js
let running = false;

const usesFrog = () => frogAsked || puzzle.grade >= 5 || hasFrog(puzzle.answer) || frogLaid;
const hand = () => `LFR${puzzle.grade === 1 && !puzzle.board.includes("I") ? "" : "Z"}${usesFrog() ? FROG : ""}`;

function advise(news) {
  advice = news;
  gap = news.gap ?? gap;
  draw();
}

/** Scrolls to what the player is to tap next. */
function reveal() {
  const shown = find("play").querySelector("#play-win:not([hidden]), .laid.wrong");
  (shown ?? find("play-rows").querySelector("[data-key=gap]")).scrollIntoView({ block: "nearest" });
}

function refuse(error) {
  running = false;
  advise({ message: () => ({ tone: "warning", text: explain(error) }) });
}

function load(choice, { frog, name, ...chosenRules } = BOOKLET_RULES) {
  const arrive = leadTo(find("play-title"));
  halt();
  loading.run(async (signal) => {
    advise({ message: () => ({ tone: "busy", title: t("page.loading") }), loading: true });
    const onProgress = ({ stage }) => stage === "compiling" && advise({ message: compiling, loading: true });
    const found = await ask("turtles/puzzle", choice, { signal, onProgress });
    [puzzle, rules, frogAsked] = [{ ...found, name, cells: cellsOf(found.board) }, chosenRules, Boolean(frog)];
    programs = new History(keptProgram(puzzle.id));
    frogLaid = hasFrog(programs.present);
    runner.begin(puzzle, rules);
    keep();
    restart(endOf(programs.present, "main"));
    arrive();
  }, restoreAddress("play", refuse));
}

function keep() {
  const unusual = Object.entries(rules).filter(([name, value]) => value !== BOOKLET_RULES[name]);
  keepAddress("play", { id: puzzle.id, name: puzzle.name, ...Object.fromEntries(unusual), frog: frogAsked && "yes" });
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
    if (running) {
      advise({ message: saying("page.play.running") });
      find("play-board").scrollIntoView({ block: "nearest" }); // a narrow window may have scrolled down to the cards
    }
    const trial = await runner.run(rowsOf(programs.present), { onwards, onStep, signal });
    running = false;
    const news = outcome(trial, programs.present, puzzle);
    // While the turtle moves with each card, half a program or a longer way round goes unremarked.
    if (onwards && news.mild) return advise({ message: welcome });
    advise(news);
    runner.stage.blame(news.blamed);
    if (trial.won) find("play-next").focus({ preventScroll: true });
    reveal();
  }, refuse);
}

function restart(nextGap) {
  halt();
  advise({ message: welcome, gap: nextGap });
  if (switches.follow) go({ onwards: true });
  else runner.rewind();
}

function changed(nextGap) {
  keepProgram(puzzle.id, programs.present);
  restart(nextGap);
  reveal();
}

function edit(program, nextGap = endOf(program, gap.row)) {
  if (program.main !== programs.present.main || program.function !== programs.present.function)
    programs.change(cardCount(program) ? program : NO_CARDS);
  changed(nextGap);
}

/** One tap makes the whole change that a hint shows. */
function obey() {
  const rest = withoutCards(programs.present, advice.wrong);
  const program = withCard(rest, advice.gap, advice.ghost ?? "");
  edit({ ...program, hinted: rowsOf(program) });
}

function lay(letter, place = gap) {
  if (letter === advice.ghost && isAt(advice.gap, place.row, place.index)) return obey();
  const target = placeFor(letter, place, programs.present);
  const program = withCard(programs.present, target, letter);
  edit(program, endOf(program, target.row));
}

/** The gap stays where a card was taken, for the one that replaces it. */
function takeAway(places) {
  const rest = withoutCards(programs.present, places);
  const isSurplus = advice.fix?.action === "remove" && isAt(advice.fix, places[0].row, places[0].index);
  edit(rest, isSurplus ? endOf(rest, places[0].row) : places[0]);
}

function remove(place) {
  const hadFocus = find("play-rows").contains(document.activeElement);
  if (advice.isHint && advice.wrong.some((marked) => isAt(marked, place.row, place.index))) obey();
  else takeAway([place]);
  if (hadFocus) find("play-rows").querySelector("[data-key=gap]").focus({ preventScroll: true });
}

function drop(letter, from, to) {
  if (!from) return to && lay(letter, to);
  if (!to) return takeAway([from]);
  const rest = withoutCards(programs.present, [from]);
  const place = to.row === from.row && to.index > from.index ? { ...to, index: to.index - 1 } : to;
  edit(withCard(rest, placeFor(letter, place, rest), letter));
}

function aim(place) {
  if (isAt(gap, place.row, place.index)) return;
  advise({ ...(advice.isHint || advice.missing ? { message: welcome } : advice), gap: place });
}

/** Takes the marked cards, or else undoes the last change. Cards from an earlier visit go from the end. */
function bug() {
  if (advice.wrong?.length) return takeAway(advice.wrong);
  if (programs.canUndo) programs.undo();
  else programs = new History(withoutLast(programs.present, gap.row));
  changed(endOf(programs.present, gap.row));
}

const clear = () => edit(NO_CARDS, endOf(NO_CARDS, "main"));

/** The cards stay, to be improved, unless they would win again by themselves or are not the player's. */
function again() {
  if (switches.follow || programs.present.copied) clear();
  else restart(gap);
  find("play-title").focus({ preventScroll: true });
}

function hint() {
  halt();
  acting.run(async (signal) => {
    if (!advice.isHint) advise(await hintFor(programs.present, advice, puzzle, rules, signal));
    reveal();
  }, refuse);
}

function goOrStop() {
  const program = programs.present;
  if (running) return restart(gap);
  if (program.main) return go();
  const message = saying(program.function ? "page.play.no_main" : "page.play.no_cards");
  advise({ message, gap: endOf(program, "main"), nudge: true });
}

function flip(name) {
  store(name, (switches[name] = !switches[name]));
  if (name === "follow") restart(gap);
  else draw();
}

function drawPuzzle() {
  const { answer, grade, par, id, name } = puzzle;
  const program = programs.present;
  const { wrong = [], missing, ghost, win } = advice;
  runner.stage.draw();
  // With the frog, how par divides between the rows is half the puzzle, so the slots must not tell.
  const slots = usesFrog() ? FROG_SLOTS : par;
  const rows = usesFrog() ? ["main", "function"] : ["main"];
  showRows(find("play-rows"), { program, rows, slots, gap, wrong, missing, ghost, lay, remove, aim, hint });
  showHand(find("play-hand"), { letters: hand(), ghost, lay });
  find("play-hand").classList.toggle("nudged", Boolean(advice.nudge));
  find("play-title").textContent = name || (grade ? levelName("turtles", grade) : t("level.ungraded"));
  find("play-id").textContent = id;
  find("play-edit").href = addressOf("design", { board: puzzle.board, name, ...rules });
  find("play-count").textContent = cardCount(program);
  find("play-counted").textContent = t("page.play.count", { n: cardCount(program) });
  find("play-par").textContent = t(answer.lower_bound === par ? "page.play.par" : "page.play.best_known", { n: par });
  find("play-score").classList.toggle("over", cardCount(program) > par);
  find("play-go").classList.toggle("running", running);
  find("play-go").classList.toggle("hinted", Boolean(advice.ready));
  find("play-go-name").textContent = t(running ? "page.play.stop" : "page.play.go");
  find("play-bug").ariaDisabled = !programs.canUndo && !cardCount(program);
  find("play-bug").toggleAttribute("data-once", wrong.length > 0); // a second tap would put the card back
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

export function enter({ id, laser = BOOKLET_RULES.laser, bump = BOOKLET_RULES.bump, frog, name }) {
  const same =
    puzzle &&
    (!id || (id === puzzle.id && laser === rules.laser && bump === rules.bump && Boolean(frog) === frogAsked));
  if (!same) return id ? load({ board: id, laser }, { laser, bump, frog, name }) : load({ grade: 1 });
  loading.cancel();
  if (id) puzzle.name = name;
  keep();
  restart(gap);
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
  else if (letter === "ARROWDOWN" && usesFrog()) aim(endOf(programs.present, gap.row === "main" ? "function" : "main"));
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
  "play-clear": clear,
  "play-again": again,
  "play-next": () => load({ grade: puzzle.grade ?? 1 }),
  "play-answer": () => edit({ ...NO_CARDS, ...rowsOf(puzzle.answer), copied: true }),
  "play-follow": () => flip("follow"),
  "play-sound": () => flip("sound"),
};
for (const [id, action] of Object.entries(actions)) find(id).addEventListener("click", action);
