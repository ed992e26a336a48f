// The desk for writing a chain: tap tiles, then see the best chain and the map.

import { own } from "../journey/players.js";
import { finish } from "../journey/puzzle.js";
import { addOwn } from "../pack/own.js";
import { button, el, find, range, redraw } from "../shared/dom.js";
import { notice } from "../shared/notices.js";
import { Latest, ask } from "../shared/server.js";
import { draft, keepDraft } from "../shared/store.js";
import { explain, t } from "../shared/words.js";
import { adviceFrom, isBest, standing, tip } from "./coach.js";
import { cardName, printed, scoreText, targetView, twoDigits } from "./faces.js";
import { gridView } from "./grid.js";
import { mapView } from "./map.js";
import { sheetView } from "./sheet.js";

const BLANK = { lines: [], tile: null };

const writing = new Latest();
let puzzle = null;
let sheet = null; // the server's account of the chain so far
let guess = null; // the tile tried in the gap of a missing-tile puzzle
let sigma = false;
let copied = false; // the best chain has been looked at since the sheet was last blank
let lastTap = Promise.resolve();
let advice = {}; // a `message` to show instead of the standing, and perhaps a `hinted` line

const asWritten = ({ tile, move, sigma, card }) => ({ tile, move, sigma, card });

function advise(news) {
  advice = news;
  draw();
}

const refuse = (error) => advise({ message: () => ({ tone: "warning", text: explain(error) }) });

function withTile({ round, missing }, tile) {
  if (!tile) return round;
  const [name, row] = missing.slot;
  const column = [1, 2, 3, 4].map((at) => (at === Number(row) ? tile : (round.grid[name]?.[at - 1] ?? "_")));
  return { ...round, grid: { ...round.grid, [name]: column } };
}

const attempt = (puzzle, lines, tile) => ({ round: withTile(puzzle, tile), lines: lines.map(asWritten) });

/** The sheet is as it was left, or blank if the referee will not have that. */
export async function open(found, signal) {
  const resume = async (kept) => [await ask("babbage/chain", attempt(found, kept.lines, kept.tile), { signal }), kept];
  [sheet, { tile: guess, copied }] = await resume(draft(own(`chain.${found.id}`), BLANK)).catch(() => resume(BLANK));
  [puzzle, sigma, advice] = [found, false, {}];
  find("numbers-best").open = false;
  reward();
}

/** The best chain has been looked at on another screen. */
export function noteLook(id) {
  const name = own(`chain.${id}`);
  keepDraft(name, { ...draft(name, BLANK), copied: true });
}

export const halt = () => writing.cancel();

const keep = () => keepDraft(own(`chain.${puzzle.id}`), { lines: sheet.chain.map(asWritten), tile: guess, copied });

/** As many cards as the best chain has solve the puzzle, and a best chain of the player's own earns the star. */
function reward() {
  if (sheet.cards && sheet.cards === puzzle.best.cards) finish(puzzle, !copied && isBest(sheet, puzzle));
}

function rewrite(lines, tile = guess) {
  return writing.run(async (signal) => {
    sheet = await ask("babbage/chain", attempt(puzzle, lines, tile), { signal });
    [guess, sigma] = [tile, false];
    if (!lines.length) copied = find("numbers-best").open = false;
    keep();
    reward();
    advise({});
  }, refuse);
}

/** Each tap waits for the one before it, because what it means depends on the referee's answer to that. */
function inTurn(action) {
  return (...values) => (lastTap = lastTap.then(() => action(...values)).catch(reportError));
}

const linesFor = (slot, move) =>
  sheet.next.filter((line) => line.tile === slot && line.move === move && line.sigma === sigma);
const take = (line) => rewrite([...sheet.chain, line]);
const undo = inTurn(() => rewrite(sheet.chain.slice(0, -1)));

/** A line that could complete different cards leaves the choice to the player. */
const write = inTurn((slot, move) => {
  const label = ({ card }) => (card === null ? t("page.numbers.no_card") : cardName(sheet.targets[card]));
  const choices = linesFor(slot, move).filter(
    (line, index, all) => all.findIndex((other) => label(other) === label(line)) === index,
  );
  if (choices.length === 1) return take(choices[0]);
  if (!choices.length) {
    const why = sheet.lines === sheet.allowed_lines ? "page.numbers.full" : "page.numbers.not_allowed";
    return advise({ message: () => ({ tone: "warning", text: t(why, { n: twoDigits(puzzle.round.largest ?? 99) }) }) });
  }
  const [asked, { hinted }] = [sheet, advice];
  const choose = inTurn(async (line) => {
    if (sheet !== asked) return; // an earlier press has answered already
    await take(line);
    find("numbers-grid").querySelector(`[data-key="${slot} ${move}"]`)?.focus();
  });
  const isHinted = (line) => hinted?.tile === slot && hinted.move === move && label(hinted) === label(line);
  const option = (line) =>
    button({ class: isHinted(line) && "hinted", "data-once": true, onclick: () => choose(line) }, label(line));
  const options = () => el("p", { class: "buttons" }, choices.map(option));
  const title = () => t("page.numbers.which", { move: printed(move), result: twoDigits(choices[0].result) });
  advise({ message: () => ({ picture: "hat", title: title(), extra: options() }) });
  find("numbers-message").querySelector("button").focus();
});

