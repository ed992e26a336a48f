// The map of how many lines each number is from the last one. Each square states its distance, so colour only helps.

import { el, range } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { twoDigits } from "./faces.js";

const DARKEST = 6;

export function mapView(distances, wanted) {
  const square = (number) => {
    const lines = distances[number];
    const label = `${twoDigits(number)}: ${lines === null ? t("page.numbers.never") : t("paper.numbers.lines", { n: lines })}`;
    const shade = lines === null ? "never" : `away-${Math.min(lines, DARKEST)}`;
    const settings = { class: [shade, wanted.includes(number) && "wanted"], "aria-label": label, title: label };
    return el("td", settings, el("b", {}, twoDigits(number)), el("small", {}, lines ?? "×"));
  };
  const row = (tens) => el("tr", {}, range(Math.min(10, distances.length - 10 * tens), 10 * tens).map(square));
  return el("tbody", {}, range(Math.ceil(distances.length / 10)).map(row));
}
