// Numbers: build a chain by tapping tiles, then see the best one and the map.

import { addOwn } from "../pack/own.js";
import { keepAddress, restoreAddress } from "../shared/address.js";
import { button, el, find, isTyping, range, redraw } from "../shared/dom.js";
import { notice } from "../shared/notices.js";
import { askForPuzzle } from "../shared/opener.js";
import { addIdField, leadTo, levelName, showLevels } from "../shared/picker.js";
import { Latest, ask } from "../shared/server.js";
import { explain, t } from "../shared/words.js";
import { hintFor, standing } from "./coach.js";
import { editRound } from "./editor.js";
import { cardName, printed, scoreText, targetView, twoDigits } from "./faces.js";
import { gridView } from "./grid.js";
import { mapView } from "./map.js";
import { sheetView } from "./sheet.js";

const loading = new Latest();
const writing = new Latest();
let puzzle = null;
let sheet = null; // the server's account of the chain so far
let guess = null; // the tile tried in the gap of a missing-tile puzzle
let sigma = false;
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

async function open(choice, signal) {
  const found = await ask("babbage/puzzle", choice, { signal });
  const blank = await ask("babbage/chain", { round: found.round }, { signal });
  writing.cancel();
  [puzzle, sheet, guess, sigma] = [found, blank, null, false];
  find("numbers-best").open = false;
  keepAddress("numbers", { id: puzzle.id });
  advise({});
}

function load(choice) {
  const arrive = leadTo(find("numbers-title"));
  advise({ message: () => ({ tone: "busy", title: t("page.loading") }), loading: true });
  loading.run((signal) => open(choice, signal).then(arrive), restoreAddress("numbers", refuse));
}

function rewrite(lines, tile = guess) {
  return writing.run(async (signal) => {
    sheet = await ask("babbage/chain", { round: withTile(puzzle, tile), lines: lines.map(asWritten) }, { signal });
    [guess, sigma] = [tile, false];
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
  const choose = inTurn(async (line) => {
    await take(line);
    find("numbers-grid").querySelector(`[data-key="${slot} ${move}"]`)?.focus();
  });
  const options = () =>
    el(
      "p",
      { class: "buttons" },
      choices.map((line) => button({ onclick: () => choose(line) }, label(line))),
    );
  const title = () => t("page.numbers.which", { move: printed(move), result: twoDigits(choices[0].result) });
  advise({ message: () => ({ picture: "hat", title: title(), extra: options() }) });
  find("numbers-message").querySelector("button").focus();
});

function hint() {
  const { missing } = puzzle;
  const tip = (key, values) => ({ message: () => ({ picture: "bulb", text: t(key, values?.()) }) });
  if (missing?.tile && guess !== missing.tile)
    return advise(tip("page.numbers.hint_tile", () => ({ tile: printed(missing.tile) })));
  const { line, takeBack } = hintFor(sheet, puzzle);
  if (!line) return advise({});
  if (takeBack) return advise({ ...tip("page.numbers.hint_take_back", () => ({ n: takeBack })), undo: true });
  sigma = line.sigma;
  advise({
    ...tip(sigma ? "page.numbers.hint_sigma" : "page.numbers.hint", () => ({
      tile: line.tile,
      move: printed(line.move),
    })),
    hinted: line,
  });
}

function drawChoices() {
  const choice = (tile) => {
    const onclick = inTurn(() => rewrite([], tile === guess ? null : tile));
    return button({ class: "choice", "aria-pressed": tile === guess, "data-key": tile, onclick }, printed(tile));
  };
  find("numbers-choices").hidden = !puzzle.missing;
  if (puzzle.missing)
    redraw(find("numbers-choices"), el("span", {}, t("page.numbers.choose")), puzzle.missing.choices.map(choice));
}

function drawPuzzle() {
  const { round, best, grade, id, missing } = puzzle;
  const { targets, chain, next, columns, distances } = sheet;
  const isDone = (index) => chain.some((line) => line.card === index);
  find("numbers-title").textContent = round.name ?? (grade ? levelName("babbage", grade) : t("level.ungraded"));
  find("numbers-id").textContent = id;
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
  find("numbers-next").hidden = !standing(sheet, puzzle).finished;
}

export function draw() {
  showLevels(find("numbers-levels"), "babbage", puzzle?.grade, (grade) => load({ grade }));
  notice(find("numbers-message"), advice.message?.() ?? standing(sheet, puzzle));
  find("numbers-message").classList.toggle("news", Boolean(advice.message || standing(sheet, puzzle).finished));
  find("numbers").classList.toggle("empty", !puzzle);
  find("numbers-table").inert = Boolean(advice.loading);
  if (puzzle) drawPuzzle();
}

export function enter({ id }) {
  if (!puzzle || (id && id !== puzzle.id)) return load(id ? { round: id } : { grade: 1 });
  loading.cancel();
  keepAddress("numbers", { id: puzzle.id });
  advise({});
}

export const leave = () => loading.cancel();

export function onKey(event) {
  if (!puzzle || isTyping(event)) return;
  if (event.key !== "Backspace" && !(event.key === "z" && (event.ctrlKey || event.metaKey))) return;
  event.preventDefault();
  undo();
}

function openOwn(round, signal) {
  loading.cancel();
  return open({ round }, signal);
}

addIdField(find("numbers-open"));
const actions = {
  "numbers-undo": undo,
  "numbers-clear": inTurn(() => rewrite([])),
  "numbers-hint": inTurn(hint),
  "numbers-next": () => load({ grade: puzzle.grade ?? 1 }),
  "numbers-sigma": inTurn(() => {
    sigma = !sigma;
    draw();
  }),
  "numbers-edit": () => editRound(puzzle?.round ?? {}, openOwn),
  "numbers-file": () => askForPuzzle("round", ({ text }, signal) => openOwn(text, signal)),
  "numbers-keep": () => addOwn({ id: puzzle.id, name: puzzle.round.name }),
};
for (const [id, action] of Object.entries(actions)) find(id).addEventListener("click", action);
