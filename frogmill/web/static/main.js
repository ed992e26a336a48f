// The frame of the page: which screen is shown, and in which language.

import * as design from "./design/screen.js";
import { GAMES } from "./journey/paths.js";
import * as journey from "./journey/screen.js";
import * as mark from "./mark/screen.js";
import * as numbers from "./numbers/screen.js";
import * as pack from "./pack/screen.js";
import * as play from "./play/screen.js";
import * as projector from "./projector/screen.js";
import { isRevisit, lastAddress, readAddress } from "./shared/address.js";
import { find } from "./shared/dom.js";
import { watchUnsaved } from "./shared/store.js";
import { guardDoubleTaps } from "./shared/taps.js";
import { LANGUAGES, language, preferredLanguage, t, useLanguage } from "./shared/words.js";

// A screen has `enter(fields)` and `draw()`, and may have `leave()` and `onKey(event)`.
const SCREENS = { design, play, numbers, pack, mark };
let current; // whose tab is lit
let shown; // the same, or the journey: a game's address shows a path unless it names one puzzle
const VIEWS = { ...SCREENS, journey, projector }; // the projector has an address, but no tab

function nextLanguage() {
  const names = Object.keys(LANGUAGES);
  return names[(names.indexOf(language) + 1) % names.length];
}

function drawFrame() {
  document.title = `${t(`page.screens.${current}`)} · frogmill`;
  find("language-name").textContent = LANGUAGES[nextLanguage()];
  find("language-name").lang = nextLanguage();
}

function follow() {
  let { screen, fields } = readAddress();
  if (!Object.hasOwn(SCREENS, screen) && screen !== "projector") ({ screen, fields } = readAddress(lastAddress("design")));
  if (isRevisit()) for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  const previous = shown;
  const isPath = GAMES[screen] && (!fields.id || fields.id.includes(","));
  current = document.body.dataset.screen = screen;
  shown = isPath ? "journey" : screen;
  for (const name of Object.keys(VIEWS)) find(name).hidden = name !== shown;
  for (const name of Object.keys(SCREENS)) find(`tab-${name}`).ariaCurrent = name === current ? "page" : null;
  if (previous !== shown) {
    VIEWS[previous]?.leave?.();
    scrollTo(0, 0);
  }
  drawFrame();
  VIEWS[shown].enter(fields);
}

await useLanguage(preferredLanguage());
for (const name of Object.keys(SCREENS)) {
  find(`tab-${name}`).href = lastAddress(name);
  // Following a link to where the page already is would wipe the history's note that it has been here.
  find(`tab-${name}`).addEventListener("click", (event) => {
    if (name === current && !event.ctrlKey && !event.metaKey && !event.shiftKey) event.preventDefault();
  });
}
for (const closer of document.querySelectorAll("dialog .close")) {
  closer.addEventListener("click", () => closer.closest("dialog").close());
}
find("language").addEventListener("click", async () => {
  await useLanguage(nextLanguage());
  drawFrame();
  VIEWS[shown].draw();
});
addEventListener("keydown", (event) => VIEWS[shown].onKey?.(event));
guardDoubleTaps();
watchUnsaved((isAtRisk) => (find("unsaved").hidden = !isAtRisk));
addEventListener("hashchange", follow);
follow();
