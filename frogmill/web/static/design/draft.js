// Edits to a board in the making. Each gives new rows and leaves the old ones as they were.

import { ARROWS, EMPTY, JEWEL, MAX_SIDE, everyCell, pieceOf, sameCell } from "../shared/cells.js";
import { range } from "../shared/dom.js";

const mapped = (cells, change) => cells.map((row, y) => row.map((symbol, x) => change(symbol, [y, x])));
const isSamePiece = (one, other) => one && other && one.kind === other.kind && one.owner === other.owner;

export const findPiece = (cells, symbol) =>
  everyCell(cells).find((found) => isSamePiece(pieceOf(found.symbol), pieceOf(symbol)));

/** The jewels of a turtle that has the board to itself. */
export const jewelsOn = (cells) => everyCell(cells).filter(({ symbol }) => symbol === JEWEL);

/** There is only one of each other piece, so putting one down takes it from where it was. */
export function put(cells, cell, symbol) {
  const piece = symbol !== JEWEL && pieceOf(symbol);
  return mapped(cells, (old, at) => (sameCell(at, cell) ? symbol : isSamePiece(pieceOf(old), piece) ? EMPTY : old));
}

export function turned(symbol) {
  const { owner, heading } = pieceOf(symbol);
  return owner + ARROWS[(heading + 1) % 4];
}

export const withoutTiles = (cells) => mapped(cells, (symbol) => (pieceOf(symbol) ? symbol : EMPTY));

export const ownersOf = ({ numbered, players }) => (numbered ? range(players, 1).map(String) : [""]);

/** A1 stays where it is, so every square keeps its name. What is cut off waits in `uncut`, and can come back. */
export function resized(draft, rows, columns) {
  const framed = (height, width, symbolAt) =>
    range(height).map((y) => range(width).map((x) => symbolAt(height - y, x)));
  const at = (cells, rank, x) => cells[cells.length - rank]?.[x];
  const kept = framed(draft.cells.length, draft.cells[0].length, (rank, x) => at(draft.uncut, rank, x));
  const isReplaced = (symbol) =>
    symbol === JEWEL ? jewelsOn(draft.cells).length > jewelsOn(kept).length : findPiece(draft.cells, symbol);
  const mayReturn = (symbol) =>
    !pieceOf(symbol) || (ownersOf(draft).includes(pieceOf(symbol).owner) && !isReplaced(symbol));
  const waiting = mapped(draft.uncut, (symbol) => (mayReturn(symbol) ? symbol : EMPTY));
  const uncut = framed(MAX_SIDE, MAX_SIDE, (rank, x) => at(draft.cells, rank, x) ?? at(waiting, rank, x) ?? EMPTY);
  return { cells: framed(rows, columns, (rank, x) => at(uncut, rank, x)), uncut };
}

export const playersOf = (cells) => Math.max(1, ...cells.flat().map((symbol) => Number(pieceOf(symbol)?.owner ?? 1)));
export const isNumbered = (cells) => cells.flat().some((symbol) => pieceOf(symbol)?.owner);

/** Renumbers the pieces for so many players. A newcomer starts as in the `usual` layout, where those squares are free. */
export function withPlayers(cells, players, usual) {
  const spare = players > 1 ? jewelsOn(cells).slice(1) : [];
  let result = mapped(cells, (symbol, at) => {
    const piece = pieceOf(symbol);
    if (!piece) return symbol;
    if (piece.owner > players || spare.some(({ cell }) => sameCell(cell, at))) return EMPTY;
    return (players > 1 ? piece.owner || 1 : "") + symbol.at(-1);
  });
  if (players === 1 || cells.length < MAX_SIDE || cells[0].length < MAX_SIDE) return result;
  const places = everyCell(usual).filter(({ symbol }) => pieceOf(symbol));
  for (const owner of range(players, 1)) {
    for (const mark of ["^", JEWEL].filter((mark) => !findPiece(result, owner + mark))) {
      const free = places.filter(
        ({ cell: [y, x], symbol }) => result[y][x] === EMPTY && pieceOf(symbol).kind === pieceOf(mark).kind,
      );
      const place = free.find(({ symbol }) => symbol.startsWith(owner)) ?? free[0];
      if (place) result = put(result, place.cell, owner + place.symbol.at(-1));
    }
  }
  return result;
}

/** The symbol of a turtle or jewel that the board still needs. `invited` owners count even with no piece down. */
export function missingPiece({ cells, invited }) {
  const pieces = cells.flat().map(pieceOf).filter(Boolean);
  const owners = new Set([...invited, ...pieces.map((piece) => piece.owner)]);
  const needed = [...(owners.size ? owners : [""])].sort().flatMap((owner) => [`${owner}^`, owner + JEWEL]);
  return needed.find((symbol) => !findPiece(cells, symbol));
}
