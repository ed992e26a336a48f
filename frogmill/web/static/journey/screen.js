// The map of a path, which is where Play and Numbers begin. It chooses the level, the player and the puzzle.

import { addressOf, goTo, keepAddress } from "../shared/address.js";
import { art, button, el, find, icon, range, redraw } from "../shared/dom.js";
import { compiling, notice } from "../shared/notices.js";
import { Latest } from "../shared/server.js";
import { draft, keepDraft } from "../shared/store.js";
import { explain, t } from "../shared/words.js";
import { addIdField, askForLink } from "./links.js";
import { levelPicture, mapView } from "./map.js";
import * as paths from "./paths.js";
import { marks, own, player, starCount } from "./players.js";
import { openFound } from "./puzzle.js";
import { showPlayers } from "./roster.js";
import { playerView, starsView } from "./stones.js";

const WIDTHS = [matchMedia("(width >= 36rem)"), matchMedia("(width >= 56rem)")];
const COLUMNS = [4, 6, 7];
// A child who cannot read yet chooses a path by its sign: an icon, a picture or a character.
const SIGNS = {
  boards: () => icon("pencil"),
  jewels: () => art("jewel"),
  predict: () => icon("feet"),
  choose: () => icon("tick"),
  fill: () => el("b", {}, "?"),
  debug: () => icon("bug"),
  shorten: () => art("frog"),
  rounds: () => icon("pencil"),
  missing: () => el("b", {}, "±"),
  small: () => el("b", {}, "20"),
  back: () => icon("undo"),
};

const working = new Latest();
let tab; // play or numbers
let path = null;
let message = null;

const busy = () => ({ tone: "busy", title: t("page.loading") });

function tell(news) {
  message = news;
  draw();
}

const warn = (text) => tell(() => ({ tone: "warning", text: text() }));

function more() {
  const asking = (signal) => ({ signal, onProgress: ({ stage }) => stage === "compiling" && tell(compiling) });
  tell(busy);
  working.run(
    async (signal) => openFound(tab, await paths.extend(path, asking(signal))),
    (error) => warn(() => explain(error)),
  );
}

function choice(other, kind, label, ...children) {
  const address = paths.pathAddress(other);
  const isShown = kind === "level" ? other.grade === path?.grade : address === (path && paths.pathAddress(path));
  const settings = { "aria-label": label, title: label, "aria-pressed": isShown, "data-key": other.grade && address };
  return button({ class: kind, ...settings, onclick: () => goTo(address) }, children);
}

function levelChoice(grade) {
  const ofLevel = paths.levelPaths(tab).filter((other) => other.grade === grade);
  const stars = starCount(marks(), ofLevel.flatMap(paths.idsOf));
  const bars = range(6).map((bar) => el("span", { class: bar < grade && "on", "--bar": bar }));
  const other = paths.levelPath(tab, { level: grade, variety: path?.variety });
  const picture = tab === "play" ? levelPicture(grade) : el("i", {}, bars);
  return choice(other, "level", paths.pathName(other), picture, el("b", {}, grade), stars > 0 && starsView(stars));
}

function drawChoices() {
  const varieties = paths.levelPaths(tab).filter(({ grade }) => grade === path?.grade);
  const variety = (other) => {
    const name = t(`page.${other.options.task ? "tasks" : "journey.varieties"}.${other.variety}`);
    return choice(other, "variety", name, SIGNS[other.variety](), name);
  };
  const set = (other) => choice(other, "set", null, icon("flag"), el("span", { class: "name" }, paths.pathName(other)));
  redraw(find("journey-levels"), range(6, 1).map(levelChoice));
  redraw(find("journey-others"), varieties.length > 1 && varieties.map(variety), paths.keptSets().map(set));
  redraw(find("journey-player"), playerView(player()));
}

export function draw() {
  drawChoices();
  find("journey-message").hidden = !message;
  if (message) notice(find("journey-message"), message());
  find("journey-round").hidden = find("journey-file").hidden = tab !== "numbers";
  find("journey-forget").hidden = !path || Boolean(path.grade);
  find("journey-path").hidden = !path;
  find("journey-project").hidden = !path || tab !== "numbers";
  if (!path) return;
  const rounds = path.stops.filter(({ screen }) => screen === "numbers").map(({ id }) => id);
  const level = { level: path.grade, variety: path.variety === "small" && path.variety };
  find("journey-project").href = addressOf("projector", path.grade ? level : { set: rounds.join(","), name: path.name });
  find("journey-path").dataset.land = path.grade ?? "set";
  find("journey-title").textContent = paths.pathName(path);
  redraw(find("journey-stars"), starsView(starCount(marks(), paths.idsOf(path))), ` / ${path.stops.length}`);
  redraw(find("journey-map"), mapView(path, COLUMNS[WIDTHS.filter(({ matches }) => matches).length], more));
}

function show(found) {
  path = found;
  paths.follow(path);
  keepAddress(tab, paths.fieldsOf(path));
  if (path.grade) keepDraft(own(`level.${tab}`), { level: path.grade, variety: path.variety });
  tell(null);
  find("journey-map").querySelector(".walker").parentNode.scrollIntoView({ block: "nearest" });
}

export function enter({ set, id, name = "", ...fields }) {
  tab = document.body.dataset.screen;
  working.cancel();
  if (!(set ?? id)) return show(paths.levelPath(tab, fields.level ? fields : draft(own(`level.${tab}`), {})));
  path = null;
  tell(busy);
  working.run(
    async (signal) => show(await paths.openSet(tab, set ?? id, name, signal)),
    (error) => warn(() => (/^page\./.test(error.reason.code) ? explain(error) : t("page.journey.bad_link"))),
  );
}

export const leave = () => working.cancel();

/** A set stays on show for whoever plays next. Otherwise each player comes back to their own level. */
function onPlayers(hasSwitched) {
  if (hasSwitched && path?.grade) goTo(`#${tab}`);
  else draw();
}

addIdField(find("journey-open"));
for (const width of WIDTHS) width.addEventListener("change", () => find("journey").hidden || draw());
find("journey-player").addEventListener("click", () => showPlayers(onPlayers));
find("journey-link").addEventListener("click", askForLink);
find("journey-forget").addEventListener("click", () => {
  paths.forgetSet(path);
  goTo(`#${tab}`);
});
