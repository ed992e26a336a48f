// Text that is brought to a pack, which may be of either game.

import { idOf } from "../shared/ids.js";
import { Refusal, ask } from "../shared/server.js";

const ROUND_FIELD = /^[ \t]*(start|patrons|subroutine)[ \t]*=|"round"\s*:/im;

const readBoards = async (source, signal) => (await ask("turtles/read", source, { signal })).boards;

async function readRound({ text }, signal) {
  const { id, round } = await ask("babbage/puzzle", { round: text }, { signal });
  return [{ id, name: round.name }];
}

async function readIds(ids, signal) {
  const puzzles = [];
  for (const { id, screen, line } of ids) {
    try {
      puzzles.push(...(await (screen === "numbers" ? readRound : readBoards)({ text: id }, signal)));
    } catch (error) {
      throw error.record ? new Refusal({ record: { ...error.record, line } }) : error;
    }
  }
  return puzzles;
}

/** Boards, one round, or a list of IDs that may mix the games. */
export function readPuzzles(source, signal) {
  const ids = source.text
    .split(/\r\n?|\n/)
    .flatMap((text, index) => (text.trim() ? [{ ...idOf(text), line: index + 1 }] : []));
  if (ids.length && ids.every(({ id }) => id)) return readIds(ids, signal);
  return (ROUND_FIELD.test(source.text.normalize("NFKC")) ? readRound : readBoards)(source, signal);
}
