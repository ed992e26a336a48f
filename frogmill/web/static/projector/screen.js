// The projector: a round for a whole class, then its minute, then the best chain line by line.
//
// The address has the round's `id`, and either a `level`, whose rounds are made afresh, or the `set` that it is one of.
// It may also have a `name`, a `variety` of the level, and `lines` to use instead of each round's own.

import { levelName, levelPath } from "../journey/paths.js";
import { noteLook } from "../numbers/desk.js";
import { editRound } from "../numbers/editor.js";
import { twoDigits } from "../numbers/faces.js";
import { addressOf, goTo, isRevisit, keepAddress } from "../shared/address.js";
import { announce, button, el, find, isTyping, range, redraw } from "../shared/dom.js";
import { notice } from "../shared/notices.js";
import { askForPuzzle, chooseAmong } from "../shared/opener.js";
import { Latest, ask } from "../shared/server.js";
import { draft, keepDraft, store, stored } from "../shared/store.js";
import { bookletName, bookletSign, dotted, explain, said, sentences, t } from "../shared/words.js";
import { Minute, UNSTARTED } from "./minute.js";
import { boardView, cardsView, chainView, givenView, scoreView } from "./views.js";

const USUAL_LINES = [5, 6, 7];
const MORE_TIME = 30_000;
const DOUBLE_PRESS = 400;

const part = (name) => find(`projector-${name}`);
const loading = new Latest();
const minute = new Minute(drawTime, () => ((lastPress = performance.now()), draw()));
let fields = {};
let found = null; // the server's record of the round
let shown = 0; // lines of the best chain, and then one more for its score
let waiting = null; // the message while there is no round
let lastPress = -Infinity;

const setIds = () => [...new Set(fields.set?.split(","))].filter(Boolean);
const neighbour = (offset) => setIds()[setIds().indexOf(fields.id) + offset];
const isScored = () => shown > found.best.lines;
const key = () => `${fields.id} ${found.allowed_lines}`;

function wait(message) {
  [waiting, found] = [message, null];
  minute.sleep();
  draw();
}

async function freshId({ level, variety }, signal) {
  const { grade, options } = levelPath("numbers", { level, variety });
  return (await ask("babbage/puzzle", { grade, ...options }, { signal })).id;
}

/** Only a reload or Back `resumes`, so a bookmark never opens on the answer. */
function open(wanted, resumes = false, time = UNSTARTED) {
  fields = { ...wanted };
  fields.id ||= setIds()[0];
  wait(() => ({ tone: "busy", title: t("page.loading") }));
  const work = async (signal) => {
    const id = fields.id || (await freshId(wanted, signal));
    found = await ask("babbage/show", { round: id, lines: Number(wanted.lines) || null }, { signal });
    [fields, waiting] = [{ ...wanted, id }, null];
    const fresh = { key: "", shown: 0, minute: time };
    const kept = draft("projector", fresh, (kept) => resumes && kept.key === key());
    minute.set(kept.minute);
    shown = kept.shown;
    keepAddress("projector", fields);
    draw();
  };
  loading.run(work, (error) => wait(() => ({ tone: "warning", text: explain(error) })));
}

export function enter({ id, set, level, variety, name, lines }) {
  minute.isLoud = stored("projector.sound", false);
  level &&= levelPath("numbers", { level }).grade;
  open({ level: id || set ? level : level || 1, variety, set, name, lines, id }, isRevisit());
}

export function leave() {
  loading.cancel();
  minute.sleep();
  if (document.fullscreenElement) document.exitFullscreen();
}

const hasNext = () => Boolean(fields.level || neighbour(1));
const nextRound = () => (hasNext() ? open({ ...fields, id: neighbour(1) }) : choose());

function onwards() {
  if (minute.phase === "up") return isScored() ? nextRound() : shown++;
  return minute.phase === "running" ? minute.stop(true) : minute.start();
}

function back() {
  if (shown) shown--;
  else if (minute.phase === "ready") neighbour(-1) && open({ ...fields, id: neighbour(-1) });
  else if (minute.phase === "paused") minute.set(UNSTARTED);
  else minute.stop();
}

const pause = () => (minute.phase === "running" ? minute.stop() : onwards());

/** A second press that follows at once, or one that just misses the end of the minute, must not give a line away. */
const once = (action) => (event) => {
  if (event.timeStamp - lastPress < DOUBLE_PRESS) return;
  lastPress = event.timeStamp;
  action();
};

const atRound = (action) => (event) => {
  if (!found) return;
  action(event);
  draw();
};

