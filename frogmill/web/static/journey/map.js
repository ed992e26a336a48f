// A path as a road that winds through a land. Something grows beside each stone that has been solved.

import { art, button, el, icon, range, svg } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { nextStop } from "./paths.js";
import { marks, player } from "./players.js";
import { stone } from "./stones.js";

const [WIDE, HIGH] = [100, 98]; // a stone's share of the map
const [MARGIN, TOP] = [14, 34];
const FEWEST_COLUMNS = 5; // or the stones of a short path would be huge
const GROWING = {
  turtles: ["turtle", "ice", "stone", "crate", "frog", "jewel"],
  babbage: ["hat", "bulb", "engine", "hat", "bulb", "engine"],
};
const PETALS = ["#ff8fb1", "#fff", "#c7a0f0", "#ffb15c"];

export const levelPicture = (grade) => art(GROWING.turtles[grade - 1]);

/** Rows run right and left in turn, with a gentle wave. */
function placeOf(index, columns) {
  const [row, along] = [Math.floor(index / columns), index % columns];
  const column = row % 2 ? columns - 1 - along : along;
  const wave = column % 2 ? 7 : -7;
  return { x: MARGIN + (column + 0.5) * WIDE, y: TOP + (row + 0.4) * HIGH + wave, way: row % 2 ? -1 : 1 };
}

function road(from, to) {
  const bend = from.way === to.way ? WIDE / 2 : WIDE * 0.6;
  return `M${from.x} ${from.y}C${from.x + from.way * bend} ${from.y} ${to.x - to.way * bend} ${to.y} ${to.x} ${to.y}`;
}

const plant = (kind, ...parts) => svg("svg", { viewBox: "-11 -11 22 22", class: kind, "aria-hidden": true }, parts);
const tuft = () => plant("tuft", svg("path", { d: "M-3 5-6-1M0 5V-4M3 5 6-1" }));

function flower(colour) {
  const petal = (turn) => svg("circle", { cy: -5.5, r: 4, fill: colour, transform: `rotate(${turn * 72})` });
  return plant("flower", range(5).map(petal), svg("circle", { r: 3.2, fill: "#ffd23f" }));
}

/** `more()` is for the last stone of a path that can grow. A set's road ends at a jewel. */
export function mapView(path, mostColumns, more) {
  const columns = Math.min(mostColumns, Math.max(path.stops.length + 1, FEWEST_COLUMNS));
  const [won, next] = [marks(), nextStop(path)];
  const places = range(path.stops.length + 1).map((index) => placeOf(index, columns));
  const [width, height] = [columns * WIDE + 2 * MARGIN, TOP + Math.ceil(places.length / columns) * HIGH];
  const at = ({ x, y, way }, kind, ...children) =>
    el("div", { class: kind, "--way": way, "--x": `${(100 * x) / width}%`, "--y": `${(100 * y) / height}%` }, children);
  const legs = path.stops.map(({ id }, index) => ({ d: road(places[index], places[index + 1]), isWalked: won[id] }));
  const stroke = (name, some) => svg("path", { class: name, d: some.map(({ d }) => d).join("") });
  const walker = art(player().picture, { class: "walker" });

  function beside({ id, screen }, index) {
    const { x, y, way } = places[index];
    const sprite = GROWING[screen === "numbers" ? "babbage" : "turtles"][(path.grade ?? (index % 6) + 1) - 1];
    const grown = index % 3 === 2 ? art(sprite) : flower(PETALS[index % PETALS.length]);
    const isLast = index % columns === columns - 1; // the road turns here
    return at({ x: x + way * (isLast ? -22 : 44), y: y + (isLast ? 47 : 38) }, "scenery", won[id] ? grown : tuft());
  }

  const adding = { "aria-label": t("page.journey.more"), title: t("page.journey.more"), "data-once": true };
  const end = path.grade
    ? button({ class: "stone more", "data-key": "more", ...adding, onclick: more }, icon("plus"))
    : art("jewel", { class: ["goal-jewel", !next && "reached"] });
  return el(
    "div",
    { class: "land", "--unit": `${100 / width}cqi` },
    svg(
      "svg",
      { class: "road", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
      stroke("edge", legs),
      stroke("paving", legs),
      stroke(
        "walked",
        legs.filter(({ isWalked }) => isWalked),
      ),
      stroke("dots", legs),
    ),
    path.stops.map(beside),
    path.stops.map((stop, index) =>
      at(places[index], "place", stone(stop, index, won[stop.id], stop === next), stop === next && walker),
    ),
    at(places.at(-1), "place", end, !next && walker),
  );
}
