// How the turtle is watched: its speed, its sounds, and whether it moves with each card. All tabs share these.

import { find } from "../shared/dom.js";
import { store, stored } from "../shared/store.js";
import { t } from "../shared/words.js";

const SPEEDS = { normal: 1, fast: 3, slow: 0.5 }; // in the order of the taps

export const switches = { follow: stored("follow", false), sound: stored("sound", true) };
let chosen = stored("speed", "normal", (name) => Object.hasOwn(SPEEDS, name));

export const speed = () => SPEEDS[chosen];

for (const name of Object.keys(switches)) {
  const control = find(`play-${name}`);
  control.ariaPressed = switches[name];
  control.addEventListener("click", () => store(name, (control.ariaPressed = switches[name] = !switches[name])));
}

export function drawSpeed() {
  find("play-speed").value = chosen;
  find("play-speed").ariaLabel = [t("page.play.speed"), t(`page.play.speeds.${chosen}`)].join(t("page.comma"));
}

find("play-speed").addEventListener("click", () => {
  const names = Object.keys(SPEEDS);
  store("speed", (chosen = names[(names.indexOf(chosen) + 1) % names.length]));
  drawSpeed();
});
