// The desk for writing or shortening a program: lay cards, and watch the turtle obey them.

import { finish, idOf } from "../journey/puzzle.js";
import { addressOf } from "../shared/address.js";
import { CARDS, FROG } from "../shared/cards.js";
import { cellsOf } from "../shared/cells.js";
import { find } from "../shared/dom.js";
import { History } from "../shared/history.js";
import { notice } from "../shared/notices.js";
import { Latest } from "../shared/server.js";
import { explain, t } from "../shared/words.js";
import * as writing from "./coach.js";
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
import { BOOKLET_RULES, runner } from "./runner.js";
import * as shortening from "./shortening.js";
import { givenRows } from "./shown.js";
import { switches } from "./switches.js";

const ARROW_CARDS = { ArrowUp: "F", ArrowLeft: "L", ArrowRight: "R" };
const FROG_SLOTS = 6;
const COACHES = { write: writing, shorten: shortening }; // by task
const { saying } = writing;

const acting = new Latest();
let puzzle = null;
let coach = writing;
let rules = BOOKLET_RULES;
let frogAsked = false; // by the address, or by the cards from an earlier visit
let programs = new History(NO_CARDS);
let gap = null; // where the next card goes
let advice = { message: coach.welcome }; // see coach.js
let running = false;

const usesFrog = () => frogAsked || puzzle.grade >= 5 || hasFrog(puzzle.answer);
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

export function open(found) {
  const { frog, ...unusual } = found.settings;
  [puzzle, rules] = [{ ...found, cells: cellsOf(found.board) }, { ...BOOKLET_RULES, ...unusual }];
  coach = COACHES[puzzle.task ?? "write"];
  programs = new History(keptProgram(idOf(puzzle)));
  frogAsked = Boolean(frog) || hasFrog(programs.present);
  runner.begin(puzzle, rules);
  restart(endOf(programs.present, "main"));
}

export function halt() {
  acting.cancel();
  if (running) advice = { message: coach.welcome };
  running = false;
}

const onStep = (step) => light(find("play-rows"), placesOf(step));

function go({ onwards = false } = {}) {
  acting.run(async (signal) => {
    running = !onwards;
    if (running) {
      advise({ message: saying("page.play.running") });
      find("play-board").scrollIntoView({ block: "nearest" }); // a narrow window may have scrolled down to the cards
    }
    const trial = await runner.run(rowsOf(programs.present), { onwards, onStep, signal });
    const news = await coach.outcome(trial, programs.present, puzzle, signal);
    running = false;
    // While the turtle moves with each card, half a program or a longer way round goes unremarked.
    if (onwards && news.mild) return advise({ message: coach.welcome });
    advise(news);
    runner.stage.blame(news.blamed);
    find("play-message").scrollIntoView({ block: "nearest" });
    if (news.win) {
      finish(puzzle, news.win.starred);
      find("play-next").focus({ preventScroll: true });
    }
    reveal();
  }, refuse);
}

function restart(nextGap) {
  halt();
  advise({ message: coach.welcome, gap: nextGap });
  if (switches.follow) go({ onwards: true });
  else runner.rewind();
}

function changed(nextGap) {
  keepProgram(idOf(puzzle), programs.present);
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
  advise({ ...(advice.isHint || advice.missing ? { message: coach.welcome } : advice), gap: place });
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
    if (!advice.isHint) advise(await coach.hintFor(programs.present, advice, puzzle, rules, signal));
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

export function draw() {
  const { answer, par, name } = puzzle;
  const program = programs.present;
  const { wrong = [], missing, ghost, win } = advice;
  notice(find("play-message"), advice.message());
  runner.stage.draw();
  // With the frog, how par divides between the rows is half the puzzle, so the slots must not tell.
  const slots = usesFrog() ? FROG_SLOTS : par;
  const rows = usesFrog() ? ["main", "function"] : ["main"];
  const given = puzzle.program && givenRows(puzzle.program);
  showRows(find("play-rows"), { given, program, rows, slots, gap, wrong, missing, ghost, lay, remove, aim, hint });
  showHand(find("play-hand"), { letters: hand(), ghost, lay });
  find("play-hand").classList.toggle("nudged", Boolean(advice.nudge));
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
}

export function onKey(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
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

const isOpen = () => find("play").dataset.task in COACHES; // other desks share the hand
attachDragging(find("play-desk"), drop, isOpen);
export const actions = {
  "play-go": goOrStop,
  "play-bug": bug,
  "play-hint": hint,
  "play-clear": clear,
  "play-again": again,
  "play-answer": () => edit({ ...NO_CARDS, ...rowsOf(puzzle.answer), copied: true }),
  "play-follow": () => restart(gap),
};
