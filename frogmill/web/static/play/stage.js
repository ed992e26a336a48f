// Acting out the referee's trace. Nothing here knows a rule: each step says what happened and where.

import { Board } from "../shared/board.js";
import { ARROWS, EMPTY, HEADINGS, JEWEL, everyCell, pieceOf, sameCell } from "../shared/cells.js";
import { art, el } from "../shared/dom.js";

const QUARTERS = { L: -1, R: 1 };
const isActor = (symbol) => symbol === "C" || pieceOf(symbol);

function place(actor, [y, x]) {
  actor.style.setProperty("--y", y);
  actor.style.setProperty("--x", x);
}

export class Stage {
  #board;
  #ground;
  #turtle;
  #crates;
  #jewels;

  constructor(root) {
    this.#board = new Board(root);
  }

  get board() {
    return this.#board;
  }

  /** Sets the board up, and takes `steps` at once. */
  reset(cells, steps = []) {
    const actor = (name, { cell, symbol }) => ({
      cell,
      symbol,
      node: el("span", { class: `actor ${name}` }, art(name)),
    });
    const start = everyCell(cells).find(({ symbol }) => pieceOf(symbol)?.kind === "turtle");
    const { heading } = pieceOf(start.symbol);
    this.#ground = cells.map((row) => row.map((symbol) => (isActor(symbol) ? EMPTY : symbol)));
    this.#turtle = { ...actor("turtle", start), heading, turn: heading };
    const all = (name, wanted) => everyCell(cells).flatMap((found) => (found.symbol === wanted ? actor(name, found) : []));
    [this.#crates, this.#jewels] = [all("crate", "C"), all("jewel", JEWEL)];
    this.hasSeveralJewels = this.#jewels.length > 1;
    for (const step of steps) this.#advance(step);
    this.draw();
    this.#board.layer.replaceChildren(...this.#actors().map(({ node }) => node));
    this.#board.mark("culprit", []);
    this.#board.layer.getBoundingClientRect(); // lays the actors out, so that their first move is seen
  }

  /** Shows one step, over about so many milliseconds. */
  act(step, milliseconds) {
    this.#board.layer.style.setProperty("--pace", `${milliseconds * 0.8}ms`);
    this.#advance(step);
    this.draw();
    if (step.card === "Z") this.#shoot(step);
    if (step.event === "bumped") this.#bump(step, milliseconds);
  }

  blame(cell) {
    this.#board.mark("culprit", cell ? [cell] : []);
  }

  draw() {
    const cells = this.#ground.map((row) => [...row]);
    for (const { cell, node, symbol, heading } of this.#actors()) {
      place(node, cell);
      cells[cell[0]][cell[1]] = ARROWS[heading] ?? symbol;
    }
    this.#turtle.node.style.setProperty("--turn", this.#turtle.turn);
    this.#board.show(cells, this.#ground);
  }

  #actors() {
    return [...this.#jewels, ...this.#crates, this.#turtle];
  }

  #advance({ card, event, cell, heading, target }) {
    if (event === "pushed") this.#crates.find((crate) => sameCell(crate.cell, cell)).cell = target;
    if (event === "melted") this.#ground[target[0]][target[1]] = "~";
    if (event === "won") for (const { node } of [this.#turtle, ...this.#jewels]) node.classList.add("won");
    if (event === "collected") {
      const index = this.#jewels.findIndex((jewel) => sameCell(jewel.cell, cell));
      this.#jewels.splice(index, 1)[0].node.classList.add("won", "collected");
    }
    // The turn keeps counting past a full circle, so that the turtle never spins the long way round.
    Object.assign(this.#turtle, {
      cell,
      heading: HEADINGS.indexOf(heading),
      turn: this.#turtle.turn + (QUARTERS[card] ?? 0),
    });
  }

  #shoot({ cell, target, event }) {
    const distance = Math.abs(target[0] - cell[0]) + Math.abs(target[1] - cell[1]);
    const length = distance - (event === "melted" ? 0 : 0.5);
    const beam = el("span", { class: "beam", "--length": length, "--turn": this.#turtle.heading });
    place(beam, cell);
    beam.addEventListener("animationend", () => beam.remove());
    this.#turtle.node.before(beam);
  }

  #bump({ cell, target }, duration) {
    const towards = `translate(${(target[1] - cell[1]) * 28}%, ${(target[0] - cell[0]) * 28}%)`;
    this.#turtle.node.animate({ transform: ["none", towards, "none"] }, { duration, easing: "ease-in-out" });
  }
}
