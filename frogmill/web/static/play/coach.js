// What to tell the player: how a run went, and which card to lay next.
//
// Advice has a `message`, which is a function so that it is worded again when the language changes. It may mark
// `wrong` cards, move the `gap`, say that a card is `missing` there, or offer a `ghost` card for it. It is `mild`
// unless the turtle has come to harm.

import { cardName } from "../shared/cards.js";
import { range } from "../shared/dom.js";
import { ask } from "../shared/server.js";
import { sentences, t } from "../shared/words.js";
import { endOf, placesOf, rowsOf } from "./program.js";
import { runner } from "./runner.js";

const ROWS = ["function", "main"]; // in the order that hints fill them

export const saying = (key) => () => ({ picture: "mascot", text: t(key) });
export const welcome = () => saying(runner.stage.hasSeveralJewels ? "page.play.welcome_all" : "page.play.welcome")();

const begins = (program, whole) => ROWS.every((row) => whole[row].startsWith(program[row]));
const unfinishedRow = (program, whole) => begins(program, whole) && ROWS.find((row) => program[row] !== whole[row]);
const placeOf = ({ row, index }) => ({ row, index });

const isAsHinted = (program) => program.function === program.hinted.function && begins(program, program.hinted);

/** Half a program is no mistake when it begins the answer, nor is a longer way round that the hints have followed. */
function isOnItsWay({ mistake: { kind } }, program, answer) {
  return kind === "out_of_cards" || begins(program, answer) || (kind === "wrong_card" && isAsHinted(program));
}

function victory({ cards }, { copied }, { par }) {
  const result = copied ? "copied" : cards > par ? "over_par" : cards < par ? "under_par" : "at_par";
  const text = () => t(`page.play.${result}`, { n: cards, par });
  const won = runner.stage.hasSeveralJewels ? "page.play.won_all" : "page.play.won";
  return {
    message: () => ({ tone: "good", picture: "jewel", title: t(won), text: text() }),
    win: { starred: !copied && cards <= par },
  };
}

/** What happened, then what to do about it. The card to change need not be the one that bumps. */
function verdict(kind, action, { row, index }, tone = "warning") {
  const slot = { code: `program.slot.${row}`, params: { card: index + 1 } };
  const text = () => sentences(t(`page.mistakes.${kind}`), t(`page.mend.${action}`, { slot }));
  return () => ({ tone, picture: "mascot", text: text() });
}

function layMore(kind, program, row) {
  const gap = endOf(program, row);
  return { message: verdict(kind, row, gap, "plain"), gap, mild: true };
}

export function outcome(trial, program, puzzle) {
  if (trial.won) return victory(trial, program, puzzle);
  const { mistake, steps } = trial;
  if (mistake.kind === "no_function") return layMore(mistake.kind, program, "function");
  if (isOnItsWay(trial, program, puzzle.answer))
    return layMore("out_of_cards", program, unfinishedRow(program, puzzle.answer) || "main");
  const step = steps[mistake.step];
  // What a hint has just given or mended is right, so the fault lies with the main card that comes to harm.
  const [fix, culprit] = isAsHinted(program) ? [null, { ...step, function: null }] : [trial.fix, mistake];
  const place = fix ? placeOf(fix) : placesOf(culprit).at(-1);
  const marks = fix?.action === "insert" ? { gap: place, missing: true } : { wrong: [place] };
  return {
    message: verdict(mistake.kind, fix?.action ?? "rethink", place),
    ...marks,
    fix,
    mild: mistake.kind === "wrong_card",
    blamed: mistake.kind !== "wrong_card" && step.target,
  };
}

/** Obeying a hint takes the `wrong` cards away, and lays any `ghost` in the gap. */
export function offer(key, ghost, gap, wrong = []) {
  const message = () => ({ picture: "bulb", text: t(key, { card: ghost && cardName(ghost), n: wrong.length }) });
  return { message, ghost, gap, wrong, isHint: true };
}

function offerFix(fix) {
  const place = placeOf(fix);
  if (fix.action === "insert") return offer("page.play.hint_insert", fix.card, place);
  return offer(fix.card ? "page.play.hint_take_back" : "page.play.hint_remove", fix.card, place, [place]);
}

/** A hint must not contradict the advice that Go has left. It gives its fix, or else goes on from before its mark. */
export async function hintFor(program, advice, { id, answer }, rules, signal) {
  if (advice.fix) return offerFix(advice.fix);
  const row = unfinishedRow(program, answer);
  if (row) return offer(`page.play.hint_${row}`, answer[row][program[row].length], endOf(program, row));
  const askFor = (route, rows) => ask(route, { board: id, ...rowsOf(program), ...rows, ...rules }, { signal });
  const main = program.main.slice(0, advice.wrong?.find((place) => place.row === "main")?.index);
  const { status, card, take_back, fix } = await askFor("turtles/hint", { main });
  if (fix) return offerFix(fix);
  const ready = !card && status === "optimal";
  const trial = !ready && (await askFor("turtles/run"));
  if (trial.fix && !isOnItsWay(trial, program, answer)) return offerFix(trial.fix);
  const text = () => t(ready ? "page.play.hint_go" : "page.play.no_hint");
  if (!card) return { message: () => ({ picture: "bulb", text: text() }), ready };
  const kept = main.length - take_back;
  const wrong = range(program.main.length - kept, kept).map((index) => ({ row: "main", index }));
  const key = wrong.length ? "page.play.hint_take_back" : "page.play.hint_main";
  return offer(key, card, { row: "main", index: kept }, wrong);
}
