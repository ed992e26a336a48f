// Design: edit a board, and see what the solver makes of it.

import { addOwn } from "../pack/own.js";
import { addressOf, keepAddress, lastAddress, readAddress } from "../shared/address.js";
import { Board } from "../shared/board.js";
import { EMPTY, MAX_SIDE, cellsOf, lineOf, pieceOf } from "../shared/cells.js";
import { el, find, isTyping, range, redraw } from "../shared/dom.js";
import { History } from "../shared/history.js";
import { notice, toast } from "../shared/notices.js";
import { askForPuzzle } from "../shared/opener.js";
import { Latest, ask, pause } from "../shared/server.js";
import { explain, listed, t } from "../shared/words.js";
import { answersView, routesOf } from "./answers.js";
import { attachBrush } from "./brush.js";
import { isNumbered, missingPiece, playersOf, put, resized, withPlayers, withoutTiles } from "./draft.js";
import { showPalette, tilesLeft } from "./palette.js";
import { share } from "./sharing.js";
import { mendOf, verdictOf } from "./verdict.js";

const FIRST_BOARD = "......../......../......../....*.../......../......../......../>.......";
const SETTLE_MILLISECONDS = 60; // a brush stroke asks once, not once a square

const board = new Board(find("design-board"), { editable: true });
const settings = find("design-settings").elements;
// It starts as it was left, so that undo brings that board back even after a link has replaced it.
const lastTime = readAddress(lastAddress("design")).fields;
const drafts = new History(draftOf(cellsOf(lastTime.board ?? "") ?? cellsOf(FIRST_BOARD), lastTime.name));
const studying = new Latest();
let box = null;
let tool = "#";
let study = { stage: "checking" };
let shown = "plain"; // the answer whose route is drawn

function draftOf(cells, name = "") {
  return { cells, name, players: playersOf(cells), numbered: isNumbered(cells), invited: [] };
}

const owners = ({ numbered, players }) => (numbered ? range(players, 1).map(String) : [""]);
const rules = () => ({ laser: settings.laser.value, bump: settings.bump.value });

function boardText() {
  const { name, cells } = drafts.present;
  return `${name.trim() && `name: ${name}\n`}${lineOf(cells)}`;
}

function change(fields, options) {
  drafts.change({ ...drafts.present, ...fields }, options);
  refresh();
}

function keep() {
  const { cells, name } = drafts.present;
  const unusual = (field) => field.selectedIndex > 0 && field.value;
  const [laser, bump, mode] = [settings.laser, settings.bump, settings.mode].map(unusual);
  keepAddress("design", { board: lineOf(cells), name, laser, bump, mode });
}

function refresh() {
  const { cells } = drafts.present;
  drawEditor();
  showFindings({});
  const missing = missingPiece(drafts.present);
  const learn = (news) => {
    study = news;
    drawStudy();
  };
  studying.run(
    async (signal) => {
      find("design-findings").ariaBusy = true;
      await pause(SETTLE_MILLISECONDS, signal);
      keep();
      if (missing) return learn({ missing });
      const question = { board: lineOf(cells), mode: settings.mode.value, ...rules() };
      learn(await ask("turtles/solve", question, { signal, onProgress: learn }));
    },
    (error) => learn({ error }),
  );
}

function drawEditor() {
  const { cells, name, players, numbered } = drafts.present;
  const left = box && tilesLeft(cells, box.tiles);
  const missing = missingPiece(drafts.present);
  const over = Object.entries(left ?? {}).filter(([, n]) => n < 0);
  if (pieceOf(tool) && !owners(drafts.present).includes(pieceOf(tool).owner)) tool = "#";
  board.show(cells);
  showPalette(find("design-tools"), { owners: owners(drafts.present), tool, missing, left, choose });
  const lacking = over.map(([tile, n]) => t(`page.design.more.${tile}`, { n: -n }));
  find("design-box").textContent = over.length ? t("page.design.over_box", { tiles: listed(lacking) }) : "";
  find("design-undo").ariaDisabled = !drafts.canUndo;
  find("design-redo").ariaDisabled = !drafts.canRedo;
  drawButtons();
  find("design-play").hidden = players > 1;
  settings.mode.closest("label").hidden = !numbered;
  [settings.rows.value, settings.columns.value, settings.players.value] = [cells.length, cells[0].length, players];
  if (settings.title.value !== name) settings.title.value = name;
}

