// Pack: choose what goes into a booklet, and follow it being made. That goes on while another screen is shown.

import { keepAddress } from "../shared/address.js";
import { el, find, redraw } from "../shared/dom.js";
import { keepFields } from "../shared/fields.js";
import { readFile } from "../shared/files.js";
import { compiling, notice } from "../shared/notices.js";
import { askForPuzzle } from "../shared/opener.js";
import { Latest, Refusal, ask } from "../shared/server.js";
import { onStored } from "../shared/store.js";
import { LANGUAGES, capital, dotted, explain, sentences, t } from "../shared/words.js";
import { addEarlier, earlierView, listedIn } from "./earlier.js";
import { drawPack, keepPack, pack, reopenPack, restorePack } from "./finished.js";
import { choosePurpose, requestOf, styleOf, suggest } from "./options.js";
import { addOwn, ownPuzzles, ownView } from "./own.js";

const SHAPING = ["game", "only_own", "players", "sets", "weeks", "tiers"]; // the fields that others depend on
const OF_NUMBERS = ["missing_tiles", "practise", "largest", "add_only", "exact_division"];
const OF_PUZZLES = ["cover", "par", "hints", "kit", "per_page"]; // they change nothing in a game
const PURPOSES = ["single", "club", "game"];
const USUAL_COUNT = 24;

const form = find("pack-form");
const more = form.querySelector("details");
const typed = keepFields(form);
const making = new Latest();
let state = {}; // the latest `progress`, or an `error`
let restored;

function become(news) {
  state = news;
  drawState();
}

/** A refusal may be about the title or one puzzle among many, so it says which. */
function explained(error) {
  return error.source ? capital(t("place.source", { source: error.source, cause: explain(error) })) : explain(error);
}

function message({ progress, error }) {
  if (progress?.stage === "compiling") return compiling();
  if (progress) return { tone: "busy", title: t(`page.pack.stages.${progress.stage}`) };
  if (error) return { tone: "warning", text: sentences(explained(error), pack && t("page.pack.kept")) };
  if (!pack) return { picture: "mascot", text: t("page.pack.welcome") };
  const figures = { n: pack.puzzles, pages: t("page.pack.pages", { n: pack.pages }), seed: pack.seed ?? "–" };
  const held = [t(pack.puzzles ? "page.pack.summary" : "page.pack.game.alone", figures), pack.puzzles && pack.files.includes("pack-game.txt") && t("page.pack.game.too")];
  const notes = (pack.notes ?? []).map((note) => explain({ reason: note }));
  return { tone: "good", title: t("page.pack.ready"), text: sentences(...held, ...notes) };
}

function drawState() {
  const { progress } = state;
  notice(find("pack-message"), message(state));
  find("pack-progress").hidden = !progress;
  find("pack-result").hidden = !pack || Boolean(progress);
  find("pack-jump").hidden = find("pack-result").hidden;
  find("pack-jump").querySelector("span").textContent = dotted(t("page.pack.ready"), pack?.title);
  find("pack-blank").hidden = !find("pack-result").hidden;
  find("pack-make").ariaDisabled = find("pack-reprint").ariaDisabled = Boolean(progress);
  find("pack-count").textContent = progress?.total ? `${progress.done} / ${progress.total}` : "";
  if (progress?.total) find("pack-bar").value = progress.done / progress.total;
  else find("pack-bar").removeAttribute("value");
  drawPack();
}

/** In a narrow window the finished pack lies below the whole form. */
const showPack = () => find("pack-status").scrollIntoView();

function reopen(record) {
  if (!state.progress) reopenPack(record).then(() => become({}), (error) => become({ error })).then(showPack);
}

function make(order) {
  making.run(
    async (signal) => {
      become({ progress: { stage: "starting" } });
      find("pack-status").scrollIntoView({ block: "nearest" });
      const onProgress = (progress) => become({ progress });
      await keepPack(await ask("packs", await order(), { signal, onProgress }), signal);
      const { top, bottom } = find("pack-status").getBoundingClientRect();
      drawForm();
      become({});
      if (bottom > 0 && top < innerHeight) showPack(); // unless the user has gone to look at something else
    },
    (error) => {
      if (error.reason.code.startsWith("pack.site.")) more.open = true; // the address may have been filled in unseen
      become({ error });
    },
  );
}

function orderOfForm() {
  const request = requestOf(form, ownPuzzles());
  if (request.grades?.length === 0) throw new Refusal({ code: "page.pack.no_levels" });
  if (request.tasks?.length === 0) throw new Refusal({ code: "page.pack.no_tasks" });
  return request;
}

/** A pack is printed again as it was, except that its QR codes follow the form's address, if that has one. */
const reprint = (manifest) => ({ manifest, style: { site: form.elements.site.value.trim() || null } });

