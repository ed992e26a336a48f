// Turning taps, drags and keys on the board into edits.

import { ARROWS, EMPTY, JEWEL, TILES, pieceOf, sameCell } from "../shared/cells.js";
import { findPiece, jewelsOn, put, turned } from "./draft.js";

const OTHER_KEYS = { Delete: EMPTY, Backspace: EMPTY, s: "#", S: "#", i: "I", c: "C", V: "v" };
const SYMBOLS = [EMPTY, JEWEL, ...ARROWS, ...Object.keys(TILES)];
const HOLD_MILLISECONDS = 350;
const SLIP_PIXELS = 10;

/** `editor` has the `cells`, the chosen `tool` (a symbol), the `owner` of typed pieces, `edit(cells, {merge})`
 * and `mayAddJewel()`. */
export function attachBrush(root, board, editor) {
  let stroke = null;
  let undecided = null; // a finger that may yet turn out to be scrolling the page
  const symbolAt = ([y, x]) => editor.cells[y][x];
  const wouldLift = (cell, tool) => pieceOf(symbolAt(cell)) && tool !== EMPTY;

  function apply(cell, symbol) {
    if (symbolAt(cell) === symbol) return;
    if (symbol === JEWEL && !editor.mayAddJewel()) return void (stroke = null);
    editor.edit(put(editor.cells, cell, symbol), { merge: stroke?.edited });
    if (stroke) stroke.edited = true;
  }

  /** A press on a piece picks it up. A press on the chosen tile erases, so a second tap takes back the first. */
  function press(cell, tool) {
    const here = symbolAt(cell);
    stroke = { cell, edited: false, before: editor.cells };
    if (wouldLift(cell, tool))
      return Object.assign(stroke, { symbol: here, lifted: true, before: put(editor.cells, cell, EMPTY) });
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
    const isSpare = stroke?.lifted && stroke.symbol === JEWEL && jewelsOn(editor.cells).length > 1;
    if (isSpare && editor.tool === JEWEL) apply(stroke.cell, EMPTY);
    stroke = null;
  }

  /** A finger paints if it taps, rests or sets off sideways. Up or down, it scrolls. */
  function decide(paints) {
    if (!undecided) return;
    clearTimeout(undecided.timer);
    if (paints) press(undecided.cell, editor.tool);
    undecided = null;
  }

  root.addEventListener("pointerdown", (event) => {
    const cell = board.cellOf(event.target);
    decide(false);
    if (!cell || !event.isPrimary) return;
    root.setPointerCapture(event.pointerId);
    const tool = event.button === 2 ? EMPTY : editor.tool;
    if (event.pointerType === "mouse" || wouldLift(cell, tool)) press(cell, tool);
    else undecided = { cell, x: event.x, y: event.y, timer: setTimeout(() => decide(true), HOLD_MILLISECONDS) };
  });
  root.addEventListener("pointermove", ({ x, y, isPrimary }) => {
    if (!isPrimary) return;
    const [across, down] = undecided ? [Math.abs(x - undecided.x), Math.abs(y - undecided.y)] : [0, 0];
    if (Math.hypot(across, down) > SLIP_PIXELS) decide(across > down);
    if (stroke) drag(board.cellOf(document.elementFromPoint(x, y)));
  });
  root.addEventListener("touchmove", (event) => stroke && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  root.addEventListener("pointerup", () => {
    decide(true);
    release();
  });
  root.addEventListener("pointercancel", () => {
    decide(false);
    stroke = null;
  });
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
    const [here, typed] = [pieceOf(symbolAt(cell)), pieceOf(symbol)];
    // A piece gives way only to the eraser. An arrow turns the turtle that is there, whoever it is.
    if (here && symbol !== EMPTY && here.kind !== typed?.kind) return;
    apply(cell, typed ? (here?.owner ?? editor.owner) + symbol : symbol);
  });
}
