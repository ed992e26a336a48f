// Turning taps, drags and keys on the board into edits.

import { ARROWS, EMPTY, JEWEL, TILES, pieceOf, sameCell } from "../shared/cells.js";
import { findPiece, put, turned } from "./draft.js";

const OTHER_KEYS = { Delete: EMPTY, Backspace: EMPTY, s: "#", S: "#", i: "I", c: "C", V: "v" };
const SYMBOLS = [EMPTY, JEWEL, ...ARROWS, ...Object.keys(TILES)];

/** `editor` has the `cells`, the chosen `tool` (a symbol), the `owner` of typed pieces, and `edit(cells, {merge})`. */
export function attachBrush(root, board, editor) {
  let stroke = null;
  const symbolAt = ([y, x]) => editor.cells[y][x];

  function apply(cell, symbol) {
    if (symbolAt(cell) === symbol) return;
    editor.edit(put(editor.cells, cell, symbol), { merge: stroke?.edited });
    if (stroke) stroke.edited = true;
  }

  /** A press on a piece picks it up. A press on the chosen tile erases, so a second tap takes back the first. */
  function press(cell, tool) {
    const here = symbolAt(cell);
    stroke = { cell, edited: false, before: editor.cells };
    if (pieceOf(here) && tool !== EMPTY) return Object.assign(stroke, { symbol: here, lifted: true });
    stroke.symbol = pieceOf(tool) ? (findPiece(editor.cells, tool)?.symbol ?? tool) : here === tool ? EMPTY : tool;
    apply(cell, stroke.symbol);
  }

  function drag(cell) {
    if (!cell || sameCell(cell, stroke.cell)) return;
    Object.assign(stroke, { cell, lifted: false });
    if (pieceOf(symbolAt(cell))) return;
    if (!pieceOf(stroke.symbol)) return apply(cell, stroke.symbol);
    // Always from the board as it was, so that a piece carried over tiles leaves them in place.
    editor.edit(put(stroke.before, cell, stroke.symbol), { merge: stroke.edited });
    stroke.edited = true;
  }

  function release() {
    if (stroke?.lifted && pieceOf(stroke.symbol).kind === "turtle") apply(stroke.cell, turned(stroke.symbol));
    stroke = null;
  }

  root.addEventListener("pointerdown", (event) => {
    const cell = board.cellOf(event.target);
    if (!cell || !event.isPrimary) return;
    root.setPointerCapture(event.pointerId);
    press(cell, event.button === 2 ? EMPTY : editor.tool);
  });
  root.addEventListener("pointermove", (event) => {
    if (stroke && event.isPrimary) drag(board.cellOf(document.elementFromPoint(event.clientX, event.clientY)));
  });
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", () => (stroke = null));
  root.addEventListener("contextmenu", (event) => event.preventDefault());

  // Enter, Space and screen readers click without a pointer.
  root.addEventListener("click", (event) => {
    const cell = board.cellOf(event.target);
    if (!cell || event.detail) return;
    press(cell, editor.tool);
    release();
  });
  root.addEventListener("keydown", (event) => {
    const [cell, symbol] = [board.cellOf(event.target), OTHER_KEYS[event.key] ?? event.key];
    if (!cell || !SYMBOLS.includes(symbol) || event.metaKey || (event.ctrlKey && !event.altKey)) return;
    event.preventDefault();
    apply(cell, pieceOf(symbol) ? editor.owner + symbol : symbol);
  });
}
