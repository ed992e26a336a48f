// How the turtle is watched: its speed, its sounds, and whether it moves with each card. All tabs share these.

import { find } from "../shared/dom.js";
import { store, stored } from "../shared/store.js";

const SPEEDS = { slow: 0.5, normal: 1, fast: 3 };

export const switches = { follow: stored("follow", false), sound: stored("sound", true) };
let chosen = stored("speed", "normal", (name) => Object.hasOwn(SPEEDS, name));

export const speed = () => SPEEDS[chosen];

for (const name of Object.keys(switches)) {
  const control = find(`play-${name}`);
  control.ariaPressed = switches[name];
  control.addEventListener("click", () => store(name, (control.ariaPressed = switches[name] = !switches[name])));
}
for (const radio of find("play-speed").querySelectorAll("input")) {
  radio.checked = radio.value === chosen;
  radio.addEventListener("change", () => store("speed", (chosen = radio.value)));
}
