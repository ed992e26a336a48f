// The pieces that the map and a puzzle's screen both show: a path's stones, and a player with their stars.

import { addressOf, goTo } from "../shared/address.js";
import { art, button, el, icon } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { PICTURES, SOLVED, STAR, marks, starCount } from "./players.js";

const STATES = { [SOLVED]: "solved", [STAR]: "starred" };

export const playerName = ({ name, picture }) =>
  name.trim() || t("page.players.unnamed", { n: PICTURES.indexOf(picture) + 1 });

export const starsView = (count) =>
  el("span", { class: "stars", role: "img", "aria-label": t("page.journey.stars", { n: count }) }, icon("star"), count);

export const playerView = (player) => [
  art(player.picture),
  el("span", { class: "name" }, playerName(player)),
  starsView(starCount(marks(player))),
];

export const visit = ({ screen, id }) => goTo(addressOf(screen, { id }));

export function stone(stop, index, mark, isCurrent) {
  const state = STATES[mark] ?? "open";
  const settings = {
    class: ["stone", state],
    "aria-label": t(`page.journey.stone.${state}`, { n: index + 1 }),
    "aria-current": isCurrent ? "step" : null,
    "data-key": stop.id,
    "data-once": true,
  };
  return button({ ...settings, onclick: () => visit(stop) }, index + 1, mark && icon(mark === STAR ? "star" : "tick"));
}
