// Design: edit a board, and see what the solver makes of it.

import { addOwn } from "../pack/own.js";
import { addressOf, isRevisit } from "../shared/address.js";
import { Board, thumbnail } from "../shared/board.js";
import { EMPTY, MAX_SIDE, cellsOf, lineOf, pieceOf } from "../shared/cells.js";
import { button, el, find, icon, isTyping, range, redraw } from "../shared/dom.js";
import { notice, toast } from "../shared/notices.js";
import { askForPuzzle, chooseAmong } from "../shared/opener.js";
import { Latest, ask, pause } from "../shared/server.js";
import { explain, listed, t } from "../shared/words.js";
import { answersView, routesOf } from "./answers.js";
import { attachBrush } from "./brush.js";
import { jewelsOn, missingPiece, ownersOf, put, resized, withPlayers, withoutTiles } from "./draft.js";
import { Improver } from "./improver.js";
import { showPalette, tilesLeft } from "./palette.js";
import { rulesAmong, rulesComment, rulesIn } from "./rules.js";
import { share } from "./sharing.js";
import { mendOf, verdictOf } from "./verdict.js";
import { FIRST_BOARD, bringIn, drafts, hasWork, keepItsAddress, keepWork, relabel } from "./work.js";

const SETTLE_MILLISECONDS = 60; // a brush stroke asks once, not once a square

const board = new Board(find("design-board"), { editable: true });
const settings = find("design-settings").elements;
const studying = new Latest();
const opening = new Latest();
const improver = new Improver(find("design-improve"), board, {
  begin() {
    studying.cancel(); // the site has one worker, and the study may have long to go
    const { cells, rules } = drafts.present;
    return { board: lineOf(cells), laser: rules.laser, bump: rules.bump, frog: ["frog", "playable"].includes(shown) };
  },
  finish: (cells) => (cells ? change({ cells }) : refresh()),
});
let box = null;
let tool = "#";
let study = { stage: "checking" };
let stale = true; // the study on show is of the board before the last edit
let shown = null; // the answer whose route is drawn

const loadBox = async () => (box ??= await ask("turtles/box").catch(() => null));
const complain = (error) => toast(explain(error));

function change(fields, options) {
  drafts.change({ ...drafts.present, ...fields }, options);
  refresh();
}

function refresh() {
  const { cells, rules } = drafts.present;
  const missing = missingPiece(drafts.present);
  const learn = (news) => {
    [study, stale] = [news, false];
    drawStudy();
  };
  stale = true;
  improver.forget();
  keepWork();
  drawEditor();
  showFindings();
  studying.run(
    async (signal) => {
      await pause(SETTLE_MILLISECONDS, signal);
      keepItsAddress();
      if (missing) return learn({ missing });
      learn(await ask("turtles/solve", { board: lineOf(cells), ...rules }, { signal, onProgress: learn }));
    },
    (error) => learn({ error }),
  );
}

function drawEditor() {
  const { cells, name, players, numbered, rules } = drafts.present;
  const left = box && tilesLeft(cells, box);
  const missing = missingPiece(drafts.present);
  const over = Object.entries(left ?? {}).filter(([tile, n]) => n < 0 && tile in box.tiles);
  if (pieceOf(tool) && !ownersOf(drafts.present).includes(pieceOf(tool).owner)) tool = "#";
  board.show(cells);
  showPalette(find("design-tools"), { owners: ownersOf(drafts.present), tool, missing, left, choose });
  const lacking = over.map(([tile, n]) => t(`page.design.more.${tile}`, { n: -n }));
  find("design-box").textContent = over.length ? t("page.design.over_box", { tiles: listed(lacking) }) : "";
  find("design-undo").ariaDisabled = !drafts.canUndo;
  find("design-redo").ariaDisabled = !drafts.canRedo;
  drawButtons();
  find("design-play").hidden = players > 1;
  find("design-improve").hidden = numbered;
  settings.mode.closest("label").hidden = !numbered;
  [settings.rows.value, settings.columns.value, settings.players.value] = [cells.length, cells[0].length, players];
  for (const [rule, value] of Object.entries(rules)) settings[rule].value = value;
  if (settings.title.value !== name) settings.title.value = name;
}

function drawButtons() {
  const unfinished = Boolean(missingPiece(drafts.present));
  find("design-share").disabled = unfinished;
  find("design-play").disabled = find("design-keep").disabled = unfinished || study.check?.solvable === false;
  improver.allow(!find("design-play").disabled);
}

function choose(symbol) {
  tool = symbol;
  drawEditor();
}

/** What the solver found, on the board itself. Until it has seen the last edit, its findings cannot be pressed. */
function showFindings() {
  const found = stale ? {} : study;
  const impossible = found.check?.solvable === false ? found.check : {};
  board.mark("reachable", impossible.reachable ?? []);
  board.mark("culprit", mendOf(impossible) ? [mendOf(impossible).cell] : []);
  board.drawRoutes(drafts.present.isFolded ? [] : routesOf(found, shown));
  find("design-findings").ariaBusy = stale;
  for (const mend of find("design-verdict").querySelectorAll(".mend")) mend.disabled = stale;
}