/** Nothing waits for a hint: the next line written cancels it. */
function hint() {
  const { missing } = puzzle;
  if (isBest(sheet, puzzle)) return advise({});
  if (missing && guess !== missing.tile)
    return advise(tip("page.numbers.hint_tile", () => ({ tile: printed(missing.tile) })));
  writing.run(async (signal) => {
    const news = adviceFrom(await ask("babbage/hint", attempt(puzzle, sheet.chain, guess), { signal }));
    sigma = news.hinted?.sigma ?? false;
    advise(news);
  }, refuse);
}

function drawChoices() {
  const choice = (tile) => {
    const onclick = inTurn(() => rewrite([], tile === guess ? null : tile));
    const settings = { class: "candidate", "aria-pressed": tile === guess, "data-key": tile, "data-once": true };
    return button({ ...settings, onclick }, printed(tile));
  };
  find("numbers-choices").hidden = !puzzle.missing;
  if (puzzle.missing)
    redraw(find("numbers-choices"), el("span", {}, t("page.numbers.choose")), puzzle.missing.choices.map(choice));
}

export function draw() {
  const { round, best, missing } = puzzle;
  const state = standing(sheet, puzzle, copied);
  const { targets, chain, next, columns, distances } = sheet;
  const isDone = (index) => chain.some((line) => line.card === index);
  notice(find("numbers-message"), advice.message?.() ?? state);
  find("numbers-message").classList.toggle("news", Boolean(advice.message || state.finished));
  find("numbers-par").textContent = best.cards ? t("paper.numbers.par", { score: scoreText(best) }) : "";
  redraw(
    find("numbers-targets"),
    targets.map((card, index) => targetView(card, isDone(index))),
  );
  redraw(
    find("numbers-grid"),
    gridView(columns, { linesFor, hinted: advice.hinted, missingSlot: missing?.slot, write }),
  );
  drawChoices();
  redraw(find("numbers-sheet"), sheetView(round.start, chain, targets, sheet.allowed_lines));
  redraw(find("numbers-best-sheet"), sheetView(round.start, best.chain, targets));
  const end = twoDigits(chain.at(-1)?.result ?? round.start);
  find("numbers-now").textContent = end;
  find("numbers-left").ariaLabel = t("page.numbers.left", { n: sheet.allowed_lines - sheet.lines });
  redraw(
    find("numbers-left"),
    range(sheet.allowed_lines).map((line) => el("i", { class: line < sheet.lines && "used" })),
  );
  find("numbers-map-title").textContent = t("page.numbers.map_from", { number: end });
  redraw(
    find("numbers-map"),
    mapView(
      distances,
      targets.filter((_, index) => !isDone(index)).map(({ number }) => number),
    ),
  );
  Object.assign(find("numbers-sigma"), { hidden: !round.abilities?.includes("sigma"), ariaPressed: sigma });
  find("numbers-sigma").disabled = !next.some((line) => line.sigma);
  find("numbers-undo").ariaDisabled = find("numbers-clear").ariaDisabled = !chain.length;
  find("numbers-undo").classList.toggle("hinted", Boolean(advice.undo));
  find("numbers-next").hidden = !state.finished;
}

export function onKey(event) {
  if (event.key !== "Backspace" && !(event.key === "z" && (event.ctrlKey || event.metaKey))) return;
  event.preventDefault();
  undo();
}

export const actions = {
  "numbers-undo": undo,
  "numbers-clear": inTurn(() => rewrite([])),
  "numbers-hint": inTurn(hint),
  "numbers-sigma": inTurn(() => {
    sigma = !sigma;
    draw();
  }),
  "numbers-keep": () => addOwn({ id: puzzle.id, name: puzzle.name }),
};
find("numbers-best").addEventListener("toggle", ({ target }) => {
  if (!target.open || isBest(sheet, puzzle)) return;
  copied = true;
  keep();
});
