// Pack: choose what goes into a booklet, and follow it being made. That goes on while another screen is shown.

import { keepAddress } from "../shared/address.js";
import { el, find, redraw } from "../shared/dom.js";
import { compiling, notice } from "../shared/notices.js";
import { askForPuzzle } from "../shared/opener.js";
import { Latest, Refusal, ask } from "../shared/server.js";
import { LANGUAGES, explain, t } from "../shared/words.js";
import { requestOf, suggest } from "./options.js";
import { addOwn, own, ownView } from "./own.js";
import { drawPreview, showPack } from "./preview.js";

const form = find("pack-form");
const making = new Latest();
const chosen = new Set();
let state = {}; // the latest `progress`, an `error`, or the `pack`

function become(news) {
  state = news;
  drawState();
}

function message({ progress, error, pack }) {
  if (error) return { tone: "warning", text: explain(error) };
  if (pack)
    return {
      tone: "good",
      title: t("page.pack.ready"),
      text: t("page.pack.summary", {
        n: pack.puzzles,
        pages: t("page.pack.pages", { n: pack.pages }),
        seed: pack.seed,
      }),
    };
  if (!progress) return { picture: "mascot", text: t("page.pack.welcome") };
  return progress.stage === "compiling"
    ? compiling()
    : { tone: "busy", title: t(`page.pack.stages.${progress.stage}`) };
}

function drawState() {
  const { progress } = state;
  notice(find("pack-message"), message(state));
  find("pack-progress").hidden = !progress;
  find("pack-make").ariaDisabled = Boolean(progress);
  find("pack-count").textContent = progress?.total ? `${progress.done} / ${progress.total}` : "";
  if (progress?.total) find("pack-bar").value = progress.done / progress.total;
  else find("pack-bar").removeAttribute("value");
}

function make() {
  making.run(
    async (signal) => {
      const request = requestOf(form, own);
      find("pack-message").scrollIntoView({ block: "nearest" });
      if (request.grades?.length === 0) throw new Refusal({ code: "page.pack.no_levels" });
      showPack(null);
      become({ progress: { stage: "starting" } });
      const pack = await ask("packs", request, { signal, onProgress: (progress) => become({ progress }) });
      showPack(pack);
      become({ pack });
    },
    (error) => become({ error }),
  );
}

function drawForm() {
  const { game, only_own, players } = form.elements;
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
  only_own.closest("label").hidden = !own.length;
  for (const part of form.querySelectorAll(".generated")) part.disabled = own.length > 0 && only_own.checked;
  players.disabled = game.value === "babbage";
}

async function addPuzzles(source, signal) {
  const { puzzles, notes } = await ask("read", source, { signal });
  addOwn(...puzzles);
  drawForm();
  return { notes };
}

export function draw() {
  suggest(form, chosen);
  drawForm();
  drawState();
  drawPreview();
}

export function enter() {
  keepAddress("pack");
  draw();
}

for (const [lang, name] of Object.entries(LANGUAGES)) {
  const choice = el("input", { type: "radio", name: "lang", value: lang });
  find("pack-languages").append(el("label", {}, choice, el("span", { lang }, name)));
}
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!state.progress) make();
});
form.addEventListener("change", ({ target }) => {
  chosen.add(target.name);
  if (["game", "only_own"].includes(target.name)) drawForm();
});
// A field inside closed details could not show why it is invalid.
form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
find("pack-add").addEventListener("click", () => askForPuzzle("own", addPuzzles));
find("pack-cancel").addEventListener("click", () => {
  making.cancel();
  become({});
  find("pack-make").focus();
});