function drawStudy() {
  const remove = (cell) => {
    change({ cells: put(drafts.present.cells, cell, EMPTY) });
    board.square(cell).focus();
  };
  const show = (key) => {
    shown = key;
    drawStudy();
  };
  notice(find("design-verdict"), verdictOf(study, remove));
  const unfold = () => {
    relabel({ isFolded: false });
    keepWork();
    drawStudy();
  };
  const folded = button({ "data-once": true, onclick: unfold }, icon("star"), t("page.play.answer"));
  redraw(find("design-answers"), drafts.present.isFolded ? folded : answersView(study, shown, show));
  drawButtons();
  showFindings();
}

const boardChoice = ({ board, name, id }) => [thumbnail(cellsOf(board)), el("span", {}, name ?? id)];

/** A board that comes with no rules gets those in use. A set-up card's ID opens with its answers folded away. */
function adopt({ board, name }, fields) {
  bringIn(cellsOf(board), { name, ...drafts.present.rules, ...fields });
  if (fields.id && drafts.present.players > 1) relabel({ isFolded: true });
  refresh();
}

async function open(source, signal) {
  const { boards, notes } = await ask("turtles/read", source, { signal });
  const question = t("page.design.which", { n: boards.length });
  const index = boards.length > 1 ? await chooseAmong(question, boards.map(boardChoice), signal) : 0;
  const saved = rulesIn(source.text);
  adopt(boards[index], saved.length === boards.length ? saved[index] : {});
  return { notes };
}

const firstBoard = async (text, signal) => (await ask("turtles/read", { text }, { signal })).boards[0];

/** Gives `use` the board's ID and text as the server writes them. */
function withRecord(use) {
  return () => {
    const { name, cells } = drafts.present;
    const text = `name: ${name.replace(/\s+/g, " ")}\n${lineOf(cells)}`;
    opening.run(async (signal) => use(await firstBoard(text, signal)), complain);
  };
}

function play({ id }) {
  const { name, rules } = drafts.present;
  const frog = !stale && study.turtles?.[0]?.frog?.function && "yes";
  location.hash = addressOf("play", { id, name, laser: rules.laser, bump: rules.bump, frog });
}

function step(direction) {
  drafts[direction]();
  refresh();
}

/** A board that is still one of the standard set-ups becomes the one for so many players. */
async function seat(players) {
  const setUps = [FIRST_BOARD, ...((await loadBox())?.layouts ?? [])];
  const { cells } = drafts.present;
  const standard = setUps.includes(lineOf(cells)) && setUps[players - 1];
  const table = { players, numbered: players > 1 };
  const seated = standard ? cellsOf(standard) : withPlayers(cells, players, cellsOf(box?.layout ?? EMPTY));
  shown = null;
  change({ ...table, invited: ownersOf(table), cells: seated });
}

/** An address that Back or Forward leads to holds the board as it once was, so the newer one stays. */
export async function enter(fields) {
  const text = isRevisit() && hasWork ? null : (fields.board ?? fields.id);
  const cells = text && cellsOf(text);
  if (cells) bringIn(cells, fields);
  else if (text) opening.run(async (signal) => adopt(await firstBoard(text, signal), fields), complain);
  else if (!isRevisit()) relabel({ rules: { ...drafts.present.rules, ...rulesAmong(fields) } });
  study = { stage: "checking" };
  refresh();
  drawStudy();
  keepItsAddress();
  await loadBox();
  drawEditor();
}

export function leave() {
  studying.cancel();
  opening.cancel();
  improver.forget();
  keepItsAddress();
}

export function draw() {
  drawEditor();
  drawStudy();
  improver.draw();
}

export function onKey(event) {
  const key = event.key?.toLowerCase();
  if (isTyping(event) || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
}

attachBrush(find("design-board"), board, {
  get cells() {
    return drafts.present.cells;
  },
  get tool() {
    return tool;
  },
  get owner() {
    return pieceOf(tool)?.owner ?? ownersOf(drafts.present)[0];
  },
  mayAddJewel() {
    const isFull = jewelsOn(drafts.present.cells).length >= box?.jewels;
    if (isFull) toast(t("page.design.most_jewels", { n: box.jewels }));
    return !isFull;
  },
  edit: (cells, options) => change({ cells }, options),
});

for (const side of [settings.rows, settings.columns])
  side.append(...range(MAX_SIDE, 1).map((n) => el("option", {}, n)));
find("design-settings").addEventListener("submit", (event) => event.preventDefault());
find("design").addEventListener("input", ({ target: { name, value } }) => {
  if (name === "title") {
    relabel({ name: value });
    keepWork();
    keepItsAddress();
  } else if (name === "players") seat(Number(value));
  else if (["rows", "columns"].includes(name)) {
    change(resized(drafts.present, Number(settings.rows.value), Number(settings.columns.value)));
  } else {
    relabel({ rules: { ...drafts.present.rules, [name]: value } });
    refresh();
  }
});

const actions = {
  "design-undo": () => step("undo"),
  "design-redo": () => step("redo"),
  "design-clear": () =>
    change({ cells: withoutTiles(drafts.present.cells), uncut: withoutTiles(drafts.present.uncut) }),
  "design-open": () => askForPuzzle("board", open),
  "design-share": withRecord((record) => share({ ...record, text: record.text + rulesComment(drafts.present) })),
  "design-keep": withRecord(addOwn),
  "design-play": withRecord(play),
};
for (const [id, action] of Object.entries(actions)) find(id).addEventListener("click", action);