function drawForm() {
  suggest(form, typed);
  const { game, only_game, only_own, players, sets, size, jewels, weeks, tiers, count } = form.elements;
  const own = ownPuzzles();
  const skill = (grade) =>
    (game.value === "both" ? ["turtles", "babbage"] : [game.value]).map((name) => t(`skill.${name}.${grade}`));
  for (const box of form.elements.grades) {
    redraw(
      box.nextElementSibling,
      el("b", {}, box.value),
      el(
        "span",
        {},
        skill(box.value).map((name) => el("small", {}, name)),
      ),
    );
  }
  redraw(find("pack-own"), ownView(drawForm));
  redraw(find("pack-earlier"), earlierView(reopen));
  sets.disabled = tiers.checked;
  const counted = tiers.checked ? "count_in_tiers" : sets.value > 1 ? "count_in_sets" : "count";
  find("pack-count-label").textContent = t(`page.pack.${counted}`);
  count.placeholder = weeks.value ? t("page.pack.course.count") : USUAL_COUNT;
  const purpose = only_game.checked ? "game" : weeks.value ? "club" : "single";
  for (const name of PURPOSES) find(`pack-${name}`).ariaPressed = name === purpose;
  find("pack-table").hidden = !(find("pack-mine").hidden = only_game.checked);
  find("pack-course-help").textContent = sentences(t("page.pack.course.help"), tiers.checked && t("page.pack.course.tiers_help"));
  only_own.closest("label").hidden = !own.length;
  for (const part of form.querySelectorAll(".generated")) {
    part.hidden = only_game.checked;
    part.disabled = only_game.checked || (own.length > 0 && only_own.checked);
  }
  for (const name of OF_PUZZLES) form.elements[name].closest("label").hidden = only_game.checked;
  for (const name of OF_NUMBERS) form.elements[name].disabled = game.value === "turtles";
  players.disabled = game.value === "babbage";
  size.disabled = jewels.disabled = players.disabled || players.value > 1;
}

/** A list for reprinting is known by the keys that frogmill begins it with. */
const isManifest = ({ text }) => /^\s*\{\s*"format":/.test(text);

const printGame = ({ text }) => make(() => ({ game_file: text, style: styleOf(form) }));

/** A list for reprinting or a whole game is printed at once. */
async function addPuzzles(source, signal) {
  if (isManifest(source)) return make(() => reprint(source.text));
  try {
    const { puzzles, notes } = await ask("read", source, { signal });
    addOwn(...puzzles);
    drawForm();
    return { notes };
  } catch (error) {
    if (error.reason?.code !== "read.game") throw error;
    return printGame(source);
  }
}

async function avoidPack(source, signal) {
  const typedIds = async () => (await ask("read", source, { signal })).puzzles.map(({ id }) => id);
  const earlier = isManifest(source) ? listedIn(source.text) : { title: "", ids: await typedIds() };
  addEarlier({ ...earlier, isAvoided: true });
  drawForm();
}

export function draw() {
  drawForm();
  drawState();
}

export function enter() {
  keepAddress("pack");
  draw();
  restored ??= restorePack().then(drawState, (error) => state.progress || become({ error }));
}

for (const [lang, name] of Object.entries(LANGUAGES)) {
  const choice = el("input", { type: "radio", name: "lang", value: lang });
  find("pack-languages").append(el("label", {}, choice, el("span", { lang }, name)));
}
typed.restore();
// What was chosen on an earlier visit must not apply unseen.
more.open = [...more.querySelectorAll("[name]")].some(({ name }) => typed.has(name));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!state.progress) make(orderOfForm);
});
form.addEventListener("input", ({ target }) => SHAPING.includes(target.name) && drawForm());
for (const list of ["own", "earlier"]) onStored(list, () => find("pack").hidden || drawForm());
// A field inside closed details could not show why it is invalid.
form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
for (const name of PURPOSES) {
  find(`pack-${name}`).addEventListener("click", () => (choosePurpose(form, typed, name), drawForm()));
}
find("pack-jump").addEventListener("click", showPack);
find("pack-add").addEventListener("click", () => askForPuzzle("own", addPuzzles));
find("pack-game-file").addEventListener("click", () => askForPuzzle("game", addPuzzles));
find("pack-add-earlier").addEventListener("click", () => askForPuzzle("earlier", avoidPack));
find("pack-reprint").addEventListener("click", () => state.progress || find("pack-list").click());
find("pack-list").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  if (file) make(async () => reprint((await readFile(file)).text));
  target.value = "";
});
find("pack-cancel").addEventListener("click", () => {
  making.cancel();
  become({});
  find("pack-make").focus();
});