function drawTime() {
  const seconds = minute.phase === "up" ? 0 : Math.ceil(minute.left / 1000);
  part("time").textContent = `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
  part("clock").style.setProperty("--left", (1000 * seconds) / minute.state.total);
}

function title() {
  if (fields.level) return levelName("babbage", fields.level);
  const [at, n] = [setIds().indexOf(fields.id) + 1, setIds().length];
  return dotted(at && n > 1 && t("page.projector.place", { at, n }), fields.name) || t("page.projector.on.choose");
}

function onwardsLabel() {
  if (minute.phase !== "up") return minute.phase;
  if (isScored()) return hasNext() ? "next" : "choose";
  return !shown ? "reveal" : shown < found.best.lines ? "line" : "score";
}

/** A minute that is not yet up carries on. */
function allowLines(lines) {
  open({ ...fields, lines: lines !== found.own_lines && lines }, false, minute.phase === "up" ? UNSTARTED : minute.state);
}

function linesButton(lines) {
  const onclick = () => lines !== found.allowed_lines && allowLines(lines);
  const settings = { "aria-pressed": lines === found.allowed_lines, "aria-label": t("paper.numbers.lines", { n: lines }) };
  return button({ ...settings, "data-key": lines, "data-once": true, onclick }, lines);
}

export function draw() {
  part("title").textContent = title();
  part("skip").hidden = !hasNext();
  part("sound").ariaPressed = minute.isLoud;
  part("language").textContent = find("language-name").textContent;
  find("projector").dataset.phase = !found ? "waiting" : shown ? "answer" : minute.phase;
  if (!found) return notice(part("message"), waiting());
  keepDraft("projector", { key: key(), shown, minute: minute.state });
  if (shown) noteLook(found.id);
  const lines = found.best.chain.slice(0, shown);
  const choices = [...new Set([found.own_lines, found.allowed_lines, ...USUAL_LINES])].sort((a, b) => a - b);
  redraw(part("cards"), cardsView(found, lines));
  redraw(part("given"), givenView(found));
  redraw(part("board"), boardView(found, lines.at(-1)?.tile));
  redraw(part("chain"), shown > 0 && chainView(found, lines));
  redraw(part("lines"), el("span", {}, t("page.round.lines")), choices.map(linesButton));
  announce(part("score"), isScored() && scoreView(found));
  announce(part("status"), t(`page.projector.status.${minute.phase}`));
  find("projector").classList.toggle("scored", isScored());
  part("cards").style.setProperty("--cards", found.targets.length);
  part("chain").style.setProperty("--rows", Math.max(found.allowed_lines, 4) + 1);
  part("rules").textContent = sentences(...found.rules.map(said));
  part("on-label").textContent = t(`page.projector.on.${onwardsLabel()}`);
  part("pause").hidden = minute.phase !== "running";
  part("reset").hidden = minute.phase === "ready";
  part("back").ariaDisabled = minute.phase === "ready" && !neighbour(-1);
  drawTime();
}

const fullScreen = () =>
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});

const [goOn, goBack] = [atRound(once(onwards)), atRound(once(back))];
const KEYS = {
  ...{ ArrowRight: goOn, ArrowDown: goOn, PageDown: goOn },
  ...{ ArrowLeft: goBack, ArrowUp: goBack, PageUp: goBack },
  ...{ " ": atRound(once(pause)), f: fullScreen, F: fullScreen },
};

export function onKey(event) {
  const isForButton = event.key === " " && event.target.closest("button, a");
  if (!Object.hasOwn(KEYS, event.key) || isForButton || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) KEYS[event.key](event);
}

const whenOf = ({ game, week }) => (game ? t("page.projector.game") : week && t("paper.course.week", { n: week }));

/** A pack may hold several sets and a game, of which the teacher picks one. The class sees a tier only as its sign. */
async function bring(source, signal) {
  const read = await ask("babbage/sets", source, { signal });
  const labels = read.sets.map((part) => dotted(whenOf(part), bookletName(part.set ?? part.tier)) || t("page.projector.puzzles"));
  const part = read.sets[labels.length > 1 ? await chooseAmong(t("page.projector.which"), labels, signal) : 0];
  const name = dotted(read.title, whenOf(part), part.tier ? bookletSign(part.tier) : bookletName(part.set));
  goTo(addressOf("projector", { set: part.ids.join(","), name }));
  return read;
}

export const project = (source) => askForPuzzle("projector", bring, source);

async function bringTapped(round, signal) {
  goTo(addressOf("projector", { id: (await ask("babbage/show", { round }, { signal })).id }));
}

function choose() {
  const choice = (level) =>
    button({ "data-once": true, onclick: () => goTo(addressOf("projector", { level })) }, levelName("babbage", level));
  redraw(part("levels"), range(6, 1).map(choice));
  part("dialog").showModal();
}

const ACTIONS = {
  on: goOn,
  back: goBack,
  pause: atRound(() => minute.stop()),
  reset: atRound(() => minute.set(UNSTARTED)),
  more: atRound(() => minute.lengthen(MORE_TIME)),
  skip: nextRound,
  choose,
  bring: () => project(),
  tap: () => editRound(bringTapped),
  full: fullScreen,
  language: () => find("language").click(),
  sound: () => (store("projector.sound", (minute.isLoud = !minute.isLoud)), draw()),
};
for (const [name, action] of Object.entries(ACTIONS)) part(name).addEventListener("click", action);
part("levels").addEventListener("click", () => part("dialog").close());
part("dialog").addEventListener("keydown", ({ key }) => key === "PageUp" && part("dialog").close());
part("full").hidden = !document.fullscreenEnabled;
// A click leaves no focus on its button, or Space would press that again.
find("projector").addEventListener("mousedown", (event) => {
  event.preventDefault();
  document.activeElement.blur();
});
