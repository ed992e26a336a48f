// A board on the screen: a grid that the arrow keys walk, with coordinates, and a layer on top for routes and moves.

import { art, el, range, svg } from "./dom.js";
import { cellName, describe, everyCell, pieceOf, sameCell, spriteOf } from "./cells.js";
import { t } from "./words.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function picture(symbol) {
  const sprite = spriteOf(symbol);
  return sprite ? [art(sprite, { "--turn": pieceOf(symbol)?.heading ?? 0 })] : [];
}

/** A small picture with nothing to press. */
export function thumbnail(cells) {
  const squares = everyCell(cells).map(({ symbol }) => el("span", {}, picture(symbol)));
  return el("span", { class: "thumbnail", "--columns": cells[0].length }, squares);
}

export class Board {
  #root;
  #tag;
  #squares = [];
  layer = el("div", { class: "layer", "aria-hidden": true });

  constructor(root, { editable = false } = {}) {
    this.#root = root;
    this.#tag = editable ? "button" : "div";
    root.addEventListener("keydown", (event) => this.#walk(event));
    root.addEventListener("focusin", (event) => this.#enter(event.target));
  }

  /** Squares that stay the same are left alone. `ground` is what to draw when pieces move on the layer instead. */
  show(cells, ground = cells) {
    const [rows, columns] = [cells.length, cells[0].length];
    if (rows !== this.#squares.length || columns !== this.#squares[0].length) this.#build(cells);
    this.grid.ariaLabel = t("page.board", { columns, rows });
    for (const { cell, symbol } of everyCell(cells)) {
      const square = this.square(cell);
      const drawn = ground[cell[0]][cell[1]];
      square.ariaLabel = `${cellName(cells, cell)}${t("page.comma")}${describe(symbol)}`;
      if (square.dataset.symbol !== drawn) square.replaceChildren(...picture(drawn));
      square.dataset.symbol = drawn;
    }
  }

  square([y, x]) {
    return this.#squares[y]?.[x];
  }

  /** The cell of an element, or undefined if it is not on this board. */
  cellOf(element) {
    return everyCell(this.#squares).find(({ symbol: square }) => square.contains(element))?.cell;
  }

  /** Gives these cells a class, and takes it from all others. */
  mark(name, marked) {
    for (const { cell, symbol: square } of everyCell(this.#squares)) {
      square.classList.toggle(
        name,
        marked.some((other) => sameCell(cell, other)),
      );
    }
  }

  /** Each route is its cells and the name of its turtle. */
  drawRoutes(routes) {
    const lines = routes.flatMap(({ cells, turtle }) => {
      const points = cells.map(([y, x]) => [x + 0.5, y + 0.5]);
      // The line stops short at both ends, so that it hides neither the turtle nor the jewel.
      const towards = (end, next) => end.map((value, axis) => value + 0.42 * (next[axis] - value));
      const path = [towards(points[0], points[1]), ...points.slice(1, -1), towards(points.at(-1), points.at(-2))];
      return ["halo", `route ${turtle ?? ""}`].map((name) => svg("polyline", { class: name, points: path.join(" ") }));
    });
    this.layer.replaceChildren(
      svg("svg", { viewBox: `0 0 ${this.#squares[0].length} ${this.#squares.length}` }, lines),
    );
  }

  #build(cells) {
    const [rows, columns] = [cells.length, cells[0].length];
    const square = (y, x) =>
      el(this.#tag, {
        role: "gridcell",
        class: ["square", (rows - y + x) % 2 && "shaded"].filter(Boolean),
        tabindex: y === rows - 1 && x === 0 ? 0 : -1,
        "data-cell": cellName(cells, [y, x]),
      });
    const labels = (name, texts) =>
      el(
        "div",
        { class: name, "aria-hidden": true },
        texts.map((text) => el("b", {}, text)),
      );
    this.#squares = range(rows).map((y) => range(columns).map((x) => square(y, x)));
    this.grid = el(
      "div",
      { role: "grid" },
      this.#squares.map((row) => el("div", { role: "row" }, row)),
    );
    this.#root.style.setProperty("--rows", rows);
    this.#root.style.setProperty("--columns", columns);
    this.#root.replaceChildren(
      labels("ranks", range(rows, 1).reverse()),
      el("div", { class: "field" }, this.grid, this.layer),
      labels("files", [..."ABCDEFGH".slice(0, columns)]),
    );
  }

  #walk(event) {
    const [cell, step] = [this.cellOf(event.target), STEPS[event.key]];
    if (!cell || !step || event.altKey) return;
    event.preventDefault();
    this.square([cell[0] + step[0], cell[1] + step[1]])?.focus();
  }

  #enter(target) {
    if (this.cellOf(target)) for (const square of this.#squares.flat()) square.tabIndex = square === target ? 0 : -1;
  }
}