function drawButtons() {
  const unfinished = Boolean(missingPiece(drafts.present));
  find("design-share").disabled = unfinished;
  find("design-play").disabled = find("design-keep").disabled = unfinished || study.check?.solvable === false;
}

function choose(symbol) {
  tool = symbol;
  drawEditor();
}

/** What the solver found, on the board itself. */
function showFindings(found) {
  const impossible = found.check?.solvable === false ? found.check : {};
  board.mark("reachable", impossible.reachable ?? []);
  board.mark("culprit", mendOf(impossible) ? [mendOf(impossible).cell] : []);
  board.drawRoutes(routesOf(found, shown));
}

function drawStudy() {
  const { cells } = drafts.present;
  const remove = (cell) => {
    change({ cells: put(drafts.present.cells, cell, EMPTY) });
    board.square(cell).focus();
  };
  const show = (key) => {
    shown = key === shown ? "" : key;
    drawStudy();
  };
  notice(find("design-verdict"), verdictOf(study, cells, remove));
  redraw(find("design-answers"), answersView(study, shown, show));
  find("design-findings").ariaBusy = false;
  drawButtons();
  showFindings(study);
}

async function open(source, signal) {
  const { boards } = await ask("turtles/read", source, { signal });
  if (boards.length > 1) toast(t("page.design.first_of", { n: boards.length }));
  change(draftOf(cellsOf(boards[0].board), boards[0].name ?? ""));
}

/** Gives `use` the board's ID and text as the server writes them. */
function withRecord(use) {
  const read = async (signal) => use((await ask("turtles/read", { text: boardText() }, { signal })).boards[0]);
  return () => new Latest().run(read, (error) => toast(explain(error)));
}

function play({ id }) {
  const frog = study.turtles?.[0]?.frog?.function && "yes";
  location.hash = addressOf("play", { id, ...rules(), frog });
}

function step(direction) {
  drafts[direction]();
  refresh();
}

export async function enter(fields) {
  for (const name of ["laser", "bump", "mode"]) {
    const known = [...settings[name].options].some((option) => option.value === fields[name]);
    if (known || fields.board) settings[name].value = known ? fields[name] : settings[name].options[0].value;
  }
  const text = fields.board ?? fields.id;
  const cells = text && cellsOf(text);
  if (cells && (text !== lineOf(drafts.present.cells) || (fields.name ?? "") !== drafts.present.name)) {
    drafts.change(draftOf(cells, fields.name));
  }
  refresh();
  notice(find("design-verdict"), verdictOf({}));
  if (text && !cells)
    new Latest().run(
      (signal) => open({ text }, signal),
      (error) => toast(explain(error)),
    );
  box ??= await ask("turtles/box").catch(() => null);
  drawEditor();
}

export function leave() {
  studying.cancel();
  keep();
}

export function draw() {
  drawEditor();
  drawStudy();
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
    return pieceOf(tool)?.owner ?? owners(drafts.present)[0];
  },
  edit: (cells, options) => change({ cells }, options),
});

for (const side of [settings.rows, settings.columns])
  side.append(...range(MAX_SIDE, 1).map((n) => el("option", {}, n)));
find("design-settings").addEventListener("submit", (event) => event.preventDefault());
find("design").addEventListener("input", ({ target }) => {
  const { cells } = drafts.present;
  if (target.name === "title") {
    drafts.change({ ...drafts.present, name: target.value }, { merge: true });
    keep();
  } else if (target.name === "players") {
    const players = Number(target.value);
    const table = { players, numbered: players > 1 };
    shown = "plain";
    change({ ...table, invited: owners(table), cells: withPlayers(cells, players, cellsOf(box?.layout ?? EMPTY)) });
  } else if (["rows", "columns"].includes(target.name)) {
    change({ cells: resized(cells, Number(settings.rows.value), Number(settings.columns.value)) });
  } else refresh();
});

const actions = {
  "design-undo": () => step("undo"),
  "design-redo": () => step("redo"),
  "design-clear": () => change({ cells: withoutTiles(drafts.present.cells) }),
  "design-open": () => askForPuzzle("board", open),
  "design-share": withRecord(share),
  "design-keep": withRecord(addOwn),
  "design-play": withRecord(play),
};
for (const [id, action] of Object.entries(actions)) find(id).addEventListener("click", action);
