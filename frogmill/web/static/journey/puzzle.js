// What Play and Numbers share: opening the puzzle that the address names, its place on a path, and its star.
//
// The puzzle is worked at a *desk*, and a screen has one for each task. A desk has
//
//   open(puzzle, signal)   takes the server's record, with the address's `name` and `settings`
//   draw()                 draws it, and its message
//   actions                what a click does, by the element's ID, since desks share their buttons
//   halt()                 stops what it is waiting for
//   onKey(event)           takes a key that is not being typed into a field
//
// and calls `finish` when the puzzle is solved. The screen's section has the task as `data-task`.

import { addressOf, goTo, keepAddress, readAddress, restoreAddress } from "../shared/address.js";
import { button, el, find, icon, isTyping, range, redraw } from "../shared/dom.js";
import { compiling, notice } from "../shared/notices.js";
import { Latest, Refusal, ask } from "../shared/server.js";
import { explain, t } from "../shared/words.js";
import { addIdField, addressFor, isClear } from "./links.js";
import { GAMES, idsOf, levelName, nextStop, pathAddress, pathName, pathOf } from "./paths.js";
import { SOLVED, STAR, award, marks, player } from "./players.js";
import { showPlayers } from "./roster.js";
import { playerView, stone, visit } from "./stones.js";

const NEARBY = 5; // stones
const SPARKS = 18;
let handed = null;
let drawTrail = () => {};

export const idOf = (puzzle) => puzzle.question_id ?? puzzle.id;

/** Opens a puzzle whose record is here already. */
export function openFound(screen, found, name) {
  handed = found;
  goTo(addressOf(screen, { id: idOf(found), name }));
}

export function finish(puzzle, isStarred) {
  const spark = (index) => el("i", { "--turn": index / SPARKS, "--far": 0.6 + (index % 3) * 0.2 }, icon("star"));
  if (award(idOf(puzzle), isStarred ? STAR : SOLVED) && isStarred) redraw(find("burst"), range(SPARKS).map(spark));
  drawTrail();
}

function trailView(path, id, onPlayers) {
  const [won, here] = [marks(), idsOf(path).indexOf(id)];
  const first = Math.max(0, Math.min(here - Math.floor(NEARBY / 2), path.stops.length - NEARBY));
  const stones = path.stops.map((stop, index) => stone(stop, index, won[stop.id], index === here));
  const toMap = { "aria-label": t("page.journey.map"), title: t("page.journey.map"), "data-once": true };
  return [
    button({ class: "to-map", ...toMap, onclick: () => goTo(pathAddress(path)) }, icon("map")),
    el("span", { class: "stones" }, here >= 0 && stones.slice(first, first + NEARBY)),
    button({ class: "player quiet", "data-once": true, onclick: onPlayers }, playerView(player())),
  ];
}

/**
 * `settingsOf(fields)` picks what else the address may hold, and `request(id, settings)` asks for the puzzle.
 * `onDraw()` draws what the screen's desks share, and `onOpen(puzzle)` follows a puzzle's first drawing.
 */
export function puzzleScreen(screen, { desks, request, settingsOf = () => ({}), onDraw, onOpen }) {
  const part = (name) => find(`${screen}-${name}`);
  const loading = new Latest();
  let puzzle = null;
  let desk = null;
  let last = {}; // a look at another screen must not cost a second search
  let waiting = null; // the message while there is no puzzle to work at

  const path = () => pathOf(screen, puzzle && idOf(puzzle), puzzle?.grade);
  const fields = () => ({ id: idOf(puzzle), name: puzzle.name, ...puzzle.settings });
  const trail = () => redraw(part("trail"), trailView(path(), puzzle && idOf(puzzle), onPlayers));

  /** A run that ended while the player was being changed would give its star to the wrong one. */
  function onPlayers() {
    desk?.halt();
    showPlayers((hasSwitched) => (hasSwitched && puzzle ? enter(fields()) : draw()));
  }

  function title() {
    if (!path().grade) return puzzle.name || pathName(path());
    return puzzle.name || (puzzle.grade ? levelName(GAMES[screen], puzzle.grade) : t("level.ungraded"));
  }

  function draw() {
    (drawTrail = trail)();
    find(screen).classList.toggle("empty", !puzzle);
    for (const area of find(screen).querySelectorAll("[data-desk]")) area.inert = Boolean(waiting);
    if (puzzle) [part("title").textContent, part("id").textContent] = [title(), idOf(puzzle)];
    part("task").textContent = puzzle?.question_id ? t(`page.tasks.${puzzle.task}`) : "";
    onDraw?.();
    if (waiting) notice(part("message"), waiting());
    else desk?.draw();
  }

  function wait(message) {
    waiting = message;
    draw();
  }

  function refuse(error) {
    const message = () => ({ tone: "warning", text: explain(error) });
    wait(puzzle ? null : message);
    notice(part("message"), message());
  }

  /** An ID of the other game's opens on its own screen. */
  async function fetchPuzzle(id, settings, signal) {
    const onProgress = ({ stage }) => stage === "compiling" && wait(compiling);
    const [route, body] = [`${GAMES[screen]}/puzzle`, request(id, settings)];
    const asked = JSON.stringify(body);
    try {
      if (last.asked !== asked) last = { asked, found: await ask(route, body, { signal, onProgress }) };
      return last.found;
    } catch (error) {
      const address = await addressFor(id, signal).catch(() => null);
      if (!address && error instanceof Refusal && !isClear(error)) throw new Refusal({ code: "page.journey.bad_link" });
      if (!address || readAddress(address).screen === screen) throw error;
      location.replace(address);
    }
  }

  function enter({ id, name, ...rest }) {
    const [settings, ready] = [settingsOf(rest), handed && idOf(handed) === id && handed];
    handed = null;
    desk?.halt();
    redraw(find("burst"));
    wait(() => ({ tone: "busy", title: t("page.loading") }));
    const open = async (signal) => {
      const found = ready || (await fetchPuzzle(id, settings, signal));
      if (!found) return;
      const [opened, task] = [{ ...found, name, settings }, found.task ?? "write"];
      await desks[task].open(opened, signal);
      [puzzle, desk, find(screen).dataset.task] = [opened, desks[task], task];
      keepAddress(screen, fields());
      wait(null);
      if (!isTyping({ target: document.activeElement })) part("title").focus({ preventScroll: true });
      scrollTo(0, 0);
      onOpen?.(puzzle);
    };
    loading.run(open, restoreAddress(screen, refuse));
  }

  function leave() {
    loading.cancel();
    desk?.halt();
    puzzle = desk = null;
  }

  /** On to the next stone that is not solved, or else to the map. */
  function onwards() {
    const next = nextStop(path(), idOf(puzzle));
    if (next) visit(next);
    else goTo(pathAddress(path()));
  }

  addIdField(part("open"));
  for (const next of find(screen).querySelectorAll(".onwards")) next.addEventListener("click", onwards);
  for (const id of new Set(Object.values(desks).flatMap(({ actions }) => Object.keys(actions))))
    find(id).addEventListener("click", (event) => desk?.actions[id]?.(event));
  return { enter, leave, draw, onKey: (event) => waiting || isTyping(event) || desk?.onKey(event) };
}
