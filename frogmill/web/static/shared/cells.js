// A board as rows of symbols, as in a board file: `#` is stone, `>` a turtle, and `2*` the jewel of turtle 2.

import { capital, t } from "./words.js";

export const EMPTY = ".";
export const JEWEL = "*";
export const ARROWS = "^>v<";
export const HEADINGS = ["up", "right", "down", "left"];
export const TILES = { "#": "stone", I: "ice", C: "crate", "~": "puddle" };
const TURTLES = ["dot", "pi", "beep", "pangle"];
export const MAX_SIDE = 8;

/** The rows of the one-line notation, or null if the text is anything else. A board in the making may lack pieces. */
export function cellsOf(line) {
  const rows = line.split("/").map((row) => row.match(/[1-4]?[\^>v<*]|[.#IC~]/g) ?? []);
  const fits = (length) => length >= 1 && length <= MAX_SIDE;
  const even = fits(rows.length) && fits(rows[0].length) && rows.every((row) => row.length === rows[0].length);
  return even && lineOf(rows) === line ? rows : null;
}

export const lineOf = (cells) => cells.map((row) => row.join("")).join("/");
export const everyCell = (cells) => cells.flatMap((row, y) => row.map((symbol, x) => ({ cell: [y, x], symbol })));
export const sameCell = (one, other) => one[0] === other[0] && one[1] === other[1];
export const cellName = (cells, [y, x]) => `${"ABCDEFGH"[x]}${cells.length - y}`;

/** A turtle or jewel: its owner's digit (empty on a one-turtle board) and its heading. Null for any other symbol. */
export function pieceOf(symbol) {
  const [owner, mark] = [symbol.slice(0, -1), symbol.at(-1)];
  if (mark === JEWEL) return { kind: "jewel", owner, heading: 0 };
  return ARROWS.includes(mark) ? { kind: "turtle", owner, heading: ARROWS.indexOf(mark) } : null;
}

export function spriteOf(symbol) {
  const piece = pieceOf(symbol);
  return piece ? piece.kind + (piece.owner && `-${TURTLES[piece.owner - 1]}`) : TILES[symbol];
}

const turtleName = (owner) => t(`turtle.${TURTLES[owner - 1]}`);

export function nameOf(symbol) {
  const piece = pieceOf(symbol);
  if (piece?.owner) return t(`page.tiles.named_${piece.kind}`, { name: turtleName(piece.owner) });
  return symbol === EMPTY ? t("page.tiles.empty") : capital(t(`word.${spriteOf(symbol)}`));
}

export function describe(symbol) {
  const piece = pieceOf(symbol);
  const name = nameOf(symbol);
  if (piece?.kind !== "turtle") return name;
  return t("page.tiles.facing", { name, heading: t(`heading.${HEADINGS[piece.heading]}`) });
}
